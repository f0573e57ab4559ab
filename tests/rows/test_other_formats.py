"""Workbooks, Parquet and JSON Lines."""

import datetime
import decimal
import zipfile

import openpyxl
import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
import xlwt

from jobtitles.config import Reading
from jobtitles.errors import InputError
from jobtitles.rows import workbook_size
from jobtitles.rows.inputs import open_inputs


def records(path, **reading):
    return pa.Table.from_batches(open_inputs([path], reading=Reading(**reading)).batches()).to_pylist()


def workbook(path, **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(path)
    return path


def test_a_sheets_values_read_as_a_person_sees_them(tmp_path):
    cells = {
        "title": ("Cook", "Cook"),
        "grade": (7, "7"),
        "code": ("007", "007"),
        "rate": (0.1 + 0.2, "0.3"),
        "card": (1234567890123456, "1234567890123456"),
        "hired": (datetime.date(2020, 3, 1), "2020-03-01"),
        "seen": (datetime.datetime(2020, 3, 1, 9, 30), "2020-03-01 09:30:00"),
        "active": (True, "TRUE"),
        "bonus": ("#N/A", "#N/A"),
        "note": (None, ""),
    }
    path = workbook(tmp_path / "in.xlsx", Staff=[list(cells), [stored for stored, _ in cells.values()]])
    assert records(path) == [{name: shown for name, (_, shown) in cells.items()}]


@pytest.mark.parametrize("header_row", [None, 5])
def test_a_table_is_found_below_a_heading_and_away_from_the_corner(tmp_path, header_row):
    rows = [[], [], [None, "Payroll"], [], [None, "id", "title"], [None, 1, "Cook"], [], [None, 2, "Nurse"]]
    found = records(workbook(tmp_path / "in.xlsx", Staff=rows), header_row=header_row)
    assert found == [{"id": "1", "title": "Cook"}, {"id": "2", "title": "Nurse"}]


def test_the_first_sheet_with_titles_is_read_unless_one_is_named(tmp_path, caplog):
    sheets = {"Notes": [["Read me"]], "North": [["title"], ["Cook"]], "South": [["title"], ["Nurse"]]}
    path = workbook(tmp_path / "in.xlsx", **sheets)
    assert records(path) == [{"title": "Cook"}]
    assert "--sheet" in caplog.text
    assert records(path, sheet="south") == records(path, sheet="3") == [{"title": "Nurse"}]
    with pytest.raises(InputError, match='Did you mean "South"'):
        records(path, sheet="Suoth")


def test_xls_and_ods_are_read_whatever_their_names(tmp_path):
    book = xlwt.Workbook()
    sheet = book.add_sheet("Staff")
    for row, column, value in [(0, 0, "title"), (0, 1, "grade"), (1, 0, "Café Cook"), (1, 1, 7)]:
        sheet.write(row, column, value)
    book.save(str(tmp_path / "old.csv"))
    pd.DataFrame({"title": ["Café Cook"], "grade": [7]}).to_excel(
        tmp_path / "in.ods", engine="odf", index=False
    )
    expected = [{"title": "Café Cook", "grade": "7"}]
    assert records(tmp_path / "old.csv") == records(tmp_path / "in.ods") == expected


def test_a_workbook_that_unpacks_beyond_the_limit_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(workbook_size, "MAX_UNPACKED_BYTES", 10**6)
    path = workbook(tmp_path / "in.xlsx", Staff=[["title"]])
    with zipfile.ZipFile(path, "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/padding.xml", b" " * 2 * 10**6)
    with pytest.raises(InputError, match=r"unpacks to 2 MB.*CSV"):
        records(path)


def test_a_stray_cell_far_from_the_table_is_refused_before_it_fills_memory(tmp_path):
    book = openpyxl.Workbook()
    book.active["A1"], book.active["CA1000000"] = "title", "x"
    book.save(tmp_path / "in.xlsx")
    with pytest.raises(InputError, match="spans 79,000,000 cells"):
        records(tmp_path / "in.xlsx")


def test_an_ods_is_measured_to_its_last_value_and_not_to_its_last_empty_cell(tmp_path):
    def padded(last_cell):
        pd.DataFrame({"title": ["Cook"]}).to_excel(tmp_path / "small.ods", engine="odf", index=False)
        empty = '<table:table-cell table:number-columns-repeated="89"/>'
        rows = (
            f'<table:table-row table:number-rows-repeated="999997">{empty}</table:table-row>'
            f"<table:table-row>{empty}{last_cell}</table:table-row></table:table>"
        )
        with zipfile.ZipFile(tmp_path / "small.ods") as old, zipfile.ZipFile(tmp_path / "in.ods", "w") as new:
            for name in old.namelist():
                new.writestr(name, old.read(name).replace(b"</table:table>", rows.encode()))
        return tmp_path / "in.ods"

    assert records(padded("<table:table-cell/>")) == [{"title": "Cook"}]
    with pytest.raises(InputError, match="spans 90,000,000 cells"):
        records(padded('<table:table-cell office:value-type="float" office:value="1"/>'))


def test_an_empty_row_or_cell_that_only_has_a_format_does_not_count(tmp_path):
    book = openpyxl.Workbook()
    book.active["A1"], book.active["A2"] = "title", "Cook"
    book.active.row_dimensions[1_048_576].height = 20
    book.active["XFD1"].number_format = book.active["XFD1000000"].number_format = "0.00"
    book.save(tmp_path / "in.xlsx")
    assert records(tmp_path / "in.xlsx") == [{"title": "Cook"}]


@pytest.mark.parametrize("name", ["in.xlsx", "in.ods"])
def test_a_cell_merged_down_fills_its_rows(tmp_path, name):
    staff = {"title": ["Cook", "Cook", "Cook", "Nurse"], "name": ["Ann", "Bob", "Cy", "Di"]}
    frame = pd.DataFrame(staff).assign(pay="1")
    with pd.ExcelWriter(tmp_path / name) as book:
        pd.DataFrame({"Read me": []}).to_excel(book, sheet_name="Notes")
        frame.set_index(["title", "name"]).to_excel(book, sheet_name="Staff", merge_cells=True, startrow=2)
    assert records(tmp_path / name) == frame.to_dict("records")


def test_a_row_that_is_merged_whole_stays_one_row(tmp_path):
    book = openpyxl.Workbook()
    for row in (["id", "title"], [1, "Cook"], [], [2, None]):
        book.active.append(row)
    for cells in ("A2:A3", "B2:B3"):
        book.active.merge_cells(cells)
    book.save(tmp_path / "in.xlsx")
    assert records(tmp_path / "in.xlsx") == [{"id": "1", "title": "Cook"}, {"id": "2", "title": ""}]


def test_empty_and_cut_off_workbooks_are_refused(tmp_path):
    path = workbook(tmp_path / "in.xlsx", Staff=[])
    with pytest.raises(InputError, match="is empty"):
        records(path)
    path.write_bytes(path.read_bytes()[:1000])
    with pytest.raises(InputError, match="damaged workbook"):
        records(path)


def test_parquet_keeps_its_types_and_nulls(tmp_path):
    table = pa.table(
        {
            "title": pa.array(["Cook", None]).dictionary_encode(),
            "grade": pa.array([7, None], pa.int8()),
            "pay": [decimal.Decimal("1.50"), None],
            "skills": [["a"], []],
            "note": ["'=1", None],
        }
    )
    pq.write_table(table, tmp_path / "in.parquet")
    inputs = open_inputs([tmp_path / "in.parquet"])
    assert pa.Table.from_batches(inputs.batches()).equals(pq.read_table(tmp_path / "in.parquet"))
    assert inputs.count_titles().to_numpy().tolist() == [["", 1], ["Cook", 1]]


def test_cut_off_parquet_is_refused(tmp_path):
    path = tmp_path / "in.parquet"
    pq.write_table(pa.table({"title": ["Cook"]}), path)
    path.write_bytes(path.read_bytes()[:-10])
    with pytest.raises(InputError, match="damaged Parquet"):
        records(path)


def test_json_lines_keep_every_key_and_each_value_as_written(tmp_path):
    path = tmp_path / "in.jsonl"
    path.write_text(
        '{"title": "Cook", "pay": 1.50, "hired": "2020-03-01"}\n\n'
        '{"pay": "n/a", "title": null, "tags": ["é", 1.5], "active": true}\n',
        encoding="utf-8",
    )
    assert records(path) == [
        {"title": "Cook", "pay": "1.50", "hired": "2020-03-01", "tags": None, "active": None},
        {"title": None, "pay": "n/a", "hired": None, "tags": '["é", 1.5]', "active": "true"},
    ]


@pytest.mark.parametrize(
    ("content", "line"), [('{"title": "Cook"}\n{"title": ', 2), ('[{"title": "Cook"}]', 1)]
)
def test_a_line_that_is_no_json_object_is_refused(tmp_path, content, line):
    (tmp_path / "in.jsonl").write_text(content)
    with pytest.raises(InputError, match=f"line {line}: .*JSON object"):
        records(tmp_path / "in.jsonl")


def test_json_lines_with_more_keys_than_the_limit_are_refused(tmp_path):
    (tmp_path / "in.jsonl").write_text("".join(f'{{"title": "Cook", "k{n}": 1}}\n' for n in range(2_001)))
    with pytest.raises(InputError, match="over 2,000 different keys"):
        open_inputs([tmp_path / "in.jsonl"])
