"""`jobtitles check`."""

from pathlib import Path
from typing import Any

import click

from jobtitles.cli import config_file, input_options, read_settings
from jobtitles.report.console import counted, show


@click.command()
@click.argument("inputs", nargs=-1, type=Path, metavar="[INPUT]...")
@input_options
def check(inputs: tuple[Path, ...], **flags: Any) -> None:
    """Validate the config and the rules, and run the rules' examples.

    Given INPUT, also lists your rules that match none of its titles.

    \b
    Examples:
      jobtitles check --rules my-rules.yaml
      jobtitles check payroll.csv
    """
    from jobtitles.api.check import check

    result = check(inputs or None, **read_settings(flags))
    if path := config_file(flags):
        show(f"{path} is valid.")
    show(
        f"The rules are valid: {counted(result.files, 'file')}, {counted(result.examples, 'example')} passed."
    )
    if inputs:
        show(
            f"{counted(len(result.unused), 'rule')} of yours matched nothing{':' if len(result.unused) else '.'}"
        )
        for where, section, rule in result.unused.itertuples(index=False):
            show(f"  {where}: {section}: {rule}")
