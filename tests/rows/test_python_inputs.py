"""Lists of titles, and the tables of libraries other than pandas."""

from pathlib import Path

import numpy as np
import polars as pl
import pyarrow as pa
import pytest

import jobtitles
from jobtitles.errors import InputError

TITLES = ["Sr Cook", "Nurse", "Senior Cook"]
COLUMNS = {"id": [2**60 + 1, None, 3], "Job Title": TITLES, "skills": [["soup"], [], None]}
SOURCES = {
    "list": lambda: TITLES,
    "tuple": lambda: tuple(TITLES),
    "numpy": lambda: np.array(TITLES),
    "polars": lambda: pl.DataFrame(COLUMNS),
    "polars categories": lambda: pl.DataFrame(COLUMNS).cast({"Job Title": pl.Categorical}),
    "polars column": lambda: pl.Series(TITLES),
    "arrow": lambda: pa.table(COLUMNS),
    "arrow reader, which can be read once": lambda: pa.table(COLUMNS).to_reader(1),
}


@pytest.mark.parametrize("source", SOURCES.values(), ids=SOURCES)
def test_every_row_comes_back_with_its_label(source):
    rows = jobtitles.run(source()).rows
    assert rows["canonical_title"].tolist() == ["senior cook", "nurse", "senior cook"]
    assert "id" not in rows or rows["id"].tolist() == COLUMNS["id"]


def test_a_list_of_files_is_still_read_and_a_mistyped_one_is_no_title(save):
    paths = [save("north", "title\nCook\n"), save("south.csv", "title\nNurse\n")]
    assert jobtitles.profile(paths).titles["title"].tolist() == ["Cook", "Nurse"]
    for mistyped in (["north", "suoth"], ["suoth.csv"], [Path("suoth")]):
        with pytest.raises(InputError, match="does not exist"):
            jobtitles.profile(mistyped)


def test_titles_that_could_never_be_paths_are_titles(save):
    save("Sales/notes.txt", "")
    assert jobtitles.profile(["Sales", "x" * 5_000, "a\0b", None, "-"]).rows == 5


def test_another_kind_of_thing_is_named_with_its_library():
    with pytest.raises(InputError, match=r"not polars\.LazyFrame"):
        jobtitles.run(pl.LazyFrame(COLUMNS))
