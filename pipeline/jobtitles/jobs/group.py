"""The stage that gives each title its job: the same level, and the same words in an order that means the same.

A job is a key that each title has on its own, not a chain of near misses.
"""

import pandas as pd

from jobtitles.jobs.lexicon import load_lexicon
from jobtitles.jobs.vocabulary import stems, without_accents
from jobtitles.rulebook.book import Rulebook
from jobtitles.word_index import WordIndex


def group_titles(titles: pd.DataFrame, rulebook: Rulebook, learn: bool) -> pd.DataFrame:
    """The titles with a `job`: text such as `senior:taxmanager` that is the same for all titles of one job."""
    titles = _agree_on_grammar(titles)
    index = WordIndex.of(titles["order"])
    if learn:
        # Without spaces, `fire fighter` is `firefighter`. Numbers keep their edges: `1 2` is not `12`.
        words = stems(index.vocabulary, rulebook, load_lexicon())
        work = index.rewrite([f"<{word}>" if word.isdecimal() else word for word in words], separator="")
    else:
        work = index.rewrite([without_accents(word) for word in index.vocabulary])
    codes, levels = titles["level"].factorize()
    sorted_levels = pd.array([" ".join(sorted(level.split())) + ":" for level in levels], dtype="str")
    return titles.assign(job=sorted_levels.take(codes) + work.array)


def _agree_on_grammar(titles: pd.DataFrame) -> pd.DataFrame:
    """Read titles of the same words, in the same order, as the best punctuated of them is read.

    The exception is a last word that is the level in one and the role in another: `Manager, Assistant`
    and `Manager Assistant`.
    """
    alike = titles.loc[
        titles["spelling"].duplicated(keep=False), ["spelling", "level", "work", "order", "segments"]
    ]
    ends_in_work = [
        spelling.endswith(work.rpartition(" ")[2])
        for spelling, work in zip(alike["spelling"].tolist(), alike["work"].tolist(), strict=True)
    ]
    ranked = alike.assign(ends_in_work=ends_in_work, source=alike.index).sort_values(
        ["segments", "level", "order"], ascending=False
    )
    sources = titles.index.to_numpy().copy()
    sources[ranked.index] = ranked.groupby(["spelling", "ends_in_work"], sort=False)["source"].transform(
        "first"
    )
    return titles.assign(**{name: titles[name].array.take(sources) for name in ("level", "work", "order")})
