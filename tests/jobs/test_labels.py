import pandas as pd
import pytest

import jobtitles

LABELS = {
    # A ladder's grades are written as most of them are, and in Roman numerals in a tie.
    "Librarian I": "Librarian I",
    "LIBRARIAN 2": "Librarian II",
    "Sr Librarian iii": "Senior Librarian III",
    "Planner 1": "Planner 1",
    "Planner 2": "Planner 2",
    "Planner IV": "Planner 4",
    "911 Dispatcher I": "911 Dispatcher I",
    "911 Dispatcher 2": "911 Dispatcher II",
    "Data Engineer ( Payments )": "Data Engineer (Payments)",
    "Tax Analyst (Part-Time, Audit)": "Tax Analyst (Audit)",
    "Inspector (Fire Prevention": "Inspector (Fire Prevention)",
    "Editor-in-Chief": "Editor-in-Chief",
    "Asst Engineer-Civil": "Assistant Civil Engineer",
    "Nurse - OR": "Nurse - OR",
    "AIRPORT CHECK IN": "Airport Check In",
    "BIcycle Mechanic": "Bicycle Mechanic",
    "PowerPoint DevOps Trainer": "PowerPoint DevOps Trainer",
    "software engineer in test": "Software Engineer in Test",
}


@pytest.fixture(scope="module")
def labels():
    return jobtitles.run(pd.Series(list(LABELS), name="title")).rows.set_index("title")["job_label"]


@pytest.mark.parametrize(("title", "label"), LABELS.items())
def test_a_label_is_fit_to_print(labels, title, label):
    assert labels[title] == label
