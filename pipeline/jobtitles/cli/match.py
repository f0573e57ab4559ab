"""`jobtitles match`."""

from pathlib import Path
from typing import Any

import click

from jobtitles.cli import input_options, read_settings
from jobtitles.report.terminal import show_table


@click.command(context_settings={"show_default": True})
@click.argument("source", nargs=-1, required=True, type=Path, metavar="INPUT...")
@click.option("--to", required=True, type=Path, metavar="FILE", help="The reference: titles and their codes.")
@click.option("--code", required=True, metavar="COLUMN", help="The reference's column of codes.")
@click.option("--top", default=1, metavar="K", help="How many codes to list for each title.")
@click.option("--min-score", type=float, metavar="SCORE", help="From 0 to 1. A match below it gives no code.")
@input_options
def match(**flags: Any) -> None:
    """Code titles to a reference list, as CSV: title, rank, code, match, score.

    The reference may list many titles for a code. A score of 1 means the same job as one of them.

    \b
    Examples:
      jobtitles match payroll.csv --to onet-titles.csv --code "O*NET-SOC Code" --min-score 0.6
      jobtitles match payroll.csv --to catalogue.xlsx --code "Job Code" --top 3
    """
    from jobtitles.api.match import match

    show_table(match(**read_settings(flags)))
