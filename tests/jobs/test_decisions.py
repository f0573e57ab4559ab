import pandas as pd
import pytest

import jobtitles


def run(titles, **rules):
    return jobtitles.run(pd.Series(titles), rules=rules)


def groups(result):
    return sorted(sorted(titles) for _, titles in result.titles.groupby("job_key")["title"])


def test_same_joins_other_spellings_too_and_gives_the_label():
    titles = ["Sr Accountant", "Accountant 2", "Acountant II", "Accountant"]
    result = run(titles, same=[["Senior ACCOUNTANT", "Accountant II"]])
    assert groups(result) == [["Accountant"], ["Accountant 2", "Acountant II", "Sr Accountant"]]
    assert result.jobs["job_label"].tolist() == ["Senior ACCOUNTANT", "Accountant"]


def test_different_undoes_a_learnt_join_and_other_spellings_take_sides():
    titles = ["Hortic Aide", "HORTIC AIDE (Temp)", "Horticulture Aide", "Horticlture Aide"]
    assert len(groups(run(titles))) == 1
    result = run(titles, different=[["Hortic Aide", "Horticulture Aide"]])
    assert groups(result) == [
        ["HORTIC AIDE (Temp)", "Hortic Aide"],
        ["Horticlture Aide", "Horticulture Aide"],
    ]
    assert result.review.empty
    assert sorted(result.jobs["job_label"]) == ["Hortic Aide", "Horticulture Aide"]
    assert "hortic ->" not in " ".join(result.titles["rules_applied"])


def test_different_holds_through_a_third_title():
    result = run(
        ["Gardener", "Hortic Aide", "Horticulture Aide"],
        same=[["Gardener", "Hortic Aide"]],
        different=[["Gardener", "Horticulture Aide"]],
    )
    assert groups(result) == [["Gardener", "Hortic Aide"], ["Horticulture Aide"]]


def test_different_can_part_titles_that_the_rules_make_equal():
    result = run(["Cook", "COOK", "Cook (Seasonal)"], different=[["Cook", "Cook (Seasonal)"]])
    assert groups(result) == [["COOK", "Cook"], ["Cook (Seasonal)"]]
    assert result.jobs["job_label"].is_unique


def test_pinned_titles_form_the_named_cluster():
    result = run(["Fire Capt", "Baker", "Librarian"], clusters={"Crew": ["Fire Captain", "Baker"]})
    assert result.rows["cluster_label"].tolist() == ["Crew", "Crew", "Librarian"]


@pytest.mark.parametrize(
    ("rules", "lines"),
    [
        ("same:\n- [Cook, Chef]\n- [Chef, Sr Baker]\ndifferent:\n- [Cook, Senior Baker]", [2, 3, 5]),
        ("clusters:\n  Kitchen: [Sr Cook]\n  Canteen: [Senior Cook]", [2, 3]),
    ],
)
def test_rules_that_contradict_each_other_are_refused_with_their_lines(tmp_path, rules, lines):
    (tmp_path / "my.yaml").write_text(rules)
    with pytest.raises(jobtitles.RulesError) as caught:
        jobtitles.check(rules=tmp_path / "my.yaml")
    assert all(f"my.yaml:{line}" in str(caught.value) for line in lines)


def test_check_lists_the_rules_that_match_nothing():
    rules = {
        "abbreviations": {"zk": "zookeeper", "qq": "queue"},
        "levels": ["master", "grandmaster"],
        "same": [["Zookeeper", "Keeper"], ["Pilot", "Aviator"]],
    }
    unused = jobtitles.check(pd.Series(["ZK", "Master Baker"]), rules=rules).unused
    assert unused["rule"].tolist() == ["qq", "grandmaster", "Pilot | Aviator"]


def test_a_title_that_no_rule_names_goes_with_the_likest():
    result = run(["Fire Fighter", "Firefighter", "Firefighters"], different=[["Fire Fighter", "Firefighter"]])
    assert groups(result) == [["Fire Fighter"], ["Firefighter", "Firefighters"]]


def test_check_refuses_an_extracted_column_that_a_run_would():
    with pytest.raises(jobtitles.RulesError, match=r'"title_role".*Rename it'):
        jobtitles.check(rules={"extract": [r"\((?P<title_role>BTU|SEIU)\)"]})
