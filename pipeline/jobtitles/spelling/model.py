"""The one model: a weight for each feature, which scripts/fit_spelling.py fits.

A candidate says that `short`, in a `row` of the word table, stands for `long`. Its score is the sum of its features,
each times its weight. To leave the word as it is scores 0, and probabilities follow from scores as in a softmax.
"""

from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from importlib import resources

import numpy as np
import yaml

from jobtitles.spelling.array_table import Columns, Floats
from jobtitles.words.arrays import Flags, Integers


class Kind(StrEnum):
    """How a short form comes from its long form, as the reports word it."""

    CUT = "is the start of"
    DROPPED = "drops letters from"
    TYPO = "is a slip for"
    LISTED = "can mean"
    FUSED = "runs together"
    SEAMS = "shows by its capitals or digits that it joins"
    ACRONYM = "is the initials of"
    ECHO = "only repeats"
    WIDTH = "is cut, at the width of its column, from"


@dataclass(frozen=True)
class Model:
    weights: dict[str, dict[str, float]]  # of the features, under the piece of evidence that each is part of
    join: float = (
        0.9  # a candidate this probable is applied. Lower joins more titles, and more of them wrongly
    )
    review: float = 0.1  # one this probable is put to the analyst

    def contributions(self, features: Columns) -> dict[str, Floats]:
        """What each piece of evidence adds to each candidate's score, as far as these features tell."""
        return {
            piece: np.asarray(sum(weights[name] * features[name] for name in names))
            for piece, weights in self.weights.items()
            if (names := [name for name in weights if name in features])
        }

    def accepts(self, candidates: Columns) -> Flags:
        """Whether each candidate is to be applied. A rule's own choice is in place already."""
        return np.asarray((candidates["probability"] >= self.join) & ~candidates.get("by_rule", np.False_))

    def score(self, features: Columns) -> Floats:
        return np.asarray(sum(self.contributions(features).values()))


def probabilities(scores: Floats, doubt: Integers, may_stay: Flags | bool = True) -> Floats:
    """Each candidate's probability against its rivals, which have its number in `doubt`, and leaving the word.

    >>> probabilities(np.log([6.0, 3.0, 1.0]), np.array([0, 0, 1])).round(2)
    array([0.6, 0.3, 0.5])
    """
    odds = np.exp(scores.clip(-50, 50))
    return np.asarray(odds / (np.bincount(doubt, odds)[doubt] + may_stay))


@cache
def load_model() -> Model:
    text = (resources.files("jobtitles.data") / "spelling-weights.yaml").read_text("utf-8")
    return Model(yaml.load(text, yaml.CSafeLoader))
