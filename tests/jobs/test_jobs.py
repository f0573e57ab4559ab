import random

import pandas as pd
import pytest

import jobtitles

MUST_JOIN = [
    ("Sr. Mgr, Logistics", "Senior Logistics Manager"),
    ("Director of Housing", "Housing Director"),
    ("Manager Engineering", "Engineering Manager"),
    ("Asoc Eng-Mechanical", "Associate Mechanical Engineer"),
    ("Supervisor, Assistant", "Assistant Supervisor"),
    ("Clerk-Typist", "Clerk Typist"),
    ("Nurse, Oncology, Pediatric", "Nurse - Pediatric - Oncology"),
    ("Sales and Marketing Analyst", "Analyst, Marketing & Sales"),
    ("Plumber Apprentice", "Apprentice Plumber"),
    ("Staff Chemist, Sr", "Senior Staff Chemist"),
    ("Bailiff 01", "Bailiff I"),
    ("Midwives", "Midwife"),
    ("Specialist, Contract", "Contract Specialist"),
    ("Archivist IV", "Archivist 4"),
    ("V.P. Finance", "Vice President of Finance"),
    ("Creche Worker", "Crèche Worker"),
    ("Lift Operator (Nights)", "Lift Operator"),
    ("Cartgrphc Drafter", "Cartographic Drafter"),
    ("Hortic Therapist", "Horticultural Therapist"),
    ("Sr Envrnmtl Cmplnc Chemist", "Senior Environmental Compliance Chemist"),
    ("Recieving Clerk", "Receiving Clerk"),
    ("Phlebotomsit", "Phlebotomist"),
    ("Policies Advisor", "Policy Advisor"),
    ("Life Guard", "Lifeguard"),
    ("JrPayrollAudtr", "Junior Payroll Auditor"),
    ("SRTREASURYANLYST", "Senior Treasury Analyst"),
    ("Groundskeeper2", "Groundskeeper II"),
    ("Wetland Restoration Ecologist (WRE)", "Wetland Restoration Ecologist"),
    ("BWT Operator", "Boiler Water Treatment Operator"),
    ("Professor / Senior Law Librarian", "Senior Law Librarian & Professor"),
    ("Health and Safety Officer", "Health Safety Officer"),
    ("V Pres, Lending", "Vice President of Lending"),
    ("Sec/Treas", "Secretary-Treasurer"),
]
MUST_STAY_APART = [
    ("Librarian I", "Librarian II"),
    ("Librarian", "Senior Librarian"),
    ("Deputy Coroner", "Coroner"),
    ("Assistant Controller", "Assistant to the Controller"),
    ("Assistant Teacher", "Teacher Assistant"),
    ("Product Marketing Specialist", "Marketing Product Specialist"),
    ("Nurse Trainer", "Trainer Nurse"),
    ("Surgeon General", "General Surgeon"),
    ("Chief Deputy Clerk", "Deputy Chief Clerk"),
    ("Ranger 2 Step 3", "Ranger 3 Step 2"),
    ("Secretary to the Manager", "Secretary Manager"),
    ("Assistant Curator", "Assistant of the Curator"),
    ("Bus Operations Manager", "Business Operations Manager"),
    ("Co-Executive Director", "Executive Director of Communications"),
    ("Head of Security", "Security"),
    ("C++ Programmer", "C# Programmer"),
    ("R Programmer", "Programmer"),
    ("Welder Class A", "Welder Class C"),
    ("IV Nurse", "Nurse IV"),
    ("311 Agent", "Agent"),
    ("Mechanic 1 2", "Mechanic 12"),
    ("Car Cleaner", "Carpet Cleaner"),
    ("Plan Checker", "Plant Checker"),
    ("Baker", "Banker"),
    ("Contract Attorney", "Contact Attorney"),
    ("Securities Analyst", "Security Analyst"),
    ("IT Auditor", "Internal Auditor"),
    ("CRM Designer", "Ceramic Designer"),
    ("Geoph Surveyor", "Geographic Surveyor"),
    ("Director of Research and Operations", "Director Research Operations"),
    ("Tax Analyst Assistant", "Assistant Tax Analyst"),
    ("Повар", "Повара"),
    ("バス運転手", "パス運転手"),
]


def jobs_of(titles, **settings):
    rows = jobtitles.run(pd.Series(list(titles)), **settings).rows
    return dict(zip(rows["title"], rows["job_key"], strict=True))


@pytest.fixture(scope="module")
def jobs():
    return jobs_of(title for pair in MUST_JOIN + MUST_STAY_APART for title in pair)


@pytest.mark.parametrize(("a", "b"), MUST_JOIN)
def test_spellings_of_one_job_join(jobs, a, b):
    assert jobs[a] == jobs[b]


@pytest.mark.parametrize(("a", "b"), MUST_STAY_APART)
def test_other_work_stays_apart(jobs, a, b):
    assert jobs[a] != jobs[b]


def test_without_learning_only_the_rules_and_word_order_join():
    jobs = jobs_of(
        ["Recieving Clerk", "Receiving Clerk", "Clerk, Receiving", "Receiving Clerks"], learn=False
    )
    assert len(set(jobs.values())) == 3
    assert jobs["Receiving Clerk"] == jobs["Clerk, Receiving"]


def test_segments_give_the_word_order_without_any_rules():
    jobs = jobs_of(["Director, Operations", "Operations Director", "Tax Law", "Law Tax"], builtin_rules=False)
    assert jobs["Director, Operations"] == jobs["Operations Director"]
    assert jobs["Tax Law"] != jobs["Law Tax"]


def test_null_keeps_learning_away_from_a_word():
    jobs = jobs_of(["Hortic Therapist", "Horticultural Therapist"], rules={"abbreviations": {"hortic": None}})
    assert len(set(jobs.values())) == 2


def test_when_two_expansions_fit_neither_is_applied_and_both_are_put_up_for_review():
    titles = ["Astro Aide"] * 3 + ["Astronomy Aide", "Astrophysics Aide"]
    result = jobtitles.run(pd.Series(titles))
    assert len(result.jobs) == 3
    assert sorted(result.review[["title_a", "title_b", "rows_a", "joined"]].to_numpy().tolist()) == [
        ["Astro Aide", "Astronomy Aide", 3, "no"],
        ["Astro Aide", "Astrophysics Aide", 3, "no"],
    ]


def test_a_file_that_writes_ranks_last_means_assistant_as_a_rank_too():
    habit = [f"{role} Sr" for role in ("Custodian", "Cook", "Buyer", "Painter", "Editor")]
    same = {
        "Tax Analyst Asst": "Assistant Tax Analyst",
        "Civil Engineer Assoc": "Associate Civil Engineer",
        "Lab Mechanician Sr": "Mechanician, Lab, Senior",
    }
    jobs = jobs_of([*habit, *same, *same.values(), "Physician Asst", "Assistant Physician"])
    assert [last for last, first in same.items() if jobs[last] != jobs[first]] == []
    assert jobs["Physician Asst"] != jobs["Assistant Physician"]


def test_near_misses_do_not_chain():
    assert len(set(jobs_of(["Painter", "Prainter", "Printer"]).values())) == 3


def test_a_title_cut_at_a_width_joins_its_whole_unless_that_would_guess_a_level():
    whole = [
        "Neighborhood Revitalization Program Officer",
        "Hazardous Materials Response Team Planner",
        "Juvenile Detention Facility Recreation Leader II",
    ]
    jobs = jobs_of(whole + [title[:30] for title in whole])
    assert [jobs[title] == jobs[title[:30]] for title in whole] == [True, True, False]


@pytest.mark.parametrize(
    "titles",
    [
        ["Software Developer C", "Software Developer Cloud", "Senior Data Engineer"],
        ["Sales Manager AI", "Sales Manager Airlines", "Registered Nurse"],
        ["Director of Tax", "Director of Taxonomy", "Project Manager"],
    ],
)
def test_two_titles_of_one_length_prove_no_width(titles):
    assert len(set(jobs_of(titles).values())) == 3


def test_spellings_lists_each_short_form_most_rows_first():
    titles = (
        ["Sr Clerk"] * 4
        + ["Cartgrphc Drafter"] * 3
        + ["Qzx Clerk"] * 2
        + ["Hortic Fellow", "Cartographic Drafter"]
    )
    spellings = jobtitles.run(pd.Series(titles)).spellings
    assert spellings[["short", "long", "status", "rows", "example"]].to_numpy().tolist()[:3] == [
        ["sr", "senior", "rule", 4, "Sr Clerk"],
        ["cartgrphc", "cartographic", "learnt", 3, "Cartgrphc Drafter"],
        ["qzx", "", "unknown", 2, "Qzx Clerk"],
    ]


@pytest.mark.parametrize(
    ("titles", "label"),
    [
        (["ASST CIVIL ENGINEER", "Asst Eng-Civil", "Asst Eng-Civil"], "Assistant Civil Engineer"),
        (["Asst Eng-Traffic"], "Assistant Traffic Engineer"),
        (["Clerk-Typist"], "Clerk-Typist"),
        (["hr mgr ii"], "HR Manager II"),
        (["RN", "RN", "registered nurse"], "Registered Nurse"),
        (["c++ developer (remote)"], "C++ Developer"),
        (["CHIEF OF POLICE"], "Chief of Police"),
        (["CHILDREN'S LIBRARIAN"], "Children's Librarian"),
        (["Warehouse Invntry Clerk"], "Warehouse Inventory Clerk"),
        (["Audi Technician"], "Audi Technician"),
        (["ГЛАВНЫЙ БУХГАЛТЕР"], "Главный Бухгалтер"),
    ],
)
def test_the_label_is_the_fullest_spelling(titles, label):
    assert jobtitles.run(pd.Series(titles)).jobs["job_label"].tolist() == [label]


@pytest.mark.parametrize("seed", range(3))
def test_neither_row_order_nor_copies_of_every_row_change_a_job(seed):
    chance = random.Random(seed)
    titles = chance.choices([title for pair in MUST_JOIN + MUST_STAY_APART for title in pair], k=200)
    assert jobs_of(titles) == jobs_of(chance.sample(titles * 3, k=600))
