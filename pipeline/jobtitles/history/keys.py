"""The stages that give jobs and clusters their keys and labels, and leave a state for the next run.

Jobs are found without history and only then inherit keys, so the past never freezes a wrong merge.
"""

import numpy as np
import pandas as pd

from jobtitles.canonical.parser import Parser
from jobtitles.history.causes import redefines
from jobtitles.history.state import COLUMNS, NOWHERE, State, marked, pick, positions
from jobtitles.history.succession import hand_down, keep_labels
from jobtitles.schemas import checked
from jobtitles.similarity.clusters import PINNED


def key_jobs(
    jobs: pd.DataFrame, titles: pd.DataFrame, parser: Parser, previous: State
) -> tuple[pd.DataFrame, pd.DataFrame]:
    """The jobs with their `job_key` and lasting `job_label`, and the earlier jobs that none continues.

    `titles` come from `recall_titles`, and the jobs gain a `was` and an `is_reread` like theirs.
    """
    earlier = previous.jobs
    known = titles[titles["old_job"] != NOWHERE]
    old, new = known["old_job"].to_numpy(), positions(known["job"], jobs["job"])
    rows = previous.titles["rows"].to_numpy()[known["was"]]
    has_claim = (new != NOWHERE) & ~_is_redefined(known, previous)
    members = pd.DataFrame({"old": old, "new": new, "rows": rows})[has_claim]
    line = hand_down("j-", jobs["job"], earlier, pd.concat([members, _left_behind(known, parser, previous)]))
    has_stayed = (new != NOWHERE) & (pick(pd.Series(line.sources), new) == old).to_numpy()

    def some_title(flag: str) -> np.ndarray:
        return marked(new[has_stayed & known[flag].to_numpy()], len(jobs))

    # An `acronyms` rule changes nothing but capitals.
    old_labels = pick(earlier["label"], line.sources)
    is_recased = (jobs["job_label"] != old_labels) & (jobs["job_label"].str.lower() == old_labels.str.lower())
    is_reread = some_title("is_reread") | (some_title("is_edited") & is_recased)
    is_stale = is_reread | (line.was_split & some_title("is_renamed"))
    labels = keep_labels(jobs["job_label"], jobs["is_label_given"], is_stale, earlier, line.sources)
    return jobs.assign(job_key=line.keys, job_label=labels, was=line.sources, is_reread=is_reread), line.past


def _is_redefined(known: pd.DataFrame, previous: State) -> np.ndarray:
    """Whether a rule has changed what each title stands for. Its key stays behind, with the old meaning."""
    at = np.flatnonzero(known["is_redirected"])
    old, new = previous.titles["rules"].take(known["was"].to_numpy()[at]), known["rules"].take(at)
    return marked(at[list(map(redefines, old, new))], len(known))


def _left_behind(known: pd.DataFrame, parser: Parser, previous: State) -> pd.DataFrame:
    """As members that are away: the absent titles of jobs that a rule has taken other titles out of.

    When `PA` stops meaning an absent `Physician Assistant`, it must not take that job's key with it.
    """
    departed = known[known["is_redirected"]]
    absent = previous.titles[~marked(known["was"].to_numpy(), len(previous.titles))]
    absent = absent.assign(old=positions(absent["job_key"], previous.jobs["key"]), new=NOWHERE)
    absent = absent.loc[absent["old"].isin(departed["old_job"])]
    now = pd.Series(parser.canonical_titles(absent["title"]), absent.index, "str")
    is_apart = positions(now, departed["canonical_title"]) == NOWHERE
    stays: pd.Series = (now == absent["canonical_title"]) & is_apart
    return absent.loc[stays, ["old", "new", "rows"]]


def seed_clusters(jobs: pd.DataFrame, previous: State, clustering: str) -> tuple[pd.DataFrame, list[str]]:
    """The keyed jobs with their `previous_centre`, and the centres that this edition of `clustering` chose."""
    earlier, was = previous.clusters, jobs["was"].to_numpy()
    seeds = earlier[_is_seed(earlier, clustering)]
    centres = pick(seeds["name"], positions(pick(previous.jobs["cluster_key"], was), seeds["key"]))
    is_other_work = jobs["is_reread"] & (jobs["work"] != pick(previous.jobs["work"], was))
    return jobs.assign(previous_centre=centres.mask(is_other_work, "")), seeds["name"].tolist()


def _is_seed(clusters: pd.DataFrame, clustering: str) -> pd.Series:
    is_current = (clusters["edition"] == clustering) & (clusters["retired_into"] == "")
    return is_current & ~clusters["is_label_given"]


def key_clusters(
    clusters: pd.DataFrame, jobs: pd.DataFrame, previous: State, clustering: str
) -> tuple[pd.DataFrame, pd.DataFrame]:
    """The clusters with their `cluster_key` and lasting label, and the earlier ones that none continues."""
    earlier, was = previous.clusters, jobs["was"].to_numpy()
    cluster = positions(jobs["centre"], clusters["centre"])
    old, new = positions(previous.jobs["cluster_key"], earlier["key"]), np.full(len(previous.jobs), NOWHERE)
    new[was[was != NOWHERE]] = cluster[was != NOWHERE]
    # An absent job holds the key for its centre, for as long as that is a seed.
    holds = pick(_is_seed(earlier, clustering), old) & (previous.jobs["retired_into"] == "")
    members = pd.DataFrame({"old": old, "new": new, "rows": previous.jobs["rows"]})[(new != NOWHERE) | holds]
    line = hand_down("c-", clusters["centre"], earlier, members)

    # A label goes stale when a rule or a split has taken away the work that it names.
    is_disturbed = line.was_split | marked(cluster[jobs["is_reread"]], len(clusters))
    is_borne = jobs["work_label"] == pick(pick(earlier["label"], line.sources), cluster)
    is_stale = pd.Series(is_disturbed & ~marked(cluster[is_borne], len(clusters)))
    is_given = clusters["centre"].str.startswith(PINNED)
    labels = keep_labels(clusters["cluster_label"], is_given, is_stale, earlier, line.sources)
    keyed = clusters.assign(
        cluster_key=line.keys, cluster_label=labels, is_label_given=is_given, edition=clustering
    )
    return keyed, line.past


def remember(titles: pd.DataFrame, jobs: pd.DataFrame, clusters: pd.DataFrame, past: State) -> State:
    """The state of a run: its titles, jobs and clusters, then those of the `past` that it does not hold."""
    titles = titles.assign(job_key=pick(jobs["job_key"], positions(titles["job"], jobs["job"])))
    absent = past.titles[~marked(titles["was"].to_numpy(), len(past.titles))].assign(present=False)

    def stacked(kind: str, now: pd.DataFrame, earlier: pd.DataFrame, **names: str) -> pd.DataFrame:
        now = now.rename(columns=names).assign(present=True, retired_into="")[list(COLUMNS[kind])]
        return checked(f"{kind} of the state", pd.concat([now, earlier], ignore_index=True))

    return State(
        stacked("titles", titles, absent),
        stacked("jobs", jobs, past.jobs, job_key="key", job="name", job_label="label"),
        stacked("clusters", clusters, past.clusters, cluster_key="key", centre="name", cluster_label="label"),
    )
