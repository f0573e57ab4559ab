import hashlib
import json
import subprocess
import sys
from pathlib import Path

import pandas as pd
import pytest

import jobtitles
from jobtitles.cli.main import invoke
from jobtitles.store import run_files
from jobtitles.store.publish import hold
from jobtitles.store.run_folder import open_run, read_run

COMMAND = [sys.executable, "-c", "from jobtitles.cli.main import main; main()"]
DECIDED = "title_a,title_b,decision\nClerk,Typist,yes\n"


@pytest.fixture(autouse=True)
def _two_months(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("old.csv").write_text("Title\nClerk\n")
    Path("new.csv").write_text("Title\nClerk\nWelder\n")


@pytest.fixture
def old_run(earlier_run):
    earlier_run(Path("old.csv").read_text())
    return contents("out")


def contents(folder):
    return {
        str(path.relative_to(folder)): path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()
    }


def rows_of_the_whole_run(folder):
    """The rows that the manifest counts, once every file but the edited review is seen to be of that run."""
    manifest = json.loads((folder / "manifest.json").read_text())
    for name, digest in manifest["outputs"].items():
        content = (folder / name).read_bytes()
        assert hashlib.sha256(content).hexdigest() == digest or content == DECIDED.encode(), folder / name
    return manifest["counts"]["rows"]


def test_a_kill_an_interrupt_or_a_full_disk_at_any_step_loses_nothing():
    jobtitles.run("old.csv", out="old")
    Path("old/review.csv").write_text(DECIDED)
    Path("old/notes.txt").write_text("mine")
    subprocess.run(
        [sys.executable, Path(__file__).with_name("crash_at_each_step.py")], check=True, timeout=600
    )

    for disaster in ("kill", "interrupt", "full-disk"):
        last_with = {}
        for folder in sorted(Path(disaster).iterdir(), key=lambda path: int(path.name)):
            rows = rows_of_the_whole_run(folder) if (folder / "manifest.json").exists() else None
            untouched = contents(folder)
            run = read_run(folder)
            assert len(run.state().titles) == run.manifest.counts["rows"]
            assert contents(folder) == untouched
            if rows not in last_with:
                assert len(jobtitles.run("new.csv", out=folder).jobs) == 2
            last_with[rows] = folder
            with hold(folder):
                whole = "old" if rows_of_the_whole_run(folder) == 1 else "whole"
            assert contents(folder).keys() == contents(whole).keys()
            assert {DECIDED.encode(), b"mine"} <= set(contents(folder).values())
        assert last_with.keys() == {1, None, 2}


def test_a_reader_finishes_an_interrupted_move(old_run, monkeypatch):
    replace = Path.replace
    with monkeypatch.context() as patch:
        patch.setattr(
            Path,
            "replace",
            lambda path, to: sys.exit() if path.match(".next/jobs.csv") else replace(path, to),
        )
        with pytest.raises(SystemExit):
            jobtitles.run("new.csv", out="out")
    assert not Path("out/manifest.json").exists()
    assert len(open_run("out").table("jobs")) == rows_of_the_whole_run(Path("out")) == 2


def test_a_write_that_the_system_refuses_leaves_the_old_run(old_run):
    resource = pytest.importorskip("resource")
    done = subprocess.run(
        [*COMMAND, "run", "new.csv"],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (2000, 2000)),
        capture_output=True,
        text=True,
    )
    assert done.returncode == 2
    assert done.stderr.startswith("out cannot be written: File too large.")
    assert contents("out") == old_run


def test_a_second_run_on_the_folder_exits_3_before_it_reads_anything(capsys):
    with hold(Path("out")):
        assert invoke(["run", "no-such-input.csv"]) == 3
    assert "Another run holds out" in capsys.readouterr().err
    assert invoke(["run", "old.csv"]) == 0


@pytest.mark.parametrize("name", ["jobs.csv", "state.parquet", "report.html/index.html", ".next/cache"])
def test_a_file_that_no_run_wrote_is_never_replaced(name, capsys):
    Path("out", name).parent.mkdir(parents=True)
    Path("out", name).write_text("mine")
    assert invoke(["run", "old.csv", "--fresh"]) == 2
    assert Path(name).parts[0] in capsys.readouterr().err
    assert contents("out") == {name: b"mine", ".jobtitles.lock": b""}


@pytest.mark.parametrize("file_format", ["csv", "parquet"])
def test_an_input_is_never_replaced_even_behind_a_link(old_run, file_format):
    Path("link.csv").symlink_to("out/rows.csv")
    with pytest.raises(jobtitles.InputError, match="is an input"):
        jobtitles.run("link.csv", "Title", out="out", format=file_format)
    assert contents("out") == old_run


def test_a_manifest_cannot_claim_a_file_outside_its_folder(old_run):
    manifest = Path("out/manifest.json")
    manifest.write_text(manifest.read_text().replace('"words.csv"', '"../old.csv"'))
    assert invoke(["run", "new.csv"]) == 2
    assert Path("old.csv").exists()


def test_another_format_replaces_the_old_tables_and_keeps_the_keys(old_run):
    assert jobtitles.run("old.csv", out="out", format="parquet").changes.empty
    assert [path.name for path in Path("out").glob("*.csv")] == ["review.csv"]


def test_each_review_with_unsaved_work_gets_its_own_number(old_run):
    for text in (DECIDED, "not a table \0"):
        Path("out/review.csv").write_text(text)
        jobtitles.run("old.csv", out="out")
    assert [Path(f"out/review-{number}.csv").read_text() for number in (1, 2)] == [DECIDED, "not a table \0"]


def test_rows_may_be_a_folder_of_parts(monkeypatch):
    def write_parts(tables, basis, folder):
        (folder / "rows").mkdir()
        parts = {
            f"rows/part-{n}.csv": pd.DataFrame({"Title": [title]})
            for n, title in enumerate(tables.titles["title"])
        }
        return {name: run_files.write_table(part, folder / name) for name, part in parts.items()}

    with monkeypatch.context() as patch:
        patch.setattr(run_files, "_write_rows", write_parts)
        jobtitles.run("new.csv", out="out")
        assert open_run("out").table("rows")["Title"].tolist() == ["Clerk", "Welder"]
        jobtitles.run("old.csv", out="out")
        assert list(contents("out/rows")) == ["part-0.csv"]
    jobtitles.run("old.csv", out="out")
    assert not Path("out/rows").exists()
