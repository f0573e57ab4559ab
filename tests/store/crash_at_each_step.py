"""Publish over copies of the run in `old/`, each in a process that meets a disaster one step later.

A step is any call that creates, renames or removes something.
"""

import errno
import gc
import hashlib
import os
import shutil
import signal
import sys
from itertools import count
from pathlib import Path

import jobtitles
from jobtitles.store import run_files

SURVIVED = 7


def full_disk():
    raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))


DISASTERS = {
    "kill": lambda: os.kill(os.getpid(), signal.SIGKILL),
    "interrupt": lambda: os.kill(os.getpid(), signal.SIGINT),
    "full-disk": full_disk,
}


def copy_from_whole(_report, path):
    content = Path("whole", path.name).read_bytes()
    path.write_bytes(content)
    return hashlib.sha256(content).hexdigest()


def publish(result, folder, disaster, fatal_step):
    steps = count()

    def watch(event, arguments):
        is_write = event == "open" and arguments[2] & os.O_WRONLY
        if (is_write or event in ("os.rename", "os.remove", "os.mkdir", "os.rmdir")) and next(
            steps
        ) == fatal_step:
            disaster()

    signal.signal(signal.SIGINT, signal.default_int_handler)
    sys.addaudithook(watch)
    try:
        result.save(folder)
    finally:
        os._exit(SURVIVED if next(steps) <= fatal_step else 0)


if __name__ == "__main__":
    result = jobtitles.run("new.csv", previous="old")
    shutil.copytree("old", "whole")
    result.save("whole")
    # Each process takes the same steps on the disk, but need not work out again what the reports say.
    page = Path("whole/report.html").read_text()
    run_files.render_report = lambda *_: page
    run_files.write_table = run_files.write_state = run_files._write_counts = copy_from_whole
    gc.disable()  # or each process would copy the memory that it searches
    for name, disaster in DISASTERS.items():
        # An interrupt is an exception, as a full disk is, so a sample of the steps is enough.
        for step in count(0, 5 if name == "interrupt" else 1):
            shutil.copytree("old", folder := f"{name}/{step}")
            if not (child := os.fork()):
                publish(result, folder, disaster, step)
            if os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == SURVIVED:
                break
