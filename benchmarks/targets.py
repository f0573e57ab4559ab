"""The cases that have a target. Each gives rows of one table."""

import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from timeit import repeat

import pandas as pd

import jobtitles
from benchmarks.inputs import MOST_TITLES, TITLE, Inputs
from benchmarks.timing import HERE, Command, Timing, ours, side_by_side

HEADER = ("Work", "Ours", "Beside it", "Figure", "Must", "Goal", "Reaches")
RULE_EDIT = "abbreviations: {specialist: expert}\n"

Row = tuple[str, ...]


@dataclass(frozen=True)
class Target:
    """Bounds on a figure, which is better the lower it is unless `at_least`."""

    unit: str
    must: float
    goal: float | None = None
    megabytes: int | None = None
    at_least: bool = False

    def row(self, work: str, figure: float, timing: Timing | None = None, beside: str = "") -> Row:
        def reaches(bound: float | None) -> bool:
            fits = not (self.megabytes and timing) or timing.megabytes < self.megabytes
            return fits and bound is not None and (figure >= bound if self.at_least else figure <= bound)

        must = f"{'≥' if self.at_least else '≤'} {self.must}"
        must += f", under {self.megabytes:,} MB" if self.megabytes else ""
        verdict = "goal" if reaches(self.goal) else "must" if reaches(self.must) else "**neither**"
        return (
            work,
            str(timing or ""),
            beside,
            f"{figure:.3g} {self.unit}",
            must,
            str(self.goal or ""),
            verdict,
        )


def small(inputs: Inputs, peer: Path | None) -> Iterator[Row]:
    path = inputs.write("input.csv", inputs.payroll)
    yield _beside_peer(f"Payroll: {_size(path, inputs.payroll)}", path, peer, must=1, goal=2)


def titles(inputs: Inputs, peer: Path | None) -> Iterator[Row]:
    path = inputs.write("input.csv", distinct := inputs.titles(200_000).rename(columns={"title": TITLE}))
    yield _beside_peer(f"{len(distinct):,} distinct titles", path, peer, must=5, goal=10, megabytes=2000)


def growth(inputs: Inputs, peer: Path | None) -> Iterator[Row]:
    many = inputs.titles(MOST_TITLES)
    few = many.head(max(len(many) // 10, 1))
    paths = inputs.write("few.csv", few), inputs.write("input.csv", many)
    first, then = side_by_side(inputs.folder, *(_run(path, f"out/{path.stem}") for path in paths))
    work = f"{len(many):,} distinct titles, after {len(few):,}"
    yield Target("× the time", 12, 10).row(work, then.seconds / first.seconds, then, f"a tenth: {first}")


def rows(inputs: Inputs, peer: Path | None) -> Iterator[Row]:
    length = inputs.scaled(5_000_000)
    block = inputs.with_columns(inputs.drawn(inputs.titles(200_000), length))
    path = inputs.write("input.csv", block, length)
    yield _beside_peer(_size(path, block, length), path, peer, must=4, goal=8, megabytes=2000)


def payroll(inputs: Inputs, peer: Path | None) -> Iterator[Row]:
    """The payroll's rows over and over. Where it has under 3,000 titles, some rows take the pool's."""
    length = inputs.scaled(5_000_000)
    own = inputs.payroll[TITLE].value_counts().rename_axis("title").reset_index(name="rows")
    drawn = inputs.drawn(pd.concat([own, inputs.titles(3000).iloc[len(own) :].assign(rows=1)]), length)
    block = inputs.payroll.sample(len(drawn), replace=True, random_state=inputs.seed)
    block = block.assign(**{TITLE: drawn.array})

    path = inputs.write("input.csv", block, length)
    rewrite = [sys.executable, HERE / "floor.py", "out/rows.csv", "out/floor.csv"]
    run, floor = side_by_side(inputs.folder, _run(path), rewrite)
    yield Target("× the floor", 2, 1.3, megabytes=1000).row(
        f"Payroll: {_size(path, block, length)}", run.seconds / floor.seconds, run, f"floor: {floor}"
    )

    path = inputs.write("input.csv", block, 4 * length)
    (longer,) = side_by_side(inputs.folder, _run(path))
    yield Target("× the memory", 1).row(
        f"Payroll: {_size(path, block, 4 * length)}",
        longer.megabytes / run.megabytes,
        longer,
        f"a quarter: {run}",
    )


def rerun(inputs: Inputs, peer: Path | None) -> Iterator[Row]:
    (inputs.folder / "edit.yaml").write_text(RULE_EDIT)
    for block in inputs.payroll, inputs.titles(200_000).rename(columns={"title": TITLE}):
        path = inputs.write("input.csv", block)
        first, again = side_by_side(inputs.folder, _run(path), [*_run(path), "--rules", "edit.yaml"])
        work = f"Re-run after a rule edit: {block[TITLE].nunique():,} titles"
        yield Target("× the time", 1).row(work, again.seconds / first.seconds, again, f"first run: {first}")


def quick(inputs: Inputs, peer: Path | None) -> Iterator[Row]:
    calls = 1000
    seconds = min(repeat(lambda: jobtitles.canonicalize("Sr Acct II"), number=calls)) / calls
    yield Target("ms", 1, 0.1).row('`canonicalize("Sr Acct II")`, warm', seconds * 1000)
    for must, *arguments in (0.3, "--help"), (0.3, "--version"), (1, "explain", "Sr Acct II"):
        (timing,) = side_by_side(inputs.folder, ours(*arguments))
        yield Target("s", must).row(f"`{arguments[0]}`", timing.seconds, timing)


CASES = {case.__name__: case for case in (small, titles, growth, rows, payroll, rerun, quick)}


def _run(path: Path, out: str = "out") -> Command:
    return ours("run", path, "--out", out)


def _beside_peer(work: str, path: Path, peer: Path | None, **bounds: int) -> Row:
    if peer is None:
        return work, str(*side_by_side(path.parent, _run(path))), "string_grouper: not run", "", "", "", ""
    run, other = side_by_side(path.parent, _run(path), [peer, HERE / "peer.py", path, TITLE, "out/peer.csv"])
    target = Target("× as fast", **bounds, at_least=True)
    return target.row(work, other.seconds / run.seconds, run, f"string_grouper: {other}")


def _size(path: Path, block: pd.DataFrame, length: int | None = None) -> str:
    return f"{length or len(block):,} rows, {path.stat().st_size / 1e6:,.0f} MB, {block[TITLE].nunique():,} titles"
