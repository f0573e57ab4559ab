"""The second pass over the rows: give each row the labels of its title."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass

import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from jobtitles.config import Privacy
from jobtitles.errors import InputError
from jobtitles.rows.columns import SOURCE_FILE, to_arrow, unused_name
from jobtitles.rows.counting import ROWS_PER_TITLE, as_titles, in_piles, read_counts
from jobtitles.rows.masking import private_columns, pseudonyms
from jobtitles.rows.protocol import RowSource
from jobtitles.words.threads import ahead

# Labels are copied a column at a time. For more rows, more of a column is met again in the processor's cache.
ROWS_COPIED_AT_ONCE = 100_000


def label_batches(
    batches: Iterable[pa.RecordBatch],
    schema: pa.Schema,
    rows: RowSource,
    labels: pd.DataFrame,
    privacy: Privacy,
    prepare: Callable[[pa.Array], pa.Array] = lambda column: column,
) -> pa.RecordBatchReader:
    """The batches of `rows` in their order, each row followed by the other columns of its title's `labels`.

    `prepare` is applied to each of those columns first.
    """
    known = as_titles(to_arrow(labels["title"]))
    added = pa.record_batch(
        {str(name): prepare(to_arrow(values)) for name, values in labels.items() if name != "title"}
    )
    before, after = _kept_columns(schema.names, added.schema.names, privacy)

    def locate(pile: list[pa.RecordBatch]) -> tuple[list[pa.RecordBatch], pa.Array]:
        return pile, _positions([batch[rows.title_column] for batch in pile], known)

    def label(batch: pa.RecordBatch, found: pa.RecordBatch) -> pa.RecordBatch:
        def kept(columns: list[_Kept]) -> dict[str, pa.Array]:
            return {
                column.name: pseudonyms(batch[column.position]) if column.masked else batch[column.position]
                for column in columns
            }

        return pa.record_batch(
            kept(before) | dict(zip(found.schema.names, found.columns, strict=True)) | kept(after)
        )

    def labelled() -> Iterator[pa.RecordBatch]:
        for pile, positions in ahead(map(locate, in_piles(batches, lambda: ROWS_PER_TITLE * len(known)))):
            for batch, own_positions, found in _with_labels(pile, positions, added):
                _check_counted(own_positions, batch[rows.count_column] if rows.count_column else None)
                yield label(batch, found)

    empty = label(pa.RecordBatch.from_pylist([], schema), added[:0])
    return pa.RecordBatchReader.from_batches(empty.schema, labelled())


def _with_labels(
    batches: list[pa.RecordBatch], positions: pa.Array, labels: pa.RecordBatch
) -> Iterator[tuple[pa.RecordBatch, pa.Array, pa.RecordBatch]]:
    """Each batch with its share of the `positions`, and the rows of `labels` that stand at those."""
    for some in in_piles(batches, lambda: ROWS_COPIED_AT_ONCE):
        found = labels.take(positions[: sum(map(len, some))])
        for batch in some:
            size = len(batch)
            yield batch, positions[:size], found[:size]
            found, positions = found[size:], positions[size:]


def label_frame(frame: pd.DataFrame, rows: RowSource, labels: pd.DataFrame, privacy: Privacy) -> pd.DataFrame:
    """`label_batches` for a DataFrame: a new one, with the caller's index, column names and dtypes."""
    names = rows.names

    def cells(name: str) -> pa.Array:
        return to_arrow(frame.iloc[:, names.index(name)])

    def kept(column: _Kept) -> pd.Series:
        values = frame.iloc[:, column.position].reset_index(drop=True)
        if column.masked:
            values = pd.Series(pseudonyms(to_arrow(values)), dtype="str", name=values.name)
        return values if column.name == names[column.position] else values.rename(column.name)

    added = labels.drop(columns="title").reset_index(drop=True)
    before, after = _kept_columns(names, list(added.columns), privacy)
    positions = _positions([cells(rows.title_column)], as_titles(to_arrow(labels["title"])))
    _check_counted(positions, cells(rows.count_column) if rows.count_column else None)
    found = added.reindex(positions.fill_null(-1).to_numpy()).reset_index(drop=True)
    labelled: pd.DataFrame = pd.concat([*map(kept, before), found, *map(kept, after)], axis="columns")
    return labelled.set_axis(frame.index)


@dataclass(frozen=True)
class _Kept:
    """An input column that reaches the output."""

    position: int
    name: str
    masked: bool


def _kept_columns(
    names: Sequence[str], added: Sequence[str], privacy: Privacy
) -> tuple[list[_Kept], list[_Kept]]:
    """The input's columns that stand before the added ones, and those that stand after."""
    dropped, masked = private_columns(privacy, names)
    taken = {*names, *added}
    kept = [
        _Kept(position, unused_name(f"input_{name}", taken) if name in added else name, name in masked)
        for position, name in enumerate(names)
        if name not in dropped
    ]
    return [c for c in kept if c.name != SOURCE_FILE], [c for c in kept if c.name == SOURCE_FILE]


def _positions(columns: list[pa.Array], known: pa.Array) -> pa.Array:
    """For each row of these title columns, where its title stands in `known`, or null."""
    titles = pa.chunked_array([as_titles(column) for column in columns], pa.large_string())
    return pc.index_in(titles, known).combine_chunks()


def _check_counted(positions: pa.Array, counts: pa.Array | None) -> None:
    """Only a row that stands for no rows may have a title that the first pass did not count."""
    if positions.null_count and (
        counts is None or pc.sum(read_counts(counts.filter(positions.is_null()), "The input")).as_py()
    ):
        raise InputError("The input changed while it was being read. Run again once it is complete.")
