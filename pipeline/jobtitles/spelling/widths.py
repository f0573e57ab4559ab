"""Titles cut at a column's width: `Senior Environmental Health In`. A file of several systems has several widths."""

from bisect import bisect

import numpy as np
import pandas as pd

from jobtitles.spelling.array_table import Columns, as_texts, best_of_each, numbered
from jobtitles.spelling.model import Kind, Model, probabilities
from jobtitles.words.arrays import Flags
from jobtitles.words.kinds import NUMBER, RANK
from jobtitles.words.table import WordTable

NARROWEST, WIDEST = 12, 80  # characters of a column that is worth looking for
# A length may be a width when it has this many standard deviations more titles than the lengths beside it...
SPIKE = 2.5
# ...and a quarter more, since among many titles a small excess is significant too.
LEAST_EXCESS = 1.25
# Where longer titles are this many times fewer than shorter ones, the lengths would have fallen by this much anyway.
CLIFF, USUAL_FALL = 3, 0.7
PROOF = 3  # titles of a length that start longer ones, for it to be a width: not just `Software Developer C`
MOST_WHOLES = 20  # a title that starts more is no clue to any


def find_widths(titles: pd.Series) -> Flags:
    """Whether each title has a length that more titles have than chance would give."""
    lengths = titles.str.len().to_numpy()
    counts = np.bincount(lengths, minlength=lengths.max(initial=0) + 4)
    shorter, longer = ((np.roll(counts, way) + np.roll(counts, 2 * way)) / 2 for way in (1, -1))
    expected = np.where(CLIFF * longer < shorter, USUAL_FALL * shorter, np.maximum(shorter, longer))
    is_width = (counts >= expected + SPIKE * np.sqrt(expected + 1)) & (counts >= LEAST_EXCESS * expected)
    return np.asarray(is_width[lengths] & (lengths >= NARROWEST) & (lengths <= WIDEST))


def weigh_cuts(titles: pd.Series, is_at_width: Flags, words: WordTable, model: Model) -> Columns:
    """For each title at a width, a candidate for each longer title that it starts: its `twin`."""
    pairs = _starts(titles[words.titles.any(words.is_word)] if is_at_width.any() else titles[:0], is_at_width)
    if not len(pairs["title"]):
        return Columns(pairs, probability=np.zeros(0))
    spelling, sizes = np.asarray(words.text().dictionary_encode().indices), words.titles.total(words.is_word)
    # Spellings of one longer title are no rivals. A title that the file also has at another length is whole.
    pairs = pairs.where(
        best_of_each(numbered(pairs["title"], spelling[pairs["twin"]]), np.ones(len(pairs["twin"])))
    )
    pairs = pairs.where(~np.isin(spelling[pairs["title"]], spelling[~is_at_width]))

    title, twin, lengths = pairs["title"], pairs["twin"], titles.str.len().to_numpy()
    continued, at_width = (
        np.bincount(lengths[which], minlength=WIDEST + 1) for which in (np.unique(title), is_at_width)
    )
    seams = [long[len(short) - 1 :][:2] for short, long in zip(pairs["short"], pairs["long"], strict=True)]
    pairs |= Columns(
        kind=as_texts([Kind.WIDTH] * len(title)),
        width=np.ones(len(title), bool),
        others_continued=(continued / (at_width + 2))[lengths[title]],
        adds_words=sizes[twin] > sizes[title],
        stops_inside_word=np.array([seam.isalpha() for seam in seams], bool),
    )
    pairs["probability"] = probabilities(model.score(pairs), title)
    return pairs.where(
        (continued[lengths[title]] >= PROOF)
        & (spelling[title] != spelling[twin])
        & ~takes_a_level(words, pairs)
    )


def takes_a_level(words: WordTable, pairs: Columns) -> Flags:
    """A veto: a cut title never takes a rank or a grade from the longer one."""
    levels = np.asarray(words.text(words.has(RANK | NUMBER).nonzero()[0]).dictionary_encode().indices)
    return np.asarray(levels[pairs["title"]] != levels[pairs["twin"]])


def _starts(titles: pd.Series, is_at_width: Flags) -> Columns:
    """Each `title` at a width, as `short`, with each `long` one that goes on from it and is not cut short itself."""
    cut = titles[is_at_width[titles.index]].str.lower()
    longer = titles[titles.str.len() > cut.str.len().min()].str.lower().sort_values(kind="stable")
    texts, numbers, found = [*longer.tolist(), ""], longer.index.tolist(), []
    for title, start in zip(cut.index.tolist(), cut.tolist(), strict=True):
        first, stop = (bisect(texts, text, hi=len(numbers)) for text in (start, start + "\U0010ffff"))
        for at in range(first, stop) if stop - first <= MOST_WHOLES else ():
            if not (is_at_width[numbers[at]] and texts[at + 1].startswith(texts[at])):
                found.append((title, numbers[at], start, texts[at]))
    title, twin, short, long = np.array(found, object).reshape(-1, 4).T
    return Columns(title=title.astype(np.int64), twin=twin.astype(np.int64), short=short, long=long)
