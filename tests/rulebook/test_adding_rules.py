"""Rules that add one thing and leave the rest: a meaning for one context, and a label for one job."""

import pandas as pd
import pytest

import jobtitles


def run(titles, *rules):
    return jobtitles.run(pd.Series(titles), rules=rules).titles.set_index("title").loc[titles]


def test_earlier_keeps_the_meanings_that_a_short_form_had(tmp_path):
    (first := tmp_path / "first.yaml").write_text("abbreviations: {zq: zookeeper}")
    added = {"abbreviations": {"zq": [{"means": "quality", "before": "clerk"}, "<earlier>"]}}
    titles = ["Zq Clerk", "Head Zq"]
    assert run(titles, first, added)["canonical_title"].tolist() == ["quality clerk", "head zookeeper"]
    assert run(titles, added)["canonical_title"].tolist() == ["quality clerk", "head zq"]


def test_a_meaning_for_one_context_leaves_the_others_to_learning():
    titles = ["Laundry Suprvsor", "Laundry Supervisor", "Suprvsor Clerk"]
    found = run(titles, {"abbreviations": {"suprvsor": {"means": "supervisory", "before": "clerk"}}})
    assert found["job_label"].tolist() == ["Laundry Supervisor", "Laundry Supervisor", "Supervisory Clerk"]


def test_a_label_renames_the_job_of_any_spelling_and_joins_nothing():
    rules = {"same": [["Typist", "Sr Clerk"]], "labels": {"Plumber (Night)": "Senior Clerk"}}
    found = run(["Sr Clerk", "Typist", "Plumber"], rules)
    assert found["job_label"].tolist() == ["Plumber (Night)", "Plumber (Night)", "Plumber"]


def test_a_label_takes_one_title():
    with pytest.raises(jobtitles.RulesError, match="one title of its job"):
        run(["Clerk"], {"labels": {"Clerk": ["Typist", "Cook"]}})
