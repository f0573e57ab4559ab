import pandas as pd
import pytest

import jobtitles

ROLES = {
    "Sr. Software Engineer II, Payments (Java)": "Software Engineer",
    "Director of Operations, Midwest": "Operations Director",
    "Regional Director of Sales": "Sales Director",
    "VP, Marketing": "Marketing Vice President",
    "Head of Customer Success": "Head of Customer Success",
    "Asoc Eng-Civil": "Civil Engineer",
    "RN - Cardiac ICU - Nights": "Registered Nurse",
    "Assistant Store Manager": "Store Manager",
    "Medical Assistant": "Medical Assistant",
    "7th Grade Math Teacher": "Math Teacher",
    "Library Assistant II": "Library Assistant",
    "Sr HR Generalist": "Human Resources Generalist",
    "Zorblax Wrangling Payroll Clerk": "Payroll Clerk",
    "R&D Engineer II": "Research and Development Engineer",
    "Children's Librarian II": "Children's Librarian",
    "Fabrikam Fellow": "Fellow",
    "Director of Software Security": "Software Security Director",
    "Lieutenant, Fire Suppression": "Fire Lieutenant",
    "Battalion Chief, Fire Suppression": "Battalion Chief",
    # One name, however it is written
    "Fire Fighter 2": "Firefighter",
    "FIREFIGHTER-EMT (RECRUIT)": "Firefighter",
    "Operation Manager": "Operations Manager",
    "Marketing Internship": "Marketing Intern",
    "Surgical Technologists": "Surgical Technologist",
    # The holder's noun
    "Welder II/Fabricator": "Welder",
    "Nurse Practitioner or Physician Assistant": "Nurse Practitioner",
    "Senior Programmer/Analyst": "Programmer Analyst",
    "Executive Assistant to the Chief Financial Officer": "Executive Assistant",
    "Lead Direct Support Professional": "Direct Support Professional",
    "Field Service Techs": "Field Service Technician",
    "Science Teachers Zorblax": "Science Teacher",
    "Volunteer & Events Coordinator": "Event Coordinator",
    "Chief Advancement Officer": "Chief Advancement Officer",
    "Deputy Chief of Staff": "Chief of Staff",
    "Editor-in-Chief": "Editor in Chief",
    "Deputy Sheriff II": "Deputy Sheriff",
    # No role noun
    "Senior Inside Sales": "Inside Sales",
    "Водитель": "Водитель",
    "Office Support Fabrikam": "Office Support",
    "Restaurant Management Opportunities": "Restaurant Management",
    "Fabrikam Hospital": "Unspecified",
    "Marriott": "Unspecified",
    "Potter": "Potter",
    "Contoso Ltd": "Unspecified",
    "Don't See a Role? Apply Here": "Unspecified",
    "Bather (Career Opportunities)": "Bather",
}


def roles_of(titles, **settings):
    return jobtitles.run(pd.Series(titles), **settings).rows["title_role"].tolist()


@pytest.fixture(scope="module")
def result():
    return jobtitles.run(pd.Series([*ROLES, *3 * ["Fire Fighter 2"], "N/A"], name="title"))


@pytest.mark.parametrize(("title", "role"), ROLES.items())
def test_a_title_has_the_plain_name_of_its_work(result, title, role):
    assert result.titles.set_index("title").loc[title, "title_role"] == role


def test_a_role_owes_nothing_to_the_other_titles_of_its_file():
    for some in (list(ROLES)[::2], list(ROLES)[:0:-2]):
        assert roles_of([title.upper() for title in some]) == [ROLES[title] for title in some]


def test_roles_are_summed_with_the_largest_first(result):
    assert result.roles.iloc[0][["title_role", "rows", "jobs"]].tolist() == ["Firefighter", 5, 2]
    assert set(result.roles["title_role"]) == set(ROLES.values())
    assert result.rows["title_role"].isna().tolist() == [False] * (len(ROLES) + 3) + [True]


@pytest.mark.parametrize(
    ("phrase", "titles"),
    [
        ("Zorblax Wrangling Payroll Clerk", ["Sr Zorblax Wrangling Payroll Clerk II, Nights Desk"]),
        ("Regional Sales Manager", ["Manager, Regional Sales"]),
        ("Director of Zorblax Nursing", ["Asst Director of Zorblax Nursing", "Zorblax Nursing Director 2"]),
        ("Scrum Wizard", ["Senior Agile Scrum Wizard Payments"]),
    ],
)
def test_a_phrase_that_a_rule_lists_is_a_role(phrase, titles):
    assert phrase not in roles_of(titles)
    assert roles_of(titles, rules={"roles": [phrase]}) == [phrase] * len(titles)


def test_a_listed_phrase_is_not_the_role_of_someone_else():
    assert roles_of(["Payroll Clerk Supervisor"], rules={"roles": ["Payroll Clerk"]})[0].endswith(
        "Supervisor"
    )


def test_titles_that_a_rule_joins_have_the_role_and_rung_of_the_first():
    titles = pd.Series(["Bean Counter"] * 3 + ["Senior Accountant"])
    rows = jobtitles.run(titles, rules={"same": [["Senior Accountant", "Bean Counter"]]}).rows
    assert set(zip(rows["title_role"], rows["title_seniority"], strict=True)) == {("Accountant", "senior")}


def test_explain_gives_each_part_with_its_reason(tmp_path):
    jobtitles.run(pd.Series(["Attorney"] * 3 + ["Sr Lawyer II"]), out=tmp_path)
    explanation = jobtitles.explain("Sr Lawyer II", "Welder", run=tmp_path)
    parts = explanation.parts.query("part in ['level', 'role', 'seniority', 'cluster']")
    parts = parts.set_index(["title", "part"])
    assert parts.loc["Sr Lawyer II", "value"].to_dict() == {
        "level": "senior 2",
        "role": "Lawyer",
        "seniority": "senior",
        "cluster": "Attorney",
    }
    level, role, seniority, cluster = parts.loc["Sr Lawyer II", "reason"]
    assert "levels.yaml" in level
    assert "employers advertise" in role
    assert "seniority.yaml" in seniority
    assert 'centre, "attorney"' in cluster
    assert cluster in str(explanation)
    assert parts.loc[("Welder", "cluster"), "value"] == "none"
