"""Have pyarrow parse a block of delimited text, in which some rows may be short."""

from collections.abc import Sequence

import numpy as np
import pyarrow as pa
import pyarrow.csv

from jobtitles.rows.quotes import Dialect


def parse_block(
    data: bytes, dialect: Dialect, names: Sequence[str], columns: Sequence[str]
) -> pa.RecordBatch | None:
    r"""These `columns` of rows whose cells are `names`, or None if a row has more cells than that.

    A cell that a row lacks is empty, and so is a column that is not among the `names`.

    >>> parse_block(b"1\n2,Cook\n", Dialect(","), ["id", "title"], ["title", "pay"]).to_pydict()
    {'title': ['', 'Cook'], 'pay': ['', '']}
    """
    # pyarrow can only skip a short row. So each is filled up, parsed apart, and put back in its place.
    filled: dict[int, str] = {}

    def set_aside(row: pyarrow.csv.InvalidRow) -> str:
        lacking = row.expected_columns - row.actual_columns
        filled[row.number - 1] = row.text + dialect.separator * lacking
        return "skip" if lacking > 0 else "error"

    def parse(data: bytes) -> pa.Table:
        return pyarrow.csv.read_csv(
            pa.py_buffer(data),
            pyarrow.csv.ReadOptions(column_names=names, block_size=len(data) + 1, use_threads=False),
            pyarrow.csv.ParseOptions(
                delimiter=dialect.separator,
                quote_char=dialect.quoted and '"',
                newlines_in_values=True,
                ignore_empty_lines=False,
                invalid_row_handler=set_aside,
            ),
            pyarrow.csv.ConvertOptions(
                column_types=dict.fromkeys(columns, pa.string()),
                include_columns=columns,
                include_missing_columns=True,
                check_utf8=False,
            ),
        )

    try:
        table = parse(data)
    except pa.ArrowInvalid:
        return None
    if filled:
        is_short = np.zeros(len(table) + len(filled), bool)
        is_short[list(filled)] = True
        table = pa.concat_tables([table, parse(as_utf8("\n".join(filled.values())))])
        table = table.take(np.argsort(np.argsort(is_short, kind="stable")))
    cells = table.combine_chunks().to_batches()[0].columns
    return pa.record_batch(
        [column.fill_null("") if column.null_count else column for column in cells], names=columns
    )


def as_utf8(block: str) -> bytes:
    """pyarrow drops a byte-order mark that starts a block, so a cell that starts with one needs another."""
    return block.encode("utf-8-sig" if block.startswith("\ufeff") else "utf-8")
