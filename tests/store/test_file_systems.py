"""Windows and network shares, as their system calls answer."""

import errno
import os
import subprocess
import sys
import threading
from pathlib import Path

import pytest

from jobtitles.cli.main import invoke
from jobtitles.errors import InputError
from jobtitles.store.publish import hold


@pytest.fixture(autouse=True)
def old_run(earlier_run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("new.csv").write_text("Title\nClerk\nWelder\n")
    earlier_run("Title\nClerk\n")
    return contents()


def contents():
    return {path.name: path.read_bytes() for path in Path("out").iterdir()}


def failing(code, call=None, when=lambda *arguments: True):
    def fail(*arguments, **keywords):
        if when(*arguments):
            raise OSError(code, os.strerror(code), str(arguments[0]))
        return call(*arguments, **keywords)

    return fail


def is_the_review(path):
    return Path(path) == Path("out/review.csv")


OPEN_IN_EXCEL = {
    "on Windows": (
        "replace",
        failing(errno.EACCES, Path.replace, lambda *paths: any(map(is_the_review, paths))),
    ),
    "on a share": (
        "open",
        failing(errno.EBUSY, Path.open, lambda path, mode="r", *_: is_the_review(path) and "+" in mode),
    ),
}


@pytest.mark.parametrize("where", OPEN_IN_EXCEL)
def test_an_open_report_is_named_and_the_old_run_is_not_touched(where, old_run, monkeypatch, capsys):
    with monkeypatch.context() as patch:
        patch.setattr(Path, *OPEN_IN_EXCEL[where])
        assert invoke(["run", "new.csv"]) == 2
    assert f"has {Path('out/review.csv')} open" in capsys.readouterr().err
    assert contents() == old_run
    assert invoke(["run", "new.csv"]) == 0


def test_a_report_that_is_opened_at_the_last_instant_loses_nothing(monkeypatch, capsys):
    refuse = failing(errno.EACCES, Path.replace, lambda path, to: path != to and is_the_review(to))
    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", refuse)
        assert invoke(["run", "new.csv"]) == 2
        assert f"{Path('out/review.csv')} cannot be replaced" in capsys.readouterr().err
        assert invoke(["diff", "out", "out"]) == 0
    assert invoke(["run", "new.csv"]) == 0
    assert "no changes" in capsys.readouterr().out


def test_a_folder_that_cannot_be_synced_is_published_but_a_failing_disk_is_not(old_run, monkeypatch):
    monkeypatch.setattr(os, "fsync", failing(errno.EIO))
    assert invoke(["run", "new.csv"]) == 2
    assert contents() == old_run
    monkeypatch.setattr(os, "fsync", failing(errno.EINVAL))
    assert invoke(["run", "new.csv"]) == 0
    assert b"Welder" in contents()["jobs.csv"]


@pytest.mark.parametrize("code", [errno.ENOLCK, errno.ENOSYS, errno.EOPNOTSUPP])
def test_without_locks_a_run_is_published_and_still_keeps_others_out(code, old_run, monkeypatch):
    monkeypatch.setattr(pytest.importorskip("fcntl"), "flock", failing(code))
    with hold(Path("out")):
        assert invoke(["run", "new.csv"]) == 3
    assert invoke(["run", "new.csv"]) == 0
    assert contents().keys() == old_run.keys()


def test_without_locks_a_killed_run_does_not_hold_the_folder(monkeypatch):
    dying = (
        "import filelock, os; (lock := filelock.SoftFileLock('out/.jobtitles.held')).acquire(); os._exit(0)"
    )
    subprocess.run([sys.executable, "-c", dying], check=True)
    assert Path("out/.jobtitles.held").exists()
    monkeypatch.setattr(pytest.importorskip("fcntl"), "flock", failing(errno.ENOLCK))
    assert invoke(["run", "new.csv"]) == 0


def test_a_disk_error_that_only_an_early_sync_sees_stops_the_run(old_run, monkeypatch):
    seen = threading.Event()

    def fail_once(descriptor):
        if not seen.is_set():
            seen.set()
            raise OSError(errno.EIO, os.strerror(errno.EIO))

    def write(folder):
        (folder / "rows.csv").write_text("title")
        assert seen.wait(10)

    monkeypatch.setattr("jobtitles.store.disk.BYTES_WORTH_A_SYNC", 1)
    monkeypatch.setattr(os, "fsync", fail_once)
    with pytest.raises(InputError, match="Input/output error"), hold(Path("out")) as held:
        held.publish(write, [], is_saved=lambda _: True)
    assert contents() == old_run
