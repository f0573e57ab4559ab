"""A table as a dict of arrays. Learning makes some hundred small ones, and DataFrames would take most of its time."""

from typing import Any

import numpy as np
import numpy.typing as npt
import pandas as pd

from jobtitles.words.arrays import Flags, Integers, pair

Floats = npt.NDArray[np.float64]


class Columns(dict[str, Any]):
    """Arrays of one length, by name."""

    def where(self, picked: Flags | Integers | slice, *names: str) -> "Columns":
        """The picked rows, of the named columns or of all."""
        return Columns({name: self[name][picked] for name in names or self})

    @staticmethod
    def stack(*tables: "Columns") -> "Columns":
        return Columns({name: np.concatenate([table[name] for table in tables]) for name in tables[0]})


def as_texts(texts: Any) -> np.ndarray:
    return np.array(list(texts), object)


def numbered(*keys: np.ndarray) -> Integers:
    """A number for each row, the same where all these keys are."""
    numbers = pd.factorize(keys[0])[0]
    for key in keys[1:]:
        numbers = pd.factorize(numbers << 32 | pd.factorize(key)[0])[0]
    return numbers


def best_of_each(group: Integers, score: np.ndarray, most: int = 1) -> Integers:
    """The positions of each group's highest scores, which are not negative. Of equals, the first.

    >>> best_of_each(np.array([7, 7, 3]), np.array([0.1, 0.5, 0.2]))
    array([2, 1])
    """
    # The bits of such a float sort as it does, and one key sorts far faster than two.
    order = pair(
        group.astype(np.int64), 2**31 - 1 - score.astype(np.float32).view(np.int32).astype(np.int64)
    ).argsort(kind="stable")
    is_kept = np.append(np.ones(most, bool), group[order[most:]] != group[order[:-most]])
    return np.asarray(order[is_kept[: len(order)]])
