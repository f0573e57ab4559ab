"""Tell an input's format from its first bytes, whatever its name, and read it."""

import json
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import islice

import pyarrow as pa
import pyarrow.parquet as pq

from jobtitles.config import Privacy, Reading
from jobtitles.errors import InputError
from jobtitles.rows.columns import distinct_names
from jobtitles.rows.delimited import read_delimited
from jobtitles.rows.grid import BATCH_ROWS, Grid, text_schema, tidied
from jobtitles.rows.packing import ZIP
from jobtitles.rows.quotes import MAX_ROW_SIZE
from jobtitles.rows.sought import Sought
from jobtitles.rows.streams import Stream
from jobtitles.rows.workbooks import read_workbook
from jobtitles.words.decoding import Encoding

_PARQUET = b"PAR1\x15"
_WORKBOOKS = (ZIP, b"\xd0\xcf\x11\xe0")

# Every key of any JSON line is a column of every row. More than this are data, not names.
MAX_KEYS = 2_000


def read_grid(stream: Stream, sought: Sought, reading: Reading, ours: bool = False) -> Grid:
    """The table in an input of any supported format. `ours` says that this product wrote it."""
    with stream.open() as file:
        magic = file.read(8)
    if magic.startswith(_PARQUET):
        return _read_parquet(stream)
    if magic.startswith(_WORKBOOKS):
        return tidied(read_workbook(stream, sought, reading), ours)
    if magic.startswith(b"%PDF-"):  # which may well be all ASCII
        raise InputError(f"{stream.name} is not a table but application/pdf. Export the data as CSV.")
    is_private = isinstance(reading, Privacy) and bool(reading.drop or reading.mask)
    encoding = stream.encoding(reading.encoding, is_private)
    with stream.text(encoding) as text:
        start = text.read(100)
    if re.match(r'[\s\[]*\{\s*["}]', start):
        return _read_json_lines(stream, encoding)
    return tidied(read_delimited(stream, encoding, sought, reading, ours), ours)


def _read_parquet(stream: Stream) -> Grid:
    @contextmanager
    def opened() -> Iterator[pq.ParquetFile]:
        with stream.open_to_seek() as file:
            try:
                # Buffered and not read ahead, so that memory does not follow the size of a row group.
                yield pq.ParquetFile(file, buffer_size=1 << 20, pre_buffer=False)
            except (pa.ArrowException, OSError) as error:
                raise InputError(
                    f"{stream.name} is a cut-off or damaged Parquet file. Copy it again."
                ) from error

    with opened() as parquet:
        stored = parquet.schema_arrow
    schema = pa.schema(
        field.with_name(name) for field, name in zip(stored, distinct_names(stored.names), strict=True)
    )

    def batches(columns: Sequence[str]) -> Iterator[pa.RecordBatch]:
        asked = list(columns) if schema.names == stored.names else None
        with opened() as parquet:
            for batch in parquet.iter_batches(BATCH_ROWS, columns=asked, use_threads=False):
                yield (batch if asked else batch.rename_columns(schema.names)).select(columns)

    return Grid(stored.names, schema, batches)


def _read_json_lines(stream: Stream, encoding: Encoding) -> Grid:
    """Every key is a column of text. pyarrow's own reader would retype dates, and refuse mixed types."""
    found = {key: None for record in _records(stream, encoding) for key in record}
    if len(found) > MAX_KEYS:
        raise InputError(
            f"{stream.name} has over {MAX_KEYS:,} different keys. Keep only those that you need."
        )
    header = [_text(key) or "" for key in found]
    schema = text_schema(header)
    keys = dict(zip(schema.names, found, strict=True))

    def batches(columns: Sequence[str]) -> Iterator[pa.RecordBatch]:
        records = _records(stream, encoding)
        while chunk := list(islice(records, BATCH_ROWS)):
            cells = ([_text(record.get(keys[name])) for record in chunk] for name in columns)
            yield pa.record_batch([pa.array(texts, pa.string()) for texts in cells], names=columns)

    return Grid(header, schema, batches, encoding)


class _Decimal(float):
    """A JSON number that remembers how it was written, so that 1.50 does not become 1.5."""

    def __init__(self, written: str) -> None:
        self.written = written


def _records(stream: Stream, encoding: Encoding) -> Iterator[dict[str, object]]:
    decode = json.JSONDecoder(parse_float=_Decimal).decode
    with stream.text(encoding) as text:
        for number, line in enumerate(iter(lambda: text.readline(MAX_ROW_SIZE), ""), 1):
            try:
                record = decode(line) if line.strip() else {}
            except (ValueError, RecursionError):
                record = None
            if not isinstance(record, dict):
                raise InputError(
                    f"{stream.name}, line {number}: this is not one whole JSON object. "
                    "JSON Lines has an object on each line; `jq -c '.[]'` makes that from an array."
                )
            if line.strip():
                yield record


def _text(value: object) -> str | None:
    if value is None:
        return None
    if isinstance(value, _Decimal):
        value = value.written
    text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
    # JSON can spell half a character, such as "\ud83d", which UTF-8 cannot hold.
    return text.encode(errors="backslashreplace").decode()
