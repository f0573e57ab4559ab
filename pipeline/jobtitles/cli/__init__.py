"""The options that commands share, and the config that they make together with `config.yaml`."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

if TYPE_CHECKING:
    from jobtitles.config import Config

Command = TypeVar("Command", bound=Callable[..., Any])

DEFAULT_CONFIG = Path("config.yaml")


def _together(*options: Callable[[Command], Command]) -> Callable[[Command], Command]:
    def decorate(command: Command) -> Command:
        for option in reversed(options):
            command = option(command)
        return command

    return decorate


def rule_options(command: Command) -> Command:
    """For a command that cleans titles. It takes them as `**flags`, for `read_settings`."""
    return _together(
        click.option(
            "--rules",
            multiple=True,
            metavar="PATH",
            help="A rule file or folder, layered over the built-in rules. Repeatable.",
        ),
        click.option(
            "--no-builtin-rules",
            "builtin_rules",
            flag_value=False,
            default=None,
            help="Use only your own rules.",
        ),
        click.option(
            "--no-learn", "learn", flag_value=False, default=None, help="Learn no spellings from the titles."
        ),
        click.option(
            "--config", metavar="FILE", help="Settings. Flags beat them.  [default: ./config.yaml, if there]"
        ),
    )(command)


def input_options(command: Command) -> Command:
    """For a command that reads titles from files. It takes them as `**flags`, for `read_settings`."""
    return _together(
        click.option(
            "--column",
            multiple=True,
            metavar="NAME",
            help="The title column, unless it is plain. Repeat it for inputs that differ.",
        ),
        click.option(
            "--count-column", metavar="NAME", help="For counted input: each row stands for this many rows."
        ),
        click.option("--sheet", metavar="NAME", help="The sheet of a workbook."),
        click.option("--encoding", metavar="NAME", help="The encoding of a text file, such as cp1252."),
        click.option("--separator", metavar="CHAR", help="What separates the cells of a text file."),
        click.option(
            "--header-row", type=int, metavar="N", help="The row that holds the column names, from 1."
        ),
    )(rule_options(command))


def config_file(flags: dict[str, Any]) -> Path | None:
    """The config file that applies, if any."""
    if flags.get("config"):
        return Path(flags["config"])
    return DEFAULT_CONFIG if DEFAULT_CONFIG.exists() else None


def read_settings(flags: dict[str, Any]) -> dict[str, Any]:
    """The config file's settings under the flags given, as keywords for the API. `--rules` adds to its rules."""
    from jobtitles.config import read_config

    path = config_file(flags)
    settings = read_config(path) if path else {}
    given = {name: value for name, value in flags.items() if name != "config" and value not in (None, ())}
    return settings | given | {"rules": (*settings.get("rules", ()), *given.get("rules", ()))}


def read_flags(flags: dict[str, Any]) -> "Config":
    """`read_settings`, as a config."""
    from jobtitles.config import make_config

    return make_config(**read_settings(flags))
