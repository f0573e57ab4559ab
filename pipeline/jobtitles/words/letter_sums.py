"""Sums over the characters of many texts, which take a third of the time of a pattern or a split."""

import numpy as np
import pandas as pd

from jobtitles.words.arrays import Integers, Texts, as_array

_BYTES = np.arange(256)
_OPENS_A_CHARACTER = _BYTES >> 6 != 0b10  # as UTF-8 has it


def letter_keys(texts: Texts) -> np.ndarray:
    """For each text, a number for its letters and digits in any order. Few other texts share it.

    >>> len(set(letter_keys(["tax manager", "manager, tax"])))
    1
    """
    is_counted = np.array([chr(code).isalnum() for code in _BYTES])
    return _sums(texts, pd.util.hash_array(_BYTES).astype(np.uint32) * is_counted)


def count_letters(texts: Texts, marks: str) -> Integers:
    """How many characters of each text are not among these ASCII marks.

    >>> count_letters(["(a) (b", "é"], "() ")
    array([2, 1])
    """
    is_letter = _OPENS_A_CHARACTER & ~np.isin(_BYTES, list(marks.encode()))
    return _sums(texts, is_letter.astype(np.uint32)).astype(np.int64)


def _sums(texts: Texts, by_byte: np.ndarray) -> np.ndarray:
    array = as_array(texts)
    _, offsets, data = array.buffers()
    running = by_byte[np.frombuffer(b" " + bytes(data or b""), np.uint8)]
    running.cumsum(out=running)
    return np.asarray(np.diff(running[np.frombuffer(offsets, np.int64)[array.offset :][: len(array) + 1]]))
