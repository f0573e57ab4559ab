"""The cases that have a target. Each gives rows of one table."""

import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from timeit import timeit

import numpy as np
import pandas as pd

import jobtitles
from benchmarks.inputs import MOST_TITLES, TITLE, Inputs
from benchmarks.timing import HERE, Command, Timing, ours, side_by_side

HEADER = ("Work", "Ours", "Beside it", "Figure", "Must", "Goal", "Reaches")
FLOOR = [sys.executable, HERE / "floor.py", "out/rows.csv", "out/floor.csv"]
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
    yield _beside_peer(f"Payroll: {_size(path, inputs.payroll)}", path, peer, must=1, goal=1.5)


def titles(inputs: Inputs, peer: Path | None) -> Iterator[Row]:
    path = inputs.write("input.csv", distinct := inputs.titles(200_000).rename(columns={"title": TITLE}))
    yield _beside_peer(f"{len(distinct):,} distinct titles", path, peer, must=5, goal=10, megabytes=1000)


def growth(inputs: Inputs, peer: Path | None) -> Iterator[Row]:
    many = inputs.titles(MOST_TITLES)
    few = many.head(max(len(many) // 10, 1))
    paths = inputs.write("few.csv", few), inputs.write("input.csv", many)
    first, then = side_by_side(inputs.folder, *(_run(path, f"out/{path.stem}") for path in paths))
    yield from _growth_rows(f"{len(many):,} distinct titles, after {len(few):,}", first, then)


def length(inputs: Inputs, peer: Path | None) -> Iterator[Row]:
    """Long titles are made of many real ones, and end near the limit on a title's length."""
    count = inputs.scaled(200)
    texts = inputs.pool["title"].sample(400 * count, replace=True, random_state=inputs.seed)
    joined = texts.groupby(np.arange(len(texts)) % count).agg(" ".join)
    paths = [inputs.write(f"{size}.csv", joined.str[:size].to_frame(TITLE)) for size in (999, 9_990)]
    first, then = side_by_side(inputs.folder, *(_run(path, f"out/{path.stem}") for path in paths))
    yield from _growth_rows(f"{count:,} titles of 9,990 characters, after 999", first, then)


def rows(inputs: Inputs, peer: Path | None) -> Iterator[Row]:
    """Many rows with many titles. They may take as long as the titles alone, and so many times the floor."""
    length, distinct = inputs.scaled(5_000_000), inputs.titles(200_000)
    block = inputs.with_columns(inputs.drawn(distinct, length))
    path = inputs.write("input.csv", block, length)
    alone = _run(inputs.write("titles.csv", distinct[["title"]]), "out/titles")
    run, floor, once = side_by_side(inputs.folder, _run(path), FLOOR, alone)
    yield Target("× the floor, beyond the titles", 2, 1.3, megabytes=1500).row(
        _size(path, block, length),
        (run.seconds - once.seconds) / floor.seconds,
        run,
        f"floor: {floor}; the titles alone: {once}",
    )


def payroll(inputs: Inputs, peer: Path | None) -> Iterator[Row]:
    """The payroll's rows over and over. Where it has under 3,000 titles, some rows take the pool's."""
    length = inputs.scaled(5_000_000)
    own = inputs.payroll[TITLE].value_counts().rename_axis("title").reset_index(name="rows")
    drawn = inputs.drawn(pd.concat([own, inputs.titles(3000).iloc[len(own) :].assign(rows=1)]), length)
    block = inputs.payroll.sample(len(drawn), replace=True, random_state=inputs.seed)
    block = block.assign(**{TITLE: drawn.array})

    path = inputs.write("input.csv", block, length)
    run, floor = side_by_side(inputs.folder, _run(path), FLOOR)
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


def stored(inputs: Inputs, peer: Path | None) -> Iterator[Row]:
    """What is asked of a large run folder afterwards. Half of the delta's titles are new to it."""
    size, half = inputs.scaled(200_000), inputs.scaled(500)
    pool = inputs.titles(MOST_TITLES)[["title"]]
    known, delta = pool.head(size), pd.concat([pool.head(half), pool.tail(half)])
    first, explained, added = side_by_side(
        inputs.folder,
        _run(inputs.write("input.csv", known)),
        ours("explain", "Sr Acct II", "--run", "out"),
        [*_run(inputs.write("delta.csv", delta)), "--partial"],
    )
    work = f"A delta of {len(delta):,} rows into a folder of {len(known):,} titles"
    yield Target("× the time", 1, 0.5).row(work, added.seconds / first.seconds, added, f"first run: {first}")
    yield Target("s", 1.5, 1).row(f"`explain --run`, on {len(known):,} titles", explained.seconds, explained)


def quick(inputs: Inputs, peer: Path | None) -> Iterator[Row]:
    unseen = inputs.titles(1000)["title"].tolist()
    jobtitles.canonicalize("Cook")
    for work, goal in ("a new title", 0.5), ("a repeated title", 0.1):
        seconds = timeit(lambda: [jobtitles.canonicalize(title) for title in unseen], number=1)
        yield Target("ms", 1, goal).row(f"`canonicalize` of {work}, warm", seconds / len(unseen) * 1000)
    for must, *arguments in (0.3, "--help"), (0.3, "--version"), (1, "explain", "Sr Acct II"):
        (timing,) = side_by_side(inputs.folder, ours(*arguments))
        yield Target("s", must).row(f"`{arguments[0]}`", timing.seconds, timing)


CASES = {case.__name__: case for case in (small, titles, growth, length, rows, payroll, rerun, stored, quick)}


def _run(path: Path, out: str = "out") -> Command:
    return ours("run", path, "--out", out)


def _growth_rows(work: str, first: Timing, then: Timing) -> Iterator[Row]:
    yield Target("× the time", 12, 10).row(work, then.seconds / first.seconds, then, f"a tenth: {first}")
    yield Target("× the memory", 12, 10).row(
        work, then.megabytes / first.megabytes, then, f"a tenth: {first}"
    )


def _beside_peer(work: str, path: Path, peer: Path | None, **bounds: int) -> Row:
    if peer is None:
        return work, str(*side_by_side(path.parent, _run(path))), "string_grouper: not run", "", "", "", ""
    run, other = side_by_side(path.parent, _run(path), [peer, HERE / "peer.py", path, TITLE, "out/peer.csv"])
    target = Target("× as fast", **bounds, at_least=True)
    return target.row(work, other.seconds / run.seconds, run, f"string_grouper: {other}")


def _size(path: Path, block: pd.DataFrame, length: int | None = None) -> str:
    return f"{length or len(block):,} rows, {path.stat().st_size / 1e6:,.0f} MB, {block[TITLE].nunique():,} titles"
