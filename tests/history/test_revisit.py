"""`explain` with a run tells what that run did, from what it stored."""

from pathlib import Path

import pandas as pd

import jobtitles
from jobtitles import stages
from jobtitles.store import revisit

TITLES = {
    **dict.fromkeys(["Hortic Aide", "Horticulture Aide", "Hortic Supervisor", "Horticulture Supervisor"], 1),
    **dict.fromkeys(["Librarian", "Fire Chief"], 2),
}


def test_a_known_title_is_explained_as_it_was_learnt_without_learning_again(month, monkeypatch):
    spellings = month(TITLES).spellings.set_index("short")
    monkeypatch.setattr(stages, "learn_spellings", None)
    alone = jobtitles.explain("Hortic Aide", run="out")
    assert alone.titles["spelling"].tolist() == ["horticulture aide"]
    assert alone.steps["reason"].tolist() == [f"learnt: {spellings.loc['hortic', 'evidence']}"]
    assert jobtitles.explain("Hortic Aide", "Horticulture Aide", run="out").same_job


def test_an_unseen_title_is_learnt_beside_those_that_share_its_words(month, monkeypatch):
    month({"Accountant": 1, "Baker": 1, "Clerk": 1, "Horticulture Aide": 1})
    monkeypatch.setattr(revisit, "NEIGHBOURS", 1)
    assert jobtitles.explain("Hortic Aide", run="out").titles["spelling"].tolist() == ["horticulture aide"]


def test_after_an_edit_of_the_rules_nothing_stored_is_told(month):
    Path("rules.yaml").write_text("abbreviations: {zq: budget}")
    month(TITLES, rules="rules.yaml")
    Path("rules.yaml").write_text("abbreviations: {hortic: garden}")
    assert jobtitles.explain("Hortic Aide", run="out").titles["spelling"].tolist() == ["garden aide"]


def test_after_a_delta_the_cluster_of_an_absent_title_is_still_told(month):
    month(TITLES)
    jobtitles.run(pd.Series(["Welder"]), out="out", partial=True)
    assert (
        jobtitles.explain("Librarian", run="out").parts.set_index("part")["value"]["cluster"] == "Librarian"
    )
