"""Rows that stay on Dask's workers. Each part is a `Frame` or an `Inputs`, so one machine's code does the work."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, cast
from uuid import uuid4

import dask.dataframe as dd
import pandas as pd
from dask.delayed import Delayed, delayed

from jobtitles.config import Config, Privacy
from jobtitles.errors import InputError
from jobtitles.rows.columns import to_arrow
from jobtitles.rows.dask_workers import results
from jobtitles.rows.frames import Frame, open_frame
from jobtitles.rows.inputs import Inputs, Opened, open_input, stack_inputs
from jobtitles.rows.masking import SECRET_VARIABLE, secret_fingerprint
from jobtitles.rows.partitions import find_parts, finished, partition_values
from jobtitles.rows.protocol import OnRows, unwatched
from jobtitles.rows.sought import Sought, check_names_used
from jobtitles.rows.streams import open_stream
from jobtitles.words.decoding import Encoding

# Counts that one task adds up. More means fewer steps, and more of them in one worker's memory.
_COUNTS_AT_ONCE = 8


@dataclass(frozen=True, eq=False)
class Parts:
    """Rows in parts, as a `RowSource`."""

    empty: Frame | Inputs  # their columns, with no rows
    parts: Sequence[Delayed]
    counts: Sequence[Delayed]  # each part's titles and their rows
    scheduler: str | None
    hashes: dict[str, str] = field(default_factory=dict)
    encodings: dict[str, Encoding] = field(default_factory=dict)
    divisions: tuple[Any, ...] | None = None  # where the index of a Dask DataFrame is cut, if known

    @property
    def title_column(self) -> str:
        return self.empty.title_column

    @property
    def count_column(self) -> str | None:
        return self.empty.count_column

    @property
    def names(self) -> list[str]:
        return self.empty.names

    @property
    def paths(self) -> tuple[Path, ...]:
        return tuple(map(Path, self.hashes))

    def digests(self) -> dict[str, str]:
        return self.hashes

    def count_titles(self, on_rows: OnRows = unwatched) -> pd.DataFrame:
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

    def write(self, labels: pd.DataFrame, privacy: Privacy, path: Path, on_rows: OnRows) -> dict[Path, str]:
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
    empty = open_frame(rows._meta, _sought(config))
    check_names_used(config.column, empty.choices)
    frame = (rows.to_frame(*empty.frame.columns) if rows.ndim == 1 else rows).optimize()
    needed = [empty.title_column, *filter(None, [empty.count_column])]
    # Taken from the frame as given, so that Dask reads these columns alone.
    counted = frame if rows.ndim == 1 else rows[[rows.columns[empty.names.index(name)] for name in needed]]
    template, sought = _opaque(empty), _opaque(_sought(config))
    return Parts(
        empty,
        [delayed(_part)(template, partition) for partition in frame.to_delayed()],
        [
            delayed(_count)(template, partition, number, sought)
            for number, partition in enumerate(counted.to_delayed())
        ],
        config.scheduler,
        divisions=frame.divisions if frame.known_divisions else None,
    )


def open_parts(given: Sequence[Path], config: Config) -> Parts:
    """A part for each file that the paths, folders and globs name. They are stacked like any other inputs."""
    paths = finished([path for pattern in given for path in find_parts(pattern)])
    are_parts = len(given) > 1 or paths != list(given)
    tasks = [
        delayed(_open)(path.absolute(), config, partition_values(path) if are_parts else {}) for path in paths
    ]
    found = list(results(tasks, config.scheduler))
    inputs = stack_inputs(paths, [opened for opened, _ in found])
    check_names_used(config.column, inputs.choices)
    parts = [_opaque(inputs.only(slice(number, number + 1))) for number in range(len(paths))]
    hashes = {str(path): digest for path, (_, digest) in zip(paths, found, strict=True)}
    counts = [part.count_titles() for part in parts]
    return Parts(inputs.only(slice(0)), parts, counts, config.scheduler, hashes, inputs.encodings)


def _sought(config: Config) -> Sought:
    return Sought(
        config.column,
        count=config.count_column,
        if_empty=(*config.drop, *config.mask) if config.partial else None,
    )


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


def _open(path: Path, config: Config, partitions: dict[str, str | None]) -> tuple[Opened, str]:
    if not path.exists():
        raise InputError(f"A worker cannot see {path}. Every machine must have the inputs at the same path.")
    opened = open_input(open_stream(path), _sought(config), config, partitions)
    return opened, opened.stream.digest()


def _part(empty: Frame, partition: pd.DataFrame) -> Frame:
    return replace(empty, frame=partition)


def _count(empty: Frame, columns: pd.DataFrame, number: int, sought: Sought) -> pd.DataFrame:
    if number == 0:
        sought.refuse_honorifics(
            empty.title_column, empty.names, lambda: to_arrow(columns.iloc[:, 0]), empty.name
        )
    return replace(empty, frame=columns, name=f"Partition {number}").count_titles()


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
