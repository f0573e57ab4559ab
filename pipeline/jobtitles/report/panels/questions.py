"""The doubtful pairs, with the jobs that an answer would join or part."""

import numpy as np
import pandas as pd

from jobtitles.history.state import State, positions
from jobtitles.report.panels.room import leading


def doubts_table(review: pd.DataFrame, findings: pd.DataFrame, state: State) -> pd.DataFrame:
    """The first pairs of the review, each side with the `label` and `rows` of its job. Rivals stay together."""
    first = leading(review, "doubts")
    pairs = review.loc[
        positions(review["title_a"], first["title_a"]) >= 0, ["title_a", "title_b", "joined", "reason"]
    ]
    named = pd.concat([pairs["title_a"], pairs["title_b"]])
    at = np.flatnonzero(positions(state.titles["title"], named) >= 0)
    for side in "ab":
        titles = at[positions(pairs[f"title_{side}"], state.titles["title"].take(at))]
        jobs = state.jobs.take(state.job_of_title[titles])
        pairs = pairs.assign(**{f"label_{side}": jobs["label"].array, f"rows_{side}": jobs["rows"].array})
    # What each piece of evidence added is left to `explain` and the tables.
    shown = findings[findings["evidence"].isin(pairs["reason"])]
    gists = dict(zip(shown["evidence"], shown["gist"], strict=True))
    return pairs.assign(reason=[gists.get(reason, reason) for reason in pairs["reason"]])
