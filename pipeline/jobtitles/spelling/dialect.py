"""A file's dialect: what was learnt of its short forms, as a small table that can respell a title it never had.

A row says that `short` stands for `long` when it is `beside` a word, or anywhere if that is empty. It was so in this
many `titles`, with this `probability` on average.
"""

from collections import Counter, defaultdict
from statistics import fmean

import numpy as np
import pandas as pd

from jobtitles.canonical.parser import Parser
from jobtitles.canonical.steps import Steps
from jobtitles.spelling.array_table import Columns
from jobtitles.spelling.model import Kind, Model
from jobtitles.words.arrays import Integers, flagged
from jobtitles.words.table import WordTable

COLUMNS = {"short": "str", "beside": "str", "long": "str", "titles": "int64", "probability": "float64"}
HABIT = 0.9  # a short form was read one way in this share of its uses, for that to hold in other titles


def find_habits(steps: list[tuple[WordTable, Columns]], model: Model) -> pd.DataFrame:
    """The dialect, from some word tables and the candidates that were weighed in each."""
    uses: Counter[tuple[str, str]] = Counter()
    readings: dict[tuple[str, str, str], list[float]] = defaultdict(list)
    for words, found in steps:
        found = found.where(model.accepts(found) & found.get("may_stay", True) & (found["kind"] != Kind.ECHO))
        learnt = dict(
            zip(found["row"].tolist(), zip(found["long"], found["probability"], strict=True), strict=True)
        )
        rows = flagged(words.word[found["row"]], len(words.vocabulary))[words.word].nonzero()[0]
        for row, short, beside in _contexts(words, rows):
            uses[short, beside] += 1
            if row in learnt:
                readings[short, beside, learnt[row][0]].append(learnt[row][1])
    habits = [
        (*key, len(each), fmean(each))
        for key, each in sorted(readings.items())
        if len(each) >= HABIT * uses[key[:2]]
    ]
    anywhere = {short for short, beside, *_ in habits if not beside}
    habits = [habit for habit in habits if not habit[1] or habit[0] not in anywhere]
    return pd.DataFrame(habits, columns=list(COLUMNS)).astype(COLUMNS)


class Dialect:
    """A table from `find_habits`, ready for titles. Respelling never changes it, so threads may share one."""

    def __init__(self, habits: pd.DataFrame) -> None:
        self._habits = {(habit["short"], habit["beside"]): habit for habit in habits.to_dict("records")}

    def respell(self, words: WordTable, parser: Parser) -> tuple[WordTable, list[tuple[int, str, str, str]]]:
        """The titles as the run would have spelt them, and each change: its `title_id`, short, long and evidence."""
        changes = []
        for _ in ("fused words", "their parts"):
            found = {
                row: self._habits[short, beside]
                for row, short, beside in _contexts(words, words.word_rows)
                if (short, beside) in self._habits
            }
            if not found:
                break
            rows = np.array(sorted(found))
            for row in rows.tolist():
                short, _, long, titles, probability = (found[row][name] for name in COLUMNS)
                evidence = f"as in {titles} of the run's titles. Probability {min(probability, 0.99):.2f}"
                changes.append((int(words.title_id[row]), short, long, evidence))
            words = parser.respell(words, rows, rows + 1, [found[row]["long"] for row in rows], Steps())
        return words, changes


def _contexts(words: WordTable, rows: Integers) -> list[tuple[int, str, str]]:
    """Each row with its word: once beside nothing, and once beside each of its neighbours."""
    texts, found = words.vocabulary.texts, [(row, words.word[row], None) for row in rows.tolist()]
    for way in (-1, 1):
        other, has_one = words.word_beside(rows, way)
        found += zip(
            rows[has_one].tolist(), words.word[rows[has_one]], words.word[other[has_one]], strict=True
        )
    return [(row, texts[word], "" if beside is None else texts[beside]) for row, word, beside in found]
