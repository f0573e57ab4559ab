"""`jobtitles explain`."""

from typing import Any

import click

from jobtitles.cli import read_settings, rule_options
from jobtitles.report.console import show


@click.command()
@click.argument("title")
@click.argument("other", required=False, metavar="[TITLE]")
@click.option("--run", metavar="DIR", help="Learn from this run's titles too, by the rules that it used.")
@rule_options
def explain(title: str, other: str | None, run: str | None, **flags: Any) -> None:
    """Show each step that changes a title, or why two are one job or not.

    \b
    Examples:
      jobtitles explain "Asoc Eng-Civil"
      jobtitles explain "Sprv Clerk" "Supervising Clerk" --run out
    """
    from jobtitles.api.explain import explain

    show(str(explain(title, other, run=run, **read_settings(flags))))
