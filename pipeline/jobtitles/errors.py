"""The errors that a user can put right. Each message says what to do; the command prints it and exits."""

from collections.abc import Iterable
from difflib import get_close_matches


class JobtitlesError(Exception):
    """The base of every error that is the user's to fix."""

    exit_code = 2


class InputError(JobtitlesError):
    """An input, an option or a run folder cannot be used."""


class RulesError(JobtitlesError):
    """Rule or config files hold mistakes. The message lists them all, one a line."""

    def __init__(self, *mistakes: str) -> None:
        super().__init__("\n".join(mistakes))


class QualityError(JobtitlesError):
    """A quality gate or a rule's example failed."""

    exit_code = 1


class FolderBusyError(JobtitlesError):
    """Another run holds the output folder."""

    exit_code = 3


def did_you_mean(name: str, known: Iterable[str]) -> str:
    """A hint to append to a message, such as ` Did you mean "Title"?`, or nothing if no name is near."""
    by_lower_case = {other.lower(): other for other in known}
    nearest = get_close_matches(name.lower(), by_lower_case, n=1, cutoff=0.5)
    return f' Did you mean "{by_lower_case[nearest[0]]}"?' if nearest else ""
