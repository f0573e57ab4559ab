"""The texts that the numbers in a word table stand for."""

from collections.abc import Iterable
from itertools import repeat
from threading import Lock

import numpy as np
import pyarrow as pa

from jobtitles.words.arrays import NOWHERE, TEXT, Integers

# Passes on different threads may share a table.
_GROWING = Lock()


class Vocabulary:
    """Distinct texts, numbered in the order met. It only grows, so a number never changes its meaning.

    The numbers depend on the order of the titles, so nothing may be sorted by them.

    >>> vocabulary = Vocabulary()
    >>> vocabulary.add(["fire", "chief", "fire"])
    array([0, 1, 0])
    >>> vocabulary.texts
    ['fire', 'chief']
    """

    def __init__(self) -> None:
        self.texts: list[str] = []
        self._numbers: dict[str, int] = {}
        self._array = pa.array([], TEXT)

    def __len__(self) -> int:
        return len(self.texts)

    def add(self, texts: Iterable[str]) -> Integers:
        """The number of each text, which is added if it is new."""
        numbers, listed = self._numbers, list(texts)
        with _GROWING:
            new = [text for text in dict.fromkeys(listed) if text not in numbers]
            self.texts += new
            numbers.update(zip(new, range(len(numbers), len(self.texts)), strict=True))
        return np.fromiter(map(numbers.__getitem__, listed), np.int64, len(listed))

    def find(self, texts: Iterable[str]) -> Integers:
        """The number of each text, or NOWHERE."""
        return np.fromiter(map(self._numbers.get, texts, repeat(NOWHERE)), np.int64)

    def copy(self) -> "Vocabulary":
        """The same numbers, in a vocabulary that grows apart from this one."""
        other = Vocabulary()
        other.texts, other._numbers, other._array = self.texts.copy(), self._numbers.copy(), self.array
        return other

    @property
    def array(self) -> pa.Array:
        """The texts, for Arrow."""
        with _GROWING:
            if new := self.texts[len(self._array) :]:
                self._array = pa.concat_arrays([self._array, pa.array(new, TEXT)])
            return self._array
