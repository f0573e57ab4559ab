"""`jobtitles diff`."""

import click

from jobtitles.report.console import counted, say
from jobtitles.report.terminal import show_table


@click.command()
@click.argument("old", metavar="OLD_DIR")
@click.argument("new", metavar="NEW_DIR")
def diff(old: str, new: str) -> None:
    """Print, as CSV, the titles that differ between two runs.

    A title is new, gone, respelt, moved, merged or split. The columns are those of changes.csv.

    \b
    Examples:
      jobtitles diff live trial
      jobtitles diff january june > changes.csv
    """
    from jobtitles.api.diff import diff
    from jobtitles.history.changes import count_changes

    changes = diff(old, new)
    show_table(changes)
    say(f"From {old} to {new}: {changes_line(count_changes(changes))}.")


def changes_line(changes: dict[str, dict[str, int]]) -> str:
    """`12 titles new (40 rows), 1 title merged (7 rows)`."""
    kinds = [
        f"{counted(size['titles'], 'title')} {kind} ({counted(size['rows'], 'row')})"
        for kind, size in changes.items()
        if size["titles"]
    ]
    return ", ".join(kinds) or "no changes"
