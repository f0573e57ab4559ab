"""`jobtitles profile`."""

import sys
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from jobtitles.cli import input_options, read_settings
from jobtitles.report.console import counted, show
from jobtitles.report.terminal import aligned, one_line

if TYPE_CHECKING:
    import pandas as pd

    from jobtitles.analysis.profile import Profile

BARS = 10
BAR_WIDTH = 30
FORMS = 8


@click.command()
@click.argument("inputs", nargs=-1, required=True, type=Path, metavar="INPUT...")
@click.option("--pattern", metavar="REGEX", help="Also count and list the titles that match, in any case.")
@input_options
def profile(inputs: tuple[Path, ...], pattern: str | None, **flags: Any) -> None:
    """Show how messy the titles are, before any cleaning.

    \b
    Examples:
      jobtitles profile payroll.csv
      jobtitles profile payroll.csv --pattern '\\bto\\b'
    """
    from jobtitles.api.profile import profile

    show("\n".join(_lines(profile(inputs, pattern, **read_settings(flags)))))


def _lines(found: "Profile") -> Iterator[str]:
    titles = counted(len(found.titles), "distinct title")
    yield f"{counted(found.rows, 'row')}, {titles}, {counted(found.missing, 'row')} with a missing title"
    if len(found.titles):
        yield from ("", "Commonest titles", *_bars(found.titles))
        yield from ("", "Commonest words", *_bars(found.words))
    for kind, rows, holders, examples in found.mess.itertuples(index=False):
        yield from ("", f"{kind.capitalize()}: {_share(rows, holders, found)}")
        if rows:
            forms = found.forms.loc[found.forms["kind"] == kind, ["form", "rows"]].head(FORMS).to_numpy()
            yield "  rows with:  " + "   ".join(f"{form} {count:,}" for form, count in forms)
            yield "  examples:   " + " | ".join(map(one_line, examples))
    if (matches := found.matches) is not None:
        yield from ("", f"Matching the pattern: {_share(matches['rows'].sum(), len(matches), found)}")
        yield from (f"{rows:9,}  {' '.join(title.split())}" for title, rows in matches.to_numpy())


def _share(rows: int, titles: int, found: "Profile") -> str:
    return f"{counted(rows, 'row')} ({rows / max(found.rows, 1):.1%}), {counted(titles, 'title')}"


def _bars(table: "pd.DataFrame") -> list[str]:
    top = table.head(BARS).to_numpy()
    block = "█" if "utf" in (sys.stdout.encoding or "utf-8").lower() else "#"
    most = table["rows"].max()
    bars = [(text, f"{rows:,}", block * max(round(BAR_WIDTH * rows / most), 1)) for text, rows, *_ in top]
    return aligned(bars, "<><")
