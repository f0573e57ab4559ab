"""`jobtitles review`."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

import click

from jobtitles.cli import read_settings, rule_options
from jobtitles.cli.diff import changes_line
from jobtitles.report.console import counted, say, show

if TYPE_CHECKING:
    from jobtitles.api.review import Reviewed

# A rule is listed up to this many characters. One that renames a cluster names all its roles.
RULE_WIDTH = 100


@click.command()
@click.argument("file")
@click.option(
    "--into",
    metavar="RULES.yaml",
    help="The rule file to add to, or to create.  [default: the last of --run]",
)
@click.option("--run", metavar="DIR", help="The run that was reviewed. Its settings apply.")
@click.option("--again", is_flag=True, help="Then repeat that run with the new rules.")
@rule_options
def review(file: str, into: str | None, run: str | None, again: bool, **flags: Any) -> None:
    """Save decisions as rules: those downloaded from report.html, or typed into review.csv.

    In the decision column of review.csv, write yes where two titles are one job, and no where they are not.
    The rule file keeps its comments.

    \b
    Examples:
      jobtitles review decisions.csv --run out --again
      jobtitles review out/review.csv --into my-rules.yaml && jobtitles run
    """
    from jobtitles.api.review import review
    from jobtitles.history.changes import count_changes

    if again and not run:
        raise click.UsageError("--again repeats the run that --run names. Give both.")
    # A run's own settings take the place of ./config.yaml, which may be another project's.
    given = {name: value for name, value in flags.items() if value is not None}
    done = review(file, into, run=run, **(given if run and not flags["config"] else read_settings(flags)))
    if done.saved or done.already_saved:
        show("\n".join(_lines(done)))
    else:
        show(f"{file} holds no decision. Write yes or no in its decision column, and save it.")
    if again:
        show(f"Ran again: {changes_line(count_changes(done.run_again().changes))}. Reload report.html.")
    if done.saved and not done.is_in_use:
        say(f"For your own runs to use them, pass --rules {done.into} or list it under rules in config.yaml.")


def _lines(done: "Reviewed") -> Iterator[str]:
    yield f"Saved {counted(done.saved, 'decision')} into {done.into}."
    for sign, rules in (("-", done.removed), ("+", done.added)):
        for section, rule in rules.itertuples(index=False):
            yield f"  {sign} {section}: {rule[:RULE_WIDTH]}{'...' * (len(rule) > RULE_WIDTH)}"
    if done.already_saved:
        yield f"The rules held {counted(done.already_saved, 'decision')} already."
