"""A table as a dict of arrays. Learning makes some hundred small ones, and DataFrames would take most of its time."""

from typing import Any

import numpy as np
import pandas as pd

from jobtitles.words.arrays import Flags, Integers

Floats = np.typing.NDArray[np.float64]


class Columns(dict[str, Any]):
    """Arrays of one length, by name."""

    def where(self, picked: Flags | Integers, *names: str) -> "Columns":
        """The picked rows, of the named columns or of all."""
        rows = picked.nonzero()[0] if picked.dtype == bool else picked
        return Columns({name: self[name].take(rows) for name in names or self})

    def filled(self, **values: Any) -> "Columns":
        """The table with more columns, each of one value throughout."""
        rows = len(next(iter(self.values())))
        return Columns(self | {name: np.full(rows, value) for name, value in values.items()})

    def stack(self, *more: "Columns") -> "Columns":
        return Columns({name: np.concatenate([table[name] for table in (self, *more)]) for name in self})


def numbered(*keys: np.ndarray) -> Integers:
    """A number for each row, the same where all these keys are."""
    mixed = np.zeros(len(keys[0]), np.uint64)
    for key in keys:  # an odd number of 64 bits mixes them into one hash
        numbers = key if key.dtype.kind in "iu" else pd.factorize(key)[0]
        mixed = mixed * np.uint64(0x9E3779B97F4A7C15) + numbers.astype(np.uint64)
    return pd.factorize(mixed)[0]


def is_in(hashes: np.ndarray, others: np.ndarray) -> Flags:
    return np.asarray(pd.Index(hashes, copy=False).isin(others))


def sum_by(group: Integers, values: np.ndarray | None = None) -> Floats:
    """For each row, the sum of its group's values, or the number of its rows."""
    return np.bincount(group, values)[group].astype(float)


def best_of_each(group: Integers, score: np.ndarray, most: int = 1) -> Integers:
    """The positions of each group's highest scores, which are not negative. Of equals, the first."""
    # The bits of such a float sort as it does, and one key sorts far faster than two.
    order: Integers = (group << 32 | ~score.astype(np.float32).view(np.uint32)).argsort(kind="stable")
    is_kept = np.append(np.ones(most, bool), group[order[most:]] != group[order[:-most]])
    return order.compress(is_kept[: len(order)])
