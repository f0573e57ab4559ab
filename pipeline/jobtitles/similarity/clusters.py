"""The stage that gathers roles of similar work into clusters, each around one role: its centre."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
import pandas as pd

from jobtitles.similarity.centres import choose_centres, find_centres
from jobtitles.similarity.cluster_labels import label_clusters
from jobtitles.similarity.meaning import DECIMALS, on_grid
from jobtitles.similarity.pinning import PINNED, pin_roles
from jobtitles.similarity.sums import BATCH
from jobtitles.similarity.vectors import Positions, Vectors


class RoleSpace(NamedTuple):
    """The distinct `names` of today's roles and of earlier centres, in order, with their `vectors`.

    `of_job` and `of_seeds` are positions among them: of each job's role, and of the earlier centres.
    """

    names: pd.Index
    vectors: Vectors
    of_job: Positions
    of_seeds: Positions


def lay_out_roles(roles: pd.Series, seeds: pd.Series, embed: Callable[[pd.Series], Vectors]) -> RoleSpace:
    """What `cluster_jobs` needs of each job's role. It takes long, and can start before the jobs have keys."""
    numbers, names = pd.factorize(pd.concat([roles, seeds.index.to_series()]), sort=True)
    vectors = on_grid(embed(pd.Series(names, dtype="str")))
    return RoleSpace(pd.Index(names), vectors, numbers[: len(roles)], np.unique(numbers[len(roles) :]))


def cluster_jobs(
    jobs: pd.DataFrame, seeds: pd.Series, min_similarity: float, space: RoleSpace
) -> pd.DataFrame:
    """The jobs with the `centre` and `cluster_label` of their `role`, and its `similarity` to that centre.

    Every role is within `min_similarity` of its centre, so clusters cannot chain. A role stays with the
    `previous_centre` of its jobs if it can, or else joins the nearest of `seeds`, which gives the label of each
    centre of the previous run. The rest form new clusters. Last, the `pinned` roles go where their rules say.
    """
    names, vectors, role, seed_numbers = space.names, space.vectors, space.of_job, space.of_seeds
    rows = np.bincount(role, jobs["rows"], len(names))

    centre = np.full(len(names), -1)
    if len(seed_numbers):
        previous = names[seed_numbers].get_indexer(pd.Index(jobs["previous_centre"]))
        offers = pd.DataFrame(
            {"role": role, "centre": seed_numbers[previous], "rows": jobs["rows"].to_numpy()}
        )
        _keep_centres(centre, offers[previous >= 0], vectors, min_similarity)
        _join_seeds(centre, seed_numbers, vectors, min_similarity)
    left = np.flatnonzero((rows > 0) & (centre < 0))
    left = left[np.lexsort((names.str.len().to_numpy()[left], -rows[left]))]
    # The root lets a common role draw the centre towards itself without silencing its neighbours.
    weights = np.sqrt(rows[left] / rows.max(initial=1)).astype(np.float32)
    centre[left] = left[choose_centres(vectors[left], weights, min_similarity)]

    present, first_jobs = np.unique(role, return_index=True)
    roles = jobs[["role", "title_role", "pinned"]].take(first_jobs).set_axis(present)
    roles = roles.assign(rows=rows[present], centre=names[centre[present]].astype("str"))
    roles = pin_roles(roles.assign(cluster_label=label_clusters(roles, vectors[present])), seeds)
    roles["similarity"] = _similarities(roles, vectors, names).astype(float).clip(-1, 1).round(DECIMALS)
    found = roles[["centre", "cluster_label", "similarity"]].take(present.searchsorted(role))
    return jobs.join(found.set_axis(jobs.index))


def _keep_centres(centre: Positions, offers: pd.DataFrame, vectors: Vectors, least: float) -> None:
    """Give each role the previous centre of most of its rows, of those that are near enough."""
    offers = offers.groupby(["role", "centre"], as_index=False).sum()
    near = offers[_cosines(vectors, offers["role"].to_numpy(), offers["centre"].to_numpy()) >= least]
    best = near.sort_values("rows", ascending=False, kind="stable").drop_duplicates("role")
    centre[best["role"]] = best["centre"]


def _join_seeds(centre: Positions, seeds: Positions, vectors: Vectors, least: float) -> None:
    """Give each role that has no centre yet the nearest seed, if that is near enough."""
    centre[seeds] = np.where(centre[seeds] < 0, seeds, centre[seeds])
    new = np.flatnonzero(centre < 0)
    nearest = seeds[find_centres(vectors[new], vectors[seeds])]
    is_near = _cosines(vectors, new, nearest) >= least
    centre[new[is_near]] = nearest[is_near]


def _similarities(roles: pd.DataFrame, vectors: Vectors, names: pd.Index) -> np.ndarray:
    """Each role's cosine to its centre. An analyst's own cluster has none, so there it is to the roles' mean."""
    numbers, is_own = roles.index.to_numpy(), roles["centre"].str.startswith(PINNED).to_numpy()
    cosines = _cosines(vectors, numbers, names.get_indexer(pd.Index(roles["centre"])))
    own = vectors[numbers[is_own]]
    means = (
        pd.DataFrame(own, dtype=float).groupby(roles["centre"][is_own].to_numpy()).transform("sum").to_numpy()
    )
    cosines[is_own] = (
        np.einsum("ij,ij->i", own, means) / np.linalg.norm(own, axis=1) / np.linalg.norm(means, axis=1)
    )
    return cosines


def _cosines(vectors: Vectors, these: Positions, those: Positions) -> Vectors:
    batches = (slice(start, start + BATCH) for start in range(0, len(these) + 1, BATCH))
    cosines = [np.einsum("ij,ij->i", vectors[these[batch]], vectors[those[batch]]) for batch in batches]
    return np.where(these == those, 1, np.concatenate(cosines))
