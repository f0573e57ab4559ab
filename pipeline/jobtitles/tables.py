"""The reports of a run, put together from what the stages found, and checked against each other."""

from dataclasses import dataclass, fields

import pandas as pd

from jobtitles.canonical.stage import EXTRACTED
from jobtitles.schemas import ADDED_COLUMNS, SCHEMAS, checked


@dataclass(frozen=True, eq=False, repr=False)
class Tables:
    """A DataFrame per report. docs/outputs.md describes their columns."""

    titles: pd.DataFrame
    jobs: pd.DataFrame
    clusters: pd.DataFrame
    words: pd.DataFrame
    counts: pd.DataFrame
    spellings: pd.DataFrame
    review: pd.DataFrame

    def validate(self) -> None:
        """Check each report, and that they add up. Raises pandera's SchemaError."""
        for field in fields(Tables):
            checked(field.name, getattr(self, field.name))
        placed = self.titles["job_key"] != ""
        rows, titles = self.titles["rows"][placed].sum(), placed.sum()
        totals = {
            "rows of jobs": (self.jobs["rows"].sum(), rows),
            "rows of clusters": (self.clusters["rows"].sum(), rows),
            "titles of jobs": (self.jobs["titles"].sum(), titles),
            "jobs of clusters": (self.clusters["jobs"].sum(), len(self.jobs)),
        }
        checked("totals", pd.DataFrame.from_dict(totals, "index", "int64", ["found", "expected"]))


def assemble(
    parsed: pd.DataFrame,
    titles: pd.DataFrame,
    jobs: pd.DataFrame,
    clusters: pd.DataFrame,
    counts: pd.DataFrame,
    words: pd.DataFrame,
    spellings: pd.DataFrame,
    review: pd.DataFrame,
) -> Tables:
    """The reports, most rows first. `titles` are the `parsed` ones that are not missing, in the same order."""
    jobs = jobs.merge(clusters[["centre", "cluster_key", "cluster_label"]], on="centre", how="left")
    placed = jobs[["job_key", "job_label", "cluster_key", "cluster_label"]].take(
        pd.Index(jobs["job"]).get_indexer(pd.Index(titles["job"]))
    )
    placed = placed.assign(title_level=titles["level"].array).set_axis(parsed.index[parsed["work"] != ""])
    labelled = pd.concat([parsed, placed.reindex(parsed.index, fill_value="")], axis="columns")
    extracted = {name: name.removeprefix(EXTRACTED) for name in parsed if name.startswith(EXTRACTED)}
    labelled = labelled[["title", "rows", *ADDED_COLUMNS, "rules_applied", *extracted]].rename(
        columns=extracted
    )
    tables = Tables(
        titles=_most_rows_first(labelled),
        jobs=_most_rows_first(jobs[list(SCHEMAS["jobs"].columns)]),
        clusters=_most_rows_first(clusters[list(SCHEMAS["clusters"].columns)]),
        words=words,
        counts=counts,
        spellings=spellings,
        review=review,
    )
    tables.validate()
    return tables


def _most_rows_first(table: pd.DataFrame) -> pd.DataFrame:
    return table.sort_values("rows", ascending=False, kind="stable", ignore_index=True)
