"""Find a table's header: it is the row that holds the title column's name."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

import yaml

from jobtitles.errors import InputError
from jobtitles.rows.columns import find_column, listed, loosely, matching

# How far down a header is sought. Further would more often take a row of data for it.
ROWS_SEARCHED = 50
# A heading, or a pair such as `Exported,2024-05-01`, has no more cells than this.
_NOTE_CELLS = 2
# Above a narrow header, more rows of its own width than this are data, not notes.
_NOTE_ROWS = 3


@dataclass(frozen=True)
class Row:
    """One way to read a row near the top of an input. A line of text has one for each separator."""

    number: int
    cells: Sequence[str]
    separator: str = ""
    lines: int = 1

    @property
    def filled(self) -> int:
        return sum(bool(cell.strip()) for cell in self.cells)


@dataclass(frozen=True)
class Sought:
    """The names that the user gave for the title column, and for the other columns that must be there."""

    titles: Sequence[str] = ()
    others: Sequence[str] = ()

    def title_in(self, header: Sequence[str], where: str) -> int:
        """The position of the title column in a header, or a refusal that lists the columns."""
        names = [cell.strip() for cell in header]
        if self.titles:
            asked = next((name for name in self.titles if matching(name, names)), self.titles[0])
            return names.index(find_column(asked, names, where))
        found = self.usual_titles(names)
        if not found:
            raise InputError(
                f"{where} has no column that is plainly the title. Name it with --column. {listed(names)} "
                'If a file\'s are wrong, give --separator or --header-row; a list needs the first line "title".'
            )
        if len(set(found)) > 1:
            choices = " and ".join(f'"{name}"' for name in found)
            raise InputError(f"{where}: {choices} could each be the title. Choose one with --column.")
        return names.index(find_column(found[0], names, where))

    def usual_titles(self, names: Sequence[str]) -> list[str]:
        """Those of `names` that title columns usually go by."""
        others = {loosely(name) for name in self.others}
        for usual in _usual_names():
            if found := [name for name in names if name and loosely(name) in usual - others]:
                return found
        return []

    def named_in(self, row: Row) -> bool:
        """Whether the row holds the title column's name."""
        if self.titles:
            return any(matching(name, row.cells) for name in self.titles)
        return bool(self.usual_titles(row.cells))


def find_header(rows: Sequence[Row], sought: Sought, stated: int | None, where: str) -> Row | None:
    """The row that the user stated, or else the one that names the title column, if any does."""
    if stated:
        ways = [row for row in rows if row.number == stated and row.filled]
        if not ways:
            raise InputError(f"{where} has nothing in row {stated}. Check --header-row.")
        return max(ways, key=lambda row: (sought.named_in(row), len(row.cells)))
    # A row with a usual name is the header even if --column is mistyped, and gives the refusal its hint.
    named = [row for row in rows if sought.named_in(row)]
    usual = [row for row in rows if sought.usual_titles(row.cells)]
    if not (named or usual):
        return None
    header, *lower = sorted(named or usual, key=lambda row: (row.number, -len(row.cells)))
    if header.filled <= _NOTE_CELLS:
        # A heading such as `Job titles` may stand above the real header.
        header = next((row for row in lower if row.filled > header.filled and _heads(row, rows)), header)
    return None if not (sought.titles and named) and _is_data(header, rows) else header


def likeliest_header(rows: Sequence[Row]) -> Row:
    """The first row that is about as wide as the table: the one to show when no row names the title."""
    table = [row for row in rows if _heads(row, rows)] or [row for row in rows if row.filled][:1]
    widest = max(row.filled for row in table)
    return next(row for row in table if 2 * row.filled > widest)


def _heads(row: Row, rows: Sequence[Row]) -> bool:
    """Whether the row has several cells, and the next row has as many."""
    below = (o for o in rows if o.number >= row.number + row.lines and o.separator == row.separator)
    return row.filled > 1 and len(next((o for o in below if o.filled), row).cells) == len(row.cells)


def _is_data(row: Row, rows: Sequence[Row]) -> bool:
    """Whether rows like it stand above it, so that its `Role` or `Title` is just a value."""
    above = [o for o in rows if o.number < row.number and o.separator == row.separator]
    if row.filled > _NOTE_CELLS:
        return any(other.filled >= row.filled for other in above)
    width = row.filled if _heads(row, rows) else 1
    return sum(other.filled >= width for other in above) > _NOTE_ROWS


@cache
def _usual_names() -> list[set[str]]:
    names = yaml.safe_load(files("jobtitles.data").joinpath("title-columns.yaml").read_text("utf-8"))
    return [{loosely(name) for name in names[kind]} for kind in ("plain", "possible")]
