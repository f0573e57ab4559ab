"""The codes of a run. The expected ones are from the definitions of SOC 2018 and ISCO-08."""

import pandas as pd
import pytest

import jobtitles

CODES = ["title_soc", "title_isco", "title_function"]
BY_THE_TABLE = {
    "Sr. Civil Eng II, Bridges - Tulsa, OK (Hybrid)": ("17-2051", "2142", "engineering"),
    "RN - Cardiac ICU - Nights": ("29-1141", "2221", "health"),
    "Police Officer 2": ("33-3051", "5412", "public-safety"),
    "Deputy City Atty": ("23-1011", "2611", "legal"),
    "Director of Human Resources": ("11-3121", "1212", "human-resources"),
    "Management Intern": ("13-1111", "2421", "management"),
    "Software Developers": ("15-1252", "2512", "software"),
}
SOC_CODES = {
    "the usual code of several": {"Program Manager": "13-1082", "Office Manager": "43-1011"},
    "the specialty": {
        "Teacher": "25-2031",
        "Teacher - Kindergarten": "25-2012",
        "Teacher - Lincoln Elementary School": "25-2021",
        "LIEUTENANT-EMT": "33-1021",
        "Engineer, Civil": "17-2051",
        "Math Teacher, Middle School": "25-2022",
        "Project Manager - Construction": "11-9021",
        "Assistant Professor of Economics": "25-1063",
        "Postdoctoral Fellow in Physics": "19-2012",
    },
    "the level": {
        "Custodian": "37-2011",
        "Supervising Custodian": "37-1011",
        "Supervising Chemist": "19-2031",
        "Apprentice Electrician": "47-2111",
        "Assistant Teacher": "25-9042",
    },
    "the seniority": {"VP of Employee Services": "11-3121", "Director, Case Management": "11-9151"},
    "the head": {"Physician Assistant": "29-1071", "Assistant Physician": "29-1229"},
    "meaning": {
        "Front End Team Lead": "15-1252",
        "Ironer": "51-6021",
        "Tugboat Deckhand": "53-5011",
        "Instructor of Zoology": "25-1042",
        "Plumbing Intern": "47-2152",
    },
}
NO_CODE = [
    "Associate",
    "Specialist II",
    "General Application",
    "Grand Total",
    "Same as above",
    "Fabrikam Talent Community",
    "Trabajador de Jardineria",
    "John Smith",
    "qwzx vbnk",
    "Purple Elephant",
    "N/A",
]
TITLES = [*BY_THE_TABLE, *(title for cases in SOC_CODES.values() for title in cases), *NO_CODE]


@pytest.fixture(scope="module")
def result():
    return jobtitles.run(TITLES)


@pytest.fixture(scope="module")
def titles(result):
    return result.titles.set_index("title")


@pytest.mark.parametrize("title", BY_THE_TABLE)
def test_a_common_role_has_its_codes_and_function(titles, title):
    assert tuple(titles.loc[title, CODES]) == BY_THE_TABLE[title]


@pytest.mark.parametrize("settled_by", SOC_CODES)
def test_what_settles_a_code(titles, settled_by):
    cases = SOC_CODES[settled_by]
    assert titles.loc[list(cases), "title_soc"].to_dict() == cases


@pytest.mark.parametrize("title", NO_CODE)
def test_text_that_names_no_occupation_has_no_code(titles, title):
    assert titles.loc[title, CODES].fillna("").tolist() == ["", "", ""]


def test_jobs_have_the_name_of_their_code_and_a_confidence(result):
    jobs = result.jobs.set_index("job_label")
    assert (
        jobs.loc["Custodian", "soc_title"] == "Janitors and Cleaners, Except Maids and Housekeeping Cleaners"
    )
    assert (
        0.5 < jobs.loc["Teacher", "soc_confidence"] < jobs.loc["Teacher - Kindergarten", "soc_confidence"] < 1
    )
    assert pd.isna(jobs.loc["Associate", "soc_confidence"])


def test_a_jobs_codes_owe_nothing_to_the_other_jobs(result, titles):
    some = TITLES[1::3]
    alone = jobtitles.run(some[::-1]).jobs.set_index("job_label")[[*CODES, "soc_confidence"]]
    pd.testing.assert_frame_equal(alone, result.jobs.set_index("job_label").loc[alone.index, alone.columns])


def test_a_role_has_the_code_of_most_of_its_rows():
    roles = jobtitles.run(["Custodian I", "Custodian II"] + 3 * ["Supervising Custodian"]).roles
    assert roles[["title_role", "title_soc", "title_function"]].to_numpy().tolist() == [
        ["Custodian", "37-1011", "facilities"]
    ]


def test_explain_shows_three_codes_and_why():
    parts = jobtitles.explain("Teacher - Kindergarten").parts
    codes = parts[parts["part"].isin(["occupation", "second choice", "third choice"])]
    assert codes["value"].str[:7].nunique() == 3
    assert codes["value"].str[-4:].astype(float).is_monotonic_decreasing
    assert codes["value"].iloc[0].startswith("25-2012 Kindergarten Teachers, Except Special Education")
    assert codes["reason"].iloc[0] == 'usual for "kindergarten teacher"'


@pytest.mark.parametrize(
    ("title", "reason"),
    [
        ("Supervising Custodian", 'it supervises 37-2011, which is usual for "custodian"'),
        ("Plumbing Intern", 'by meaning, mostly that of "plumbing"'),
        ("Specialist II", "the words name no occupation"),
    ],
)
def test_explain_gives_the_reason(title, reason):
    assert reason in str(jobtitles.explain(title))
