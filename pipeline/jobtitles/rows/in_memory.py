"""What people hold in Python, other than pandas: lists of titles, and the tables of other libraries."""

import os
import re
from collections.abc import Iterable, Sequence
from os import PathLike
from typing import Any, Protocol, runtime_checkable

import numpy as np
import pandas as pd
import pyarrow as pa

from jobtitles.errors import InputError

# The items that show whether a list holds paths. Each costs a look at the disk.
_ITEMS_TASTED = 100
_DATA_FILE = re.compile(
    r"^-$|\.(csv|tsv|txt|xlsx?|ods|parquet|jsonl?|ndjson|gz|zip|bz2|xz|zst)$", re.IGNORECASE
)


@runtime_checkable
class ArrowStream(Protocol):
    """A table or a column of polars, pyarrow, DuckDB and the like."""

    def __arrow_c_stream__(self, requested_schema: Any = None) -> object: ...


def is_list(source: object) -> bool:
    return isinstance(source, list | tuple | np.ndarray | pd.Index | pd.api.extensions.ExtensionArray)


def holds_paths(items: Sequence[object]) -> bool:
    """Whether a list names files rather than titles. A mistyped path is still a path.

    >>> holds_paths(["Sr Cook", "Nurse"]), holds_paths(["2019.csv", "2020.cvs"])
    (False, True)
    """
    tasted = list(items[:_ITEMS_TASTED])
    if any(isinstance(item, PathLike) for item in tasted) or list(map(str, tasted)) == ["-"]:
        return True
    return 2 * sum(map(_is_path, tasted)) >= len(tasted)


def _is_path(item: object) -> bool:
    if not isinstance(item, str):
        return False
    # Unlike Path.exists, os.path.exists answers False to a title that is too long for a path.
    return bool(_DATA_FILE.search(item)) or (os.path.exists(item) and not os.path.isdir(item))  # noqa: PTH110, PTH112


def from_list(titles: Iterable[object]) -> pd.Series:
    """Titles as a column. Records and tables are refused, since all their cells would become one title."""
    listed = titles.to_pylist() if isinstance(titles, pa.Array | pa.ChunkedArray) else list(titles)
    for item in {type(item): item for item in listed}.values():
        if pd.api.types.is_list_like(item):
            raise InputError(
                f"The list holds a {type(item).__name__} where a title should be. Pass just the titles, or "
                "make one table first, with pandas.DataFrame(records) or pandas.concat(frames)."
            )
    return pd.Series(listed, dtype=object, name="title")


def from_arrow(source: ArrowStream) -> pd.DataFrame | pd.Series:
    """A table as a DataFrame, and a column as a Series. Whole numbers stay exact beside nulls."""
    stream = pa.chunked_array(source)
    stream = stream.cast(_without_views(stream.type))
    if not pa.types.is_struct(stream.type):
        return pd.Series(stream.to_pandas(integer_object_nulls=True))
    table = pa.table(stream.flatten(), names=[field.name for field in stream.type])
    frame: pd.DataFrame = table.to_pandas(integer_object_nulls=True)
    return frame


def _without_views(kind: pa.DataType) -> pa.DataType:
    """polars keeps text in views, which pandas cannot take from inside a list, a record or a category."""
    if pa.types.is_struct(kind):
        return pa.struct([field.with_type(_without_views(field.type)) for field in kind])
    if pa.types.is_large_list(kind) or pa.types.is_fixed_size_list(kind):
        return pa.large_list(_without_views(kind.value_type))
    if pa.types.is_dictionary(kind):
        return pa.dictionary(pa.int32(), _without_views(kind.value_type), kind.ordered)
    return pa.large_string() if kind == pa.string_view() else kind
