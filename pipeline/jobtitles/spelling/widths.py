"""Titles cut at a column's width: `Senior Environmental Health In`. A file of several systems has several widths."""

import numpy as np
import pandas as pd

from jobtitles.spelling.array_table import Columns, numbered, sum_by
from jobtitles.spelling.model import Kind, Model, is_learnt, probabilities, score
from jobtitles.words.arrays import Flags, Integers
from jobtitles.words.kinds import NUMBER, RANK
from jobtitles.words.table import WordTable

NARROWEST, WIDEST = 12, 80  # characters of a column that is worth looking for
# A width has this many standard deviations more titles than the lengths beside it, and this many times as many.
SPIKE, LEAST_EXCESS = 2.5, 1.25
# Where longer titles are this many times fewer than shorter ones, the lengths would have fallen by this much anyway.
CLIFF, USUAL_FALL = 3, 0.7
PROOF = 3  # titles cut at a width that start longer ones, for it to be one: not just `Software Developer C`


def find_widths(lengths: Integers) -> Integers:
    """The lengths that more titles have than chance would give."""
    counts = np.bincount(lengths, minlength=WIDEST + 3)
    shorter, longer = ((np.roll(counts, way) + np.roll(counts, 2 * way)) / 2 for way in (1, -1))
    expected = np.where(CLIFF * longer < shorter, USUAL_FALL * shorter, np.maximum(shorter, longer))
    is_width = (counts >= expected + SPIKE * np.sqrt(expected + 1)) & (counts >= LEAST_EXCESS * expected)
    return np.flatnonzero(is_width[NARROWEST : WIDEST + 1]) + NARROWEST


def complete_cuts(
    titles: pd.Series, widths: Integers, words: WordTable, model: Model
) -> tuple[WordTable, Columns]:
    """The table with each cut `title` made the longer `twin` that it surely is, and all such candidates."""
    texts, spelling = titles.str.lower()[words.titles.any(words.is_word)], numbered(words.text().to_pandas())
    pairs = pd.concat(_starts(texts, width) for width in widths.tolist()).sort_values(["title", "twin"])
    # A longer title that is cut itself is no rival. A title that the file also has at another length is whole.
    is_whole = np.isin(spelling[pairs["title"]], np.delete(spelling, pairs["title"]))
    pairs = pairs[~pairs["twin"].isin(pairs["title"]) & ~is_whole]
    pairs = pairs[~pairs.assign(twin=spelling[pairs["twin"]]).duplicated(["title", "twin"])]

    found = Columns({name: pairs[name].to_numpy() for name in pairs.columns})
    continued = sum_by(found["cut_at"], 1 / sum_by(found["title"])).round()
    found["others_continued"] = (continued / (found["at_width"] + 2)).clip(max=1)
    found = found.filled(kind=Kind.WIDTH, width=True)
    found["probability"] = probabilities(score(found, *model.values()), found["title"])
    is_other = spelling[found["title"]] != spelling[found["twin"]]
    found = found.where((continued >= PROOF) & is_other & ~takes_a_level(words, found))
    title, twin = found.where(is_learnt(found), "title", "twin").values()
    starts, stops = words.title_id.searchsorted([title, title + 1])
    return words.splice(starts, stops, words, twin), found


def takes_a_level(words: WordTable, found: Columns) -> Flags:
    """A veto: a cut title never takes a rank or a grade from the longer one."""
    levels = numbered(words.text(words.has(RANK | NUMBER).nonzero()[0]).to_pandas())
    return np.asarray(levels[found["title"]] != levels[found["twin"]])


def _starts(texts: pd.Series, width: int) -> pd.DataFrame:
    """Each `title`, as `short`, with each `long` one that it is when `cut_at` this width. A last space may be lost."""
    lengths, starts = texts.str.len(), texts.str[:width].str.rstrip()
    shorts = pd.DataFrame({"title": texts.index, "short": starts, "at_width": (lengths == width).sum()})
    longs = pd.DataFrame({"twin": texts.index, "short": starts, "long": texts, "cut_at": width})
    longs["stops_inside_word"] = texts.str[width - 1 : width + 1].str.isalpha()
    return shorts[lengths.between(width - 1, width)].merge(longs[lengths > width], on="short")
