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


def hash_words(words: Sequence[str]) -> npt.NDArray[np.uint64]:
    """A number for each word, the same in every process. Summed, they identify a bag of words."""
    return pd.util.hash_array(np.array(words, dtype=object), categorize=False)


@dataclass(frozen=True)
class Lexicon:
    words: pa.Table
    pairs: pa.Table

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

    @cached_property
    def common(self) -> dict[str, int]:
        """The common real words, with the number of reference titles that hold each."""
        found = self.words.filter(
            pc.field("real") & (pc.field("titles") >= COMMON) & (pc.field("shown") == "")
        )
        return dict(zip(found["word"].to_pylist(), found["titles"].to_pylist(), strict=True))

    @cached_property
    def pair_counts(self) -> pd.Series:
        """How many reference titles have two words side by side, by the sum of their hashes."""
        sides = [self.pairs[side].combine_chunks() for side in ("first", "second")]
        first, second = (hash_words(side.dictionary.to_pylist())[side.indices.to_numpy()] for side in sides)
        return pd.Series(self.pairs["titles"].to_numpy(), index=first + second)


@cache
def load_lexicon() -> Lexicon:
    data = resources.files("jobtitles.data")
    words, pairs = (
        pa.py_buffer((data / name).read_bytes()) for name in ("words.parquet", "word-pairs.parquet")
    )
    return Lexicon(
        pq.ParquetFile(words).read(), pq.ParquetFile(pairs, read_dictionary=["first", "second"]).read()
    )
