"""Score queries against titles a block at a time, and pick the best in a fixed order."""

from collections.abc import Iterator
from typing import Literal

import numpy as np
from scipy import sparse

from jobtitles.similarity.weights import unit_rows

Metric = Literal["cosine", "dot", "euclidean", "jaccard"]

# Scores held at once. More gives the matrix product longer runs, and takes more memory.
BLOCK_CELLS = 8_000_000


def blocks(queries: int, titles: int) -> Iterator[slice]:
    """Runs of queries, each short enough that its scores against all titles fit in one block.

    No queries make one empty run, so that a caller always has results to join.
    """
    step = max(BLOCK_CELLS // max(titles, 1), 1)
    return (slice(start, start + step) for start in range(0, max(queries, 1), step))


def measure(queries: sparse.csr_array, titles: sparse.csr_array, metric: Metric) -> np.ndarray:
    """The metric for each query and title. `euclidean` is a distance, and `jaccard` needs binary rows."""
    if metric == "cosine":
        queries, titles = unit_rows(queries), unit_rows(titles)
    dots: np.ndarray = (queries @ titles.T).astype(float).toarray()
    if metric in ("cosine", "dot"):
        return dots
    squares = np.add.outer(queries.power(2).sum(axis=1), titles.power(2).sum(axis=1))
    scores = dots / (squares - dots) if metric == "jaccard" else np.sqrt(np.maximum(squares - 2 * dots, 0))
    return np.asarray(scores)


def best_columns(scores: np.ndarray, top: int) -> np.ndarray:
    """For each row, the columns of its `top` highest scores, best first. Of equal ones the leftmost wins."""
    top = min(top, scores.shape[1])
    cutoffs = np.partition(scores, -top, axis=1)[:, [-top]]
    rows, columns = np.divmod(np.flatnonzero(scores >= cutoffs), scores.shape[1])
    ranked = columns[np.lexsort((-scores[rows, columns], rows))]
    return np.asarray(ranked[np.searchsorted(rows, np.arange(len(scores)))[:, None] + np.arange(top)])
