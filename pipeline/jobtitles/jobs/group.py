"""The stage that gives each title its job: the same level, and the same words in an order that means the same.

A job is a key that each title has, not a chain of near misses.
"""

import re
from dataclasses import replace
from functools import partial

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from jobtitles.canonical.stems import stems, without_all_accents
from jobtitles.grammar.order import LIST_MARK
from jobtitles.grammar.role_words import role_words
from jobtitles.jobs.subjects import orders_without_opener
from jobtitles.rulebook.book import Rulebook
from jobtitles.words.arrays import TEXT, Texts, each_once
from jobtitles.words.index import WordIndex
from jobtitles.words.letter_sums import letter_keys
from jobtitles.words.lexicon import load_compounds, load_lexicon
from jobtitles.words.text_columns import as_series

# A file writes ranks after the role when this many of its titles do, and this share of those with a rank.
RANKS_LAST, RANKS_LAST_SHARE = 5, 0.2

_PARTS = ["level", "work", "order"]
_BETWEEN_POSTS = re.compile(r"[&/,]|\band\b")


def group_titles(titles: pd.DataFrame, rulebook: Rulebook, learn: bool) -> pd.DataFrame:
    """The titles with a `job`: text such as `senior:taxmanager` that is the same for all titles of one job."""
    jobs = as_series(name_jobs(titles["level"], titles["order"], rulebook, learn), titles.index)
    jobs = _with_subjects_joined(jobs, titles, rulebook) if learn else jobs
    titles = titles.assign(job=jobs.mask(titles["spelling"] == "", ""))

    # What follows joins only jobs of the very same letters, of which a file has few.
    letters = pd.Series(letter_keys(jobs), titles.index)
    of_each_job = letters[~jobs.duplicated()]
    alike = titles[letters.isin(of_each_job[of_each_job.duplicated()]) & (titles["job"] != "")]
    if alike.empty:
        return titles
    titles = _agree_on_grammar(titles, alike, rulebook, learn)
    jobs = _as_one(titles["job"], _sorted_lists(alike, rulebook, learn))
    if _writes_ranks_last(titles, rulebook):
        jobs = _as_one(jobs, _with_ranks_first(alike, rulebook, learn))
    return titles.assign(job=_as_one(jobs, _sorted_posts(alike["wording"], rulebook, learn)))


def name_jobs(levels: Texts, orders: Texts, rulebook: Rulebook, learn: bool) -> pa.Array:
    """The job of each title by its own level and words, whatever other titles there are.

    The level `senior 2` and the order `bridges civil engineer` give `senior 2:bridgecivilengineer`. Plurals and
    spaces count only with `learn` off, which promises to join nothing that the rules do not.
    """
    keys = each_once(partial(_level_key, rulebook=rulebook), levels)
    return pc.binary_join_element_wise(
        keys, _singular_and_unspaced(orders, rulebook, learn), pa.scalar(":", TEXT)
    )


def ranks_that_are_roles(level: str, rulebook: Rulebook) -> str:
    """The words of a level that could be the role instead, such as the `assistant` of `Manager, Assistant`."""
    return " ".join(filter(rulebook.roles.get, level.split()))


def _level_key(level: str, rulebook: Rulebook) -> str:
    """The level in one order. Among grades, and among ranks that are roles too, the order written is kept:
    a Chief Deputy Clerk is no Deputy Chief Clerk."""
    grades = [str(int(word)) for word in level.split() if word.isdecimal()]
    ranks = [word for word in level.split() if not word.isdecimal()]
    return " ".join(
        [*sorted(ranks, key=lambda word: (1, "") if word in rulebook.roles else (0, word)), *grades]
    )


def _singular_and_unspaced(orders: Texts, rulebook: Rulebook, learn: bool) -> pa.Array:
    """The words without accents; when learning, also singular and unspaced, so `fire fighters` is `firefighter`.

    The mark of a list stays only where its words would be a compound without it: `finance & operations`.
    """
    index = WordIndex.of(orders)
    singular = stems(index.vocabulary, rulebook, load_lexicon())
    if learn:
        words = [f"<{word}>" if word.isdecimal() else word for word in singular]
    else:
        words = [word + " " for word in without_all_accents(index.vocabulary)]
    ids = index.ids.copy()
    marks = (
        (ids == index.vocabulary.index(LIST_MARK)).nonzero()[0] if LIST_MARK in index.vocabulary else ids[:0]
    )
    beside = zip(ids[marks - 1].tolist(), ids[marks + 1].tolist(), strict=True)
    is_idle = [
        singular[a] in rulebook.roles or f"{singular[a]} {singular[b]}" not in load_compounds()
        for a, b in beside
    ]
    ids[marks[np.array(is_idle, bool)]] = len(words)
    return replace(index, ids=ids).rewrite([*words, ""], separator="")


def _with_subjects_joined(jobs: pd.Series, titles: pd.DataFrame, rulebook: Rulebook) -> pd.Series:
    """The jobs, with `Lecturer in Physics` under `Physics Lecturer` where the file has both."""
    orders = orders_without_opener(titles)
    if orders.empty:
        return jobs
    plain = as_series(name_jobs(titles["level"][orders.index], orders, rulebook, learn=True), orders.index)
    plain = plain[plain.isin(jobs[jobs.isin(plain)])]
    renamed = plain.groupby(jobs[plain.index]).min()
    is_renamed = jobs.isin(renamed.index)
    return jobs.mask(is_renamed, jobs[is_renamed].map(renamed)) if is_renamed.any() else jobs


def _agree_on_grammar(
    titles: pd.DataFrame, alike: pd.DataFrame, rulebook: Rulebook, learn: bool
) -> pd.DataFrame:
    """Read titles of the same words, in the same order, as the best punctuated of them is read.

    The exceptions are a word that is the level in one and the role in another, as in `Manager, Assistant` and
    `Manager Assistant`, and a list that another has as a compound.
    """
    roles = {level: ranks_that_are_roles(level, rulebook) for level in alike["level"].unique()}
    ranked = alike.sort_values(["segments", *_PARTS], ascending=False)
    keys = [
        as_series(_singular_and_unspaced(ranked["spelling"], rulebook, learn), ranked.index),
        ranked["level"].map(roles),
        ranked["job"].str.contains(LIST_MARK, regex=False),
    ]
    sources = np.arange(len(titles))
    sources[ranked.index] = ranked.index.to_series().groupby(keys, sort=False).transform("first")
    return titles.assign(**{name: titles[name].array.take(sources) for name in [*_PARTS, "job"]})


def _as_one(jobs: pd.Series, keys: pd.Series) -> pd.Series:
    """The jobs, with those whose titles share one of these keys under the first name among them."""
    some = jobs[keys.index].sort_values()
    first = some.groupby(keys).transform("first").sort_values().groupby(some).first()
    is_renamed = jobs.isin(first.index[first != first.index])
    return jobs.mask(is_renamed, jobs[is_renamed].map(first)) if is_renamed.any() else jobs


def _sorted_lists(titles: pd.DataFrame, rulebook: Rulebook, learn: bool) -> pd.Series:
    """For the titles with a list, a key that `Sales & Marketing Manager` and `Marketing & Sales Manager` share."""

    def in_order(order: str) -> str:
        items = order.split(f" {LIST_MARK} ")
        last, _, head = items[-1].rpartition(" ")
        if not last or items[0].rpartition(" ")[2] in rulebook.roles:
            return " + ".join(sorted(items))
        return " + ".join([*sorted([*items[:-1], last]), head])

    lists = titles[titles["order"].str.contains(LIST_MARK, regex=False)]
    return as_series(
        name_jobs(lists["level"], each_once(in_order, lists["order"]), rulebook, learn), lists.index
    )


def _writes_ranks_last(titles: pd.DataFrame, rulebook: Rulebook) -> bool:
    """Whether the file has a habit of `Custodian Sr`, with no comma, in place of `Senior Custodian`."""
    ranks = [word for word, *more in rulebook.levels if not more and word not in rulebook.roles]
    ranked = titles.loc[titles["level"].isin(ranks), "wording"]
    ending_so = ranked[ranked.str.endswith(tuple(f" {rank}" for rank in ranks))]
    last = ending_so.str.contains(r"\w \S+$").sum()
    return bool(last >= max(RANKS_LAST, RANKS_LAST_SHARE * len(ranked)))


def _with_ranks_first(titles: pd.DataFrame, rulebook: Rulebook, learn: bool) -> pd.Series:
    """A key that `Tax Analyst Asst` shares with `Assistant Tax Analyst`. A `Physician Assistant` stays one."""
    parts = titles["order"].str.extract(r"^(?P<work>(?:.* )?(?P<role>\S+)) (?P<rank>\S+)$")
    is_rank = parts["rank"].isin([" ".join(words) for words in rulebook.levels])
    has_ranks = parts["role"].isin(rulebook.roles.keys() - role_words().with_helpers)
    is_rank &= has_ranks | ~parts["rank"].isin(rulebook.roles)
    levels = titles["level"].mask(is_rank, parts["rank"] + " " + titles["level"])
    return as_series(
        name_jobs(levels, titles["order"].mask(is_rank, parts["work"]), rulebook, learn), titles.index
    )


def _sorted_posts(wordings: pd.Series, rulebook: Rulebook, learn: bool) -> pd.Series:
    """For the titles of two posts, a key that `Senior Editor & Director` and `Director / Senior Editor` share."""

    def in_order(wording: str) -> str:
        items = [
            [word for word in re.findall(r"[\w+#]+", item) if word not in rulebook.glue]
            for item in _BETWEEN_POSTS.split(wording)
        ]
        posts = sum(not rulebook.roles.keys().isdisjoint(item) for item in items)
        has_lone_rank = any(tuple(item) in rulebook.levels for item in items)  # `Assistant, Manager`
        return (
            " + ".join(sorted(" ".join(item) for item in items if item))
            if posts > 1 and not has_lone_rank
            else ""
        )

    linked = wordings[wordings.str.contains(_BETWEEN_POSTS.pattern, case=False)]
    posts = as_series(each_once(in_order, linked.str.lower()), linked.index).loc[lambda posts: posts != ""]
    return as_series(_singular_and_unspaced(posts, rulebook, learn), posts.index)
