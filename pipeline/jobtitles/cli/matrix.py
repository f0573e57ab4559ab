"""`jobtitles matrix`."""

from pathlib import Path
from typing import Any

import click

from jobtitles.cli import input_options, read_settings
from jobtitles.report.console import counted, say
from jobtitles.report.terminal import show_table

WEIGHTS = ["counts", "binary", "tfidf", "tfidf-textbook"]


@click.command(context_settings={"show_default": True})
@click.argument("inputs", nargs=-1, required=True, type=Path, metavar="INPUT...")
@click.option(
    "--out", type=Path, metavar="FILE", help="A .csv or an .npz.  [default: CSV on standard output]"
)
@click.option("--weight", type=click.Choice(WEIGHTS), default="counts", help="What a cell holds.")
@click.option("--ngrams", default=1, metavar="N", help="Also count runs of up to N words.")
@click.option("--stop-words", multiple=True, metavar="WORD,...", help="Words to leave out. Repeatable.")
@click.option(
    "--min-count", default=1, metavar="N", help="Leave out words found in fewer than N of the rows."
)
@click.option(
    "--per",
    type=click.Choice(["title", "row"]),
    default="title",
    help="A row per distinct title, or input row.",
)
@input_options
def matrix(
    inputs: tuple[Path, ...],
    out: Path | None,
    weight: Any,
    ngrams: int,
    stop_words: tuple[str, ...],
    min_count: int,
    per: Any,
    **flags: Any,
) -> None:
    """Write the matrix of titles by words: counts, or TF-IDF.

    An .npz is SciPy's sparse format. Its labels go beside it, in NAME.titles.csv and NAME.words.csv.

    \b
    Examples:
      jobtitles matrix payroll.csv --out counts.csv
      jobtitles matrix payroll.csv --weight tfidf --ngrams 2 --stop-words senior,junior --out tfidf.npz
    """
    from jobtitles.api.matrix import find_matrix, save_matrix, wide_table

    stopped = [word for words in stop_words for word in words.split(",")]
    found = find_matrix(inputs, weight, ngrams, stopped, min_count, per, read_settings(flags))
    if out is None:
        show_table(wide_table(found))
    else:
        written = ", ".join(map(str, save_matrix(found, out, inputs)))
        say(f"Wrote {counted(len(found.titles), per)} by {counted(len(found.words), 'word')}: {written}")
