"""`jobtitles classify`."""

from pathlib import Path
from typing import Any

import click

from jobtitles.cli import input_options, read_settings
from jobtitles.report.console import say, show
from jobtitles.report.terminal import show_table


@click.command(context_settings={"show_default": True})
@click.argument("inputs", nargs=-1, type=Path, metavar="[INPUT]...")
@click.option("--train", required=True, type=Path, metavar="FILE", help="Titles that you have labelled.")
@click.option("--label", required=True, metavar="COLUMN", help="The column that holds their labels.")
@click.option(
    "--model",
    type=click.Choice(["ridge", "naive-bayes", "nearest"]),
    default="ridge",
    help="Ridge regression on meaning and words, naive Bayes on counts, or the nearest job by meaning.",
)
@click.option(
    "--interval",
    type=click.Choice(["wilson", "normal"]),
    default="wilson",
    help="The accuracy's 95% interval.",
)
@input_options
def classify(inputs: tuple[Path, ...], **flags: Any) -> None:
    """Learn your own categories, report the accuracy, and label INPUT.

    Given INPUT, prints CSV (title, label, confidence), and the report goes to standard error.

    \b
    Examples:
      jobtitles classify --train labelled.csv --label Family
      jobtitles classify --train labelled.csv --label Family new.csv > labels.csv
    """
    from jobtitles.api.classify import classify

    result = classify(inputs, **read_settings(flags))
    if inputs:
        say(str(result))
        show_table(result.labels)
    else:
        show(str(result))
