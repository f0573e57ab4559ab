"""The models of `classify`. Each learns from labelled jobs, and gives a function that scores every label."""

from collections.abc import Callable
from dataclasses import dataclass
from operator import matmul
from typing import Literal

import numpy as np
import pandas as pd
from scipy import linalg, sparse
from sklearn.naive_bayes import MultinomialNB

from jobtitles.similarity.counts import count_matrix
from jobtitles.similarity.meaning import on_grid
from jobtitles.similarity.vectors import embed
from jobtitles.similarity.weights import weigh

Model = Literal["ridge", "naive-bayes", "nearest"]

# How hard ridge regression pulls weights to zero. More resists wrong labels; less learns rare ones.
PENALTY = 1.0
# The weight of a title's own words beside its meaning. More suits labels that turn on one word.
WORD_WEIGHT = 0.7
# The commonest words get weights of their own. More learns more jargon, in time that grows with the cube.
MAX_WORDS = 2000


@dataclass(frozen=True, eq=False)
class Features:
    """A row per title, in each form that a model needs."""

    vectors: np.ndarray
    counts: sparse.csr_array
    tfidf: sparse.csr_array

    @classmethod
    def of(cls, spellings: pd.Series, known: int) -> "Features":
        """The first `known` spellings are the labelled ones, and say how rare each word is."""
        counts, _ = count_matrix(spellings)
        return cls(on_grid(embed(spellings)), counts, weigh(counts, "tfidf", counts[:known]))

    def __getitem__(self, rows: np.ndarray | slice) -> "Features":
        return Features(self.vectors[rows], self.counts[rows], self.tfidf[rows])


# A row per title and a column per label, from about 0 for no likeness to 1 for a sure one.
Scorer = Callable[[Features], np.ndarray]


def ridge(known: Features, labels: np.ndarray) -> Scorer:
    """Ridge regression on meaning and words together. One linear solve serves all the labels."""
    common = np.argsort(-known.counts.sign().sum(axis=0), kind="stable")[:MAX_WORDS]

    def inputs(titles: Features) -> tuple[np.ndarray, sparse.csr_array]:
        with_constant = np.column_stack([titles.vectors, np.ones(len(titles.vectors))])
        return with_constant, WORD_WEIGHT * titles.tfidf[:, common]

    # The products are taken part by part, so that the words stay sparse.
    meanings, words = inputs(known)
    targets = sparse.eye_array(labels.max() + 1, format="csr")[labels]
    mixed = words.T @ meanings
    gram = np.block([[meanings.T @ meanings, mixed.T], [mixed, (words.T @ words).toarray()]])
    gram[np.diag_indices_from(gram)] += PENALTY
    sums = np.vstack([meanings.T @ targets, (words.T @ targets).toarray()])
    solved = np.ascontiguousarray(linalg.cho_solve(linalg.cho_factor(gram), sums))
    weights = np.split(solved, [meanings.shape[1]])
    return lambda titles: np.add(*map(matmul, inputs(titles), weights))


def naive_bayes(known: Features, labels: np.ndarray) -> Scorer:
    """Multinomial naive Bayes on the counts of the words that it has met, with add-one smoothing."""
    met = np.flatnonzero(known.counts.sum(axis=0))
    model = MultinomialNB().fit(known.counts[:, met], labels)
    return lambda titles: model.predict_proba(titles.counts[:, met])


def nearest(known: Features, labels: np.ndarray) -> Scorer:
    """The cosine by meaning with each label's closest job. The labels must be in order."""
    starts = np.unique(labels, return_index=True)[1]
    return lambda titles: np.maximum.reduceat(titles.vectors @ known.vectors.T, starts, axis=1)


MODELS = {"ridge": ridge, "naive-bayes": naive_bayes, "nearest": nearest}
