"""The word list that ships in data/: which words are real, how common, and which stand together."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from importlib import resources

import numpy as np
import numpy.typing as npt
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

# A word in fewer reference titles than this is too rare to be what an abbreviation means, unless the file has it.
COMMON = 8
END = "$"  # in a pair of words, the end of a phrase

Hashes = npt.NDArray[np.uint64]


def hash_words(words: Sequence[str]) -> Hashes:
    """A number for each word, the same in every process. Summed, they identify a bag of words."""
    return pd.util.hash_array(np.array(words, dtype=object), categorize=False)


class Tally:
    """How many times each of some hashes was met, asked about a whole array at once."""

    def __init__(self, keys: Hashes, times: npt.NDArray[np.int64] | None) -> None:
        codes, distinct = pd.factorize(keys)
        self._keys, self._times = (
            pd.Index(distinct),
            np.bincount(codes, times, len(distinct) + 1).astype(float),
        )

    def __getitem__(self, keys: Hashes) -> npt.NDArray[np.float64]:
        return self._times[self._keys.get_indexer(pd.Index(keys))]


class PairCounts:
    """How often two words stand side by side, in either order. Words are given as their hashes."""

    def __init__(self, first: Hashes, second: Hashes, times: npt.NDArray[np.int64] | None = None) -> None:
        self._pairs = Tally(first + second, times)
        self._words = Tally(np.append(first, second), None if times is None else np.tile(times, 2))
        self._total = 2 * (len(first) if times is None else times.sum()) + 1

    def lift(self, first: Hashes, second: Hashes) -> npt.NDArray[np.float64]:
        """The log of how many times more often than by chance each pair is met; near 0 for rare words."""
        expected = self._words[first] * self._words[second] / self._total
        return np.log((self._pairs[first + second] + 0.5) / (expected + 0.5))


@dataclass(frozen=True)
class Lexicon:
    words: pa.Table
    side_by_side: pa.Table

    def look_up(self, words: Sequence[str]) -> pd.DataFrame:
        """For each word: is it `real`, in how many `titles`, and `shown` how if not plainly capitalised."""
        # Hashing the words asked for, not the whole list, is what keeps a small file quick.
        asked = pa.array(words, pa.string()).dictionary_encode()
        places = pc.index_in(self.words["word"], asked.dictionary).combine_chunks()
        found = self.words.take(pc.index_in(asked.indices, places))
        blanks = {"real": False, "titles": 0, "shown": ""}
        return pd.DataFrame(
            {name: found[name].fill_null(blank).to_pandas() for name, blank in blanks.items()}
        )

    def share(self, titles: npt.NDArray[np.int64]) -> npt.NDArray[np.float64]:
        """The log of the share of all words that a word in this many reference titles has."""
        return np.log((titles + 0.5) / self._uses)

    @cached_property
    def _uses(self) -> int:
        return int(pc.sum(self.words["titles"]).as_py())

    @cached_property
    def common(self) -> pd.Series:
        """The number of reference titles that hold each common real word."""
        found = self.words.filter((pc.field("titles") >= COMMON) & (pc.field("shown") == ""))
        return pd.Series(found["titles"].to_numpy(), pd.Index(found["word"], dtype="str"))

    @cached_property
    def pairs(self) -> PairCounts:
        """Which words stand side by side in the reference titles."""
        sides = [self.side_by_side[side].combine_chunks() for side in ("first", "second")]
        first, second = (hash_words(side.dictionary.to_pylist())[side.indices.to_numpy()] for side in sides)
        return PairCounts(first, second, self.side_by_side["titles"].to_numpy())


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
