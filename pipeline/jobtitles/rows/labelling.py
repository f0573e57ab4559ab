"""The two things done to rows: count their titles, and give each row the labels of its title."""

import hmac
import os
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from jobtitles.config import Privacy
from jobtitles.errors import InputError
from jobtitles.rows.columns import SOURCE_FILE, find_column, to_arrow, to_text, unused_name

# In characters: room for a survey's longest answer, but not for a column of whole documents.
MAX_TITLE_LENGTH = 10_000
SECRET_VARIABLE = "JOBTITLES_SECRET"
# 80 bits: among a billion values, the chance that any two share a pseudonym is under one in a million.
_PSEUDONYM_DIGITS = 20
# Rows hashed at once, for each distinct title. More spends less time rebuilding hash tables, and more memory.
_ROWS_PER_TITLE = 4
_ROWS_AT_LEAST = 250_000

_COUNTS = pa.schema({"title": pa.large_string(), "rows": pa.int64()})


def count_titles(titles: pd.Series) -> pd.DataFrame:
    """Each distinct `title` of a column of any type, sorted, with its `rows`. Missing titles count as ""."""
    return count_batches([checked_titles(to_arrow(titles), "The input")])


def count_batches(batches: Iterable[pa.Array]) -> pd.DataFrame:
    """`count_titles` for batches from `checked_titles`, in memory that follows the distinct titles."""
    total = _COUNTS.empty_table()
    waiting: list[pa.Array] = []
    for titles in batches:
        waiting.append(titles)
        if sum(map(len, waiting)) >= max(_ROWS_PER_TITLE * len(total), _ROWS_AT_LEAST):
            total, waiting = _add_counts(total, waiting), []
    counts: pd.DataFrame = _add_counts(total, waiting).sort_by("title").to_pandas()
    return counts


def checked_titles(column: pa.Array, where: str, rows_before: int = 0) -> pa.Array:
    """A title column as text, or a refusal that names the first title over the limit."""
    titles = _titles(column)
    lengths = pc.utf8_length(titles)
    row = pc.index(pc.greater(lengths, MAX_TITLE_LENGTH), True).as_py()
    if row >= 0:
        raise InputError(
            f"{where}: the title in row {rows_before + row + 1} below the header has "
            f"{lengths[row].as_py():,} characters, and the limit is {MAX_TITLE_LENGTH:,}. "
            "Shorten it, or name the right column with --column."
        )
    return titles


def check_privacy(privacy: Privacy, columns: Iterable[object], title_column: object) -> None:
    """Refuse to drop or mask an unknown column or the title column, or to mask without a secret."""
    _kept_columns([str(name) for name in columns], str(title_column), [], privacy)


def label_batches(
    batches: Iterable[pa.RecordBatch],
    schema: pa.Schema,
    title_column: str,
    labels: pd.DataFrame,
    privacy: Privacy,
) -> pa.RecordBatchReader:
    """The rows in their order, each followed by the other columns of its `title`'s row in `labels`."""
    known = _titles(to_arrow(labels["title"]))
    added = {str(name): to_arrow(values) for name, values in labels.items() if name != "title"}
    before, after = _kept_columns(schema.names, title_column, list(added), privacy)

    def label(batch: pa.RecordBatch, positions: pa.Array) -> pa.RecordBatch:
        def kept(columns: list[_Kept]) -> dict[str, pa.Array]:
            return {
                column.name: _pseudonyms(batch[column.position]) if column.masked else batch[column.position]
                for column in columns
            }

        found = {name: values.take(positions) for name, values in added.items()}
        return pa.record_batch(kept(before) | found | kept(after))

    def labelled() -> Iterator[pa.RecordBatch]:
        for group in _groups(batches, _ROWS_PER_TITLE * len(known)):
            positions = _positions([batch[title_column] for batch in group], known)
            for batch in group:
                yield label(batch, positions[: len(batch)])
                positions = positions[len(batch) :]

    empty = label(pa.RecordBatch.from_pylist([], schema), pa.array([], pa.int32()))
    return pa.RecordBatchReader.from_batches(empty.schema, labelled())


def label_frame(
    frame: pd.DataFrame, title_column: object, labels: pd.DataFrame, privacy: Privacy
) -> pd.DataFrame:
    """`label_batches` for a DataFrame: a new one, with the caller's index, column names and dtypes."""
    names = [str(name) for name in frame.columns]
    added = labels.drop(columns="title")
    before, after = _kept_columns(names, str(title_column), list(added.columns), privacy)
    titles = to_arrow(frame.iloc[:, names.index(str(title_column))])
    positions = _positions([titles], _titles(to_arrow(labels["title"])))

    def kept(column: _Kept) -> pd.Series:
        values = frame.iloc[:, column.position].reset_index(drop=True)
        if column.masked:
            values = pd.Series(_pseudonyms(to_arrow(values)), dtype="str", name=values.name)
        return values if column.name == names[column.position] else values.rename(column.name)

    found = added.take(positions.to_numpy()).reset_index(drop=True)
    rows: pd.DataFrame = pd.concat([*map(kept, before), found, *map(kept, after)], axis="columns")
    return rows.set_axis(frame.index)


@dataclass(frozen=True)
class _Kept:
    """An input column that reaches the output."""

    position: int
    name: str
    masked: bool


def _kept_columns(
    names: Sequence[str], title_column: str, added: Sequence[str], privacy: Privacy
) -> tuple[list[_Kept], list[_Kept]]:
    """The input's columns that stand before the added ones, and those that stand after."""
    dropped = {find_column(name, names, "The input") for name in privacy.drop}
    masked = {find_column(name, names, "The input") for name in privacy.mask}
    if title_column in dropped | masked:
        raise InputError(f'"{title_column}" holds the titles, so it cannot be dropped or masked.')
    if masked:
        _secret()
    taken = {*names, *added}
    kept = [
        _Kept(position, unused_name(f"input_{name}", taken) if name in added else name, name in masked)
        for position, name in enumerate(names)
        if name not in dropped
    ]
    return [c for c in kept if c.name != SOURCE_FILE], [c for c in kept if c.name == SOURCE_FILE]


def _titles(column: pa.Array) -> pa.Array:
    return to_text(column).cast(pa.large_string()).fill_null("")


def _add_counts(total: pa.Table, titles: list[pa.Array]) -> pa.Table:
    counted = pa.chunked_array(titles, pa.large_string()).value_counts()
    added = pa.table(counted.flatten(), schema=_COUNTS)
    if not len(total):
        return added
    by_title = pa.concat_tables([total, added]).group_by("title", use_threads=False)
    return by_title.aggregate([("rows", "sum")]).rename_columns({"rows_sum": "rows"})


def _groups(batches: Iterable[pa.RecordBatch], rows: int) -> Iterator[list[pa.RecordBatch]]:
    group: list[pa.RecordBatch] = []
    for batch in batches:
        group.append(batch)
        if sum(map(len, group)) >= rows:
            yield group
            group = []
    yield group


def _positions(columns: list[pa.Array], known: pa.Array) -> pa.Array:
    """For each row of these title columns, where its title stands in `known`."""
    titles = pa.chunked_array([_titles(column) for column in columns], pa.large_string())
    positions = pc.index_in(titles, known).combine_chunks()
    if positions.null_count:
        raise InputError("The input changed while it was being read. Run again once it is complete.")
    return positions


def secret_fingerprint() -> bytes:
    """Equal in two processes when they would give the same pseudonyms. The secret cannot be read from it."""
    return hmac.digest(os.fsencode(os.environ.get(SECRET_VARIABLE, "")), b"", "sha256")


def _secret() -> bytes:
    secret = os.environ.get(SECRET_VARIABLE, "")
    if not secret.strip():
        raise InputError(
            f"Masking needs a secret. Set the environment variable {SECRET_VARIABLE} to a long random "
            "text, and keep it: the same secret gives the same pseudonyms."
        )
    return os.fsencode(secret)


def _pseudonyms(column: pa.Array) -> pa.Array:
    """An HMAC-SHA256 of each value's text. Empty cells stay empty."""
    secret = _secret()
    encoded = to_text(column).dictionary_encode()
    pseudonyms = [
        value and "p-" + hmac.digest(secret, value.encode(), "sha256").hex()[:_PSEUDONYM_DIGITS]
        for value in encoded.dictionary.to_pylist()
    ]
    return pa.array(pseudonyms, pa.string()).take(encoded.indices)
