"""`python -m benchmarks`."""

import os
import platform
import sys
from collections.abc import Iterable
from itertools import chain
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from benchmarks import commands, targets
from benchmarks.inputs import MOST_TITLES, Inputs
from benchmarks.timing import install_peer
from jobtitles import JobtitlesError, __version__

FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
CASES = [*targets.CASES, "commands"]


@click.command()
@click.argument("titles", type=FILE, required=False)
@click.option("--payroll", type=FILE, help="For the small and payroll cases.  [default: made up]")
@click.option("--case", "cases", type=click.Choice(CASES), multiple=True, default=CASES, help="Repeatable.")
@click.option(
    "--seed", type=click.IntRange(0), default=0, help="Another seed takes another slice of the titles."
)
@click.option("--scale", type=click.FloatRange(0, 1, min_open=True), default=1, help="Shrinks every size.")
@click.option("--no-peer", is_flag=True, help="Do not install string_grouper into build/peer, nor time it.")
def main(
    titles: Path | None, payroll: Path | None, cases: tuple[str, ...], seed: int, scale: float, no_peer: bool
) -> None:
    """Time whole processes side by side, with their peak memory, and print Markdown tables.

    TITLES is any table with a title column and, if it has counts, a `rows` column. With none, titles are
    made up. The whole needs about 8 GB of temporary files.
    """
    peer = None if no_peer else install_peer()
    with TemporaryDirectory(prefix="jobtitles-benchmark-") as folder:
        inputs = Inputs(Path(folder), titles, payroll, seed, scale)
        print(f"jobtitles {__version__}, Python {platform.python_version()}, {os.cpu_count()} cores.")
        print(f"Titles: {titles.name if titles else 'made up'}, seed {seed}.", end=" ")
        print(f"Payroll: {payroll.name if payroll else 'made up'}.")
        if len(inputs.pool) < inputs.scaled(MOST_TITLES):
            print(
                f"There are only {len(inputs.pool):,} distinct titles. A case that wants more uses them all."
            )
        if scale < 1:
            print(f"Sizes are scaled by {scale}, but the targets are those of the full sizes.")
        if chosen := [case(inputs, peer) for name, case in targets.CASES.items() if name in cases]:
            _print_table(targets.HEADER, chain.from_iterable(chosen))
        if "commands" in cases:
            _print_table(commands.HEADER, commands.time_commands(inputs))


def _print_table(header: targets.Row, rows: Iterable[targets.Row]) -> None:
    print()
    for cells in chain([header, ("---",) * len(header)], rows):
        print(f"| {' | '.join(cells)} |", flush=True)


try:
    main()
except JobtitlesError as error:
    sys.exit(str(error))
