"""The titles most like some others."""

from typing import Any, Literal

import pandas as pd
from pydantic import PositiveInt

from jobtitles.analysis.similar import rank_similar
from jobtitles.analysis.titles import Titles, open_each, text_column
from jobtitles.config import make_config, valid
from jobtitles.similarity.metrics import Metric
from jobtitles.similarity.weights import Weight
from jobtitles.stages import with_jobs


def similar(
    titles: Titles = (),
    *,
    among: Titles,
    queries: Titles = (),
    top: int = 10,
    weight: Literal["meaning", Weight] = "meaning",
    metric: Metric = "cosine",
    **settings: Any,
) -> pd.DataFrame:
    """`query, rank, title, score`: for each of `titles` and `queries`, the `top` distinct titles of `among`.

    A string is a title in `titles`, and a path in the other two. A missing title gets no rows.

    >>> similar("Attorney", among=["Fire Chief", "Lawyer"], top=1)["title"].tolist()
    ['Lawyer']
    """
    top, metric = valid("top", top, PositiveInt), valid("metric", metric, Metric)
    weight = valid("weight", weight, Literal["meaning", Weight])
    config = make_config(**settings)
    titles = [titles] if isinstance(titles, str) else titles
    given, listed, known = open_each(config, (titles, ()), (queries, ()), (among, ()))
    asked = pd.concat([text_column(given, given.title_column), listed.count_titles()["title"]])
    found = with_jobs(config, asked.drop_duplicates().to_frame("title"), known.count_titles())
    return rank_similar(found[0], found[1], top, weight, metric)
