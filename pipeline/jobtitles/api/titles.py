"""Titles for the commands that search them: from a list, a DataFrame or files, with their jobs."""

from collections.abc import Sequence
from os import PathLike
from typing import Any, TypeVar, cast

import numpy as np
import pandas as pd
from pydantic import TypeAdapter, ValidationError

from jobtitles.api.setup import load_parser
from jobtitles.api.sources import Rows, Source, opener
from jobtitles.columns import matching, to_arrow, to_text
from jobtitles.config import Config
from jobtitles.errors import InputError
from jobtitles.progress import Progress
from jobtitles.rows import count_titles
from jobtitles.stages import find_jobs

# Here a list of strings is titles. Several files are a list of `Path`s.
Titles = Source | Sequence[str | None]
Value = TypeVar("Value")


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


def with_jobs(config: Config, *tables: pd.DataFrame) -> list[pd.DataFrame]:
    """The tables without their missing titles, and with what is known of each other `title`.

    That is its `canonical_title`, `spelling`, `job`, `title_number` and `job_number`. Spellings are learnt
    from all the tables together, so that `Sprv` in one can be the `Supervisor` of another.
    """
    counted = count_titles(pd.concat([table["title"] for table in tables]))
    found = find_jobs(counted, load_parser(config), config.learn, Progress()).titles
    known = found[["title", "canonical_title", "spelling", "job"]].assign(
        title_number=found.index, job_number=found["job"].factorize()[0]
    )
    return [table.merge(known, on="title") for table in tables]


def valid(name: str, value: Value, kind: Any) -> Value:
    """An argument as the type `kind`, or a refusal that says what is allowed."""
    try:
        return cast(Value, TypeAdapter(kind).validate_python(value))
    except ValidationError as error:
        raise InputError(f"{name} cannot be {value!r}. {error.errors()[0]['msg']}.") from None
