"""The stage that gathers jobs of similar work into clusters, each around one centre."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from jobtitles.similarity.centres import choose_centres, find_centres
from jobtitles.similarity.meaning import DECIMALS, on_grid
from jobtitles.similarity.vectors import Positions, Vectors, embed

# What the `centre` of an analyst's own cluster begins with. No canonical title does.
PINNED = "="
# Vectors copied at once: few enough to stay in the processor's cache.
BATCH = 2_000


def cluster_jobs(jobs: pd.DataFrame, seeds: Sequence[str], min_similarity: float) -> pd.DataFrame:
    """The jobs with their `centre`, the `work` at the middle of their cluster, and their `similarity` to it.

    Every job is within `min_similarity` of its centre, so clusters cannot chain. A job stays with its
    `previous_centre` if it can, or else joins the nearest of `seeds`, the previous run's centres. The
    rest form new clusters. A `pinned` job has the centre `=` and its label, whatever its work.
    """
    seeded = pd.Series([seed for seed in seeds if not seed.startswith(PINNED)], dtype="str")
    numbers, texts = pd.factorize(pd.concat([jobs["work"].astype("str"), seeded]), sort=True)
    work, seed_numbers = numbers[: len(jobs)], np.unique(numbers[len(jobs) :])
    vectors = on_grid(embed(texts.to_series()))
    pinned = (jobs["pinned"] != "").to_numpy()
    rows = np.bincount(work[~pinned], jobs["rows"].to_numpy()[~pinned], len(texts))

    centre = np.full(len(texts), -1)
    if len(seed_numbers):
        previous = texts[seed_numbers].get_indexer(pd.Index(jobs["previous_centre"]))
        returning = (previous >= 0) & ~pinned
        _offer(centre, work[returning], seed_numbers[previous[returning]], vectors, min_similarity)
        _offer(centre, seed_numbers, seed_numbers, vectors, min_similarity)
        new = np.flatnonzero(centre < 0)
        nearest = seed_numbers[find_centres(vectors[new], vectors[seed_numbers])]
        _offer(centre, new, nearest, vectors, min_similarity)

    left = np.unique(work[~pinned & (centre[work] < 0)])
    left = left[np.lexsort((texts.str.len().to_numpy()[left], -rows[left]))]
    # The root lets a common job draw the centre towards itself without silencing its neighbours.
    weights = np.sqrt(rows[left] / rows.max(initial=1)).astype(np.float32)
    centre[left] = left[choose_centres(vectors[left], weights, min_similarity)]

    similarity = _cosines(vectors, np.arange(len(texts)), centre)[work]
    similarity[pinned] = _cosines_to_mean(vectors[work[pinned]], jobs["pinned"][pinned])
    centres = pd.Series(texts[centre[work]], jobs.index).mask(pinned, PINNED + jobs["pinned"].astype("str"))
    return jobs.assign(centre=centres, similarity=similarity.astype(float).clip(-1, 1).round(DECIMALS))


def _offer(centre: Positions, work: Positions, offers: Positions, vectors: Vectors, least: float) -> None:
    """Give each work that has no centre yet the nearest of those offered to it, if that is near enough."""
    cosines = _cosines(vectors, work, offers)
    taken = np.flatnonzero((cosines >= least) & (centre[work] < 0))
    taken = taken[np.lexsort((offers[taken], -cosines[taken]))]
    takers, best = np.unique(work[taken], return_index=True)
    centre[takers] = offers[taken[best]]


def _cosines(vectors: Vectors, these: Positions, those: Positions) -> Vectors:
    batches = (slice(start, start + BATCH) for start in range(0, len(these) + 1, BATCH))
    cosines = [np.einsum("ij,ij->i", vectors[these[batch]], vectors[those[batch]]) for batch in batches]
    return np.where(these == those, 1, np.concatenate(cosines))


def _cosines_to_mean(vectors: Vectors, labels: pd.Series) -> np.ndarray:
    """A pinned cluster has no centre job, so its jobs are compared with their mean."""
    means = pd.DataFrame(vectors, dtype=float).groupby(labels.to_numpy()).transform("sum").to_numpy()
    lengths = np.linalg.norm(vectors, axis=1) * np.linalg.norm(means, axis=1)
    return np.asarray(np.einsum("ij,ij->i", vectors, means) / lengths)
