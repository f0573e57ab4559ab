"""Time whole processes side by side."""

import shutil
import subprocess
import sys
import venv
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import median

HERE = Path(__file__).parent
# More rounds steady the short cases. No round starts once a case has taken this many seconds.
ROUNDS, ENOUGH_SECONDS = 5, 10

Command = Sequence[str | Path]


@dataclass(frozen=True)
class Timing:
    seconds: float
    megabytes: float

    def __str__(self) -> str:
        return f"{self.seconds:.2f} s, {self.megabytes:,.0f} MB"


def ours(*arguments: str | Path) -> Command:
    return [Path(sys.executable).with_name("jobtitles"), *arguments]


def twin(call: str) -> Command:
    return [sys.executable, "-c", f"import jobtitles; jobtitles.{call}"]


def install_peer() -> Path:
    """The Python of an environment that holds string_grouper, made on first use."""
    folder = HERE.parent / "build" / "peer"
    if not (folder / "bin" / "pip").exists():
        venv.create(folder, with_pip=True)
    if subprocess.call([folder / "bin" / "pip", "install", "-qr", HERE / "peer-requirements.txt"], stdout=2):
        sys.exit("string_grouper could not be installed. Pass --no-peer to go without it.")
    return folder / "bin" / "python"


def side_by_side(folder: Path, *commands: Command) -> list[Timing]:
    """Each command's median time and highest memory. They take turns, so that noise falls on all alike.

    They run in `folder`, where `out` is an empty folder at the start of each round.
    """
    done: list[list[Timing]] = []
    while len(done) < ROUNDS and sum(timing.seconds for turn in done for timing in turn) < ENOUGH_SECONDS:
        (folder / "out").mkdir()
        done.append([time_once(folder, command) for command in commands])
        shutil.rmtree(folder / "out")
    return [
        Timing(median(timing.seconds for timing in timings), max(timing.megabytes for timing in timings))
        for timings in zip(*done, strict=True)
    ]


def time_once(folder: Path, command: Command) -> Timing:
    watched = [sys.executable, "-IS", HERE / "stopwatch.py", *command]
    ended = subprocess.run(watched, cwd=folder, capture_output=True, text=True)
    if ended.returncode:
        sys.exit(f"This failed: {' '.join(map(str, command))}\n{ended.stderr}")
    seconds, peak = map(float, ended.stdout.split())
    return Timing(seconds, peak / 1e6)
