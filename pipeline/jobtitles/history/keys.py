"""The stages that give jobs and clusters their keys and labels, and leave a state for the next run.

Jobs are found without history and only then inherit keys, so the past never freezes a wrong merge.
"""

from hashlib import blake2b

import numpy as np
import pandas as pd

from jobtitles.canonical.parser import Parser
from jobtitles.history.causes import rules_of_titles
from jobtitles.history.state import COLUMNS, NOWHERE, State, marked, pick, positions
from jobtitles.history.succession import hand_down, keep_labels
from jobtitles.schemas import checked
from jobtitles.similarity.clusters import PINNED
from jobtitles.version import VERSION


def edition(*settings: object) -> str:
    """A short text that changes when any of the settings does."""
    return blake2b(repr(settings).encode(), digest_size=4).hexdigest()


def recall_titles(
    parsed: pd.DataFrame, titles: pd.DataFrame, parser: Parser, learn: bool, previous: State
) -> pd.DataFrame:
    """Every `parsed` title as a state has it, with its `job`, and where it `was` in the previous state.

    `titles` begin with those that are not missing, in the same order.
    """
    placed = np.where(is_placed := (parsed["work"] != "").to_numpy(), is_placed.cumsum() - 1, NOWHERE)
    return parsed[["title", "rows", "canonical_title"]].assign(
        job=pick(titles["job"], placed),
        wording=pick(titles["wording"], placed),
        rules=rules_of_titles(parsed, titles, placed, parser),
        edition=edition(VERSION, learn, *parser.rulebook.digests.values()),
        was=positions(parsed["title"], previous.titles["title"]),
    )


def key_jobs(
    jobs: pd.DataFrame, titles: pd.DataFrame, parser: Parser, previous: State
) -> tuple[pd.DataFrame, pd.DataFrame]:
    """The jobs with their `job_key` and lasting `job_label`, and the earlier jobs that none continues.

    They also gain where each `was` in the previous state, and whether a change of rules `is_reread` in it.
    """
    was = titles["was"].to_numpy()
    before = pd.DataFrame({name: pick(column, was) for name, column in previous.titles.items()})
    old, new = positions(before["job_key"], previous.jobs["key"]), positions(titles["job"], jobs["job"])
    is_edited = titles["edition"] != before["edition"]
    is_renamed = titles["job"] != pick(previous.jobs["name"], old)
    is_ruled = (titles["rules"] != before["rules"]) | (titles["canonical_title"] != before["canonical_title"])

    here = pd.DataFrame({"old": old, "new": new, "rows": before["rows"]})[new != NOWHERE]
    departed = titles.assign(job_key=before["job_key"])[is_renamed & is_ruled & (old != NOWHERE)]
    away = _left_behind(departed, previous.titles[~marked(was, len(previous.titles))], parser)
    away = away[["rows"]].assign(old=positions(away["job_key"], previous.jobs["key"]), new=NOWHERE)
    line = hand_down("j-", jobs["job"], previous.jobs, pd.concat([here, away], ignore_index=True))

    def any_title(holds: pd.Series) -> np.ndarray:
        has_stayed = (old != NOWHERE) & (pick(pd.Series(line.sources), new) == old)
        return marked(new[holds & has_stayed], len(jobs))

    is_reread = any_title(is_edited & (is_renamed | (titles["wording"] != before["wording"])))
    is_recased = any_title(is_edited) & (
        jobs["job_label"].str.lower() == pick(previous.jobs["label"], line.sources).str.lower()
    )
    is_stale = is_reread | is_recased | (line.was_split & any_title(is_renamed))
    labels = keep_labels(jobs["job_label"], jobs["is_label_given"], is_stale, previous.jobs, line.sources)
    keyed = jobs.assign(
        job_key=line.keys, job_label=labels, was=line.sources, is_reread=is_reread | is_recased
    )
    return keyed, line.past


def _left_behind(departed: pd.DataFrame, absent: pd.DataFrame, parser: Parser) -> pd.DataFrame:
    """The absent titles that still mean what they did, in jobs that a rule has taken other titles out of.

    When `PA` stops meaning an absent `Physician Assistant`, it must not take that job's key with it.
    """
    absent = absent[positions(absent["job_key"], departed["job_key"]) != NOWHERE]
    now = pd.Series([parser.parse(title).canonical for title in absent["title"]], absent.index, "str")
    return absent[
        (now == absent["canonical_title"]) & (positions(now, departed["canonical_title"]) == NOWHERE)
    ]


def seed_clusters(jobs: pd.DataFrame, previous: State, clustering: str) -> tuple[pd.DataFrame, list[str]]:
    """The keyed jobs with their `previous_centre`, and the centres that this edition of `clustering` chose."""
    earlier, was = previous.clusters, jobs["was"].to_numpy()
    seeds = earlier[
        (earlier["edition"] == clustering) & (earlier["retired_into"] == "") & ~earlier["is_label_given"]
    ]
    centres = pick(seeds["name"], positions(pick(previous.jobs["cluster_key"], was), seeds["key"]))
    is_other_work = jobs["is_reread"] & (jobs["work"] != pick(previous.jobs["work"], was))
    return jobs.assign(previous_centre=centres.mask(is_other_work, "")), seeds["name"].tolist()


def key_clusters(
    clusters: pd.DataFrame, jobs: pd.DataFrame, previous: State, clustering: str
) -> tuple[pd.DataFrame, pd.DataFrame]:
    """The clusters with their `cluster_key` and lasting label, and the earlier ones that none continues."""
    earlier, was = previous.clusters, jobs["was"].to_numpy()
    cluster = positions(jobs["centre"], clusters["centre"])
    old, new = positions(previous.jobs["cluster_key"], earlier["key"]), np.full(len(previous.jobs), NOWHERE)
    new[was[was != NOWHERE]] = cluster[was != NOWHERE]
    # An absent job holds the key for its centre, unless the centres have been chosen anew or given by name.
    holds = pick((earlier["edition"] == clustering) & ~earlier["is_label_given"], old)
    members = pd.DataFrame({"old": old, "new": new, "rows": previous.jobs["rows"]})
    members = members[(new != NOWHERE) | (holds & (previous.jobs["retired_into"] == ""))]
    line = hand_down("c-", clusters["centre"], earlier, members)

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
    jobs = jobs.assign(
        cluster_key=pick(clusters["cluster_key"], positions(jobs["centre"], clusters["centre"]))
    )
    absent = past.titles[~marked(titles["was"].to_numpy(), len(past.titles))].assign(present=False)

    def stacked(kind: str, now: pd.DataFrame, earlier: pd.DataFrame, **names: str) -> pd.DataFrame:
        now = now.rename(columns=names).assign(present=True, retired_into="")[list(COLUMNS[kind])]
        return checked(f"{kind} of the state", pd.concat([now, earlier], ignore_index=True))

    return State(
        stacked("titles", titles, absent),
        stacked("jobs", jobs, past.jobs, job_key="key", job="name", job_label="label"),
        stacked("clusters", clusters, past.clusters, cluster_key="key", centre="name", cluster_label="label"),
    )
