"""What `--partial` adds: titles that are absent from the input are still part of the data.

Nearly all of them keep their keys and labels untouched, which makes a delta cheap. Those that the delta or an
edit of the rules has unsettled are keyed anew, in a pass of their own before the delta's.
"""

from dataclasses import replace

import numpy as np
import pandas as pd

from jobtitles.history.state import State, marked, pick, shares_a_group
from jobtitles.words.arrays import NOWHERE, Flags, Integers


def rows_in_the_data(titles: pd.DataFrame, previous: State) -> Integers:
    """The rows of each recalled title, as far as they are known.

    A delta may repeat rows or add to them, so a title has the most that it had in any run since the last full one.
    """
    standing = previous.titles["rows"].where(previous.titles["present"], 0)
    return np.maximum(titles["rows"].to_numpy(), pick(standing, titles["was"].to_numpy()).to_numpy())


def unsettled_titles(titles: pd.DataFrame, previous: State, clustering: str) -> Flags:
    """Whether each recalled title is in a job that may not keep its key, label or cluster."""
    job, old_job = titles["job_number"].to_numpy(), titles["old_job"].to_numpy()
    is_standing = pick(previous.titles["present"], titles["was"].to_numpy()).to_numpy()
    if (previous.clusters["present"] & (previous.clusters["edition"] != clustering)).any():
        return np.ones(len(titles), bool)

    has_key = (old_job != NOWHERE) & ~pick(previous.jobs["retired_into"] != "", old_job).to_numpy()
    keys_in_job = pd.Series(old_job[has_key]).groupby(job[has_key]).transform("nunique")
    has_rival_key = marked(np.flatnonzero(has_key)[keys_in_job > 1], len(titles))
    is_changed = (has_key | is_standing) & titles["is_renamed"].to_numpy() | has_rival_key
    is_changed |= is_standing & titles["is_edited"].to_numpy()
    is_touched: Flags = is_changed | shares_a_group(old_job, is_changed)
    return is_touched | shares_a_group(job, is_touched)


def with_absent_standing(state: State) -> State:
    """The state with the jobs and clusters of all its `present` titles marked `present` too."""
    heirs = pick(state.clusters["retired_into"], state.cluster_of_job)
    if (heirs != "").any():
        cluster_keys = state.jobs["cluster_key"].mask(heirs != "", heirs)
        state = replace(state, jobs=state.jobs.assign(cluster_key=cluster_keys))
    has_title = marked(state.job_of_title[state.titles["present"]], len(state.jobs))
    has_job = marked(state.cluster_of_job[has_title], len(state.clusters))
    state.jobs["present"], state.clusters["present"] = has_title, has_job
    return state
