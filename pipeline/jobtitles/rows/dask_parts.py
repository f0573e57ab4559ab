"""Rows that stay on Dask's workers. Each part is a `Frame` or an `Inputs`, so one machine's code does the work."""

import glob
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, cast
from uuid import uuid4

import dask.dataframe as dd
import pandas as pd
from dask.delayed import Delayed, delayed
from dask.utils import natural_sort_key

from jobtitles.config import Config, Privacy
from jobtitles.errors import InputError
from jobtitles.rows.columns import to_arrow
from jobtitles.rows.dask_workers import results
from jobtitles.rows.header import Sought
from jobtitles.rows.inputs import Inputs, Opened, open_input, stack_inputs
from jobtitles.rows.labelling import SECRET_VARIABLE, checked_titles, count_batches, secret_fingerprint
from jobtitles.rows.sources import Frame, open_frame
from jobtitles.rows.streams import open_source

# Counts that one task adds up. More means fewer steps, and more of them in one worker's memory.
_COUNTS_AT_ONCE = 8


@dataclass(frozen=True, eq=False)
class Parts:
    """Rows in parts, with the methods that a run needs of any rows."""

    empty: Frame | Inputs  # their columns, with no rows
    parts: Sequence[Delayed]
    counts: Sequence[Delayed]  # each part's titles and their rows
    scheduler: str | None
    hashes: dict[str, str] = field(default_factory=dict)
    divisions: tuple[Any, ...] | None = None  # where the index of a Dask DataFrame is cut, if known

    @property
    def title_column(self) -> str:
        return self.empty.title_column

    @property
    def names(self) -> list[str]:
        return self.empty.names

    @property
    def paths(self) -> tuple[Path, ...]:
        return tuple(map(Path, self.hashes))

    def digests(self) -> dict[str, str]:
        return self.hashes

    def count_titles(self, on_rows: Callable[[int], None]) -> pd.DataFrame:
        sizes = [counts["rows"].sum() for counts in self.counts]
        done = results([*sizes, _total(self.counts)], self.scheduler)
        for _ in sizes:
            on_rows(next(done))
        (total,) = done
        return cast(pd.DataFrame, total)

    def labelled(self, labels: pd.DataFrame, privacy: Privacy) -> Any:
        """A lazy Dask DataFrame."""
        shared = _shared(labels, privacy)
        frames = [delayed(_label)(part, shared) for part in self.parts]
        no_rows = self.empty.labelled(labels, privacy)
        # Not verified, since pandas reads whole numbers as floats in just those parts that lack some.
        return dd.from_delayed(frames, no_rows, self.divisions, verify_meta=False)

    def write(
        self, labels: pd.DataFrame, privacy: Privacy, path: Path, on_rows: Callable[[int], None]
    ) -> dict[Path, str]:
        """For `rows.csv`, write `rows/part-0.csv` and so on.

        Each attempt at a part writes a draft of its own, and only a finished one is moved into place. So a
        worker that dies, or that Dask wrongly gives up for dead, can spoil nothing.
        """
        folder, shared, written = path.with_suffix(""), _shared(labels, privacy), {}
        digits = len(str(len(self.parts) - 1))
        folder.mkdir()
        with TemporaryDirectory(dir=folder.parent.absolute(), ignore_cleanup_errors=True) as drafts:
            tasks = [delayed(_write)(part, shared, Path(drafts, path.name)) for part in self.parts]
            for number, (draft, digest, rows) in enumerate(results(tasks, self.scheduler)):
                written[draft.replace(folder / f"part-{number:0{digits}}{path.suffix}")] = digest
                on_rows(rows)
        return written


def open_dask_frame(rows: Any, config: Config) -> Parts:
    """A part for each partition of a Dask DataFrame or Series."""
    empty = open_frame(rows._meta, config)
    frame = (rows.to_frame(*empty.frame.columns) if rows.ndim == 1 else rows).optimize()
    # Taken from the frame as given, so that Dask reads this column alone.
    titles = rows if rows.ndim == 1 else rows[rows.columns[empty.names.index(empty.title_column)]]
    return Parts(
        empty,
        [delayed(Frame)(partition, empty.title_column) for partition in frame.to_delayed()],
        [delayed(_count)(partition, number) for number, partition in enumerate(titles.to_delayed())],
        config.scheduler,
        divisions=frame.divisions if frame.known_divisions else None,
    )


def open_parts(given: Sequence[Path], config: Config) -> Parts:
    """A part for each file that the paths, folders and globs name. They are stacked like any other inputs."""
    paths = [path for pattern in given for path in _files(pattern)]
    tasks = [delayed(_open)(path.absolute(), config) for path in paths]
    found = list(results(tasks, config.scheduler))
    inputs = stack_inputs(paths, [opened for opened, _ in found])
    parts = [_opaque(inputs.only(slice(number, number + 1))) for number in range(len(paths))]
    hashes = {str(path): digest for path, (_, digest) in zip(paths, found, strict=True)}
    counts = [part.count_titles() for part in parts]
    return Parts(inputs.only(slice(0)), parts, counts, config.scheduler, hashes)


def _files(pattern: Path) -> Iterator[Path]:
    if pattern.is_file():
        yield pattern
        return
    matches = map(Path, glob.iglob(str(pattern), recursive=True))  # noqa: PTH207 (it may be absolute)
    found = pattern.iterdir() if pattern.is_dir() else matches
    # Spark and its kin leave such files as _SUCCESS and .part-0.crc among the parts.
    if not (paths := [path for path in found if not path.name.startswith((".", "_"))]):
        raise InputError(
            f"{pattern} has no parts. Name files, a folder of them, or a glob such as 'in/*.csv'."
        )
    for path in sorted(paths, key=lambda path: natural_sort_key(str(path))):
        if not path.is_file():
            raise InputError(f"{path} is not a file. Name the parts with a glob, such as 'in/**/*.parquet'.")
        yield path


@dataclass(frozen=True, eq=False, repr=False)
class _Labelling:
    """What every part is labelled with. The secret of masking stays out: each worker has it already."""

    labels: pd.DataFrame
    privacy: Privacy
    fingerprint: bytes

    def checked(self) -> tuple[pd.DataFrame, Privacy]:
        if self.privacy.mask and secret_fingerprint() != self.fingerprint:
            raise InputError(f"A worker lacks this {SECRET_VARIABLE}. Start every worker with the same one.")
        return self.labels, self.privacy


def _shared(labels: pd.DataFrame, privacy: Privacy) -> Delayed:
    return _opaque(_Labelling(labels, privacy, secret_fingerprint() if privacy.mask else b""))


def _opaque(value: object) -> Delayed:
    """A value that is sent once, however many tasks use it, and that Dask does not look into."""
    return delayed(value, name=f"{type(value).__name__.strip('_')}-{uuid4().hex}", traverse=False)


def _total(counts: Sequence[Delayed]) -> Delayed:
    starts = range(0, len(counts), _COUNTS_AT_ONCE)
    sums = [delayed(_add)(*counts[start : start + _COUNTS_AT_ONCE]) for start in starts]
    return sums[0] if len(sums) == 1 else _total(sums)


# The tasks, which run on the workers.


def _open(path: Path, config: Config) -> tuple[Opened, str]:
    if not path.exists():
        raise InputError(f"A worker cannot see {path}. Every machine must have the inputs at the same path.")
    opened = open_input(open_source(path), Sought(config.column), config)
    return opened, opened.source.digest()


def _count(titles: pd.Series, number: int) -> pd.DataFrame:
    return count_batches([checked_titles(to_arrow(titles), f"Partition {number}")])


def _add(*counts: pd.DataFrame) -> pd.DataFrame:
    return pd.concat(counts).groupby("title", as_index=False).sum()


def _label(part: Frame | Inputs, labelling: _Labelling) -> pd.DataFrame:
    return part.labelled(*labelling.checked())


def _write(part: Frame | Inputs, labelling: _Labelling, path: Path) -> tuple[Path, str, int]:
    if not path.parent.is_dir():
        raise InputError(
            "A worker cannot see the output folder. Every machine must have it at the same path."
        )
    sizes: list[int] = []
    ((draft, digest),) = part.write(*labelling.checked(), path.with_stem(uuid4().hex), sizes.append).items()
    return draft, digest, sum(sizes)
