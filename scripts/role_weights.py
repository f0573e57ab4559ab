"""Fit the weights of the evidence for a role, so that each labelled title's role is its likeliest."""

from collections.abc import Callable

import numpy as np
import pandas as pd
from scipy.optimize import minimize

from jobtitles.grammar.holders import Holders
from jobtitles.grammar.phrase_keys import Keys
from jobtitles.grammar.qualifiers import find_qualifiers
from jobtitles.grammar.role_evidence import evidence_for_nouns, evidence_for_qualifiers
from jobtitles.grammar.role_table import RoleTable

# Higher keeps the weights nearer to zero.
SHRINKAGE = 0.3
FOLDS = 5


def fit_weights(
    labelled: pd.DataFrame, read_holders: Callable[[pd.Series], Holders], table: RoleTable
) -> dict[str, float]:
    """The weights for `title` and `role`. Prints how often they are right on titles left out of the fit."""
    holders = read_holders(labelled["title"])
    found, words = find_qualifiers(holders), holders.words
    alone, qualified = (
        dict(evidence_for_nouns(words, found, table)),
        dict(evidence_for_qualifiers(words, found, table)),
    )
    evidence = pd.concat([pd.DataFrame(alone, dtype=float), pd.DataFrame(qualified, dtype=float)]).fillna(0)
    title = np.append(np.arange(len(labelled)), found.title_id)

    # A role is right in any word order, so compare the sums of the words' keys.
    nouns = _sums(holders, holders.start, holders.stop)
    qualifiers = _sums(holders, found.runs.rows[found.first], found.runs.rows[found.last] + 1)
    wanted = read_holders(labelled["role"])
    bounds = wanted.words.title_id.searchsorted(np.arange(len(labelled) + 1))
    is_right = (
        np.append(nouns, qualifiers + nouns[found.title_id]) == _sums(wanted, bounds[:-1], bounds[1:])[title]
    )

    values, scores = evidence.to_numpy(), np.zeros(len(title))
    for fold in range(FOLDS):
        out = title % FOLDS == fold
        scores[out] = values[out] @ _fit(values[~out], title[~out], is_right[~out])
    best = pd.Series(scores).groupby(title).idxmax()
    print(f"Right for {is_right[best].mean():.3f} of {len(best):,} titles, each left out of the fit")
    return dict(zip(evidence.columns, _fit(values, title, is_right).round(2).tolist(), strict=True))


def _sums(holders: Holders, starts: np.ndarray, stops: np.ndarray) -> np.ndarray:
    words = holders.words
    hashes = Keys.of_words(words.vocabulary.array).hashes[words.word]
    running = np.append(np.uint64(0), (hashes * hashes * words.is_word).cumsum())
    return running[stops] - running[starts]


def _fit(values: np.ndarray, title: np.ndarray, is_right: np.ndarray) -> np.ndarray:
    """A conditional logit, on the titles whose role is on offer."""
    kept = np.isin(title, title[is_right])
    values, title, is_right = values[kept], pd.factorize(title[kept])[0], is_right[kept]

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        odds = np.exp(values @ weights)
        total, right = np.bincount(title, odds), np.bincount(title, odds * is_right)
        slope = values.T @ (odds / total[title] - odds * is_right / right[title])
        return np.log(total / right).sum() + SHRINKAGE * weights @ weights, slope + 2 * SHRINKAGE * weights

    return minimize(loss, np.zeros(values.shape[1]), jac=True, method="L-BFGS-B").x
