"""Read the run in a folder, and write the files of a new one."""

import hashlib
import time
from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass
from os import PathLike
from pathlib import Path

import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq

from jobtitles.errors import InputError, JobtitlesError
from jobtitles.history.state import State
from jobtitles.rows.table_files import read_table
from jobtitles.store.format_1 import upgrade_state
from jobtitles.store.manifest import MANIFEST, Manifest, read_manifest
from jobtitles.store.publish import NEXT, hold

STATE = "state.parquet"
# Seconds between tries at reading a folder. Moving a run's files in takes a few thousandths.
_PAUSES = (0.01, 0.05, 0.2)


@dataclass(frozen=True)
class RunFolder:
    """A whole run. `manifest.settings` are keywords for the API, which work from any directory."""

    folder: Path
    manifest: Manifest
    _places: tuple[Path, ...]

    @property
    def title_column(self) -> str:
        """The column of `rows` that holds the titles."""
        return self.manifest.title_column

    @property
    def files(self) -> list[Path]:
        """Every file that the run wrote or read."""
        read = [*self.manifest.settings["inputs"], *self.manifest.settings["rules"]]
        written = map(self._find, [MANIFEST, *self.manifest.outputs])
        return [*written, *(Path(path) for path in read if isinstance(path, str))]

    def path(self, name: str) -> Path:
        """The file of a table such as `rows`, in whichever format it was written."""
        return self._paths(name)[0]

    def table(self, name: str, columns: Sequence[str] | None = None) -> pd.DataFrame:
        """A table such as `titles`. Parquet gives its own types; CSV gives text, with escapes undone."""
        return pd.concat([read_table(path, columns) for path in self._paths(name)], ignore_index=True)

    def state(self, without: Collection[str] = ()) -> State:
        """The history that it hands on, or a refusal if a single byte of it has changed.

        It is quicker to read `without` some columns, and is then no state to continue from.
        """
        path = self._find(STATE)
        content = path.read_bytes() if path.is_file() else b""
        if hashlib.sha256(content).hexdigest() != self.manifest.outputs.get(STATE):
            raise InputError(
                f"{path} is {'damaged' if path.exists() else 'missing'}, and it holds the keys of earlier runs. "
                "Restore the folder from a backup, or run with --fresh to start a new set of keys."
            )
        file = pq.ParquetFile(pa.py_buffer(content))
        if self.manifest.format_version == 1:
            return State.from_table(upgrade_state(file.read()))
        return State.from_table(file.read([name for name in file.schema_arrow.names if name not in without]))

    def has_jobs(self) -> bool:
        """Whether the data had any. After a delta, that is more than its own."""
        if self.manifest.counts["jobs"] or not self.manifest.settings.get("partial"):
            return self.manifest.counts["jobs"] > 0
        return bool(self.state().jobs["present"].any())

    def _paths(self, name: str) -> list[Path]:
        """The file of a table, or the parts in the folder of its name."""
        files = [file for file in self.manifest.outputs if Path(Path(file).parts[0]).stem == name]
        if not files:
            raise InputError(f'The run in {self.folder} has no table "{name}".')
        return [self._find(file) for file in files]

    def _find(self, file: str) -> Path:
        return next((path for place in self._places if (path := place / file).exists()), self.folder / file)


def open_run(folder: str | PathLike[str]) -> RunFolder:
    """The run in a folder. A move that a crash interrupted is finished first, where that is possible."""
    if Path(folder, NEXT, MANIFEST).exists():
        with suppress(JobtitlesError, OSError), hold(Path(folder)):
            pass
    return read_run(Path(folder))


def read_run(folder: Path) -> RunFolder:
    """`open_run` without a single write: files that still wait to be moved are read where they are."""
    places = (folder / NEXT, folder) if (folder / NEXT / MANIFEST).exists() else (folder,)
    if not (places[0] / MANIFEST).is_file():
        raise InputError(
            f"{folder} holds no run: it has no {MANIFEST}. Name a folder that `jobtitles run` wrote."
        )
    return RunFolder(folder, read_manifest(places[0] / MANIFEST), places)


def read_whole_run(folder: Path, without: Collection[str] = ()) -> tuple[RunFolder, State]:
    """`read_run` with its state, though another run may be moving its own files in just then."""
    for pause in _PAUSES:
        with suppress(InputError, FileNotFoundError):
            return (run := read_run(folder)), run.state(without)
        time.sleep(pause)
    return (run := read_run(folder)), run.state(without)


def write_state(state: State, path: Path) -> str:
    """Write a state, and return the SHA-256 of the bytes written."""
    sink = pa.BufferOutputStream()
    # Nearly every cell differs from the others, and the file is only ever read whole.
    pq.write_table(state.to_table(), sink, use_dictionary=False, write_statistics=False)
    path.write_bytes(content := sink.getvalue())
    return hashlib.sha256(content).hexdigest()
