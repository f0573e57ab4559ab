"""`jobtitles compare`."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from jobtitles.cli import read_settings, rule_options
from jobtitles.report.console import say, show
from jobtitles.report.terminal import aligned

if TYPE_CHECKING:
    from jobtitles.analysis.pay.compare import Comparison

# About this many lines of the table are printed, besides those with a clear gap.
LINES = 30


def _read_filters(_: click.Context, __: click.Parameter, filters: tuple[str, ...]) -> dict[str, list[str]]:
    wanted: dict[str, list[str]] = {}
    for name, equals, value in (text.partition("=") for text in filters):
        if not equals:
            raise click.BadParameter("write COLUMN=VALUE, as in --where Status=FT")
        wanted.setdefault(name, []).append(value)
    return wanted


@click.command(context_settings={"show_default": True})
@click.argument("folder", metavar="DIR")
@click.option("--value", required=True, metavar="COLUMN", help="The pay, or any other number above zero.")
@click.option("--by", metavar="COLUMN", help="The groups to compare, such as gender.")
@click.option("--reference", metavar="GROUP", help="The group that gaps are from.  [default: the largest]")
@click.option("--per", type=click.Choice(["job", "cluster"]), default="job", help="What the table lists.")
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
    """
    from jobtitles.api.compare import compare
    from jobtitles.report.comparison import render_comparison
    from jobtitles.rows.table_files import check_spared, write_table
    from jobtitles.store.run_folder import open_run

    check_spared(filter(None, [out, html]), open_run(folder).files)
    found = compare(folder, **read_settings(flags))
    if out:
        write_table(found.table, out)
    if html:
        html.write_bytes(render_comparison(found).encode(errors="backslashreplace"))
    show("\n".join(_lines(found)))
    if out or html:
        say(f"Wrote {' and '.join(str(path) for path in (out, html) if path)}.")


def _lines(found: "Comparison") -> Iterator[str]:
    from jobtitles.report import wording

    yield wording.heading(found)
    for name, measures in wording.headlines(found):
        yield from ("", name)
        yield from (f"  {measure:20} {gap:>7}  {basis}" for measure, gap, basis in measures)
    yield from ("", *_table(found), "", *wording.notes(found))


def _table(found: "Comparison") -> Iterator[str]:
    """The largest jobs or clusters, and any other with a clear gap."""
    from jobtitles.report import wording

    per, by = found.question.per, found.question.by
    keys = found.table[f"{per}_key"]
    table = found.table[keys.isin([*keys.head(LINES), *(keys[wording.is_clear(found.table)] if by else ())])]

    labels = table[f"{per}_label"]
    texts = {per.capitalize(): labels.mask(labels.duplicated(), "")}
    amounts = {"Median": "median", "Q1": "lower_quartile", "Q3": "upper_quartile", "Mean": "mean"}
    figures: dict[str, Any] = {"Rows": map("{:,}".format, table["rows"])}
    figures |= {name: map(wording.amount, table[column]) for name, column in amounts.items()}
    if by:
        texts["Group"] = table["group"]
        figures["Gap"] = map(wording.percent, table["gap"])
        figures["95% interval"] = map(wording.interval, table["gap_low"], table["gap_high"])
        figures[""] = ("*" * is_clear for is_clear in wording.is_clear(table))
    columns = texts | figures
    sides = "<" * len(texts) + ">" * len(figures)
    yield from aligned([[*columns], *zip(*columns.values(), strict=True)], sides)
    if left := keys.nunique() - labels.nunique():
        yield f"  ... and {left:,} more: --out FILE writes every {per}."
