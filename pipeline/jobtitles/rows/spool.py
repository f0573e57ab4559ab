"""A copy on disk of rows that can be had only once, from a pipe or a query."""

import io
import tempfile
import threading
import weakref
from typing import TYPE_CHECKING, BinaryIO

if TYPE_CHECKING:
    from _typeshed import WriteableBuffer


class Spool:
    """A temporary `file` to write once, and then to `open` any number of times, in any threads.

    It has no name on disk. So nobody else can open it, and it goes with the process even if that is killed.
    """

    def __init__(self) -> None:
        self.file = tempfile.TemporaryFile()  # noqa: SIM115 (it is closed when the spool is let go)
        self.lock = threading.Lock()
        weakref.finalize(self, self.file.close)

    def open(self) -> BinaryIO:
        return io.BufferedReader(_Cursor(self))


class _Cursor(io.RawIOBase):
    """One reader's place in the shared file."""

    def __init__(self, spool: Spool) -> None:
        self._spool, self._position = spool, 0

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        with self._spool.lock:
            self._spool.file.seek(self._position)
            self._position = self._spool.file.seek(offset, whence)
        return self._position

    def readinto(self, buffer: "WriteableBuffer") -> int:
        with self._spool.lock:
            self._spool.file.seek(self._position)
            size = self._spool.file.readinto(buffer)
        self._position += size
        return size
