"""Fit the occupation model's weights, by gradient descent on the chance of each example's set of codings."""

import numpy as np
import pandas as pd
from scipy import sparse, special
from sklearn.cluster import MiniBatchKMeans

from jobtitles.occupations.code_model import SCHEMES, WEIGHT_STEPS, meanings_of

EPOCHS, BATCH = 8, 1024
# The first steps of a weight and of a prior are about this large, and the last are nothing.
WEIGHT_RATE, PRIOR_RATE = 0.2, 0.02
# How much of itself a weight forgets. More suits noisy labels, and less tells rare occupations apart.
DECAY = {"soc": 0.015, "isco": 0.05}
# More regions and more candidates are slower to score, and miss fewer codes.
REGIONS, CANDIDATES = 192, {"soc": 64, "isco": 48}
CENTRE_STEPS = 127


def fit(examples: dict[str, pd.DataFrame], codings: dict[str, pd.DataFrame]) -> dict[str, np.ndarray]:
    """The arrays of data/occupation-model.npz, from the examples and the codings of each scheme."""
    centres = _centres(meanings_of(examples["soc"]["work"].drop_duplicates()))
    arrays = {"centres": centres}
    for scheme in SCHEMES:
        jobs, allowed = _allowed_codings(examples[scheme], codings[scheme])
        vectors, importance = meanings_of(jobs["work"]), jobs["weight"].to_numpy(np.float32)
        weights, priors = _descend(vectors, allowed, importance, DECAY[scheme])
        shares = np.zeros((REGIONS, len(priors)))
        regions = (vectors @ centres.T).argmax(axis=1)
        for region in np.unique(regions):
            inside = regions == region
            shares[region] = importance[inside] @ special.softmax(
                vectors[inside] @ weights.T + priors, axis=1
            )
        arrays |= {
            f"{scheme}_codings": codings[scheme].to_numpy(str),
            f"{scheme}_weights": np.rint(weights * WEIGHT_STEPS).astype(np.int16),
            f"{scheme}_priors": np.rint(priors * WEIGHT_STEPS).astype(np.int16),
            f"{scheme}_candidates": np.argsort(-shares, kind="stable")[:, : CANDIDATES[scheme]].astype(
                np.int16
            ),
        }
    return arrays


def _centres(vectors: np.ndarray) -> np.ndarray:
    """The direction of each region, in whole numbers."""
    means = MiniBatchKMeans(REGIONS, batch_size=4096, random_state=0).fit(vectors).cluster_centers_
    return np.rint(CENTRE_STEPS * means / np.linalg.norm(means, axis=1, keepdims=True)).astype(np.int8)


def _allowed_codings(examples: pd.DataFrame, codings: pd.DataFrame) -> tuple[pd.DataFrame, sparse.csr_array]:
    """The distinct jobs of each source, and a row for each that marks the codings which could be right.

    O*NET gives no function, so one of its titles allows every coding with any of its codes.
    """
    examples = examples.assign(job=examples.groupby(["source", "work"]).ngroup())
    numbered, is_known = codings.reset_index(names="coding"), examples[codings.columns].notna()
    links = pd.concat(
        examples[(is_known == known).all(axis=1)].merge(numbered, on=list(known.index[known]))
        for _, known in is_known.drop_duplicates().iterrows()
    ).drop_duplicates(["job", "coding"])
    numbers, _ = links["job"].factorize()
    marks = sparse.csr_array(
        (np.ones(len(links), bool), (numbers, links["coding"])), (max(numbers) + 1, len(codings))
    )
    return links.drop_duplicates("job"), marks


def _descend(
    vectors: np.ndarray, allowed: sparse.csr_array, importance: np.ndarray, decay: float
) -> tuple[np.ndarray, np.ndarray]:
    """The weights and the prior of each coding, by Adam's steps. The prior is the weight of a constant 1."""
    inputs = np.column_stack([vectors, np.ones(len(vectors), np.float32)])
    is_prior = np.arange(inputs.shape[1]) == vectors.shape[1]
    rates, decays = np.where(is_prior, PRIOR_RATE, WEIGHT_RATE), np.where(is_prior, 0, decay)
    weights, mean, square = np.zeros((3, allowed.shape[1], inputs.shape[1]), np.float32)

    random = np.random.default_rng(0)
    order = np.concatenate([random.permutation(len(inputs)) for _ in range(EPOCHS)])
    batches = np.array_split(order, max(len(order) // BATCH, 1))
    for step, rows in enumerate(batches):
        errors = _errors(inputs[rows] @ weights.T, allowed[rows].tocoo())
        slope = errors.T @ (inputs[rows] * importance[rows, None])
        mean += 0.1 * (slope - mean)
        square += max(0.01, 1 / (step + 1)) * (slope**2 - square)
        weights -= rates * (1 - step / len(batches)) * (mean / (np.sqrt(square) + 0.01) + decays * weights)
    return weights[:, :-1], weights[:, -1]


def _errors(scores: np.ndarray, allowed: sparse.coo_array) -> np.ndarray:
    """How an example's loss, -log(chance of its allowed codings), grows with each score."""
    errors = special.softmax(scores, axis=1)
    jobs, codings = allowed.coords
    chances = errors[jobs, codings] + 1e-12
    errors[jobs, codings] -= chances / np.bincount(jobs, chances)[jobs]
    return errors
