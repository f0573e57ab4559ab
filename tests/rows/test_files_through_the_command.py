"""What `jobtitles run` makes of awkward files, hostile titles and private columns."""

import csv
from pathlib import Path

import pandas as pd
import pytest

from jobtitles.cli.main import invoke

PAYROLL = 'Name,Job Title,SSN\nZoë Quist,Café Cook,078-05-1120\nNA,"Chief, Fire",219-09-9999\n'


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run(content, *flags):
    Path("in.csv").write_bytes(content.encode() if isinstance(content, str) else content)
    return invoke(["run", "in.csv", *flags])


def written(folder="out"):
    return {path.name: path.read_bytes() for path in Path(folder).iterdir() if path.is_file()}


def cells(path):
    with Path(path).open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file))


def test_a_european_export_gives_the_same_files_as_the_clean_one(earlier_run):
    export = "sep=;\rPayroll\r\r Name ;Job Title;SSN;\rZoë Quist;Café Cook;078-05-1120;\r;;;\r"
    earlier_run(PAYROLL)
    assert run((export + "NA;Chief, Fire;219-09-9999").encode("cp1252"), "--out", "other") == 0
    for name in ("titles.csv", "rows.csv"):
        assert written("other")[name] == written()[name]


def test_bad_input_exits_2_and_leaves_the_earlier_run(earlier_run, capsys):
    earlier_run(PAYROLL)
    before = written()
    assert run(PAYROLL + 'Bob,Clerk,"1\nCy,Cook,2\n') == 2
    assert "in.csv, line 4" in capsys.readouterr().err
    assert written() == before


@pytest.mark.parametrize(("content", "rows"), [("id,title\n", 0), ("id,title\n1,\n2,\n", 2)])
def test_an_input_without_any_title_runs(content, rows):
    assert run(content) == 0
    assert len(cells("out/rows.csv")) == 1 + rows


@pytest.mark.parametrize("content", ["id,title\n", "id,title\n1,\n2,N/A\n"])
@pytest.mark.parametrize("flags", [[], ["--fresh"]])
def test_but_it_does_not_replace_a_run_with_titles(earlier_run, capsys, content, flags):
    earlier_run(PAYROLL)
    before = written()
    assert run(content, *flags) == 2
    assert "has no titles" in capsys.readouterr().err
    assert written() == before


def test_hostile_titles_stay_text_in_every_csv_and_on_the_terminal(capsys):
    titles = ["=HYPERLINK(1)", "+1 Driver", "+1 Drivr", "@home", "-Cook", "\x1b[2JClerk", "[bold]Nurse"]
    assert run("\n".join(["title", *titles])) == 0
    assert run("title,\x1b[2J\n", "--column", "nothing") == 2
    assert "\x1b" not in "".join(capsys.readouterr())
    everything = [cell for path in Path("out").glob("*.csv") for row in cells(path) for cell in row]
    assert "'=HYPERLINK(1)" in everything
    assert not [cell for cell in everything if cell.startswith(tuple("=+-@"))]


def test_rows_fed_back_keep_their_text_and_their_old_labels():
    assert run("title,note\n+1 Driver,'=1\n") == 0
    assert invoke(["run", "out/rows.csv", "--out", "again", "--format", "parquet"]) == 0
    row = pd.read_parquet("again/rows.parquet").iloc[0]
    assert (row["title"], row["note"], row["input_job_key"]) == ("+1 Driver", "'=1", row["job_key"])


def test_private_values_and_the_secret_are_in_no_file(monkeypatch):
    monkeypatch.setenv("JOBTITLES_SECRET", "swordfish")
    assert run(PAYROLL, "--drop", "SSN", "--mask", "Name") == 0
    header, first, _ = cells("out/rows.csv")
    assert header[:3] == ["Name", "Job Title", "canonical_title"]
    assert first[0].startswith("p-")
    everything = b"".join(written().values()) + pd.read_parquet("out/state.parquet").to_csv().encode()
    assert not [text for text in (b"Quist", b"078-05-1120", b"swordfish") if text in everything]


def test_only_the_rows_hold_values_of_other_columns(earlier_run):
    earlier_run(PAYROLL)
    assert [name for name, content in written().items() if b"Quist" in content] == ["rows.csv"]


def test_the_warning_about_other_sheets_holds_no_escape_code(capsys):
    with pd.ExcelWriter("pay\x1b[2J.xlsx") as book:
        for sheet in ("North", "South"):
            pd.DataFrame({"title": ["Cook"]}).to_excel(book, sheet_name=sheet, index=False)
    assert invoke(["run", "pay\x1b[2J.xlsx", "--quiet"]) == 0
    assert capsys.readouterr().err.startswith(r"pay\x1b[2J.xlsx has several sheets.")


def test_a_wide_header_over_a_million_short_rows_is_refused(capsys):
    assert run("title" + ",other" * 1_999 + "\n" + "a\n" * 10**6) == 2
    assert "in.csv, line 2: the rows from here on are so much shorter" in capsys.readouterr().err
