"""A comparison in words, the same on the terminal and on its page."""

from collections.abc import Iterator
from typing import Any

import pandas as pd

from jobtitles.analysis.pay.compare import Comparison
from jobtitles.analysis.pay.gaps import ALPHA
from jobtitles.analysis.pay.units import UNITS
from jobtitles.rulebook.official_codes import code_names

# Amounts below this, such as hourly rates, are shown with their cents.
CENTS_BELOW = 1_000


def amount(number: float) -> str:
    return "" if pd.isna(number) else f"{number:,.{2 if number < CENTS_BELOW else 0}f}"


def percent(gap: float) -> str:
    return "" if pd.isna(gap) else f"{gap:+.1%}".replace("-0.0%", "0.0%").replace("+0.0%", "0.0%")


def interval(low: float, high: float) -> str:
    return "" if pd.isna(low) else f"{percent(low)} to {percent(high)}"


def unit_names(table: pd.DataFrame, found: Comparison) -> pd.Series:
    """What to call the unit of each row. Titles that have no code, say, are one unit."""
    names = table[found.question.unit.label]
    if found.question.unit is UNITS["soc"]:
        names = names.map(lambda code: f"{code} {code_names().get(code, '')}".strip())
    return names.replace("", "(none)")


def with_medians(found: Comparison) -> pd.DataFrame:
    """The rows of a wide table that show a figure."""
    table = found.table
    return table[table.drop(columns=found.question.unit.columns).notna().any(axis="columns")]


def heading(found: Comparison) -> str:
    question = found.question
    return f"{question.value} per {question.unit.noun}" + (f", by {question.by}" if question.by else "")


def headlines(found: Comparison) -> Iterator[tuple[str, list[tuple[str, str, str]]]]:
    """For each group but the reference, a name such as `F against M`, and each measure, its gap and basis."""
    groups = found.headline.to_dict("records")
    for group in groups[1:]:
        if pd.notna(group["median_gap"]):
            yield f"{group['group']} against {groups[0]['group']}", _measures(group, groups[0])


def _measures(group: dict[Any, Any], reference: dict[Any, Any]) -> list[tuple[str, str, str]]:
    medians = [f"{amount(side['median'])} ({side['rows']:,} rows)" for side in (group, reference)]
    jobs = f"{group['shared_jobs']:,} job{'s' * (group['shared_jobs'] != 1)}"
    within = f"95% interval {interval(group['within_gap_low'], group['within_gap_high'])}"
    return [
        ("Raw gap in medians", percent(group["median_gap"]), " against ".join(medians)),
        (
            "Raw gap in averages",
            percent(group["raw_gap"]),
            f"95% interval {interval(group['raw_gap_low'], group['raw_gap_high'])}; geometric means",
        ),
        (
            "Within the same job",
            percent(group["within_gap"]) or "unknown",
            f"{within}; rests on {group['share']:.0%} of their rows, in {jobs} with both"
            if pd.notna(group["within_gap"])
            else "too few of them share a job, or a control separates them",
        ),
    ]


def is_clear(table: pd.DataFrame) -> pd.Series:
    """Whether each gap's interval leaves out zero."""
    return table["p_value"] < ALPHA


def notes(found: Comparison) -> Iterator[str]:
    """What the figures rest on, and what they leave out."""
    question, table = found.question, found.cells
    if question.by:
        if few := found.headline["group"][found.headline["median"].isna()].tolist():
            yield f"Too few rows for a headline: {'; '.join(few)}."
        yield f"Controls within the same job: {', '.join(found.controls) or 'none'}."
        if waived := [control for control in found.waived_controls if control != question.by]:
            yield f"Not held equal, because that would hold {question.by} equal too: {', '.join(waived)}."
    if question.by and not question.wide:
        yield (
            f"Gaps per {question.unit.noun}: {table['gap'].count():,} tested, "
            f"{is_clear(table).sum():,} clearly not zero (*). "
            "They have no controls, and their intervals are corrected for testing so many."
        )
    if hidden := table["median"].isna().sum():
        yield (
            f"No figures are shown for fewer than {question.min_rows} rows: that hides {hidden:,} of "
            f"{len(table):,} {'groups within ' * bool(question.by)}{question.unit.noun}s."
        )
    total = found.rows + found.left_out["rows"].sum()
    yield f"Used {found.rows:,} of {total:,.0f} rows."
    for reason, rows in found.left_out.itertuples(index=False):
        yield f"Left out {rows:,}: {reason}."
