"""A run that is read once, and then labels any title without running again."""

from collections.abc import Callable, Iterable, Mapping
from functools import cached_property, lru_cache
from typing import Any, cast

import numpy as np
import pandas as pd
import pyarrow as pa

from jobtitles.canonical.parser import Parser, parser_for
from jobtitles.canonical.title_columns import EXTRACTED
from jobtitles.errors import InputError
from jobtitles.history.dialect import Dialect
from jobtitles.history.state import BY_KEY, State, pick
from jobtitles.rows.columns import to_arrow
from jobtitles.rows.counting import MAX_TITLE_LENGTH, as_titles
from jobtitles.rows.in_memory import from_list
from jobtitles.rows.nulls import with_nulls
from jobtitles.rulebook.load import restore_rules
from jobtitles.schemas import ADDED_COLUMNS, SENIORITY
from jobtitles.store.job_finder import JobFinder, first_positions
from jobtitles.store.run_folder import RunFolder
from jobtitles.store.unseen import describe_alone, read_unseen_titles
from jobtitles.words.arrays import NOWHERE, TEXT, Integers, as_array
from jobtitles.words.text_columns import as_column

# An application meets the same unseen title again and again. Each answer that is kept takes some kilobytes.
UNSEEN_REMEMBERED = 2**12


class StoredRun:
    """What `open_run` gives. Labelling changes no later answer, so threads may share one."""

    def __init__(self, run: RunFolder, state: State) -> None:
        if "rules" not in state.grounds:
            raise InputError(
                f"{run.folder} was written by jobtitles {run.manifest.product_version}, which did not store the "
                "rules and spellings that labelling needs. Run into it once with this release: its keys will stay."
            )
        self.folder, self._settings, self._grounds = run.folder, run.manifest.settings, state.grounds
        at = _current_titles(state)
        self._known = state.labelled(at).assign(job=pick(state.jobs["name"], state.job_of_title[at]))
        extracted = [name for name in self._known.columns if name.startswith(EXTRACTED)]
        rows = with_nulls(self._known[["title", *ADDED_COLUMNS, *extracted]])
        rows["title_seniority"] = rows["title_seniority"].astype(SENIORITY)
        self._rows = rows.rename(columns=_public_name)
        self._arrays = {name: rows[name].array for name in rows.columns}
        self._row_of_title = first_positions(self._known["title"])

    def __getstate__(self) -> dict[str, Any]:
        """A pickle, as for another process, leaves out what is made on demand."""
        on_demand = {name for name, value in vars(StoredRun).items() if isinstance(value, cached_property)}
        return {name: value for name, value in vars(self).copy().items() if name not in on_demand}

    def __repr__(self) -> str:
        return f"StoredRun({str(self.folder)!r}, titles={len(self._rows)})"

    def label(self, titles: str | Iterable[str | None]) -> pd.DataFrame:
        """A row for each title: the `title`, and the columns that rows.csv adds. A Series keeps its index.

        A known title gets exactly its row. An unseen spelling of a known job gets that job's keys, by the run's
        rules and learnt spellings. Any other has nulls for its job and cluster.
        """
        texts = _as_texts(titles)
        at = [self._row_of_title.get(text, NOWHERE) for text in texts]
        if at == [NOWHERE]:
            rows = self._label_one_unseen(texts[0]).iloc[:]
        elif NOWHERE in at:
            rows = self._with_unseen(texts, at)
        else:  # a slice takes a fifth of the time
            rows = self._rows.iloc[at[0] : at[0] + 1] if len(at) == 1 else self._rows.take(at)
        rows.index = titles.index if isinstance(titles, pd.Series) else pd.RangeIndex(len(at))
        return rows

    def _with_unseen(self, texts: list[str], at: list[int]) -> pd.DataFrame:
        unseen = list(dict.fromkeys(text for text, row in zip(texts, at, strict=True) if row == NOWHERE))
        rows = self._label_unseen(unseen)
        if len(unseen) == len(texts):
            return rows
        rows = pd.concat([rows, self._rows.take([row for row in at if row != NOWHERE])], ignore_index=True)
        row_of_title = first_positions(rows["title"])
        return rows.take([row_of_title[text] for text in texts])

    def _label_unseen(self, texts: list[str]) -> pd.DataFrame:
        """What each title has of its own, over the row of a known title of the same job."""
        if (length := max(map(len, texts))) > MAX_TITLE_LENGTH:
            raise InputError(f"A title has {length:,} characters, and the limit is {MAX_TITLE_LENGTH:,}.")
        unseen = read_unseen_titles(texts, self._parser, self._dialect, self._settings["learn"])
        own, is_missing = unseen.own, np.array([not job for job in unseen.jobs])
        facts = (column.to_pylist() for column in (own["canonical_title"], unseen.level, own["title_place"]))
        twins = np.array(list(map(self._finder.twin_of, texts, *facts, unseen.jobs)))
        alone = ((twins == NOWHERE) & ~is_missing).nonzero()[0]

        named = pa.array(np.arange(len(texts)), mask=is_missing)
        columns = {name: as_column(column.take(named)) for name, column in own.items()}
        columns["title"] = as_column(as_array(texts))
        described = describe_alone(unseen, alone, self._parser) if len(alone) else {}
        if len(alone) == len(texts):
            columns |= described | {
                name: as_column(pa.nulls(len(texts), TEXT)) for name in ("job_key", *BY_KEY)
            }
        for name in self._arrays.keys() - columns.keys():
            columns[name] = self._arrays[name].take(twins, allow_fill=True)
            if name in described:
                columns[name][alone] = described[name]
        # Naming the columns afterwards spares pandas an index of their names for each title.
        rows = pd.DataFrame(dict(enumerate(map(columns.get, self._arrays))), copy=False)
        rows.columns = self._rows.columns
        return rows

    @cached_property
    def _label_one_unseen(self) -> Callable[[str], pd.DataFrame]:
        return lru_cache(UNSEEN_REMEMBERED)(lambda text: self._label_unseen([text]))

    @cached_property
    def _parser(self) -> Parser:
        files = self._grounds["rules"][["name", "rules"]].itertuples(index=False)
        return parser_for(restore_rules(files, self._settings["builtin_rules"]))

    @cached_property
    def _dialect(self) -> Dialect:
        return Dialect(self._grounds["dialect"])

    @cached_property
    def _finder(self) -> JobFinder:
        return JobFinder(self._known, self._grounds["decisions"], self._parser)


def _current_titles(state: State) -> Integers:
    """The titles whose stored row still holds: those in the data, and absent ones that nothing has overtaken."""
    titles = state.titles
    is_retired = pick(state.jobs["retired_into"] != "", state.job_of_title)
    is_by_these_rules = titles["edition"].isin(titles["edition"][titles["present"]][:1])
    return np.flatnonzero(titles["present"] | (is_by_these_rules & ~is_retired))


def _as_texts(titles: str | Iterable[str | None]) -> list[str]:
    """Titles of any type, as the text that a run makes of them."""
    if isinstance(titles, pd.DataFrame | Mapping | bytes) or not isinstance(titles, Iterable):
        raise InputError(f"label takes a title, or a list or Series of them, not {type(titles).__name__}.")
    listed = [titles] if isinstance(titles, str) else list(titles)
    if not all(isinstance(title, str) and title.isprintable() for title in listed):
        listed = as_titles(to_arrow(from_list(listed))).to_pylist()
    return cast(list[str], listed)


def _public_name(column: str) -> str:
    return column.removeprefix(EXTRACTED)
