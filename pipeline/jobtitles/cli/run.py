"""`jobtitles run`."""

import json
import os
from collections.abc import Iterator
from typing import Any

import click

from jobtitles.cli import config_file, input_options, read_flags
from jobtitles.cli.diff import changes_line
from jobtitles.report.console import counted, say, show, watcher


@click.command()
@click.argument("inputs", nargs=-1, metavar="[INPUT]...")
@click.option("--out", metavar="DIR", help="The folder for the reports.  [default: out, beside the config]")
@click.option(
    "--format", type=click.Choice(["csv", "parquet"]), help="How tables are written.  [default: csv]"
)
@click.option(
    "--previous", metavar="DIR", help="The run whose keys to continue. It is only read.  [default: --out]"
)
@click.option("--fresh", is_flag=True, help="Ignore the previous run, and start a new set of keys.")
@click.option(
    "--partial",
    is_flag=True,
    default=None,
    help="The input is only part of the data: absent titles are not gone.",
)
@click.option(
    "--forget-absent",
    is_flag=True,
    default=None,
    help="Drop the text of absent titles from the state. Their keys stay reserved.",
)
@click.option(
    "--cluster-similarity", type=float, metavar="0..1", help="Higher gives finer clusters, lower coarser."
)
@click.option("--drop", multiple=True, metavar="NAME", help="Leave a column out of the rows. Repeatable.")
@click.option(
    "--mask",
    multiple=True,
    metavar="NAME",
    help="Replace a column by pseudonyms keyed by $JOBTITLES_SECRET. Repeatable.",
)
@click.option(
    "--scheduler",
    metavar="ADDRESS",
    help="Have Dask's workers read and write the rows. INPUT may be a folder or glob.",
)
@click.option("--database", metavar="URL", help="postgresql://USER@HOST/NAME or sqlite:///FILE.db.")
@click.option("--query", metavar="SQL", help="Read the rows from the database, with this SELECT.")
@click.option(
    "--write-tables",
    metavar="PREFIX",
    help="Also replace PREFIXtitles, PREFIXjobs and so on in the database.",
)
@click.option("--quiet", "-q", is_flag=True, help="Print only warnings and errors.")
@click.option("--json", "as_json", is_flag=True, help="Print the summary as JSON.")
@input_options
def run(fresh: bool, quiet: bool, as_json: bool, **flags: Any) -> None:
    """Clean the titles, and write jobs, clusters and other reports.

    Inputs are stacked. With no INPUT, does what config.yaml says. Keys continue those of the run that is
    already in the folder. Exits 1 if a gate or an example fails, 2 on bad input, 3 if another run holds
    the folder, and 4 on an unexpected failure.

    \b
    Examples:
      jobtitles run payroll.csv --out out
      jobtitles run 2019.csv 2020.xlsx --column Title --rules my-rules.yaml
      jobtitles run today.csv --partial
      jobtitles run --rules new-rule.yaml --previous live --out trial
    """
    # A run keeps the cores busy with threads of its own, which those of the matrix library would only hold up.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    from jobtitles.api.run import run_and_publish
    from jobtitles.history.changes import count_changes
    from jobtitles.report.encodings import encoding_lines

    config = read_flags(flags)
    # Rows come from one place, and the one that is named by a flag beats the config's.
    if flags["inputs"] and flags["query"] is None:
        config = config.model_copy(update={"query": None})
    elif flags["query"] is not None and not flags["inputs"]:
        config = config.model_copy(update={"inputs": ()})
    is_trial = flags["previous"] and config.previous and config.previous.resolve() != config.out.resolve()
    if is_trial and config.write_tables and not flags["write_tables"]:
        say(
            "With --previous this may be a trial, so no tables are written. To write them, pass --write-tables."
        )
        config = config.model_copy(
            update={"write_tables": None, "database": config.query and config.database}
        )
    result = run_and_publish(config.inputs, config, fresh, watcher(quiet))
    summary = {
        **result.totals(),
        "changes": count_changes(result.changes),
        "out": config.out,
        "previous": result.previous,
        "config": config_file(flags),
        "encodings": {path: encoding.name for path, encoding in result.encodings.items()},
    }
    if as_json:
        show(json.dumps(summary, default=str))
    elif not quiet:
        for line in _in_words(summary, encoding_lines(result.encodings, bool(config.drop or config.mask))):
            show(line)


def _in_words(summary: dict[str, Any], encodings: Iterator[str]) -> Iterator[str]:
    if summary["config"]:
        yield f"Settings from {summary['config']}."
    yield from encodings
    sizes = ", ".join(
        counted(summary[f"{noun}s"], noun) for noun in ("row", "title", "job", "role", "cluster")
    )
    missing = summary["missing_rows"]
    yield f"{sizes}. No title in {counted(missing, 'row')}." if missing else f"{sizes}."
    if summary["previous"]:
        yield f"Since the run in {summary['previous']}: {changes_line(summary['changes'])}."
        if summary["changes"]["new"]["titles"]:
            yield "A new title that spells a known job has that job's key."
    else:
        yield "No previous run was used: this is a new set of keys."
    yield f"The files are in {summary['out']}: open {summary['out'] / 'report.html'} first."
    if summary["review_pairs"]:
        yield f"{counted(summary['review_pairs'], 'doubtful pair')} to decide in {summary['out'] / 'review.csv'}."
