"""`--count-column`: a counted file gives what the same rows would give, written out."""

from decimal import Decimal
from pathlib import Path

import dask.dataframe as dd
import pandas as pd
import pytest

import jobtitles
from jobtitles.cli.main import invoke
from jobtitles.errors import InputError

COUNTED = pd.DataFrame(
    [
        ("Sr Cook", "F", 40_000, 7),
        ("Senior Cook", "F", 44_000, 2),
        ("Senior Cook", "M", 45_000, 1),
        ("Sr Cook", "M", 50_000, 9),
        ("Nurse", "F", 70_000, 30),
        ("", "M", 1, 4),
        ("Pilot", "M", 90_000, 0),
    ],
    columns=["title", "sex", "pay", "people"],
)
WRITTEN_OUT = COUNTED.loc[COUNTED.index.repeat(COUNTED["people"])].drop(columns="people")


def test_every_report_and_comparison_equals_that_of_the_rows_written_out(save):
    save("counted.csv", COUNTED.to_csv(index=False))
    assert invoke(["run", "counted.csv", "--count-column", "People", "--out", "counted"]) == 0
    jobtitles.run(WRITTEN_OUT, out="plain")
    for report in Path("plain").glob("*.csv"):
        if report.name != "rows.csv":
            assert Path("counted", report.name).read_bytes() == report.read_bytes()
    assert pd.read_csv("counted/rows.csv")["job_key"].notna().tolist() == [True] * 5 + [False] * 2

    result = jobtitles.run(COUNTED, count_column="people")
    expected = jobtitles.compare("plain", "pay", "sex").table
    assert len(expected)
    for run, settings in (("counted", {}), (result, {}), (result.rows, {"count_column": "people"})):
        pd.testing.assert_frame_equal(jobtitles.compare(run, "pay", "sex", **settings).table, expected)


def test_profile_and_the_gates_count_by_it(save):
    found = jobtitles.profile(COUNTED, count_column="people")
    assert (found.rows, found.missing, found.titles["rows"].tolist()) == (53, 4, [30, 16, 3])
    save("config.yaml", "count_column: people\ngates: {min_rows: 53, max_missing: 8%}")
    assert invoke(["run", save("in.csv", COUNTED.to_csv(index=False))]) == 0
    assert invoke(["run", save("in.csv", COUNTED.drop(index=2).to_csv(index=False))]) == 1


def test_a_dask_frame_is_counted_by_it():
    titles = jobtitles.run(dd.from_pandas(COUNTED, npartitions=3), count_column="people").titles
    assert titles["rows"].tolist() == [30, 16, 4, 3]


def test_the_label_with_most_people_wins_in_classify():
    train = pd.DataFrame(
        {
            "title": ["Cook", "Cook", "Cook", "Nurse"],
            "unit": ["Jail", "Jail", "School", "Ward"],
            "n": [1, 1, 9, 1],
        }
    )
    found = jobtitles.classify(["Cook"], train=train, label="unit", count_column="n")
    assert found.labels["label"].tolist() == ["School"]


@pytest.mark.parametrize("counts", [["1,200", " 3 "], [1200.0, 3.0], [Decimal("1200.000"), Decimal("3.000")]])
def test_counts_are_read_however_they_were_saved(counts):
    assert jobtitles.profile(pd.DataFrame({"title": "Cook", "n": counts}), count_column="n").rows == 1203


@pytest.mark.parametrize("count", ["", "-1", "0.5", "1.000", "many", "9" * 20])
def test_what_is_no_count_is_refused_with_its_row(save, count):
    with pytest.raises(InputError, match=rf'in\.csv: the count in row 2 below the header is "{count}"'):
        jobtitles.profile(save("in.csv", f"title,n\nCook,1\nNurse,{count}\n"), count_column="n")


def test_counts_too_large_to_add_up_exactly_are_refused():
    account_numbers = pd.DataFrame({"title": "Cook", "n": [999_999_999_999] * 10_001})
    with pytest.raises(jobtitles.InputError, match="Check that --count-column holds counts"):
        jobtitles.run(account_numbers, count_column="n")


def test_an_input_that_lacks_the_column_is_named(save):
    paths = [save("a.csv", "title,rows\nCook,2\n"), save("b.csv", "title,row\nCook,2\n")]
    for given in (paths, paths[1]):
        with pytest.raises(InputError, match=r'b\.csv has no column "rows"\. Did you mean "row"'):
            jobtitles.profile(given, count_column="rows")


def test_stacked_files_may_hold_their_counts_as_categories_of_their_own(tmp_path):
    """A byte numbers the hundred categories of each file, but could not number those of both."""
    files = {tmp_path / "small.parquet": range(1, 101), tmp_path / "large.parquet": range(101, 201)}
    for path, counts in files.items():
        titles = [f"Cook {count}" for count in counts]
        pd.DataFrame({"title": titles, "people": pd.Categorical(map(str, counts))}).to_parquet(path)

    rows = jobtitles.run(list(files), count_column="people").rows

    assert rows["people"].astype(int).tolist() == list(range(1, 201))
    assert rows["job_key"].notna().all()
