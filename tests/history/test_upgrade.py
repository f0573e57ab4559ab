"""Folders that releases wrote. In the adverts of 0.1.0, each place is part of a job."""

import shutil
from pathlib import Path

import pandas as pd
import pytest

import jobtitles

FIXTURE = Path(__file__).parents[1] / "fixtures" / "format-1-places"
TULSA, DULUTH, NURSE = "Registered Nurse - Tulsa, OK", "Registered Nurse - Duluth, MN", "Registered Nurse"


@pytest.fixture
def old_keys():
    shutil.copytree(FIXTURE / "run", "out")
    return pd.read_csv("out/titles.csv").set_index("title")["job_key"]


def test_jobs_that_now_merge_retire_their_keys_into_the_largest(old_keys):
    with pytest.raises(jobtitles.QualityError, match="2 of 7 rows changed job"):
        jobtitles.run(FIXTURE / "adverts.csv", out="out", gates={"max_rows_changing_job": "2%"})
    result = jobtitles.run(FIXTURE / "adverts.csv", out="out")
    keys = result.titles.set_index("title")["job_key"]
    assert keys.to_dict() == {**old_keys.to_dict(), DULUTH: old_keys[TULSA], NURSE: old_keys[TULSA]}

    state = pd.read_parquet("out/state.parquet").query("kind == 'jobs' and retired_into != ''")
    assert state.set_index("key")["retired_into"].to_dict() == dict.fromkeys(
        old_keys[[DULUTH, NURSE]], keys[NURSE]
    )
    merged = result.changes.query("change == 'merged'").set_index("title")
    assert merged["old_job_key"].to_dict() == old_keys[[DULUTH, NURSE]].to_dict()
    assert "Duluth, MN -> (place)" in merged.loc[DULUTH, "rule"]
    assert jobtitles.run(FIXTURE / "adverts.csv", out="out", gates={"max_rows_changing_job": 0}).changes.empty


@pytest.mark.usefixtures("old_keys")
@pytest.mark.parametrize("partial", [False, True])
def test_no_label_keeps_its_place_even_if_its_title_is_absent_at_first(month, partial):
    for title, label in ((NURSE, NURSE), ("Welder - Reno, NV", "Welder")):
        titles = month({title: 1}, partial=partial).titles
        assert titles[["job_label", "cluster_label"]].to_numpy().tolist() == [[label, label]]


def test_a_folder_of_format_2_labels_titles_and_continues_with_its_keys():
    shutil.copytree(FIXTURE.with_name("format-2"), ".", dirs_exist_ok=True)
    stored = pd.read_parquet("run/state.parquet").query("kind == 'titles' and job_key != ''")
    keys = stored.set_index("title")["job_key"].to_dict()
    labelled = jobtitles.label([*keys, "WTP OPERATORS"], "run")
    assert labelled["job_key"].tolist() == [*keys.values(), keys["Wtp Operator"]]

    result = jobtitles.run(["payroll.csv", "delta.csv"], rules="rules.yaml", out="run")
    assert result.titles.set_index("title")["job_key"].dropna().to_dict() == keys
    assert not {"new", "gone"} & set(result.changes["change"])
