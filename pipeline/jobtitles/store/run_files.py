"""Write every file of a run into an empty folder, and describe them in a manifest."""

import hashlib
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, fields
from datetime import UTC, datetime
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from jobtitles import __version__
from jobtitles.canonical.parser import Parser
from jobtitles.config import PATH_SETTINGS, Config
from jobtitles.history.changes import count_changes
from jobtitles.history.state import State
from jobtitles.report.page import Backstory, render_report
from jobtitles.report.progress import Progress
from jobtitles.report.tables import Tables
from jobtitles.rows.database import database_of
from jobtitles.rows.database_tables import write_tables
from jobtitles.rows.nulls import with_nulls
from jobtitles.rows.protocol import RowSource
from jobtitles.rows.table_files import as_written, write_table
from jobtitles.store.manifest import FORMAT_VERSION, Manifest
from jobtitles.store.publish import REVIEW
from jobtitles.store.run_folder import STATE, write_state
from jobtitles.words.arrays import TEXT, as_array

# Beside the rows. Arrow and hashing release Python's lock, but more threads than this only wait for it.
WRITERS = 2
TEXT_BYTES_AT_ONCE, SHORT_TITLE = 16_000_000, 500  # which make batches of 32,000 rows at most
DATABASE_TABLES = ("titles", "jobs", "roles", "clusters")


@dataclass(frozen=True, eq=False)
class Basis:
    """What a result was made from: enough to label its rows, or to key it again on another previous run."""

    rows: RowSource
    config: Config
    parser: Parser
    counted: pd.DataFrame
    progress: Progress
    fresh: bool
    previous_state: str | None = None  # the hash of the state.parquet that it continues


def labels_of(tables: Tables) -> pd.DataFrame:
    """Each `title`, with the columns that its rows are given."""
    return with_nulls(tables.titles.drop(columns=["rows", "rules_applied"]))


def reports_of(tables: Tables) -> dict[str, pd.DataFrame]:
    """Each report by its name, as users get it."""
    return {field.name: getattr(tables, field.name) for field in fields(Tables)} | {
        "titles": with_nulls(tables.titles)
    }


def write_to_database(tables: Tables, config: Config) -> None:
    """Replace the run's tables in the database, if the config asks for that."""
    if config.write_tables is not None and (database := database_of(config)):
        reports = {name: table for name, table in reports_of(tables).items() if name in DATABASE_TABLES}
        write_tables(database, config.write_tables, reports)


def write_run(
    tables: Tables, state: State, backstory: Backstory, basis: Basis, out: Path, folder: Path
) -> Manifest:
    """Write into `folder` the run that is bound for `out`."""
    rows = basis.rows
    # The writing threads cannot use what the stages have freed until the system has it back.
    pa.default_memory_pool().release_unused()
    with basis.progress.stage("write") as counts, ThreadPoolExecutor(WRITERS) as threads:
        writing = {
            name: threads.submit(write, folder / name)
            for name, write in _reports(tables, state, backstory, basis)
        }
        hashing = threads.submit(rows.digests)
        outputs = _write_rows(tables, basis, folder) | {name: job.result() for name, job in writing.items()}
        inputs = hashing.result()
        counts.update(rows=tables.totals()["rows"], files=len(outputs))
    database = database_of(basis.config)
    settings = basis.config.model_dump() | {
        "out": out,
        "inputs": rows.paths,
        "database": database and database.shown,
    }
    return Manifest(
        format_version=FORMAT_VERSION,
        product_version=__version__,
        created=datetime.now(UTC).isoformat(timespec="seconds"),
        settings=settings | {name: _absolute(settings[name]) for name in PATH_SETTINGS},
        title_column=rows.title_column,
        inputs=inputs,
        encodings={path: encoding.name for path, encoding in rows.encodings.items()},
        rules=basis.parser.rulebook.digests,
        previous_state=basis.previous_state,
        outputs=outputs,
        counts=tables.totals(),
        changes=count_changes(tables.changes),
        seconds=basis.progress.seconds,
    )


def _write_rows(tables: Tables, basis: Basis, folder: Path) -> dict[str, str]:
    """The hash of each file written, by its path in the folder: `rows.csv`, or `rows/part-0.csv` and so on."""
    config = basis.config
    target = folder / f"rows.{config.format}"
    written = basis.rows.write(labels_of(tables), config, target, basis.progress.advance)
    return {path.relative_to(folder).as_posix(): digest for path, digest in written.items()}


def _reports(
    tables: Tables, state: State, backstory: Backstory, basis: Basis
) -> Iterator[tuple[str, Callable[[Path], str]]]:
    """The name of each other file, and a function that writes it and returns its hash."""
    yield STATE, partial(write_state, state)
    yield "report.html", partial(_write_page, tables, backstory, basis)
    for name, table in reports_of(tables).items():
        # The analyst types into the review, so it is CSV whatever the format.
        file = REVIEW if name == "review" else f"{name}.{basis.config.format}"
        yield file, partial(_write_counts if name == "counts" else write_table, table)


def _write_counts(counts: pd.DataFrame, path: Path) -> str:
    """The counts hold each title once. They are written with it as text, a few megabytes at a time."""
    column = counts["canonical_title"].cat
    titles = as_written(as_array(column.categories.to_series()), path)
    step = TEXT_BYTES_AT_ONCE // int(np.max(pc.binary_length(titles).to_numpy(), initial=SHORT_TITLE))
    table = pa.Table.from_pandas(counts.assign(canonical_title=column.codes), preserve_index=False)
    schema = pa.schema({"canonical_title": TEXT, "word": TEXT, "count": pa.int64()})
    batches = (
        pa.record_batch([titles.take(part[0]), *part.columns[1:]], schema) for part in table.to_batches(step)
    )
    return write_table(pa.RecordBatchReader.from_batches(schema, batches), path, escaped={"canonical_title"})


def _write_page(tables: Tables, backstory: Backstory, basis: Basis, path: Path) -> str:
    inputs = [str(name) for name in basis.rows.paths]
    page = render_report(tables, backstory, inputs, basis.config.format).encode(errors="replace")
    path.write_bytes(page)
    return hashlib.sha256(page).hexdigest()


def _absolute(value: object) -> object:
    if isinstance(value, tuple):
        return [_absolute(item) for item in value]
    return str(value.absolute()) if isinstance(value, Path) and str(value) != "-" else value
