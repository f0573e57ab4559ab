"""What moved between two runs."""

import pandas as pd

from jobtitles.api.sources import AnyPath
from jobtitles.files.run_folder import open_run
from jobtitles.history.changes import list_changes
from jobtitles.schemas import checked


def diff(old: AnyPath, new: AnyPath) -> pd.DataFrame:
    """A row for each title that differs between two run folders, with the columns of changes.csv."""
    return checked("changes", list_changes(open_run(old).state(), open_run(new).state()))
