"""Find the jobs of a few titles beside a stored run, without going through all of that run's titles again."""

import numpy as np
import pandas as pd

from jobtitles.canonical.parser import Parser
from jobtitles.history.recall import edition_of_rules
from jobtitles.history.state import State
from jobtitles.report.progress import Progress
from jobtitles.stages import Found, find_jobs
from jobtitles.words.arrays import Flags, flagged

# An unseen title is learnt beside this many of the run's. More is slower, and misses less evidence.
NEIGHBOURS = 3_000


def find_jobs_beside(asked: pd.Series, state: State, parser: Parser, learn: bool) -> Found:
    """The `asked` titles, and those of the run that bear on them.

    Titles that the run has are read as it read them. If its rules were others, all is learnt anew.
    """
    titles = state.titles
    is_asked = titles["title"].isin(asked)
    is_current = (titles["edition"][titles["present"]] == edition_of_rules(parser.rulebook, learn)).all()
    grounds, unseen = None, asked[~asked.isin(titles["title"][is_asked])].drop_duplicates()
    if not is_current:
        bears = np.ones(len(titles), bool)
    elif len(unseen):
        bears = _share_words(titles["canonical_title"], parser.canonical_titles(asked))
    else:
        bears, grounds = titles["job_key"].isin(titles["job_key"][is_asked]).to_numpy(), state.grounds
    bears = bears | is_asked.to_numpy()

    known = pd.DataFrame({"title": titles["title"], "rows": titles["rows"].where(titles["present"], 0)})[
        bears
    ]
    counted = pd.concat([known, pd.DataFrame({"title": unseen, "rows": 1})]).sort_values(
        "title", ignore_index=True
    )
    return find_jobs(counted, parser, learn, Progress(), grounds)


def _share_words(canonical_titles: pd.Series, asked: list[str]) -> Flags:
    """The NEIGHBOURS that hold most of the asked titles' words, where a rare word counts for more."""
    scores = np.zeros(len(canonical_titles))
    for word in sorted({word for title in asked for word in title.split()}):
        holds = canonical_titles.str.contains(word, regex=False).to_numpy()
        scores[holds] += np.log1p(len(scores) / max(holds.sum(), 1))
    return flagged(np.argsort(-scores, kind="stable")[:NEIGHBOURS], len(scores))
