import random
import sqlite3
from contextlib import closing
from itertools import pairwise
from pathlib import Path

import pandas as pd
import pytest

import jobtitles
from jobtitles.cli.main import invoke

SAMPLE = Path(__file__).parents[2] / "data" / "sample.csv"
MERGE = {"same": [["Payroll Clerk", "Wages Clerk"]]}
FULL = {"Payroll Clerk": 60, "Wages Clerk": 10, "Librarian": 20, "Welder": 10}
# Each short title is understood only beside its long one.
TWINS = [
    ("Hortic Aide", "Horticulture Aide"),
    ("Arborist Techn", "Arborist Technician"),
    ("Upholst Supervisor", "Upholstery Supervisor"),
]


def keys(result, column="job_key"):
    return dict(zip(result.titles["title"], result.titles[column], strict=True))


def changes(result):
    return dict(zip(result.changes["title"], result.changes["change"], strict=True))


def groups(key_by_title):
    return {
        frozenset(title for title in key_by_title if key_by_title[title] == key)
        for key in key_by_title.values()
    }


def test_a_small_run_cannot_steal_a_key(month):
    gates = {"max_rows_changing_job": "0%"}
    first = month({"Horticulture Aide": 1000})
    month({"Horticulture Aide": 1})
    assert keys(month({"Hortic Aide": 2}))["Hortic Aide"] == keys(first)["Horticulture Aide"]
    both = month({"Horticulture Aide": 1000, "Hortic Aide": 2}, gates=gates)
    assert both.jobs[["job_key", "job_label"]].equals(first.jobs[["job_key", "job_label"]])
    assert both.changes.empty


def test_a_merge_weighs_what_each_job_has_been_and_a_returning_title_counts_for_the_gate(month):
    first = month({"Wages Clerk": 1000})
    month({"Wages Clerk": 1, "Payroll Clerk": 2})
    assert keys(month({"Wages Clerk": 1}, rules=MERGE)) == keys(first)
    with pytest.raises(jobtitles.QualityError, match="2 of 3 rows changed job"):
        month({"Wages Clerk": 1, "Payroll Clerk": 2}, rules=MERGE, gates={"max_rows_changing_job": 0})
    back = month({"Wages Clerk": 1, "Payroll Clerk": 2}, rules=MERGE, gates={"max_new_titles": 0})
    assert changes(back) == {"Payroll Clerk": "merged"}


@pytest.mark.parametrize("seed", range(2))
def test_any_split_into_deltas_groups_titles_as_the_stacked_rows_do(seed):
    chance, partial = random.Random(seed), seed % 2 == 0
    rows = pd.read_csv(SAMPLE, keep_default_na=False)["Job Title"].tolist()
    chance.shuffle(rows)
    first, last = zip(*(chance.sample(twins, 2) for twins in TWINS), strict=True)
    rows = [*first, *rows, *last]
    cuts = [0, *sorted(chance.sample(range(1, len(rows)), 2)), len(rows)]
    mirror = {}
    for start, stop in pairwise(cuts):
        delta = jobtitles.run(pd.Series(rows[start:stop]), out="out", partial=partial)
        stacked = keys(jobtitles.run(pd.Series(rows[:stop])))
        stacked = {title: key for title, key in stacked.items() if pd.notna(key)}
        own = {title: key for title, key in keys(delta).items() if title in stacked}
        assert groups(own) == groups({title: stacked[title] for title in own})
        listed = dict(zip(delta.changes["title"], delta.changes["new_job_key"], strict=True))
        mirror |= {title: key for title, key in (listed | own).items() if title in stacked and key}
        if partial:  # a reader who applies changes.csv to the rows that it holds is never out of date
            assert groups(mirror) == groups(stacked)
    joined = [(short, long) for short, long in TWINS if stacked[short] == stacked[long]]
    assert joined
    assert all(mirror[short] == mirror[long] for short, long in joined)
    if partial:
        whole = jobtitles.run(pd.Series(rows), out="out")
        assert whole.changes.empty


def test_in_a_delta_absent_titles_are_not_gone_and_do_not_come_back_as_new(month):
    full = month(FULL)
    delta = month({"Welder": 1, "Plumber": 2}, partial=True)
    assert changes(delta) == {"Plumber": "new"}
    assert dict(zip(delta.jobs["job_label"], delta.jobs["rows"], strict=True)) == {"Plumber": 2, "Welder": 1}
    assert keys(delta)["Welder"] == keys(full)["Welder"]
    assert changes(month({"Payroll Clerk": 60, "Wages Clerk": 10, "Welder": 10, "Plumber": 2})) == {
        "Librarian": "gone"
    }


def test_an_empty_delta_passes_every_gate_but_an_empty_extract_is_still_refused(payroll):
    payroll("Clerk", "Welder")
    Path("config.yaml").write_text(
        "inputs: payroll.csv\ngates: {min_rows: 2, max_missing: 0, max_new_titles: 0, max_rows_changing_job: 0}"
    )
    assert invoke(["run"]) == 0
    payroll()
    assert invoke(["run", "--partial"]) == 0
    assert pd.read_csv("out/changes.csv").empty
    with pytest.raises(jobtitles.InputError, match="no titles"):
        jobtitles.run("payroll.csv", out="out")


def test_the_gates_measure_a_delta_against_all_the_data(month):
    month(FULL)
    with pytest.raises(jobtitles.QualityError, match="1 of 5 titles are new"):
        month({"Plumber": 1}, partial=True, gates={"max_new_titles": "19%"})
    with pytest.raises(jobtitles.QualityError, match="1 of 2 rows have no title"):
        month({"Welder": 1, "": 1}, partial=True, gates={"max_missing": "10%"})
    with pytest.raises(jobtitles.QualityError, match="10 of 100 rows changed job"):
        month({"Welder": 1}, partial=True, rules=MERGE, gates={"max_rows_changing_job": "9%"})


def test_a_rule_takes_effect_on_the_titles_that_a_delta_lacks(month):
    full = month(FULL)
    delta = month({"Welder": 1}, partial=True, rules=MERGE)
    assert delta.changes[["title", "rows", "change", "new_job_key"]].to_numpy().tolist() == [
        ["Wages Clerk", 10, "merged", keys(full)["Payroll Clerk"]]
    ]
    assert month(FULL, rules=MERGE).changes.empty


def test_a_delta_keeps_the_doubts_of_all_the_data(month):
    doubts = month({"Assistant Manager": 2, "Manager Assistant": 1}).review
    assert len(doubts) == 1
    assert month({"Welder": 1}, partial=True).review.equals(doubts)


def test_a_delta_leaves_all_the_titles_in_the_database(month):
    pytest.importorskip("adbc_driver_sqlite")
    sqlite3.connect("hr.db").close()
    settings = {"database": "sqlite:///hr.db", "write_tables": "jt_"}
    full = month(FULL, **settings)
    delta = month({"Plumber": 1}, partial=True, **settings)
    with closing(sqlite3.connect("hr.db")) as database:
        assert dict(database.execute("SELECT title, job_key FROM jt_titles")) == keys(full) | keys(delta)


def test_forgotten_text_is_in_no_file_and_its_keys_stay_reserved(month):
    kept = {"Police Officer": 1, "Assistant to Zebedee Quib": 1, "Librarian": 1}
    secrets = {"Police Officer for Quibbleton": 9, "Assistant to Zebedee Quibbleton": 3, "Quibbleton": 2}
    first = month(kept | secrets)
    month(kept)
    last = month({"Police Officer": 1, "Librarian": 1}, forget_absent=True)
    state = pd.read_parquet("out/state.parquet")
    texts = [state.to_csv(), *(path.read_text() for path in Path("out").glob("*.[chj]*"))]
    assert len(texts) > 10
    assert not any("quib" in text.lower() for text in texts)
    assert keys(last).items() <= keys(first).items()
    assert {*keys(first).values(), *keys(first, "cluster_key").values()} <= set(state["key"])
    again = month({"Quibbleton": 1})
    assert changes(again)["Quibbleton"] == "new"
    assert keys(again)["Quibbleton"] not in keys(first).values()


def test_a_delta_cannot_forget(payroll, capsys):
    payroll("Clerk")
    assert invoke(["run", "payroll.csv", "--partial", "--forget-absent"]) == 2
    assert "would forget every title" in capsys.readouterr().err
