"""The one model: a weight for each feature and kind of candidate, which scripts/fit_spelling.py fits.

A candidate says that `short`, in a `row` of the word table, stands for `long`. Its score is the sum of its features,
each times its weight. To leave the word as it is scores 0, and probabilities follow from scores as in a softmax.
"""

import csv
from enum import IntEnum
from functools import cache
from importlib import resources

import numpy as np

from jobtitles.spelling.array_table import Columns, Floats, sum_by
from jobtitles.words.arrays import Flags, Integers

Piece = dict[str, Floats]  # a piece of evidence: for each of its features, the weight for each kind
Model = dict[str, Piece]
JOIN = 0.85  # a candidate this probable is applied. Lower joins more titles, and more of them wrongly


class Kind(IntEnum):
    """How a short form comes from its long form. `WORDING` in findings.py says it in words."""

    CUT, DROPPED, TYPO, LISTED, ACRONYM, ECHO, FUSED, WIDTH = range(8)


def score(found: Columns, features: Columns, *pieces: Piece) -> Floats:
    """What these pieces of evidence add to each candidate's score, as far as these features tell."""
    known = [(features[name], piece[name]) for piece in pieces for name in piece if name in features]
    return sum((values * weights[found["kind"]] for values, weights in known), np.zeros(len(found["kind"])))


def probabilities(scores: Floats, doubt: Integers, may_stay: Flags | bool = True) -> Floats:
    """Each candidate's probability against its rivals, which have its number in `doubt`, and leaving the word."""
    odds = np.exp(scores.clip(-50, 50))
    return np.asarray(odds / (sum_by(doubt, odds) + may_stay))


def is_learnt(found: Columns) -> Flags:
    """Whether each candidate is to be applied. A rule's own choice is in place already."""
    return np.asarray((found["probability"] >= JOIN) & ~found.get("by_rule", np.False_))


@cache
def load_model() -> Model:
    model: Model = {}
    lines = (resources.files("jobtitles.data") / "spelling-weights.csv").read_text("utf-8").splitlines()
    for piece, feature, *weights in csv.reader(lines[1:]):
        model.setdefault(piece, {})[feature] = np.array([weight or 0 for weight in weights], float)
    return model
