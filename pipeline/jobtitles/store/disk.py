"""What publishing needs of a file system, on those that offer less too: network shares, and Windows."""

import errno
import os
import shutil
import threading
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

from filelock import BaseFileLock, FileLock, SoftFileLock, Timeout

from jobtitles.errors import FolderBusyError

LOCK = ".jobtitles.lock"
# Stands in for the lock where the file system has none, and is there only during a run.
HELD = ".jobtitles.held"

# A sync of less costs more than it saves, and small runs need none before their end.
BYTES_WORTH_A_SYNC = 1 << 25
_SECONDS_BETWEEN_LOOKS = 0.05

# How file systems say that they have no such thing.
_NO_LOCKS = (errno.ENOLCK, errno.ENOSYS, errno.ENOTSUP, errno.EOPNOTSUPP, errno.EINVAL)
_NO_SYNC = (errno.ENOSYS, errno.ENOTSUP, errno.EOPNOTSUPP, errno.EINVAL)


def lock_folder(folder: Path) -> BaseFileLock:
    """A lock on the folder, for the caller to release, or a refusal if another run has it."""
    busy = f"Another run holds {folder}. Wait for it to end, or use another folder."
    try:
        return _acquired(FileLock(folder / LOCK, fallback_to_soft=False), busy)
    except OSError as error:
        if error.errno not in _NO_LOCKS:
            raise
    return _acquired(SoftFileLock(folder / HELD), f"{busy} If that run was killed, delete {folder / HELD}.")


def _acquired(lock: BaseFileLock, refusal: str) -> BaseFileLock:
    try:
        # The second try takes over from a holder that the first found dead.
        lock.acquire(timeout=0.05, poll_interval=0.01)
    except Timeout:
        raise FolderBusyError(refusal) from None
    return lock


def is_in_use(path: Path) -> bool:
    """Whether another program keeps the file from being replaced, as Excel does. The file is not changed."""
    try:
        path.replace(path)  # Windows refuses this
        if os.access(path, os.W_OK):
            path.open("r+b").close()  # and a Windows share that is mounted elsewhere refuses this
    except OSError as error:
        return is_refusal(error)
    return False


def is_refusal(error: OSError) -> bool:
    """Whether it is the error that a file gives while another program has it open."""
    return isinstance(error, PermissionError) or error.errno in (errno.EBUSY, errno.ETXTBSY)


def replace_file(path: Path, content: bytes) -> None:
    """Give a file this content, or leave it as it was. It keeps its permissions, and any link to it."""
    path = path.resolve()
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        draft.write_bytes(content)
        sync(draft)
        if path.exists():
            shutil.copymode(path, draft)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
    sync(path.parent)


def sync(path: Path) -> None:
    """Wait until a file, or a folder's list of names, would survive a power cut, where that can be asked."""
    if os.name != "posix":  # Windows cannot open a folder, nor flush a file that is open for reading
        return
    descriptor = os.open(path, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    except OSError as error:
        if error.errno not in _NO_SYNC:
            raise
    finally:
        os.close(descriptor)


@contextmanager
def syncing_meanwhile(folder: Path) -> Iterator[None]:
    """Sync the large files of a folder while they are being written, so that little is left to wait for."""
    done = threading.Event()

    def keep_syncing() -> None:
        synced: dict[Path, int] = {}
        while not done.wait(_SECONDS_BETWEEN_LOOKS):
            for path in filter(Path.is_file, folder.iterdir()):
                if (size := path.stat().st_size) - synced.get(path, 0) >= BYTES_WORTH_A_SYNC:
                    sync(path)
                    synced[path] = size

    with ThreadPoolExecutor(1) as thread:
        syncing = thread.submit(keep_syncing)
        try:
            yield
        finally:
            done.set()
    syncing.result()  # the system reports a failed write only once, so a later sync would not see it
