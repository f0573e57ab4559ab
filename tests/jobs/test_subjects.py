"""A subject after `in` is the same job as that subject after a comma."""

import pandas as pd
import pytest

import jobtitles

PAIRS = [
    ("Specialist in Audiology", "Specialist, Audiology", True),
    ("Sr Lecturer in Physics", "Senior Physics Lecturer", True),
    ("Lecturer in Physics", "Senior Physics Lecturer", False),
    ("Manager in Training", "Training Manager", False),
    ("Director in Residence", "Residence Director", False),
    ("In House Counsel", "House Counsel", False),
    ("Senior In Store Manager", "Senior Store Manager", False),
]


@pytest.fixture(scope="module")
def job_of():
    rows = jobtitles.run(pd.Series([title for *titles, _ in PAIRS for title in titles])).rows
    return dict(zip(rows["title"], rows["job_key"], strict=True))


@pytest.mark.parametrize(("one", "other", "is_one_job"), PAIRS)
def test_only_a_subject_joins_its_title_without_the_small_word(job_of, one, other, is_one_job):
    assert (job_of[one] == job_of[other]) == is_one_job
