"""Code titles to a reference list that may give each code many titles."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from jobtitles.similarity.meaning import Meanings, as_scores, on_grid
from jobtitles.similarity.metrics import best_columns, blocks

# How far a code's score rests on the centre of all its titles, and not on its closest one.
# More resists one stray title; less finds a specialty inside a broad code.
CENTRE_SHARE = 0.5


@dataclass(frozen=True, eq=False)
class Reference:
    """Titles sorted by code. Code `n` has `sizes[n]` of them from `starts[n]`, around `centres[n]`."""

    meanings: Meanings
    starts: np.ndarray
    sizes: np.ndarray
    centres: np.ndarray

    @classmethod
    def of(cls, titles: pd.DataFrame) -> "Reference":
        meanings = Meanings.of(titles)
        sizes = np.bincount(titles["label"].factorize()[0])
        starts = np.cumsum(sizes) - sizes
        sums = np.add.reduceat(meanings.vectors, starts, dtype=float)
        return cls(meanings, starts, sizes, on_grid(sums / np.linalg.norm(sums, axis=1, keepdims=True)))

    def best(self, queries: Meanings, top: int) -> tuple[np.ndarray, np.ndarray]:
        """For each query's `top` codes in turn: the position of the code's closest title, and its score."""
        closeness = queries.closeness(self.meanings)
        closest = np.maximum.reduceat(closeness, self.starts, axis=1)
        blend = (1 - CENTRE_SHARE) * closest + CENTRE_SHARE * (queries.vectors @ self.centres.T)
        codes = best_columns(blend, top).ravel()
        rows = np.repeat(np.arange(len(closeness)), top)

        # Only the chosen codes' titles are searched for which one was the closest.
        sizes = self.sizes[codes]
        firsts = np.cumsum(sizes) - sizes
        titles = np.arange(sizes.sum()) + np.repeat(self.starts[codes] - firsts, sizes)
        hits = np.flatnonzero(closeness[rows.repeat(sizes), titles] == closest[rows, codes].repeat(sizes))
        return titles[hits[np.searchsorted(hits, firsts)]], as_scores(blend[rows, codes])


def rank_codes(queries: pd.DataFrame, reference: pd.DataFrame, top: int) -> pd.DataFrame:
    """`title, rank, code, match, score` for each query's `top` codes, which are the reference's `label`s.

    No title may be missing, and the reference may not be empty. Ties go to the first code in sorted order.
    """
    reference = reference.sort_values(["label", "title"])
    asked, known = Meanings.of(queries), Reference.of(reference)
    top = min(top, len(known.starts))
    found = [known.best(asked[block], top) for block in blocks(len(queries), len(reference))]
    matches, scores = map(np.concatenate, zip(*found, strict=True))
    return pd.DataFrame(
        {
            "title": queries["title"].array.repeat(top),
            "rank": np.tile(np.arange(1, top + 1), len(queries)),
            "code": reference["label"].array.take(matches),
            "match": reference["title"].array.take(matches),
            "score": scores,
        }
    )
