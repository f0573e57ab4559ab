"""Read CSV and its relatives, and plain lists.

pyarrow parses the text, a block of whole rows at a time. Left to cut its own blocks, it loses the LF of a
quoted CRLF at a block's edge; and it takes broken quotes silently, swallowing rows. So the quotes are
checked here, which also shows where a block may end.
"""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import PurePath
from typing import TextIO

import pyarrow as pa
import pyarrow.csv

from jobtitles.config import Reading
from jobtitles.errors import InputError
from jobtitles.rows.grid import BATCH_ROWS, Grid, text_batch, text_schema
from jobtitles.rows.header import ROWS_SEARCHED, Row, find_header, likeliest_header
from jobtitles.rows.sought import Sought
from jobtitles.rows.streams import Source
from jobtitles.rows.threads import ahead

# Characters parsed at once. More saves a little time, and costs memory.
BLOCK_SIZE = 1 << 21
# Characters in a line or a quoted cell. Beyond this, a line end or a closing quote is taken to be missing.
MAX_ROW_SIZE = 10_000_000
# Cells in a block once its short rows are filled. That is ten times what a block of whole rows can hold.
MAX_BLOCK_CELLS = 20_000_000
# Up to this many columns, even a block of one-cell rows fits in memory, so its lines need no counting.
_NARROW = 50
# Characters in which the header is sought: room for thousands of columns.
_HEAD_SIZE = 1 << 18
# The separator of a one-column file, whose titles may hold commas: a control character that no text uses.
_NO_SEPARATOR = "\x1f"
_SEPARATORS = (_NO_SEPARATOR, ",", ";", "\t", "|")
_UP_TO_CLOSING_QUOTE = re.compile(r'[^"]*+(?:""[^"]*+)*+"')
_BROKEN_QUOTE = 'a cell opens with a quote (") that is never properly closed. Close it or remove it.'


@dataclass(frozen=True)
class _Layout:
    """How a text file is written. `spaced` is a space after each separator; a plain list is not `quoted`."""

    source: Source
    encoding: str
    lines_above: int
    separator: str
    spaced: bool = False
    quoted: bool = True


class _BadRowError(Exception):
    """What is wrong with a row, and how many lines of its block stand above it."""

    def __init__(self, lines_above: int, problem: str) -> None:
        super().__init__(problem)
        self.lines_above = lines_above


def read_delimited(source: Source, encoding: str, sought: Sought, reading: Reading) -> Grid:
    """A text file's table, all columns as text. A list with no header gets the title column's name."""
    csv.field_size_limit(max(csv.field_size_limit(), 2 * MAX_ROW_SIZE))
    with source.text(encoding) as text:
        start = text.read(_HEAD_SIZE)
    lines = list(islice(io.StringIO(start, newline=""), ROWS_SEARCHED + (reading.header_row or 0)))
    rows = _first_rows(lines, reading.separator)
    if not any(row.filled for row in rows):
        raise InputError(f"{source.name} is empty. Check the export that made it.")

    header = find_header(rows, sought, reading.header_row, source.name)
    if header is None and _is_list(source, rows, sought):
        names: Sequence[str] = sought.titles[:1] or ["title"]
        layout = _Layout(source, encoding, 0, _NO_SEPARATOR, quoted=False)
    else:
        header = header or likeliest_header(rows)
        spaced = len(header.cells) > 1 and all(cell.startswith(" ") for cell in header.cells[1:])
        names = _header_cells(lines, header, spaced, source.name)
        layout = _Layout(source, encoding, header.number + header.lines - 1, header.separator, spaced)
    schema = text_schema(names)
    return Grid(names, schema, lambda columns: _batches(layout, schema, columns))


def _first_rows(lines: list[str], stated: str | None) -> list[Row]:
    """Each of the first lines, read with each separator that the file may have."""
    announced = re.fullmatch(r'"?sep=(.)"?[,;\s]*', lines[0], re.IGNORECASE) if lines else None
    separator = {"tab": "\t", r"\t": "\t"}.get(stated or "", stated) or (announced and announced[1])
    if separator and not re.fullmatch(r'(?a)[^\w"\r\n\x00\x80-\U0010ffff]', separator):
        raise InputError(
            f'"{separator}" cannot be a separator. Give --separator one sign, such as ";" or tab.'
        )
    rows = []
    for at in range(1 if announced else 0, len(lines)):
        for candidate in [separator] if separator else _SEPARATORS:
            reader = csv.reader(lines[at:], delimiter=candidate)
            rows.append(Row(at + 1, next(reader), candidate, reader.line_num))
    return rows


def _header_cells(lines: list[str], header: Row, spaced: bool, where: str) -> list[str]:
    # A header of several lines may be an unclosed quote that swallowed the first rows.
    rest, strict = lines[header.number - 1 :], header.lines > 1
    try:
        return next(csv.reader(rest, delimiter=header.separator, skipinitialspace=spaced, strict=strict))
    except csv.Error as error:
        raise InputError(f"{where}, line {header.number}: {_BROKEN_QUOTE}") from error


def _is_list(source: Source, rows: list[Row], sought: Sought) -> bool:
    """Whether a file in which no header was found is a plain list, rather than a table."""
    suffix = PurePath(source.name.lower().removesuffix(".gz")).suffix
    if suffix != ".txt" and (suffix or sought.titles):
        return False
    lines = {row.number for row in rows if row.filled}
    split = (sum(row.separator == sign and len(row.cells) > 1 for row in rows) for sign in _SEPARATORS)
    return len(lines) == 1 or max(split) < 0.8 * len(lines)


def _batches(layout: _Layout, schema: pa.Schema, columns: Sequence[str]) -> Iterator[pa.RecordBatch]:
    blocks_read = 0
    try:
        for block in ahead(_blocks(layout)):
            _check_cells(block, len(schema))
            rows = _parse(block, layout, schema).select(columns)
            yield from (rows.slice(start, BATCH_ROWS) for start in range(0, len(rows), BATCH_ROWS))
            blocks_read += 1
    except _BadRowError as error:
        # Lines are counted only now, so that good files do not pay for it.
        earlier = sum(map(_count_lines, islice(_blocks(layout), blocks_read)))
        line = layout.lines_above + earlier + error.lines_above + 1
        raise InputError(f"{layout.source.name}, line {line}: {error}") from None


def _blocks(layout: _Layout) -> Iterator[str]:
    """The text below the header, in blocks of whole rows in which every quoted cell is well formed."""
    with layout.source.text(layout.encoding) as text:
        for _ in range(layout.lines_above):
            text.readline()
        while block := text.read(BLOCK_SIZE):
            rest_of_line = text.readline(MAX_ROW_SIZE)
            if len(rest_of_line) == MAX_ROW_SIZE:
                problem = f"this line is over {MAX_ROW_SIZE:,} characters long. Export the data as CSV."
                raise _BadRowError(_count_lines(block), problem)
            block += rest_of_line
            yield _with_sound_quotes(block, text, layout) if layout.quoted else block


def _with_sound_quotes(block: str, text: TextIO, layout: _Layout) -> str:
    """The block, read on to the end of any open cell, and with cells such as `"Big" Boss` quoted."""
    separator = re.escape(layout.separator)
    plain = rf"[^{separator}\r\n]"
    not_after_space = f"(?<!{separator} )" if layout.spaced else ""
    inside_a_cell = f'(?<={plain}){not_after_space}"'  # As in `12" Pipe Layer`.
    # Taking neighbours in one step halves the time for a file that quotes every cell.
    quoted_cells = f'"(?:[^"]*+"{separator}")*{_UP_TO_CLOSING_QUOTE.pattern} *+(?!{plain})'
    sound = re.compile(f'(?:[^"]++|{inside_a_cell}|{quoted_cells})*+')
    stray = re.compile(f'"{plain}*?"{plain}*')

    pieces: list[str] = []
    at = 0
    while at < len(block):
        if (found := sound.match(block, at)) and found[0]:
            pieces.append(found[0])
            at = found.end()
        elif not _UP_TO_CLOSING_QUOTE.match(block, at + 1):
            if not (rest := _rest_of_cell(text)):
                break
            block, at = block[at:] + rest, 0
        elif found := stray.match(block, at):
            pieces.append('"' + found[0].replace('"', '""') + '"')
            at = found.end()
        else:
            break
    if at < len(block):
        raise _BadRowError(_count_lines("".join(pieces)), _BROKEN_QUOTE)
    return "".join(pieces)


def _rest_of_cell(text: TextIO) -> str:
    """The lines up to the one that closes an open cell, or nothing if none does within the limit."""
    lines, size = [], 0
    while size < MAX_ROW_SIZE and (line := text.readline(MAX_ROW_SIZE)):
        lines.append(line)
        size += len(line)
        if _UP_TO_CLOSING_QUOTE.match(line):
            return "".join(lines)
    return ""


def _check_cells(block: str, width: int) -> None:
    if width > _NARROW and _count_lines(block) * width > MAX_BLOCK_CELLS:
        raise _BadRowError(
            0,
            f"the rows from here on are so much shorter than the header's {width:,} columns that filling them "
            f"would pass the limit of {MAX_BLOCK_CELLS:,} cells at a time. Remove the unused columns.",
        )


def _parse(block: str, layout: _Layout, schema: pa.Schema) -> pa.RecordBatch:
    if layout.spaced:
        return text_batch(_ragged_rows(block, layout, len(schema)), schema)
    # pyarrow drops a byte-order mark that starts a block, so a cell that starts with one needs another.
    data = block.encode("utf-8-sig" if block.startswith("\ufeff") else "utf-8")
    try:
        table = pyarrow.csv.read_csv(
            pa.py_buffer(data),
            pyarrow.csv.ReadOptions(column_names=schema.names, block_size=len(data) + 1, use_threads=False),
            pyarrow.csv.ParseOptions(
                delimiter=layout.separator,
                quote_char=layout.quoted and '"',
                newlines_in_values=True,
                ignore_empty_lines=False,
                pad_short_rows=True,
            ),
            pyarrow.csv.ConvertOptions(column_types=schema, check_utf8=False),
        )
    except pa.ArrowInvalid:
        return text_batch(_ragged_rows(block, layout, len(schema)), schema)
    columns = [column.fill_null("") if column.null_count else column for column in table.columns]
    return pa.table(columns, schema=schema).combine_chunks().to_batches()[0]


def _ragged_rows(block: str, layout: _Layout, width: int) -> Iterator[list[str]]:
    """The rows of a block that pyarrow cannot take. Cells beyond the header's must be empty."""
    rows = csv.reader(
        io.StringIO(block, newline=""),
        delimiter=layout.separator,
        skipinitialspace=layout.spaced,
        quoting=csv.QUOTE_MINIMAL if layout.quoted else csv.QUOTE_NONE,
    )
    lines_above = 0
    for row in rows:
        if "".join(row[width:]).strip():
            raise _BadRowError(
                lines_above,
                f"this row has {len(row)} cells, and the header has {width}. Put quotes around any cell "
                f"that holds {layout.separator!r}, or check --separator and --header-row.",
            )
        lines_above = rows.line_num
        yield row


def _count_lines(text: str) -> int:
    return text.count("\n") + text.count("\r") - text.count("\r\n")
