"""`jobtitles init`."""

from pathlib import Path

import click

from jobtitles.report.console import show


@click.command()
@click.argument("folder", default=".", type=click.Path(path_type=Path), metavar="[DIR]")
def init(folder: Path) -> None:
    """Start a project: a config, a rule file and a sample input.

    \b
    Example:
      jobtitles init titles && cd titles && jobtitles run
    """
    from jobtitles.api.init import init

    show("\n".join(f"Wrote {path}" for path in init(folder)))
    show(f"Next: {'' if folder == Path() else f'cd {folder} && '}jobtitles run")
