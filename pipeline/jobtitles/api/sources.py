"""Rows from a DataFrame or from files, behind one small interface."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from os import PathLike
from pathlib import Path

import pandas as pd

from jobtitles.columns import find_column
from jobtitles.config import Config
from jobtitles.errors import InputError
from jobtitles.files.header import Sought
from jobtitles.files.inputs import Inputs, open_inputs
from jobtitles.rows import count_titles

AnyPath = str | PathLike[str]
Source = pd.DataFrame | pd.Series | AnyPath | Sequence[AnyPath]


@dataclass(frozen=True, eq=False)
class Frame:
    """The caller's DataFrame, with the methods that `Inputs` has for files."""

    frame: pd.DataFrame
    title_column: str

    def column(self, name: str) -> str:
        return find_column(name, [str(name) for name in self.frame.columns], "The DataFrame")

    def to_frame(self, columns: Sequence[str] | None = None) -> pd.DataFrame:
        named = self.frame.rename(columns=str)
        named = named.loc[:, ~named.columns.duplicated()]
        return named if columns is None else named[list(dict.fromkeys(map(self.column, columns)))]

    def count_titles(self, on_rows: Callable[[int], None] | None = None) -> pd.DataFrame:
        return count_titles(self.to_frame()[self.title_column])


Rows = Frame | Inputs


def open_rows(source: Source, config: Config, also: Sequence[str] = ()) -> Rows:
    """The rows of a DataFrame, a Series of titles, a path or several. `also` names other columns needed."""
    if isinstance(source, pd.Series):
        name = "title" if source.name is None else source.name
        return Frame(source.to_frame(name), str(name))
    if isinstance(source, pd.DataFrame):
        names = [str(name) for name in source.columns]
        title = names[Sought(config.column, also).title_in(names, "The DataFrame")]
        return Frame(source.copy(deep=False), title)
    paths = [source] if isinstance(source, str | PathLike) else source
    if not isinstance(paths, Sequence) or not all(isinstance(path, str | PathLike) for path in paths):
        raise InputError(
            f"Pass a DataFrame, a Series, a path or a list of paths, not {type(source).__name__}."
        )
    return open_inputs([Path(path) for path in paths], config.column, config, also)
