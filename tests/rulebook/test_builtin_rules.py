"""What the built-in rules must change, and beside each, the look-alike that they must not."""

import pandas as pd
import pytest

import jobtitles

# A title, its canonical title, and a title in which the same short form must stay as written.
SHORT_FORMS = [
    ("Sr Eng", "senior engineer", "Bilingual Eng Spanish Teller"),
    ("Sr Eng Tech", "senior engineering technician", "Eng Teacher"),
    ("Admin Asst", "administrative assistant", "Office Admin"),
    ("Network Admin II", "network administrator 2", "Admin"),
    ("Pharmacy Tech", "pharmacy technician", "Surgical Tech"),
    ("Tech Writer", "technical writer", "Tech Recruiter"),
    ("Payroll Spec", "payroll specialist", "Spec Writer"),
    ("Spec Agent", "special agent", "Chemist, Mass Spec"),
    ("Sales Rep", "sales representative", "Guide, Dominican Rep"),
    ("Sr Acct II", "senior accountant 2", "Acct Clerk"),
    ("Web Dev", "web developer", "Dev Advocate"),
    ("Ops Mgr", "operations manager", "OPS Clerk"),
    ("PR Manager", "public relations manager", "Cashier, San Juan PR"),
    ("St Sweeper Operator", "street sweeper operator", "Nurse, St Paul"),
    ("Bus Analyst", "business analyst", "Bus Driver"),
    ("Exec Sec", "executive secretary", "SEC Reporting Manager"),
    ("AP Clerk", "accounts payable clerk", "AP Biology Teacher"),
    ("AR Specialist", "accounts receivable specialist", "Welder, Little Rock AR"),
    ("QC Inspector", "quality control inspector", "Cook, Laval QC"),
    ("UI Designer", "user interface designer", "UI Claims Examiner"),
    ("OR Nurse", "operating room nurse", "Midwife or Nurse"),
    ("Special Ed Teacher", "special education teacher", "Adult ED Nurse"),
    ("Sub Teacher", "substitute teacher", "Sub Editor"),
    ("Vet Asst", "veterinary assistant", "Relief Vet"),
    ("Med Records Clerk", "medical records clerk", "Med Tech"),
    ("Police Lt", "police lieutenant", "Lt Truck Driver"),
    ("Physical Therapist (PT)", "physical therapist", "Clinic Director, PT"),
    ("Technician IV", "technician 4", "IV Technician"),
    ("Clerk I", "clerk 1", "I Beam Welder"),
    ("Planner X", "planner 10", "Technician X Ray"),
    ("Cook Two", "cook 2", "Two Way Radio Technician"),
    ("Analyst Level II", "analyst 2", "Level 1 Trauma Nurse"),
    ("Principle Engineer", "principal engineer", "Accounting Principle Advisor"),
]

# A title, its tags, and a title in which the same words are part of the job.
TAGS = [
    ("Welder (Remote)", "remote", "Analyst, Remote Sensing"),
    ("Welder - Hybrid", "hybrid", "Engineer, Hybrid Systems"),
    ("Welder, Part-Time", "part-time", "Coordinator, Part Time Programs"),
    ("Welder P/T", "part-time", "Assistant, PT"),
    ("Welder (6 Month Contract)", "contract", "Manager, Contracts"),
    ("Welder - 3rd Shift", "night-shift", "Welder, Shift Lead"),
    ("Welder | FT Days", "day-shift; full-time", "Teacher, Day Care"),
    ("Welder w/m/d", "gender-note", "Driver, Class D"),
    ("Welder (Req 20417)", "requisition", "Dispatcher (911)"),
    ("Welder $5,000 Sign-On Bonus", "bonus", "Analyst, Bonus Plans"),
    ("Welder - $28.50/hr", "pay", "Manager, HR"),
    ("Welder (0.8 FTE)", "hours", "Teacher (Grade 8)"),
    ("Welder PRN", "per-diem", "ADMIN ANALYST PRN"),
    ("URGENT!! Welder", "hiring", "Urgent Care Nurse"),
    ("Welder - Now Hiring", "hiring", "Manager, Hiring"),
]


def as_written(title):
    return " ".join("".join(letter if letter.isalnum() else " " for letter in title.lower()).split())


@pytest.fixture(scope="module")
def tagged():
    titles = [title for with_tag, _, without in TAGS for title in (with_tag, without)]
    rows = jobtitles.run(pd.DataFrame({"title": titles}), column="title").rows
    return rows.fillna("").set_index("title")


@pytest.mark.parametrize(("title", "canonical"), [case[:2] for case in SHORT_FORMS])
def test_a_short_form_is_spelt_out_where_its_context_settles_it(title, canonical):
    assert jobtitles.canonicalize(title) == canonical


@pytest.mark.parametrize("title", [case[2] for case in SHORT_FORMS])
def test_a_short_form_stays_where_it_may_mean_something_else(title):
    assert jobtitles.canonicalize(title, rules={"places": None}) == as_written(title)


@pytest.mark.parametrize(("title", "tags"), [case[:2] for case in TAGS])
def test_a_note_on_the_vacancy_moves_to_the_tags(tagged, title, tags):
    assert tagged.loc[title, ["canonical_title", "title_tags"]].tolist() == ["welder", tags]


@pytest.mark.parametrize("title", [case[2] for case in TAGS])
def test_words_that_name_the_work_are_no_tag(tagged, title):
    assert tagged.loc[title, "title_tags"] == ""


@pytest.mark.parametrize("title", ["N/A", "#N/A", "Not Provided", "NULL", "unknown", "Job Title"])
def test_a_placeholder_is_a_missing_title(title):
    assert jobtitles.canonicalize(title) == ""


@pytest.mark.parametrize("title", ["Nanny", "Title Examiner", "Other", "Retired", "Student"])
def test_what_could_be_an_answer_is_not_missing(title):
    assert jobtitles.canonicalize(title) == title.lower()


def test_a_letter_joined_by_an_ampersand_is_no_grade():
    assert jobtitles.canonicalize("Technician I&E") == "technician i&e"


def test_labels_keep_acronyms_and_numerals_in_capitals():
    titles = pd.DataFrame({"title": ["hr mgr ii", "librarian i", "ios developer", "hvac tech"]})
    labels = jobtitles.run(titles, column="title").rows["job_label"]
    assert labels.tolist() == ["HR Manager II", "Librarian I", "iOS Developer", "HVAC Technician"]
