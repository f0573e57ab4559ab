"""A missing title has no job. Outside the stages that is a null, which SQL and pandas do not count as one."""

import pandas as pd

from jobtitles.words.arrays import Flags

# What a missing title has like any other.
_KNOWN = ("title", "rows", "rules_applied")


def with_nulls(titles: pd.DataFrame) -> pd.DataFrame:
    """A table of titles, with a null in each added column of those that are missing.

    >>> with_nulls(pd.DataFrame({"title": ["N/A"], "job_key": [""]})).isna().to_dict("list")
    {'title': [False], 'job_key': [True]}
    """
    is_missing = (titles["job_key"] == "").to_numpy()
    return titles.assign(
        **{name: _masked(titles[name], is_missing) for name in titles.columns if name not in _KNOWN}
    )


def without_nulls(titles: pd.DataFrame, like: pd.DataFrame) -> pd.DataFrame:
    """`with_nulls` undone. `like` is the table that it was given."""
    return titles.astype(like.dtypes.to_dict()).fillna(like)


def _masked(column: pd.Series, is_missing: Flags) -> pd.Series:
    column = column.mask(is_missing) if is_missing.any() else column
    if isinstance(column.dtype, pd.CategoricalDtype) and "" in column.cat.categories:
        return column.cat.remove_categories("")
    return column
