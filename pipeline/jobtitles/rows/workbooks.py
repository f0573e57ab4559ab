"""Read a sheet of an .xlsx, .xls or .ods workbook, each cell as text."""

import logging
import re
import zipfile
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import islice
from typing import BinaryIO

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
from jobtitles.rows.sought import Sought
from jobtitles.rows.streams import Source

# A sheet is held in memory whole. These leave room for Excel's million rows of ten columns, within 2 GB.
MAX_UNPACKED_BYTES = 500_000_000
MAX_XLSX_CELLS, MAX_ODS_CELLS = 30_000_000, 10_000_000

_ODS_TAG = re.compile(rb"<table:(?:covered-)?table(-row|-cell|)(?=[\s/>])([^<>]*)")
_ODS_REPEATS = re.compile(rb'-repeated="(\d{1,18})"')

_log = logging.getLogger(__name__)


def read_workbook(source: Source, sought: Sought, reading: Reading) -> Grid:
    """The table on the stated sheet, or else on the first visible sheet that has the title column."""
    with source.open() as file, _refusals(source):
        _check_size(file, source.name)
        file.seek(0)
        workbook = CalamineWorkbook.from_filelike(file)
        names = _sheet_names(workbook, reading.sheet, source.name)
        sheet, header = _choose(workbook, names, sought, reading.header_row, source.name)

    # `iter_rows` starts at the first row, but at the first column that is in use.
    cells = header.cells[sheet.start[1] if sheet.start else 0 :]
    schema = text_schema(cells)
    rows: Iterator[Sequence[object]] = sheet.iter_rows(preserve_errors=True)
    rows = islice(rows, header.number, None)
    batches = []
    while chunk := [[_text(cell) for cell in row] for row in islice(rows, BATCH_ROWS)]:
        batches.append(text_batch(chunk, schema))
    table = pa.Table.from_batches(batches, schema)
    return Grid(cells, schema, lambda columns: iter(table.select(columns).to_batches()))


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
    workbook: CalamineWorkbook, names: Sequence[str], sought: Sought, header_row: int | None, where: str
) -> tuple[CalamineSheet, Row]:
    fallback = None
    for name in names:
        sheet = workbook.get_sheet_by_name(name, load_merged_cells=False)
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


def _check_size(file: BinaryIO, where: str) -> None:
    if not zipfile.is_zipfile(file):
        return
    with zipfile.ZipFile(file) as archive:
        size = sum(member.file_size for member in archive.infolist())
        if size > MAX_UNPACKED_BYTES:
            raise InputError(
                f"{where} unpacks to {size // 10**6:,} MB, and the limit for a workbook is "
                f"{MAX_UNPACKED_BYTES // 10**6} MB. Save the sheet as CSV, which has no limit."
            )
        for member in archive.infolist():
            is_ods = member.filename == "content.xml"
            span, limit = (_ods_span, MAX_ODS_CELLS) if is_ods else (_xlsx_span, MAX_XLSX_CELLS)
            # Reading one byte more than is declared also catches an archive that understates its size.
            with archive.open(member) as packed:
                cells = span(packed.read(member.file_size + 1))
            if cells > limit:
                raise InputError(
                    f"{where} has a sheet that spans {cells:,} cells, and the limit is {limit:,}. "
                    "Delete any stray cell far from the table, or save the sheet as CSV."
                )


def _xlsx_span(xml: bytes) -> int:
    """Rows times columns (at least A to Z) of an .xlsx sheet. calamine sets memory aside for them all."""
    rows = max(map(int, re.findall(rb'row r="(\d{1,9})"', xml)), default=0)
    letters = {found[1] for found in re.finditer(rb' r="([A-Z]{2,3})\d', xml)} | {b"Z"}
    last = max(letters, key=lambda column: (len(column), column))
    return rows * sum(26**place * (letter - ord("@")) for place, letter in enumerate(reversed(last)))


def _ods_span(xml: bytes) -> int:
    """Rows times columns, up to the furthest value, of all sheets of an .ods, which calamine reads at once."""
    earlier_sheets = row = column = height = width = 0
    for tag in _ODS_TAG.finditer(xml):
        kind, attributes = tag.groups()
        repeats = int(found[1]) if (found := _ODS_REPEATS.search(attributes)) else 1
        if kind == b"-cell":
            column += repeats
            if b":value" in attributes or b":formula" in attributes:
                height, width = row, max(width, column)
        elif kind == b"-row":
            row, column = row + repeats, 0
        else:
            earlier_sheets += height * width
            row = height = width = 0
    return earlier_sheets + height * width


@contextmanager
def _refusals(source: Source) -> Iterator[None]:
    try:
        yield
    except PasswordError as error:
        raise InputError(f"{source.name} has a password. Save a copy without one.") from error
    except (CalamineError, zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
        raise InputError(
            f"{source.name} is a damaged workbook, or another kind of archive or document ({error}). "
            "Unpack it, or save the data again as .xlsx or CSV."
        ) from error
