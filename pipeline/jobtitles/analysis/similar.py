"""Rank titles by their likeness to a query."""

from collections.abc import Iterator
from typing import Literal

import numpy as np
import pandas as pd

from jobtitles.similarity.counts import count_matrix
from jobtitles.similarity.meaning import DECIMALS, Meanings, as_scores
from jobtitles.similarity.metrics import Metric, best_columns, blocks, measure
from jobtitles.similarity.weights import Weight, weigh

# Scores by words that agree to this many places are a tie, whatever noise the arithmetic left.
WORD_DECIMALS = 6

# For a block of queries: the positions of each one's best titles, and their scores.
Ranked = Iterator[tuple[np.ndarray, np.ndarray]]


def rank_similar(
    queries: pd.DataFrame, among: pd.DataFrame, top: int, weight: Weight | Literal["meaning"], metric: Metric
) -> pd.DataFrame:
    """`query, rank, title, score` for each query's `top` titles. None may be missing.

    Of titles that tie, the query itself comes first, and the others keep their order in `among`.
    """
    top = min(top, len(among))
    if among.empty:
        ranked = [(np.empty(0, int), np.empty(0))]
    elif metric == "jaccard":
        ranked = list(_by_words(queries, among, top, "binary", metric))
    elif weight == "meaning":
        ranked = list(_by_meaning(queries, among, top, metric))
    else:
        ranked = list(_by_words(queries, among, top, weight, metric))
    best, scores = map(np.concatenate, zip(*ranked, strict=True))
    return pd.DataFrame(
        {
            "query": queries["title"].array.repeat(top),
            "rank": np.tile(np.arange(1, top + 1), len(queries)),
            "title": among["title"].array.take(best.ravel()),
            "score": scores.ravel(),
        }
    )


def _by_meaning(queries: pd.DataFrame, among: pd.DataFrame, top: int, metric: Metric) -> Ranked:
    asked, known = Meanings.of(queries), Meanings.of(among)
    for block in blocks(len(queries), len(among)):
        closeness = asked[block].closeness(known)
        best = best_columns(closeness, top)
        # The vectors have length 1, so their dot product is their cosine, and their distance follows from it.
        cosines = as_scores(np.take_along_axis(closeness, best, axis=1))
        yield best, np.sqrt(2 - 2 * cosines).round(DECIMALS) if metric == "euclidean" else cosines


def _by_words(queries: pd.DataFrame, among: pd.DataFrame, top: int, weight: Weight, metric: Metric) -> Ranked:
    counts, _ = count_matrix(pd.concat([queries["canonical_title"], among["canonical_title"]]))
    weighted = weigh(counts, weight, corpus=counts[len(queries) :])
    asked, known = weighted[: len(queries)], weighted[len(queries) :]
    itself = pd.Index(among["title"]).get_indexer(pd.Index(queries["title"]))
    for block in blocks(len(queries), len(among)):
        scores = measure(asked[block], known, metric).round(WORD_DECIMALS)
        merits = scores * (-1 if metric == "euclidean" else 1)
        present = np.flatnonzero(itself[block] >= 0)
        merits[present, itself[block][present]] += 10**-WORD_DECIMALS / 2
        best = best_columns(merits, top)
        yield best, np.take_along_axis(scores, best, axis=1)
