"""A run's dialect: what it learnt of its short forms, kept as a small table that can respell a title it never had.

A row says that `short` stands for `long` when it is `beside` a word, or anywhere if that is empty.
"""

import numpy as np
import pandas as pd

from jobtitles.canonical.parser import Parser
from jobtitles.canonical.steps import Steps
from jobtitles.spelling.array_table import Columns
from jobtitles.spelling.model import Kind
from jobtitles.words.arrays import Integers
from jobtitles.words.table import WordTable

COLUMNS = ["short", "beside", "long"]
HABIT = 0.9  # a short form was read one way in this share of its uses, for that to hold in other titles


def find_habits(words: WordTable, findings: pd.DataFrame) -> pd.DataFrame:
    """The dialect, from a run's words as the rules gave them, and what learning made of those."""
    is_reading = findings["learnt"] & (findings["kind"] != Kind.WIDTH) & (findings["long"] != "")
    learnt = findings.loc[is_reading, ["title", "short", "long"]].drop_duplicates(["title", "short"])
    rows = words.is_among(learnt["short"].unique()).nonzero()[0]
    uses = pd.DataFrame(_contexts(words, rows)).astype({"short": "str", "beside": "str"})
    # The parts of a fused word were learnt too, but are not in the table.
    uses = uses.merge(learnt, "outer").fillna({"beside": "", "long": ""})
    shares = uses.groupby(["short", "beside"])["long"].value_counts(normalize=True)
    habits = shares[shares >= HABIT].reset_index().loc[lambda found: found["long"] != "", COLUMNS]
    is_anywhere = habits["beside"] == ""
    return habits[is_anywhere | ~habits["short"].isin(habits["short"][is_anywhere])].reset_index(drop=True)


class Dialect:
    """A table from `find_habits`, ready for titles. Respelling never changes it, so threads may share one."""

    def __init__(self, habits: pd.DataFrame) -> None:
        self._longs = {(short, beside): long for short, beside, long in habits[COLUMNS].to_numpy()}
        self._shorts = set(habits["short"])

    def respell(self, words: WordTable, parser: Parser) -> WordTable:
        """The titles as the run would have spelt them."""
        for _ in ("fused words", "their parts"):
            is_short = [words.vocabulary.texts[word] in self._shorts for word in words.word.tolist()]
            if not any(is_short):
                break
            uses = _contexts(words, (words.is_word & is_short).nonzero()[0])
            longs = map(self._longs.get, zip(uses["short"], uses["beside"], strict=True))
            found = {row: long for row, long in zip(uses["row"], longs, strict=True) if long}
            if not found:
                break
            rows = np.array(sorted(found))
            words = parser.respell(words, rows, rows + 1, [found[row] for row in rows], Steps())
        return words


def _contexts(words: WordTable, rows: Integers) -> Columns:
    """Each `row` with its word as `short`: once `beside` nothing, and once beside each of its neighbours."""

    def texts(rows: Integers) -> np.ndarray:
        return np.asarray(words.vocabulary.array.take(words.word[rows]))

    alone = Columns(
        row=rows, title=words.title_id[rows], short=texts(rows), beside=np.full(len(rows), "", object)
    )
    sides = (words.word_beside(rows, way) for way in (-1, 1))
    return alone.stack(*(Columns(alone, beside=texts(other)).where(has_one) for other, has_one in sides))
