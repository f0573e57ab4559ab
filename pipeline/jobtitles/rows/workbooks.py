"""Read a sheet of an .xlsx, .xls or .ods workbook, each cell as text."""

import logging
import zipfile
import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from itertools import islice

import pyarrow as pa
from python_calamine import (
    CalamineError,
    CalamineSheet,
    CalamineWorkbook,
    CellError,
    PasswordError,
    SheetVisibleEnum,
)

from jobtitles.config import Reading
from jobtitles.errors import InputError, did_you_mean
from jobtitles.rows.columns import matching
from jobtitles.rows.grid import BATCH_ROWS, Grid, text_batch, text_schema
from jobtitles.rows.header import ROWS_SEARCHED, Row, find_header, likeliest_header
from jobtitles.rows.merged_cells import filled_down, merged_in_excel, merged_in_ods
from jobtitles.rows.sought import Sought
from jobtitles.rows.streams import Stream
from jobtitles.rows.workbook_size import check_size, is_ods

_log = logging.getLogger(__name__)


def read_workbook(stream: Stream, sought: Sought, reading: Reading) -> Grid:
    """The table on the stated sheet, or else on the first visible sheet that has the title column."""
    with stream.open_to_seek() as file, _refusals(stream):
        check_size(file, stream.name)
        ods = is_ods(file)
        file.seek(0)
        workbook = CalamineWorkbook.from_filelike(file)
        names = _sheet_names(workbook, reading.sheet, stream.name)
        load = partial(workbook.get_sheet_by_name, load_merged_cells=not ods)
        sheet, header = _choose(load, names, sought, reading.header_row, stream.name)
        merged = (
            merged_in_ods(file, workbook.sheet_names.index(sheet.name)) if ods else merged_in_excel(sheet)
        )

    # `iter_rows` starts at the first row, but at the first column that is in use.
    first_column = sheet.start[1] if sheet.start else 0
    cells = header.cells[first_column:]
    schema = text_schema(cells)
    below: Iterator[Sequence[object]] = islice(sheet.iter_rows(preserve_errors=True), header.number, None)
    rows = filled_down(([_text(cell) for cell in row] for row in below), merged, header.number, first_column)
    batches = []
    while chunk := list(islice(rows, BATCH_ROWS)):
        batches.append(text_batch(chunk, schema))
    table = pa.Table.from_batches(batches, schema)
    return Grid(cells, schema, lambda _: iter(table.to_batches()))


def _sheet_names(workbook: CalamineWorkbook, stated: str | None, where: str) -> list[str]:
    names = workbook.sheet_names
    if stated is None:
        return [sheet.name for sheet in workbook.sheets_metadata if sheet.visible == SheetVisibleEnum.Visible]
    if found := matching(stated, names) or [name for at, name in enumerate(names, 1) if str(at) == stated]:
        return found[:1]
    raise InputError(
        f'{where} has no sheet "{stated}".{did_you_mean(stated, names)} Its sheets: {", ".join(names)}.'
    )


def _choose(
    load: Callable[[str], CalamineSheet],
    names: Sequence[str],
    sought: Sought,
    header_row: int | None,
    where: str,
) -> tuple[CalamineSheet, Row]:
    fallback = None
    for name in names:
        sheet = load(name)
        top = sheet.to_python(skip_empty_area=False, nrows=ROWS_SEARCHED + (header_row or 0))
        rows = [Row(number, [_text(cell) for cell in row]) for number, row in enumerate(top, 1)]
        if not any(row.filled and row.number == (header_row or row.number) for row in rows):
            continue
        header = find_header(rows, sought, header_row, where)
        if header and sought.named_in(header.cells):
            if name != names[-1]:
                _log.warning("%s has several sheets. Read only %r: --sheet chooses another.", where, name)
            return sheet, header
        fallback = fallback or (sheet, header or likeliest_header(rows))
    if fallback is None:
        raise InputError(f"{where} is empty where its header should be. Check --sheet and --header-row.")
    return fallback


def _text(cell: object) -> str:
    if isinstance(cell, float):
        # Whole numbers come back as floats. Spreadsheets show 15 digits: 0.3, not 0.30000000000000004.
        return str(int(cell)) if cell.is_integer() and abs(cell) < 2**53 else f"{cell:.15g}"
    if isinstance(cell, bool):
        return str(cell).upper()
    return cell.value if isinstance(cell, CellError) else str(cell)


@contextmanager
def _refusals(stream: Stream) -> Iterator[None]:
    try:
        yield
    except PasswordError as error:
        raise InputError(f"{stream.name} has a password. Save a copy without one.") from error
    except (CalamineError, zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
        raise InputError(
            f"{stream.name} is a damaged workbook, or another kind of archive or document ({error}). "
            "Unpack it, or save the data again as .xlsx or CSV."
        ) from error
