import pandas as pd
import pytest

import jobtitles

LADDER = {
    "trainee": [
        "Marketing Intern",
        "Internship in Sales",
        "Manager Trainee",
        "Firefighter (Recruit)",
        "Engineer in Training",
    ],
    "junior": [
        "Jr Analyst",
        "Asoc Eng-Civil",
        "Associate Product Manager",
        "Graduate Engineer",
        "Assistant Professor",
    ],
    "mid": [
        *("Cashier", "Accountant IV", "Medical Assistant", "Sales Associate", "Account Executive"),
        *("Project Manager", "Staff Accountant", "Deputy Sheriff", "Talent Partner", "Product Owner"),
        *("Intern Coordinator", "Student Advisor", "Clerk - Sheriff", "Executive Assistant, VP"),
        *("Analyst/Senior Analyst", "International Student Services", "Deputy City Attorney"),
        *("Associate Professor", "Game Warden"),
    ],
    "senior": [
        "Sr. Accountant",
        "Accountant, Senior",
        "Senior Product Manager",
        "Senior Associate",
        "Senior Point of Care Nurse",
    ],
    "lead": [
        *("Staff Engineer", "Senior Principal Scientist", "Head Cashier", "Police Sergeant", "Team Leader"),
        *(
            "Assistant Supervisor",
            "Machinist, Supervisor",
            "Bilingual Lead Case Manager",
            "Shift Supervisors",
        ),
    ],
    "manager": ["Assistant Store Manager", "Sr Manager, Tax", "Fire Captain", "Battalion Chief"],
    "director": [
        "Head of Sales",
        "Associate Director",
        "Deputy Commissioner",
        "Asst Fire Chief",
        "Dean",
        "Director Physician Services",
        "Assistant Principal",
        "Acting Deputy Health Commissioner",
    ],
    "vp": ["SVP, Sales", "Assistant Vice President", "Credit Analyst, VP", "Vice President Loan Officer"],
    "executive": [
        "CFO",
        "Chief Advancement Officer",
        "Executive Director",
        "Senior Partner",
        "Fire Chief",
        "Deputy CFO",
        "City Attorney",
    ],
}
NOT_THE_HOLDERS = [
    "Secretary to the Deputy Director",
    "Driver to the Senior Manager",
    "Lead Qualification Specialist",
    "Staff Training Coordinator",
    "Senior Living Cook",
]


def rungs_of(titles, **settings):
    return jobtitles.run(pd.Series(titles), **settings).rows["title_seniority"].tolist()


@pytest.fixture(scope="module")
def rows():
    titles = [title for titles in LADDER.values() for title in titles]
    return jobtitles.run(pd.Series([*titles, *NOT_THE_HOLDERS, "N/A"], name="title")).rows.set_index("title")


@pytest.mark.parametrize(("title", "rung"), [(title, rung) for rung in LADDER for title in LADDER[rung]])
def test_a_title_is_on_its_rung(rows, title, rung):
    assert rows.loc[title, "title_seniority"] == rung


@pytest.mark.parametrize("title", NOT_THE_HOLDERS)
def test_a_rank_word_that_is_not_the_holders_counts_for_nothing(rows, title):
    assert rows.loc[title, ["title_level", "title_seniority"]].tolist() == ["", "mid"]


def test_rungs_are_ordered_and_a_missing_title_is_on_none(rows):
    assert rows["title_seniority"].cat.categories.tolist() == list(LADDER)
    assert set(rows.index[rows["title_seniority"] >= "vp"]) == {*LADDER["vp"], *LADDER["executive"]}
    assert pd.isna(rows.loc["N/A", "title_seniority"])


def test_the_users_rules_move_and_add_phrases():
    titles = ["Police Sergeant", "Accomplished Welder", "Accountant III", "Project Manager", "Jr Clerk"]
    rules = {"senior": ["sergeant", "accomplished", "III"], "manager": ["project manager"], "junior": None}
    assert rungs_of(titles) == ["lead", "mid", "mid", "mid", "junior"]
    assert rungs_of(titles, rules={"seniority": rules}) == ["senior", "senior", "senior", "manager", "mid"]


def test_without_a_ladder_every_title_is_mid():
    assert rungs_of(["CEO", "Senior Welder"], builtin_rules=False) == ["mid", "mid"]


@pytest.mark.parametrize(
    ("rules", "message"),
    [
        ({"leed": ["boss"]}, 'not a rung. Did you mean "lead"'),
        ({"lead": ["<role>"]}, "cannot be in seniority"),
    ],
)
def test_a_mistake_in_the_ladder_is_named(rules, message):
    with pytest.raises(jobtitles.RulesError, match=message):
        jobtitles.check(rules={"seniority": rules})


def test_a_grade_is_the_same_with_or_without_the_word_level():
    titles = [
        "Level 3 Engineer",
        "Engineer III",
        "Engineer, Level 3",
        "Level III Engineer",
        "Level 2 Engineer",
    ]
    rows = jobtitles.run(pd.Series([*titles, "Level 1 Trauma Nurse", "Trauma Nurse I"])).rows
    assert rows["job_key"].factorize()[0].tolist() == [0, 0, 0, 0, 1, 2, 3]
