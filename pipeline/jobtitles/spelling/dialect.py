"""A file's dialect: what was learnt of its short forms, as a small table that can respell a title it never had.

A row says that `short` stands for `long` when it is `beside` a word, or anywhere if that is empty. It was so in this
many `titles`, with this `probability` on average.
"""

import numpy as np
import pandas as pd

from jobtitles.canonical.parser import Parser
from jobtitles.canonical.steps import Steps
from jobtitles.spelling.array_table import Columns, numbered, sum_by
from jobtitles.spelling.model import is_learnt
from jobtitles.words.arrays import Integers, flagged
from jobtitles.words.table import WordTable

COLUMNS = {"short": "str", "beside": "str", "long": "str", "titles": "int64", "probability": "float64"}
HABIT = 0.9  # a short form was read one way in this share of its uses, for that to hold in other titles


def find_habits(steps: list[tuple[WordTable, Columns]]) -> pd.DataFrame:
    """The dialect, from some word tables and the candidates that were weighed in each."""
    habits: set[tuple[str, str, str, float, float]] = set()
    for words, found in steps:
        learnt = found.where(is_learnt(found) & found.get("may_stay", True) & (found["long"] != ""))
        is_short = flagged(words.word[learnt["row"]], len(words.vocabulary))
        uses = _contexts(words, is_short[words.word].nonzero()[0])
        uses["all"] = sum_by(numbered(uses["short"], uses["beside"]))
        uses = uses.where(np.isin(uses["row"], learnt["row"]))
        uses |= learnt.where(learnt["row"].searchsorted(uses["row"]), "long", "probability")
        reading = numbered(uses["short"], uses["beside"], uses["long"])
        uses["titles"] = sum_by(reading)
        uses["probability"] = sum_by(reading, uses["probability"]) / uses["titles"]
        habits.update(zip(*uses.where(uses["titles"] >= HABIT * uses["all"], *COLUMNS).values(), strict=True))
    anywhere = {short for short, beside, *_ in habits if not beside}
    needed = sorted(habit for habit in habits if not habit[1] or habit[0] not in anywhere)
    return pd.DataFrame(needed, columns=list(COLUMNS)).astype(COLUMNS)


class Dialect:
    """A table from `find_habits`, ready for titles. Respelling never changes it, so threads may share one."""

    def __init__(self, habits: pd.DataFrame) -> None:
        self._longs = {(short, beside): long for short, beside, long, *_ in habits[list(COLUMNS)].to_numpy()}
        self._shorts = set(habits["short"])

    def respell(self, words: WordTable, parser: Parser) -> WordTable:
        """The titles as the run would have spelt them."""
        for _ in ("fused words", "their parts"):
            is_short = [words.vocabulary.texts[word] in self._shorts for word in words.word.tolist()]
            if not any(is_short):
                break
            uses = zip(*_contexts(words, (words.is_word & is_short).nonzero()[0]).values(), strict=True)
            found = {row: long for row, short, beside in uses if (long := self._longs.get((short, beside)))}
            if not found:
                break
            rows = np.array(sorted(found))
            words = parser.respell(words, rows, rows + 1, [found[row] for row in rows], Steps())
        return words


def _contexts(words: WordTable, rows: Integers) -> Columns:
    """Each `row` with its word as `short`: once `beside` nothing, and once beside each of its neighbours."""

    def texts(rows: Integers) -> np.ndarray:
        return np.asarray(words.vocabulary.array.take(words.word[rows]))

    alone = Columns(row=rows, short=texts(rows), beside=np.full(len(rows), "", object))
    sides = (words.word_beside(rows, way) for way in (-1, 1))
    return alone.stack(*(Columns(alone, beside=texts(other)).where(has_one) for other, has_one in sides))
