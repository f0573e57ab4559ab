"""Let work overlap. numpy, Arrow, hashing and the disk all work without Python's lock."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from typing import TypeVar

_Item = TypeVar("_Item")
_Made = TypeVar("_Made")

# Threads on one kind of work. More than two would mostly wait for the one that reads or writes the file.
_THREADS = 2


def meanwhile(work: Callable[..., _Made], *arguments: object) -> Future[_Made]:
    """Start some work on another thread."""
    thread = ThreadPoolExecutor(1)
    made = thread.submit(work, *arguments)
    thread.shutdown(wait=False)
    return made


@contextmanager
def alongside(work: Callable[[], object]) -> Iterator[None]:
    """Do some work that only saves time, and whose errors do not count, on another thread.

    It never outlasts the block, even one that fails: a process that forked meanwhile could hang on its locks.
    """
    with ThreadPoolExecutor(1) as thread:
        thread.submit(work)
        yield


def ahead(items: Iterator[_Item]) -> Iterator[_Item]:
    """The same items and errors, each made on another thread while the caller uses the one before."""
    with ThreadPoolExecutor(1) as thread:
        coming = thread.submit(lambda: next(items, None))
        while (item := coming.result()) is not None:
            coming = thread.submit(lambda: next(items, None))
            yield item


def side_by_side(work: Callable[[_Item], _Made], items: Iterable[_Item]) -> Iterator[_Made]:
    """`map`, with its results and errors in order, but on several items at once. It holds only a few."""
    with ThreadPoolExecutor(_THREADS) as threads:
        coming: deque[Future[_Made]] = deque()
        try:
            for item in items:
                coming.append(threads.submit(work, item))
                if len(coming) > _THREADS:
                    yield coming[0].result()
                    coming.popleft()
        except Exception:
            # What came before a failure is handed on first, and may have failed too.
            yield from (future.result() for future in coming)
            raise
        yield from (future.result() for future in coming)
