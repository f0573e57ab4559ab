"""What the gap within jobs holds equal, besides the job."""

from dataclasses import dataclass

import pandas as pd

from jobtitles.analysis.pay.amounts import read_amounts
from jobtitles.analysis.pay.selection import Question, categories
from jobtitles.errors import InputError
from jobtitles.rows.columns import SOURCE_FILE

PLACE = "title_place"
# The columns that are held equal unasked, where the rows have them.
AUTOMATIC = (PLACE, "title_tags", SOURCE_FILE)
PART_TIME = "part-time"
# A control of numbers with more values than this is one slope. With fewer, each value has its own effect.
MAX_NUMBERS_AS_CATEGORIES = 50
# The fit takes time as the cube of a control's categories: about a second at this many.
MAX_CATEGORIES = 2_000


@dataclass(frozen=True, eq=False)
class Controls:
    """The controls that vary, each under the name by which it is reported."""

    columns: dict[str, pd.Series]
    waived: tuple[str, ...]  # automatic ones that are only the groups under another name

    def strata(self, jobs: pd.Series) -> pd.Series:
        """A number for each job at each place: `Nurse - Tulsa` is compared with no `Nurse - Boston`."""
        if PLACE not in self.columns:
            return jobs
        return jobs.groupby([jobs, self.columns[PLACE]]).ngroup()

    def regressors(self, rows: pd.Index) -> list[pd.Series]:
        """For some of the rows, the controls that the strata do not hold equal already."""
        return [column[rows] for name, column in self.columns.items() if name != PLACE]


def choose_controls(rows: pd.DataFrame, groups: pd.Series, question: Question) -> Controls:
    """The automatic controls, and those that were asked for."""
    automatic = _varying(_automatic(rows))
    asked = _varying(dict(_read_control(rows[name], question.decimal) for name in question.controls))
    waived = [name for name in automatic if name not in asked and _mirrors(automatic[name], groups)]
    kept = {name: column for name, column in automatic.items() if name not in waived}
    return Controls(kept | asked, tuple(waived))


def _automatic(rows: pd.DataFrame) -> dict[str, pd.Series]:
    controls = {name: categories(rows[name]) for name in AUTOMATIC if name in rows}
    if "title_tags" in controls:
        is_part_time = controls.pop("title_tags").str.contains(f"(?:^|; ){PART_TIME}(?:;|$)")
        controls = {"part-time tags": is_part_time.astype("category"), **controls}
    return controls


def _read_control(cells: pd.Series, decimal: str | None) -> tuple[str, pd.Series]:
    """A column's name and its categories, or its numbers if it holds many and nothing else."""
    name, column = str(cells.name), categories(cells)
    values = len(column.cat.categories)
    if values <= MAX_NUMBERS_AS_CATEGORIES or name == PLACE:
        return name, column
    read = read_amounts(cells, decimal or ".")
    if (read["amount"].notna() | (read["text"] == "")).all():
        return f"{name} (as a number)", read["amount"]
    if values > MAX_CATEGORIES:
        raise InputError(
            f"{name} has {values:,} values, and a control takes {MAX_CATEGORIES:,}. "
            "Use a coarser column, or one that holds only numbers."
        )
    return name, column


def _varying(controls: dict[str, pd.Series]) -> dict[str, pd.Series]:
    return {name: column for name, column in controls.items() if column.nunique(dropna=False) > 1}


def _mirrors(control: pd.Series, groups: pd.Series) -> bool:
    """Whether either follows from the other, as the file and the year do with a file for each year.

    Holding such a control equal would leave nothing to compare.
    """
    pairs = pd.DataFrame({"control": control, "group": groups}).drop_duplicates()
    return pairs["control"].is_unique or pairs["group"].is_unique
