"""Format 1 stored each title's steps as they were worded for people. They must mean the same to a later run."""

import shutil
from pathlib import Path

import jobtitles

FIXTURE = Path(__file__).parent.parent / "fixtures" / "format-1"


def continued(tmp_path, old, new):
    shutil.copytree(FIXTURE, tmp_path, dirs_exist_ok=True)
    rules = tmp_path / "rules.yaml"
    rules.write_text(rules.read_text().partition("examples:")[0].replace(old, new))
    result = jobtitles.run(tmp_path / "payroll.csv", rules=rules, previous=tmp_path / "run")
    return result.changes[result.changes["title"].str.contains("WTP", case=False)].iloc[0]


def test_an_abbreviation_with_another_meaning_leaves_its_stored_key_behind(tmp_path):
    change = continued(tmp_path, "water treatment plant", "waste transfer point")
    assert change["old_job_key"] != change["new_job_key"]
    assert change["rule"].endswith("rules.yaml:10: wtp -> waste transfer point")


def test_a_stored_step_is_named_when_its_rule_has_gone(tmp_path):
    change = continued(tmp_path, "wtp: water treatment plant", "wtq: water treatment plant")
    assert change["rule"] == "no longer rules.yaml:10: wtp -> water treatment plant"


def test_explain_does_not_deny_a_cluster_to_a_run_that_stored_no_roles(tmp_path):
    shutil.copytree(FIXTURE.with_name("format-1-places") / "run", tmp_path / "run")
    parts = jobtitles.explain("Registered Nurse", run=tmp_path / "run").parts.set_index("part")
    assert parts["value"]["cluster"] == "not known"
