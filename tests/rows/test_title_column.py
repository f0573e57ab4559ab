"""Which column holds the titles, in one input and in several."""

import dask.dataframe as dd
import pandas as pd
import pytest

import jobtitles
from jobtitles.cli.main import invoke
from jobtitles.errors import InputError

STAFF = "id,Title,Role Name\n1,Mr.,Cook\n2,MS,Nurse\n3,,Clerk\n4,Dr,Surgeon\n5,Captain,Pilot\n"


def titles(source, **settings):
    return sorted(jobtitles.profile(source, **settings).titles["title"])


def test_a_column_of_honorifics_is_refused_unless_it_is_named(save):
    path = save("staff.csv", STAFF)
    for source in (path, pd.read_csv(path), dd.read_csv(path)):
        with pytest.raises(
            InputError, match=r'"Title" holds .*--column\. Its other columns: id, Role Name\.'
        ):
            jobtitles.run(source)
    assert titles(path, column="Title") == ["Captain", "Dr", "MS", "Mr."]
    assert titles(save("ward.csv", "id,Title\n1,Doctor\n2,Nurse\n")) == ["Doctor", "Nurse"]


def test_a_name_settles_only_the_files_that_have_it(save):
    paths = [save("a.csv", "id,Job Title\n1,Cook\n"), save("b.csv", "Export\nTitle,Beruf\nMs,Nurse\n")]
    assert titles(paths, column="Beruf") == ["Cook", "Nurse"]


def test_a_mistyped_name_is_not_covered_up_by_a_usual_one(save):
    paths = [save("a.csv", "id,Post\n1,Cook\n"), save("b.csv", "Title,Beruf\nClerk,Nurse\n")]
    with pytest.raises(InputError, match=r"b\.csv has no column .*Its columns: Title, Beruf"):
        titles(paths, column=["Post", "Berufe"])


def test_match_names_the_reference_that_lacks_the_column(save, capsys):
    save("pay.csv", "id,Job Title\n1,Cook\n")
    save("codes.csv", "Code,Title,Other Title\n35,Cooks,Chef\n")
    flags = ["--to", "codes.csv", "--code", "Code", "--column", "Alternate Title"]
    assert invoke(["match", "pay.csv", *flags]) == 2
    assert 'codes.csv has no column "Alternate Title". Did you mean "Other Title"?' in capsys.readouterr().err


@pytest.mark.parametrize("word", ["Position", "Title", "Job Title"])
def test_a_title_that_sounds_like_a_header_hides_no_titles_above_it(save, word):
    lines = f"Cook\nNurse\n{word}\nDriver\n"
    assert jobtitles.run(save("list.txt", lines)).rows["title"].tolist() == lines.splitlines()
    with pytest.raises(InputError, match="no column that is plainly the title"):
        titles(save("list.csv", lines))


@pytest.mark.parametrize(
    "heading", ["", "\n", "Staff in 2024\n", "Staff\nin 2024\n\n", "# Staff\n# Year: 2024\n"]
)
def test_a_header_of_one_cell_is_found_below_a_heading(save, heading):
    assert titles(save("in.csv", f"{heading}Job Title\nCook\n")) == ["Cook"]
