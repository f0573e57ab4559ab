"""Titles for the commands that search them: from a list, a DataFrame or files."""

from collections.abc import Sequence
from os import PathLike
from typing import Any, cast

import pandas as pd

from jobtitles.config import Config
from jobtitles.rows.columns import to_arrow, to_text
from jobtitles.rows.counting import read_counts
from jobtitles.rows.in_memory import is_list
from jobtitles.rows.protocol import LocalRows
from jobtitles.rows.sources import Source, open_together

# Here a list of strings is always titles. Several files are a list of `Path`s.
Titles = Source


def open_each(config: Config, *sources: tuple[Titles, Sequence[str]]) -> list[LocalRows]:
    """The rows of each source, which comes with the names of the other columns that it must have."""
    return open_together(config, *((_as_source(source), also) for source, also in sources))


def _as_source(source: Any) -> Source:
    if is_list(source) and not any(isinstance(item, PathLike) for item in source):
        return pd.Series(source, dtype=object, name="")
    return cast(Source, source)


def text_column(rows: LocalRows, name: str) -> pd.Series:
    """A column as text, in row order, with "" where it is empty."""
    return pd.Series(to_text(to_arrow(rows.to_frame([name]).iloc[:, 0])).fill_null(""), dtype="str")


def read_labelled(rows: LocalRows, column: str) -> pd.DataFrame:
    """Each row's `title`, another column's trimmed text as its `label`, and the `rows` that it stands for.

    A row is left out if its label is blank, or its count is 0.
    """
    labelled = pd.DataFrame(
        {
            "title": text_column(rows, rows.title_column),
            "label": text_column(rows, column).str.strip(),
            "rows": 1,
        }
    )
    if rows.count_column:
        counts = to_arrow(rows.to_frame([rows.count_column]).iloc[:, 0])
        labelled["rows"] = read_counts(counts, "The labelled input").to_numpy()
    return labelled[(labelled["label"] != "") & (labelled["rows"] > 0)]
