"""Titles cut at a column's width: `Senior Environmental Health In`."""

from bisect import bisect
from collections.abc import Iterator

import numpy as np
import pandas as pd

from jobtitles.jobs.findings import Finding
from jobtitles.jobs.lexicon import Lexicon

MIN_WIDTH = 15  # no system's title column is narrower
# A width shows as this many times more titles of one length than of the next few.
SPIKE = 2


def find_cut_titles(titles: pd.DataFrame, lexicon: Lexicon) -> Iterator[Finding]:
    """For each title that stops inside a word at such a width, the longer titles that it starts."""
    lengths = titles["title"].str.rstrip().str.len().to_numpy()
    ends_in_grade = titles["spelling"].str.contains("[0-9]$").to_numpy()  # `Clerk I` is no cut `Clerk II`
    cut = np.flatnonzero(np.isin(lengths, _widths(lengths)) & ~ends_in_grade)
    if not len(cut):
        return
    texts = titles["title"].str.lower()
    longer = texts[lengths > lengths[cut].min()].sort_values()
    longer_texts, longer_numbers = longer.tolist(), longer.index.tolist()
    starts = texts.iloc[cut].str.rstrip()
    fragments = starts.str.extract(r"([^\W\d_]*)$", expand=False).tolist()
    is_word = lexicon.look_up(fragments)["real"].tolist()
    for title, start, fragment, real in zip(cut.tolist(), starts.tolist(), fragments, is_word, strict=True):
        first, last = bisect(longer_texts, start), bisect(longer_texts, start + "\U0010ffff")
        fuller = titles.loc[longer_numbers[first:last]] if fragment and last > first else titles[:0]
        if fuller.empty or not all(text[len(start) :][:1].isalpha() for text in longer_texts[first:last]):
            continue
        rivals = fuller.drop_duplicates(["level", "order"])
        for twin, text, level in rivals[["title", "level"]].itertuples():
            objections = {
                "other titles start the same way": len(rivals) > 1,
                "its level would be a guess": level != titles["level"].iloc[title],
                f'"{fragment}" is a word itself': real and len(fragment) > 3,
            }
            objection = next((f", but {reason}" for reason, holds in objections.items() if holds), "")
            evidence = (
                f'it looks like "{text}" cut at {len(start)} characters, as other titles are{objection}'
            )
            yield Finding(title, start, text.lower(), not objection, evidence, twin)


def _widths(lengths: np.ndarray) -> np.ndarray:
    counts = np.bincount(lengths, minlength=lengths.max(initial=0) + 4)
    following = (counts[1:-2] + counts[2:-1] + counts[3:]) / 3
    here, before = counts[:-3], np.roll(counts, 1)[:-3]
    widths = np.flatnonzero((here >= 2) & (here >= SPIKE * following) & (here >= 0.8 * before))
    return widths[widths >= MIN_WIDTH]
