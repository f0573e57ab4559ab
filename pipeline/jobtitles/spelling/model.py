"""The one model: a weight for each feature, which scripts/fit_spelling.py fits.

A candidate says that `short`, in a `row` of the word table, stands for `long`. Its score is the sum of its features,
each times its weight. To leave the word as it is scores 0, and probabilities follow from scores as in a softmax.
"""

from enum import StrEnum
from functools import cache
from importlib import resources

import numpy as np
import yaml

from jobtitles.spelling.array_table import Columns, Floats, sum_by
from jobtitles.words.arrays import Flags, Integers

Model = dict[str, dict[str, float]]  # each feature's weight, under the piece of evidence that it is part of
JOIN = 0.9  # a candidate this probable is applied. Lower joins more titles, and more of them wrongly


class Kind(StrEnum):
    """How a short form comes from its long form, as the reports word it."""

    DROPPED = "drops letters from"
    CUT = "is the start of"
    MISTYPED = "has a wrong letter for"
    VOWEL = "has a wrong vowel for"
    ENDING = "ends otherwise than"
    TYPO = "is a slip for"
    LISTED = "can mean"
    FUSED = "runs together"
    ACRONYM = "is the initials of"
    ECHO = "only repeats the initials of other words"
    WIDTH = "is cut, at the width of its column, from"


def score(features: Columns, *pieces: dict[str, float]) -> Floats:
    """What these pieces of evidence add to each candidate's score, as far as these features tell."""
    weights = [(name, weight) for piece in pieces for name, weight in piece.items() if name in features]
    return np.asarray(sum(weight * features[name] for name, weight in weights))


def probabilities(scores: Floats, doubt: Integers, may_stay: Flags | bool = True) -> Floats:
    """Each candidate's probability against its rivals, which have its number in `doubt`, and leaving the word."""
    odds = np.exp(scores.clip(-50, 50))
    return np.asarray(odds / (sum_by(doubt, odds) + may_stay))


def is_learnt(found: Columns) -> Flags:
    """Whether each candidate is to be applied. A rule's own choice is in place already."""
    return np.asarray((found["probability"] >= JOIN) & ~found.get("by_rule", np.False_))


@cache
def load_model() -> Model:
    text = (resources.files("jobtitles.data") / "spelling-weights.yaml").read_text("utf-8")
    return Model(yaml.load(text, yaml.CSafeLoader))
