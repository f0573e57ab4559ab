"""A number for any run of words, by which the role table is asked about a million phrases at once.

A key is a hash of the letters alone, so `fire fighter` and `firefighter` have the same one. It owes nothing
to the rules or to the other titles, which lets the shipped table store it.
"""

from dataclasses import dataclass

import numpy as np
import numpy.typing as npt
import pyarrow as pa
import pyarrow.compute as pc

from jobtitles.grammar.role_words import role_words
from jobtitles.words.arrays import TEXT, Integers

Hashes = npt.NDArray[np.uint64]

# The letters are the digits of a number in this base, which wraps at 64 bits. It is odd, so it has an inverse.
BASE = 0x9E3779B97F4A7C15
INVERSE = pow(BASE, -1, 2**64)


@dataclass(frozen=True, eq=False)
class Keys:
    """The keys of some phrases, and how many letters each has."""

    hashes: Hashes
    letters: Integers

    @classmethod
    def of_words(cls, words: pa.Array) -> "Keys":
        """A plural has the key of its singular, and the empty text adds nothing to a phrase."""
        listed = role_words()
        is_as_written = pc.is_in(words, pa.array(listed.not_plurals, TEXT))
        singulars = words
        for ending, singular in listed.plural_endings.items():
            singulars = pc.replace_substring_regex(singulars, f"(..[^s]){ending}$", rf"\1{singular}")
        _, offsets, letters = pc.if_else(is_as_written, words, singulars).buffers()
        bounds = np.frombuffer(offsets, np.int64, len(words) + 1)
        digits = np.frombuffer(letters or b"", np.uint8, bounds[-1]).astype(np.uint64)
        return KeyedRow(cls(digits, np.ones(len(digits), np.int64))).spans(bounds[:-1], bounds[1:])

    def __getitem__(self, positions: Integers) -> "Keys":
        return Keys(self.hashes[positions], self.letters[positions])

    def followed_by(self, hashes: Hashes) -> Hashes:
        """The hash of each phrase with another after it."""
        return self.hashes + _powers(BASE, self.letters) * hashes


class KeyedRow:
    """Words in a row, of which any span has its key at the cost of one subtraction.

    >>> row = KeyedRow(Keys.of_words(pa.array(["fire", "fighters", "firefighter"], TEXT)))
    >>> first, second = row.spans(np.array([0, 2]), np.array([2, 3])).hashes
    >>> bool(first == second)
    True
    """

    def __init__(self, words: Keys) -> None:
        self._letters = np.append(0, words.letters.cumsum())
        shifts = np.append(np.uint64(1), _powers(BASE, words.letters).cumprod())
        self._unshifts = np.append(np.uint64(1), _powers(INVERSE, words.letters).cumprod())
        self._sums = np.append(np.uint64(0), (words.hashes * shifts[:-1]).cumsum())

    def spans(self, starts: Integers, stops: Integers) -> Keys:
        hashes = (self._sums[stops] - self._sums[starts]) * self._unshifts[starts]
        return Keys(hashes, self._letters[stops] - self._letters[starts])


def _powers(base: int, exponents: Integers) -> Hashes:
    factors = np.full(exponents.max(initial=0) + 1, base, np.uint64)
    factors[0] = 1
    return factors.cumprod()[exponents]
