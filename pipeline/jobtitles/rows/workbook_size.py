"""Refuse a workbook that would fill memory. A small file can stand for a vast sheet."""

import re
import zipfile
from collections import Counter
from collections.abc import Iterator
from typing import BinaryIO, NamedTuple

from jobtitles.errors import InputError

# A sheet is held in memory whole. These leave room for Excel's million rows of ten columns, within 2 GB.
MAX_UNPACKED_BYTES = 500_000_000
MAX_XLSX_CELLS, MAX_ODS_CELLS = 30_000_000, 10_000_000

ODS_CONTENT = "content.xml"
_ODS_TAG = re.compile(rb"<table:(?:covered-)?table(-row|-cell|)(?=[\s/>])([^<>]*)")
_ODS_REPEATS = re.compile(rb'-repeated="(\d{1,18})"')


def is_ods(file: BinaryIO) -> bool:
    return zipfile.is_zipfile(file) and ODS_CONTENT in zipfile.ZipFile(file).namelist()


def check_size(file: BinaryIO, where: str) -> None:
    """Measure a workbook from its XML, before calamine sets memory aside for it."""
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
            of_ods = member.filename == ODS_CONTENT
            span, limit = (_ods_span, MAX_ODS_CELLS) if of_ods else (_xlsx_span, MAX_XLSX_CELLS)
            # Reading one byte more than is declared also catches an archive that understates its size.
            with archive.open(member) as packed:
                cells = span(packed.read(member.file_size + 1))
            if cells > limit:
                raise InputError(
                    f"{where} has a sheet that spans {cells:,} cells, and the limit is {limit:,}. "
                    "Delete any stray cell far from the table, or save the sheet as CSV."
                )


def _xlsx_span(xml: bytes) -> int:
    """Rows times columns (at least A to Z) of an .xlsx sheet, up to the furthest value."""
    # A row or a cell may be there only for its height or its colour. Such a cell closes at once, with `/>`.
    filled = xml[: max(xml.rfind(b"v>"), xml.rfind(b"is>"), 0)]
    rows = max(map(int, re.findall(rb'row r="(\d{1,9})"', filled)), default=0)
    letters = {found[1] for found in re.finditer(rb' r="([A-Z]{2,3})\d[^<>]*+(?<!/)>(?!</)', filled)} | {b"Z"}
    last = max(letters, key=lambda column: (len(column), column))
    return rows * sum(26**place * (letter - ord("@")) for place, letter in enumerate(reversed(last)))


def _ods_span(xml: bytes) -> int:
    """Rows times columns, up to the furthest value, of all sheets of an .ods, which calamine reads at once."""
    heights: Counter[int] = Counter()
    widths: Counter[int] = Counter()
    for cell in ods_cells(xml):
        heights[cell.sheet] = cell.row + 1
        widths[cell.sheet] = max(widths[cell.sheet], cell.column + 1)
    return sum(heights[sheet] * widths[sheet] for sheet in heights)


class OdsCell(NamedTuple):
    """A cell's place, counted from 0. That of a repeated cell is of its last copy."""

    sheet: int
    row: int
    column: int
    attributes: bytes


def ods_cells(xml: bytes) -> Iterator[OdsCell]:
    """Each cell of an .ods that has a value."""
    sheet = row = column = -1
    for tag in _ODS_TAG.finditer(xml):
        kind, attributes = tag.groups()
        repeats = int(found[1]) if (found := _ODS_REPEATS.search(attributes)) else 1
        if kind == b"-cell":
            column += repeats
            if b":value" in attributes or b":formula" in attributes:
                yield OdsCell(sheet, row, column, attributes)
        elif kind == b"-row":
            row, column = row + repeats, -1
        else:
            sheet, row = sheet + 1, -1
