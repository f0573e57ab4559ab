"""Folders of parts, as Spark, Hive and Dask write them: which files are parts, and what their paths say."""

import glob
import logging
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import takewhile
from pathlib import Path
from urllib.parse import unquote

import pyarrow as pa

from jobtitles.errors import InputError
from jobtitles.rows.columns import matching
from jobtitles.rows.grid import Grid

_PARTITION = re.compile(r"([^=]+)=(.*)")
_NO_VALUE = "__HIVE_DEFAULT_PARTITION__"
# Where Spark and Hadoop keep the output of tasks that are unfinished, failed or repeated.
_UNFINISHED = "_temporary"

_log = logging.getLogger(__name__)


def find_parts(pattern: Path) -> list[Path]:
    """The file at a path, or the parts that a folder or a glob names. `part-2` comes before `part-10`."""
    if pattern.is_file():
        return [pattern]
    paths = list(_in_folder(pattern) if pattern.is_dir() else _matches(pattern))
    if not paths:
        raise InputError(
            f"{pattern} has no parts. Name files, a folder of them, or a glob such as 'in/*.csv'."
        )
    return sorted(paths, key=_in_natural_order)


def finished(paths: Sequence[Path]) -> list[Path]:
    """The paths, less those under `_temporary` beside finished ones, as a shell's `**` lists them."""
    kept = [path for path in paths if _UNFINISHED not in path.parts[:-1]] or list(paths)
    if len(kept) < len(paths):
        _log.warning("Skipped %d unfinished parts under %s.", len(paths) - len(kept), _UNFINISHED)
    return kept


def partition_values(path: Path) -> dict[str, str | None]:
    """The columns that the folders just above a part stand for.

    >>> partition_values(Path("pay/year=2023/city=San%20Diego/part-0.parquet"))
    {'year': '2023', 'city': 'San Diego'}
    """
    folders = takewhile(bool, map(_PARTITION.fullmatch, reversed(path.parent.parts)))
    pairs = [(unquote(found[1]), unquote(found[2])) for found in folders if found]
    return {name: None if value == _NO_VALUE else value for name, value in reversed(pairs)}


def with_partitions(grid: Grid, values: dict[str, str | None]) -> Grid:
    """The grid, with a text column for each of the values that it has no column for."""
    added = {name: value for name, value in values.items() if not matching(name, grid.schema.names)}
    if not added:
        return grid

    def batches(names: Sequence[str]) -> Iterator[pa.RecordBatch]:
        for batch in grid.batches([name for name in names if name not in added] or grid.schema.names[:1]):
            for name, value in added.items():
                batch = batch.append_column(name, pa.repeat(pa.scalar(value, pa.string()), len(batch)))
            yield batch.select(names)

    schema = pa.schema([*grid.schema, *((name, pa.string()) for name in added)])
    return replace(grid, header=[*grid.header, *added], schema=schema, batches=batches)


def _in_folder(folder: Path) -> Iterator[Path]:
    for path in folder.iterdir():
        if _is_hidden(path.name):
            continue
        if path.is_file():
            yield path
        elif path.is_dir() and _PARTITION.fullmatch(path.name):
            yield from _in_folder(path)
        else:
            raise InputError(f"{path} is not a file. Name the parts with a glob, such as 'in/**/*.parquet'.")


def _matches(pattern: Path) -> Iterator[Path]:
    """What a glob matches, but for names such as `_temporary` that the user did not write out."""
    seen: set[Path] = set()
    for match in map(Path, glob.iglob(str(pattern), recursive=True)):  # noqa: PTH207 (it may be absolute)
        if any(_is_hidden(name) and name not in pattern.parts for name in match.parts):
            continue
        if match.is_dir() and pattern.name == "**":
            continue  # its files are matched too
        for path in _in_folder(match) if match.is_dir() else [match]:
            if path not in seen:
                seen.add(path)
                yield path


def _is_hidden(name: str) -> bool:
    """Spark and its kin leave `_SUCCESS`, `_temporary/` and `.part-0.crc` among the parts."""
    return name.startswith(".") or (name.startswith("_") and "=" not in name)


def _in_natural_order(path: Path) -> list[str | int]:
    return [int(piece) if at % 2 else piece for at, piece in enumerate(re.split(r"(\d+)", str(path)))]
