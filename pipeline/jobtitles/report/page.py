"""report.html: what a run found, and the means to correct it."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from hashlib import sha256
from typing import TYPE_CHECKING, Any

import pandas as pd
import pyarrow as pa

from jobtitles.history.state import NO_HISTORY, State
from jobtitles.report.panels import overview
from jobtitles.report.panels.questions import doubts_table
from jobtitles.report.panels.run_changes import PreviousRun, change_tables, file_names, headcounts, run_name
from jobtitles.report.panels.saved import saved_table
from jobtitles.report.panels.suggestions import suggestions_table
from jobtitles.report.panels.tree import tree_tables
from jobtitles.report.render import render
from jobtitles.report.tables import Tables
from jobtitles.rows.formulas import PATTERNS
from jobtitles.rulebook.official_codes import FUNCTIONS, code_names

if TYPE_CHECKING:
    from jobtitles.stages import Found


@dataclass(frozen=True, eq=False)
class Backstory:
    """What the page tells beyond the reports: how each title was read, and what the run followed."""

    found: "Found"
    state: State
    previous: PreviousRun | None
    is_partial: bool


def render_report(tables: Tables, backstory: Backstory, inputs: Sequence[str], table_format: str) -> str:
    """The page of a run on the named inputs. It is made from titles and their counts, and from no other column."""
    found, previous = backstory.found, backstory.previous
    old = previous.state if previous else NO_HISTORY
    totals = tables.totals()
    shown = {
        **tree_tables(tables, found),
        "saved": saved_table(found.decisions.parser.rulebook),
        "doubts": doubts_table(tables.review, found.findings, backstory.state),
        "suggestions": suggestions_table(tables.spellings, found),
        **change_tables(tables, old, backstory.state),
        # The rows of a delta are not the headcount of anything.
        "headcounts": headcounts(NO_HISTORY if backstory.is_partial else old, backstory.state),
        "occupations": _occupations(),
    }
    columns = {name: _columns(table) for name, table in shown.items()}
    grid = overview.function_by_seniority(tables.jobs)
    can_run_again = bool(inputs) and "-" not in inputs
    return render(
        "report",
        f"Job titles in {file_names(inputs)}" if inputs else "Job titles",
        script="main.js",
        totals=totals,
        bars=overview.largest_roles(shown["roles"], grid),
        grid=grid,
        words=overview.commonest_words(tables.words),
        sizes={name: len(table) for name, table in shown.items()},
        left=_left_out(tables, shown),
        previous=previous and _describe(previous, inputs),
        is_partial=backstory.is_partial,
        table_format=table_format,
        can_run_again=can_run_again,
        data={
            "tables": columns,
            # What the browser keeps is for one result. Runs with the same result differ in what they followed.
            "resultId": _digest(
                *(columns[name] for name in ("titles", "jobs", "roles", "clusters", "saved"))
            ),
            "pageId": _digest(columns["changes"], columns["headcounts"]),
            "functions": FUNCTIONS,
            "formulas": PATTERNS,
            "tableFormat": table_format,
            "canRunAgain": can_run_again,
        },
    )


def _left_out(tables: Tables, shown: dict[str, pd.DataFrame]) -> dict[str, int]:
    """How many rows of each table the tree had no room for, if any."""
    sizes = {name: len(getattr(tables, name)) for name in ("clusters", "roles", "jobs")}
    sizes["titles"] = tables.jobs["titles"].sum()
    return {name: left for name, size in sizes.items() if (left := size - len(shown[name]))}


def _describe(previous: PreviousRun, inputs: Sequence[str]) -> dict[str, object]:
    return {
        "name": run_name(datetime.fromisoformat(previous.created), previous.inputs),
        "rows": previous.state.titles.loc[previous.state.titles["present"], "rows"].sum(),
        "followed_by": run_name(datetime.now(UTC), inputs),
    }


def _columns(table: pd.DataFrame) -> dict[str, list[Any]]:
    return {str(name): pa.array(values).to_pylist() for name, values in table.items()}


def _digest(*tables: object) -> str:
    return sha256(json.dumps(tables).encode()).hexdigest()[:16]


def _occupations() -> pd.DataFrame:
    """Each SOC code and its name, to pick from."""
    return pd.DataFrame(
        [(code, name) for code, name in code_names().items() if "-" in code], columns=["soc", "name"]
    )
