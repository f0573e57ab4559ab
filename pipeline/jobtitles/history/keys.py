"""The stages that give jobs and clusters their keys and labels.

Jobs are found from titles alone and only then inherit keys, so the past never freezes a wrong merge.
"""

import numpy as np
import pandas as pd

from jobtitles.history.causes import redefines
from jobtitles.history.state import State, follow, marked, pick, positions
from jobtitles.history.succession import Succession, hand_down, keep_labels
from jobtitles.jobs.labels import rows_of_jobs
from jobtitles.similarity.pinning import PINNED
from jobtitles.words.arrays import NOWHERE, Flags


def key_jobs(
    jobs: pd.DataFrame, titles: pd.DataFrame, previous: State, partial: bool
) -> tuple[pd.DataFrame, pd.DataFrame]:
    """The jobs with their `job_key` and lasting `job_label`, and the earlier jobs that none continues.

    `titles` come from `trace_edits`, and the jobs gain a `was` and an `is_reread` like theirs.
    """
    earlier = previous.jobs
    old, new = titles["old_job"].to_numpy(), rows_of_jobs(titles, jobs)
    weights = pick(previous.titles["most_rows"], titles["was"].to_numpy())
    has_claim = (titles["job_number"] != NOWHERE).to_numpy() & ~_is_redefined(titles, previous)
    members = pd.DataFrame({"old": old, "new": new, "rows": weights})[has_claim]
    line = hand_down("j-", jobs["job"], earlier, members)
    has_stayed = (old != NOWHERE) & (follow(line.sources, new) == old)

    def some_title(flag: str) -> Flags:
        return marked(new[has_stayed & titles[flag].to_numpy()], len(jobs))

    is_reread = some_title("is_reread")
    if (is_edited := some_title("is_edited")).any():  # an `acronyms` rule changes nothing but capitals
        found, kept = jobs["job_label"], pick(earlier["label"], line.sources)
        is_reread |= is_edited & ((found != kept) & (found.str.lower() == kept.str.lower())).to_numpy()
    is_stale = _has_no_edition(earlier, line) | is_reread | (line.was_split & some_title("is_renamed"))
    keyed = jobs.assign(
        job_key=line.keys,
        job_label=keep_labels(jobs["job_label"], jobs["is_label_given"], is_stale, earlier, line, partial),
        titles=np.bincount(new[(titles["rows"] > 0) & (new != NOWHERE)], minlength=len(jobs)),
        most_rows=np.maximum(jobs["rows"], pick(earlier["most_rows"], line.sources)),
        edition=pick(titles["edition"], np.zeros(len(jobs), np.int64)),
        was=line.sources,
        is_reread=is_reread,
    )
    return keyed, line.past


def _has_no_edition(earlier: pd.DataFrame, line: Succession) -> pd.Series:
    """Whether each group's earlier label is not to be trusted, as those of format 1, which may hold a place."""
    return pick(earlier["edition"] == "", line.sources)


def _is_redefined(titles: pd.DataFrame, previous: State) -> Flags:
    """Whether a rule has changed what each title stands for. Its key stays behind, with the old meaning."""
    at = np.flatnonzero(titles["is_redirected"])
    old, new = previous.titles["rules"].take(titles["was"].to_numpy()[at]), titles["rules"].take(at)
    return marked(at[np.array(list(map(redefines, old.tolist(), new.tolist())), bool)], len(titles))


def cluster_seeds(previous: State, clustering: str) -> pd.Series:
    """The label of each earlier centre that this `clustering` chose."""
    seeds = previous.clusters[_is_seed(previous.clusters, clustering)]
    return seeds.drop_duplicates("name").set_index("name")["label"]


def with_previous_centres(jobs: pd.DataFrame, previous: State, clustering: str) -> pd.DataFrame:
    """The keyed jobs with their `previous_centre`, if that is a seed and they are still the same work."""
    earlier, was = previous.clusters, jobs["was"].to_numpy()
    centres = pick(
        earlier["name"].where(_is_seed(earlier, clustering), ""), follow(previous.cluster_of_job, was)
    )
    is_other_work = jobs["is_reread"] & (jobs["work"] != pick(previous.jobs["work"], was))
    return jobs.assign(previous_centre=centres.mask(is_other_work, ""))


def _is_seed(clusters: pd.DataFrame, clustering: str) -> pd.Series:
    is_current = (clusters["edition"] == clustering) & (clusters["retired_into"] == "")
    return is_current & ~clusters["is_label_given"]


def key_clusters(
    clusters: pd.DataFrame, jobs: pd.DataFrame, previous: State, clustering: str, partial: bool
) -> tuple[pd.DataFrame, pd.DataFrame]:
    """The clusters with their `cluster_key` and lasting label, and the earlier ones that none continues."""
    earlier, was = previous.clusters, jobs["was"].to_numpy()
    cluster = positions(jobs["centre"], clusters["centre"])
    old, new = previous.cluster_of_job, np.full(len(previous.jobs), NOWHERE)
    new[was[was != NOWHERE]] = cluster[was != NOWHERE]
    # An absent job holds the key for its centre, for as long as that is a seed.
    holds = pick(_is_seed(earlier, clustering), old) & (previous.jobs["retired_into"] == "")
    members = pd.DataFrame({"old": old, "new": new, "rows": previous.jobs["most_rows"]})[
        (new != NOWHERE) | holds
    ]
    line = hand_down("c-", clusters["centre"], earlier, members)

    # A label goes stale when a rule or a split has taken away the role that it names.
    is_disturbed = line.was_split | marked(cluster[jobs["is_reread"]], len(clusters))
    is_borne = jobs["title_role"] == pick(pick(earlier["label"], line.sources), cluster)
    is_stale = _has_no_edition(earlier, line) | (is_disturbed & ~marked(cluster[is_borne], len(clusters)))
    is_given = clusters["centre"].str.startswith(PINNED)
    keyed = clusters.assign(
        cluster_key=line.keys,
        cluster_label=keep_labels(clusters["cluster_label"], is_given, is_stale, earlier, line, partial),
        most_rows=np.maximum(clusters["rows"], pick(earlier["most_rows"], line.sources)),
        is_label_given=is_given,
        edition=clustering,
    )
    return keyed, line.past
