"""The largest clusters, roles, jobs and spellings, and what was done to each spelling.

A node has a `label`, its `rows`, its number of `parts`, and as `parent` a position in the table above.
"""

from typing import TYPE_CHECKING

import numpy as np
import pandas as pd

from jobtitles.history.state import positions
from jobtitles.report.panels.room import in_turns, leading
from jobtitles.report.panels.saved import place_of
from jobtitles.report.tables import Tables
from jobtitles.rulebook.rule import Step, StepKind

if TYPE_CHECKING:
    from jobtitles.stages import Found

_CODES = {"title_function": "function", "title_soc": "soc"}


def tree_tables(tables: Tables, found: "Found") -> dict[str, pd.DataFrame]:
    """The four levels, each most rows first, and the `steps` and `reasons` of the titles."""
    roles = leading(_nodes(tables.roles, "title_role", "jobs", _CODES), "roles")
    keys = tables.roles.loc[roles.index, "cluster_key"]
    clusters = tables.clusters[positions(tables.clusters["cluster_key"], keys) >= 0]
    clusters = clusters.assign(roles=clusters["cluster_key"].map(tables.roles["cluster_key"].value_counts()))
    roles = roles.assign(parent=positions(keys, clusters["cluster_key"]))

    jobs = _nodes(tables.jobs, "job_label", "titles", {"title_seniority": "seniority", **_CODES})
    jobs = leading(_below(jobs, tables.jobs["title_role"], roles["label"]), "jobs")

    titles = tables.titles[["title", "rows"]].rename(columns={"title": "label"})
    titles = _below(titles, tables.titles["job_key"], tables.jobs.loc[jobs.index, "job_key"])
    title_ids = _title_ids(titles["label"], found)
    titles = titles.assign(spelling=found.titles["spelling"].array.take(title_ids)).set_axis(title_ids)
    titles = leading(in_turns(titles.sort_values("parent", kind="stable"), "parent"), "titles")
    return {
        "clusters": _nodes(clusters, "cluster_label", "roles", {}),
        "roles": roles,
        "jobs": jobs.head(titles["parent"].nunique()),  # each with one title at least
        "titles": titles,
        **_reasons(titles.index.to_numpy(), found),
    }


def _nodes(table: pd.DataFrame, label: str, parts: str, others: dict[str, str]) -> pd.DataFrame:
    names = {label: "label", "rows": "rows", parts: "parts", **others}
    return table[list(names)].rename(columns=names)


def _below(nodes: pd.DataFrame, parents: pd.Series, shown: pd.Series) -> pd.DataFrame:
    """The nodes whose parents are shown, each with its parent's position."""
    at = positions(parents, shown)
    return nodes.assign(parent=at)[at >= 0]


def _title_ids(titles: pd.Series, found: "Found") -> np.ndarray:
    # Looking all titles up among these few is much quicker than the other way round.
    at = positions(found.titles["title"], titles)
    title_ids = np.zeros(len(titles), np.int64)
    title_ids[at[at >= 0]] = found.titles.index[at >= 0]
    return title_ids


def _reasons(title_ids: np.ndarray, found: "Found") -> dict[str, pd.DataFrame]:
    """`steps`, each a `change` and `why`; and `reasons`, which has a row for each `step` of each `title`."""
    owners, numbers, steps = found.steps.of_titles(title_ids).to_rows()
    learnt = found.findings[found.findings["learnt"] & found.findings["title"].isin(title_ids)]
    evidence = dict(zip(zip(learnt["title"], learnt["short"], strict=True), learnt["gist"], strict=True))
    worded = list(map(_worded, steps))

    # A learnt step has the evidence that this very title had for it, so each use of one is a step of its own.
    is_learnt = np.array([step.kind is StepKind.LEARNT for step in steps], bool)
    for row in np.flatnonzero(is_learnt[numbers]).tolist():
        why = evidence.get((title_ids[owners[row]], steps[numbers[row]].before), "")
        worded.append((worded[numbers[row]][0], why, ""))
        numbers[row] = len(worded) - 1
    return {
        "steps": pd.DataFrame(worded, columns=["change", "why", "section"]),
        "reasons": pd.DataFrame({"title": owners, "step": numbers}).drop_duplicates(),
    }


def _worded(step: Step) -> tuple[str, ...]:
    """What it changed, and the place and section of its rule."""
    change = str(step).replace(" -> ", " → ")
    return (change, place_of(step.rule), step.rule.section) if step.rule else (change, "", "")
