"""Titles cut at a column's width: `Senior Environmental Health In`."""

import re
from bisect import bisect
from collections import defaultdict
from collections.abc import Iterator

import numpy as np
import pandas as pd

from jobtitles.jobs.findings import Finding
from jobtitles.jobs.lexicon import Lexicon
from jobtitles.word_index import Integers

MIN_WIDTH = 15  # no system's title column is narrower
# A width shows as this many times more titles of one length than of the next few.
SPIKE = 2
# Up to this length, a last word may be a stump though it is a word too: `In`, `Man`, `Age`.
STUMP_LENGTH = 3

_LAST_WORDS = re.compile(r"([^\W\d_]*\W+[^\W\d_]*\W+)([^\W\d_]+)$")


def complete_last_words(titles: pd.DataFrame, lexicon: Lexicon) -> Iterator[Finding]:
    """Finish the last word of a cut title, where the file has just one way to go on from the words before."""
    cut = _cut_inside_a_word(titles, lexicon)
    cut = cut[cut["is_stump"]]
    endings = {
        title: found.groups() for title, text in cut["text"].items() if (found := _LAST_WORDS.search(text))
    }
    if not endings:
        return
    starts = {before + stump for before, stump in endings.values()}
    whole = titles["title"].drop(cut.index).str.lower()
    whole = whole[whole.str.contains("|".join(map(re.escape, sorted(starts))))]
    words: dict[str, set[str]] = defaultdict(set)
    for text in whole.tolist():
        for found in re.finditer(r"\b(?=([^\W\d_]*\W+[^\W\d_]*\W+)([^\W\d_]+))", text):
            words[found[1]].add(found[2])
    for title, (before, stump) in zip(
        cut.index.intersection(pd.Index(endings)), endings.values(), strict=True
    ):
        fitting = [word for word in words[before] if word.startswith(stump)]
        if len(fitting) == 1 and fitting != [stump]:
            evidence = f'the title looks cut at its column\'s width, and the file has "{before}{fitting[0]}"'
            yield Finding(title, stump, fitting[0], True, evidence)


def find_whole_titles(titles: pd.DataFrame, lexicon: Lexicon) -> Iterator[Finding]:
    """For each cut title, the longer titles that it starts."""
    cut = _cut_inside_a_word(titles, lexicon)
    if cut.empty:
        return
    longer = (
        titles["title"][titles["title"].str.len() > cut["text"].str.len().min()].str.lower().sort_values()
    )
    texts, numbers = longer.tolist(), longer.index.tolist()
    for title, start, is_stump in cut.itertuples():
        first, last = bisect(texts, start), bisect(texts, start + "\U0010ffff")
        if first == last or not all(text[len(start)].isalpha() for text in texts[first:last]):
            continue
        rivals = titles.loc[numbers[first:last]].drop_duplicates(["level", "order"])
        for twin, text, level in rivals[["title", "level"]].itertuples():
            objections = {
                "other titles start the same way": len(rivals) > 1,
                "its level would be a guess": level != titles["level"].iloc[title],
                "it ends in a whole word": not is_stump,
            }
            objection = next((f", but {reason}" for reason, holds in objections.items() if holds), "")
            evidence = (
                f'it looks like "{text}" cut at {len(start)} characters, as other titles are{objection}'
            )
            yield Finding(title, start, text.lower(), not objection, evidence, twin)


def _cut_inside_a_word(titles: pd.DataFrame, lexicon: Lexicon) -> pd.DataFrame:
    """The titles as long as a width that end in a letter: their lower-case `text`, and if it ends in a stump."""
    lengths = titles["title"].str.rstrip().str.len().to_numpy()
    cut = titles[np.isin(lengths, _widths(lengths.astype(np.int64)))]
    ends_in_grade = cut["spelling"].str.contains("[0-9]$")  # `Clerk I` is no cut `Clerk II`
    texts = cut["title"][~ends_in_grade].str.rstrip().str.lower()
    last = texts.str.extract(r"([^\W\d_]*)$", expand=False)
    is_stump = ~lexicon.look_up(last.tolist())["real"].to_numpy() | (last.str.len() <= STUMP_LENGTH)
    return pd.DataFrame({"text": texts, "is_stump": is_stump})[last != ""]


def _widths(lengths: Integers) -> Integers:
    counts = np.bincount(lengths, minlength=lengths.max(initial=0) + 4)
    following = (counts[1:-2] + counts[2:-1] + counts[3:]) / 3
    here, before = counts[:-3], np.roll(counts, 1)[:-3]
    widths = np.flatnonzero((here >= 2) & (here >= SPIKE * following) & (here >= 0.8 * before))
    return widths[widths >= MIN_WIDTH]
