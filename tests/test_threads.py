"""A process may fork after a run. A thread that was left at work could hold a lock that the child waits for."""

import subprocess
import sys

# In a process of its own, where the shipped tables are still to be read.
REFUSED_RUN = """
import threading, jobtitles
try:
    jobtitles.run(["Cook"], rules="absent.yaml")
except jobtitles.RulesError:
    print(threading.active_count())
"""


def test_a_refused_run_leaves_no_thread_behind():
    done = subprocess.run([sys.executable, "-c", REFUSED_RUN], capture_output=True, text=True, check=True)
    assert done.stdout == "1\n"
