"""Runs on a real cluster of worker processes, each held against the same run on one machine."""

import json
import os
import signal
import socket
import subprocess
import sys
from contextlib import chdir, suppress
from importlib.resources import files
from pathlib import Path

import dask.dataframe as dd
import pandas as pd
import pytest
from distributed import Client, LocalCluster

import jobtitles
from jobtitles.cli.main import invoke

SAMPLE = pd.read_csv(files("jobtitles.data") / "sample.csv", dtype="str", keep_default_na=False)
REPORTS = ["titles", "jobs", "roles", "clusters", "words", "counts", "spellings", "review", "changes"]
SECRET = "known to the workers"
LOCAL = {
    "host": "127.0.0.1",
    "dashboard_address": None,
    "scheduler_kwargs": {"dashboard_address": "127.0.0.1:0"},
}


@pytest.fixture(scope="module")
def cluster():
    workers = {"n_workers": 2, "threads_per_worker": 1, "env": {"JOBTITLES_SECRET": SECRET}}
    with (
        LocalCluster(processes=True, **workers, **LOCAL) as cluster,
        Client(cluster, set_as_default=False) as client,
    ):
        yield client


@pytest.fixture
def address(cluster):
    return cluster.scheduler.address


@pytest.fixture(autouse=True)
def parts(tmp_path, monkeypatch):
    """Eleven parts that differ in format and columns. The workers stay in another directory."""
    monkeypatch.chdir(tmp_path)
    return write_parts()


@pytest.fixture(scope="module")
def on_one_machine(tmp_path_factory):
    """The folder of a run on those parts without Dask."""
    with chdir(tmp_path_factory.mktemp("one")):
        assert invoke(["run", *write_parts()]) == 0
        return Path("out").absolute()


def write_parts():
    Path("in").mkdir()
    Path("in/_SUCCESS").touch()
    paths = [Path(f"in/p{number}.{'parquet' if number == 3 else 'csv'}") for number in range(11)]
    for number, path in enumerate(paths):
        part = SAMPLE.iloc[number::10] if number < 10 else SAMPLE.head(0)
        if number == 2:
            part = (
                part.drop(columns="Status").rename(columns={"Job Title": "job_title"}).assign(Note="=1\n+1")
            )
        part.to_parquet(path, index=False) if number == 3 else part.to_csv(path, index=False)
    return list(map(str, paths))


def assert_same_run(spread, one):
    for name in REPORTS:
        assert Path(spread, f"{name}.csv").read_bytes() == Path(one, f"{name}.csv").read_bytes()
    header, _, rows = Path(one, "rows.csv").read_bytes().partition(b"\n")
    written = [path.read_bytes().partition(b"\n") for path in sorted(Path(spread, "rows").iterdir())]
    assert {first for first, _, _ in written} == {header}
    assert b"".join(rest for _, _, rest in written) == rows
    assert {path.name for path in Path(spread).iterdir()} ^ {path.name for path in Path(one).iterdir()} == {
        "rows",
        "rows.csv",
    }


def manifest(folder):
    return json.loads(Path(folder, "manifest.json").read_text())


@pytest.mark.parametrize("given", ["in", "in/p*"])
def test_a_folder_or_glob_of_parts_gives_the_run_of_one_machine(address, on_one_machine, given):
    assert invoke(["run", given, "--scheduler", address, "--out", "spread"]) == 0
    assert_same_run("spread", on_one_machine)
    assert manifest("spread")["inputs"] == manifest(on_one_machine)["inputs"]
    assert "rows/part-10.csv" in manifest("spread")["outputs"]


@pytest.mark.parametrize("task", ["_add", "_write"])
def test_a_worker_killed_in_the_middle_of_a_task_changes_nothing(
    cluster, address, on_one_machine, tmp_path, task
):
    victim = tmp_path / "victim"

    def die_once():
        from jobtitles.rows import dask_parts as parts

        work = getattr(parts, task)

        def dying(*arguments):
            setattr(parts, task, work)
            done = work(*arguments)
            with suppress(FileExistsError):
                victim.symlink_to(str(os.getpid()))  # only one worker can make it
                if task == "_write":
                    os.truncate(done[0], 300)
                os.kill(os.getpid(), signal.SIGKILL)
            return done

        setattr(parts, task, dying)

    cluster.wait_for_workers(2)
    cluster.run(die_once)
    assert invoke(["run", "in", "--scheduler", address, "--out", "spread"]) == 0
    cluster.wait_for_workers(2)
    assert int(victim.readlink().name) not in cluster.run(os.getpid).values()
    assert_same_run("spread", on_one_machine)


def test_a_dask_frame_gives_lazy_rows_on_its_own_index_and_is_saved_in_parts(cluster):
    frame = SAMPLE.set_axis(SAMPLE.index * 2)
    one = jobtitles.run(frame, out="one")
    with cluster.as_current():
        spread = jobtitles.run(dd.from_pandas(frame, npartitions=3))
        assert isinstance(spread.rows, dd.DataFrame)
        assert spread.rows.known_divisions
        pd.testing.assert_frame_equal(spread.rows.compute(), one.rows, check_dtype=False)
        spread.save("spread")
        tables = [jobtitles.compare(run, "Annual Pay", "Gender").table for run in (spread, one)]
    pd.testing.assert_frame_equal(*tables, check_dtype=False)
    assert_same_run("spread", "one")


def test_a_dask_series_needs_no_cluster():
    titles = pd.Series(["Sr Clerk", None, "Senior Clerk"])
    rows = jobtitles.run(dd.from_pandas(titles, npartitions=2)).rows.compute()
    assert list(rows["canonical_title"].fillna("null")) == ["senior clerk", "null", "senior clerk"]


def test_parquet_parts_can_be_compared_and_keep_their_keys_on_one_machine(address, parts):
    spread = jobtitles.run("in", scheduler=address, format="parquet", out="out")
    one = jobtitles.run(parts)
    pd.testing.assert_frame_equal(pd.read_parquet("out/rows"), one.rows)
    pd.testing.assert_frame_equal(spread.rows.compute().reset_index(drop=True), one.rows, check_dtype=False)
    pd.testing.assert_frame_equal(
        *(jobtitles.compare(run, "Annual Pay", "Gender").table for run in ("out", one))
    )
    assert jobtitles.run(parts, out="out").changes.empty
    assert not Path("out/rows").exists()


def test_masking_needs_the_same_secret_on_the_workers(address, parts, monkeypatch, capsys):
    spread = ["run", "in", "--scheduler", address, "--mask", "Employee ID", "--out", "spread"]
    monkeypatch.setenv("JOBTITLES_SECRET", "another")
    assert invoke(spread) == 2
    assert "Start every worker with the same one" in capsys.readouterr().err
    assert not Path("spread").exists()
    monkeypatch.setenv("JOBTITLES_SECRET", SECRET)
    assert invoke(spread) == 0
    assert invoke(["run", *parts, "--mask", "Employee ID", "--out", "one"]) == 0
    assert_same_run("spread", "one")


def test_a_failed_gate_publishes_nothing(address):
    with pytest.raises(jobtitles.QualityError):
        jobtitles.run("in", scheduler=address, gates={"min_rows": len(SAMPLE) + 1}, out="out")
    assert not Path("out").exists()


@pytest.mark.parametrize("content", ["", "Name,Pay\nA,1\n", 'Pay,Job Title\n1,Clerk\n2,"Cook\n3,Nurse\n'])
def test_a_bad_part_is_refused_in_the_words_of_one_machine(address, content, capsys):
    bad = Path("in/p5.csv").absolute()
    bad.write_text(content)
    assert invoke(["run", str(bad)]) == 2
    alone = capsys.readouterr().err
    assert invoke(["run", "in", "--scheduler", address]) == 2
    assert capsys.readouterr().err == alone
    assert not Path("out").exists()


@pytest.mark.parametrize(("given", "words"), [("in/*.tsv", "has no parts"), (".", "in is not a file")])
def test_an_input_that_names_no_parts_is_refused(address, given, words):
    with pytest.raises(jobtitles.InputError, match=words):
        jobtitles.run(given, scheduler=address)


def test_workers_of_another_release_are_refused(address, monkeypatch):
    monkeypatch.setattr("jobtitles.rows.dask_workers.__version__", "99")
    with pytest.raises(jobtitles.InputError, match="jobtitles 99 is not installed on tcp"):
        jobtitles.run("in", scheduler=address)


def test_a_scheduler_that_is_absent_or_has_no_workers_is_refused(monkeypatch):
    monkeypatch.setattr("jobtitles.rows.dask_workers.PATIENCE_SECONDS", 1)
    with socket.create_server(("127.0.0.1", 0)) as server:
        closed = f"tcp://127.0.0.1:{server.getsockname()[1]}"
    with pytest.raises(jobtitles.InputError, match="No Dask scheduler answers"):
        jobtitles.run("in", scheduler=closed)
    with (
        LocalCluster(n_workers=0, **LOCAL) as idle,
        pytest.raises(jobtitles.InputError, match="has no workers"),
    ):
        jobtitles.run("in", scheduler=idle.scheduler_address)


def test_without_dask_a_run_works_and_a_scheduler_asks_for_the_extra(address):
    code = (
        "import sys; sys.modules.update(dask=None, distributed=None); from jobtitles.cli.main import invoke;"
        f"print(invoke(['run', 'in/p0.csv', '-q']), invoke(['run', 'in', '--scheduler', '{address}']))"
    )
    ended = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert ended.stdout == "0 2\n"
    assert "jobtitles[dask]" in ended.stderr


def test_a_part_of_a_delta_may_be_empty(save, address):
    paths = [save("a.csv", ""), save("b.csv", "id,Position\n1,Cook\n")]
    result = jobtitles.run(paths, partial=True, scheduler=address, out="out")
    assert result.titles["title"].tolist() == ["Cook"]
