"""The first pass over the rows: count each distinct title, in memory that follows the titles alone."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from jobtitles.errors import InputError
from jobtitles.rows.columns import to_arrow, to_text
from jobtitles.words.threads import ahead

_Rows = TypeVar("_Rows", pa.Table, pa.RecordBatch)

# In characters: room for a survey's longest answer, but not for a column of whole documents.
MAX_TITLE_LENGTH = 10_000
# Counted rows that are written out in memory. At some 200 bytes each, more would fill a large machine.
MAX_REPEATED_ROWS = 50_000_000
# Rows hashed at once, for each distinct title. More spends less time rebuilding hash tables, and more memory.
ROWS_PER_TITLE = 4
_ROWS_AT_LEAST = 250_000
PILE_BYTES = 100_000_000
# Sums are taken in floats, which are exact up to about nine times this.
MAX_COUNTED_ROWS = 10**15

# `1200`, `1,200` and `1200.0`, but not `1.000`, which is one or a thousand. Twelve digits leave room for sums.
_WHOLE_NUMBER = r"^\s*(?P<digits>\d{1,12}|[1-9]\d{0,2}(?:[, ]\d{3}){1,3})(?:\.(?:0{1,2}|0{4,}))?\s*$"
_COUNTS = pa.schema({"title": pa.large_string(), "rows": pa.int64()})


def count_titles(titles: pd.Series) -> pd.DataFrame:
    """Each distinct `title` of a column of any type, sorted, with its `rows`. Missing titles count as "".

    >>> count_titles(pd.Series(["Cook", None, "Cook"])).to_numpy().tolist()
    [['', 1], ['Cook', 2]]
    """
    return add_up([tally(to_arrow(titles), None, "The input")])


def tally(titles: pa.Array, counts: pa.Array | None, where: str, rows_before: int = 0) -> pa.Table:
    """Some rows as a checked `title`, with the `rows` that each stands for if there is a column of counts."""
    table = pa.table({"title": _checked_titles(titles, where, rows_before)})
    return table if counts is None else table.append_column("rows", read_counts(counts, where, rows_before))


def add_up(tallies: Iterable[pa.Table]) -> pd.DataFrame:
    """Each distinct `title` of the tallies, sorted, with its `rows`. A title with no rows is left out."""
    total = _COUNTS.empty_table()

    def enough() -> int:
        return max(ROWS_PER_TITLE * len(total), _ROWS_AT_LEAST)

    for pile in ahead(in_piles(tallies, enough)):
        total = _added([total, *pile])
    counted: pd.DataFrame = total.filter(pc.greater(total["rows"], 0)).sort_by("title").to_pandas()
    return counted


def in_piles(batches: Iterable[_Rows], enough: Callable[[], int]) -> Iterator[list[_Rows]]:
    """The batches in order, in lists of `enough` rows. The last may have fewer, and so may those of wide rows."""
    pile, rows, size = list[_Rows](), 0, 0
    for batch in batches:
        pile.append(batch)
        rows, size = rows + len(batch), size + batch.nbytes
        if rows >= enough() or size >= PILE_BYTES:
            yield pile
            pile, rows, size = [], 0, 0
    if pile:
        yield pile


def as_titles(column: pa.Array) -> pa.Array:
    """A column of any type as text, with "" for a null."""
    return to_text(column).cast(pa.large_string()).fill_null("")


def read_counts(column: pa.Array, where: str, rows_before: int = 0) -> pa.Array:
    """A count column as whole numbers, or a refusal that names the first cell that is not one.

    >>> read_counts(pa.array(["7", "1,200", "3.0"]), "in.csv").to_pylist()
    [7, 1200, 3]
    """
    if pa.types.is_decimal(column.type):
        column = column.cast(pa.float64())  # or 1 may be written 1.000
    cells = to_text(column).fill_null("").dictionary_encode()
    found = pc.extract_regex(cells.dictionary, _WHOLE_NUMBER)
    if found.null_count:
        row = pc.index(found.is_null().take(cells.indices), True).as_py()
        raise InputError(
            f"{where}: the count in row {rows_before + row + 1} below the header is "
            f'"{cells[row].as_py()[:40]}". --count-column needs a whole number, 0 or more, in every row.'
        )
    digits = pc.replace_substring_regex(found.field("digits"), r"\D", "")
    return digits.cast(pa.int64()).take(cells.indices)


def repeated(rows: pd.DataFrame, count_column: str) -> pd.DataFrame:
    """Counted rows written out: each as many times as its count says."""
    counts = read_counts(to_arrow(rows[count_column]), "The run").to_numpy()
    if counts.sum() > MAX_REPEATED_ROWS:
        raise InputError(
            f'"{count_column}" adds up to {counts.sum():,} rows, and the limit is {MAX_REPEATED_ROWS:,}. '
            "Check that it holds counts, or run a part of the data."
        )
    return rows.iloc[np.repeat(np.arange(len(rows)), counts)].reset_index(drop=True)


def _checked_titles(column: pa.Array, where: str, rows_before: int) -> pa.Array:
    titles = as_titles(column)
    # No title has more characters than bytes, and the bytes need no counting.
    if (pc.max(pc.binary_length(titles)).as_py() or 0) > MAX_TITLE_LENGTH:
        lengths = pc.utf8_length(titles)
        row = pc.index(pc.greater(lengths, MAX_TITLE_LENGTH), True).as_py()
        if row >= 0:
            raise InputError(
                f"{where}: the title in row {rows_before + row + 1} below the header has "
                f"{lengths[row].as_py():,} characters, and the limit is {MAX_TITLE_LENGTH:,}. "
                "Shorten it, or name the right column with --column."
            )
    return titles


def _added(tables: list[pa.Table]) -> pa.Table:
    """Each distinct `title` of some tallies, with its `rows`."""
    # Numbering the titles and adding up by number takes a third of the time of Arrow's `group_by`.
    numbered = pa.concat_tables(table.select(["title"]) for table in tables)["title"].dictionary_encode()
    if not len(numbered):
        return _COUNTS.empty_table()
    titles, numbers = (
        numbered.chunks[-1].dictionary,
        np.concatenate([part.indices for part in numbered.chunks]),
    )
    counts = [
        table["rows"] if "rows" in table.column_names else np.ones(len(table), np.int64) for table in tables
    ]
    rows = np.bincount(numbers, np.concatenate(counts))
    if rows.sum() > MAX_COUNTED_ROWS:
        raise InputError(
            f"The counts add up to more than {MAX_COUNTED_ROWS:,} rows. Check that --count-column holds counts."
        )
    return pa.table([titles, rows.astype(np.int64)], schema=_COUNTS)
