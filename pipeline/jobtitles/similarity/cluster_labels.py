"""Name each cluster and sum it up."""

import numpy as np
import pandas as pd

from jobtitles.grammar.role_table import employers_using
from jobtitles.jobs.labels import numbered
from jobtitles.similarity.pinning import PINNED
from jobtitles.similarity.sums import sum_runs
from jobtitles.similarity.vectors import Vectors
from jobtitles.words.index import WordIndex
from jobtitles.words.text_columns import as_series

TOP_WORDS = 5
# A role's claim to name its cluster is its cosine to the cluster's rows, plus these weights on its share of those
# rows and on the log of the employers that use it. The last keeps one employer's jargon from being the label.
SHARE_WEIGHT = 0.3
PLAINNESS_WEIGHT = 0.02


def label_clusters(roles: pd.DataFrame, vectors: Vectors) -> pd.Series:
    """For each role, the `title_role` of the one that names its `centre`: common, central and plain.

    A role that a rule has `pinned` to another cluster neither names this one nor counts in it.
    """
    cluster = roles["centre"].factorize()[0]
    stays = (
        (roles["pinned"] == "") | (roles["pinned"].str.lower() == roles["title_role"].str.lower())
    ).to_numpy()
    rows = roles["rows"].to_numpy() * stays
    shares = rows / np.bincount(cluster, rows).clip(1)[cluster]
    by_cluster = cluster.argsort(kind="stable")
    means = sum_runs(vectors, by_cluster, np.append(0, np.bincount(cluster).cumsum()), shares[by_cluster])
    cosines = np.einsum("ij,ij->i", vectors, means[cluster])
    claims = cosines + SHARE_WEIGHT * shares + PLAINNESS_WEIGHT * np.log1p(employers_using(roles["role"]))

    ranked = np.lexsort((-claims.round(6), ~stays))
    best = ranked[np.unique(cluster[ranked], return_index=True)[1]]
    return roles["title_role"].take(best[cluster]).set_axis(roles.index)


def describe_clusters(jobs: pd.DataFrame) -> pd.DataFrame:
    """A row per centre of `cluster_jobs`, most rows first.

    The columns are `centre, cluster_label, rows, jobs, min_similarity, top_words`.
    """
    cluster = jobs["centre"].factorize()[0]
    first_jobs = np.unique(cluster, return_index=True)[1]
    clusters = pd.DataFrame(
        {
            **{name: jobs[name].array.take(first_jobs) for name in ("centre", "cluster_label")},
            "rows": np.bincount(cluster, jobs["rows"]).astype(np.int64),
            "jobs": np.bincount(cluster),
            "min_similarity": jobs["similarity"].groupby(cluster).min().to_numpy(),
            "top_words": _top_words(jobs, cluster, len(first_jobs)),
        }
    )
    clusters = clusters.sort_values(["rows", "centre"], ascending=[False, True], ignore_index=True)
    # The analyst's labels go first, so that it is never one of theirs that gets a number.
    by_precedence = np.argsort(~clusters["centre"].str.startswith(PINNED).to_numpy(), kind="stable")
    return clusters.assign(cluster_label=numbered(clusters["cluster_label"].take(by_precedence)))


def _top_words(jobs: pd.DataFrame, cluster_of_job: np.ndarray, clusters: int) -> pd.Series:
    """Per cluster, the words of its work that cover most rows, as `police, officer, detective`."""
    index = WordIndex.of(jobs["work"])
    size = len(index.vocabulary)
    cell, cells = pd.factorize(cluster_of_job[index.owners] * size + index.ids, sort=True)
    rows = np.bincount(cell, jobs["rows"].to_numpy()[index.owners])
    cluster, word = np.divmod(cells, size)

    order = np.lexsort((-rows, cluster))
    top = order[np.arange(len(cluster)) - np.searchsorted(cluster, cluster) < TOP_WORDS]
    starts = np.searchsorted(cluster[top], np.arange(clusters + 1))
    return as_series(WordIndex(index.vocabulary, word[top], starts).rewrite(index.vocabulary, ", "))
