"""The stage that finds each title in the previous state, and tells what has happened to it since."""

from hashlib import blake2b

import pandas as pd

from jobtitles import __version__
from jobtitles.history.state import State, pick, positions
from jobtitles.rulebook.book import Rulebook


def edition(*settings: object) -> str:
    """A short text that changes when any of the settings does."""
    return blake2b(repr(settings).encode(), digest_size=4).hexdigest()


def recall_titles(titles: pd.DataFrame, rulebook: Rulebook, learn: bool, previous: State) -> pd.DataFrame:
    """The titles, which come with their `job` and `rules`, and their past.

    `was` and `old_job` are positions in the previous state. A title `is_renamed` if its job stands for other
    words than before, and `is_reread` if that or its wording changed along with the rules. It `is_redirected`
    if it was renamed by a rule that touches the title itself.
    """
    titles = titles.assign(edition=edition(__version__, learn, *rulebook.digests.values()))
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
