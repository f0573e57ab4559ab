"""The word list that ships in data/: which words are real, how common, and which stand together."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from importlib import resources

import numpy as np
import numpy.typing as npt
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from jobtitles.words.arrays import Flags, Integers
from jobtitles.words.sorted_texts import SortedTexts

# A word in fewer reference titles than this is too rare to be what an abbreviation means, unless the file has it.
COMMON = 8
END = "$"  # in a pair of words, the end of a phrase
# An unknown word that is longer than this, and has its vowels, is a name or jargon and no short form.
SHORT_FORM = r"[a-z]{2,5}$|[a-z][^aeiou]+$"

Hashes = npt.NDArray[np.uint64]


def hash_words(words: Sequence[str]) -> Hashes:
    """A number for each word, the same in every process. Summed, they identify a bag of words."""
    return pd.util.hash_array(np.array(words, dtype=object), categorize=False)


class Tally:
    """How many times each of some numbers was met, asked about a whole array at once.

    >>> Tally(np.array([5, 9, 5]))[np.array([5, 6])]
    array([2., 0.])
    """

    def __init__(self, keys: np.ndarray, times: np.ndarray | None = None) -> None:
        codes, distinct = pd.factorize(keys)
        self._keys, self._times = (
            pd.Index(distinct),
            np.bincount(codes, times, len(distinct) + 1).astype(float),
        )
        self.total = float(self._times.sum())

    def __getitem__(self, keys: np.ndarray) -> npt.NDArray[np.float64]:
        return np.asarray(self._times[self._keys.get_indexer(pd.Index(keys, copy=False))])


@dataclass(frozen=True)
class PairCounts:
    """How often two words stand side by side, in either order, and how often each is met. Both go by hashes."""

    pairs: Tally  # by the sum of the two
    words: Tally

    def lift(self, first: Hashes, second: Hashes) -> npt.NDArray[np.float64]:
        """The log of how many times more often than by chance each pair is met; near 0 for rare words."""
        expected = 2 * self.pairs.total * self.words[first] * self.words[second] / (self.words.total + 1) ** 2
        return np.log((self.pairs[first + second] + 0.5) / (expected + 0.5))


class Lexicon:
    """The arrays follow `words`. Each has one more entry, at NOWHERE, for a word that the list lacks."""

    def __init__(self, words: pa.Table, side_by_side: pa.Table) -> None:
        self.words, self.side_by_side = words, side_by_side
        self._sorted = SortedTexts(words["word"])
        self._shown = pa.concat_arrays([*words["shown"].chunks, pa.array([""], words["shown"].type)])
        self.titles: Integers = np.append(words["titles"], 0)  # how many reference titles hold it
        self.is_real: Flags = np.append(words["real"], False)
        self.is_plain: Flags = self.is_real & (np.asarray(pc.binary_length(self._shown)) == 0)  # no acronym

    def find(self, words: Iterable[str]) -> Integers:
        """Where each word is in the arrays."""
        return self._sorted.find(words)

    def shown(self, at: Integers) -> list[str]:
        """How the words at these places are written, as `HVAC` is. It is empty for those with one capital."""
        forms: list[str] = self._shown.take(at % len(self._shown)).to_pylist()
        return forms

    def knows(self, words: Iterable[str]) -> Flags:
        """Whether each is a real word."""
        return self.is_real[self.find(words)]

    def share(self, titles: Integers) -> npt.NDArray[np.float64]:
        """The log of the share of all words that a word in this many reference titles has."""
        return np.asarray(np.log((titles + 0.5) / self.titles.sum()))

    @cached_property
    def common(self) -> dict[str, int]:
        """The common words of four letters a to z or more, with the number of reference titles that hold each."""
        found = self.words.filter(((self.titles >= COMMON) & self.is_plain)[:-1])
        found = found.filter(pc.match_substring_regex(found["word"], "^[a-z]{4,20}$"))
        return dict(zip(found["word"].to_pylist(), found["titles"].to_pylist(), strict=True))

    @cached_property
    def pairs(self) -> PairCounts:
        """Which words stand side by side in the reference titles."""
        sides = [self.side_by_side[side].combine_chunks() for side in ("first", "second")]
        hashes = [hash_words(side.dictionary.to_pylist()) for side in sides]
        first, second = (side.indices.to_numpy() for side in sides)
        times = self.side_by_side["titles"].to_numpy()
        uses = np.append(
            np.bincount(first, times, len(hashes[0])), np.bincount(second, times, len(hashes[1]))
        )
        return PairCounts(
            Tally(hashes[0][first] + hashes[1][second], times), Tally(np.concatenate(hashes), uses)
        )


@cache
def load_lexicon() -> Lexicon:
    data = resources.files("jobtitles.data")
    words, pairs = (
        pa.py_buffer((data / name).read_bytes()) for name in ("words.parquet", "word-pairs.parquet")
    )
    return Lexicon(
        pq.ParquetFile(words).read(), pq.ParquetFile(pairs, read_dictionary=["first", "second"]).read()
    )


@cache
def load_compounds() -> frozenset[str]:
    """The pairs of stems that often name one thing, as `finance operation` does and `health safety` does not."""
    data = pa.py_buffer((resources.files("jobtitles.data") / "compounds.parquet").read_bytes())
    return frozenset(pq.ParquetFile(data).read()["words"].to_pylist())
