"""Columns, wherever they come from: how their names match, and how their values become text."""

import json
import re
from collections.abc import Container, Iterable, Sequence

import numpy as np
import pandas as pd
import pyarrow as pa

from jobtitles.errors import InputError, did_you_mean

# Names the input that a row came from, when several are stacked.
SOURCE_FILE = "source_file"
# A longer list of columns would bury the rest of a message.
_NAMES_LISTED = 40
_BETWEEN_WORDS = re.compile(r"[\s_.\-\ufeff]+")


class NoColumnError(InputError):
    """A table lacks a column that is needed."""


def loosely(name: object) -> str:
    """What `Job Title`, ` job_title` and `JobTitle` have in common."""
    return _BETWEEN_WORDS.sub("", str(name)).casefold()


def matching(name: str, names: Sequence[str]) -> list[str]:
    """The names that equal `name`, or else those that match it loosely."""
    exact, loose = [other for other in names if other == name], loosely(name)
    return exact or [other for other in names if loosely(other) == loose]


def find_column(name: str, names: Sequence[str], where: str) -> str:
    """The one of `names` that the user means by `name`. `where` is the table's name in a refusal."""
    found = matching(name, names)
    if not found:
        raise NoColumnError(f'{where} has no column "{name}".{did_you_mean(name, names)} {listed(names)}')
    if len(found) > 1:
        raise InputError(f'{where} has {len(found)} columns called "{name}". Rename all but one.')
    return found[0]


def listed(names: Sequence[str], opening: str = "Its columns") -> str:
    """A sentence that lists a table's columns."""
    shown = ", ".join(name.strip()[:60] for name in names[:_NAMES_LISTED])
    return f"{opening}: {shown}{', ...' if len(names) > _NAMES_LISTED else '.'}"


def unused_name(name: str, taken: Container[str]) -> str:
    """`name`, or the first of `name_2`, `name_3`, ... that is not taken."""
    candidate, number = name, 1
    while candidate in taken:
        number += 1
        candidate = f"{name}_{number}"
    return candidate


def distinct_names(header: Sequence[str]) -> list[str]:
    """A usable name for each header cell: ` Pay `, `Pay` and `` become `Pay`, `Pay_2` and `column_3`."""
    taken = {cell.strip() for cell in header}
    names: dict[str, None] = {}
    for number, cell in enumerate(header, 1):
        name = cell.strip()
        if not name or name in names:
            name = unused_name(name or f"column_{number}", taken)
            taken.add(name)
        names[name] = None
    return list(names)


def to_arrow(values: pd.Series) -> pa.Array:
    """A pandas column in its own type where Arrow has one, and as text where it mixes types."""
    try:
        column = pa.array(values, from_pandas=True)
    except (pa.ArrowException, OverflowError, TypeError, UnicodeError):
        return _texts(values.astype(object).where(values.notna(), None))
    return column.combine_chunks() if isinstance(column, pa.ChunkedArray) else column


def to_text(column: pa.Array) -> pa.Array:
    """A column of any type as text. Nulls stay null, 7.0 becomes `7`, and lists and records become JSON."""
    if column.type in (pa.string(), pa.large_string()):
        return column
    if pa.types.is_dictionary(column.type):
        return to_text(column.dictionary_decode())
    if isinstance(column.type, pa.BaseExtensionType):
        return _texts(column.to_pandas().astype(object).where(column.is_valid().to_numpy(False), None))
    try:
        return column.cast(pa.string())
    except pa.ArrowException:
        return _texts(column.to_pylist())


def text_bytes(column: pa.Array) -> tuple[np.ndarray, np.ndarray]:
    """The UTF-8 of a text column's cells, end to end, and the edges between them. It is not copied.

    >>> [part.tolist() for part in text_bytes(pa.array(["x", "ab", "c"])[1:])]
    [[97, 98, 99], [0, 2, 3]]
    """
    _, offsets, data = column.buffers()
    if not (len(column) and data):
        return np.zeros(0, np.uint8), np.zeros(len(column) + 1, np.int32)
    offset_type = "int64" if column.type == pa.large_string() else "int32"
    edges = np.frombuffer(offsets, offset_type, column.offset + len(column) + 1)[column.offset :]
    return np.frombuffer(data, np.uint8)[edges[0] : edges[-1]], edges - edges[0] if edges[0] else edges


def _texts(values: Iterable[object]) -> pa.Array:
    def text(value: object) -> bytes:
        if isinstance(value, list | dict):
            value = json.dumps(value, ensure_ascii=False, default=str)
        return str(value).encode(errors="backslashreplace")

    return pa.array([None if value is None else text(value) for value in values], pa.string())
