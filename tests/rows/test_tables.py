"""Writing tables, and reading them back."""

import csv
import hashlib
import io
import uuid

import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from jobtitles.errors import InputError
from jobtitles.rows.inputs import open_inputs
from jobtitles.rows.table_files import read_table, write_table

FORMULAS = [
    '=HYPERLINK("x")',
    "+1 Driver",
    "@home",
    "-2+3",
    "-A1",
    " =1",
    "\t=1",
    "\r@x",
    "\n=1",
    "'=1",
    "''@x",
]
HARMLESS = ["-1", "-$5.00", "-€1.234,50", "+1 555 0100", "-", "-1e-05", "'Tis", "'-1", "a=b", " Cook", ""]


def cells(table):
    write_table(table, written := io.BytesIO())
    return list(csv.reader(io.StringIO(written.getvalue().decode(), newline="")))


def test_formulas_are_escaped_in_cells_and_headers_and_nothing_else_is():
    written = cells(pd.DataFrame({"=name": FORMULAS + HARMLESS}))
    assert written == [[cell] for cell in ["'=name", *(f"'{cell}" for cell in FORMULAS), *HARMLESS]]


def test_so_are_full_width_signs_and_a_sign_where_excel_may_split_the_cell():
    escaped = {
        "＝1+1": "'＝1+1",
        "＠home": "'＠home",
        "a;=1+1;": "a;'=1+1;",
        'a;"+b': "a;'\"+b",
        "a\n@b\t-c": "a\n'@b\t'-c",
    }
    assert cells(pd.DataFrame({"title": [*escaped, "a;b", "ｃook"]}))[1:] == [
        [cell] for cell in [*escaped.values(), "a;b", "ｃook"]
    ]


def test_formulas_are_escaped_in_every_kind_of_column_and_in_slices():
    text = pa.array(["x", None, "=1"])
    kinds = [text, text.dictionary_encode(), text.cast(pa.binary()), text.cast(pa.string_view())]
    assert cells([pa.record_batch(kinds, names=list("abcd")).slice(1)])[1:] == [[""] * 4, ["'=1"] * 4]


@pytest.mark.parametrize(("name", "start"), [("t.csv", b"\xef\xbb\xbftitle\n"), ("t.parquet", b"PAR1")])
def test_a_file_has_its_mark_and_the_digest_that_was_returned(tmp_path, name, start):
    digest = write_table(pd.DataFrame({"title": ["Café"] * 70_000}), tmp_path / name)
    assert (tmp_path / name).read_bytes().startswith(start)
    assert digest == hashlib.sha256((tmp_path / name).read_bytes()).hexdigest()
    assert read_table(tmp_path / name)["title"].tolist() == ["Café"] * 70_000


def test_parquet_has_exact_text_and_types(tmp_path):
    write_table(pd.DataFrame({"title": ["=1"], "grade": pd.array([7], "Int8")}), tmp_path / "t.parquet")
    table = pq.read_table(tmp_path / "t.parquet")
    assert (table.to_pylist(), table["grade"].type) == ([{"title": "=1", "grade": 7}], pa.int8())


def test_any_dataframe_can_be_written(tmp_path):
    values = [[1, [1, 2], 2**70, uuid.UUID(int=1), pd.Period("2020-03")], ["=a", None, None, None, None]]
    frame = pd.DataFrame(values, columns=[0, ("a", 1), "x", "x", "month"])
    assert cells(frame) == [
        ["0", "('a', 1)", "x", "x", "month"],
        ["1", "[1, 2]", "1180591620717411303424", "00000000-0000-0000-0000-000000000001", "2020-03"],
        ["'=a", "", "", "", ""],
    ]
    write_table(frame, tmp_path / "t.parquet")
    assert pq.read_table(tmp_path / "t.parquet").shape == (2, 5)


def test_a_table_without_rows_keeps_its_header():
    assert cells(pd.DataFrame({"title": [], "rows": []})) == [["title", "rows"]]


def test_a_path_that_cannot_be_written_is_refused(tmp_path):
    with pytest.raises(InputError, match="cannot be written"):
        write_table(pd.DataFrame({"a": [1]}), tmp_path / "missing" / "t.csv")


def test_a_table_is_read_after_a_spreadsheet_saved_it_again(tmp_path):
    (tmp_path / "t.csv").write_bytes(
        "title_a;title_b;Decision\r\n'+1 Chauffeur;Café, Bar;same\r\n".encode("cp1252")
    )
    found = read_table(tmp_path / "t.csv", ["decision", "title_a", "title_b"])
    assert found.to_numpy().tolist() == [["same", "+1 Chauffeur", "Café, Bar"]]


def test_escapes_are_undone_only_in_files_that_we_wrote(tmp_path):
    (tmp_path / "theirs.csv").write_text("title,'=note\n'=1,'@x\n")
    theirs = open_inputs([tmp_path / "theirs.csv"]).to_frame()
    assert theirs.to_dict("list") == {"title": ["'=1"], "'=note": ["'@x"]}
    ours = theirs.assign(job_key="=j", cluster_key="c")
    write_table(ours, tmp_path / "rows.csv")
    assert open_inputs([tmp_path / "rows.csv"]).to_frame().to_dict("list") == ours.to_dict("list")


@settings(max_examples=100, derandomize=True, deadline=None)
@given(
    st.lists(
        st.tuples(*[st.text(st.sampled_from("'=+-@ \t\r\n\"1a,;＝é\0\x1b"), max_size=6)] * 2), max_size=5
    )
)
def test_any_text_is_read_back_as_it_was_written(tmp_path_factory, rows):
    path = tmp_path_factory.getbasetemp() / "round-trip.csv"
    write_table(pd.DataFrame(rows, columns=["a", "b"], dtype="str"), path)
    assert list(read_table(path).itertuples(index=False, name=None)) == rows
