"""How a run tells a watcher where it is. This one keeps time and logs; the command's also draws."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from time import perf_counter

_log = logging.getLogger("jobtitles")


class Progress:
    """Records the seconds that each stage takes, for the manifest, and logs the stage when it ends."""

    def __init__(self) -> None:
        self.seconds: dict[str, float] = {}

    @contextmanager
    def stage(self, name: str) -> Iterator[dict[str, int]]:
        """Time a stage. What it puts in the dict is logged, as `count titles: 312 rows, 96 titles in 0.01 s`."""
        started, counts = perf_counter(), dict[str, int]()
        yield counts
        self.seconds[name] = round(perf_counter() - started, 3)
        sizes = ", ".join(f"{count:,} {what}" for what, count in counts.items()) or "done"
        facts = {"stage": name, "counts": counts, "seconds": self.seconds[name]}
        _log.info("%s: %s in %.2f s", name, sizes, self.seconds[name], extra=facts)

    def advance(self, rows: int) -> None:
        """Called with the size of each batch of rows read or written."""
