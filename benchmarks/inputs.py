"""The files that the cases read, made from one pool of titles and one payroll."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np
import pandas as pd

from benchmarks.made_up import make_up_titles
from jobtitles.rows.inputs import open_inputs

TITLE = "Job Title"
# The most distinct titles that a case asks for.
MOST_TITLES = 400_000
# A long file repeats a block of this many rows, which is quick to write and too long for any cache.
BLOCK_ROWS = 1_000_000
DEPARTMENTS = ["Customer Operations", "Finance and Planning", "People and Places", "Research", "Sales"]


@dataclass(frozen=True)
class Inputs:
    """Writes inputs into `folder`. Every size that it is asked for is first multiplied by `scale`."""

    folder: Path
    titles_file: Path | None
    payroll_file: Path | None
    seed: int
    scale: float

    def scaled(self, size: int) -> int:
        return max(round(size * self.scale), 10)

    @cached_property
    def pool(self) -> pd.DataFrame:
        """Each distinct `title` with its `rows`, shuffled by the seed."""
        if self.titles_file is None:
            pool = make_up_titles(self.scaled(MOST_TITLES), self.seed)
        else:
            rows = _read(self.titles_file)
            counts = rows["rows"].astype(int) if "rows" in rows else pd.Series(1, rows.index)
            pool = counts.groupby(rows[TITLE].rename("title")).sum().reset_index(name="rows")
        return pool.sample(frac=1, random_state=self.seed, ignore_index=True)

    @cached_property
    def payroll(self) -> pd.DataFrame:
        """The payroll given, or else one the size of a city's."""
        if self.payroll_file:
            return _read(self.payroll_file)
        return self.with_columns(self.drawn(self.titles(650), self.scaled(12_600)))

    def titles(self, distinct: int) -> pd.DataFrame:
        """The start of the pool, or all of it where it is too short."""
        return self.pool.head(self.scaled(distinct))

    def drawn(self, titles: pd.DataFrame, rows: int) -> pd.Series:
        """The titles for a block of a file of `rows`: each once, and the rest as often as they occur."""
        more = max(min(rows, BLOCK_ROWS) - len(titles), 0)
        repeats = titles.sample(more, replace=True, weights="rows", random_state=self.seed)
        return pd.concat([titles, repeats])["title"].sample(frac=1, random_state=self.seed, ignore_index=True)

    def with_columns(self, titles: pd.Series) -> pd.DataFrame:
        """A row of about 100 bytes for each title."""
        random, rows = np.random.default_rng(self.seed), len(titles)
        return pd.DataFrame(
            {
                "Employee ID": np.arange(rows) + 100_000_000,
                TITLE: titles.array,
                "Department": random.choice(DEPARTMENTS, rows),
                "City": random.choice(["Birmingham", "Liverpool", "Newcastle"], rows),
                "Hired": np.datetime64("2000-01-01") + random.integers(9_000, size=rows),
                "Gender": random.choice(["Female", "Male"], rows),
                "Status": random.choice(["FT", "PT"], rows),
                "Pay": random.lognormal(11, 0.4, rows).round(2),
            }
        )

    def write(self, name: str, block: pd.DataFrame, rows: int | None = None) -> Path:
        """A CSV of the block, repeated until it has `rows`."""
        repeats, rest = divmod(rows or len(block), len(block))
        whole = block.to_csv(index=False, header=False).encode()
        with (self.folder / name).open("wb") as file:
            block.head(rest).to_csv(file, index=False)
            file.writelines([whole] * repeats)
        return self.folder / name


def _read(path: Path) -> pd.DataFrame:
    inputs = open_inputs([path])
    return inputs.to_frame().rename(columns={inputs.title_column: TITLE})
