"""The terms of a vacancy leave the job even where they are not set off, and so do the accidents of copying."""

import pandas as pd
import pytest

import jobtitles
from jobtitles import canonicalize
from jobtitles.errors import RulesError

# A title, what is left of it, and its tags.
TAGGED = [
    ("Part Time Cook", "cook", "part-time"),
    ("Full Time or Part Time Cook", "cook", "full-time; part-time"),
    ("Part Time Contract Manager", "contract manager", "part-time"),
    ("Speech Language Pathologist PRN", "speech language pathologist", "per-diem"),
    ("Remote Sales Manager", "sales manager", "remote"),
    ("Remote - Sensing Analyst", "sensing analyst", "remote"),
    ("Cook-Contract", "cook", "contract"),
    ("Teller - PT", "teller", "part-time"),
    ("Packer Second Shift Positions Available", "packer", "evening-shift; hiring"),
    ("Training Coordinator II (Repost)", "training coordinator 2", "repost"),
    ("REPOSTED: Library Technician", "library technician", "repost"),
    ("Copy of Cabinet Builder", "cabinet builder", "repost"),
    ("Electrician - $30-$38 per hour", "electrician", "pay"),
    ("Electrician $30 - 38", "electrician", "pay"),
    ("$18.50/hr Electrician", "electrician", "pay"),
    ("Quantity Surveyor - £45,000 - £55,000", "quantity surveyor", "pay"),
    ("Welder Up to $5,000 Sign-On Bonus", "welder", "bonus; pay"),
    ("Electrician 30€/h", "electrician", "pay"),
    ("Electrician, $ 20 - USD 50,000", "electrician", "pay"),
    ("Guard 10:30pm - 7am", "guard", "hours"),
    ("Guard, M-F", "guard", "hours"),
    ("Data Analyst Intern - Summer 2027", "data analyst intern", "date"),
    ("2027 Summer Audit Intern", "audit intern", "date"),
    ("2026-27 Math Teacher", "math teacher", "date"),
    ("Buyer (Fixed Term Contract)", "buyer", "temporary"),
    ("Part- Time Greeter, 6p - 6a", "greeter", "hours; part-time"),
    ("Cook - Join Our Growing Team!", "cook", "hiring"),
    ("Server - Part Time with Weekends", "server", "part-time; weekends"),
    ("Clerk (Non-Exempt) - Open Until Filled", "clerk", "pay; repost"),
    ("Audit Internship - Join Our Team", "audit intern", "hiring"),
    # A grade beside a tag stays.
    ("Cook 2 - 12 Hours", "cook 2", "hours"),
    ("Cook 2 $15/hr", "cook 2", "pay"),
    ("Custodian Part Time 2", "custodian 2", "part-time"),
    ("Seasonal II (Part Time)", "seasonal 2", "part-time"),
]
UNTAGGED = [
    *("Remote Sensing Analyst", "Hybrid Cloud Architect", "Engineer, Remote Systems", "Night Auditor"),
    *("401k Plan Administrator", "Contract Manager", "Manager, Contract", "Copy Editor", "Day Porter"),
    *("Physical Therapist (PT)", "Clerk 2A", "Summer Camp Counselor", "Part Time", "Seasonal Worker"),
    *(
        "Tutor - SAT",
        "Marketing Manager (Paid)",
        "Morning News Anchor",
        "Analyst, Know Your Customer",
        "Join Inspector",
        "Surgical Tech (CST)",
        "Contractor, Roofing",
    ),
]


@pytest.fixture(scope="module")
def rows():
    titles = [title for title, _, _ in TAGGED] + UNTAGGED
    return jobtitles.run(pd.DataFrame({"title": titles}), column="title").rows.fillna("").set_index("title")


@pytest.mark.parametrize(("title", "left", "tags"), TAGGED)
def test_a_term_becomes_a_tag(rows, title, left, tags):
    assert rows.loc[title, ["canonical_title", "title_tags"]].tolist() == [left, tags]


@pytest.mark.parametrize("title", UNTAGGED)
def test_work_is_no_tag(rows, title):
    assert rows.loc[title, "title_tags"] == ""


def test_pay_is_never_a_level(rows):
    assert set(rows.loc[rows["canonical_title"] == "electrician", "title_level"]) == {""}


@pytest.mark.parametrize(
    ("forms", "title", "canonical"),
    [
        (["on loan"], "Cook (On Loan, Nights)", "cook"),
        (["on loan"], "Cook On Loan", "cook on loan"),
        ([{"at_end": "on loan|hire"}], "Cook On Hire", "cook"),
        ([{"at_end": "on loan"}], "On Loan Cook", "on loan cook"),
        ([{"anywhere": "band <n>"}], "Senior Band 12 Cook", "senior cook"),
        ([{"at_start": "bank", "unless": ["teller"]}], "Bank Nurse", "nurse"),
        ([{"at_start": "bank", "unless": ["teller"]}], "Bank Teller", "bank teller"),
        ([{"pattern": r"zone \d|zone \d x"}], "Cook - Remote Zone 5 X", "cook"),
        ([{"pattern": r".* scheme"}], "Cook-Back to Work Scheme", "cook"),
        ([{"pattern": r"zone \d"}], "Zone 5 Cook, Pastry", "zone 5 cook pastry"),
    ],
)
def test_a_users_form_counts_where_its_rule_says(forms, title, canonical):
    assert canonicalize(title, rules={"tags": {"mine": forms}}) == canonical


@pytest.mark.parametrize(
    ("rules", "title", "canonical"),
    [
        ({"tags": {"part-time": None}}, "Part Time Cook", "part time cook"),
        ({"not_tags": ["night porter"]}, "Night Porter", "night porter"),
        ({"roles": ["night porter"]}, "Night Porter", "night porter"),
        ({"abbreviations": {"prn": "principal"}}, "Prn Clerk", "principal clerk"),
    ],
)
def test_the_users_rules_beat_ours(rules, title, canonical):
    assert canonicalize(title, rules=rules) == canonical


def test_an_unknown_shape_is_a_mistake():
    with pytest.raises(RulesError, match=r"<num> is no shape of a number. Allowed: <n>"):
        canonicalize("Cook", rules={"tags": {"mine": [{"anywhere": "band <num>"}]}})


@pytest.mark.parametrize(
    ("title", "canonical"),
    [
        ("<b>Maintenance Worker</b>&nbsp;", "maintenance worker"),
        ('<span style="color: red">Cook</span><br/>Helper', "cook helper"),
        ("&lt;p&gt;Cook&lt;/p&gt;", "cook"),
        ("Cook <Pastry>", "cook pastry"),
        ("Credit Analyst Credit Analyst", "credit analyst"),
        ("Sr Cook - Senior Cook (Nights)", "senior cook"),
        ("Nurse Manager, Nurse Education", "nurse manager nurse education"),
        ("Chow Chow", "chow chow"),
        ("Accounting Internship", "accounting intern"),
        ("Internship Coordinator", "internship coordinator"),
    ],
)
def test_markup_and_repeats_go(title, canonical):
    assert canonicalize(pd.Series(["Cook", title, "Cook Cook"])).tolist() == ["cook", canonical, "cook"]
