"""`jobtitles review`."""

from typing import Any

import click

from jobtitles.cli import read_settings, rule_options
from jobtitles.report.console import counted, say, show


@click.command()
@click.argument("file")
@click.option("--into", required=True, metavar="RULES.yaml", help="The rule file to add to, or to create.")
@rule_options
def review(file: str, into: str, **flags: Any) -> None:
    """Save the decisions typed into review.csv as rules.

    In the decision column, write yes where two titles are one job, and no where they are not. The rule
    file keeps its comments.

    \b
    Example:
      jobtitles review out/review.csv --into my-rules.yaml && jobtitles run
    """
    from jobtitles.api.review import review

    result = review(file, into, **read_settings(flags))
    if result.added.empty and not result.already_saved:
        show(f"{file} holds no decision. Write yes or no in its decision column, and save it.")
        return
    for section, rule in result.removed.itertuples(index=False):
        show(f"Removed the opposite decision: {section}: {rule}")
    same, different = (int((result.added["section"] == name).sum()) for name in ("same", "different"))
    saved = counted(same + different, "decision")
    show(f"Saved {saved} into {into}: {same:,} same, {different:,} different.")
    if result.already_saved:
        show(f"The rules held {counted(result.already_saved, 'decision')} already.")
    if not result.is_in_use:
        say(f"For a run to use them, pass --rules {into} or list it under rules in config.yaml.")
