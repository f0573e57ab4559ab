"""Titles cut at a column's width: `Senior Environmental Health In`. A file of several systems has several widths."""

import numpy as np
import pandas as pd

from jobtitles.spelling.array_table import Columns, sum_by
from jobtitles.spelling.model import Kind, Model, is_learnt, probabilities, score
from jobtitles.spelling.vetoes import changes_the_post
from jobtitles.words.arrays import Integers, spread
from jobtitles.words.table import WordTable
from jobtitles.words.text_columns import as_series

NARROWEST, WIDEST = 12, 80  # characters of a column that is worth looking for
# A width has this many standard deviations more titles than the lengths beside it, and this many times as many.
SPIKE, LEAST_EXCESS = 2.5, 1.25
# Where longer titles are this many times fewer than shorter ones, the lengths would have fallen by this much anyway.
CLIFF, USUAL_FALL = 3, 0.7
MOST_RIVALS = 20  # longer titles that one is weighed against
PROOF = 2.5  # a width needs more titles than this that stop inside a word of a longer one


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
    texts, spelt = titles.str.lower()[words.titles.any(words.is_word)], as_series(words.text(), titles.index)
    pairs = pd.concat(_cut_at(width, texts, spelt) for width in widths).sort_values("title", kind="stable")
    # A longer title that is cut itself is no rival. A title that the file also has at another length is whole.
    spelling = pd.factorize(spelt)[0]
    is_whole = np.isin(spelling[pairs["title"]], np.delete(spelling, pairs["title"]))
    pairs = pairs[~pairs["twin"].isin(pairs["title"]) & ~is_whole]
    # Nor is a title that only goes on from the first rival, or is another spelling of a rival.
    first = pairs.groupby("title")["long"].transform("first")
    pairs = pairs.loc[[a == b or not a.startswith(b) for a, b in zip(pairs["long"], first, strict=True)]]
    pairs = pairs[~pairs.assign(twin=spelling[pairs["twin"]]).duplicated(["title", "twin"])]

    found = Columns({name: pairs[name].to_numpy() for name in pairs.columns})
    rivals = sum_by(found["title"])
    found["others_continued"] = (sum_by(found["cut_at"], 1 / rivals) / (found["at_width"] + 2)).clip(max=1)
    found = found.filled(kind=Kind.WIDTH, its_kind=1)
    found["probability"] = probabilities(score(found, found, *model.values()), found["title"])
    is_proven = sum_by(found["cut_at"], found["stops_inside_word"] / rivals) > PROOF
    found = found.where(is_proven & ~changes_the_post(words, found))
    title, twin = found.where(is_learnt(found), "title", "twin").values()
    starts, stops = words.title_id.searchsorted([title, title + 1])
    return words.splice(starts, stops, words, twin), found


def _cut_at(width: int, texts: pd.Series, spelt: pd.Series) -> pd.DataFrame:
    """Each `title` of this width with each `twin` that it starts, as written or as spelt. A last space may be lost."""
    lengths = texts.str.len()
    as_written = _starts(texts[lengths.between(width - 1, width)].str.ljust(width), texts)
    as_spelt = _starts(spelt[texts.index[lengths == width].difference([*as_written["title"]])], spelt)
    pairs = pd.concat([as_written.assign(as_written=True), as_spelt.assign(as_written=False)])
    return pairs.assign(cut_at=width, at_width=(lengths == width).sum())


def _starts(shorts: pd.Series, longs: pd.Series) -> pd.DataFrame:
    longs = longs.sort_values()
    first, stop = longs.searchsorted(shorts, "right"), longs.searchsorted(shorts + "\U0010ffff")
    twin, title = spread(first, stop.clip(max=first + MOST_RIVALS))
    short, long = shorts.iloc[title], longs.iloc[twin]
    is_inside = [b[len(a) - 1 : len(a) + 1].isalpha() for a, b in zip(short, long, strict=True)]
    pairs = {"title": short.index, "twin": long.index, "short": short.str.rstrip().array, "long": long.array}
    return pd.DataFrame(pairs).assign(stops_inside_word=np.array(is_inside, bool))
