"""`jobtitles similar`."""

from pathlib import Path
from typing import Any

import click

from jobtitles.cli import input_options, read_settings
from jobtitles.cli.matrix import WEIGHTS
from jobtitles.report.terminal import show_table


@click.command(context_settings={"show_default": True})
@click.argument("titles", nargs=-1, metavar="[TITLE]...")
@click.option("--queries", multiple=True, type=Path, metavar="FILE", help="A file of titles to look up.")
@click.option(
    "--among", multiple=True, required=True, type=Path, metavar="FILE", help="The titles to search."
)
@click.option("--top", default=10, metavar="K", help="How many titles to list for each query.")
@click.option(
    "--weight",
    type=click.Choice(["meaning", *WEIGHTS]),
    default="meaning",
    help="How a title becomes numbers.",
)
@click.option(
    "--metric",
    type=click.Choice(["cosine", "dot", "euclidean", "jaccard"]),
    default="cosine",
    help="euclidean is a distance, so lowest is best. jaccard compares sets of words, whatever the weight.",
)
@input_options
def similar(titles: tuple[str, ...], **flags: Any) -> None:
    """List the titles most like each TITLE, as CSV: query, rank, title, score.

    \b
    Examples:
      jobtitles similar Lawyer "Fire Chief" --among payroll.csv --top 5
      jobtitles similar --queries new.csv --among payroll.csv --weight tfidf
    """
    from jobtitles.api.similar import similar

    if not titles and not flags["queries"]:
        raise click.UsageError("Give a TITLE to look up, or a file of them with --queries.")
    show_table(similar(titles, **read_settings(flags)))
