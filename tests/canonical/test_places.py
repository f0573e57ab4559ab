"""Places leave the job, and what only looks like one stays."""

import random

import pandas as pd
import pytest

import jobtitles
from jobtitles import canonicalize

# A title, what is left of it, and its place.
PLACES = [
    ("Payroll Analyst (Lisbon)", "payroll analyst", "Lisbon"),
    ("Dental Hygienist - Tulsa, OK", "dental hygienist", "Tulsa, OK"),
    ("Senior Data Engineer (Remote, Canada)", "senior data engineer", "Canada"),
    ("Housekeeper Roseville", "housekeeper", "Roseville"),
    ("Cook Remote Tulsa", "cook", "Tulsa"),
    ("Senior EMEA Sales Manager", "senior sales manager", "EMEA"),
    ("Denver Office Manager", "office manager", "Denver"),
    ("Welder, Little Rock AR", "welder", "Little Rock AR"),
    ("Teller - Reading, PA", "teller", "Reading, PA"),
    ("Nurse – St. Louis; MO 63101", "nurse", "St. Louis; MO 63101"),
    ("Buyer, São Paulo", "buyer", "São Paulo"),
    ("Buyer based in Greater Boston", "buyer", "Greater Boston"),
    ("Account Executive West", "account executive", "West"),
    ("Planner, Western Region", "planner", "Western Region"),
    ("Clerk, Cook County", "clerk", "Cook County"),
    ("Cook - Lincoln Elementary School", "cook", "Lincoln Elementary School"),
    ("Teacher - Lincoln Elementary School", "teacher elementary school", "Lincoln"),
    ("Fabrikam Hotel - Housekeeping", "housekeeping", "Fabrikam Hotel"),
    ("Baker-14th Street", "baker", "14th Street"),
    ("Cashier II, Store 78", "cashier 2", "Store 78"),
    ("Cook - Zyxaville, TX", "cook", "Zyxaville, TX"),
    ("Cook, Northern VA", "cook", "Northern VA"),
    ("Buyer, Zyxatrons APAC", "buyer zyxatrons", "APAC"),
    ("Barista @ Contoso", "barista", "Contoso"),
    ("Head Baker, LA", "head baker", "LA"),
    ("Technologist - CT Tulsa", "technologist ct", "Tulsa"),
    ("Aide - Fabrikam Charter School", "aide", "Fabrikam Charter School"),
    ("Aide - Boise - PRN - Tulsa", "aide", "Boise; Tulsa"),
    ("Groomer - Ideal Veterinary Hospital", "groomer", "Ideal Veterinary Hospital"),
    ("Dean - Tulsa University Arts", "dean", "Tulsa University Arts"),
    ("Buyer (CA, San Diego)", "buyer", "CA, San Diego"),
    ("Zyx, Fabrikam Mall", "zyx", "Fabrikam Mall"),
    ("Cashier #112", "cashier", "#112"),
    ("Office Manager at Contoso Ltd", "office manager", "Contoso Ltd"),
    ("Controller, Tailspin Toys Inc.", "controller", "Tailspin Toys Inc"),
    ("Archivist, Diocese of Tulsa", "archivist", "Diocese of Tulsa"),
    ("Usher, Fabrikam Mall (Boise)", "usher", "Fabrikam Mall; Boise"),
    ("UK Sales Manager", "sales manager", "UK"),
    ("Country Director - Haiti", "country director", "Haiti"),
    ("Systems Engineer - 26-104", "systems engineer", "26-104"),
    ("Nurse - Tulsa, OK Urgent Care", "nurse urgent care", "Tulsa, OK"),
    ("Study Monitor - Fabrikam Tulsa", "study monitor", "Fabrikam Tulsa"),
    ("Housekeeper - Fabrikam House", "housekeeper", "Fabrikam House"),
    ("Northwind Traders Group - Store Lead", "store lead", "Northwind Traders Group"),
    ("Barista, Contoso Coffee", "barista", "Contoso Coffee"),
    ("Cook II (Fabrikam Ranch)", "cook 2", "Fabrikam Ranch"),
    ("Engineer, Bridges - Ohio - Design", "engineer bridges design", "Ohio"),
]
NO_PLACES = [
    *("Developer, Java", "Teacher - French", "Specialist - Reading", "Engineer, Mobile", "Sergeant at Arms"),
    *("Exec Sec (Parks & Recreation)", "Asoc Eng-Civil", "Mgr-Wtr Qlty", "Police Officer (Aviation)"),
    *("Physician, MD", "Nurse - OR", "Dispatcher (911)", "Firefighter #2", "Police Sargent", "Ship Chandler"),
    *("Analyst - Mayor's Office", "Technician, Data Center", "Teacher, High School", "Supervisor, Park"),
    *("Therapist (New Jersey Licensed)", "Counselor, At Risk Youth", "Turkey Farmer", "Engineer, Zyxtron"),
    *(
        "UK Tax Manager",
        "US Tech",
        "Dir, Behav Hlth",
        "Chemistry Teacher - High School",
        "Zyxer Fabrikam (Pilot Series)",
        "Tulsa",
        "Tulsa, OK",
        "Senior Tulsa II",
        "Clerk Il",
        "Programmer, Siemens PLC",
        "Case Manager - LTD",
        "Professor, Social Sciences Area",
        "Clerk 1404",
        "Nurse - Main OR",
        "Consultant - New Home",
        "Teacher, Upper School",
    ),
]


@pytest.fixture(scope="module")
def rows():
    titles = [title for title, _, _ in PLACES] + NO_PLACES
    return jobtitles.run(pd.DataFrame({"title": titles}), column="title").rows.fillna("").set_index("title")


@pytest.mark.parametrize(("title", "left", "place"), PLACES)
def test_a_place_moves_to_its_column_as_written(rows, title, left, place):
    assert rows.loc[title, ["canonical_title", "title_place"]].tolist() == [left, place]


@pytest.mark.parametrize("title", NO_PLACES)
def test_work_is_no_place_and_a_title_keeps_its_work(rows, title):
    assert rows.loc[title, "title_place"] == ""


def test_a_label_shows_no_trace_of_the_place(rows):
    assert rows.loc["Senior Data Engineer (Remote, Canada)", "job_label"] == "Senior Data Engineer"
    assert rows.loc["Baker-14th Street", "job_label"] == "Baker"


def test_a_title_comes_out_the_same_alone_as_among_others(rows):
    assert [canonicalize(title) for title in rows.index] == rows["canonical_title"].tolist()


def test_a_canonical_title_is_clean_already():
    rng = random.Random(0)
    roles = ["Cook", "Sr Analyst II", "Director of Sales", "Nurse, Oncology"]
    notes = ["Tulsa, OK", "EMEA", "Part Time", "$20/hr", "Remote", "Store 78", "Fall 2026", "Nights", "Japan"]
    titles = pd.Series(
        [rng.choice([" - ", ", ", " "]).join([rng.choice(roles), *rng.sample(notes, 2)]) for _ in range(300)]
    )
    once = canonicalize(titles)
    assert set(once) == {"cook", "senior analyst 2", "director sales", "nurse oncology"}
    assert canonicalize(once).tolist() == once.tolist()


@pytest.mark.parametrize(
    ("rules", "title", "canonical"),
    [
        ({"places": ["Zyxtron", "Head Office"]}, "Head Office Clerk, Zyxtron", "clerk"),
        ({"places": ["Java"]}, "Planter, Java", "planter"),
        ({"places": ["Zyxtron"]}, "Zyxtron", "zyxtron"),
        ({"not_places": ["Japan"]}, "Analyst, Japan (Tulsa)", "analyst japan"),
        ({"not_places": ["EMEA"]}, "Analyst, EMEA", "analyst emea"),
        ({"not_places": ["Lincoln"]}, "Teacher, Lincoln Tulsa School", "teacher lincoln"),
        ({"not_places": ["Fabrikam"]}, "Cook - Fabrikam House", "cook fabrikam house"),
        ({"not_places": ["Contoso"]}, "Clerk at Contoso", "clerk at contoso"),
        ({"abbreviations": {"tx": "treatment"}}, "Counselor, TX", "counselor treatment"),
        ({"places": None}, "Cook #112 at Contoso - Tulsa, OK", "cook 112 at contoso tulsa ok"),
        ([{"places": None}, {"places": ["Boise"]}], "Cook - Tulsa - Boise", "cook tulsa"),
    ],
)
def test_the_users_rules_beat_ours(rules, title, canonical):
    assert canonicalize(title, rules=rules) == canonical


def test_without_the_built_in_rules_a_place_stays():
    assert canonicalize("Cook - Tulsa, OK", builtin_rules=False) == "cook tulsa ok"


def test_explain_gives_the_evidence_or_the_rule(tmp_path):
    (rules := tmp_path / "mine.yaml").write_text("places: [Zyxtron]")
    told = jobtitles.explain("Cook (Zyxtron) - Tulsa, OK", rules=rules)
    assert told.steps[["change", "reason"]].to_numpy().tolist() == [
        ["Zyxtron -> (place)", f"{rules}:1"],
        ["Tulsa, OK -> (place)", 'the table of places has "tulsa"'],
    ]
    assert told.titles["title_place"].tolist() == ["Zyxtron; Tulsa, OK"]
