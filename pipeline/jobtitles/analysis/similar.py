"""Rank titles by their likeness to a query, and say what makes two titles alike."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

import numpy as np
import pandas as pd

from jobtitles.similarity.counts import count_matrix
from jobtitles.similarity.meaning import DECIMALS, Meanings, as_scores, on_grid
from jobtitles.similarity.metrics import Metric, best_columns, blocks, measure
from jobtitles.similarity.vectors import embed
from jobtitles.similarity.weights import Weight, weigh

# Scores by words that agree to this many places are a tie, whatever noise the arithmetic left.
WORD_DECIMALS = 6
# The cosine from which two words are shown as related. Lower shows more pairs that are mere chance.
RELATED = 0.3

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


@dataclass(frozen=True)
class Likeness:
    """The cosine of two titles by meaning, and their related words in pairs, each with its own cosine."""

    cosine: float
    words: tuple[tuple[str, str, float], ...]

    def __str__(self) -> str:
        pairs = (f"{a} (in both)" if a == b else f"{a} ~ {b} ({cosine:.2f})" for a, b, cosine in self.words)
        return f"Similarity by meaning: {self.cosine:.3f}. Related words: {', '.join(pairs) or 'none'}."


def likeness(a: str, b: str) -> Likeness:
    """How alike two canonical titles are, neither empty. Each word pairs with its nearest in the other."""
    words_a, words_b = (list(dict.fromkeys(text.split())) for text in (a, b))
    vectors_a = on_grid(embed(pd.Series([a, *words_a], dtype="str")))
    vectors_b = on_grid(embed(pd.Series([b, *words_b], dtype="str")))
    cosines = as_scores(vectors_a @ vectors_b.T)
    by_word = np.where(np.equal.outer(words_a, words_b), 1, cosines[1:, 1:])
    nearest = {*enumerate(by_word.argmax(axis=1)), *((i, j) for j, i in enumerate(by_word.argmax(axis=0)))}
    related = sorted(pair for pair in nearest if by_word[pair] >= RELATED)
    pairs = [(words_a[i], words_b[j], float(by_word[i, j])) for i, j in related]
    return Likeness(1.0 if a == b else float(cosines[0, 0]), tuple(sorted(pairs, key=lambda pair: -pair[2])))
