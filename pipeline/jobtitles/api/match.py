"""Code titles to a reference list."""

from typing import Annotated, Any

import pandas as pd
from pydantic import Field, PositiveInt

from jobtitles.analysis.match import rank_codes
from jobtitles.analysis.titles import Titles, open_each, read_labelled
from jobtitles.config import make_config, valid
from jobtitles.errors import InputError
from jobtitles.rows.sources import Source
from jobtitles.stages import with_jobs


def match(
    source: Titles, to: Source, code: str, *, top: int = 1, min_score: float | None = None, **settings: Any
) -> pd.DataFrame:
    """`title, rank, code, match, score`: each distinct title's `top` codes from the column `code` of `to`.

    `match` is the code's closest title. A title that is missing, or has no score of `min_score` or more,
    keeps one row, of rank 1, with no code.
    """
    top = valid("top", top, PositiveInt)
    min_score = valid("min_score", min_score, Annotated[float, Field(ge=0, le=1)] | None)
    config = make_config(**settings)
    rows, listed = open_each(config, (source, ()), (to, [code]))
    titles = rows.count_titles()[["title"]]
    queries, reference = with_jobs(
        config, titles, read_labelled(listed, code)[["title", "label"]].drop_duplicates()
    )
    if reference.empty:
        raise InputError(f'No row of the reference has both a title and a "{code}". Check --to and --code.')
    ranked = rank_codes(queries, reference, top)
    if min_score is not None:
        ranked = ranked[ranked["score"] >= min_score]
    return titles.merge(ranked, how="left").fillna({"rank": 1, "code": "", "match": ""}).astype({"rank": int})
