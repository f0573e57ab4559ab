"""Open whatever the caller passes as rows: files, a DataFrame, a list of titles, or rows on Dask."""

from collections.abc import Sequence
from importlib.util import find_spec
from os import PathLike
from pathlib import Path
from typing import Any

import pandas as pd
import pyarrow as pa

from jobtitles.config import Config
from jobtitles.errors import InputError
from jobtitles.rows.columns import find_column
from jobtitles.rows.database import database_of
from jobtitles.rows.frames import Frame, open_frame
from jobtitles.rows.in_memory import ArrowStream, from_arrow, from_list, holds_paths, is_list
from jobtitles.rows.inputs import Inputs, read_inputs
from jobtitles.rows.protocol import AnyPath, LocalRows, RowSource
from jobtitles.rows.query import open_query
from jobtitles.rows.sought import Sought, check_names_used

__all__ = ["AnyPath", "Source", "is_dask", "open_rows", "open_rows_of_run", "open_together"]

Source = pd.DataFrame | pd.Series | ArrowStream | AnyPath | Sequence[AnyPath | None]


def open_rows(source: Source, config: Config) -> LocalRows:
    """The rows of a DataFrame or Arrow table, of a Series or list of titles, or of a path or several."""
    (rows,) = open_together(config, (source, ()))
    return rows


def open_together(config: Config, *sources: tuple[Source, Sequence[str]]) -> list[LocalRows]:
    """The rows of each source, which comes with the names of the other columns that it must have.

    `column` and `count_column` apply to the sources that have such a column, and one of them must.
    """
    if_empty = (*config.drop, *config.mask) if config.partial else None
    opened = [
        _open(source, Sought(config.column, also, config.count_column, if_empty), config)
        for source, also in sources
    ]
    _check_names(config, opened)
    return list(opened)


def open_rows_of_run(source: Source, config: Config) -> RowSource:
    """`open_rows`, or the rows of the `query`. A Dask DataFrame, or files with a `scheduler`, stay on the workers."""
    # An empty tuple is the default, and stands for no input. Any other empty list may be an empty delta.
    if config.partial and config.query is None and _is_empty_list(source):
        source = from_list([])
    has_input = not isinstance(source, tuple | list) or bool(source)
    if has_input and config.query is not None:
        raise InputError("Both an input and --query were given. Rows come from one or the other.")
    database = database_of(config)
    if config.database is not None and config.query is None and not has_input:
        raise InputError("--database needs --query, the SELECT that gives the rows.")
    if database and config.query is not None:
        queried = open_query(database, config.query, Sought(config.column, count=config.count_column))
        _check_names(config, [queried])
        return queried
    if not (is_dask(source) or (config.scheduler and isinstance(source, str | PathLike | Sequence))):
        return open_rows(source, config)
    if not (find_spec("dask") and find_spec("distributed")):
        raise InputError("This needs Dask. Install jobtitles with its extra, as jobtitles[dask].")
    from jobtitles.rows.dask_parts import open_dask_frame, open_parts

    rows = open_dask_frame(source, config) if is_dask(source) else open_parts(_paths(source), config)
    if config.count_column:
        find_column(config.count_column, rows.names, "The input")
    return rows


def is_dask(rows: object) -> bool:
    """Whether it is a Dask DataFrame or Series, told without importing Dask."""
    return type(rows).__module__.startswith("dask.dataframe")


def _is_empty_list(source: Any) -> bool:
    return is_list(source) and not isinstance(source, tuple) and len(source) == 0


def _open(source: Any, sought: Sought, config: Config) -> Frame | Inputs:
    if isinstance(source, pd.DataFrame | pd.Series):
        return open_frame(source, sought)
    if isinstance(source, pa.Array) or (is_list(source) and not holds_paths(source)):
        return open_frame(from_list(source).infer_objects(), sought)
    if isinstance(source, ArrowStream):
        return open_frame(from_arrow(source), sought)
    return read_inputs(_paths(source), sought, config)


def _check_names(config: Config, opened: Sequence[Frame | Inputs]) -> None:
    check_names_used(config.column, [choice for rows in opened for choice in rows.choices])
    tables = [rows for rows in opened if rows.choices]
    if config.count_column and tables and not any(rows.count_column for rows in tables):
        tables[0].column(config.count_column)  # raises, with the nearest name


def _paths(source: Any) -> list[Path]:
    paths = source if is_list(source) else [source]
    if not all(isinstance(path, str | PathLike) for path in paths):
        kind = f"{type(source).__module__.partition('.')[0]}.{type(source).__name__}".removeprefix(
            "builtins."
        )
        if is_dask(source):
            kind = "a Dask DataFrame, which only run and compare take"
        raise InputError(
            f"Pass a DataFrame, an Arrow table, a Series or list of titles, a path or a list of paths, not {kind}."
        )
    return [Path(path) for path in paths]
