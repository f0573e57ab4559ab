import subprocess
import sys
from pathlib import Path

import pandas as pd
import pytest

import jobtitles
from jobtitles.cli.main import COMMANDS, invoke


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_init_then_run_works_and_init_overwrites_nothing(capsys):
    assert invoke(["init"]) == 0
    assert invoke(["check"]) == 0
    assert invoke(["run"]) == 0
    assert Path("out/manifest.json").exists()
    Path("config.yaml").write_text("out: mine")
    assert invoke(["init"]) == 2
    assert Path("config.yaml").read_text() == "out: mine"


@pytest.mark.parametrize("command", COMMANDS, ids=lambda command: command.name)
def test_every_command_has_an_example_in_its_help_and_a_python_twin(command, capsys):
    assert invoke([command.name, "--help"]) == 0
    assert f"jobtitles {command.name}" in capsys.readouterr().out.partition("Example")[2]
    assert callable(getattr(jobtitles, command.name))


def test_help_and_version_import_no_heavy_library():
    code = "import sys; from jobtitles.cli.main import invoke; invoke(['--version']); print(*sys.modules)"
    printed = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert printed.startswith(f"jobtitles {jobtitles.__version__}\n")
    assert not {"pandas", "numpy", "pydantic", "rich"} & set(printed.split())


def test_config_paths_are_relative_to_it_and_flags_beat_it_but_add_rules():
    Path("project").mkdir()
    Path("project/in.csv").write_text("Role,Other\nAA BB,x\n")
    Path("project/a.yaml").write_text("abbreviations: {aa: apple}")
    Path("project/settings.yaml").write_text("inputs: in.csv\ncolumn: Role\nrules: [a.yaml]\nout: unused\n")
    Path("b.yaml").write_text("abbreviations: {bb: baker}")
    assert invoke(["run", "--config", "project/settings.yaml", "--rules", "b.yaml", "--out", "here"]) == 0
    assert "apple baker" in Path("here/titles.csv").read_text()
    assert not Path("project/unused").exists()


def test_a_config_that_turns_learning_off_is_not_overruled_by_an_absent_flag(capsys):
    Path("config.yaml").write_text("learn: no\nbuiltin_rules: false\n")
    assert invoke(["explain", "Sr Recieving Clerk"]) == 0
    assert "->" not in capsys.readouterr().out


def test_every_mistake_in_a_config_is_listed_with_its_line(capsys):
    Path("config.yaml").write_text("colum: Title\nformat: xml\ngates:\n  min_row: 5\n  max_missing: 7\n")
    assert invoke(["check"]) == 2
    message = capsys.readouterr().err
    assert 'config.yaml:1: "colum" is not a setting. Did you mean "column"?' in message
    assert "config.yaml:2: format cannot be 'xml'" in message
    assert 'config.yaml:4: "min_row" is not a setting. Did you mean "min_rows"?' in message
    assert "config.yaml:5: max_missing cannot be" in message


def test_explain_names_the_rule_behind_each_step(capsys):
    Path("my.yaml").write_text("abbreviations:\n  zk: zookeeper\n")
    assert invoke(["explain", "Sr ZK (Remote)", "--rules", "my.yaml"]) == 0
    lines = [" ".join(line.split()) for line in capsys.readouterr().out.splitlines()]
    assert {"zk -> zookeeper my.yaml:2", "canonical title: senior zookeeper", "level: senior"} < set(lines)


@pytest.mark.parametrize(
    ("a", "b", "verdict"),
    [
        ("Hortic Aide", "Horticulture Aide", 'learnt: "hortic" is the start of "horticulture"'),
        ("Director, Sales", "Sales Director", "One job"),
        ("Cook I", "Cook II", 'Two jobs: their levels differ ("1" against "2")'),
        ("Attorney", "Lawyer", "Two jobs: their words differ"),
        ("Cook", "n/a", "a missing title has no job"),
    ],
)
def test_explain_says_why_two_titles_are_one_job_or_not(a, b, verdict, capsys):
    assert invoke(["explain", a, b]) == 0
    assert verdict in capsys.readouterr().out


def test_explain_uses_the_titles_and_rules_of_a_run(capsys):
    Path("in.csv").write_text("title\nZK Geol Aide\nZookeeper Geology Aide\n")
    Path("my.yaml").write_text("abbreviations: {zk: zookeeper}")
    invoke(["run", "in.csv", "--rules", "my.yaml"])
    assert invoke(["explain", "ZK Geol Aide", "--run", "out"]) == 0
    assert 'the file has "Zookeeper Geology Aide"' in capsys.readouterr().out


def test_a_title_cannot_act_on_the_terminal(capsys):
    assert invoke(["explain", "\x1b[31mCook [bold]"]) == 0
    assert capsys.readouterr().out.startswith("\\x1b[31mCook [bold]")


def test_compare_never_writes_over_a_file_of_its_run():
    jobtitles.init()
    invoke(["run"])
    for target in ("sample.csv", "my-rules.yaml", "out/rows.csv", "out/state.parquet"):
        before = Path(target).read_bytes()
        assert invoke(["compare", "out", "--value", "Annual Pay", "--out", target]) == 2, target
        assert Path(target).read_bytes() == before, target


def test_a_named_index_is_saved_and_results_can_be_compared_unsaved():
    payroll = pd.DataFrame({0: ["Cook", "Baker"]}, index=pd.Index(["007", "008"], name="id"))
    result = jobtitles.run(payroll, column=0).save("out")
    assert pd.read_csv("out/rows.csv", dtype=str)["id"].tolist() == ["007", "008"]
    changes = jobtitles.diff(result, jobtitles.run(payroll[:1], column=0, previous="out"))
    assert changes[["title", "change"]].to_numpy().tolist() == [["Baker", "gone"]]


def test_the_type_of_each_result_can_be_imported():
    for name in ("check", "classify", "compare", "explain", "profile", "review", "run"):
        result_type = getattr(jobtitles, name).__annotations__["return"]
        assert getattr(jobtitles, result_type.__name__) is result_type
