"""Label titles by a stored run, for an application that meets them one at a time."""

from collections.abc import Iterable
from pathlib import Path

import pandas as pd

from jobtitles.rows.sources import AnyPath
from jobtitles.store.run_folder import read_whole_run
from jobtitles.store.stored_run import StoredRun


def open_run(folder: AnyPath) -> StoredRun:
    """The run in a folder as it is now, ready to `label` titles. Open it again to see a later run.

    The folder is only read, and neither the run's inputs nor its rule files are needed.
    """
    return StoredRun(*read_whole_run(Path(folder)))


def label(titles: str | Iterable[str | None], run: AnyPath) -> pd.DataFrame:
    """`open_run(run).label(titles)`. Keep the open run instead if you ask more than once."""
    return open_run(run).label(titles)
