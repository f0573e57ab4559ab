"""The one reader of every command: any inputs, stacked into one table that is read in batches."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import pandas as pd
import pyarrow as pa

from jobtitles.config import Privacy, Reading
from jobtitles.errors import InputError
from jobtitles.rows.columns import SOURCE_FILE, find_column, loosely, to_text, unused_name
from jobtitles.rows.counting import add_up, tally
from jobtitles.rows.formats import read_grid
from jobtitles.rows.grid import Grid
from jobtitles.rows.labelling import label_batches
from jobtitles.rows.partitions import finished, partition_values, with_partitions
from jobtitles.rows.protocol import OnRows, unwatched
from jobtitles.rows.sought import Choice, Sought, by_name_or_usual, check_names_used
from jobtitles.rows.streams import Stream, open_stream
from jobtitles.rows.table_files import as_written, write_table
from jobtitles.words.decoding import Encoding


@dataclass(frozen=True)
class Opened:
    """One input by itself, with the names of its title column and any count column."""

    stream: Stream
    grid: Grid
    choice: Choice
    count_column: str | None


@dataclass(frozen=True)
class _Part:
    """One input. `own_names` gives its name for each column of the stack that it has."""

    stream: Stream
    grid: Grid
    own_names: dict[str, str]
    label: str

    def batches(self, schema: pa.Schema) -> Iterator[pa.RecordBatch]:
        present = [self.own_names[name] for name in schema.names if name in self.own_names]
        for batch in self.grid.batches(present or self.grid.schema.names[:1]):
            yield pa.record_batch([self._column(batch, field) for field in schema], schema=schema)

    def _column(self, batch: pa.RecordBatch, field: pa.Field) -> pa.Array:
        if field.name not in self.own_names:
            filler = self.label if field.name == SOURCE_FILE else None
            return pa.repeat(pa.scalar(filler, field.type), len(batch))
        column = batch[self.own_names[field.name]]
        return (to_text(column) if field.type == pa.string() else column).cast(field.type)


@dataclass(frozen=True)
class Inputs:
    """Stacked inputs, as a `RowSource`. Columns are text, except those of Parquet."""

    paths: tuple[Path, ...]  # one for each part, or none for a query
    title_column: str
    count_column: str | None
    schema: pa.Schema
    choices: tuple[Choice, ...]
    _parts: tuple[_Part, ...]

    @property
    def names(self) -> list[str]:
        return list(self.schema.names)

    @property
    def encodings(self) -> dict[str, Encoding]:
        found = zip(self.paths, (part.grid.encoding for part in self._parts), strict=False)
        return {str(path): encoding for path, encoding in found if encoding}

    def only(self, which: slice) -> "Inputs":
        """Some of the inputs, with the columns of the whole stack."""
        return replace(self, paths=self.paths[which], choices=self.choices[which], _parts=self._parts[which])

    def column(self, name: str) -> str:
        return find_column(name, self.schema.names, " + ".join(part.stream.name for part in self._parts))

    def batches(self, columns: Sequence[str] | None = None) -> Iterator[pa.RecordBatch]:
        """Every row once, in order. A column that an input lacks is null in its rows."""
        schema = self._selected(columns)
        for part in self._parts:
            yield from part.batches(schema)

    def to_frame(self, columns: Sequence[str] | None = None) -> pd.DataFrame:
        table = pa.Table.from_batches(self.batches(columns), self._selected(columns))
        frame: pd.DataFrame = table.to_pandas()
        return frame

    def count_titles(self, on_rows: OnRows = unwatched) -> pd.DataFrame:
        needed = self._selected([self.title_column, *filter(None, [self.count_column])])

        def tallies() -> Iterator[pa.Table]:
            for part in self._parts:
                rows_before = 0
                for batch in part.batches(needed):
                    counts = batch[self.count_column] if self.count_column else None
                    yield tally(batch[self.title_column], counts, part.stream.name, rows_before)
                    rows_before += len(batch)
                    on_rows(len(batch))

        return add_up(tallies())

    def labelled(self, labels: pd.DataFrame, privacy: Privacy) -> pd.DataFrame:
        rows = label_batches(self.batches(), self.schema, self, labels, privacy)
        frame: pd.DataFrame = rows.read_all().to_pandas()
        return frame

    def write(self, labels: pd.DataFrame, privacy: Privacy, path: Path, on_rows: OnRows) -> dict[Path, str]:
        def watched() -> Iterator[pa.RecordBatch]:
            for batch in self.batches():
                yield batch
                on_rows(len(batch))

        rows = label_batches(watched(), self.schema, self, labels, privacy, partial(as_written, target=path))
        return {path: write_table(rows, path, escaped=set(labels.columns) - {"title"})}

    def digests(self) -> dict[str, str]:
        return {str(path): part.stream.digest() for path, part in zip(self.paths, self._parts, strict=False)}

    def _selected(self, columns: Sequence[str] | None) -> pa.Schema:
        if columns is None:
            return self.schema
        return pa.schema(self.schema.field(name) for name in dict.fromkeys(map(self.column, columns)))


def open_inputs(
    paths: Sequence[str | Path],
    columns: Sequence[str] = (),
    reading: Reading = Reading(),  # noqa: B008 (it is frozen)
    also: Sequence[str] = (),
) -> Inputs:
    """Inputs of any supported format, stacked. `-` is standard input.

    `columns` are other names for the one title column; with none, it is found by its usual names.
    `also` names further columns, which must exist and are not taken for the title.
    """
    inputs = read_inputs([Path(path) for path in paths], Sought(columns, also), reading)
    check_names_used(columns, inputs.choices)
    return inputs


def read_inputs(paths: Sequence[Path], sought: Sought, reading: Reading) -> Inputs:
    """`open_inputs`, which leaves it to the caller to check the `choices`."""
    are_parts, paths = len(paths) > 1, finished(paths)
    opened = [
        open_input(open_stream(path), sought, reading, partition_values(path) if are_parts else {})
        for path in paths
    ]
    inputs = stack_inputs(paths, opened)
    for name in sought.others:
        inputs.column(name)
    return inputs


def open_input(stream: Stream, sought: Sought, reading: Reading, partitions: dict[str, str | None]) -> Opened:
    """One file. `partitions` are the columns that its folders stand for, such as `year` for `year=2023/`."""
    return choose_columns(
        stream, lambda sought: with_partitions(read_grid(stream, sought, reading), partitions), sought
    )


def choose_columns(stream: Stream, read: Callable[[Sought], Grid], sought: Sought) -> Opened:
    """An input with its title and count columns found. `read` may look for its header by what is sought."""

    def open_with(sought: Sought) -> tuple[Grid, str]:
        grid = read(sought)
        title = grid.schema.names[sought.title_in(grid.header, stream.name)]
        sought.refuse_honorifics(title, grid.schema.names, lambda: _first_cells(grid, title), stream.name)
        return grid, title

    (grid, title), refusal = by_name_or_usual(open_with, sought)
    return Opened(stream, grid, Choice(title, refusal), sought.count_in(grid.schema.names, stream.name))


def _first_cells(grid: Grid, name: str) -> pa.Array:
    return next((batch[0] for batch in grid.batches([name])), pa.array([], pa.string()))


def stack_inputs(paths: Sequence[str | Path], opened: Sequence[Opened]) -> Inputs:
    """The inputs at these paths as one table, whose title column is named as in the first."""
    if not paths:
        raise InputError("No input was given. Name a file, or - for standard input.")
    opened = _like_the_others(opened)
    file_names = [Path(path).name for path in paths]
    labels = file_names if len(set(file_names)) == len(paths) else map(str, paths)
    parts: list[_Part] = []
    stack: dict[str, list[pa.DataType]] = {}
    title_column, count_column = opened[0].choice.title_column, _count_column(opened)
    for one, label in zip(opened, labels, strict=True):
        grid = one.grid
        fixed = {one.choice.title_column: title_column}
        if one.count_column and count_column:
            fixed[one.count_column] = count_column
        own_names = _stacked_names(grid.schema.names, fixed, list(stack), several=len(paths) > 1)
        parts.append(_Part(one.stream, grid, own_names, label))
        for name, own in own_names.items():
            stack.setdefault(name, []).append(grid.schema.field(own).type)
    if len(paths) > 1:
        stack[SOURCE_FILE] = [pa.string()]

    schema = pa.schema((name, _common_type(types)) for name, types in stack.items())
    choices = tuple(one.choice for one in opened)
    return Inputs(tuple(map(Path, paths)), title_column, count_column, schema, choices, tuple(parts))


def _like_the_others(opened: Sequence[Opened]) -> list[Opened]:
    """An empty file takes the columns of the first that has any, so that it names, orders and types none."""
    model = next((one for one in opened if not one.grid.is_made_up), opened[0])

    def like_model(empty: Opened) -> Opened:
        grid = replace(empty.grid, header=model.grid.header, schema=model.grid.schema)
        return replace(model, stream=empty.stream, grid=grid)

    return [like_model(one) if one.grid.is_made_up else one for one in opened]


def _count_column(opened: Sequence[Opened]) -> str | None:
    """The count column's name in the first input. If one input has it, all must."""
    name = next((one.count_column for one in opened if one.count_column), None)
    if name:
        for one in opened:
            find_column(name, one.grid.schema.names, one.stream.name)
    return name


def _stacked_names(
    names: list[str], fixed: dict[str, str], stack: list[str], several: bool
) -> dict[str, str]:
    """Each column of an input, by its name in the stack: the same name, a loose match, or a new one."""
    reserved = {*fixed.values(), SOURCE_FILE} if several else set(fixed.values())
    places = {name: name for name in names if name in stack and name not in reserved} | fixed
    for name in names:
        if name not in places:
            taken = reserved.union(places.values())
            wanted = f"input_{name}" if name in reserved else name
            alike = (other for other in stack if other not in taken and loosely(other) == loosely(wanted))
            places[name] = next(alike, None) or unused_name(wanted, taken)
    return {places[name]: name for name in names}


def _common_type(types: list[pa.DataType]) -> pa.DataType:
    """The type that the inputs agree on, or the widest of their whole numbers, or else text."""
    kinds = set(types) - {pa.null()} or {pa.null()}
    if len(kinds) == 1:
        return kinds.pop()
    return pa.int64() if all(map(pa.types.is_signed_integer, kinds)) else pa.string()
