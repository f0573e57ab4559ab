"""Titles for the commands that search them: from a list, a DataFrame or files."""

from collections.abc import Sequence
from os import PathLike
from typing import Any, cast

import numpy as np
import pandas as pd

from jobtitles.config import Config
from jobtitles.errors import InputError
from jobtitles.rows.columns import matching, to_arrow, to_text
from jobtitles.rows.sources import Rows, Source, opener

# Here a list of strings is titles. Several files are a list of `Path`s.
Titles = Source | Sequence[str | None]


def open_each(config: Config, *sources: tuple[Titles, Sequence[str]]) -> list[Rows]:
    """The rows of each source, which comes with the names of the other columns that it must have.

    `column` applies to the sources that have it, and at least one must. The others need a plain title column.
    """
    opened, refusals = [], []
    for source, also in sources:
        open_with = opener(_as_source(source), also)
        try:
            opened.append(open_with(config))
        except InputError as refusal:
            refusals.append(refusal)
            if not config.column:
                raise
            try:
                opened.append(open_with(config.model_copy(update={"column": ()})))
            except InputError:
                raise refusal from None
    if refusals and not any(matching(name, [rows.title_column for rows in opened]) for name in config.column):
        raise refusals[0]
    return opened


def _as_source(source: Any) -> Source:
    listed = isinstance(source, list | tuple | np.ndarray | pd.Index | pd.api.extensions.ExtensionArray)
    if listed and not any(isinstance(item, PathLike) for item in source):
        return pd.Series(source, dtype=object, name="")
    return cast(Source, source)


def text_column(rows: Rows, name: str) -> pd.Series:
    """A column as text, in row order, with "" where it is empty."""
    return pd.Series(to_text(to_arrow(rows.to_frame([name]).iloc[:, 0])).fill_null(""), dtype="str")


def read_labelled(rows: Rows, column: str) -> pd.DataFrame:
    """Each row's `title`, and another column's trimmed text as its `label`, unless that is blank."""
    labelled = pd.DataFrame(
        {"title": text_column(rows, rows.title_column), "label": text_column(rows, column).str.strip()}
    )
    return labelled[labelled["label"] != ""]
