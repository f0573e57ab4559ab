"""The rows below the header of a text file, a block at a time, refused at the first line that is wrong.

pyarrow parses the blocks, but does not cut them: it would lose the LF of a quoted CRLF at a block's edge.
"""

import csv
import io
import re
from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import islice
from typing import Any, TextIO

import numpy as np
import pyarrow as pa

from jobtitles.errors import InputError
from jobtitles.rows import quotes
from jobtitles.rows.grid import BATCH_ROWS, has_empty_rows, is_blank, text_batch
from jobtitles.rows.parsing import as_utf8, parse_block
from jobtitles.rows.quotes import BadRowError, Dialect, count_lines, first_swallowing_row, with_sound_quotes
from jobtitles.rows.streams import Stream
from jobtitles.words.decoding import Encoding
from jobtitles.words.threads import side_by_side

# Characters parsed at once. More no longer fits the processor's cache; less spends longer in Python.
BLOCK_SIZE = 1 << 20
# Characters decoded at once. One wide character makes Python widen all that it decodes with it, which is slow.
_PIECE_SIZE = 1 << 15
# Cells in a block once its short rows are filled. That is twenty times what a block of whole rows can hold.
MAX_BLOCK_CELLS = 20_000_000

_END_MARK, _END_MARK_REACH = re.compile(r"(?<![^\r\n])(?:```|\x1a+)\s*\Z"), 20


@dataclass
class TextTable:
    """How a text file is laid out."""

    stream: Stream
    encoding: Encoding
    lines_above: int
    dialect: Dialect
    schema: pa.Schema
    named_cells: int  # the header's, up to its last name
    usual_cells: int  # those of most rows
    trusted: bool  # no cell swallows rows: this product wrote the file, or has read it to the end
    _needs_all_columns: bool = False

    def batches(self, columns: Sequence[str]) -> Iterator[pa.RecordBatch]:
        """Batches for `tidied`: with these columns, and with all wherever a row may be empty."""
        blocks_read = 0
        try:
            for rows in side_by_side(partial(self._checked_rows, columns=columns), self._blocks()):
                yield from (rows.slice(start, BATCH_ROWS) for start in range(0, len(rows), BATCH_ROWS))
                blocks_read += 1
            self.trusted = True
        except BadRowError as error:
            # Lines are counted only now, so that good files do not pay for it.
            earlier = sum(map(count_lines, islice(self._blocks(), blocks_read)))
            line = self.lines_above + earlier + error.lines_above + 1
            raise InputError(f"{self.stream.name}, line {line}: {error}") from None

    def _blocks(self) -> Iterator[str]:
        """The text in blocks of whole rows, in which every quoted cell is well formed."""
        limit = quotes.MAX_ROW_SIZE
        with self.stream.text(self.encoding) as text:
            for _ in range(self.lines_above):
                text.readline()
            while block := _read_block(text):
                rest_of_line = text.readline(limit)
                if len(rest_of_line) == limit:
                    problem = f"this line is over {limit:,} characters long. Export the data as CSV."
                    raise BadRowError(count_lines(block), problem)
                if block := _without_end_mark(with_sound_quotes(block + rest_of_line, text, self.dialect)):
                    yield block

    def _checked_rows(self, block: str, columns: Sequence[str]) -> pa.RecordBatch:
        """Only the columns asked for are parsed, unless the others are needed to judge a row."""
        data = as_utf8(block)
        self._check_size(data)
        self._check_ending(block)

        def may_swallow(rows: pa.RecordBatch) -> bool:
            return not self.trusted and '"' in block and len(rows) != _lines_in(data)

        if len(columns) < len(self.schema) and not self._needs_all_columns:
            few = self._even_rows(data, columns)
            if few is not None and not (may_swallow(few) or has_empty_rows(few)):
                return few
            self._needs_all_columns = True  # the next block is likely to be no different
        rows = self._even_rows(data, self.schema.names)
        if rows is None:
            rows = text_batch(self._ragged_rows(block), self.schema)
        if may_swallow(rows) and (row := first_swallowing_row(rows, self.dialect)) is not None:
            raise BadRowError(
                self._lines_of(block, row),
                'a quote (") opens a cell here that seems to swallow the rows below it. Remove or close the '
                "quote. If the cell really holds those lines, save the table as .xlsx or Parquet.",
            )
        return rows

    def _even_rows(self, data: bytes, columns: Sequence[str]) -> pa.RecordBatch | None:
        """The rows of a block, unless one has more cells than usual, or something beyond the header's."""
        # The header's names have no spaces around them, so these differ from all of them.
        beyond = [f" {number}" for number in range(len(self.schema), self.usual_cells)]
        names = self.schema.names + beyond
        if self.dialect.spaced:
            return None
        rows = parse_block(data, self.dialect, names[: self.usual_cells], [*columns, *beyond])
        if rows is None and self.usual_cells < len(names):  # most rows are short, but not all
            rows = parse_block(data, self.dialect, names, columns)
        if rows is None or any(is_blank(rows[name]).false_count for name in beyond):
            return None
        return rows.select(columns)

    def _ragged_rows(self, block: str) -> Iterator[list[str]]:
        """The rows of any block, one by one."""
        width, reader, lines_above = len(self.schema), self._reader(block), 0
        for row in reader:
            # One cell more than its neighbours has shifted the rest, even if the last of them is empty.
            is_shifted = len(row) > max(width, self.usual_cells) and "".join(row).strip()
            if is_shifted or "".join(row[width:]).strip():
                raise BadRowError(
                    lines_above,
                    f"this row has {len(row)} cells, and the header has {width}. Put quotes around any cell "
                    f"that holds {self.dialect.separator!r}, or check --separator and --header-row.",
                )
            lines_above = reader.line_num
            yield row

    def _check_ending(self, block: str) -> None:
        if block.endswith(("\n", "\r")):
            return
        last_line = block[max(block.rfind("\n"), block.rfind("\r")) + 1 :]
        # A quote in the last line may close a cell from further up, so then the row is sought from the top.
        (row,) = deque(self._reader(block if '"' in last_line else last_line), maxlen=1)
        # Where most rows leave out their empty cells, it says nothing that the last one does too.
        if len(row) < min(self.named_cells, self.usual_cells) and "".join(row).strip():
            raise BadRowError(
                count_lines(block),
                f"the file seems cut off: its last row has {len(row)} of {self.named_cells} cells, and no line "
                "end. Copy it again. If it is whole, add a final line end, and it will be accepted.",
            )

    def _check_size(self, data: bytes) -> None:
        width = len(self.schema)
        if len(data) * width > MAX_BLOCK_CELLS and _lines_in(data) * width > MAX_BLOCK_CELLS:
            raise BadRowError(
                0,
                f"the rows from here on are so much shorter than the header's {width:,} columns that filling "
                f"them would pass the limit of {MAX_BLOCK_CELLS:,} cells at a time. Remove the unused columns.",
            )

    def _lines_of(self, block: str, rows: int) -> int:
        """The lines that the first rows of a block take up."""
        reader = self._reader(block)
        list(islice(reader, rows))
        return int(reader.line_num)

    def _reader(self, block: str) -> Any:
        return csv.reader(
            io.StringIO(block, newline=""),
            delimiter=self.dialect.separator,
            skipinitialspace=self.dialect.spaced,
            quoting=csv.QUOTE_MINIMAL if self.dialect.quoted else csv.QUOTE_NONE,
        )


def _read_block(text: TextIO) -> str:
    return "".join([text.read(min(_PIECE_SIZE, left)) for left in range(BLOCK_SIZE, 0, -_PIECE_SIZE)])


def _without_end_mark(block: str) -> str:
    """A table that was copied from a wiki may end with Markdown's closing line, and one from DOS with Ctrl-Z."""
    mark = _END_MARK.search(block, max(len(block) - _END_MARK_REACH, 0))
    return block[: mark.start()] if mark else block


def _lines_in(data: bytes) -> int:
    """The lines of a block, with or without a last line end. It is many times quicker than `count_lines`."""
    codes = np.frombuffer(data, np.uint8)
    is_end = codes == ord("\n")
    if b"\r" in data:
        is_end[:-1] |= (codes[:-1] == ord("\r")) & ~is_end[1:]
    return int(np.count_nonzero(is_end[:-1])) + 1
