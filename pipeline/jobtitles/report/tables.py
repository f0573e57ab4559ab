"""The reports of a run, put together from what the stages found, and checked against each other."""

from dataclasses import dataclass, fields

import pandas as pd

from jobtitles.canonical.parser import Parser
from jobtitles.canonical.steps import Steps
from jobtitles.canonical.title_columns import EXTRACTED
from jobtitles.errors import RulesError
from jobtitles.rows.columns import SOURCE_FILE
from jobtitles.rulebook.patterns import check_pattern
from jobtitles.schemas import SCHEMAS, checked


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
    changes: pd.DataFrame

    def totals(self) -> dict[str, int]:
        """The size of the run, as its summary and manifest give it."""
        return {
            "rows": int(self.titles["rows"].sum()),
            "missing_rows": int(self.titles["rows"].sum() - self.jobs["rows"].sum()),
            "titles": len(self.titles),
            "jobs": len(self.jobs),
            "clusters": len(self.clusters),
            "review_pairs": len(self.review),
        }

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


def assemble(
    found: pd.DataFrame,
    steps: Steps,
    labels: pd.DataFrame,
    jobs: pd.DataFrame,
    clusters: pd.DataFrame,
    **others: pd.DataFrame,
) -> Tables:
    """The reports, most rows first. The titles as `found`, their `steps` and `labels` all go by `title_id`."""
    extracted = {
        name.removeprefix(EXTRACTED): found[name] for name in found.columns if name.startswith(EXTRACTED)
    }
    applied = steps.per_title(str, len(found), "; ").to_pandas()
    titles = labels.assign(title_tags=found["title_tags"], title_level=found["level"], rules_applied=applied)
    tables = Tables(
        titles=_most_rows_first(titles[list(SCHEMAS["titles"].columns)].assign(**extracted)),
        jobs=_most_rows_first(jobs[list(SCHEMAS["jobs"].columns)]),
        clusters=_most_rows_first(clusters[list(SCHEMAS["clusters"].columns)]),
        **others,
    )
    tables.validate()
    return tables


def _most_rows_first(table: pd.DataFrame) -> pd.DataFrame:
    return table.sort_values("rows", ascending=False, kind="stable", ignore_index=True)
