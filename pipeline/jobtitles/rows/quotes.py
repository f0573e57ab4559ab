"""Check the quotes of delimited text. Parsers take a broken one silently, and swallow the rows after it."""

import re
from dataclasses import dataclass
from typing import TextIO

import numpy as np
import pyarrow as pa

from jobtitles.rows.columns import text_bytes

# Characters in a line or a quoted cell. Beyond this, a line end or a closing quote is taken to be missing.
MAX_ROW_SIZE = 10_000_000
BROKEN_QUOTE = 'a cell opens with a quote (") that is never properly closed. Close it or remove it.'
# In a table of one column nothing tells a row from a line. A title may wrap once, but hardly twice.
_LINES_OF_A_LONE_CELL = 2

# As a cell of a swallowed row it would follow a comma, and its own comma would start the next cell.
_SUM_OF_MONEY = re.compile(r"(?<!,)[$£€]\d{1,3}(?:,\d{3})+(?!\d)")
_UP_TO_CLOSING_QUOTE = re.compile(r'[^"]*+(?:""[^"]*+)*+"')


@dataclass(frozen=True)
class Dialect:
    """How cells are written. `spaced` is a space after each separator; a plain list is not `quoted`."""

    separator: str
    spaced: bool = False
    quoted: bool = True


class BadRowError(Exception):
    """What is wrong with a row, and how many lines of its block stand above it."""

    def __init__(self, lines_above: int, problem: str) -> None:
        super().__init__(problem)
        self.lines_above = lines_above


def with_sound_quotes(block: str, text: TextIO, dialect: Dialect) -> str:
    """The block, read on in `text` to the end of any open cell, and with cells such as `"Big" Boss` quoted."""
    if not dialect.quoted or '"' not in block:
        return block
    separator = re.escape(dialect.separator)
    plain = rf"[^{separator}\r\n]"
    not_after_space = f"(?<!{separator} )" if dialect.spaced else ""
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
        raise BadRowError(count_lines("".join(pieces)), BROKEN_QUOTE)
    return "".join(pieces)


def first_swallowing_row(rows: pa.RecordBatch, dialect: Dialect) -> int | None:
    """The first row with a cell that holds other rows, as when `"Big Boss` is closed by a later `12"`."""
    found, width = [], rows.num_columns
    for column, cells in enumerate(rows.columns):
        codes, edges = text_bytes(cells)
        is_line_end = (codes == ord("\n")) | (codes == ord("\r"))
        if not is_line_end.any():
            continue
        # Only a cell with a line end, and with half a row's separators, is worth a closer look.
        line_ends, separators = (
            np.diff(np.searchsorted(np.flatnonzero(is_one), edges))
            for is_one in (is_line_end, codes == ord(dialect.separator))
        )
        suspects = np.flatnonzero((line_ends > 0) & (separators >= width // 2))
        texts = zip(suspects.tolist(), cells.take(suspects).to_pylist(), strict=True)
        found += [row for row, cell in texts if _holds_rows(cell, column, width, dialect)][:1]
    return min(found, default=None)


def count_lines(text: str) -> int:
    """The line ends in a text, of any kind."""
    return text.count("\n") + text.count("\r") - text.count("\r\n")


def _holds_rows(cell: str, column: int, width: int, dialect: Dialect) -> bool:
    r"""Whether the lines of a cell would be rows of the table, were its quotes just text.

    >>> [_holds_rows(cell, 1, 2, Dialect(",")) for cell in ("Boss\n2,Cook", "Night\nNurse", "Chief\nFire, EMS")]
    [True, False, False]
    """
    separator = dialect.separator
    # In prose a comma has a space after it, or stands in a round number or a sum of money.
    bare = cell if dialect.spaced else cell.replace(f"{separator} ", " ").replace(",000", "000")
    bare = _SUM_OF_MONEY.sub("0", bare)
    first, *below = re.split(r"\r\n?|\n", bare)
    below = [line for line in below if line.strip(f" {separator}")]
    if width == 1:
        return len(below) >= _LINES_OF_A_LONE_CELL
    ends_its_row = first.count(separator) >= width - 1 - column
    if ends_its_row and below and below[0].count(separator) >= column:
        return True
    # Where rows leave out their last, empty cells, a whole line of the cell may still be most of a row.
    return any(line.count(separator) >= max(column, width / 2, 2) for line in below[:-1])


def _rest_of_cell(text: TextIO) -> str:
    """The lines up to the one that closes an open cell, or nothing if none does within the limit."""
    lines, size = [], 0
    while size < MAX_ROW_SIZE and (line := text.readline(MAX_ROW_SIZE)):
        lines.append(line)
        size += len(line)
        if _UP_TO_CLOSING_QUOTE.match(line):
            return "".join(lines)
    return ""
