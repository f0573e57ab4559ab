"""Coding titles to a reference list."""

import io
import tracemalloc
from itertools import product

import pandas as pd
import pytest

import jobtitles
from jobtitles.cli.main import invoke
from jobtitles.similarity import metrics

CODES = {
    "010": ["Lawyer", "Solicitor", "Legal Counsel"],
    "020": ["Registered Nurse", "Staff Nurse"],
    "030": ["Truck Driver", "Delivery Driver"],
}


def reference(codes=CODES):
    return pd.DataFrame([(code, title) for code in codes for title in codes[code]], columns=["code", "title"])


def test_each_code_ranks_once_with_its_closest_title():
    found = jobtitles.match(["Attorney", "Lorry Driver"], reference(), "code", top=5)
    assert list(found) == ["title", "rank", "code", "match", "score"]
    assert found["rank"].tolist() == [1, 2, 3, 1, 2, 3]
    assert found.loc[found["rank"] == 1, "code"].tolist() == ["010", "030"]
    assert found["match"][3] == "Truck Driver"
    for _, ranked in found.groupby("title"):
        assert sorted(ranked["code"]) == list(CODES)
        assert ranked["score"].is_monotonic_decreasing
        assert all(match in CODES[code] for code, match in zip(ranked["code"], ranked["match"], strict=True))


def test_the_same_job_ranks_first_even_under_an_unlikely_code():
    codes = CODES | {"030": [*CODES["030"], "Senior Staff Nurse"]}
    found = jobtitles.match(["Staff Nurse, Sr"], reference(codes), "code")
    assert found.iloc[0].tolist() == ["Staff Nurse, Sr", 1, "030", "Senior Staff Nurse", 1]


def test_a_same_rule_decides_a_match():
    found = jobtitles.match(
        ["Paralegal"], reference(), "code", rules={"same": [["Paralegal", "Staff Nurse"]]}
    )
    assert found["code"].tolist() == ["020"]


def test_a_catalogue_of_grades_is_matched_grade_for_grade():
    catalogue = reference({"A": ["Accountant I"], "B": ["Accountant II"], "C": ["Accountant III"]})
    found = jobtitles.match(["Accountant 3", "Payroll Accountant 2", "Tax Accountant 3"], catalogue, "code")
    assert found["code"].tolist() == ["C", "B", "C"]


def test_poor_matches_and_missing_titles_keep_a_row_without_a_code():
    found = jobtitles.match([None, "Astronomer", "Lawyer", "n/a"], reference(), "code", top=3, min_score=0.7)
    assert found["title"].tolist() == ["", "Astronomer", "Lawyer", "n/a"]
    assert found["code"].tolist() == ["", "", "010", ""]
    assert found["score"].isna().tolist() == [True, True, False, True]


def test_no_titles_give_no_rows():
    assert jobtitles.match([], reference(), "code").empty


def test_a_reference_without_codes_is_refused():
    with pytest.raises(jobtitles.InputError, match="both a title and"):
        jobtitles.match(["Cook"], reference({" ": ["Cook"], "1": ["n/a"]}), "code")


def test_ties_go_to_the_first_code_in_any_row_order():
    tied = reference({"B": ["Cook"], "C": ["Cook"], "A": ["Cook"]})
    for rows in (tied, tied[::-1]):
        assert jobtitles.match(["Chef"], rows, "code", top=2)["code"].tolist() == ["A", "B"]


def test_memory_stays_far_below_a_score_for_every_pair(monkeypatch):
    titles = [f"{work} {number}" for work, number in product(["Cook", "Clerk"], range(100, 2100))]
    monkeypatch.setattr(metrics, "BLOCK_CELLS", 100_000)
    jobtitles.match(["Cook"], reference(), "code")  # loads the vectors
    tracemalloc.start()
    found = jobtitles.match(titles, pd.DataFrame({"title": titles, "code": titles}), "code", learn=False)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert found["code"].equals(found["title"])
    assert peak < 4 * len(titles) ** 2 / 2


@pytest.mark.parametrize(
    ("ours", "theirs", "columns", "exit_code"),
    [
        ("Post held", "title", ["Post held"], 0),
        ("Job Title", "Occupation name", ["Occupation name"], 0),
        ("Post held", "Occupation name", ["Post held", "Occupation name"], 0),
        ("Post held", "Occupation name", ["Post held"], 2),
        ("Job Title", "title", ["Mistyped"], 2),
    ],
)
def test_column_applies_to_the_files_that_have_it(
    ours, theirs, columns, exit_code, tmp_path, monkeypatch, capsys
):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "in.csv").write_text(f"{ours}\nLawyer\n")
    reference().rename(columns={"title": theirs}).to_csv("ref.csv", index=False)
    flags = [f"--column={name}" for name in columns]
    assert invoke(["match", "in.csv", "--to", "ref.csv", "--code", "code", *flags]) == exit_code
    out, err = capsys.readouterr()
    assert f'no column "{columns[0]}"' in err if exit_code else out.endswith('"Lawyer",1,"010","Lawyer",1\n')


def test_standard_input_need_not_have_the_column_that_names_the_references_titles(monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(b"title\nLawyer\n")))
    catalogue = reference().rename(columns={"title": "Alternate"})
    assert jobtitles.match("-", catalogue, "code", column="Alternate")["code"].tolist() == ["010"]
