"""Find words in a long shipped list, without first making a Python string of every entry."""

from collections.abc import Iterable

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from jobtitles.words.arrays import NOWHERE, Integers


class SortedTexts:
    """Distinct texts in alphabetical order, searched by halving. A dictionary takes far longer to build.

    >>> SortedTexts(pa.chunked_array([["café", "cook", "nurse"]])).find(["nurse", "nurses", "café", "coo"])
    array([ 2, -1,  0, -1])
    """

    def __init__(self, texts: pa.ChunkedArray) -> None:
        # numpy searches bytes of one width, filled up with zeros. It cuts a longer word to that width, so the
        # width is one that no entry has.
        width = pc.max(pc.binary_length(texts)).as_py() + 1
        padded = pc.ascii_rpad(texts, width, "\0").cast(pa.binary(width)).combine_chunks()
        self._entries = np.frombuffer(padded.buffers()[1], f"S{width}", len(texts))
        if not (self._entries[:-1] < self._entries[1:]).all():
            raise ValueError("The texts must be distinct, and in alphabetical order.")

    def find(self, words: Iterable[str]) -> Integers:
        """The position of each word, or NOWHERE."""
        asked = np.array([word.encode(errors="replace") for word in words], self._entries.dtype)
        at = self._entries.searchsorted(asked).clip(max=len(self._entries) - 1)
        return np.where(self._entries[at] == asked, at, NOWHERE)
