"""`jobtitles label`."""

import click

from jobtitles.report.terminal import show_table


@click.command()
@click.argument("titles", nargs=-1, required=True, metavar="TITLE...")
@click.option("--run", required=True, metavar="DIR", help="The run to label by. It is only read.")
def label(titles: tuple[str, ...], run: str) -> None:
    """Print, as CSV, the columns that a run gives each TITLE.

    A title that the run knows gets its row, and another spelling of a known job gets that job's key. Any other
    gets its canonical title, role, seniority and codes, and no key.

    \b
    Examples:
      jobtitles label "Sr Acct II" "Zookeeper" --run out
    """
    from jobtitles.api.label import label

    show_table(label(titles, run))
