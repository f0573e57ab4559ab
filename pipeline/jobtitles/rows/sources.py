"""Rows from a DataFrame, from files or from Dask's workers, behind one small interface."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from importlib.util import find_spec
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

import pandas as pd

from jobtitles.config import Config, Privacy
from jobtitles.errors import InputError
from jobtitles.rows.columns import find_column
from jobtitles.rows.header import Sought
from jobtitles.rows.inputs import Inputs, read_inputs
from jobtitles.rows.labelling import count_titles, label_frame
from jobtitles.rows.streams import open_source
from jobtitles.rows.table_files import write_table

if TYPE_CHECKING:
    from jobtitles.rows.dask_parts import Parts

AnyPath = str | PathLike[str]
Source = pd.DataFrame | pd.Series | AnyPath | Sequence[AnyPath]


@dataclass(frozen=True, eq=False)
class Frame:
    """The caller's DataFrame, with the methods that `Inputs` has for files."""

    frame: pd.DataFrame
    title_column: str
    paths: tuple[Path, ...] = ()

    @property
    def names(self) -> list[str]:
        return [str(name) for name in self.frame.columns]

    def column(self, name: str) -> str:
        return find_column(name, self.names, "The DataFrame")

    def to_frame(self, columns: Sequence[str] | None = None) -> pd.DataFrame:
        named = self.frame.rename(columns=str)
        named = named.loc[:, ~named.columns.duplicated()]
        return named if columns is None else named[list(dict.fromkeys(map(self.column, columns)))]

    def count_titles(self, on_rows: Callable[[int], None] | None = None) -> pd.DataFrame:
        return count_titles(self.to_frame()[self.title_column])

    def labelled(self, labels: pd.DataFrame, privacy: Privacy) -> pd.DataFrame:
        return label_frame(self.frame, self.title_column, labels, privacy)

    def write(
        self, labels: pd.DataFrame, privacy: Privacy, path: Path, on_rows: Callable[[int], None]
    ) -> dict[Path, str]:
        rows = self.labelled(labels, privacy)
        named = [name for name in rows.index.names if name is not None and name not in rows.columns]
        return {path: write_table(rows.reset_index(named) if named else rows, path)}

    def digests(self) -> dict[str, str]:
        return {}


Rows = Frame | Inputs


def open_rows(source: Source, config: Config, also: Sequence[str] = ()) -> Rows:
    """The rows of a DataFrame, a Series of titles, a path or several. `also` names other columns needed."""
    return opener(source, also)(config)


def opener(source: Source, also: Sequence[str]) -> Callable[[Config], Rows]:
    """`open_rows` as a function of the config, which may be called again though a pipe is read only once."""
    if isinstance(source, pd.DataFrame | pd.Series):
        return lambda config: open_frame(source, config, also)
    paths = _paths(source)
    files = [open_source(path) for path in paths]
    return lambda config: read_inputs(paths, files, Sought(config.column, also), config)


def open_frame(source: pd.DataFrame | pd.Series, config: Config, also: Sequence[str] = ()) -> Frame:
    if isinstance(source, pd.Series):
        name = "title" if source.name is None else source.name
        return Frame(source.to_frame(name), str(name))
    names = [str(name) for name in source.columns]
    title = names[Sought(config.column, also).title_in(names, "The DataFrame")]
    return Frame(source.copy(deep=False), title)


def open_rows_of_run(source: Source, config: Config) -> "Rows | Parts":
    """`open_rows`, except that a Dask DataFrame, or files with a `scheduler`, stay on Dask's workers."""
    if isinstance(source, pd.DataFrame | pd.Series) or not (is_dask(source) or config.scheduler):
        return open_rows(source, config)
    if not (find_spec("dask") and find_spec("distributed")):
        raise InputError("This needs Dask. Install jobtitles with its extra, as jobtitles[dask].")
    from jobtitles.rows.dask_parts import open_dask_frame, open_parts

    return open_dask_frame(source, config) if is_dask(source) else open_parts(_paths(source), config)


def is_dask(rows: object) -> bool:
    """Whether it is a Dask DataFrame or Series, told without importing Dask."""
    return type(rows).__module__.startswith("dask.dataframe")


def _paths(source: object) -> list[Path]:
    paths = [source] if isinstance(source, str | PathLike) else source
    if not isinstance(paths, Sequence) or not all(isinstance(path, str | PathLike) for path in paths):
        kind = type(source).__name__
        if is_dask(source):
            kind = "a Dask DataFrame, which only run and compare take"
        raise InputError(f"Pass a DataFrame, a Series, a path or a list of paths, not {kind}.")
    return [Path(path) for path in paths]
