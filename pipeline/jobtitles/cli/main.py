"""The `jobtitles` command."""

import gc
import logging
import os
import sys

import click

from jobtitles import __version__
from jobtitles.cli import (
    check,
    classify,
    compare,
    diff,
    explain,
    init,
    match,
    matrix,
    profile,
    review,
    run,
    similar,
)
from jobtitles.errors import JobtitlesError
from jobtitles.report.console import WARNINGS, say

INTERRUPTED, PIPE_CLOSED = 130, 141  # as a shell reports these two signals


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
    profile.profile,
    compare.compare,
    matrix.matrix,
    similar.similar,
    match.match,
    classify.classify,
]
for command in COMMANDS:
    jobtitles.add_command(command)


def invoke(arguments: list[str] | None = None) -> int:
    """Run a command, and return its exit code. An error that a user can fix is a message, not a traceback."""
    logging.getLogger("jobtitles").addHandler(WARNINGS)
    try:
        return int(jobtitles.main(arguments, prog_name="jobtitles", standalone_mode=False) or 0)
    except SystemExit:  # click's answer to a closed pipe, as after `| head`, would read as a failed gate
        return PIPE_CLOSED
    except click.ClickException as error:
        error.show()
        return 2
    except click.Abort:
        say("Interrupted.")
        return INTERRUPTED
    except JobtitlesError as error:
        say(str(error))
        return error.exit_code
    except OSError as error:
        problem = f"{error.filename or 'A file'}: {error.strerror or error}"
        say(f"{problem}. Check the path, its permissions and free space.")
        return 2


def main() -> None:
    gc.disable()  # a command makes millions of small objects, and next to no cycles
    sys.modules["hypothesis"] = None  # type: ignore[assignment]  # or pandera imports it, if there, for nothing
    os.environ.setdefault("ARROW_DEFAULT_MEMORY_POOL", "system")  # Arrow's own holds a fifth more memory
    code = invoke()
    gc.freeze()  # or the interpreter's last collection visits them all
    sys.exit(code)
