"""A title that was written twice on its way from one system to another."""

import numpy as np

from jobtitles.canonical.steps import Steps
from jobtitles.rulebook.rule import Step, StepKind
from jobtitles.words.arrays import flagged, spread
from jobtitles.words.kinds import ROLE
from jobtitles.words.table import WordTable


def said_once(words: WordTable, steps: Steps) -> WordTable:
    """The table without the second half of each title that only repeats its first: `Sr Cook - Senior Cook`.

    One word twice must be a role, for the sake of `Bora Bora`.
    """
    rows, counts = words.word_rows, words.titles.total(words.is_word)
    half, middle = counts // 2, counts.cumsum() - counts // 2
    title_ids = ((counts % 2 == 0) & (half > 0)).nonzero()[0]
    half, middle = half[title_ids], middle[title_ids]
    starts_alike = words.word[rows[middle]] == words.word[rows[middle - half]]
    if not starts_alike.any():
        return words
    title_ids, half, middle = title_ids[starts_alike], half[starts_alike], middle[starts_alike]

    second, title = spread(middle, middle + half)
    differs = flagged(title[words.word[rows[second]] != words.word[rows[second - half[title]]]], len(middle))
    is_twice = ~differs & ((half > 1) | (words.kind[rows[middle]] & ROLE > 0))
    title_ids, start = title_ids[is_twice], rows[middle[is_twice] - 1] + 1
    stop = words.title_id.searchsorted(title_ids, "right")

    repeats = [Step(StepKind.REPEAT, text, "", None) for text in words.span_text(start, stop).to_pylist()]
    steps.add(title_ids, np.arange(len(repeats)), repeats)
    return words.where(~flagged(spread(start, stop)[0], len(words)))
