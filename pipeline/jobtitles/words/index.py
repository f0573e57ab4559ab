"""A column of texts as arrays of word numbers, so that work on words is done once per distinct word."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import numpy.typing as npt
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from jobtitles.words.arrays import Integers


@dataclass(frozen=True)
class WordIndex:
    """Text `n` is the words `ids[starts[n]:starts[n + 1]]` of `vocabulary`, which is in alphabetical order."""

    vocabulary: list[str]
    ids: Integers
    starts: Integers

    @classmethod
    def of(cls, texts: pd.Series, separator: str = " ") -> "WordIndex":
        """Index the texts. Empty text has no words."""
        column = pa.array(texts.mask(texts == "") if (texts == "").any() else texts, pa.large_string())
        column = column.combine_chunks() if isinstance(column, pa.ChunkedArray) else column
        lists = pc.split_pattern(column, separator)
        words = lists.flatten().dictionary_encode()
        order = pc.sort_indices(words.dictionary).to_numpy()
        ids = np.argsort(order)[words.indices.to_numpy()]
        return cls(words.dictionary.take(order).to_pylist(), ids, lists.offsets.to_numpy().astype(np.int64))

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

    def rewrite(self, by_word: Sequence[str], separator: str = " ") -> pd.Series:
        """The texts with each word replaced by its entry in `by_word`."""
        words = pa.array(by_word, pa.large_string()).take(self.ids)
        lists = pa.LargeListArray.from_arrays(self.starts, words)
        return pd.Series(pc.binary_join(lists, pa.scalar(separator, pa.large_string())), dtype="str")
