import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]


def test_the_benchmark_runs_at_toy_size_without_the_peer():
    code = "from benchmarks import timing; timing.ROUNDS = 1; import benchmarks.__main__"
    options = ["--scale", "0.001", "--case", "rows", "--no-peer"]
    printed = subprocess.check_output([sys.executable, "-c", code, *options], cwd=ROOT, text=True)
    assert re.search(r"\| 5,000 rows, \d+ MB, 200 titles \| [\d.]+ s, [\d,]+ MB \|", printed)


def test_peak_memory_is_the_commands_own_however_big_the_parent():
    code = (
        "import sys; from benchmarks.timing import time_once; ballast = b'x' * 300_000_000;"
        "print(time_once('.', [sys.executable, '-c', 'bytes([1]) * 100_000_000']).megabytes)"
    )
    assert 100 < float(subprocess.check_output([sys.executable, "-c", code], cwd=ROOT)) < 150
