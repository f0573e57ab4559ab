"""Lists of titles, and the tables of libraries other than pandas."""

from pathlib import Path

import numpy as np
import pandas as pd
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
    "arrow column": lambda: pa.array(TITLES),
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
    with pytest.raises(InputError, match=r"not polars\.Series"):
        jobtitles.canonicalize(pl.Series(TITLES))


def test_records_and_tables_in_a_list_are_not_taken_for_titles(save):
    jobtitles.run(TITLES, out="live")
    live, record = jobtitles.open_run("live"), {"name": "Zoë", "title": "Cook"}
    for source in ([record], [("Zoë", "Cook")], np.array([["Zoë", "Cook"]]), [pd.DataFrame([record])]):
        for call in (jobtitles.run, live.label):
            with pytest.raises(InputError, match="where a title should be"):
                call(source)


def test_an_index_does_not_bring_back_a_dropped_column(save):
    staff = pd.DataFrame({"id": [7], "name": ["Zoë"], "title": ["Cook"]})
    jobtitles.run(staff.set_index("name", drop=False).set_index("id", append=True), drop="name", out="out")
    written = Path("out/rows.csv").read_text("utf-8-sig")
    assert written.startswith("id,title,")
    assert "Zoë" not in written


def test_a_delta_may_be_an_empty_list_or_an_empty_file(save):
    jobtitles.run(TITLES, out="live")
    path, columns = save("today.jsonl", ""), {"column": "Post", "count_column": "n", "drop": "name"}
    for source, settings in (([], {}), (np.array([]), {}), (path, {}), (path, columns)):
        result = jobtitles.run(source, out="live", partial=True, gates={"min_rows": 3}, **settings)
        assert (len(result.rows), len(result.changes)) == (0, 0)
    with pytest.raises(InputError, match="is empty"):
        jobtitles.run(path, out="live")
    with pytest.raises(InputError, match="No input"):
        jobtitles.run(out="live", partial=True)


def test_an_empty_file_among_the_parts_of_a_delta_changes_no_column(save):
    paths = [save("a.csv", ""), save("b.csv", "id,Position\n1,Cook\n"), save("c.jsonl", "")]
    rows = jobtitles.run(paths, partial=True).rows
    assert rows.columns[:3].tolist() == ["id", "Position", "canonical_title"]
    assert rows[["Position", "source_file"]].to_numpy().tolist() == [["Cook", "b.csv"]]
    assert jobtitles.run(paths[::2], partial=True).rows.empty
    with pytest.raises(InputError, match="is empty"):
        jobtitles.run(paths)
