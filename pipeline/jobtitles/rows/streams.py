"""The bytes of one input, which can be read any number of times, and the text that they hold."""

import codecs
import gzip
import hashlib
import io
import os
import re
import shutil
import sys
import tempfile
import weakref
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO, TextIO, cast

import chardet

from jobtitles.errors import InputError, did_you_mean

# With every web encoding on offer, a few Western accents pass for Big5, Baltic or Cyrillic in 1 file of 25.
_ENCODINGS = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
# Western text never has five such letters in a row, so these are on offer only where it does.
_OTHER_SCRIPTS = ("cp1251", "cp1253", "cp1255", "cp1256", "cp932", "cp949", "gb18030")
_WORD_OF_ANOTHER_SCRIPT = re.compile(rb"(?:[\x80-\xff][@-z]?){5}")
# Small, so that the first letter outside ASCII stands near the start of what chardet weighs.
_SAMPLE_BYTES = 1 << 14


@dataclass(frozen=True)
class Source:
    """One input. `name` is for messages; `path` holds its bytes, which for a pipe are a temporary copy."""

    name: str
    path: Path
    stamp: tuple[int, int, int]

    @contextmanager
    def open(self) -> Iterator[BinaryIO]:
        """Its bytes, unpacked if they are gzip. A failure to read them becomes an InputError."""
        try:
            self._check_unchanged()
            with self.path.open("rb") as file:
                packed = file.peek(2).startswith(b"\x1f\x8b")
                yield cast(BinaryIO, gzip.GzipFile(fileobj=file)) if packed else file
            self._check_unchanged()
        except (EOFError, zlib.error, gzip.BadGzipFile) as error:
            raise InputError(f"{self.name} is a cut-off or damaged gzip file. Copy it again.") from error
        except OSError as error:
            raise _unreadable(self.name, error) from error

    @contextmanager
    def text(self, encoding: str, errors: str = "strict") -> Iterator[TextIO]:
        """Its text, with line ends as they are."""
        try:
            with self.open() as file, io.TextIOWrapper(file, encoding, errors, newline="") as text:
                yield text
        except UnicodeError as error:
            with self.open() as file, io.TextIOWrapper(file, encoding, "replace") as text:
                line = next((number for number, line in enumerate(text, 1) if "\ufffd" in line), 1)
            raise InputError(
                f"{self.name}, line {line}: this is not {encoding.removesuffix('-sig')} text. "
                "Save the data as UTF-8 CSV, or name its encoding with --encoding."
            ) from error

    def encoding(self, stated: str | None) -> str:
        """The codec that reads it: the one stated, or the one that chardet sees."""
        name = stated or self._detected_encoding()
        try:
            io.TextIOWrapper(io.BytesIO(), name)
        except LookupError as error:
            raise InputError(f'--encoding "{name}" is unknown. Try utf-8, utf-16 or cp1252.') from error
        codec = codecs.lookup(name).name
        return "utf-8-sig" if codec in ("ascii", "utf-8") else codec

    def digest(self) -> str:
        """The SHA-256 of the file as it is stored."""
        with self.open(), self.path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()

    def _detected_encoding(self) -> str:
        with self.open() as file:
            first_line = file.read(_SAMPLE_BYTES).partition(b"\n")[0]
            file.seek(0)
            blocks = iter(lambda: file.read(_SAMPLE_BYTES), b"")
            telling = next((block for block in blocks if not block.isascii()), None)
            # Where all is ASCII, the first line is enough to show a PDF, or UTF-16 without its mark.
            sample = telling + file.read(10 * _SAMPLE_BYTES) if telling else first_line
        offered = _ENCODINGS + (_OTHER_SCRIPTS if _WORD_OF_ANOTHER_SCRIPT.search(sample) else ())
        found = chardet.detect(sample, include_encodings=offered)
        # chardet also calls text an "octet-stream" when it has a few control characters.
        if not found["encoding"] and found["mime_type"] != "application/octet-stream":
            raise InputError(f"{self.name} is not a table but {found['mime_type']}. Export the data as CSV.")
        return found["encoding"] or "utf-8"

    def _check_unchanged(self) -> None:
        if _stamp(self.path) != self.stamp:
            raise InputError(f"{self.name} changed while it was being read. Run again once it is complete.")


def open_source(given: str | Path) -> Source:
    """The input at a path, or standard input for `-`."""
    piped = str(given) == "-"
    name, path = "standard input" if piped else str(given), Path(given)
    try:
        if piped:
            return _copied(name, sys.stdin.buffer)
        if path.is_dir():
            raise InputError(f"{name} is a folder. Name the files in it, such as {path / '*.csv'}.")
        if path.is_file():
            return Source(name, path, _stamp(path))
        with path.open("rb") as pipe:
            return _copied(name, pipe)
    except FileNotFoundError as error:
        neighbours = (other.name for other in path.parent.glob("*"))
        hint = did_you_mean(path.name, neighbours) or " Check the path."
        raise InputError(f"{name} does not exist.{hint}") from error
    except OSError as error:
        raise _unreadable(name, error) from error


def _copied(name: str, pipe: BinaryIO) -> Source:
    """A pipe can be read only once, so its bytes go to a private file that lives as long as the Source."""
    if pipe.isatty():
        raise InputError(f"Nothing is piped to {name}. Name a file, or pipe one in.")
    descriptor, path = tempfile.mkstemp(prefix="jobtitles-")
    try:
        with os.fdopen(descriptor, "wb") as copy:
            shutil.copyfileobj(pipe, copy)
    except BaseException:
        Path(path).unlink()
        raise
    source = Source(name, Path(path), _stamp(Path(path)))
    weakref.finalize(source, source.path.unlink, missing_ok=True)
    return source


def _stamp(path: Path) -> tuple[int, int, int]:
    status = path.stat()
    return status.st_ino, status.st_size, status.st_mtime_ns


def _unreadable(name: str, error: OSError) -> InputError:
    return InputError(
        f"{name} cannot be read: {error.strerror or error}. Check the file and its permissions."
    )
