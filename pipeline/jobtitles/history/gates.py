"""The limits that a run must meet to be published."""

from collections.abc import Iterator

import pandas as pd

from jobtitles.config import Gates
from jobtitles.errors import QualityError
from jobtitles.history.state import State

# Enough titles to show what went wrong, in a line of a scheduler's log.
EXAMPLES = 3


def check_gates(gates: Gates, titles: pd.DataFrame, changes: pd.DataFrame, state: State) -> None:
    """Raise an error that names every gate that a run's two reports fail, and by how much.

    Sizes are those of all the data that is present in the run's `state`, of which a delta is only a part.
    `max_missing` alone judges the input itself.
    """
    if failures := list(_failures(gates, titles, changes, state.titles["rows"][state.titles["present"]])):
        advice = "Nothing was published. Check the input and the rules, or change the gate in the config."
        raise QualityError("\n".join([*failures, advice]))


def _failures(
    gates: Gates, titles: pd.DataFrame, changes: pd.DataFrame, rows_by_title: pd.Series
) -> Iterator[str]:
    rows = rows_by_title.sum()
    if gates.min_rows is not None and rows < gates.min_rows:
        yield f"Gate min_rows failed: {rows:,} rows is {gates.min_rows - rows:,} short of {gates.min_rows:,}."

    is_new = changes["change"] == "new"
    has_new_job = ~is_new & (changes["change"] != "gone") & (changes["old_job_key"] != changes["new_job_key"])
    missing, new, moved = titles[titles["job_key"] == ""], changes[is_new], changes[has_new_job]
    for gate, culprits, count, total, what in (
        ("max_missing", missing, missing["rows"].sum(), titles["rows"].sum(), "rows have no title"),
        ("max_new_titles", new, len(new), len(rows_by_title), "titles are new"),
        ("max_rows_changing_job", moved, moved["rows"].sum(), rows, "rows changed job"),
    ):
        limit = getattr(gates, gate)
        if limit is not None and count and (share := count / total) > limit:
            examples = ", ".join(f'"{title[:60]}"' for title in culprits.nlargest(EXAMPLES, "rows")["title"])
            yield (
                f"Gate {gate} failed: {count:,} of {total:,} {what} ({100 * share:.4g}%), "
                f"{100 * (share - limit):.3g} points over the limit of {100 * limit:g}%. Most rows: {examples}."
            )
