"""The stage that leaves a state for the next run."""

import numpy as np
import pandas as pd

from jobtitles.canonical.title_columns import EXTRACTED
from jobtitles.history.deltas import rows_in_the_data, with_absent_standing
from jobtitles.history.state import COLUMNS, OWN_COLUMNS, State, marked, pick
from jobtitles.schemas import checked


def remember(
    titles: pd.DataFrame,
    labels: pd.DataFrame,
    jobs: pd.DataFrame,
    clusters: pd.DataFrame,
    past: State,
    partial: bool,
) -> State:
    """The state of a run: its titles with their `labels`, its jobs and its clusters, then the rest of the `past`.

    The past has all the earlier titles, and the earlier jobs and clusters that none continues.
    """
    was = titles["was"].to_numpy()
    own = [*OWN_COLUMNS, *labels.columns[labels.columns.str.startswith(EXTRACTED)]]
    now = titles[["title", "wording", "rules", "edition"]].assign(
        rows=rows_in_the_data(titles, past) if partial else titles["rows"],
        most_rows=np.maximum(titles["rows"].to_numpy(), pick(past.titles["most_rows"], was).to_numpy()),
        present=True,
        **{name: labels[name].astype("str").fillna("") for name in own},
    )
    absent = past.titles[~marked(was, len(past.titles))].reindex(columns=now.columns, fill_value="")
    absent = absent.astype(now.dtypes).assign(present=absent["present"] & partial)

    state = State(
        pd.concat([now, absent], ignore_index=True),
        _stacked("jobs", jobs, past.jobs, job_key="key", job="name", job_label="label"),
        _stacked(
            "clusters", clusters, past.clusters, cluster_key="key", centre="name", cluster_label="label"
        ),
    )
    state = with_absent_standing(state) if partial else state
    for kind in COLUMNS:
        checked(f"{kind} of the state", getattr(state, kind))
    return state


def _stacked(kind: str, now: pd.DataFrame, earlier: pd.DataFrame, **names: str) -> pd.DataFrame:
    now = now.rename(columns=names).assign(present=True, retired_into="")[list(COLUMNS[kind])]
    return pd.concat([now, earlier.assign(present=False)], ignore_index=True)
