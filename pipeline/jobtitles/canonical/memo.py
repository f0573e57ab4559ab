"""A cache that is read as a dict. For a look-up per word, `functools.lru_cache` costs twice as much."""

from collections.abc import Callable
from typing import TypeVar

Value = TypeVar("Value")

# Holds the words of a million distinct titles, and bounds a long-lived process.
MAX_ENTRIES = 2**18


class Memo(dict[str, Value]):
    """`memo[text]` is `work(text)`, worked out once."""

    def __init__(self, work: Callable[[str], Value]) -> None:
        self._work = work

    def __missing__(self, text: str) -> Value:
        if len(self) >= MAX_ENTRIES:
            self.clear()
        self[text] = value = self._work(text)
        return value
