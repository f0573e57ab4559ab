"""The stage that sums titles into jobs, and labels each as a person would in a report."""

import numpy as np
import pandas as pd

from jobtitles.jobs.capitals import capitalize
from jobtitles.jobs.numerals import in_one_style
from jobtitles.rulebook.book import Rulebook

_HYPHENATED = r"([^ -]+)-([^ -]+)$"
_FOR_LABELS = ["wording", "order", "level", "given_label"]
_KEPT = ["work", "role", "title_role", "title_seniority", "pinned"]


def describe_jobs(members: pd.DataFrame, titles: pd.DataFrame, rulebook: Rulebook) -> pd.DataFrame:
    """A row per job of the `members`, in order, with the label, work and role of its fullest among all `titles`."""
    codes, names = members["job"].factorize(sort=True)
    fullest = np.empty(len(names), np.int64)
    fullest[codes] = members["fullest"]
    jobs = titles[[*_FOR_LABELS, *_KEPT]].take(fullest).reset_index(drop=True)

    labels = in_one_style(capitalize(_with_brackets_closed(_in_plain_order(jobs)), rulebook), jobs, rulebook)
    is_given = jobs["given_label"] != ""
    return jobs[_KEPT].assign(
        job=names,
        job_label=numbered(labels.mask(is_given, jobs["given_label"])),
        rows=np.bincount(codes, members["rows"], len(names)).astype("int64"),
        titles=np.bincount(codes[members["rows"] > 0], minlength=len(names)),
        is_label_given=is_given,
    )


def _in_plain_order(jobs: pd.DataFrame) -> pd.Series:
    """Payrolls write `Assistant Engineer-Civil` to sort well. A report says `Assistant Civil Engineer`."""
    inverted = jobs[jobs["wording"].str.contains("-", regex=False) & (jobs["order"] != jobs["work"])]
    pair = inverted["wording"].str.replace(f"^(?:.* )?{_HYPHENATED}", r"\1 \2", regex=True)
    inverted = inverted[pair.str.lower() == inverted["work"]]
    turned = inverted["wording"].str.replace(_HYPHENATED, r"\2 \1", regex=True)
    return jobs["wording"].mask(jobs.index.isin(inverted.index), turned)


def _with_brackets_closed(wordings: pd.Series) -> pd.Series:
    """A payroll that cuts its titles short leaves `Inspector (Police`."""
    is_open = wordings.str.contains(r"\([^)]*$", regex=True)
    return wordings.mask(is_open, wordings[is_open] + ")")


def numbered(labels: pd.Series) -> pd.Series:
    """The labels made unique, whatever their case, with `(2)`, `(3)`... after the repeats."""
    while (repeats := (folded := labels.str.lower()).duplicated()).any():
        numbers = folded[repeats].groupby(folded[repeats]).cumcount() + 2
        labels = labels.mask(repeats, labels[repeats] + " (" + numbers.astype("str") + ")")
    return labels
