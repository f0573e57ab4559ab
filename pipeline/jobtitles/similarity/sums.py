"""Add up runs of vectors. scipy's sparse matrices do it too, but take longer to import than a payroll to cluster."""

import numpy as np
from numpy.typing import NDArray

from jobtitles.words.arrays import Integers

# Vectors copied at once: few enough to stay in the processor's cache.
BATCH = 2_000


def sum_runs(
    vectors: NDArray[np.float32], rows: Integers, starts: Integers, weights: np.ndarray | None = None
) -> NDArray[np.float32]:
    """For each run of `rows`, from one start to the next, the sum of those vectors, added in the order given.

    >>> sum_runs(np.eye(2, dtype=np.float32), np.array([0, 1, 1]), np.array([0, 0, 3]), np.array([5, 1, 2]))
    array([[0., 0.],
           [5., 3.]], dtype=float32)
    """
    lengths = np.diff(starts)
    sums = np.zeros((len(lengths), vectors.shape[1]), np.float32)
    for length in np.unique(lengths[lengths > 0]).tolist():
        runs, step = (lengths == length).nonzero()[0], BATCH // length + 1
        for first in range(0, len(runs), step):
            some = runs[first : first + step]
            at = starts[some] + np.arange(length)[:, None]
            terms = vectors.take(rows[at], axis=0)
            if weights is not None:
                terms *= weights[at, None]
            sums[some] = terms.sum(axis=0)
    return sums
