"""Name each cluster and sum it up."""

import numpy as np
import pandas as pd

from jobtitles.jobs.labels import numbered
from jobtitles.similarity.clusters import PINNED
from jobtitles.words.index import WordIndex

TOP_WORDS = 5
# Higher names a cluster after work nearer its centre; lower, after its commonest work.
CENTRALITY = 4


def describe_clusters(jobs: pd.DataFrame) -> pd.DataFrame:
    """A row per centre of `cluster_jobs`, most rows first.

    The columns are `centre, cluster_label, rows, jobs, min_similarity, top_words`. The label is the
    analyst's own for a pinned cluster, and else its most typical work, such as `Police Officer`.
    """
    cluster, centres = pd.factorize(jobs["centre"])
    jobs = jobs[["work", "work_label", "rows", "similarity"]].assign(cluster=cluster)
    clusters = jobs.groupby("cluster").agg(
        rows=("rows", "sum"), jobs=("rows", "size"), min_similarity=("similarity", "min")
    )
    clusters.insert(0, "centre", centres.astype("str"))
    pinned = clusters["centre"].str.startswith(PINNED)
    labels = clusters["centre"].str.removeprefix(PINNED).where(pinned, _typical_work_labels(jobs))
    clusters.insert(1, "cluster_label", labels)
    clusters["top_words"] = _top_words(jobs, len(clusters))

    clusters = clusters.sort_values(["rows", "centre"], ascending=[False, True])
    # The analyst's labels go first, so that it is never one of theirs that gets a number.
    by_precedence = clusters.index[np.argsort(~pinned[clusters.index].to_numpy(), kind="stable")]
    clusters["cluster_label"] = numbered(clusters["cluster_label"][by_precedence])
    return clusters.reset_index(drop=True)


def _typical_work_labels(jobs: pd.DataFrame) -> pd.Series:
    """Per cluster, the work label that is both common and central."""
    label, labels = pd.factorize(jobs["work_label"])
    works = (
        jobs.assign(label=label)
        .groupby(["cluster", "label"], as_index=False, sort=False)
        .agg(rows=("rows", "sum"), similarity=("similarity", "max"))
    )
    score = works["rows"] * works["similarity"] ** CENTRALITY
    best = works[score == score.groupby(works["cluster"]).transform("max")]
    best = best.assign(label=labels.astype("str")[best["label"].to_numpy()])
    return best.sort_values("label").drop_duplicates("cluster").set_index("cluster")["label"]


def _top_words(jobs: pd.DataFrame, clusters: int) -> pd.Series:
    """Per cluster, the words of its work that cover most rows, as `police, officer, detective`."""
    index = WordIndex.of(jobs["work"])
    size = len(index.vocabulary)
    cells, cell = np.unique(jobs["cluster"].to_numpy()[index.owners] * size + index.ids, return_inverse=True)
    rows = np.bincount(cell, jobs["rows"].to_numpy()[index.owners])
    cluster, word = np.divmod(cells, size)

    order = np.lexsort((-rows, cluster))
    top = order[np.arange(len(cluster)) - np.searchsorted(cluster, cluster) < TOP_WORDS]
    starts = np.searchsorted(cluster[top], np.arange(clusters + 1))
    return WordIndex(index.vocabulary, word[top], starts).rewrite(index.vocabulary, ", ")
