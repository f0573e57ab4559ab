"""Compare titles by meaning, with the same result on any machine."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from jobtitles.similarity.vectors import embed

# Products of multiples of 1/2048 add up exactly in float32, so the order in which a machine adds them
# cannot change a ranking. It moves a cosine by about 0.0002.
GRID = 2048
DECIMALS = 3
# In place of a cosine. So far above 1 that they still rank first when averaged with one.
SAME_JOB, SAME_TITLE = 8, 16


@dataclass(frozen=True, eq=False)
class Meanings:
    """Titles as vectors, with numbers that are equal for the same title and for the same job."""

    vectors: np.ndarray
    titles: np.ndarray
    jobs: np.ndarray

    @classmethod
    def of(cls, titles: pd.DataFrame) -> "Meanings":
        """From each title's `spelling`, `title_number` and `job_number`."""
        numbers = titles[["title_number", "job_number"]].to_numpy(np.int32).T
        return cls(on_grid(embed(titles["spelling"])), *map(np.ascontiguousarray, numbers))

    def __getitem__(self, rows: slice) -> "Meanings":
        return Meanings(self.vectors[rows], self.titles[rows], self.jobs[rows])

    def closeness(self, others: "Meanings") -> np.ndarray:
        """The cosine of each title with each of the others, or `SAME_JOB` or `SAME_TITLE`."""
        cosines: np.ndarray = self.vectors @ others.vectors.T
        rows, columns = np.divmod(np.flatnonzero(self.jobs[:, None] == others.jobs), len(others.jobs))
        cosines[rows, columns] = np.where(self.titles[rows] == others.titles[columns], SAME_TITLE, SAME_JOB)
        return cosines


def on_grid(vectors: np.ndarray) -> np.ndarray:
    """The same array, rounded in place."""
    np.rint(np.multiply(vectors, GRID, out=vectors), out=vectors)
    vectors /= GRID
    return vectors


def as_scores(closeness: np.ndarray) -> np.ndarray:
    """Closeness as users see it: a rounded cosine, which is 1 for the same job and for nothing else."""
    cosines = closeness.astype(float).clip(-1, 1 - 10**-DECIMALS).round(DECIMALS)
    return np.where(closeness > 2, 1, cosines) + 0.0  # adding zero turns -0 into 0
