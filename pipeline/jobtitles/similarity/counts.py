"""The sparse matrix of titles by words."""

from collections.abc import Container, Iterator

import numpy as np
import pandas as pd
from scipy import sparse

from jobtitles.words.index import WordIndex


def count_matrix(texts: pd.Series, separator: str = " ") -> tuple[sparse.csr_array, list[str]]:
    """How often each text holds each word, and the words in alphabetical order."""
    index = WordIndex.of(texts, separator)
    shape = len(texts), len(index.vocabulary)
    matrix = sparse.csr_array((np.ones(len(index.ids), np.int64), index.ids, index.starts), shape=shape)
    matrix.sum_duplicates()
    return matrix, index.vocabulary


def count_phrases(
    texts: pd.Series, longest: int, stop_words: Container[str]
) -> tuple[sparse.csr_array, list[str]]:
    """`count_matrix` for every run of up to `longest` words, once the stop words are out."""

    def phrases(text: str) -> Iterator[str]:
        words = [word for word in text.split() if word not in stop_words]
        for length in range(1, min(longest, len(words)) + 1):
            yield from (" ".join(words[at : at + length]) for at in range(len(words) - length + 1))

    return count_matrix(pd.Series(["\t".join(phrases(text)) for text in texts.tolist()], dtype="str"), "\t")
