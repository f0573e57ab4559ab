"""The `jobtitles` command."""

import atexit
import ctypes
import errno
import gc
import logging
import os
import signal
import sys
import traceback
from pathlib import Path

import click

from jobtitles import __version__
from jobtitles.cli import (
    check,
    classify,
    compare,
    diff,
    explain,
    init,
    label,
    match,
    matrix,
    profile,
    review,
    run,
    similar,
)
from jobtitles.errors import JobtitlesError
from jobtitles.report.console import be_verbose, say, saying_the_log

BAD_INPUT, UNEXPECTED = 2, 4
INTERRUPTED, PIPE_CLOSED, TERMINATED = 130, 141, 143  # as a shell reports these three signals

_log = logging.getLogger("jobtitles")
_M_ARENA_MAX = -8  # as glibc's malloc.h numbers it


class _Terminated(BaseException):
    """SIGTERM as an exception, so that private copies and half-written files are removed on the way out."""


@click.group(context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100})
@click.version_option(__version__, prog_name="jobtitles", message="%(prog)s %(version)s")
def jobtitles() -> None:
    """Turn messy job titles into clean titles, jobs and clusters of similar jobs.

    \b
    Examples:
      jobtitles init && jobtitles run
      jobtitles run payroll.csv --column "Job Title" --out out
      jobtitles explain "Asoc Eng-Civil"
    """


COMMANDS = [
    run.run,
    init.init,
    explain.explain,
    check.check,
    review.review,
    diff.diff,
    label.label,
    profile.profile,
    compare.compare,
    matrix.matrix,
    similar.similar,
    match.match,
    classify.classify,
]
_verbose = click.option(
    "--verbose",
    "-v",
    is_flag=True,
    expose_value=False,
    callback=lambda _context, _option, is_given: be_verbose() if is_given else None,
    help="Log each stage, with its counts and time.",
)
for command in COMMANDS:
    jobtitles.add_command(_verbose(command))


def invoke(arguments: list[str] | None = None) -> int:
    """Run a command, and return its exit code. A failure is a message, not a traceback."""
    with saying_the_log():
        try:
            return int(jobtitles.main(arguments, prog_name="jobtitles", standalone_mode=False) or 0)
        except SystemExit:  # click's answer to a closed pipe, as after `| head`, would read as a failed gate
            return PIPE_CLOSED
        except click.ClickException as error:
            error.show()
            return BAD_INPUT
        except click.Abort:
            say("Interrupted.")
            return INTERRUPTED
        except _Terminated:
            say("Terminated.")
            return TERMINATED
        except Exception as error:
            message, code = _in_words(error)
            if code == UNEXPECTED:
                _log.debug("The failure in full:", exc_info=error)
            say(message)
            return code


def _in_words(error: Exception) -> tuple[str, int]:
    """The message and the exit code for a failure."""
    if _is_for_lack_of_memory(error):
        return "Out of memory. Give the command more, or fewer distinct titles, and run it again.", UNEXPECTED
    if isinstance(error, JobtitlesError):
        return str(error), error.exit_code
    if isinstance(error, OSError):
        problem = f"{error.filename or 'A file'}: {error.strerror or error}"
        return f"{problem}. Check the path, its permissions and free space.", BAD_INPUT
    frame = traceback.extract_tb(error.__traceback__)[-1]
    return (
        f"Unexpected failure at {Path(frame.filename).name}:{frame.lineno}: {type(error).__name__}: {error}\n"
        "If it happens again with memory to spare, it is a fault in jobtitles. --verbose shows the details.",
        UNEXPECTED,
    )


def _is_for_lack_of_memory(error: BaseException | None) -> bool:
    """Libraries wrap what they catch in errors of their own, so the causes count too."""
    if error is None:
        return False
    is_its_own = isinstance(error, MemoryError) or getattr(error, "errno", None) == errno.ENOMEM
    return is_its_own or _is_for_lack_of_memory(error.__cause__)


def _terminate(_signal: int, _frame: object) -> None:
    signal.signal(signal.SIGTERM, signal.SIG_IGN)  # a second one must not cut the cleaning up short
    raise _Terminated


def _tune_the_process() -> None:
    """Settings for a process that runs one command. They must come before numpy and Arrow are imported."""
    gc.disable()  # a command makes millions of small objects, and next to no cycles
    sys.modules["hypothesis"] = None  # type: ignore[assignment]  # or pandera imports it, if there, for nothing
    os.environ.setdefault("ARROW_DEFAULT_MEMORY_POOL", "system")  # Arrow's own holds a fifth more memory
    if sys.platform == "linux" and hasattr(libc := ctypes.CDLL(None), "mallopt"):
        # With one heap for all threads, each reuses what the others have freed, which saves a fifth of the memory.
        libc.mallopt(_M_ARENA_MAX, 1)
    # Once it has freed so large a block, glibc reuses smaller ones instead of returning each batch of rows to the
    # system. That saves a tenth of a long run's time.
    bytes(30 << 20)


def main() -> None:
    _tune_the_process()
    signal.signal(signal.SIGTERM, _terminate)
    code = invoke()
    signal.signal(signal.SIGTERM, signal.SIG_IGN)  # nothing is left to stop
    # The command has closed its files and flushed its output, so Python need not take every module and object
    # apart on its way out. That would lengthen a small run by a sixth.
    atexit.register(os._exit, code)
    sys.exit(code)
