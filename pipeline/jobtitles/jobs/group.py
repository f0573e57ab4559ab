"""The stage that gives each title its job: the same level, and the same words in an order that means the same.

A job is a key that each title has, not a chain of near misses.
"""

import numpy as np
import pandas as pd

from jobtitles.grammar.order import LIST_MARK
from jobtitles.jobs.vocabulary import stems, without_accents
from jobtitles.rulebook.book import Rulebook
from jobtitles.words.index import WordIndex
from jobtitles.words.lexicon import load_lexicon


def group_titles(titles: pd.DataFrame, rulebook: Rulebook, learn: bool) -> pd.DataFrame:
    """The titles with a `job`: text such as `senior:taxmanager` that is the same for all titles of one job."""
    own_orders = titles["order"]
    titles = _agree_on_grammar(titles, rulebook)
    jobs = name_jobs(titles["level"], titles["order"], rulebook, learn)

    # Where a file has a list both ways round, its order is shown not to matter.
    lists = own_orders[own_orders.str.contains(LIST_MARK, regex=False)]
    in_order = pd.Series([_sorted_list(order, rulebook) for order in lists.tolist()], lists.index, "str")
    list_jobs = name_jobs(titles["level"][lists.index], in_order, rulebook, learn)
    both_ways = jobs[lists.index].groupby(list_jobs).transform("nunique") > 1
    jobs = jobs.mask(both_ways.reindex(jobs.index, fill_value=False), list_jobs)
    return titles.assign(job=jobs.mask(titles["spelling"] == "", ""))


def name_jobs(levels: pd.Series, orders: pd.Series, rulebook: Rulebook, learn: bool) -> pd.Series:
    """The job of each title by its own level and words, whatever other titles there are."""
    codes, distinct = levels.factorize()
    keys = pd.array([_level_key(str(level), rulebook) for level in distinct.tolist()], dtype="str").take(
        codes
    )
    return pd.Series(keys + _folded(orders, rulebook, learn).array, levels.index)


def ranks_that_are_roles(level: str, rulebook: Rulebook) -> str:
    """The words of a level that could be the role instead, such as the `assistant` of `Manager, Assistant`."""
    return " ".join(filter(rulebook.roles.get, level.split()))


def _level_key(level: str, rulebook: Rulebook) -> str:
    """The level in one order. Among grades, and among ranks that are roles too, the order written is kept:
    a Chief Deputy Clerk is no Deputy Chief Clerk."""
    grades = [str(int(word)) for word in level.split() if word.isdecimal()]
    ranks = [word for word in level.split() if not word.isdecimal()]
    return (
        " ".join([*sorted(ranks, key=lambda word: (1, "") if word in rulebook.roles else (0, word)), *grades])
        + ":"
    )


def _folded(orders: pd.Series, rulebook: Rulebook, learn: bool) -> pd.Series:
    """The words without accents; when learning, also singular and unspaced, so `fire fighters` is `firefighter`."""
    index = WordIndex.of(orders)
    if learn:
        words = [
            f"<{word}>" if word.isdecimal() else word
            for word in stems(index.vocabulary, rulebook, load_lexicon())
        ]
    else:
        words = [without_accents(word) + " " for word in index.vocabulary]
    return index.rewrite(["" if word.strip() == LIST_MARK else word for word in words], separator="")


def _sorted_list(order: str, rulebook: Rulebook) -> str:
    """`sales & marketing manager` as `marketing + sales + manager`, and `typist & clerk` as `clerk + typist`."""
    items = order.split(f" {LIST_MARK} ")
    last, _, head = items[-1].rpartition(" ")
    if not last or items[0].rpartition(" ")[2] in rulebook.roles:
        return " + ".join(sorted(items))
    return " + ".join([*sorted([*items[:-1], last]), head])


def _agree_on_grammar(titles: pd.DataFrame, rulebook: Rulebook) -> pd.DataFrame:
    """Read titles of the same words, in the same order, as the best punctuated of them is read.

    The exception is a word that is the level in one and the role in another: `Manager, Assistant` and
    `Manager Assistant`.
    """
    parts = ["level", "work", "order"]
    alike = titles.loc[titles["spelling"].duplicated(keep=False), ["spelling", "segments", *parts]]
    roles = {level: ranks_that_are_roles(level, rulebook) for level in alike["level"].unique()}
    alike = alike.assign(roles=alike["level"].map(roles), source=alike.index)
    ranked = alike.sort_values(["segments", *parts], ascending=False)
    sources = np.arange(len(titles))
    sources[ranked.index] = ranked.groupby(["spelling", "roles"], sort=False)["source"].transform("first")
    return titles.assign(**{name: titles[name].array.take(sources) for name in parts})
