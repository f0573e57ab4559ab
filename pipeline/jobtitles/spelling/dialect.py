"""A file's dialect: what was learnt of its short forms, as a small table that can respell a title it never had.

A row says that `short` stands for `long` when it is `beside` a word, or anywhere if that is empty. It was so in this
many `titles`, with this `probability` on average.
"""

import numpy as np
import pandas as pd

from jobtitles.canonical.parser import Parser
from jobtitles.canonical.steps import Steps
from jobtitles.spelling.model import Kind
from jobtitles.words.arrays import Integers
from jobtitles.words.table import WordTable

COLUMNS = {"short": "str", "beside": "str", "long": "str", "titles": "int64", "probability": "float64"}
HABIT = 0.9  # a short form was read one way in this share of its uses, for that to hold in other titles


def find_habits(steps: list[tuple[WordTable, pd.DataFrame]]) -> pd.DataFrame:
    """The dialect, from some word tables and the candidates that were weighed in each."""
    uses = [pd.DataFrame(columns=["short", "beside", "long", "probability"])]
    for words, candidates in steps:
        is_plain = candidates["learnt"] & candidates.get("may_stay", True) & (candidates["kind"] != Kind.ECHO)
        learnt = candidates[is_plain].set_index("row")[["long", "probability"]]
        rows = np.isin(words.word, words.word[learnt.index], kind="table").nonzero()[0]
        uses.append(
            pd.DataFrame(_contexts(words, rows), columns=["row", "short", "beside"]).join(learnt, on="row")
        )
    met = pd.concat(uses)
    habits = (
        met.groupby(["short", "beside", "long"])["probability"]
        .agg(titles="size", probability="mean")
        .reset_index()
    )
    habits = habits.join(met.value_counts(["short", "beside"]), on=["short", "beside"])
    habits = habits[habits["titles"] >= HABIT * habits["count"]]
    anywhere = habits["beside"] == ""
    return habits[anywhere | ~habits["short"].isin(habits.loc[anywhere, "short"])][list(COLUMNS)].astype(
        COLUMNS
    )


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
