"""What a run needs of its rows, whether they are in files, a DataFrame, a database or on Dask's workers."""

from collections.abc import Callable, Sequence
from os import PathLike
from pathlib import Path
from typing import Any, Protocol

import pandas as pd

from jobtitles.config import Privacy
from jobtitles.words.decoding import Encoding

AnyPath = str | PathLike[str]
# Told the size of each batch of rows, once it is done.
OnRows = Callable[[int], None]


def unwatched(rows: int) -> None:
    """The `OnRows` of a caller that shows no progress."""


class RowSource(Protocol):
    """Rows that can be gone through twice: to count their titles, and to label them.

    `labels` is a table with a row for each distinct `title`. Its other columns are added to the rows.
    """

    @property
    def names(self) -> list[str]:
        """The names of the columns."""

    @property
    def title_column(self) -> str: ...

    @property
    def count_column(self) -> str | None:
        """The column that says how many rows each one stands for, if any does."""

    @property
    def paths(self) -> tuple[Path, ...]:
        """The files that hold the rows, as they were given."""

    @property
    def encodings(self) -> dict[str, Encoding]:
        """The encoding of each text file, by its path."""

    def digests(self) -> dict[str, str]:
        """The SHA-256 of each file, by its path."""

    def count_titles(self, on_rows: OnRows = unwatched) -> pd.DataFrame:
        """Each distinct `title`, sorted, with its `rows`. It reads every row, so bad input is refused here."""

    def labelled(self, labels: pd.DataFrame, privacy: Privacy) -> Any:
        """Every row with the labels of its title: a DataFrame, or for rows on Dask a lazy one."""

    def write(self, labels: pd.DataFrame, privacy: Privacy, path: Path, on_rows: OnRows) -> dict[Path, str]:
        """Write the labelled rows, and return the SHA-256 of each file written."""


class LocalRows(RowSource, Protocol):
    """Rows on this machine, which the commands other than `run` may also ask for whole columns."""

    def column(self, name: str) -> str:
        """The real name of a column that the user names loosely: `base_pay` finds `Base Pay`."""

    def to_frame(self, columns: Sequence[str] | None = None) -> pd.DataFrame:
        """Every row, in memory."""
