"""Titles cut at a column's width: `Senior Environmental Health In`. A file that stacks several systems has several."""

from bisect import bisect

import numpy as np
import pandas as pd

from jobtitles.spelling.model import Kind, Model, probabilities
from jobtitles.words.arrays import Flags, Integers
from jobtitles.words.kinds import NUMBER, RANK
from jobtitles.words.table import WordTable

NARROWEST = 12  # characters of any system's title column
# A length may be a width when it has this many standard deviations more titles than the lengths beside it...
SPIKE = 2.5
# ...and a quarter more, since among many titles a small excess is significant too.
LEAST_EXCESS = 1.25
MOST_WHOLES = 20  # a title that starts more is no clue to any


def find_widths(titles: pd.Series) -> Flags:
    """Whether each title has a length that more titles have than chance would give."""
    lengths = titles.str.len().to_numpy()
    counts = np.bincount(lengths, minlength=lengths.max(initial=0) + 4)
    shorter, longer = ((np.roll(counts, way) + np.roll(counts, 2 * way)) / 2 for way in (1, -1))
    # Where nearly no title is longer, those that would have been are among these.
    expected = np.where(3 * longer < shorter, 0.7 * shorter, np.maximum(shorter, longer))
    is_width = (counts >= expected + SPIKE * np.sqrt(expected + 1)) & (counts >= LEAST_EXCESS * expected)
    is_width[:NARROWEST] = False
    return np.asarray(is_width[lengths])


def weigh_cuts(titles: pd.Series, is_at_width: Flags, words: WordTable, model: Model) -> pd.DataFrame:
    """For each title at a width, a candidate for each longer title that it starts: its `twin`."""
    pairs = _starts(titles[words.titles.any(words.is_word)], is_at_width)
    if pairs.empty:
        return pairs.assign(probability=0.0)
    spelling = words.text().to_pandas()
    own, whole = (spelling.take(pairs[side]).set_axis(pairs.index) for side in ("title", "twin"))
    # A title that the file also has at another length is whole. Spellings of one whole title are no rivals.
    is_open = ~own.isin(spelling[~is_at_width]) & ~pd.concat([pairs["title"], whole], axis=1).duplicated()
    pairs, own, whole = pairs[is_open], own[is_open], whole[is_open]
    title, cut = pairs["title"].to_numpy(), pairs["short"]

    is_inside = [long[len(short) - 1 :][:2].isalpha() for short, long in zip(cut, pairs["long"], strict=True)]
    width, at_width = cut.str.len(), titles[is_at_width].str.len().value_counts()
    continued = width[~pairs["title"].duplicated()].value_counts()
    candidates: pd.DataFrame = pairs.assign(
        kind=Kind.WIDTH,
        width=True,
        others_continued=width.map(continued / (at_width + 2)),
        adds_words=whole.str.count(" ") > own.str.count(" "),
        stops_inside_word=is_inside,
        stops_at_mark=~cut.str.contains(r"[\pL\pN).]$"),
    )
    candidates["probability"] = probabilities(model.score(candidates), title)
    is_allowed = (own != whole).to_numpy(bool) & has_same_level(words, title, pairs["twin"].to_numpy())
    return candidates.iloc[np.flatnonzero(is_allowed)]


def has_same_level(words: WordTable, title: Integers, twin: Integers) -> Flags:
    """A veto: a cut title never takes a rank or a grade from the longer one."""
    levels = words.text(words.has(RANK | NUMBER).nonzero()[0]).to_numpy(zero_copy_only=False)
    is_same: Flags = levels[title] == levels[twin]
    return is_same


def _starts(titles: pd.Series, is_at_width: Flags) -> pd.DataFrame:
    """Each title at a width, as `short`, with each `long` one that goes on from it and is not cut short itself."""
    cut = titles[is_at_width[titles.index]].str.lower()
    longer = titles[titles.str.len() > cut.str.len().min()].str.lower().sort_values(kind="stable")
    texts, numbers = [*longer.tolist(), ""], longer.index.tolist()
    found = [
        (title, numbers[at], start, texts[at])
        for title, start in cut.items()
        for first, stop in [[bisect(texts, text, hi=len(numbers)) for text in (start, start + "\U0010ffff")]]
        for at in range(first, stop if stop - first <= MOST_WHOLES else first)
        if not (is_at_width[numbers[at]] and texts[at + 1].startswith(texts[at]))
    ]
    types = {"title": "int64", "twin": "int64", "short": "str", "long": "str"}
    return pd.DataFrame(found, columns=list(types)).astype(types)
