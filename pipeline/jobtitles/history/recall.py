"""The titles that the state remembers: they are evidence in every run, and each has a past to compare with."""

from hashlib import blake2b

import numpy as np
import pandas as pd

from jobtitles import __version__
from jobtitles.history.state import State, follow, marked, pick, positions, shares_a_group
from jobtitles.rulebook.book import Rulebook
from jobtitles.words.arrays import NOWHERE


def edition(*settings: object) -> str:
    """A short text that changes when any of the settings does."""
    return blake2b(repr(settings).encode(), digest_size=4).hexdigest()


def edition_of_rules(rulebook: Rulebook, learn: bool) -> str:
    """The edition of all that turns the same titles into the same jobs."""
    return edition(__version__, learn, *rulebook.digests.values())


def with_remembered(counted: pd.DataFrame, previous: State) -> pd.DataFrame:
    """The counted titles, and with 0 `rows` those that only the state has, in the order of one input with both.

    So `Transit Sys Mech` finds `Transit System Mechanic` whether that came in this file or in last year's.
    """
    remembered = previous.titles["title"]
    absent = remembered[positions(remembered, counted["title"]) == NOWHERE]
    if absent.empty:
        return counted
    both = pd.concat([counted, pd.DataFrame({"title": absent, "rows": 0})])
    return both.sort_values("title", ignore_index=True)


def recall_titles(titles: pd.DataFrame, previous: State) -> pd.DataFrame:
    """The titles, which come with their `job` and `edition`, and their past. Any that only a rule names is left out.

    `was` and `old_job` are positions in the previous state.
    A title `is_renamed` if its job stands for other words than before, and `is_edited` if the rules have changed.
    """
    was = positions(titles["title"], previous.titles["title"])
    old_job = follow(previous.job_of_title, was)
    is_known = was != NOWHERE
    titles = titles.assign(
        was=was,
        old_job=old_job,
        is_renamed=is_known & (titles["job"].array != pick(previous.jobs["name"], old_job).array),
        is_edited=is_known & (titles["edition"].array != pick(previous.titles["edition"], was).array),
    )
    return _where(titles, is_known | (titles["rows"] > 0).to_numpy())


def titles_concerned(titles: pd.DataFrame) -> pd.DataFrame:
    """The recalled titles that have rows, and the absent ones that have a say in their keys.

    A title `is_member` if its job has rows in this run.
    """
    has_rows, is_renamed = (titles["rows"] > 0).to_numpy(), titles["is_renamed"].to_numpy()
    is_member = shares_a_group(titles["job_number"].to_numpy(), has_rows)
    has_say = shares_a_group(titles["old_job"].to_numpy(), is_member | is_renamed)
    return _where(titles.assign(is_member=is_member), has_rows | is_member | has_say)


def trace_edits(titles: pd.DataFrame, previous: State) -> pd.DataFrame:
    """The recalled titles, which come with their `rules`, and what an edit of the rules has done to them.

    A title `is_reread` if its job or wording changed along with the rules, since its job was last labelled. It
    `is_redirected` if it was renamed by a rule that touches the title itself.
    """
    edited = titles[titles["is_edited"]]
    was, old_job = edited["was"].to_numpy(), edited["old_job"].to_numpy()

    def differs(column: str) -> pd.Series:
        return edited[column].ne(pick(previous.titles[column], was).set_axis(edited.index))

    is_job_edited = (edited["rows"] > 0) | (
        edited["edition"] != pick(previous.jobs["edition"], old_job).array
    )
    flags = {
        "is_reread": is_job_edited & (edited["is_renamed"] | differs("wording")),
        "is_redirected": edited["is_renamed"] & (differs("rules") | differs("canonical_title")),
    }
    at = np.flatnonzero(titles["is_edited"])
    return titles.assign(**{name: marked(at[flag], len(titles)) for name, flag in flags.items()})


def _where(titles: pd.DataFrame, flags: np.ndarray) -> pd.DataFrame:
    return titles if flags.all() else titles[flags]
