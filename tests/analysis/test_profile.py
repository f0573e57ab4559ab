import pandas as pd
import pytest

import jobtitles
from jobtitles.cli.main import invoke

TITLES = [
    *["Asst Eng-Civil"] * 3,
    *["Clerk II"] * 2,
    "Secretary to the Mayor",
    "Store Foreman",
    "IV Therapy Nurse",
    "Zrbl Clerk (Clerk)",
    "Not Provided",
    "",
    None,
]


@pytest.fixture(scope="module")
def found():
    return jobtitles.profile(pd.Series(TITLES), pattern=r"\bto\b|^CLERK")


def test_counts_rows_titles_and_missing_titles(found):
    assert (found.rows, len(found.titles), found.missing) == (12, 6, 3)
    assert found.titles.head(2).to_numpy().tolist() == [["Asst Eng-Civil", 3], ["Clerk II", 2]]


def test_words_are_as_written_and_count_once_a_row(found):
    words = found.words.set_index("word")
    assert words.loc["asst"].tolist() == [3, 1]
    assert words.loc["clerk"].tolist() == [3, 2]
    assert "assistant" not in words.index


def test_each_kind_of_mess_has_its_rows_titles_and_examples(found):
    assert found.mess.to_numpy().tolist() == [
        ["punctuation", 4, 2, ["Asst Eng-Civil", "Zrbl Clerk (Clerk)"]],
        ["glue words", 1, 1, ["Secretary to the Mayor"]],
        ["roman numerals", 2, 1, ["Clerk II"]],
        ["likely abbreviations", 5, 3, ["Asst Eng-Civil", "IV Therapy Nurse", "Zrbl Clerk (Clerk)"]],
    ]


def test_each_form_is_counted(found):
    forms = found.forms.set_index(["kind", "form"])["rows"]
    assert forms["punctuation"].to_dict() == {"-": 3, "(": 1, ")": 1}
    assert forms["glue words"].to_dict() == {"the": 1, "to": 1}


def test_a_pattern_finds_titles_in_any_case(found):
    assert found.matches.to_numpy().tolist() == [["Clerk II", 2], ["Secretary to the Mayor", 1]]


@pytest.fixture
def command(tmp_path, monkeypatch, capsys):
    def run(titles, *arguments):
        monkeypatch.chdir(tmp_path)
        pd.DataFrame({"Title": titles, "Pay": 1}).to_csv("in.csv", index=False)
        return invoke(["profile", "in.csv", *arguments]), *capsys.readouterr()

    return run


def test_the_command_prints_counts_bars_and_matches(command):
    code, out, _ = command(TITLES, "--pattern", "mayor")
    assert code == 0
    assert out.startswith("12 rows, 6 distinct titles, 3 rows with a missing title")
    assert [line.count("█") for line in out.splitlines()[3:6]] == [30, 20, 10]
    assert "Punctuation: 4 rows (33.3%), 2 titles" in out
    assert out.endswith("Matching the pattern: 1 row (8.3%), 1 title\n        1  Secretary to the Mayor\n")


@pytest.mark.parametrize("titles", [[], ["", "n/a"]])
def test_no_titles_is_no_crash(command, titles):
    code, out, _ = command(titles, "--pattern", "x")
    assert code == 0
    assert "0 distinct titles" in out


def test_a_broken_pattern_is_refused(command):
    code, _, err = command(TITLES, "--pattern", "(")
    assert code == 2
    assert "--pattern: the regex does not compile" in err


def test_a_title_cannot_drive_the_terminal(command):
    assert "\x1b" not in command(["Clerk\x1b[2J"], "--pattern", ".")[1]
