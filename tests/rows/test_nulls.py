"""A missing title's added columns are null wherever there are nulls, and empty in CSV."""

import pandas as pd
import pytest

import jobtitles
from jobtitles.rows.nulls import with_nulls

RULES = {"extract": [r"Ward (?P<ward>\d+)"]}


@pytest.mark.parametrize("as_file", [False, True])
def test_every_added_column_of_a_missing_title_is_null_and_an_empty_level_is_not(save, as_file):
    frame = pd.DataFrame({"id": ["1", "2", "3"], "title": ["Cook", "", "N/A"]})
    source = save("in.csv", frame.to_csv(index=False)) if as_file else frame
    result = jobtitles.run(source, rules=RULES, out="out", format="parquet")
    result.validate()
    added = result.rows.columns[2:]
    assert {"job_key", "ward"} < set(added)
    for table in (
        result.rows,
        result.titles,
        *(pd.read_parquet(f"out/{name}.parquet") for name in ("rows", "titles")),
    ):
        by_title = table.set_index("title")[added]
        assert by_title.loc[["", "N/A"]].isna().all(axis=None)
        assert by_title.loc["Cook", "title_level"] == ""
        assert table["job_key"].nunique() == 1
        assert table["title_seniority"].max() == "mid"
        assert table["title_seniority"].cat.categories[[0, -1]].tolist() == ["trainee", "executive"]


def test_an_ordered_column_keeps_its_order_and_loses_its_empty_category():
    rungs = pd.Categorical(["senior", "", "junior"], ["", "junior", "senior"], ordered=True)
    found = with_nulls(pd.DataFrame({"job_key": ["a", "", "b"], "rung": rungs}))["rung"]
    assert (found.min(), found.isna().sum(), list(found.cat.categories)) == (
        "junior",
        1,
        ["junior", "senior"],
    )
