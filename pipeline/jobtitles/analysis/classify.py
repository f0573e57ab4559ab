"""Learn a user's own labels, measure how well they are learnt, and label new titles.

A case is a job, not a row: rows of one job are not independent, and would be on both sides of a split.
"""

from dataclasses import dataclass
from statistics import NormalDist
from typing import Literal

import numpy as np
import pandas as pd
from sklearn.linear_model import LogisticRegression

from jobtitles.analysis.classifiers import MODELS, Features, Model
from jobtitles.errors import InputError
from jobtitles.similarity.metrics import best_columns, blocks

Interval = Literal["wilson", "normal"]

FOLDS = 5
DECIMALS = 3
# Scores that agree to this many places are a tie, whatever noise the arithmetic left.
SCORE_DECIMALS = 6
# How closely confidence follows the held-out guesses. Less keeps it modest when they are few.
CALIBRATION_FREEDOM = 30.0
# More makes a small or flawless training set doubt titles that are unlike any of its own.
IMAGINED_TIES = 3


@dataclass(frozen=True, eq=False)
class Classified:
    """Print it for the report. Every figure counts jobs, each guessed while it was held out."""

    jobs: int
    accuracy: float
    interval: tuple[float, float]  # 95%
    baseline: float  # the accuracy of always guessing the commonest label
    mixed_jobs: int  # those whose rows have several labels
    classes: pd.DataFrame  # `label, jobs, right, precision, recall, f1`, commonest first
    labels: pd.DataFrame  # `title, label, confidence` for each distinct new title

    def __str__(self) -> str:
        low, high = self.interval
        lines = [
            f"Held-out accuracy: {self.accuracy:.3f} on {self.jobs:,} jobs "
            f"(95% interval {low:.3f} to {high:.3f}).",
            f'Always guessing the commonest label, "{self.classes["label"][0]}": {self.baseline:.3f}.',
        ]
        if self.mixed_jobs:
            lines.append(f"Jobs with several labels: {self.mixed_jobs:,}. Each counts under its commonest.")
        lines += ["", f"{'jobs':>7} {'right':>7} {'precision':>9} {'recall':>7} {'f1':>7}  label"]
        for label, jobs, right, precision, recall, f1 in self.classes.itertuples(index=False):
            shown = "-" if np.isnan(precision) else f"{precision:.3f}"
            lines.append(f"{jobs:7} {right:7} {shown:>9} {recall:7.3f} {f1:7.3f}  {label}")
        return "\n".join(lines)


def classify_titles(
    labelled: pd.DataFrame, new: pd.DataFrame, model: Model, interval: Interval
) -> Classified:
    """Learn from the `labelled` rows and label the `new` titles. No title may be missing."""
    jobs = _labelled_jobs(labelled)
    truth, names = pd.factorize(jobs["label"])
    if len(names) < 2:
        raise InputError("Learning needs two jobs with different labels. Check --train and --label.")
    features = Features.of(pd.concat([jobs["spelling"], new["spelling"]]), len(jobs))
    known = features[: len(jobs)]
    held_out, evidence = _cross_validate(model, known, truth)
    right = held_out == truth

    labels = new[["title", "job"]].merge(jobs[["job", "label", "confidence"]], how="left").drop(columns="job")
    if (unknown := labels["label"].isna()).any():
        guesses, new_evidence = _guess(model, known, truth, features[len(jobs) + np.flatnonzero(unknown)])
        labels.loc[unknown, "label"] = names.take(guesses)
        labels.loc[unknown, "confidence"] = _chance_of_being_right(new_evidence, evidence, right)
    return Classified(
        jobs=len(jobs),
        accuracy=float(right.mean()),
        interval=confidence_interval(float(right.mean()), len(jobs), interval),
        baseline=float(np.bincount(truth).max() / len(jobs)),
        mixed_jobs=int(jobs["mixed"].sum()),
        classes=_per_class(names, truth, held_out),
        labels=labels.round(DECIMALS),
    )


def confidence_interval(accuracy: float, cases: int, interval: Interval) -> tuple[float, float]:
    """The 95% interval of a share: for 0.78 of 50, Wilson (0.648, 0.872) and normal (0.665, 0.895)."""
    z = NormalDist().inv_cdf(0.975)
    # Wilson's interval is the normal one, drawn towards a half by z² imagined cases.
    pull = z**2 / cases if interval == "wilson" else 0
    centre = (accuracy + pull / 2) / (1 + pull)
    reach = z * ((accuracy * (1 - accuracy) + pull / 4) / cases) ** 0.5 / (1 + pull)
    return max(centre - reach, 0.0), min(centre + reach, 1.0)


def _labelled_jobs(labelled: pd.DataFrame) -> pd.DataFrame:
    """A row per `job`, by label: its commonest `spelling` and `label`, and the `confidence` in that label."""
    rows = labelled.assign(folded=labelled["label"].str.casefold().str.replace(r"\s+", " ", regex=True))
    jobs = _commonest(rows, "job", "folded")
    jobs["label"] = jobs["folded"].map(_commonest(rows, "folded", "label")["label"])
    jobs["spelling"] = _commonest(rows, "job", "spelling")["spelling"]
    total = rows.groupby("job")["rows"].sum()[jobs.index]
    jobs["mixed"] = jobs["rows"] < total
    # A job's first row agrees with itself, so it counts only as much as further rows tend to agree.
    agreement = ((jobs["rows"] - 1) / (total - 1)).mean() if (total > 1).any() else 1
    jobs["confidence"] = (jobs["rows"] - 1 + agreement) / total
    # In alphabetical order, the grades of one kind of work would never share a fold.
    jobs["shuffled"] = pd.util.hash_pandas_object(jobs.index)
    return jobs.sort_values(["label", "shuffled"]).reset_index()


def _commonest(rows: pd.DataFrame, by: str, column: str) -> pd.DataFrame:
    """For each value of `by`, its commonest `column` (the first, in a tie) and how many `rows` have it."""
    counts = rows.groupby([by, column])["rows"].sum().reset_index()
    ranked = counts.sort_values("rows", ascending=False, kind="stable")
    return ranked.drop_duplicates(by).set_index(by)


def _cross_validate(model: Model, known: Features, truth: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """`_guess` for every job, each by a model that never saw it."""
    guesses, evidence = np.empty(len(truth), int), np.empty((len(truth), 2))
    for fold in range(min(FOLDS, len(truth))):
        # The jobs are in order of label, so dealing them in turn gives each fold its share of every label.
        held = np.arange(len(truth)) % FOLDS == fold
        guesses[held], evidence[held] = _guess(model, known[~held], truth[~held], known[held])
    return guesses, evidence


def _guess(
    model: Model, known: Features, truth: np.ndarray, asked: Features
) -> tuple[np.ndarray, np.ndarray]:
    """Each asked title's best label, and the evidence for it: its score, and its lead over the next."""
    present, labels = np.unique(truth, return_inverse=True)
    score = MODELS[model](known, labels)
    guesses, evidence = np.empty(len(asked.vectors), int), np.empty((len(asked.vectors), 2))
    for block in blocks(len(guesses), len(truth)):
        scores = score(asked[block]).round(SCORE_DECIMALS)
        best = best_columns(scores, 2)
        first, second = np.take_along_axis(scores, best[:, [0, -1]], axis=1).T
        guesses[block], evidence[block] = present[best[:, 0]], np.column_stack([first, first - second])
    return guesses, evidence


def _chance_of_being_right(evidence: np.ndarray, held_out: np.ndarray, right: np.ndarray) -> np.ndarray:
    """How often held-out guesses with such a score and lead were right."""
    # Imagined guesses anchor a model that never erred, or always did: wrong ties, and one sure success.
    ties = [[held_out[:, 0].min(), 0]] * IMAGINED_TIES
    curve = LogisticRegression(C=CALIBRATION_FREEDOM, solver="newton-cholesky")
    curve.fit([*held_out, *ties, [1, 1]], [*right, *[False] * IMAGINED_TIES, True])
    return np.asarray(curve.predict_proba(evidence)[:, 1])


def _per_class(names: pd.Index, truth: np.ndarray, guesses: np.ndarray) -> pd.DataFrame:
    jobs, guessed, right = (
        pd.Series(np.bincount(labels, minlength=len(names)))
        for labels in (truth, guesses, truth[truth == guesses])
    )
    table = pd.DataFrame({"label": names, "jobs": jobs, "right": right})
    table = table.assign(precision=right / guessed, recall=right / jobs, f1=2 * right / (jobs + guessed))
    return table.round(DECIMALS).sort_values("jobs", ascending=False, kind="stable", ignore_index=True)
