"""The stage that maps the parser over the distinct titles, on every core when they are many."""

from contextlib import ExitStack

import pandas as pd
import pyarrow as pa

from jobtitles.canonical.columns import parse_all
from jobtitles.canonical.parser import Parser
from jobtitles.canonical.worker import parsing_elsewhere

# A process takes as long to start and warm its caches as this many titles take to parse.
TITLES_PER_PROCESS = 30_000
# The titles that this process parses while the others are starting.
HEAD_START = 14_000


def canonicalize_titles(counted: pd.DataFrame, parser: Parser) -> pd.DataFrame:
    """`counted` with each title's parts beside it, and an `extracted:NAME` column for each named group."""
    titles = counted["title"].tolist()
    others = max(min(pa.cpu_count(), len(titles) // TITLES_PER_PROCESS) - 1, 0)
    share = (len(titles) - HEAD_START) // (others + 1)
    with ExitStack() as workers:
        shares = [titles[number * share : (number + 1) * share] for number in range(others)]
        waiting = [workers.enter_context(parsing_elsewhere(some, parser)) for some in shares]
        own = parse_all(titles[others * share :], parser)
        parts = pa.concat_tables([*(result() for result in waiting), own])
    return pd.concat([counted.reset_index(drop=True), parts.combine_chunks().to_pandas()], axis="columns")
