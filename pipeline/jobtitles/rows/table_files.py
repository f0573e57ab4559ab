"""Write a table as CSV that is safe in a spreadsheet, or as Parquet; and read one of ours back."""

import codecs
import hashlib
import io
from collections.abc import Container, Iterable, Sequence
from contextlib import nullcontext
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Any, BinaryIO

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
from jobtitles.words.threads import ahead, side_by_side


def write_table(
    table: pd.DataFrame | Iterable[pa.RecordBatch], target: Path | BinaryIO, escaped: Container[str] = ()
) -> str:
    """Write a table, without a DataFrame's index, and return the SHA-256 of the bytes written.

    A path that ends in .parquet gets exact text and types. Anything else gets UTF-8 CSV with formulas
    escaped, and a file also the byte-order mark by which Excel knows UTF-8. The columns named in `escaped`
    have been through `as_written` already.
    """
    batches = _reader(table)
    with _created(target) if isinstance(target, Path) else nullcontext(target) as file:
        hashed = _Hashed(file)
        if _is_parquet(target):
            _write_parquet(batches, hashed)
        else:
            hashed.write(
                (codecs.BOM_UTF8 if isinstance(target, Path) else b"") + _csv_header(batches.schema.names)
            )
            for chunk in ahead(side_by_side(partial(_csv, escaped=escaped), batches)):
                hashed.write(chunk)
        file.flush()
    return hashed.digest.hexdigest()


def as_written(column: pa.Array, target: Path) -> pa.Array:
    """A column as it will stand in that file. Labels are made ready once, and not again in every row."""
    return column if _is_parquet(target) else _for_csv(column)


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


class _Hashed(io.RawIOBase):
    """A file that hashes what is written to it, so that it need not be read again."""

    def __init__(self, file: BinaryIO) -> None:
        self._file, self.digest = file, hashlib.sha256()

    def writable(self) -> bool:
        return True

    def write(self, content: Any) -> int:
        self.digest.update(content)
        return self._file.write(content)


def _is_parquet(target: Path | BinaryIO) -> bool:
    return isinstance(target, Path) and target.suffix.lower() == ".parquet"


def _write_parquet(batches: pa.RecordBatchReader, file: _Hashed) -> None:
    names = batches.schema.names
    names = names if len(set(names)) == len(names) else distinct_names(names)
    schema = batches.schema.empty_table().rename_columns(names).schema
    with pq.ParquetWriter(file, schema) as writer:
        for batch in ahead(batches):
            writer.write_batch(batch.rename_columns(names))


def _csv_header(names: list[str]) -> bytes:
    names = escape(pa.array(names, pa.string())).to_pylist()
    # pyarrow would quote every name. Bare ones suit `head -1`, `cut` and a person's eye.
    cells = [name if name.isidentifier() else '"' + name.replace('"', '""') + '"' for name in names]
    return (",".join(cells) + "\n").encode()


def _csv(batch: pa.RecordBatch, escaped: Container[str]) -> pa.Buffer:
    named = zip(batch.schema.names, batch.columns, strict=True)
    columns = [column if name in escaped else _for_csv(column) for name, column in named]
    sink = pa.BufferOutputStream()
    pyarrow.csv.write_csv(
        pa.record_batch(columns, names=batch.schema.names),
        sink,
        pyarrow.csv.WriteOptions(include_header=False),
    )
    return sink.getvalue()


def _for_csv(column: pa.Array) -> pa.Array:
    is_number = pa.types.is_integer(column.type) or column.type in (pa.float32(), pa.float64())
    return column if is_number else escape(to_text(column))
