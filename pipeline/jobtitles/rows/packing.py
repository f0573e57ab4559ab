"""Unpack an input that is compressed, as its first bytes tell: gzip, bz2, xz, zstd, or a zip of one file."""

import bz2
import gzip
import io
import lzma
import re
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import PurePath, PurePosixPath
from typing import Any, BinaryIO

import pyarrow as pa

from jobtitles.errors import InputError

ZIP = b"PK\x03\x04"
_SUFFIXES = (".gz", ".bz2", ".xz", ".zst", ".zip")
# A zip with one of these is itself the document, such as a workbook.
_DOCUMENT_PARTS = {"[Content_Types].xml", "mimetype"}


def _zstd(file: BinaryIO) -> BinaryIO:
    return io.BufferedReader(pa.CompressedInputStream(file, "zstd"))


# Each kind's first bytes, and what opens it. pzstd starts with a frame that is to be skipped.
_STREAMS: dict[str, tuple[bytes, Callable[[BinaryIO], Any]]] = {
    "gzip": (rb"\x1f\x8b", gzip.open),
    "bz2": (rb"BZh[1-9](?:1AY&SY|\x17rE8P)", bz2.open),
    "xz": (rb"\xfd7zXZ\0", lzma.open),
    "zstd": (rb"\x28\xb5\x2f\xfd|\x50\x2a\x4d\x18", _zstd),
}


@contextmanager
def unpacked(file: BinaryIO, where: str) -> Iterator[BinaryIO]:
    """The bytes inside a file, or the file itself if it is not compressed. Those of zstd cannot seek."""
    start = file.read(10)
    file.seek(0)
    kind = next((kind for kind, (magic, _) in _STREAMS.items() if re.match(magic, start)), None)
    member = _only_member(file, where) if start.startswith(ZIP) else None
    if not (kind or member):
        file.seek(0)
        yield file
        return
    try:
        with _STREAMS[kind][1](file) if kind else _opened(file, member, where) as inside:
            yield inside
    except (EOFError, OSError, zlib.error, lzma.LZMAError, zipfile.BadZipFile) as error:
        if isinstance(error, OSError) and error.errno:  # the disk's fault, and not the file's
            raise
        raise InputError(f"{where} is a cut-off or damaged {kind or 'zip'} file. Copy it again.") from error


def inner_suffix(file: BinaryIO, name: str) -> str:
    """The suffix of what a file holds: `.txt` for `list.txt.gz`, and for a zip of `list.txt`."""
    member = _only_member(file, name) if file.read(len(ZIP)) == ZIP else None
    path = PurePath(member.filename.lower() if member else name.lower())
    return PurePath(path.stem).suffix if path.suffix in _SUFFIXES else path.suffix


def _only_member(file: BinaryIO, where: str) -> zipfile.ZipInfo | None:
    """The one file in an archive. None is for the reader of workbooks to open, or to refuse."""
    try:
        with zipfile.ZipFile(file) as archive:
            members = archive.infolist()
    except zipfile.BadZipFile:
        return None
    if _DOCUMENT_PARTS & {member.filename for member in members}:
        return None
    # macOS adds such files as `__MACOSX/._pay.csv` and `.DS_Store`.
    files = [m for m in members if not (m.is_dir() or PurePosixPath(m.filename).name.startswith("."))]
    if len(files) != 1:
        names = ", ".join(member.filename for member in files[:10])
        raise InputError(f"{where} holds {len(files)} files ({names}). Unpack it, and name those to read.")
    return files[0]


def _opened(file: BinaryIO, member: Any, where: str) -> Any:
    try:
        return zipfile.ZipFile(file).open(member)
    except RuntimeError as error:
        raise InputError(f"{where} has a password, or an unusual compression. Unpack it first.") from error
