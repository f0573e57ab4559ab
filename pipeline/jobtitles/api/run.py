"""The main job, and its result."""

from collections.abc import Sequence
from dataclasses import dataclass, fields, replace
from functools import cached_property, partial
from pathlib import Path
from typing import Any

import pandas as pd

from jobtitles.canonical.examples import load_parser
from jobtitles.config import Config, make_config
from jobtitles.corrections.pairs import is_saved
from jobtitles.errors import InputError
from jobtitles.history.gates import check_gates
from jobtitles.history.state import NO_HISTORY, State
from jobtitles.report.page import Backstory
from jobtitles.report.panels.run_changes import PreviousRun
from jobtitles.report.progress import Progress
from jobtitles.report.tables import Tables, check_extracted
from jobtitles.rows.masking import check_privacy
from jobtitles.rows.nulls import without_nulls
from jobtitles.rows.sources import AnyPath, Source, open_rows_of_run
from jobtitles.rulebook.load import RuleSources
from jobtitles.stages import load_models, run_stages
from jobtitles.store.manifest import MANIFEST
from jobtitles.store.publish import HeldFolder, hold
from jobtitles.store.run_files import Basis, labels_of, reports_of, write_run, write_to_database
from jobtitles.store.run_folder import STATE, RunFolder, read_run
from jobtitles.words.decoding import Encoding
from jobtitles.words.threads import alongside


@dataclass(frozen=True, eq=False, repr=False)
class Result(Tables):
    """The reports of a run, and its labelled `rows`."""

    _tables: Tables  # as the stages made them, with "" where a missing title has nulls
    _state: State
    _backstory: Backstory
    _basis: Basis

    @cached_property
    def rows(self) -> pd.DataFrame:
        """Every input row with its labels. Files are read again for this, on first use.

        After a run on Dask it is a lazy Dask DataFrame.
        """
        rows: pd.DataFrame = self._basis.rows.labelled(labels_of(self._tables), self._basis.config)
        return rows

    @property
    def count_column(self) -> str | None:
        """The column of `rows` that says how many rows each stands for, if the run was given one."""
        return self._basis.rows.count_column

    @property
    def encodings(self) -> dict[str, Encoding]:
        """How each text file was decoded, by its path."""
        return self._basis.rows.encodings

    @property
    def previous(self) -> Path | None:
        """The folder whose keys it continues."""
        return self._basis.config.previous

    def save(self, folder: AnyPath, fresh: bool = False) -> "Result":
        """Publish every report into a folder, all or nothing, and return the result that was saved.

        If the folder holds a run that this result was not built on, the one saved continues that run's keys.
        `fresh`, here or in `run`, replaces them instead.
        """
        with hold(Path(folder)) as held:
            there, result = None if fresh or self._basis.fresh else _run_in(held), self
            if there and _digest(there) != self._basis.previous_state:
                result = _built_on(self._basis, there, there.state())
            return _publish(result, held)

    def validate(self) -> None:
        reports = {field.name: getattr(self, field.name) for field in fields(Tables)}
        Tables(**reports | {"titles": without_nulls(self.titles, like=self._tables.titles)}).validate()

    def __repr__(self) -> str:
        return f"Result({', '.join(f'{name}={count}' for name, count in self.totals().items())})"


def run(
    source: Source = (),
    column: str | Sequence[str] = (),
    rules: RuleSources = (),
    *,
    previous: AnyPath | None = None,
    fresh: bool = False,
    **settings: Any,
) -> Result:
    """Find the canonical title, job and cluster of every row. `settings` are those of config.yaml.

    The rows are those of `source`, or of a `query` on a `database`.
    Keys continue those of the run in the folder `previous`. Nothing is written unless `out` is given,
    which makes it the twin of the command.
    """
    config = make_config(column=column, rules=rules, previous=previous, **settings)
    if settings.get("out") is not None:
        return run_and_publish(source, config, fresh, Progress())
    return _run(source, config, fresh, Progress())


def run_and_publish(source: Source, config: Config, fresh: bool, progress: Progress) -> Result:
    """Run into `config.out`, which is locked before anything is read, and is the previous run by default."""
    with hold(config.out) as held:
        if _run_in(held) and config.previous is None:
            config = config.model_copy(update={"previous": config.out})
        return _publish(_run(source, config, fresh, progress), held)


def _run(source: Source, config: Config, fresh: bool, progress: Progress) -> Result:
    if config.partial and config.forget_absent:
        raise InputError(
            "--forget-absent with --partial would forget every title outside this delta. "
            "Give --forget-absent to a run on all the data."
        )
    with alongside(load_models):
        parser = load_parser(config)
        check_extracted(parser)
        previous = read_run(config.previous) if config.previous and not fresh else None
        state = previous.state() if previous else NO_HISTORY
        rows = open_rows_of_run(source, config)
        check_privacy(config, rows)
        with progress.stage("count titles") as counts:
            counted = rows.count_titles(progress.advance)
            counts.update(rows=int(counted["rows"].sum()), titles=len(counted))
        return _built_on(Basis(rows, config, parser, counted, progress, fresh), previous, state)


def _built_on(basis: Basis, previous: RunFolder | None, state: State) -> Result:
    config = basis.config.model_copy(update={"previous": previous.folder if previous else None})
    basis = replace(basis, config=config, previous_state=_digest(previous) if previous else None)
    manifest = previous.manifest if previous else None
    earlier = PreviousRun(manifest.created, manifest.settings["inputs"], state) if manifest else None
    tables, state, found = run_stages(basis.counted, basis.parser, config, state, basis.progress)
    check_gates(config.gates, tables.titles, tables.changes, state)
    backstory = Backstory(found, state, earlier, config.partial)
    return Result(**reports_of(tables), _tables=tables, _state=state, _backstory=backstory, _basis=basis)


def _publish(result: Result, held: HeldFolder) -> Result:
    basis = result._basis
    if not basis.config.partial:
        _refuse_to_empty(held, result)
    write = partial(write_run, result._tables, result._state, result._backstory, basis, held.path)
    held.publish(write, basis.rows.paths, partial(is_saved, parser=basis.parser))
    if basis.config.write_tables is not None:
        write_to_database(_of_all_the_data(result), basis.config)
    return result


def _of_all_the_data(result: Result) -> Tables:
    """The reports to put in a database, where the rows of earlier deltas are joined to them too."""
    basis, state = result._basis, result._state
    if not basis.config.partial:
        return result._tables
    counted = state.titles.loc[state.titles["present"], ["title", "rows"]].sort_values(
        "title", ignore_index=True
    )
    return run_stages(counted, basis.parser, basis.config, state, Progress())[0]


def _refuse_to_empty(held: HeldFolder, result: Result) -> None:
    """An export that failed often leaves just a header, or a column of blanks."""
    if result.jobs.empty and (there := _run_in(held)) and there.has_jobs():
        raise InputError(
            f'The input has no titles in "{result._basis.rows.title_column}", and would replace the run in '
            f"{held.path}, which has. Check the export and --column. For a delta that may be empty, give --partial."
        )


def _run_in(held: HeldFolder) -> RunFolder | None:
    return read_run(held.path) if (held.path / MANIFEST).exists() else None


def _digest(run: RunFolder) -> str:
    return run.manifest.outputs[STATE]
