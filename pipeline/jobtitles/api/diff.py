"""What moved between two runs."""

import pandas as pd

from jobtitles.api.run import Result
from jobtitles.api.sources import AnyPath
from jobtitles.files.run_folder import open_run
from jobtitles.history.changes import list_changes
from jobtitles.schemas import checked


def diff(old: AnyPath | Result, new: AnyPath | Result) -> pd.DataFrame:
    """A row for each title that differs between two run folders or results, with the columns of changes.csv."""
    states = (run._state if isinstance(run, Result) else open_run(run).state() for run in (old, new))
    return checked("changes", list_changes(*states))
