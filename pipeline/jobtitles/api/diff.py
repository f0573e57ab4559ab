"""What moved between two runs."""

import pandas as pd

from jobtitles.api.run import Result
from jobtitles.history.changes import list_changes
from jobtitles.rows.sources import AnyPath
from jobtitles.schemas import checked
from jobtitles.store.run_folder import open_run


def diff(old: AnyPath | Result, new: AnyPath | Result) -> pd.DataFrame:
    """A row for each title that differs between two run folders or results, with the columns of changes.csv."""
    states = (run._state if isinstance(run, Result) else open_run(run).state() for run in (old, new))
    return checked("changes", list_changes(*states))
