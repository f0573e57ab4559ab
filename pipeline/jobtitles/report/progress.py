"""How a run tells a watcher where it is. This one only keeps time; the command's also draws."""

from collections.abc import Iterator
from contextlib import contextmanager
from time import perf_counter


class Progress:
    """Records the seconds that each stage takes, for the manifest."""

    def __init__(self) -> None:
        self.seconds: dict[str, float] = {}

    @contextmanager
    def stage(self, name: str) -> Iterator[None]:
        started = perf_counter()
        yield
        self.seconds[name] = round(perf_counter() - started, 3)

    def advance(self, rows: int) -> None:
        """Called with the size of each batch of rows read or written."""
