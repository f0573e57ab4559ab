"""A column of texts as arrays of word numbers, so that work on words is done once per distinct word."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import numpy.typing as npt
import pyarrow as pa
import pyarrow.compute as pc

from jobtitles.words.arrays import TEXT, Integers, Texts, as_array


@dataclass(frozen=True)
class WordIndex:
    """Text `n` is the words `ids[starts[n]:starts[n + 1]]` of `vocabulary`, which is in alphabetical order."""

    vocabulary: list[str]
    ids: Integers
    starts: Integers

    @classmethod
    def of(cls, texts: Texts, separator: str = " ") -> "WordIndex":
        """Index the texts. Empty text has no words."""
        lists = pc.split_pattern(as_array(texts), separator)
        words = lists.values.dictionary_encode()
        order = pc.sort_indices(words.dictionary)
        vocabulary, ids = (
            words.dictionary.take(order).to_pylist(),
            order.to_numpy().argsort().take(words.indices),
        )
        starts = lists.offsets.to_numpy().astype(np.int64)
        if vocabulary[:1] != [""]:
            return cls(vocabulary, ids, starts)
        kept = ids.nonzero()[0]
        return cls(vocabulary[1:], ids[kept] - 1, kept.searchsorted(starts))

    @cached_property
    def lengths(self) -> Integers:
        return np.diff(self.starts)

    @cached_property
    def owners(self) -> Integers:
        """For each of `ids`, the number of its text."""
        return np.repeat(np.arange(len(self.lengths)), self.lengths)

    def total(self, by_word: npt.NDArray[np.generic]) -> npt.NDArray[np.uint64]:
        """For each text, the sum of a whole number that each word has, wrapping at 64 bits."""
        running = np.zeros(len(self.ids) + 1, np.uint64)
        np.cumsum(by_word.astype(np.uint64)[self.ids], out=running[1:])
        return np.diff(running[self.starts])

    def rewrite(self, by_word: Sequence[str], separator: str = " ") -> pa.Array:
        """The texts with each word replaced by its entry in `by_word`."""
        words = pa.array(by_word, TEXT).take(self.ids)
        lists = pa.LargeListArray.from_arrays(self.starts, words)
        return pc.binary_join(lists, pa.scalar(separator, TEXT))
