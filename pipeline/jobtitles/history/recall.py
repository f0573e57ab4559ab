"""The stage that finds each title in the previous state, and tells what has happened to it since."""

from hashlib import blake2b

import pandas as pd

from jobtitles import __version__
from jobtitles.history.causes import rules_of_titles
from jobtitles.history.state import State, pick, positions
from jobtitles.jobs.decisions import Decisions


def edition(*settings: object) -> str:
    """A short text that changes when any of the settings does."""
    return blake2b(repr(settings).encode(), digest_size=4).hexdigest()


def recall_titles(
    parsed: pd.DataFrame, placed: pd.DataFrame, decisions: Decisions, learn: bool, previous: State
) -> pd.DataFrame:
    """Every `parsed` title with its `job`, and its past. `placed` are the titles that have a job.

    `was` and `old_job` are positions in the previous state. A title `is_renamed` if its job stands for other
    words than before, and `is_reread` if that or its wording changed along with the rules. It `is_redirected`
    if it was renamed by a rule that touches the title itself.
    """
    learnt = placed[["job", "wording", "level", "decided"]][placed["rows"] > 0]
    learnt = learnt.set_axis(parsed.index[parsed["work"] != ""]).reindex(parsed.index, fill_value="")
    titles = parsed[["title", "rows", "canonical_title", "rules_applied"]].join(learnt)
    titles["rules"] = rules_of_titles(titles, decisions)
    titles["edition"] = edition(__version__, learn, *decisions.parser.rulebook.digests.values())
    was = positions(titles["title"], previous.titles["title"])
    old_job = positions(pick(previous.titles["job_key"], was), previous.jobs["key"])

    def differs(column: str) -> pd.Series:
        return titles[column] != pick(previous.titles[column], was)

    is_renamed, is_edited = titles["job"] != pick(previous.jobs["name"], old_job), differs("edition")
    return titles.assign(
        was=was,
        old_job=old_job,
        is_edited=is_edited,
        is_renamed=is_renamed,
        is_reread=is_edited & (is_renamed | differs("wording")),
        is_redirected=is_edited & is_renamed & (differs("rules") | differs("canonical_title")),
    )
