"""The bytes of one input, which can be read any number of times, and the text that they hold."""

import codecs
import hashlib
import io
import re
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO, TextIO, cast

from jobtitles.errors import InputError, did_you_mean
from jobtitles.rows.packing import inner_suffix, unpacked
from jobtitles.rows.spool import Spool
from jobtitles.words.decoding import UTF8, Encoding, find_encoding, undecodable

_ADVICE = "Save the data as UTF-8 CSV, or name its encoding with --encoding."


@dataclass(frozen=True)
class Stream:
    """One input. `name` is for messages. `stamp` tells whether the file is still as it was first seen."""

    name: str
    place: Path | Spool
    stamp: tuple[int, int, int] | None = None

    @contextmanager
    def open(self) -> Iterator[BinaryIO]:
        """Its bytes, unpacked if they are compressed."""
        with self._stored() as stored, unpacked(stored, self.name) as file:
            yield file

    @contextmanager
    def open_to_seek(self) -> Iterator[BinaryIO]:
        """`open`, for a format that is not read from start to end."""
        with self.open() as file:
            yield file if file.seekable() else _copy_of(file).open()

    @contextmanager
    def text(self, encoding: Encoding) -> Iterator[TextIO]:
        """Its text, with line ends as they are."""
        try:
            with self.open() as file, io.TextIOWrapper(file, encoding.codec, newline="") as text:
                yield text
        except UnicodeError as error:
            with self.open() as file:
                raise undecodable(file, encoding, self.name, _ADVICE) from error

    def encoding(self, stated: str | None, is_private: bool = False) -> Encoding:
        """The encoding that the user stated, or else the one that its bytes show."""
        if not stated:
            with self.open() as file:
                return find_encoding(file, self.name, _ADVICE, is_private)
        try:
            io.TextIOWrapper(io.BytesIO(), stated)
        except LookupError as error:
            raise InputError(f'--encoding "{stated}" is unknown. Try utf-8, utf-16 or cp1252.') from error
        name = codecs.lookup(stated).name
        return UTF8 if name in ("ascii", "utf-8-sig") else Encoding(name)

    def suffix(self) -> str:
        """Its suffix once unpacked, such as `.txt`."""
        with self._stored() as stored:
            return inner_suffix(stored, self.name)

    def digest(self) -> str:
        """The SHA-256 of the file as it is stored."""
        with self._stored() as stored:
            return hashlib.file_digest(cast(io.BufferedReader, stored), "sha256").hexdigest()

    @contextmanager
    def _stored(self) -> Iterator[BinaryIO]:
        try:
            self._check_unchanged()
            with self.place.open("rb") if isinstance(self.place, Path) else self.place.open() as file:
                yield file
            self._check_unchanged()
        except OSError as error:
            raise _unreadable(self.name, error) from error

    def _check_unchanged(self) -> None:
        if isinstance(self.place, Path) and _stamp(self.place) != self.stamp:
            raise InputError(f"{self.name} changed while it was being read. Run again once it is complete.")


def open_stream(given: str | Path) -> Stream:
    """The input at a path, or standard input for `-`."""
    if (
        re.match(r"[\w+]{2,}:[/\\]", str(given)) and not Path(given).exists()
    ):  # not shown: it may hold a password
        raise InputError("An input is a file, not a URL. For a database, give --database URL --query SQL.")
    piped = str(given) == "-"
    name, path = "standard input" if piped else str(given), Path(given)
    try:
        if piped:
            return _from_pipe(name, sys.stdin.buffer)
        if path.is_dir():
            raise InputError(f"{name} is a folder. Name the files in it, such as {path / '*.csv'}.")
        if path.is_file():
            return Stream(name, path, _stamp(path))
        with path.open("rb") as pipe:
            return _from_pipe(name, pipe)
    except FileNotFoundError as error:
        neighbours = (other.name for other in path.parent.glob("*"))
        hint = did_you_mean(path.name, neighbours) or " Check the path."
        raise InputError(f"{name} does not exist.{hint}") from error
    except OSError as error:
        raise _unreadable(name, error) from error


def _from_pipe(name: str, pipe: BinaryIO) -> Stream:
    if pipe.isatty():
        raise InputError(f"Nothing is piped to {name}. Name a file, or pipe one in.")
    return Stream(name, _copy_of(pipe))


def _copy_of(file: BinaryIO) -> Spool:
    spool = Spool()
    shutil.copyfileobj(file, spool.file)
    return spool


def _stamp(path: Path) -> tuple[int, int, int]:
    status = path.stat()
    return status.st_ino, status.st_size, status.st_mtime_ns


def _unreadable(name: str, error: OSError) -> InputError:
    return InputError(
        f"{name} cannot be read: {error.strerror or error}. Check the file and its permissions."
    )
