"""Seeded simulations of the promise that a table with no true gap has a star in 5% of cases at most."""

import numpy as np
import pandas as pd
import pytest

import jobtitles
from jobtitles.analysis.pay.gaps import cell_gaps, fitted_gaps

RUNS, JOBS = 200, 100
# 5% of the runs, and two standard errors for the luck of the seed.
ALLOWED = 16


def even(random, shape):
    return random.normal(0, 0.1, shape)


def wide(random, shape):
    return random.normal(0, 0.3, shape)


def skewed(random, shape):
    """One in seven was there for only part of the year."""
    return even(random, shape) + np.log(random.uniform(0.02, 1, shape)) * (random.random(shape) < 1 / 7)


def stepped(random, shape):
    return random.integers(2, size=shape) / 10


def summary(logs):
    figures = {"rows": logs.shape[1], "log_mean": logs.mean(axis=1), "log_variance": logs.var(axis=1, ddof=1)}
    return pd.DataFrame(figures)


@pytest.mark.parametrize(
    ("women", "their_pay", "men", "mens_pay"),
    [
        (5, even, 50, even),
        (5, wide, 50, even),
        (5, even, 200, wide),
        (5, skewed, 200, skewed),
        (20, skewed, 100, skewed),
        (5, stepped, 5, stepped),
    ],
)
def test_few_runs_star_a_job_when_there_is_no_gap(women, their_pay, men, mens_pay):
    random, starred = np.random.default_rng(0), 0
    for _ in range(RUNS):
        gaps = cell_gaps(summary(their_pay(random, (JOBS, women))), summary(mens_pay(random, (JOBS, men))))
        starred += (gaps["p_value"] < 0.05).any()
    assert starred <= ALLOWED


def test_a_true_gap_among_thousands_of_jobs_is_the_only_one_starred():
    jobs, sexes = np.repeat(np.arange(2000), 55), np.tile([*"M" * 50, *"F" * 5], 2000)
    logs = 10 + skewed(np.random.default_rng(0), len(jobs))
    logs[:55] = 10 + np.linspace(0, 0.1, 55)[::-1] - 0.3 * (sexes[:55] == "F")
    rows = pd.DataFrame({"job_key": jobs, "job_label": jobs, "Sex": sexes, "Pay": np.exp(logs)})
    table = jobtitles.compare(rows, "Pay", "Sex").table
    assert table.loc[table["p_value"] < 0.05, "job_label"].tolist() == ["0"]


def test_the_headlines_interval_holds_for_a_group_of_five():
    random, missed = np.random.default_rng(0), 0
    groups, one_job = pd.Series(pd.Categorical([*"A" * 200, *"B" * 5])), np.zeros(205, int)
    for _ in range(RUNS):
        gap = fitted_gaps(even(random, 205), groups, one_job, []).loc["B"]
        missed += not gap["gap_low"] < 0 < gap["gap_high"]
    assert missed <= ALLOWED
