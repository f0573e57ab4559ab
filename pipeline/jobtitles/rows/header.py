"""Find a table's header: it is the row that holds the title column's name."""

from collections.abc import Sequence
from dataclasses import dataclass

from jobtitles.errors import InputError
from jobtitles.rows.sought import Sought, is_plain_name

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


def find_header(rows: Sequence[Row], sought: Sought, stated: int | None, where: str) -> Row | None:
    """The row that the user stated, or else the one that names the title column, if any does."""
    if stated:
        ways = [row for row in rows if row.number == stated and row.filled]
        if not ways:
            raise InputError(f"{where} has nothing in row {stated}. Check --header-row.")
        return max(ways, key=lambda row: (sought.named_in(row.cells), len(row.cells)))
    # A row with a usual name is the header even if --column is mistyped, and gives the refusal its hint.
    named = [row for row in rows if sought.named_in(row.cells)]
    if not (found := named or [row for row in rows if sought.usual_titles(row.cells)]):
        return None
    header, *lower = sorted(found, key=lambda row: (row.number, -len(row.cells)))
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


def _is_note(row: Row) -> bool:
    """As `# Exported today` or `Source: HR`."""
    return any(cell.startswith("#") or ": " in cell for cell in row.cells)


def _is_data(row: Row, rows: Sequence[Row]) -> bool:
    """Whether rows like it stand above it, so that its `Role` or `Title` is just a value."""
    above = [o for o in rows if o.number < row.number and o.separator == row.separator]
    if row.filled > _NOTE_CELLS:
        return any(other.filled >= row.filled for other in above)
    width = row.filled if _heads(row, rows) else 1
    alike = [other for other in above if other.filled >= width]
    if row.filled == 1 and alike and not _heads(row, rows):
        # In one column, only `Job Title` and its like can be told from a title, and only below a heading.
        is_set_apart = len(alike) == 1 or alike[-1].number < row.number - 1 or _is_note(alike[-1])
        if not (is_set_apart and any(map(is_plain_name, row.cells))):
            return True
    return len(alike) > _NOTE_ROWS
