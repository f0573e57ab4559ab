"""A cell that is merged down several rows holds its value for each of them, as a person reads the sheet."""

import re
import zipfile
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import BinaryIO, NamedTuple

from python_calamine import CalamineSheet

from jobtitles.rows.workbook_size import ODS_CONTENT, ods_cells

_ODS_ROWS_SPANNED = re.compile(rb'number-rows-spanned="(\d{1,9})"')


class Merged(NamedTuple):
    """Where a merged cell's value stands, and the last row that it covers. All are counted from 0."""

    row: int
    column: int
    last_row: int


def merged_in_excel(sheet: CalamineSheet) -> list[Merged]:
    return [Merged(row, column, last_row) for (row, column), (last_row, _) in sheet.merged_cell_ranges]


def merged_in_ods(file: BinaryIO, sheet: int) -> list[Merged]:
    """The merged cells of one sheet, which calamine does not give for this format."""
    with zipfile.ZipFile(file) as archive:
        cells = ods_cells(archive.read(ODS_CONTENT))
    return [
        Merged(cell.row, cell.column, cell.row + int(spanned[1]) - 1)
        for cell in cells
        if cell.sheet == sheet and (spanned := _ODS_ROWS_SPANNED.search(cell.attributes))
    ]


def filled_down(
    rows: Iterator[list[str]], merged: Sequence[Merged], first_row: int, first_column: int
) -> Iterator[list[str]]:
    """Rows that start at that place in their sheet, with each merged value in all of its rows.

    A row with nothing of its own stays empty: it only makes the row above it taller.

    >>> list(filled_down(iter([["Cook", "Ann"], ["", "Bob"], ["", ""]]), [Merged(1, 0, 3)], 1, 0))
    [['Cook', 'Ann'], ['Cook', 'Bob'], ['', '']]
    """
    starting = defaultdict(list)
    for cell in merged:
        starting[cell.row].append(cell)
    carried: dict[int, tuple[str, int]] = {}
    for number, row in enumerate(rows, first_row):
        if carried and any(row):
            for at, (value, last_row) in carried.items():
                if number <= last_row:
                    row[at] = value
        for cell in starting.get(number, ()):
            if 0 <= (at := cell.column - first_column) < len(row):
                carried[at] = row[at], cell.last_row
        yield row
