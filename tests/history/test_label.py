import io
import pickle
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pandas as pd
import pytest

import jobtitles
from jobtitles.cli.main import invoke

TESTS = Path(__file__).parents[1]
RULES = r"""
abbreviations: {zq: budget}
same: [[Payroll Clerk, Wages Clerk]]
different: [[Sr Welder, Senior Welder]]
extract: ['\[(?P<unit>\w+)\]']
"""
TITLES = [
    *("Budget Analyst", "Budget Analyst", "Payroll Clerk", "Sr Welder", "Senior Welder", "Manager Assistant"),
    *(
        "Hortic Aide",
        "Horticulture Aide",
        "Hortic Supervisor",
        "Horticulture Supervisor",
        "Horticulture Inspector",
    ),
    *("Librarian [East] (Remote)", "=Clerk", "n/a", None),
]


@pytest.fixture(scope="module")
def stored(tmp_path_factory):
    """The rows of a run, and its folder, which has been moved away from its input and rules."""
    home = tmp_path_factory.mktemp("home")
    (home / "rules.yaml").write_text(RULES)
    pd.DataFrame({"title": TITLES}).to_parquet(home / "titles.parquet")
    rows = jobtitles.run(home / "titles.parquet", rules=home / "rules.yaml", out=home / "out").rows
    folder = shutil.move(home / "out", tmp_path_factory.mktemp("elsewhere"))
    shutil.rmtree(home)
    return rows, Path(folder)


@pytest.fixture(scope="module")
def run(stored):
    return jobtitles.open_run(stored[1])


def test_a_known_title_gets_exactly_its_row(stored, run):
    rows = stored[0].fillna({"title": ""})
    pd.testing.assert_frame_equal(run.label(TITLES), rows)
    pd.testing.assert_frame_equal(run.label("Sr Welder"), rows[3:4].reset_index(drop=True))


@pytest.mark.parametrize(
    ("unseen", "known"),
    [
        ("ANALYST, ZQ", "Budget Analyst"),
        ("Wages Clerks", "Payroll Clerk"),
        ("SR WELDER", "Sr Welder"),
        ("senior welder", "Senior Welder"),
        ("HORTIC AIDE", "Horticulture Aide"),
        ("Hortic Inspector", "Horticulture Inspector"),
    ],
)
def test_an_unseen_spelling_gets_its_job_by_the_rules_and_the_dialect(run, unseen, known):
    of_the_job = run.label([unseen, known]).drop(columns=["title", "canonical_title"])
    assert of_the_job["job_key"].notna().all()
    assert of_the_job.iloc[0].equals(of_the_job.iloc[1])


def test_an_unseen_spelling_keeps_its_own_terms(run):
    row = run.label("Librarian [West] - Tulsa, OK (Part Time)").iloc[0]
    assert row["job_key"] == run.label("Librarian [East] (Remote)")["job_key"][0]
    assert (row["unit"], row["title_place"], row["title_tags"]) == ("West", "Tulsa, OK", "part-time")


def test_any_other_title_gets_what_a_run_would_say_of_it_but_no_keys(run):
    others = ["Sr. Civil Eng II, Bridges - Tulsa, OK", "Manager, Assistant", "Budget Analyst II", "unknown"]
    labelled, by_a_run = run.label(others), jobtitles.run(pd.Series(others, name="title")).rows
    keyed = ["job_key", "job_label", "cluster_key", "cluster_label"]
    assert labelled[keyed].isna().all(axis=None)
    assert labelled.loc[0, ["title_role", "title_seniority"]].tolist() == ["Civil Engineer", "senior"]
    pd.testing.assert_frame_equal(labelled.drop(columns=[*keyed, "unit"]), by_a_run.drop(columns=keyed))


def test_order_repeats_and_the_index_are_kept_in_any_thread(run):
    asked = pd.Series(["Zookeeper", "Sr Welder", "zq analyst", "Zookeeper", None, 7], index=list("abcdef"))
    together = run.label(asked)
    assert together["title"].to_dict() == {**asked.to_dict(), "e": "", "f": "7"}
    with ThreadPoolExecutor(4) as threads:
        singly = list(threads.map(jobtitles.open_run(run.folder).label, [[title] for title in asked] * 4))
    pd.testing.assert_frame_equal(
        pd.concat(singly, ignore_index=True), pd.concat([together] * 4, ignore_index=True)
    )
    assert run.label([]).columns.equals(together.columns)


@pytest.mark.parametrize("title", ["Sr Welder", "Sr Plumber"])
def test_changing_an_answer_changes_no_later_one(run, title):
    answer = run.label(pd.Series([title], index=["mine"]))
    answer.loc["mine", ["title_role", "title_seniority"]] = ["Mine", "vp"]
    assert run.label(title).loc[0, "title_seniority"] == "senior"
    assert run.label(title).loc[0, "title_role"] != "Mine"


def test_the_command_prints_csv_and_writes_nothing(stored, run, capsys):
    before = {path: path.stat().st_mtime_ns for path in [run.folder, *run.folder.iterdir()]}
    assert invoke(["label", "zq analyst", "Zookeeper", "--run", str(run.folder)]) == 0
    printed = pd.read_csv(io.StringIO(capsys.readouterr().out), keep_default_na=False)
    assert printed["job_key"].tolist() == [stored[0]["job_key"][0], ""]
    assert {path: path.stat().st_mtime_ns for path in [run.folder, *run.folder.iterdir()]} == before


def test_titles_of_earlier_runs_are_known_by_todays_keys(month):
    first = month({"Payroll Clerk": 5, "Wages Clerk": 1, "Welder": 1})
    month({"Payroll Clerk": 5, "Welder": 1}, rules={"same": [["Payroll Clerk", "Wages Clerk"]]})
    month({"Plumber": 1}, rules={"same": [["Payroll Clerk", "Wages Clerk"]]}, partial=True)
    key_of = dict(zip(first.titles["title"], first.titles["job_key"], strict=True))
    labelled = jobtitles.label(["Wages Clerk", "Welder"], "out")
    assert labelled["job_key"].tolist() == [key_of["Payroll Clerk"], key_of["Welder"]]


def test_what_cannot_be_labelled_is_refused(run):
    for titles in (pd.DataFrame({"title": ["Clerk"]}), 7, "x" * 10_001):
        with pytest.raises(jobtitles.InputError):
            run.label(titles)
    with pytest.raises(jobtitles.InputError, match="Run into it once"):
        jobtitles.open_run(TESTS / "fixtures/format-1/run")


def test_an_open_run_can_be_pickled_though_it_has_been_used(run):
    run.label("Wages Clerks")
    copy = pickle.loads(pickle.dumps(run))
    assert copy.label("Wages Clerks")["job_label"].tolist() == ["Payroll Clerk"]
    pd.testing.assert_frame_equal(copy.label(TITLES), run.label(TITLES))
