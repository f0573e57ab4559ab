"""The stage that sums titles into jobs, and labels each as a person would in a report."""

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from jobtitles.jobs.capitals import capitalize
from jobtitles.jobs.numerals import in_one_style, with_changes
from jobtitles.rulebook.book import Rulebook
from jobtitles.words.arrays import NOWHERE, Integers, last_at_each
from jobtitles.words.text_columns import as_series

_HYPHENATED = r"([^ -]+)-([^ -]+)$"
_OF_THE_FULLEST = [
    *("job", "job_number", "wording", "given_label", "work", "order", "level", "rung"),
    *("role", "code_rule", "title_role", "title_seniority", "pinned"),
]


def sum_jobs(members: pd.DataFrame, titles: pd.DataFrame) -> pd.DataFrame:
    """A row per job of the `members`, in order, with the wording, work and role of its fullest among all `titles`."""
    job_numbers = members["job_number"].to_numpy()
    fullest = last_at_each(job_numbers, members["fullest"].to_numpy(), job_numbers.max(initial=NOWHERE) + 1)
    jobs = titles[_OF_THE_FULLEST].take(fullest[fullest != NOWHERE]).reset_index(drop=True)
    job = rows_of_jobs(members, jobs)
    return jobs.assign(
        rows=np.bincount(job, members["rows"], len(jobs)).astype("int64"),
        titles=np.bincount(job[members["rows"] > 0], minlength=len(jobs)),
    )


def rows_of_jobs(titles: pd.DataFrame, jobs: pd.DataFrame) -> Integers:
    """Where each title's job is among the `jobs`, or NOWHERE."""
    of_titles = titles["job_number"].to_numpy()
    length = of_titles.max(initial=NOWHERE) + 2  # the last is for a missing title
    return last_at_each(jobs["job_number"].to_numpy(), np.arange(len(jobs)), length).take(of_titles)


def label_jobs(jobs: pd.DataFrame, rulebook: Rulebook) -> pd.DataFrame:
    """The jobs with a unique `job_label`, and whether it is the analyst's: `is_label_given`."""
    wordings = _with_brackets_closed(_in_plain_order(jobs))
    labels = in_one_style(as_series(capitalize(wordings, rulebook)), jobs, rulebook)
    is_given = jobs["given_label"] != ""
    return jobs.assign(
        job_label=numbered(labels.mask(is_given, jobs["given_label"])), is_label_given=is_given
    )


def _in_plain_order(jobs: pd.DataFrame) -> pd.Series:
    """Payrolls write `Assistant Engineer-Civil` to sort well. A report says `Assistant Civil Engineer`."""
    turned = jobs.loc[jobs["order"] != jobs["work"], ["wording", "work"]]
    inverted = turned[(_count(turned["work"], " ") == 1) & (_count(turned["wording"], "-") > 0)]
    pair = inverted["wording"].str.replace(f"^(?:.* )?{_HYPHENATED}", r"\1 \2", regex=True)
    wordings = inverted["wording"][pair.str.lower() == inverted["work"]]
    return with_changes(jobs["wording"], wordings.str.replace(_HYPHENATED, r"\2 \1", regex=True))


def _with_brackets_closed(wordings: pd.Series) -> pd.Series:
    """A payroll that cuts its titles short leaves `Inspector (Police`."""
    opened = wordings[wordings.str.contains("(", regex=False)]
    return with_changes(wordings, opened[_count(opened, "(") > _count(opened, ")")] + ")")


def _count(texts: pd.Series, mark: str) -> np.ndarray:
    return np.asarray(pc.count_substring(pa.array(texts), mark))


def numbered(labels: pd.Series) -> pd.Series:
    """The labels made unique, whatever their case, with `(2)`, `(3)`... after the repeats."""
    while (repeats := (folded := labels.str.lower()).duplicated()).any():
        numbers = folded[repeats].groupby(folded[repeats]).cumcount() + 2
        labels = labels.mask(repeats, labels[repeats] + " (" + numbers.astype("str") + ")")
    return labels
