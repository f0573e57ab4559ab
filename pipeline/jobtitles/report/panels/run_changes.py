"""What differs from the previous run: titles by their kind of change, and the headcount of jobs."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from pathlib import PurePath

import numpy as np
import pandas as pd

from jobtitles.history.changes import list_changes
from jobtitles.history.state import State, follow, positions
from jobtitles.report.panels.room import in_turns, leading
from jobtitles.report.tables import Tables
from jobtitles.schemas import DESCRIBING_COLUMNS
from jobtitles.words.arrays import NOWHERE, Integers

CHANGES = 200  # of each kind
HEADCOUNTS = 200
NEW_SPELLING = "new spelling"
KINDS = {
    "new": "Titles of new jobs",
    NEW_SPELLING: "New spellings of known jobs",
    "gone": "Titles that are gone",
    "respelt": "Read or labelled otherwise",
    "moved": "Moved to another job, role, code or cluster",
    "merged": "Merged into another job",
    "split": "Split from their job",
}
_LABELS = [
    f"{when}_{name}"
    for name in ("canonical_title", "job_label", "cluster_label", *DESCRIBING_COLUMNS)
    for when in ("old", "new")
]


@dataclass(frozen=True, eq=False)
class PreviousRun:
    """The run that this one continues."""

    created: str  # as its manifest has it
    inputs: Sequence[str]
    state: State


def file_names(paths: Sequence[str]) -> str:
    """`2019.csv, 2020.csv`. A page is passed around, so it names no folder."""
    return ", ".join(PurePath(path).name for path in paths)


def run_name(day: datetime, inputs: Sequence[str]) -> str:
    """`2 March 2026 on payroll.csv`."""
    return f"{day.day} {day:%B %Y}" + (f" on {file_names(inputs)}" if inputs else "")


def change_tables(tables: Tables, previous: State, state: State) -> dict[str, pd.DataFrame]:
    """`kinds` of change with their sizes, and the first `changes` of each."""
    changes = tables.changes
    if (changes["rule"] != "").any():  # a page is passed around, so it names no folder
        changes = list_changes(previous, state, with_folders=False)
    is_known = positions(changes["new_job_key"], previous.jobs["key"]) >= 0
    kinds = changes["change"].mask((changes["change"] == "new") & is_known, NEW_SPELLING)
    by_kind = changes[["title", "rows", "rule", *_LABELS]].assign(kind=kinds).groupby("kind", sort=False)
    sizes = pd.DataFrame({"titles": by_kind.size(), "rows": by_kind["rows"].sum()}).reset_index()
    shown = leading(in_turns(by_kind.head(CHANGES), "kind"), "changes")
    return {
        "kinds": sizes.assign(label=[KINDS.get(kind, kind.capitalize()) for kind in sizes["kind"]]),
        "changes": shown,
    }


def headcounts(old: State, new: State) -> pd.DataFrame:
    """Each job's `label` and its rows `before` and `after`, for those that differ most.

    A title's earlier rows count for the job that it has now, so that joining two jobs hires nobody.
    """
    if old.titles.empty:
        return pd.DataFrame(columns=["label", "before", "after"])
    jobs_now = follow(new.job_of_title, positions(old.titles["title"], new.titles["title"]))

    def rows_of_jobs(titles: pd.DataFrame, jobs: Integers) -> Integers:
        counts = (jobs != NOWHERE) & titles["present"].to_numpy()
        return np.bincount(jobs[counts], titles["rows"].to_numpy()[counts], len(new.jobs)).astype(np.int64)

    before, after = rows_of_jobs(old.titles, jobs_now), rows_of_jobs(new.titles, new.job_of_title)
    sizes = pd.Series(np.abs(after - before))
    counts = pd.DataFrame({"label": new.jobs["label"], "before": before, "after": after})
    return counts.loc[sizes[sizes > 0].nlargest(HEADCOUNTS).index]
