"""What every format is read into, and the tidying that CSV files and spreadsheets share."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

import pyarrow as pa
import pyarrow.compute as pc

from jobtitles.rows.columns import distinct_names
from jobtitles.rows.formulas import unescape
from jobtitles.words.decoding import Encoding

# Rows in a batch, where the format leaves the choice to us. More saves a little time, and costs memory.
BATCH_ROWS = 1 << 15
# A header that holds one of these sets is of a file that this product wrote.
_OUR_COLUMNS = ({"job_key", "cluster_key"}, {"title_a", "title_b", "decision"})

Batches = Callable[[Sequence[str]], Iterator[pa.RecordBatch]]


@dataclass(frozen=True)
class Grid:
    """One input's table. `header` has the names as written, and `schema` has them made distinct.

    `batches(names)` reads those columns from the start, as often as it is called.
    """

    header: Sequence[str]
    schema: pa.Schema
    batches: Batches
    encoding: Encoding | None = None  # of a text file
    is_made_up: bool = False  # an empty file has no columns of its own


def text_schema(header: Sequence[str]) -> pa.Schema:
    """A text column for each cell of a header."""
    return pa.schema([(name, pa.string()) for name in distinct_names(header)])


def text_batch(rows: Iterable[Sequence[str]], schema: pa.Schema) -> pa.RecordBatch:
    """Rows of text as a batch, each cut or padded to the schema's width."""
    rows = list(rows)
    columns = [[row[at] if at < len(row) else "" for row in rows] for at in range(len(schema))]
    return pa.record_batch(columns, schema=schema)


def is_ours(schema: pa.Schema) -> bool:
    """Whether these are the columns of a file that this product wrote."""
    return any(columns <= set(schema.names) for columns in _OUR_COLUMNS)


def tidied(grid: Grid, ours: bool = False) -> Grid:
    """The grid without its empty rows and its empty, unnamed columns.

    A file that this product wrote has neither, and has its formula escapes undone instead.
    Where a row is empty in the columns asked for, the batches of `grid` must bring the others too.
    """
    if ours or is_ours(grid.schema):
        return _unescaped(grid)
    unused = {name for name, cell in zip(grid.schema.names, grid.header, strict=True) if not cell.strip()}
    for batch in grid.batches(list(unused)) if unused else ():
        unused = {name for name in unused if not is_blank(batch[name]).false_count}
    kept = [at for at, name in enumerate(grid.schema.names) if name not in unused]

    def batches(names: Sequence[str]) -> Iterator[pa.RecordBatch]:
        for batch in grid.batches(names):
            # In a table of one column, an empty row is a missing title.
            yield (_without_empty_rows(batch) if len(kept) > 1 else batch).select(names)

    schema = pa.schema([grid.schema[at] for at in kept])
    return replace(grid, header=[grid.header[at] for at in kept], schema=schema, batches=batches)


def _unescaped(grid: Grid) -> Grid:
    header = unescape(pa.array(grid.header, pa.string())).to_pylist()
    schema = text_schema(header)
    written = dict(zip(schema.names, grid.schema.names, strict=True))

    def batches(names: Sequence[str]) -> Iterator[pa.RecordBatch]:
        for batch in grid.batches([written[name] for name in names]):
            yield pa.record_batch([unescape(batch[written[name]]) for name in names], names=names)

    return replace(grid, header=header, schema=schema, batches=batches)


def has_empty_rows(batch: pa.RecordBatch) -> bool:
    return bool(_empty_rows(batch).true_count)


def _without_empty_rows(batch: pa.RecordBatch) -> pa.RecordBatch:
    empty = _empty_rows(batch)
    return batch.filter(pc.invert(empty)) if empty.true_count else batch


def _empty_rows(batch: pa.RecordBatch) -> pa.Array:
    empty = pa.repeat(True, len(batch))
    for column in batch.columns:
        empty = pc.and_(empty, is_blank(column))
        if not empty.true_count:
            break
    return empty


def is_blank(column: pa.Array) -> pa.Array:
    return pc.or_(pc.equal(column, ""), pc.ascii_is_space(column))
