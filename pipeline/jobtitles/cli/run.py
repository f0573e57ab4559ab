"""`jobtitles run`."""

from typing import Any

import click

from jobtitles.cli.options import input_options, read_flags
from jobtitles.cli.output import counted, show, watcher


@click.command()
@click.argument("inputs", nargs=-1, metavar="[INPUT]...")
@click.option("--out", metavar="DIR", help="The folder for the reports.  [default: out]")
@click.option(
    "--format", type=click.Choice(["csv", "parquet"]), help="How tables are written.  [default: csv]"
)
@input_options
def run(**flags: Any) -> None:
    """Clean the titles, and write jobs, clusters and other reports.

    Inputs are stacked. With no INPUT, does what config.yaml says.

    \b
    Examples:
      jobtitles run payroll.csv --out out
      jobtitles run 2019.csv 2020.xlsx --column Title --rules my-rules.yaml
    """
    from jobtitles.api.run import run_config

    config = read_flags(flags)
    result = run_config(config.inputs, config, watcher())
    result.save(config.out)
    show(
        f"{counted(len(result.titles), 'title')}, {counted(len(result.jobs), 'job')}, {len(result.clusters)}"
    )
