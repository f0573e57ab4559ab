"""`jobtitles compare`."""

from pathlib import Path
from typing import Any

import click

from jobtitles.analysis.pay.units import UNITS
from jobtitles.cli import read_settings, rule_options
from jobtitles.report.console import say, show


def _read_filters(_: click.Context, __: click.Parameter, filters: tuple[str, ...]) -> dict[str, list[str]]:
    wanted: dict[str, list[str]] = {}
    for name, equals, value in (text.partition("=") for text in filters):
        if not equals:
            raise click.BadParameter("write COLUMN=VALUE, as in --where Status=FT")
        wanted.setdefault(name, []).append(value)
    return wanted


@click.command(context_settings={"show_default": True})
@click.argument("folder", metavar="DIR")
@click.option(
    "--value",
    required=True,
    multiple=True,
    metavar="COLUMN",
    help="The pay, or any other number above zero. Repeat it where files name it differently.",
)
@click.option("--by", metavar="COLUMN", help="The groups to compare, such as gender.")
@click.option("--reference", metavar="GROUP", help="The group that gaps are from.  [default: the largest]")
@click.option("--per", type=click.Choice(list(UNITS)), default="job", help="What the table lists.")
@click.option("--wide", is_flag=True, help="Give each group of --by a column of medians.")
@click.option(
    "--where",
    multiple=True,
    callback=_read_filters,
    metavar="COLUMN=VALUE",
    help="Use only these rows. Repeat it for more columns, or for other values of one.",
)
@click.option("--control", multiple=True, metavar="COLUMN", help="Hold it equal within jobs. Repeatable.")
@click.option("--min-value", type=float, metavar="N", help="Leave out smaller values.")
@click.option("--max-value", type=float, metavar="N", help="Leave out larger values.")
@click.option("--like", metavar="TITLE", help="Use only the jobs that are similar to this one.")
@click.option("--min-rows", default=5, metavar="N", help="A smaller group shows no figures.")
@click.option("--decimal", type=click.Choice([".", ","]), help="The decimal mark, if 46.291 is ambiguous.")
@click.option("--out", type=Path, metavar="FILE", help="Write the whole table, as .csv or .parquet.")
@click.option(
    "--html",
    type=Path,
    is_flag=False,
    flag_value="compare.html",
    metavar="[FILE]",
    help="Draw it on a page: compare.html, unless named.",
)
@rule_options
def compare(folder: str, out: Path | None, html: Path | None, **flags: Any) -> None:
    """Compare pay for the same work, from the run in DIR.

    With --by, sets the raw gap between groups beside the gap within the same job.

    \b
    Examples:
      jobtitles compare out --value "Annual Pay"
      jobtitles compare out --value "Annual Pay" --by Gender --where Status=FT --html
      jobtitles compare out --value Pay --value Salary --per role --by source_file --wide
    """
    from jobtitles.api.compare import compare
    from jobtitles.report.comparison import render_comparison
    from jobtitles.report.comparison_text import comparison_lines
    from jobtitles.rows.table_files import check_spared, write_table
    from jobtitles.store.run_folder import open_run

    check_spared(filter(None, [out, html]), open_run(folder).files)
    found = compare(folder, **read_settings(flags))
    if out:
        write_table(found.table, out)
    if html:
        html.write_bytes(render_comparison(found).encode(errors="backslashreplace"))
    show("\n".join(comparison_lines(found)))
    if out or html:
        say(f"Wrote {' and '.join(str(path) for path in (out, html) if path)}.")
