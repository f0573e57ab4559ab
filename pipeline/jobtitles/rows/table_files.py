"""Write a table as CSV that is safe in a spreadsheet, or as Parquet; and read one of ours back."""

import codecs
import hashlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import nullcontext
from itertools import chain
from pathlib import Path
from typing import BinaryIO

import pandas as pd
import pyarrow as pa
import pyarrow.csv
import pyarrow.parquet as pq

from jobtitles.config import Reading
from jobtitles.errors import InputError
from jobtitles.rows.columns import distinct_names, find_column, to_arrow, to_text
from jobtitles.rows.formats import read_grid
from jobtitles.rows.formulas import escape
from jobtitles.rows.grid import BATCH_ROWS
from jobtitles.rows.sought import Sought
from jobtitles.rows.streams import open_stream
from jobtitles.rows.threads import ahead


def write_table(table: pd.DataFrame | Iterable[pa.RecordBatch], target: Path | BinaryIO) -> str:
    """Write a table, without a DataFrame's index, and return the SHA-256 of the bytes written.

    A path that ends in .parquet gets exact text and types. Anything else gets UTF-8 CSV with formulas
    escaped, and a file also the byte-order mark by which Excel knows UTF-8.
    """
    batches = _reader(table)
    if isinstance(target, Path) and target.suffix.lower() == ".parquet":
        return _write_parquet(batches, target)
    digest = hashlib.sha256()

    def hashed() -> Iterator[bytes]:
        mark = codecs.BOM_UTF8 if isinstance(target, Path) else b""
        for chunk in chain([mark + _csv_header(batches.schema.names)], map(_csv, ahead(batches))):
            digest.update(chunk)
            yield chunk

    with _created(target) if isinstance(target, Path) else nullcontext(target) as file:
        file.writelines(ahead(hashed()))
        file.flush()
    return digest.hexdigest()


def check_spared(targets: Iterable[Path], kept: Iterable[Path]) -> None:
    """Refuse to write over any of the files that a command reads."""
    sources = list(filter(Path.exists, kept))
    for target in filter(Path.exists, targets):
        if any(map(target.samefile, sources)):
            raise InputError(f"{target} is an input, and would be overwritten. Name another file.")


def read_table(path: str | Path, columns: Sequence[str] | None = None) -> pd.DataFrame:
    """A table from `write_table`, even after a spreadsheet saved it again. CSV gives text, escapes undone."""
    stream = open_stream(path)
    grid = read_grid(stream, Sought(columns or ()), Reading(header_row=1), ours=True)
    names = grid.schema.names
    if columns is not None:
        names = list(dict.fromkeys(find_column(name, names, stream.name) for name in columns))
    schema = pa.schema(grid.schema.field(name) for name in names)
    frame: pd.DataFrame = pa.Table.from_batches(grid.batches(names), schema).to_pandas()
    return frame


def _reader(table: pd.DataFrame | Iterable[pa.RecordBatch]) -> pa.RecordBatchReader:
    if isinstance(table, pd.DataFrame):
        columns = [to_arrow(values) for _, values in table.items()]
        return pa.table(columns, names=[str(name) for name in table.columns]).to_reader(BATCH_ROWS)
    if isinstance(table, pa.RecordBatchReader):
        return table
    batches = iter(table)
    first = next(batches, pa.record_batch({}))
    return pa.RecordBatchReader.from_batches(first.schema, chain([first], batches))


def _created(path: Path) -> BinaryIO:
    try:
        return path.open("wb")
    except (FileNotFoundError, IsADirectoryError, NotADirectoryError, PermissionError) as error:
        raise InputError(f"{path} cannot be written: {error.strerror}. Choose another path.") from error


def _write_parquet(batches: pa.RecordBatchReader, path: Path) -> str:
    names = batches.schema.names
    names = names if len(set(names)) == len(names) else distinct_names(names)
    schema = batches.schema.empty_table().rename_columns(names).schema
    with _created(path) as file, pq.ParquetWriter(file, schema) as writer:
        for batch in ahead(batches):
            writer.write_batch(batch.rename_columns(names))
    return open_stream(path).digest()


def _csv_header(names: list[str]) -> bytes:
    names = escape(pa.array(names, pa.string())).to_pylist()
    # pyarrow would quote every name. Bare ones suit `head -1`, `cut` and a person's eye.
    cells = [name if name.isidentifier() else '"' + name.replace('"', '""') + '"' for name in names]
    return (",".join(cells) + "\n").encode()


def _csv(batch: pa.RecordBatch) -> pa.Buffer:
    columns = [column if _is_number(column) else escape(to_text(column)) for column in batch.columns]
    sink = pa.BufferOutputStream()
    pyarrow.csv.write_csv(
        pa.record_batch(columns, names=batch.schema.names),
        sink,
        pyarrow.csv.WriteOptions(include_header=False),
    )
    return sink.getvalue()


def _is_number(column: pa.Array) -> bool:
    return bool(pa.types.is_integer(column.type) or column.type in (pa.float32(), pa.float64()))
