"""The stage that gives all titles of a job one role and one seniority: those of the title that reads best."""

from typing import Any

import numpy as np
import pandas as pd

from jobtitles.jobs.capitals import capitalize
from jobtitles.rulebook.book import Rulebook
from jobtitles.schemas import SENIORITY
from jobtitles.words.arrays import NOWHERE, Integers, Texts, as_array, last_at_each
from jobtitles.words.letter_sums import count_letters
from jobtitles.words.text_columns import as_column

_NOT_LETTERS = " ,()/&-"
# A label is shorter than its spelling by at least this where it leaves an acronym or `&` unspelt.
UNSPELT = 3
_COMPARED = ["title", "rows", "canonical_title", "spelling", "wording", "work", "order", "segments"]


def settle_roles(titles: pd.DataFrame, rulebook: Rulebook) -> pd.DataFrame:
    """The titles with their job's `role`, `title_role` and `title_seniority`, and the id of its `fullest` title.

    `job_number` is the job's place in the alphabet, by which later stages find it quicker than by its name.
    A title that a `clusters` rule has `pinned` takes its whole role with it.
    """
    jobs = titles["job"].factorize(sort=True)[0]
    fullest = _fullest(titles, jobs, rulebook)[jobs]
    titles = titles.assign(role=titles["role"].array.take(fullest), fullest=titles.index[fullest])
    if rulebook.clusters:
        titles = _pin_whole_roles(_part_places(titles, rulebook), titles["spelling"].array.take(fullest))
    rungs = np.where(titles["job"] == "", NOWHERE, titles["rung"].to_numpy()[fullest])
    numbers = np.where(titles["job"] == "", NOWHERE, jobs)
    return titles.assign(job_number=numbers, **role_columns(titles["role"], rungs, rulebook))


def role_columns(roles: Texts, rungs: Integers, rulebook: Rulebook) -> dict[str, Any]:
    """`title_role` and `title_seniority`, for roles in lower case and positions in RUNGS."""
    distinct = as_array(roles).dictionary_encode()
    labels = capitalize(distinct.dictionary, rulebook, knows_case=False)
    return {
        "title_role": as_column(labels.take(distinct.indices)),
        "title_seniority": pd.Categorical.from_codes(rungs, dtype=SENIORITY),
    }


def _fullest(titles: pd.DataFrame, jobs: Integers, rulebook: Rulebook) -> Integers:
    """For each job, the title that reads best: spelt out, in plain order, as written, and then the commonest.

    The first title of a `same` rule comes before all others, since it names the job.
    """
    shared = np.bincount(jobs)[jobs] > 1
    rivals = titles.loc[shared, _COMPARED]
    wording = rivals["wording"]
    unspelt = count_letters(rivals["spelling"], _NOT_LETTERS) - count_letters(wording, _NOT_LETTERS)
    is_inverted = (
        (rivals["order"] != rivals["work"])
        & (rivals["segments"] == 1)
        & ~wording.str.contains("(?i)[&/]| and ")
    )
    faults = [
        ~rivals["title"].isin([rule.value[0] for rule in rulebook.same]),
        unspelt >= UNSPELT,
        is_inverted,
        wording.str.contains(r"[,(]|-", regex=True),
        rivals["spelling"] != rivals["canonical_title"],
        -rivals["rows"],
        wording.str.isupper() | wording.str.islower(),
    ]
    ranked = np.flatnonzero(shared)[np.lexsort([np.asarray(fault) for fault in reversed(faults)])]
    worst_first = np.concatenate([np.flatnonzero(~shared), ranked[::-1]])
    return last_at_each(jobs[worst_first], worst_first, jobs.max(initial=NOWHERE) + 1)


def _part_places(titles: pd.DataFrame, rulebook: Rulebook) -> pd.DataFrame:
    """A job that a `clusters` rule names with a place is a role of its own: `Clerk - Boston` moves no other clerk."""
    is_listed = titles["title"].isin([title for rule in rulebook.clusters for title in rule.value])
    placed = titles[is_listed & (titles["title_place"] != "")]
    roles = placed["title"].str.lower().groupby(placed["job"]).min()
    return titles.assign(role=titles["job"].map(roles).astype("str").fillna(titles["role"]))


def _pin_whole_roles(titles: pd.DataFrame, job_words: pd.api.extensions.ExtensionArray) -> pd.DataFrame:
    """A role has one cluster. So where rules send its jobs to two, each of those jobs is a role of its own."""
    is_pinned = titles["pinned"] != ""
    # A rule may list a role by its label, which as a title could have a shorter role.
    names, has_rows = titles["title"].str.lower(), titles["rows"] > 0
    is_label = is_pinned & ~titles["job"].isin(titles["job"][has_rows]) & names.isin(titles["role"][has_rows])
    titles = titles.assign(role=titles["role"].mask(is_label, names))

    # Jobs that only a `different` rule parts have the same words, so there the title itself is the role.
    roles = titles["role"]
    for finer in (job_words, names.loc[titles["fullest"]].array):
        is_divided = titles["pinned"][is_pinned].groupby(roles[is_pinned]).transform("nunique") > 1
        roles = roles.mask(is_divided.reindex(titles.index, fill_value=False), finer)
    pins = titles["pinned"][is_pinned].groupby(roles[is_pinned]).min()
    return titles.assign(role=roles, pinned=roles.map(pins).astype("str").fillna(""))
