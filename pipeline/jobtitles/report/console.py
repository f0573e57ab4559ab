"""Text for the terminal. Users' titles pass through it, so none of it may act as an escape code."""

import logging
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager

import click

from jobtitles.report.progress import Progress

# Control characters but the line break, and the marks that turn text round.
_ACTIVE = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")

_log = logging.getLogger("jobtitles")


def harmless(text: str) -> str:
    r"""The text with each control character written out, as `\x1b`."""
    return _ACTIVE.sub(lambda found: ascii(found[0])[1:-1], text)


def show(text: str) -> None:
    """Print a result, on standard output."""
    encoding = sys.stdout.encoding or "utf-8"
    click.echo(harmless(text).encode(encoding, "backslashreplace").decode(encoding))


def say(text: str) -> None:
    """Print a message, on standard error."""
    click.echo(harmless(text), err=True)


class _Messages(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        say(self.format(record))


@contextmanager
def saying_the_log() -> Iterator[None]:
    """The API logs its warnings, and a command says them like any other message."""
    handler, level = _Messages(), _log.level
    _log.addHandler(handler)
    try:
        yield
    finally:
        _log.removeHandler(handler)
        _log.setLevel(level)


def be_verbose() -> None:
    """Say each stage too, and the traceback of an unexpected failure."""
    _log.setLevel(logging.DEBUG)


def counted(number: int, noun: str) -> str:
    """`1 job`, `12,605 rows`."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def watcher(quiet: bool = False) -> Progress:
    """Progress that draws itself when standard error is a terminal."""
    return _DrawnProgress() if sys.stderr.isatty() and not quiet else Progress()


class _DrawnProgress(Progress):
    """One line: the stage, its time so far, and the rows with their rate where it has rows."""

    @contextmanager
    def stage(self, name: str) -> Iterator[dict[str, int]]:
        from rich import console, progress

        columns = progress.SpinnerColumn(), name, progress.TimeElapsedColumn(), "{task.fields[rate]}"
        self._line = progress.Progress(*columns, console=console.Console(stderr=True), transient=True)
        self._line.add_task(name, total=None, rate="")
        with super().stage(name) as counts, self._line:
            yield counts

    def advance(self, rows: int) -> None:
        task = self._line.tasks[0]
        done = task.completed + rows
        rate = f"{done:,.0f} rows, {done / max(task.elapsed or 0, 0.001):,.0f} a second"
        self._line.update(task.id, completed=done, rate=rate)
