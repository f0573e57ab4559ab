"""The charts at the top of the page. They are of the whole run, however much of it the tree holds."""

from typing import NamedTuple

import pandas as pd

from jobtitles.rulebook.ladder import RUNGS

FEWEST_BARS = 12
WORDS = 8


class Grid(NamedTuple):
    """Rows by function and seniority. A line is a function and its cells: a rung, its rows and a shade to 1."""

    rungs: tuple[str, ...]
    lines: list[tuple[str, list[tuple[str, int, float]]]]


def largest_roles(roles: pd.DataFrame, beside: Grid) -> list[tuple[str, int, float]]:
    """The label, rows and length of each bar, from the roles of the tree. They fill the height of the grid."""
    roles = roles.head(max(FEWEST_BARS, len(beside.lines)))
    labels, rows = roles["label"].tolist(), roles["rows"].tolist()
    return [(label, count, count / rows[0]) for label, count in zip(labels, rows, strict=True)]


def commonest_words(words: pd.DataFrame) -> list[tuple[str, int]]:
    """Each with its rows. Grades do not count as words."""
    words = words[~words["word"].str.isdigit()].head(WORDS)
    return list(zip(words["word"].tolist(), words["rows"].tolist(), strict=True))


def function_by_seniority(jobs: pd.DataFrame) -> Grid:
    """The largest function first, and jobs with none last."""
    cells = jobs.groupby(["title_function", "title_seniority"])["rows"].sum()
    rows, totals = cells.to_dict(), cells.groupby(level=0).sum().to_dict()
    largest = max(rows.values(), default=1)

    def cell(function: str, rung: str) -> tuple[str, int, float]:
        count = rows.get((function, rung), 0)
        return rung, count, (count / largest) ** 0.5  # one huge cell must not bleach all the others

    functions = sorted(map(str, totals), key=lambda function: (function == "", -totals[function]))
    return Grid(RUNGS, [(function, [cell(function, rung) for rung in RUNGS]) for function in functions])
