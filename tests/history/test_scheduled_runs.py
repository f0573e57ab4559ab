import hashlib
import io
import json
import shutil
from pathlib import Path

import pandas as pd
import pytest

import jobtitles
from jobtitles.cli.main import invoke
from jobtitles.store.run_folder import open_run

FIXTURE = Path(__file__).parents[1] / "fixtures" / "format-1"
RUN = ["run", "payroll.csv"]


def contents(folder="out"):
    return {path.name: path.read_bytes() for path in Path(folder).iterdir()}


def test_the_same_input_again_gives_the_same_bytes_and_no_changes(payroll, capsys):
    payroll("Sr Accountant", "Senior Accountant", "=Clerk", "", "Fire Chief")
    assert invoke(RUN) == 0
    first = contents()
    assert invoke(RUN) == 0
    assert all(content == first[name] for name, content in contents().items() if name.endswith(".csv"))
    assert pd.read_csv("out/changes.csv").empty
    printed = capsys.readouterr()
    assert (
        "5 rows, 5 titles, 3 jobs, 3 roles, 3 clusters. No title in 1 row.\nSince the run in out: no changes."
        in printed.out
    )
    assert printed.err == ""


def test_the_summary_is_json_or_nothing_on_request(payroll, capsys):
    payroll("Clerk")
    Path("config.yaml").write_text("inputs: payroll.csv\n")
    assert invoke(["run", "--quiet"]) == 0
    assert capsys.readouterr() == ("", "")
    payroll("Clerk", "Welder", "Welder")
    invoke(["run", "--json"])
    summary = json.loads(capsys.readouterr().out)
    assert (summary["rows"], summary["config"]) == (3, "config.yaml")
    assert summary["changes"]["new"] == {"titles": 1, "rows": 2}


def test_a_trial_only_reads_the_previous_run_and_diff_agrees_with_it(payroll, capsys):
    payroll("Zq Clerk", "Budget Clerk", "Budget Clerk")
    invoke([*RUN, "--out", "live"])
    live = contents("live")
    Path("try.yaml").write_text("abbreviations: {zq: budget}")
    for _ in range(2):
        invoke([*RUN, "--rules", "try.yaml", "--previous", "live", "--out", "trial"])
    assert "Since the run in live: 1 title merged (1 row)." in capsys.readouterr().out.splitlines()[-2]
    assert contents("live") == live
    assert invoke(["diff", "live", "trial"]) == 0
    assert pd.read_csv(io.StringIO(capsys.readouterr().out)).equals(pd.read_csv("trial/changes.csv"))


@pytest.mark.parametrize(
    ("gate", "met", "failed", "message"),
    [
        ("min_rows", "4", "10", "4 rows is 6 short of 10"),
        ("max_missing", "25%", "20%", "1 of 4 rows have no title (25%), 5 points over the limit of 20%"),
        ("max_new_titles", "0.5", "0.1", "2 of 4 titles are new (50%), 40 points over"),
        (
            "max_rows_changing_job",
            "25%",
            "0",
            "1 of 4 rows changed job (25%), 25 points over the limit of 0%",
        ),
    ],
)
def test_a_failed_gate_says_by_how_much_and_leaves_the_last_output(
    earlier_run, payroll, capsys, gate, met, failed, message
):
    earlier_run("Title\nClerk\nClerk\nTypist\n")
    good = contents()
    payroll("Clerk", "Typist", "Welder", "n/a")
    config = "rules: [{{same: [[Clerk, Typist]]}}]\ngates: {{{}: {}}}\n"
    Path("config.yaml").write_text(config.format(gate, failed))
    assert invoke(RUN) == 1
    assert f"Gate {gate} failed: {message}" in capsys.readouterr().err
    assert contents() == good
    Path("config.yaml").write_text(config.format(gate, met))
    assert invoke(RUN) == 0


def test_on_a_first_run_no_title_counts_as_new(month):
    assert len(month({"Clerk": 1}, gates={"max_new_titles": 0}).jobs) == 1


@pytest.mark.parametrize(
    "damage", [Path.unlink, lambda path: path.write_bytes(path.read_bytes()[:-1] + b"!")]
)
def test_a_lost_state_is_an_error_until_fresh_keys_are_asked_for(earlier_run, payroll, capsys, damage):
    earlier_run("Title\nClerk\n")
    payroll("Clerk")
    damage(Path("out/state.parquet"))
    assert invoke(RUN) == 2
    assert "--fresh" in capsys.readouterr().err
    with pytest.raises(jobtitles.InputError, match=r"state\.parquet"):
        jobtitles.run("payroll.csv").save("out")
    assert invoke([*RUN, "--fresh"]) == 0


def test_reports_saved_again_from_a_spreadsheet_harm_nothing(month):
    first = month({"Clerk": 1})
    for path in Path("out").glob("*.csv"):
        pd.read_csv(path).to_csv(path, sep=";", encoding="cp1252", index=False)
    second = month({"Clerk": 1})
    assert second.changes.empty
    assert second.titles.equals(first.titles)
    assert not list(Path("out").glob("review-*"))


@pytest.mark.parametrize(
    ("manifest", "message"),
    [
        ('{"format_version": 3}', "Upgrade"),
        ("{", "damaged"),
        ("[]", "damaged"),
        ('{"name": "app"}', "not written by"),
    ],
)
def test_a_manifest_that_cannot_be_used_is_refused(payroll, capsys, manifest, message):
    payroll("Clerk")
    Path("out").mkdir()
    Path("out/manifest.json").write_text(manifest)
    for arguments in (
        [*RUN, "--fresh"],
        [*RUN, "--previous", "out", "--out", "other"],
        ["diff", "out", "out"],
    ):
        assert invoke(arguments) == 2
        assert message in capsys.readouterr().err
    assert Path("out/manifest.json").read_text() == manifest


def test_a_previous_folder_must_hold_a_run(payroll, capsys):
    payroll("Clerk")
    assert invoke([*RUN, "--previous", "lvie", "--out", "deep/trial"]) == 2
    assert "lvie holds no run" in capsys.readouterr().err
    assert [path.name for path in Path().iterdir()] == ["payroll.csv"]


def test_the_manifest_is_enough_to_repeat_a_run_from_elsewhere(payroll, monkeypatch, tmp_path):
    payroll("Zq Clerk")
    Path("rules.yaml").write_text("abbreviations: {zq: budget}")
    monkeypatch.setenv("JOBTITLES_SECRET", "correct horse")
    invoke([*RUN, "--rules", "rules.yaml", "--mask", "Name", "--cluster-similarity", "0.8"])
    manifest = json.loads(Path("out/manifest.json").read_text())
    assert manifest["inputs"] == {"payroll.csv": hashlib.sha256(Path("payroll.csv").read_bytes()).hexdigest()}
    for name, content in contents().items():
        assert b"Person 0" not in content
        assert b"correct horse" not in content
        assert (
            name.startswith((".", "manifest"))
            or manifest["outputs"][name] == hashlib.sha256(content).hexdigest()
        )

    monkeypatch.chdir(tmp_path / "out")
    jobtitles.run(manifest["settings"]["inputs"], **manifest["settings"] | {"out": "again"})
    assert Path("again/rows.csv").read_bytes() == Path("rows.csv").read_bytes()


def test_an_extracted_column_may_not_take_one_of_our_names(month):
    with pytest.raises(jobtitles.RulesError, match='rules:2: the group "job_key"'):
        month({"Clerk (7)": 1}, rules={"extract": [r"\((?P<job_key>\d)\)"]})


@pytest.mark.parametrize("file_format", ["csv", "parquet"])
def test_a_run_folder_gives_back_the_exact_text(payroll, file_format):
    payroll("=Clerk", "007")
    invoke([*RUN, "--format", file_format])
    run = open_run("out")
    assert run.path("rows") == Path(f"out/rows.{file_format}")
    assert run.table("rows", [run.title_column])["Title"].tolist() == ["=Clerk", "007"]


def test_a_run_and_a_rule_file_of_format_1_still_open():
    shutil.copytree(FIXTURE, ".", dirs_exist_ok=True)
    before = open_run("run").table("titles")
    assert jobtitles.diff("run", "run").empty
    after = jobtitles.run("payroll.csv", rules="rules.yaml", out="run").titles
    assert after[["title", "job_key"]].fillna("").equals(before[["title", "job_key"]])
    assert after["cluster_key"][0] == before["cluster_key"][0]
