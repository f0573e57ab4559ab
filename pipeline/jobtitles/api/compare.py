"""Pay, or any other number, for the same work."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from os import PathLike
from typing import Any, Literal

import pandas as pd
from pydantic import PositiveInt

from jobtitles.analysis.pay.compare import Comparison, compare_rows
from jobtitles.analysis.pay.controls import AUTOMATIC
from jobtitles.analysis.pay.currencies import currency_columns
from jobtitles.analysis.pay.selection import SIGN, Question, Sieve
from jobtitles.analysis.pay.units import UNITS, Per
from jobtitles.api.run import Result
from jobtitles.canonical.examples import load_parser
from jobtitles.config import Config, make_config, valid
from jobtitles.errors import InputError
from jobtitles.rows.columns import find_column, matching
from jobtitles.rows.counting import repeated
from jobtitles.rows.frames import Frame
from jobtitles.rows.inputs import open_inputs
from jobtitles.rows.sources import AnyPath, is_dask
from jobtitles.similarity.vectors import embed
from jobtitles.store.run_folder import open_run

Run = AnyPath | Result | pd.DataFrame


def compare(
    run: Run,
    value: str | Sequence[str],
    by: str | None = None,
    *,
    reference: str | None = None,
    per: Per = "job",
    wide: bool = False,
    where: Mapping[str, object] | None = None,
    control: str | Sequence[str] = (),
    min_value: float | None = None,
    max_value: float | None = None,
    like: str | None = None,
    min_rows: int = 5,
    decimal: str | None = None,
    **settings: Any,
) -> Comparison:
    """The column `value` per job, role or other unit and, with `by`, each group's gap to the `reference` group.

    `run` is a run folder, a Result or its `rows`. `where` gives a column's wanted value, or a list of them.
    Several `value` columns are one amount, which stacked files call by different names.
    In a run with a `count_column`, each row is so many people, who all have its amount.
    """
    per, min_rows = valid("per", per, Per), valid("min_rows", min_rows, PositiveInt)
    by, where = valid("by", by, str | None), valid("where", where, Mapping[str, object] | None)
    decimal = valid("decimal", decimal, Literal[".", ","] | None)
    if wide and by is None:
        raise InputError("--wide gives a column to each group. Name the groups with --by.")
    if not _texts(value):
        raise InputError("value names no column. Give the column that holds the amounts.")
    names, read = _open(run)
    labels = ["job_key", *UNITS[per].columns, *(["canonical_title"] if like is not None else [])]
    if absent := [name for name in labels if name not in names]:
        raise InputError(
            f"The rows have no {absent[0]} column. Run the titles again with this release, and compare that run."
        )

    def column(name: str) -> str:
        """The user's own column of that name, or else ours: `seniority` may stand for `title_seniority`."""
        is_ours = name in UNITS and not matching(name, names)
        return find_column(UNITS[name].label if is_ours else name, names, "The run")

    question = Question(
        values=list(dict.fromkeys(map(column, _texts(value)))),
        by=None if by is None else column(by),
        reference=None if reference is None else str(reference),
        unit=UNITS[per],
        wide=wide,
        where={name if name == SIGN else column(name): _texts(kept) for name, kept in (where or {}).items()},
        controls=[column(name) for name in _texts(control)],
        min_value=min_value,
        max_value=max_value,
        min_rows=min_rows,
        decimal=decimal,
    )
    needed = {*question.values, question.by, *question.where, *question.controls, *labels}
    needed |= {*AUTOMATIC, *currency_columns(names, question.values)}
    counts = _count_column(run, settings)
    counts = counts and column(counts)
    rows = read([name for name in names if name in needed or name == counts]).reset_index(drop=True)
    sieve = Sieve(repeated(rows, counts) if counts else rows, {})
    if like is not None:
        sieve.drop(~_is_like(like, sieve.rows, make_config(**settings)), f'not like "{like}"')
    return compare_rows(sieve, question)


def _open(run: Run) -> tuple[list[str], Callable[[Sequence[str]], pd.DataFrame]]:
    """The names of the labelled rows' columns, and a function that reads some of them."""
    rows: Any = run.rows if isinstance(run, Result) else run
    if is_dask(rows):
        return list(rows.columns), lambda names: rows[list(names)].compute()
    if isinstance(rows, pd.DataFrame):
        frame = Frame(rows, "")
        return list(frame.to_frame().columns), frame.to_frame
    folder = open_run(rows)
    return open_inputs([folder.path("rows")], ["job_key"]).schema.names, partial(folder.table, "rows")


def _count_column(run: Run, settings: Mapping[str, Any]) -> str | None:
    """A run knows whether it was counted. Bare rows do not, so for them the caller says."""
    if isinstance(run, Result):
        return run.count_column
    if isinstance(run, str | PathLike):
        settings = open_run(run).manifest.settings
    return settings.get("count_column")


def _texts(values: object) -> list[str]:
    return [str(value) for value in (values if isinstance(values, list | tuple) else [values])]


def _is_like(title: str, rows: pd.DataFrame, config: Config) -> pd.Series:
    """Whether each row's job has a title as near to `title` as a job must be to its cluster's centre."""
    asked = embed(pd.Series(load_parser(config).canonical_titles([title]), dtype="str"))[0]
    titles = rows[["job_key", "canonical_title"]].dropna().drop_duplicates()
    is_near = embed(titles["canonical_title"].astype("str")) @ asked >= config.cluster_similarity
    if not is_near.any():
        raise InputError(f'No job is like "{title}". `jobtitles similar` lists the nearest titles.')
    return rows["job_key"].isin(titles["job_key"][is_near])
