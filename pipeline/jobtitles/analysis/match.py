"""Code titles to a reference list that may give each code many titles."""

import numpy as np
import pandas as pd
from scipy import sparse

from jobtitles.similarity.counts import count_matrix
from jobtitles.similarity.meaning import Meanings, as_scores, on_grid
from jobtitles.similarity.metrics import best_columns, blocks
from jobtitles.similarity.weights import weigh

# How far two titles' closeness rests on shared words, and not on meaning.
# More tells grades and jargon apart; less finds synonyms.
WORD_SHARE = 0.25
# How far a code's score rests on the centre of all its titles, and not on its closest one.
# More resists one stray title; less finds a specialty inside a broad code.
CENTRE_SHARE = 0.5


def rank_codes(queries: pd.DataFrame, reference: pd.DataFrame, top: int) -> pd.DataFrame:
    """`title, rank, code, match, score` for each query's `top` codes, which are the reference's `label`s.

    No title may be missing, and the reference may not be empty. Ties go to the first code in sorted order.
    """
    reference = reference.sort_values(["label", "title"])
    # The titles of code `n` stand from `edges[n]` up to `edges[n + 1]`.
    edges = np.append(np.flatnonzero(~reference["label"].duplicated()), len(reference))
    asked, known = Meanings.of(queries), Meanings.of(reference)
    asked_words, known_words = _weighted_words(queries, reference)
    sums = np.add.reduceat(known.vectors, edges[:-1], dtype=float)
    centres = on_grid(sums / np.linalg.norm(sums, axis=1, keepdims=True))

    top = min(top, len(centres))
    matches, scores = np.empty((len(queries), top), int), np.empty((len(queries), top))
    for block in blocks(len(queries), len(reference)):
        by_title = asked[block].closeness(known)
        by_title *= 1 - WORD_SHARE
        by_title += (WORD_SHARE * asked_words[block] @ known_words).toarray()
        closest = np.maximum.reduceat(by_title, edges[:-1], axis=1)
        by_code = (1 - CENTRE_SHARE) * closest + CENTRE_SHARE * (asked.vectors[block] @ centres.T)
        codes = best_columns(by_code, top)
        matches[block] = _closest_titles(by_title, closest, codes, edges)
        scores[block] = as_scores(np.take_along_axis(by_code, codes, axis=1))
    return pd.DataFrame(
        {
            "title": queries["title"].array.repeat(top),
            "rank": np.tile(np.arange(1, top + 1), len(queries)),
            "code": reference["label"].array.take(matches.ravel()),
            "match": reference["title"].array.take(matches.ravel()),
            "score": scores.ravel(),
        }
    )


def _weighted_words(queries: pd.DataFrame, reference: pd.DataFrame) -> tuple[sparse.csr_array, ...]:
    """TF-IDF as queries by words and words by reference titles, so that their product is the cosines."""
    counts, _ = count_matrix(pd.concat([queries["spelling"], reference["spelling"]]))
    words = weigh(counts, "tfidf", corpus=counts[len(queries) :])
    words.data = on_grid(words.data)
    return words[: len(queries)], words[len(queries) :].T.tocsr()


def _closest_titles(
    by_title: np.ndarray, closest: np.ndarray, codes: np.ndarray, edges: np.ndarray
) -> np.ndarray:
    """For each query and each of its `codes`, the position of the code's first title that is its `closest`."""
    rows, chosen = np.indices(codes.shape)[0].ravel(), codes.ravel()
    sizes = np.diff(edges)[chosen]
    firsts = np.cumsum(sizes) - sizes
    titles = np.arange(sizes.sum()) + np.repeat(edges[chosen] - firsts, sizes)
    hits = np.flatnonzero(by_title[rows.repeat(sizes), titles] == closest[rows, chosen].repeat(sizes))
    return np.reshape(titles[hits[np.searchsorted(hits, firsts)]], codes.shape)
