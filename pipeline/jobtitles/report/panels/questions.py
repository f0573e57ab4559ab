"""The doubtful pairs, with the jobs that an answer would join or part."""

import numpy as np
import pandas as pd

from jobtitles.history.state import State, positions
from jobtitles.report.panels.room import leading


def doubts_table(review: pd.DataFrame, state: State) -> pd.DataFrame:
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
    return pairs.assign(reason=in_brief(pairs["reason"]))


def in_brief(evidence: pd.Series) -> pd.Series:
    """The evidence up to its probability. What each piece added to that is left to `explain` and the tables."""
    return evidence.astype("str").str.replace(r'(\. Probability [\d.]+): [^"]*$', r"\1", regex=True)
