"""The textbook ways to weigh a counts matrix."""

from typing import Literal

import numpy as np
from scipy import sparse

from jobtitles.similarity.idf import smooth_idf

Weight = Literal["counts", "binary", "tfidf", "tfidf-textbook"]


def weigh(counts: sparse.csr_array, weight: Weight, corpus: sparse.csr_array) -> sparse.csr_array:
    """The counts under a weight. `corpus` has the same columns, and its rows say how common each word is."""
    titles, titles_with_word = corpus.shape[0], corpus.sign().sum(axis=0)
    match weight:
        case "counts":
            return counts
        case "binary":
            return counts.sign()
        case "tfidf":
            return unit_rows(counts * smooth_idf(titles_with_word, titles))
        case "tfidf-textbook":
            # A query's word that the corpus lacks is as rare as a word can be, not infinitely so.
            idf = np.log(max(titles, 1) / np.maximum(titles_with_word, 1))
            return _divide_rows(counts * idf, counts.sum(axis=1))


def unit_rows(matrix: sparse.sparray) -> sparse.csr_array:
    """The matrix with each row scaled to length 1. A row of zeros stays as it is."""
    return _divide_rows(matrix, np.sqrt(matrix.power(2).sum(axis=1)))


def _divide_rows(matrix: sparse.sparray, divisors: np.ndarray) -> sparse.csr_array:
    return sparse.csr_array(matrix / np.where(divisors, divisors, 1)[:, None])
