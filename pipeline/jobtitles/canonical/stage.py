"""The stage that maps the parser over the distinct titles, on every core when they are many."""

from multiprocessing import current_process

import pandas as pd
import pyarrow as pa

from jobtitles.canonical.columns import parse_all, parse_in_worker
from jobtitles.canonical.parser import Parser

# A process takes as long to start and warm its caches as this many titles take to parse.
TITLES_PER_PROCESS = 30_000


def canonicalize_titles(counted: pd.DataFrame, parser: Parser) -> pd.DataFrame:
    """`counted` with each title's parts beside it, and an `extracted:NAME` column for each named group."""
    titles = counted["title"].tolist()
    is_worth_sharing = len(titles) >= 2 * TITLES_PER_PROCESS and not current_process().daemon
    parts = _parse_on_every_core(titles, parser) if is_worth_sharing else parse_all(titles, parser)
    return pd.concat([counted.reset_index(drop=True), parts.combine_chunks().to_pandas()], axis="columns")


def _parse_on_every_core(titles: list[str], parser: Parser) -> pa.Table:
    import loky  # unlike multiprocessing, it neither forks threads nor runs the caller's script again

    others = min(loky.cpu_count(), len(titles) // TITLES_PER_PROCESS) - 1
    share = (len(titles) - TITLES_PER_PROCESS) // (others + 1)  # this process starts first, so it takes more
    with loky.ProcessPoolExecutor(max(others, 1)) as workers:
        shares = [titles[number * share :][:share] for number in range(others)]
        parsing = [workers.submit(parse_in_worker, some, parser.rulebook) for some in shares]
        own = parse_all(titles[others * share :], parser)
        return pa.concat_tables([*(job.result() for job in parsing), own])
