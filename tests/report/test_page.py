import json
import re

import pandas as pd
import pytest

import jobtitles
from jobtitles.report.panels import room

TITLES = ["Sr Clerk", "Senior Clerk", "Clerk", "Nurse", "Zqx Clerk", ""]


def page_of(source, folder, **settings):
    jobtitles.run(source, out=folder, **settings)
    return (folder / "report.html").read_text("utf-8")


def test_the_page_holds_titles_but_no_other_column_and_no_folder(tmp_path):
    (home := tmp_path / "someone").mkdir()
    pd.DataFrame({"Title": TITLES, "Name": "Quentin Secret", "Pay": 987654}).to_csv(
        home / "pay.csv", index=False
    )
    (home / "ours.yaml").write_text("abbreviations: {zqx: zoo}")
    page_of(home / "pay.csv", home / "out")
    page = page_of(home / "pay.csv", home / "out", rules=home / "ours.yaml")
    assert all(text in page for text in ("Sr Clerk", "Job titles in pay.csv", "ours.yaml:1"))
    assert not re.search("Quentin|987,?654|someone|https?:", page)
    assert "The page leaves" not in page


def test_the_page_names_the_tables_in_the_format_of_its_run(tmp_path):
    page = page_of(TITLES, tmp_path, format="parquet")
    assert '"tableFormat":"parquet"' in page
    assert not re.search(r"(jobs|titles|clusters|spellings|changes)\.csv", page)


def test_neither_the_order_of_rows_nor_the_folder_changes_the_page(tmp_path):
    assert page_of(TITLES, tmp_path / "a") == page_of(TITLES[::-1], tmp_path / "b")


def test_a_run_without_titles_has_a_page(tmp_path):
    assert "<b>0</b> jobs" in page_of([""], tmp_path)


@pytest.mark.parametrize("table", ["roles", "jobs", "titles"])
def test_a_run_that_is_cut_says_so_and_keeps_a_title_for_each_job(tmp_path, monkeypatch, table):
    monkeypatch.setitem(room.ROOM, table, 80)
    page = page_of([*TITLES, "Plumber", "Cook", "Welder"], tmp_path)
    data = json.loads(re.search('type="application/json">(.*)</script>', page)[1])["tables"]
    assert sorted(set(data["titles"]["parent"])) == list(range(len(data["jobs"]["label"])))
    assert f"{8 - len(data['titles']['label'])} more to <code>titles.csv" in page


def test_very_long_titles_do_not_make_a_large_page(tmp_path):
    titles = [f"Clerk {number} {'…' * 3_000}" for number in range(700)]
    assert len(page_of(titles, tmp_path).encode()) < 5_000_000


def test_a_folder_of_any_name_is_kept_out_of_the_changes(tmp_path):
    (home := tmp_path / "someone; private").mkdir()
    (home / "ours.yaml").write_text("abbreviations: {zqx: zoo}")
    page_of(pd.Series(TITLES), tmp_path / "out")
    page = page_of(pd.Series(TITLES), tmp_path / "out", rules=home / "ours.yaml")
    assert '"ours.yaml:1: zqx' in page
    assert not re.search("someone|private", page)
    assert "someone; private" in (tmp_path / "out/changes.csv").read_text("utf-8")


def test_the_page_gives_a_spelling_its_probability_but_not_what_each_piece_added(tmp_path):
    titles = ["Hortic Aide", "Horticulture Aide", "Pro", "Professor", "Producer"]
    page = page_of(pd.Series(titles), tmp_path)
    assert re.search(r"Probability 0\.\d\d: ", (tmp_path / "review.csv").read_text("utf-8"))
    assert set(re.findall(r"Probability 0\.\d\d(.)", page)) == {'"'}
