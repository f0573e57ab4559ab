"""A title that a `same` or `clusters` rule names with a place stands for that place alone."""

from pathlib import Path

import pandas as pd
import pytest
import yaml

import jobtitles

COOKS = ["Cook - Tulsa", "COOK (TULSA)", "Cook - Boston", "Cook", "Baker", "Baker - Denver"]
TULSA = {"same": [["Cook - Tulsa", "Baker"]]}


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def labels(titles, rules, column="job_label", **settings):
    return jobtitles.run(pd.Series(titles), rules=rules, **settings).rows[column].tolist()


def reviewed(titles, rules, **decision):
    """The rule file after a run and one decision on it."""
    Path("rules.yaml").write_text(yaml.safe_dump(rules) if rules else "")
    labels(titles, "rules.yaml", out="out")
    pd.DataFrame([{"title_a": "", "title_b": "", **decision}]).to_csv("decisions.csv", index=False)
    jobtitles.review("decisions.csv", run="out")
    return yaml.safe_load(Path("rules.yaml").read_text())


def test_same_joins_only_the_titles_of_that_place():
    assert labels(COOKS, TULSA) == [*["Cook - Tulsa"] * 2, *["Cook"] * 2, *["Cook - Tulsa"] * 2]


def test_another_rule_joins_the_place_to_the_rest_or_the_rest_to_another_job():
    assert set(labels(COOKS, {"same": [["Cook", "Cook - Tulsa"], *TULSA["same"]]})) == {"Cook"}
    rules = {"same": [*TULSA["same"], ["Chef", "Cook"]], "different": [["Cook", "Baker"]]}
    assert labels(COOKS, rules)[1:5] == ["Cook - Tulsa", "Chef", "Chef", "Cook - Tulsa"]


def test_a_learnt_spelling_at_the_place_follows_unless_a_rule_names_it_for_every_place():
    titles = ["Hortic Aide - Tulsa", "Hortic Aide", "Horticulture Aide"]
    same = [["Gardener", "Horticulture Aide - Tulsa"]]
    assert labels(titles, {"same": same}) == ["Gardener", "Horticulture Aide", "Horticulture Aide"]
    assert labels(titles, {"same": [*same, ["Grower", "Hortic Aide"]]}) == ["Grower"] * 3


def test_clusters_take_only_the_titles_of_their_places():
    titles = ["CLERK, BOSTON", "Clerk - Chicago", "Clerk - Denver", "Senior Clerk"]
    east, west = {"East": ["Clerk - Boston"]}, {"West": ["Clerk - Chicago"]}
    rows = jobtitles.run(pd.Series(titles), rules={"clusters": east | west}).rows
    assert rows["cluster_label"].tolist() == ["East", "West", "Clerk", "Clerk"]
    assert rows["job_label"].tolist() == ["Clerk - Boston", "Clerk - Chicago", "Clerk", "Senior Clerk"]
    assert rows["title_soc"].nunique() == 1
    assert labels(titles, {"clusters": east}, "cluster_label") == ["East", *["Clerk"] * 3]


def test_label_agrees_with_the_run():
    labels(COOKS, TULSA, out="out")
    unseen = ["cook, tulsa", "Cook - Denver", "COOK", "Baker - Tulsa"]
    expected = ["Cook - Tulsa", "Cook", "Cook", "Cook - Tulsa"]
    assert jobtitles.open_run("out").label(unseen)["job_label"].tolist() == expected
    assert labels(unseen, TULSA) == expected


@pytest.mark.parametrize(("verb", "section"), [("yes", "same"), ("join", "same"), ("no", "different")])
def test_a_decision_is_saved_for_whole_jobs(verb, section):
    saved = reviewed(COOKS, {}, title_a="Baker - Denver", title_b="Cook - Tulsa", decision=verb)
    assert sorted(saved[section][0]) == ["Baker", "Cook"]
    assert set(labels(COOKS, "rules.yaml")) == ({"Cook"} if section == "same" else {"Cook", "Baker"})


def test_a_decision_on_a_job_that_is_confined_to_a_place_leaves_the_rest():
    titles = [*COOKS, "Chef"]
    reviewed(titles, TULSA, title_a="Chef", title_b="COOK (TULSA)", decision="join")
    assert labels(titles, "rules.yaml")[2:] == ["Cook", "Cook", *["Cook - Tulsa"] * 3]


def test_a_decision_on_the_rest_leaves_the_rule_for_the_place():
    saved = reviewed(COOKS, TULSA, title_a="Cook - Boston", title_b="Baker", decision="no")
    assert saved == TULSA | {"different": [["Cook", "Baker"]]}


def test_the_heir_of_a_title_that_is_taken_out_brings_no_place():
    rules = {"same": [["Chef", "Baker"], ["Chef", "Cook"]]}
    saved = reviewed([*COOKS, "Chef"], rules, title_a="Chef", title_b="Cook - Tulsa", decision="take out")
    assert saved["same"] == [["Cook", "Baker"]]


def test_a_role_is_moved_whole_though_it_is_named_by_a_title_with_a_place():
    saved = reviewed(COOKS, {}, subject="Cook - Tulsa", value="Kitchen", decision="move role")
    assert saved == {"clusters": {"Kitchen": ["Cook"]}}


def test_a_decision_holds_for_a_title_that_reads_otherwise_without_its_place():
    titles = ["Service-Techniker (m/w/d) Hygiene - Großraum Hannover", "Baker"]
    reviewed(titles, {}, title_a=titles[0], title_b="Baker", decision="join")
    assert labels(titles, "rules.yaml") == ["Baker", "Baker"]
