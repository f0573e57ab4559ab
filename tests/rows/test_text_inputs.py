"""CSV files and lists, as people save them."""

import csv
import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from jobtitles.config import Reading
from jobtitles.errors import InputError
from jobtitles.rows import blocks, quotes
from jobtitles.rows.inputs import open_inputs

HEADER = ["Name", "Job Title", "Pay"]
ROWS = [
    ["Muñoz", "Chef d’équipe", "007"],
    ["NA", "Chief, Fire", "None"],
    ["null", '12" Pipe Layer', ""],
    ["Zoë", "Night\r\nNurse", "-1.50"],
]


def saved(rows=(HEADER, *ROWS), **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue()


def table(path, *columns, **reading):
    frame = open_inputs([path], columns, Reading(**reading)).to_frame()
    return [list(frame.columns), *frame.to_numpy().tolist()]


@pytest.fixture
def read(tmp_path):
    def read(content, *columns, name="in.csv", **reading):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return table(tmp_path / name, *columns, **reading)

    return read


WAYS = {
    "clean": saved(),
    "utf-8 with a mark": saved().encode("utf-8-sig"),
    "utf-16": saved(delimiter="\t").encode("utf-16"),
    "utf-16 without a mark": saved().encode("utf-16-le"),
    "windows-1252": saved().encode("cp1252"),
    "semicolons": saved(delimiter=";"),
    "tabs": saved(delimiter="\t"),
    "pipes": saved(delimiter="|"),
    "sep line": "sep=^\r\n" + saved(delimiter="^"),
    "LF": saved(lineterminator="\n"),
    "bare CR": saved(lineterminator="\r"),
    "no last line end": saved().rstrip(),
    "Ctrl-Z at the end": saved() + "\x1a",
    "all quoted": saved(quoting=csv.QUOTE_ALL),
    "stray quote": saved().replace('"12"" Pipe Layer"', '12" Pipe Layer'),
    "title lines": 'Payroll, "2024\n\nExported;today\n' + saved(),
    "a heading named like the title": "Job titles\n\n" + saved(),
    "export details named like the title": "Title,Payroll 2024\n" + saved(),
    "in a Markdown fence": f"```csv\n{saved()}```\n",
    "empty rows": saved([HEADER, [], ROWS[0], ["", "", ""], ["  "], *ROWS[1:], ["", "", ""], []]),
    "trailing empty columns": saved([[*row, "", ""] for row in [HEADER, *ROWS]]),
    "trailing separators below the header": saved([HEADER, *([*row, ""] for row in ROWS)]),
    "short rows": saved().replace('Layer",', 'Layer"'),
    "padded header": saved([[f" {name} " for name in HEADER], *ROWS]),
    "space after separators": saved(delimiter="^", quoting=csv.QUOTE_ALL).replace("^", ", "),
}


@pytest.mark.parametrize("content", WAYS.values(), ids=WAYS)
def test_every_way_of_saving_gives_the_same_table(read, content):
    assert read(content) == [HEADER, *ROWS]


def test_control_characters_do_not_make_text_binary(read):
    assert read("title\n\x1b[31mCafé\0\n") == [["title"], ["\x1b[31mCafé\0"]]


def test_a_web_page_named_like_a_workbook_is_not_taken_for_a_list(read):
    with pytest.raises(InputError, match="no column"):
        read("<table>\n<tr><td>Cook</td></tr>\n</table>", name="export.xls")


def test_repeated_and_empty_headers_keep_their_columns(read):
    assert read("Pay,,title,Pay,Pay_2,\n1,2,Cook,4,5,\n") == [
        ["Pay", "column_2", "title", "Pay_3", "Pay_2"],
        ["1", "2", "Cook", "4", "5"],
    ]


def test_one_column_keeps_its_commas_and_its_missing_titles(read):
    content = 'title\nChief, Fire\n\n"Manager, Sales"\nA;B|C\n'
    assert read(content) == [["title"], ["Chief, Fire"], [""], ["Manager, Sales"], ["A;B|C"]]


def test_a_plain_list_has_no_header_and_no_quoting(read):
    titles = ["Chief, Fire", '"Big" Boss', '"Nurse', "Cook", "Position", "Title, Escrow", "Clerk"]
    assert read("\n".join(titles), name="list.txt") == [["title"], *([title] for title in titles)]


def test_a_title_that_starts_with_a_quoted_word_keeps_its_quotes(read):
    assert read('id,title\n1,"Big" Boss\n2,"Chief, Fire"\n')[1:] == [
        ["1", '"Big" Boss'],
        ["2", "Chief, Fire"],
    ]


@pytest.mark.parametrize(
    "cell", ["Night\nNurse", "Chief\r\nFire, Rescue", "Cook\n\nup to 40,000", "a\nb\nc\nd"]
)
@pytest.mark.parametrize("column", [0, 1])
def test_a_title_that_really_holds_line_breaks_is_read(read, cell, column):
    rows = [["title", "id"], [cell, "1"], ["Cook", "2"]]
    rows = [row[::-1] if column else row for row in rows]
    assert read(saved(rows)) == rows


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("whole_rows", [1, 9])
def test_short_rows_are_filled_where_they_stand(read, line_end, whole_rows):
    rows = [["\ufeffa"], ["b\nc", "1"], [], *[["d", "2", "3"]] * whole_rows, ["e", 'say "x"'], ["f"]]
    text = "".join(saved([row])[:-2] + line_end for row in [["title", "x", "y"], *rows])
    assert read(text)[1:] == [[*row, "", ""][:3] for row in rows if row]


def test_a_final_line_end_accepts_a_short_last_row(read):
    assert read("id,title,pay\n2,Police Off\n")[1:] == [["2", "Police Off", ""]]


@pytest.mark.parametrize("block_size", range(1, 14))
def test_text_survives_the_edge_of_a_block(read, monkeypatch, block_size):
    monkeypatch.setattr(blocks, "BLOCK_SIZE", block_size)
    rows = [["title", "note"], ["a\r\nb", '\r\n"\r\n'], ["\ufeffc", "\r"], ["d", "e"]]
    assert read(saved(rows)) == rows


def test_options_settle_what_is_ambiguous(read):
    content = "Stanowisko:x\nA:B\nStanowisko:Płaca\nKsięgowy:1\n".encode("cp1250")
    found = read(content, "stanowisko", encoding="cp1250", separator=":", header_row=3)
    assert found == [["Stanowisko", "Płaca"], ["Księgowy", "1"]]


def test_a_value_named_like_a_title_column_is_not_taken_for_the_header(read):
    with pytest.raises(InputError, match=r"--column\. Its columns: Name, Beruf, Unit\."):
        read("Name,Beruf,Unit\nAnn,Cook,Food\nBob,Clerk,Title\nCy,Cook,Food\n")


REFUSALS = {
    "empty": (b"", "is empty"),
    "only blank lines": (b"\xef\xbb\xbf\r\n\r\n", "is empty"),
    "pdf": (b"%PDF-1.4\n1 0 obj\n", "not a table.*pdf"),
    "picture": (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256)), "not a table.*png"),
    "unclosed quote in the last column": ('id,title\n1,"a\nb"\n2,"Cook\n3,Nurse\n', "line 4: .*quote"),
    "unclosed quote before another quote": ('id,title\n1,"Cook\n2,Nurse\n3,"Clerk"\n', "line 2: .*quote"),
    "unclosed quote in the header": ('title,"note\nCook,a\nNurse,"b"\n', "line 1: .*quote"),
    "a cell too many": ('id,title\r1,"a\nb"\r2,Chief, Fire\r', "line 4: this row has 3 cells.*--separator"),
    "a cell too many in every row": ("id,title\n1,Cook,9\n2,Nurse,9\n", "line 2: this row has 3 cells"),
    "two stray quotes": (
        'id,badge,title\n1,B-1,"Big Boss\n2,B-2,Cook\n3,B-3,Pipe 12"\n',
        "line 2: .*swallow",
    ),
    "two stray quotes on neighbouring lines": (
        'title;pay\rCook;1\r"Boss;2\rPipe 12";3\r',
        "line 3: .*swallow",
    ),
    "two stray quotes in different columns": ('id,title,x\n1,"Boss,a\n\n2,Cook,12"\n', "line 2: .*swallow"),
    "two stray quotes among short rows": ('a,b,title,c\n1,2,"Boss\n3,4,Cook\n5,6,12"\n', "line 2: .*swallow"),
    "two stray quotes in one column": ('title\nClerk\n"Boss\nCook\nPipe 12"\n', "line 3: .*swallow"),
    "ditto marks": ('id,title\n1,"a\nb"\n2,"\n3,"\n', "line 4: .*swallow"),
    "a shifted row": ("title,badge,note\nManager, Tax,B-1,\nCook,B-2,ok\n", "line 2: this row has 4 cells"),
    "a shifted row among long ones": (
        "title,x\nCook,1,\nChief, Fire,,\nNurse,2,\n",
        "line 3: this row has 4",
    ),
    "a cut-off row": ("id,title,pay\n1,Cook,100\n2,Police Off", "line 3: .*cut off.*final line end"),
    "a cut-off row among short rows": ("id,title,note\n1,Cook\n2,Nurse\n3", "line 4: .*cut off"),
    "stray quotes around money": ('title,pay,days\n"Boss,$120,250\nLayer 6",$90,200\n', "line 2: .*swallow"),
    "a cut-off first row": ("id,title,pay\n2,Police Off", "line 2: .*cut off"),
    "two title columns": ("Title,Job Title\nMs,Cook\n", '"Title" and "Job Title".*--column'),
    "the title column twice": ("title,title\nMs,Cook\n", "2 columns called"),
    "no title column": ("a,b\n1,2\n", "--column.*--separator.*--header-row"),
}


@pytest.mark.parametrize(("content", "message"), REFUSALS.values(), ids=REFUSALS)
def test_bad_input_is_refused_with_its_file_and_line(read, content, message):
    with pytest.raises(InputError, match=rf"in\.csv.*{message}"):
        read(content)


def test_a_line_number_counts_the_lines_above_the_header_and_in_earlier_blocks(read, monkeypatch):
    monkeypatch.setattr(blocks, "BLOCK_SIZE", 20)
    with pytest.raises(InputError, match="line 44: "):
        read("Payroll\n\nid,title\n" + '1,"a\r\nb"\r\n' * 20 + "2,b,c\n")


@pytest.mark.parametrize(
    ("rest", "message"), [("x" * 500, "characters long"), ('"' + "x\n" * 500 + '"', "quote")]
)
def test_a_row_without_an_end_is_refused_before_it_fills_memory(read, monkeypatch, rest, message):
    monkeypatch.setattr(blocks, "BLOCK_SIZE", 20)
    monkeypatch.setattr(quotes, "MAX_ROW_SIZE", 100)
    with pytest.raises(InputError, match=f"line 2: .*{message}"):
        read(f"title\n{rest}")


@pytest.mark.parametrize(
    ("reading", "message"),
    [
        ({"encoding": "klingon"}, "--encoding"),
        ({"encoding": "base64"}, "--encoding"),
        ({"separator": "::"}, "--separator"),
        ({"header_row": 9}, "--header-row"),
    ],
)
def test_an_option_that_cannot_work_is_named(read, reading, message):
    with pytest.raises(InputError, match=message):
        read("title\nCook\n", **reading)


CELLS = st.text(st.sampled_from("ab 7,;\t|\"'\r\n=-é"), max_size=6)


@settings(max_examples=250, derandomize=True, deadline=None)
@given(
    rows=st.integers(1, 3).flatmap(lambda n: st.lists(st.lists(CELLS, min_size=n, max_size=n), max_size=6)),
    delimiter=st.sampled_from(",;\t|"),
    line_end=st.sampled_from(["\n", "\r\n", "\r"]),
    quoting=st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
    encoding=st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "cp1252"]),
    block_size=st.sampled_from([3, 16, 1000]),
)
def test_any_table_in_any_dialect_is_read_back_equal(
    tmp_path_factory, rows, delimiter, line_end, quoting, encoding, block_size
):
    rows = [row for row in rows if len(row) == 1 or "".join(row).strip()]
    rows.insert(0, ["title", "b", "c"][: len(rows[0]) if rows else 3])
    text = "".join(saved([row], delimiter=delimiter, quoting=quoting)[:-2] + line_end for row in rows)
    path = tmp_path_factory.getbasetemp() / "dialect.csv"
    path.write_bytes(text.encode(encoding))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(blocks, "BLOCK_SIZE", block_size)
        try:
            # A few random bytes are too little to tell their encoding by.
            assert table(path, encoding=encoding if encoding == "cp1252" else None) == rows
        except InputError as refusal:
            # A cell whose lines look like rows cannot be told from two stray quotes. Any other is read.
            looks_like_rows = [
                cell
                for row in rows
                for cell in row
                if {"\r", "\n"} & set(cell) and (delimiter in cell or len(row) == 1)
            ]
            if not (looks_like_rows and "swallow" in str(refusal)):
                raise


def test_a_last_row_needs_no_line_end_if_it_is_as_short_as_most(read):
    assert read("id,title,note\n1,Cook\n2,Clerk,new\n3,Cook\n4,Nurse")[-1] == ["4", "Nurse", ""]


def test_sums_of_money_do_not_make_an_advert_look_like_rows(read):
    advert = "Full time.\nPay: $52,500-$61,200\nBonus: £1,250 to £2,500\nApply now"
    rows = [["id", "title", "description"], ["1", "Cook", advert]]
    assert read(saved(rows)) == rows


def test_a_list_may_have_a_comma_in_every_title_but_a_table_is_no_list(read):
    titles = ["Director, Finance", "Manager, Sales"]
    assert read("\n".join(titles), name="list.txt") == [["title"], *([title] for title in titles)]
    for table in ("Ann,Cook\nBob,Nurse", "Cook, 100\nNurse, 200", "Ann, Cook, East\nBob, Nurse, West"):
        with pytest.raises(InputError, match="no column"):
            read(table, name="table.txt")
