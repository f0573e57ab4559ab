"""The stage that sums titles into jobs, and labels each as a person would in a report."""

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from jobtitles.jobs.capitals import capitalize
from jobtitles.jobs.numerals import in_one_style, with_changes
from jobtitles.rulebook.book import Rulebook

_HYPHENATED = r"([^ -]+)-([^ -]+)$"
_FOR_LABELS = ["wording", "given_label"]
_KEPT = ["work", "order", "level", "rung", "role", "code_rule", "title_role", "title_seniority", "pinned"]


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
    is_candidate = (_count(jobs["work"], " ") == 1) & (_count(jobs["wording"], "-") > 0)
    inverted = jobs.loc[is_candidate & (jobs["order"] != jobs["work"]), ["wording", "work"]]
    pair = inverted["wording"].str.replace(f"^(?:.* )?{_HYPHENATED}", r"\1 \2", regex=True)
    wordings = inverted["wording"][pair.str.lower() == inverted["work"]]
    return with_changes(jobs["wording"], wordings.str.replace(_HYPHENATED, r"\2 \1", regex=True))


def _with_brackets_closed(wordings: pd.Series) -> pd.Series:
    """A payroll that cuts its titles short leaves `Inspector (Police`."""
    return with_changes(wordings, wordings[_count(wordings, "(") > _count(wordings, ")")] + ")")


def _count(texts: pd.Series, mark: str) -> np.ndarray:
    return np.asarray(pc.count_substring(pa.array(texts), mark))


def numbered(labels: pd.Series) -> pd.Series:
    """The labels made unique, whatever their case, with `(2)`, `(3)`... after the repeats."""
    while (repeats := (folded := labels.str.lower()).duplicated()).any():
        numbers = folded[repeats].groupby(folded[repeats]).cumcount() + 2
        labels = labels.mask(repeats, labels[repeats] + " (" + numbers.astype("str") + ")")
    return labels
