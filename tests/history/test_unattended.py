"""What a scheduler meets: another working directory, a signal, a failure, and the log."""

import logging
import os
import re
import subprocess
import sys
from pathlib import Path

import pyarrow as pa
import pytest

import jobtitles
from jobtitles.cli.main import invoke
from jobtitles.store import run_files

COMMAND = [sys.executable, "-c", "from jobtitles.cli.main import main; main()"]


def test_the_default_output_is_beside_the_config_and_a_flag_is_not(payroll, tmp_path, monkeypatch):
    payroll("Clerk")
    Path("config.yaml").write_text("inputs: payroll.csv\n")
    Path("scratch").mkdir()
    monkeypatch.chdir("scratch")
    assert invoke(["run", "--config", "../config.yaml"]) == 0
    assert (tmp_path / "out/manifest.json").exists()
    assert not list(Path().iterdir())
    assert invoke(["run", "--config", "../config.yaml", "--out", "trial"]) == 0
    assert Path("trial/manifest.json").exists()


@pytest.mark.skipif(os.name != "posix", reason="Windows has no SIGTERM to catch")
def test_sigterm_leaves_no_copy_of_a_piped_input(tmp_path):
    Path("temporary").mkdir()
    environment = os.environ | {"TMPDIR": str(tmp_path / "temporary")}
    pipes = {"stdin": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*COMMAND, "run", "-", "--drop", "Name"], env=environment, **pipes) as process:
        # More than a pipe holds, so this returns only once the command is copying.
        process.stdin.write(b"Name,Title\n" + b"Person 1,Clerk\n" * 100_000)
        process.stdin.flush()
        process.terminate()
        assert process.communicate()[1] == b"Terminated.\n"
    assert process.returncode == 143
    assert [path.name for path in Path().rglob("*")] == ["temporary"]


@pytest.mark.parametrize(
    ("failure", "message"),
    [
        (lambda *_: bytearray(1 << 60), "Out of memory."),
        (lambda *_: pa.allocate_buffer(1 << 60), "Out of memory."),
        (lambda *_: 1 / 0, "ZeroDivisionError"),
    ],
)
def test_an_unexpected_failure_is_a_message_and_exit_4(
    failure, message, earlier_run, payroll, monkeypatch, capsys
):
    earlier_run("Title\nClerk\n")
    payroll("Clerk")
    manifest = Path("out/manifest.json").read_text()
    monkeypatch.setattr(run_files, "write_table", failure)
    assert invoke(["run", "payroll.csv"]) == 4
    said = capsys.readouterr().err
    assert message in said
    assert "Traceback" not in said
    assert Path("out/manifest.json").read_text() == manifest
    assert invoke(["run", "payroll.csv", "--verbose"]) == 4
    assert "Traceback" in capsys.readouterr().err


def test_each_stage_is_logged_with_its_counts_and_time(payroll, caplog, capsys):
    payroll("Clerk", "Clerk", "Welder")
    with caplog.at_level(logging.INFO, "jobtitles"):
        jobtitles.run("payroll.csv", out="out")
    assert caplog.records[0].counts == {"rows": 3, "titles": 2}
    assert capsys.readouterr() == ("", "")

    assert invoke(["run", "payroll.csv", "--verbose"]) == 0
    said = capsys.readouterr().err.splitlines()
    assert re.fullmatch(r"count titles: 3 rows, 2 titles in \d+\.\d\d s", said[0])
    assert [line.partition(":")[0] for line in said] == [
        record.stage for record in caplog.records[: len(said)]
    ]
    assert invoke(["run", "payroll.csv"]) == 0
    assert capsys.readouterr().err == ""


def test_a_table_reaches_a_pipe_before_the_process_ends(earlier_run):
    earlier_run("Title\nClerk\n")
    buffered = {name: value for name, value in os.environ.items() if name != "PYTHONUNBUFFERED"}
    printed = subprocess.check_output([*COMMAND, "label", "Clerk", "--run", "out"], env=buffered, text=True)
    assert printed.splitlines()[1].startswith('"Clerk","clerk","j-')


def test_memory_follows_the_length_of_titles_and_not_its_square():
    """A title of 1,000 words must not be held once for each of them, in the counts or in the state."""

    def bytes_held(words):
        titles = [f"SrBudgetAnalyst {n} " + " ".join(f"w{w}" for w in range(words)) for n in range(100, 120)]
        before = pa.total_allocated_bytes()
        result = jobtitles.run(titles)
        assert result.titles["rules_applied"].str.contains("learnt").sum() == len(titles)
        return pa.total_allocated_bytes() - before

    bytes_held(10)  # loads the shipped data
    assert bytes_held(1_000) < 30 * bytes_held(100)
