"""Find how a text file is laid out: as CSV or one of its relatives, or as a plain list."""

import csv
import io
import re
from collections import Counter
from collections.abc import Sequence
from itertools import islice

from jobtitles.config import Reading
from jobtitles.errors import InputError
from jobtitles.rows.blocks import TextTable
from jobtitles.rows.grid import Grid, is_ours, text_schema
from jobtitles.rows.header import ROWS_SEARCHED, Row, find_header, likeliest_header
from jobtitles.rows.quotes import BROKEN_QUOTE, MAX_ROW_SIZE, Dialect
from jobtitles.rows.sought import Sought
from jobtitles.rows.streams import Stream
from jobtitles.words.decoding import Encoding

# Characters in which the header is sought: room for thousands of columns.
_HEAD_SIZE = 1 << 18
# The lines that show how many cells a row usually has.
_LINES_MEASURED = 500
# The separator of a one-column file, whose titles may hold commas: a control character that no text uses.
_NO_SEPARATOR = "\x1f"
_SEPARATORS = (_NO_SEPARATOR, ",", ";", "\t", "|")


def read_delimited(stream: Stream, encoding: Encoding, sought: Sought, reading: Reading, ours: bool) -> Grid:
    """A text file's table, all columns as text. A list with no header gets the title column's name."""
    csv.field_size_limit(max(csv.field_size_limit(), 2 * MAX_ROW_SIZE))
    with stream.text(encoding) as text:
        start = text.read(_HEAD_SIZE)
    lines = list(islice(io.StringIO(start, newline=""), ROWS_SEARCHED + (reading.header_row or 0)))
    rows = _first_rows(lines, reading.separator)
    if not any(row.filled for row in rows):
        return _empty_delta(stream, encoding, sought)

    header = find_header(rows, sought, reading.header_row, stream.name)
    is_doubtful = header is None or (
        _follows_a_line(header, rows) and not (sought.titles or reading.header_row)
    )
    if is_doubtful and _is_list(stream, rows, sought):
        names: Sequence[str] = sought.titles[:1] or ["title"]
        lines_above, dialect, usual_cells = 0, Dialect(_NO_SEPARATOR, quoted=False), 1
    else:
        header = header or likeliest_header(rows)
        spaced = len(header.cells) > 1 and all(cell.startswith(" ") for cell in header.cells[1:])
        names = _header_cells(lines, header, spaced, stream.name)
        lines_above, dialect = header.number + header.lines - 1, Dialect(header.separator, spaced)
        usual_cells = _usual_cells(start, lines_above, dialect, len(names))
    schema = text_schema(names)
    named_cells = max((number for number, name in enumerate(names, 1) if name.strip()), default=0)
    ours = ours or is_ours(schema)
    table = TextTable(stream, encoding, lines_above, dialect, schema, named_cells, usual_cells, ours)
    return Grid(names, schema, table.batches, encoding)


def _empty_delta(stream: Stream, encoding: Encoding, sought: Sought) -> Grid:
    """JSON Lines and lists have no header, so with no rows they are empty files."""
    if sought.if_empty is None:
        raise InputError(f"{stream.name} is empty. Check the export that made it.")
    names = [*(sought.titles[:1] or ["title"]), *filter(None, [sought.count]), *sought.if_empty]
    names = list(dict.fromkeys(names))
    return Grid(names, text_schema(names), lambda _: iter(()), encoding, is_made_up=True)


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
        raise InputError(f"{where}, line {header.number}: {BROKEN_QUOTE}") from error


def _is_list(stream: Stream, rows: list[Row], sought: Sought) -> bool:
    """Whether a file in which no header was found is a plain list, rather than a table."""
    suffix = stream.suffix()
    if suffix != ".txt" and (suffix or sought.titles):
        return False
    lines = {row.number for row in rows if row.filled}
    split = [row for row in rows if len(row.cells) > 1 and (sought.titles or not _is_inverted_title(row))]
    return len(lines) == 1 or max(Counter(row.separator for row in split).values(), default=0) < 0.8 * len(
        lines
    )


def _is_inverted_title(row: Row) -> bool:
    """As `Director, Finance`: one comma, with a space and a word after it."""
    return row.separator == "," and len(row.cells) == 2 and bool(re.match(r" [^\W\d]", row.cells[1]))


def _follows_a_line(header: Row, rows: list[Row]) -> bool:
    """Whether a header of one cell stands right below other text, where in a list it is just a title."""
    return len(header.cells) == 1 and any(row.filled and row.number == header.number - 1 for row in rows)


def _usual_cells(start: str, lines_above: int, dialect: Dialect, width: int) -> int:
    """The commonest length of the first rows; in a tie, the nearest to the header's `width`."""
    lines = list(islice(io.StringIO(start, newline=""), lines_above, lines_above + _LINES_MEASURED))
    reader = csv.reader(lines, delimiter=dialect.separator, skipinitialspace=dialect.spaced)
    found = [len(row) for row in reader if "".join(row).strip()]
    may_be_cut_off = found and found[-1] < width and not lines[-1].endswith(("\n", "\r"))
    lengths = Counter(found[:-1] if may_be_cut_off else found)
    return max(lengths, key=lambda length: (lengths[length], -abs(length - width)), default=width)
