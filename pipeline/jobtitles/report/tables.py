"""The reports of a run, put together from what the stages found, and checked against each other."""

from dataclasses import dataclass, fields

import numpy as np
import pandas as pd

from jobtitles.canonical.parser import Parser
from jobtitles.canonical.steps import Steps
from jobtitles.canonical.title_columns import EXTRACTED
from jobtitles.errors import RulesError
from jobtitles.history.state import pick
from jobtitles.jobs.labels import rows_of_jobs
from jobtitles.rows.columns import SOURCE_FILE
from jobtitles.rulebook.patterns import check_pattern
from jobtitles.schemas import ADDED_COLUMNS, SCHEMAS, checked
from jobtitles.words.arrays import Integers, opens_a_run, pair
from jobtitles.words.threads import side_by_side


@dataclass(frozen=True, eq=False, repr=False)
class Tables:
    """A DataFrame per report. docs/outputs.md describes their columns."""

    titles: pd.DataFrame
    jobs: pd.DataFrame
    roles: pd.DataFrame
    clusters: pd.DataFrame
    words: pd.DataFrame
    counts: pd.DataFrame
    spellings: pd.DataFrame
    review: pd.DataFrame
    changes: pd.DataFrame

    def totals(self) -> dict[str, int]:
        """The size of the run, as its summary and manifest give it."""
        return {
            "rows": int(self.titles["rows"].sum()),
            "missing_rows": int(self.titles["rows"].sum() - self.jobs["rows"].sum()),
            "titles": len(self.titles),
            "jobs": len(self.jobs),
            "roles": len(self.roles),
            "clusters": len(self.clusters),
            "review_pairs": len(self.review),
        }

    def validate(self) -> None:
        """Check each report, and that they add up. Raises pandera's SchemaError."""
        list(side_by_side(lambda field: checked(field.name, getattr(self, field.name)), fields(Tables)))
        placed = self.titles["job_key"] != ""
        rows, titles = self.titles["rows"][placed].sum(), placed.sum()
        totals = {
            "rows of jobs": (self.jobs["rows"].sum(), rows),
            "rows of clusters": (self.clusters["rows"].sum(), rows),
            "rows of roles": (self.roles["rows"].sum(), rows),
            "titles of jobs": (self.jobs["titles"].sum(), titles),
            "jobs of clusters": (self.clusters["jobs"].sum(), len(self.jobs)),
        }
        checked("totals", pd.DataFrame.from_dict(totals, "index", "int64", ["found", "expected"]))


def check_extracted(parser: Parser) -> None:
    """Refuse an `extract` group that would take the name of one of our own columns."""
    ours = {*SCHEMAS["titles"].columns, SOURCE_FILE}
    if mistakes := [
        f'{rule.where}: the group "{name}" has the name of a column that every run writes. Rename it.'
        for rule in parser.rulebook.extract
        for name in check_pattern(rule.value, rule.where).groupindex
        if name in ours
    ]:
        raise RulesError(*mistakes)


def label_titles(titles: pd.DataFrame, jobs: pd.DataFrame) -> pd.DataFrame:
    """Each `title` with its `rows`, and the columns that those rows are given.

    A column is its job's where `jobs` has one of that name, and else the title's own.
    """
    titles = titles.rename(columns={"level": "title_level"})
    job = rows_of_jobs(titles, jobs)
    added = {
        name: pick(jobs[name], job).set_axis(titles.index) if name in jobs else titles[name]
        for name in ADDED_COLUMNS
    }
    extracted = {name: titles[name] for name in titles.columns if name.startswith(EXTRACTED)}
    return titles[["title", "rows"]].assign(**added, **extracted)


def main_reports(
    labels: pd.DataFrame, steps: Steps, jobs: pd.DataFrame, clusters: pd.DataFrame
) -> dict[str, pd.DataFrame]:
    """Titles, jobs, roles and clusters, most rows first. The `labels` and the `steps` go by `title_id`."""
    titles = labels.rename(columns=lambda name: name.removeprefix(EXTRACTED))
    applied = steps.of_titles(labels.index.to_numpy()).per_title(str, len(labels), "; ")
    titles.insert(
        list(SCHEMAS["titles"].columns).index("rules_applied"),
        "rules_applied",
        pd.Series(applied, titles.index, dtype="str"),
    )
    return {
        "titles": _most_rows_first(titles),
        "jobs": _most_rows_first(jobs[list(SCHEMAS["jobs"].columns)]),
        "roles": _most_rows_first(_sum_roles(jobs)),
        "clusters": _most_rows_first(clusters[list(SCHEMAS["clusters"].columns)]),
    }


def _sum_roles(jobs: pd.DataFrame) -> pd.DataFrame:
    role, names = jobs["title_role"].factorize(sort=True)
    rows = jobs["rows"].to_numpy()
    roles = {
        "title_role": names,
        "rows": np.bincount(role, rows).astype("int64"),
        "jobs": np.bincount(role),
        **{
            name: _of_most_rows(jobs[name], role, rows)
            for name in ("cluster_key", "title_function", "title_soc")
        },
    }
    return pd.DataFrame(roles)


def _of_most_rows(values: pd.Series, role: Integers, rows: Integers) -> pd.Index:
    """For each role, the value that most of its rows have. A tie goes to the first in the alphabet."""
    value, distinct = values.factorize(sort=True)
    cells, cell = np.unique(pair(role, value), return_inverse=True)
    roles, value = np.divmod(cells, pair(1, 0))
    ranked = np.lexsort((-np.bincount(cell, rows), roles))
    return pd.Index(distinct).take(value[ranked[opens_a_run(roles)]])


def _most_rows_first(table: pd.DataFrame) -> pd.DataFrame:
    return table.sort_values("rows", ascending=False, kind="stable", ignore_index=True)
