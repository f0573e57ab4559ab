"""The few moves on arrays that the passes over a word table are made of."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, TypeAlias

import numpy as np
import numpy.typing as npt
import pyarrow as pa
import pyarrow.compute as pc

if TYPE_CHECKING:
    import pandas as pd

Texts: TypeAlias = "pa.Array | pd.Series | np.ndarray | Sequence[str]"
Integers = npt.NDArray[np.int64]
Flags = npt.NDArray[np.bool_]

NOWHERE = -1
TEXT = pa.large_string()


def spread(starts: Integers, stops: Integers) -> tuple[Integers, Integers]:
    """Every position in some spans, and the span that it is in.

    >>> spread(np.array([3, 7]), np.array([5, 8]))
    (array([3, 4, 7]), array([0, 0, 1]))
    """
    lengths = stops - starts
    span = np.arange(len(starts)).repeat(lengths)
    return np.arange(len(span)) + (stops - lengths.cumsum())[span], span


def flagged(positions: Integers, length: int) -> Flags:
    """For each position up to `length`, whether it is one of these."""
    flags = np.zeros(length, bool)
    flags[positions] = True
    return flags


def last_at_each(positions: Integers, values: Integers, length: int) -> Integers:
    """For each position up to `length`, the last of the values that go with it, or NOWHERE.

    >>> last_at_each(np.array([0, 2, 0]), np.array([7, 8, 9]), 3)
    array([ 9, -1,  8])
    """
    found = np.full(length, NOWHERE)
    found[positions] = values  # of several values for one position, numpy keeps the last
    return found


def opens_a_run(values: Integers) -> Flags:
    """Whether each value differs from the one before it, as the first does."""
    flags = np.ones(len(values), bool)
    flags[1:] = values[1:] != values[:-1]
    return flags


def pair(first: Integers | int, second: Integers | int) -> Integers:
    """One number for two, each of which is under two billion."""
    return np.asarray(first << 32 | second)


def as_array(texts: Texts) -> pa.Array:
    """Any column of text, for Arrow."""
    array = pa.array(texts, TEXT)
    return array.combine_chunks() if isinstance(array, pa.ChunkedArray) else array


def each_once(change: Callable[[str], str], texts: Texts) -> pa.Array:
    """Every text changed, with one call for each distinct one.

    >>> each_once(str.upper, ["a", "b", "a"]).to_pylist()
    ['A', 'B', 'A']
    """
    distinct = as_array(texts).dictionary_encode()
    return pa.array(list(map(change, distinct.dictionary.to_pylist())), TEXT).take(distinct.indices)


def join_texts(texts: pa.Array, owners: Integers, count: int, separator: str) -> pa.Array:
    """For each of `count` owners, its texts joined into one. `owners` must be sorted."""
    offsets = np.zeros(count + 1, np.int64)
    np.bincount(owners, minlength=count).cumsum(out=offsets[1:])
    return pc.binary_join(pa.LargeListArray.from_arrays(offsets, texts), pa.scalar(separator, TEXT))


class Lookup:
    """A mapping from numbers to numbers that is asked about a whole array at once.

    >>> Lookup({10: 0, 20: 1})[np.array([20, 15])]
    array([ 1, -1])
    """

    def __init__(self, mapping: Mapping[int, int]) -> None:
        entries = [*sorted(mapping.items()), (np.iinfo(np.int64).max, NOWHERE)]
        self._keys, self._values = np.array(entries, np.int64).T.copy()

    def __getitem__(self, keys: Integers) -> Integers:
        at = self._keys.searchsorted(keys)
        return np.where(self._keys[at] == keys, self._values[at], NOWHERE)


@dataclass(frozen=True, eq=False)
class Groups:
    """Runs of neighbouring rows, such as titles or segments. Each method answers for every group."""

    of_row: Integers
    count: int

    @classmethod
    def opening_at(cls, is_first: Flags) -> "Groups":
        """The groups that start at the flagged rows, of which the first row must be one."""
        return cls(is_first.cumsum() - 1, int(np.count_nonzero(is_first)))

    def any(self, flags: Flags) -> Flags:
        return flagged(self.of_row[flags.nonzero()[0]], self.count)

    def total(self, flags: Flags) -> Integers:
        return np.bincount(self.of_row[flags.nonzero()[0]], minlength=self.count)

    def first(self, flags: Flags) -> Integers:
        """Its first flagged row, or NOWHERE."""
        return self._final(flags.nonzero()[0][::-1])

    def last(self, flags: Flags) -> Integers:
        """Its last flagged row, or NOWHERE."""
        return self._final(flags.nonzero()[0])

    def _final(self, rows: Integers) -> Integers:
        return last_at_each(self.of_row[rows], rows, self.count)
