"""The matrix of titles by words, with its labels."""

from collections.abc import Container
from dataclasses import dataclass

import pandas as pd
from scipy import sparse

from jobtitles.similarity.counts import count_phrases
from jobtitles.similarity.weights import Weight, weigh

# Enough for any use of a weight, and too few for a machine's logarithm to show in the last digit.
DECIMALS = 10


@dataclass(frozen=True, eq=False)
class Matrix:
    values: sparse.csr_array
    titles: pd.Index
    words: pd.Index

    def to_frame(self) -> pd.DataFrame:
        """A sparse DataFrame, with the titles as its index and the words as its columns."""
        frame: pd.DataFrame = pd.DataFrame.sparse.from_spmatrix(self.values, self.titles, self.words)  # type: ignore[attr-defined]
        return frame.fillna(0)  # pandas 3.0 leaves NaN where a matrix of floats has zeros


def build_matrix(
    titles: pd.DataFrame, weight: Weight, ngrams: int, stop_words: Container[str], min_count: int
) -> Matrix:
    """A row for each `title`, repeated or not, that weighs the words of its `canonical_title`."""
    positions, distinct = titles["canonical_title"].factorize()
    counts, words = count_phrases(pd.Series(distinct), ngrams, stop_words)
    counts = counts[positions]
    common = counts.sign().sum(axis=0) >= min_count
    counts = counts[:, common]
    values = weigh(counts, weight, counts)
    values.data = values.data.round(DECIMALS)
    values.eliminate_zeros()
    return Matrix(values, pd.Index(titles["title"]), pd.Index(words, dtype="str", name="word")[common])
