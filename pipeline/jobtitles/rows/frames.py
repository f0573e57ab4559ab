"""Rows that the caller holds in memory, as a DataFrame or a Series."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import pandas as pd

from jobtitles.config import Privacy
from jobtitles.rows.columns import find_column, to_arrow
from jobtitles.rows.counting import add_up, tally
from jobtitles.rows.labelling import label_frame
from jobtitles.rows.protocol import OnRows, unwatched
from jobtitles.rows.sought import ROWS_TASTED, Choice, Sought, by_name_or_usual
from jobtitles.rows.table_files import write_table
from jobtitles.words.decoding import Encoding

_WHERE = "The DataFrame"


@dataclass(frozen=True, eq=False)
class Frame:
    """The caller's DataFrame, as a `RowSource`. `name` is for messages."""

    frame: pd.DataFrame
    title_column: str
    count_column: str | None = None
    choices: tuple[Choice, ...] = ()  # a Series leaves no choice
    name: str = _WHERE
    paths: tuple[Path, ...] = ()

    @property
    def names(self) -> list[str]:
        return [str(name) for name in self.frame.columns]

    @property
    def encodings(self) -> dict[str, Encoding]:
        return {}

    def column(self, name: str) -> str:
        return find_column(name, self.names, self.name)

    def to_frame(self, columns: Sequence[str] | None = None) -> pd.DataFrame:
        named = self.frame.rename(columns=str)
        named = named.loc[:, ~named.columns.duplicated()]
        return named if columns is None else named[list(dict.fromkeys(map(self.column, columns)))]

    def digests(self) -> dict[str, str]:
        return {}

    def count_titles(self, on_rows: OnRows = unwatched) -> pd.DataFrame:
        named = self.to_frame()
        counts = to_arrow(named[self.count_column]) if self.count_column else None
        return add_up([tally(to_arrow(named[self.title_column]), counts, self.name)])

    def labelled(self, labels: pd.DataFrame, privacy: Privacy) -> pd.DataFrame:
        return label_frame(self.frame, self, labels, privacy)

    def write(self, labels: pd.DataFrame, privacy: Privacy, path: Path, on_rows: OnRows) -> dict[Path, str]:
        rows = self.labelled(labels, privacy)
        # An index may repeat a column that is dropped, and must not bring it back.
        taken = {*rows.columns, *self.frame.columns}
        named = [name for name in rows.index.names if name is not None and name not in taken]
        return {path: write_table(rows.reset_index(named) if named else rows, path)}


def open_frame(source: pd.DataFrame | pd.Series, sought: Sought) -> Frame:
    """A DataFrame with its title column found, or a Series as the title column itself."""
    if isinstance(source, pd.Series):
        name = "title" if source.name is None else source.name
        return Frame(source.to_frame(name), str(name), name="The Series")
    names = [str(name) for name in source.columns]

    def open_with(sought: Sought) -> Frame:
        at = sought.title_in(names, _WHERE)
        sought.refuse_honorifics(names[at], names, lambda: to_arrow(source.iloc[:ROWS_TASTED, at]), _WHERE)
        return Frame(source.copy(deep=False), names[at], sought.count_in(names, _WHERE))

    frame, refusal = by_name_or_usual(open_with, sought)
    return replace(frame, choices=(Choice(frame.title_column, refusal),))
