import re

import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import jobtitles
from jobtitles import canonicalize


def by(rules, title):
    return canonicalize(title, rules=rules, builtin_rules=False)


@pytest.mark.parametrize(
    ("title", "canonical"),
    [
        ("  FIRE\t chief\n", "fire chief"),
        ("Data\u00a0Analyst", "data analyst"),
        ("Pay\u200broll Cl\u00aderk", "payroll clerk"),
        ("Ｄｒｉｖｅｒ", "driver"),
        ("Cafe\u0301 Manager", "caf\u00e9 manager"),
        ("Caf&eacute; Manager", "caf\u00e9 manager"),
        ("Parks &amp;amp; Trails", "parks trails"),
        ("Parks &Amp; Trails", "parks trails"),
        ("Design&copy", "design copy"),
        ("Acme™ Trainer", "acme trainer"),
        ("ГЛАВНЫЙ БУХГАЛТЕР", "главный бухгалтер"),
        ("ガイド", "ガイド"),
        ("सहायक प्रबंधक", "सहायक प्रबंधक"),
        ("Nurse/Midwife (0.5)", "nurse midwife 0.5"),
        ("???", ""),
    ],
)
def test_the_form_of_the_text_does_not_matter(title, canonical):
    assert by({}, title) == canonical


def test_rules_match_whole_words_only():
    rules = {"glue": {"drop": ["to", "the", "for"]}, "abbreviations": {"i": "1", "ii": "2"}}
    assert by(rules, "Foreman for the Therapist II, Tool Imaging") == "foreman therapist 2 tool imaging"


def test_glue_stays_inside_a_kept_phrase_or_when_it_is_all_there_is():
    rules = {
        "glue": {"drop": ["to", "the"], "keep_in": ["assistant to"]},
        "abbreviations": {"asst": "assistant"},
    }
    assert by(rules, "Asst to the Mayor") == "assistant to mayor"
    assert by(rules, "Liaison to the Mayor") == "liaison mayor"
    assert by(rules, "The") == "the"


def test_punctuation_is_kept_replaced_or_made_a_space():
    rules = {"punctuation": {"keep": ["c++", ".net"], "replace": {"&": "and", "'": "", "w/": "with"}}}
    assert by(rules, "C++/ASP.NET Q&A w/Women's Sr.Network") == "c++ asp .net q and a with womens sr network"


@pytest.mark.parametrize(
    ("title", "canonical"),
    [
        ("Eng Mgr", "engineering manager"),
        ("Director of Eng", "director engineering"),
        ("Civil Eng", "civil engineer"),
        ("Eng, Manager", "engineer manager"),
        ("St Sweeper", "street sweeper"),
        ("St John Sweeper", "st john sweeper"),
        ("Supv Tax Sweeper", "supervising tax sweeper"),
        ("Supv, Tax Sweeper", "supervisor tax sweeper"),
        ("Sweeper IV", "sweeper 4"),
        ("IV Sweeper", "iv sweeper"),
    ],
)
def test_the_first_meaning_whose_context_fits_wins(title, canonical):
    rules = {
        "glue": {"drop": ["of"]},
        "roles": ["sweeper"],
        "abbreviations": {
            "mgr": "manager",
            "eng": [
                {"means": "engineering", "before": ["manager"]},
                {"means": "engineering", "after": ["director"]},
                {"means": "engineer"},
            ],
            "st": [{"means": "street", "before": ["<role>"]}],
            "supv": [{"means": "supervising", "before": ["<later role>"]}, {"means": "supervisor"}],
            "iv": [{"means": "4", "after": ["<role>"], "before": ["<end>"]}],
        },
    }
    assert by(rules, title) == canonical


def test_a_short_form_may_be_several_words_and_a_long_form_may_use_others():
    rules = {
        "abbreviations": {"hum res": "human resources", "res": "research", "svp": "sr vp", "sr": "senior"}
    }
    assert by(rules, "SVP Hum. Res. and Res") == "senior vp human resources and research"


def test_an_acronym_that_echoes_its_words_is_dropped():
    assert canonicalize("Registered Nurse II (RN)") == "registered nurse 2"
    assert canonicalize("HR Manager, HR Systems") == "human resources manager human resources systems"


@pytest.mark.parametrize(
    ("title", "canonical", "tags"),
    [
        ("Welder (Remote)", "welder", "remote"),
        ("Welder - Part Time, Remote", "welder", "part-time; remote"),
        ("Welder-Part-Time", "welder", "part-time"),
        ("Remote | Welder", "welder", "remote"),
        ("Welder m/f/d", "welder", "gender-note"),
        ("Welder (Req #48213)", "welder", "requisition"),
        ("Welder $5,000 Sign-On Bonus!", "welder", "bonus"),
        ("Remote Sensing Analyst", "remote sensing analyst", ""),
        ("Remote-Sensing Analyst", "remote sensing analyst", ""),
        ("Analyst (Remote Sensing)", "analyst remote sensing", ""),
        ("Remote", "remote", ""),
        ("(Remote)", "remote", ""),
    ],
)
def test_a_tag_leaves_the_title_only_when_set_off(title, canonical, tags):
    found = jobtitles.explain(title).titles.iloc[0]
    assert (found["canonical_title"], found["title_tags"]) == (canonical, tags)


def test_levels_are_the_rank_words_and_grade_in_the_order_written():
    levels = {
        "Senior Tax Analyst II": "senior 2",
        "Analyst 3, Senior": "3 senior",
        "Asst Fire Chief": "assistant",
        "Engineer-Principal": "principal",
        "Developer Lead": "lead",
        "Entry-Level Analyst": "entry level",
        "Associate, Software Engineer": "associate",
        "Medical Assistant": "",
        "Nurse Assistant": "",
        "Fire Chief": "",
        "Chief of Staff": "",
        "Assistant to the Director": "",
        "Director of Senior Services": "",
        "911 Operator": "",
        "5 Axis Machinist": "",
    }
    rows = jobtitles.run(pd.Series(list(levels))).rows
    assert dict(zip(rows["title"], rows["title_level"], strict=True)) == levels


def test_extracted_groups_become_columns():
    rules = {"extract": [r"\((?P<union>BTU|SEIU)\)", r"#(?P<code>\d+)"]}
    rows = jobtitles.run(pd.Series(["Teacher (btu) #12", "Teacher", None]), rules=rules).rows
    assert rows[["canonical_title", "union", "code"]].fillna("null").to_numpy().tolist() == [
        ["teacher", "btu", "12"],
        ["teacher", "", ""],
        ["null", "null", "null"],
    ]


def test_a_series_keeps_its_index_and_missing_titles_are_empty():
    titles = pd.Series(["Sr Clerk", None, "Not Provided", 911], index=[5, 5, 2, 9], name="Job")
    expected = pd.Series(["senior clerk", "", "", "911"], index=[5, 5, 2, 9], name="Job", dtype="str")
    pd.testing.assert_series_equal(canonicalize(titles), expected)


PIECES = st.sampled_from(
    re.split(
        " ",
        "Sr. asst to the of eng mgr tech I II iv V x R&D v.p. C++ .NET PR pt st admin supv RN nurse registered "
        "level 2 remote part time n/a director clerk O'Neil İ ß ﬁ ½ $5,000 1.10 é e\u0301 &amp; , - / ( ) : & #",
    )
)


@settings(derandomize=True, max_examples=600, deadline=None, database=None)
@given(st.lists(st.tuples(PIECES | st.text(max_size=3), st.sampled_from([" ", " ", ""])), max_size=7))
def test_cleaning_a_canonical_title_again_changes_nothing(pieces):
    canonical = canonicalize("".join(piece + space for piece, space in pieces))
    assert canonicalize(canonical) == canonical


def test_a_long_run_of_tag_words_is_read_to_its_end():
    assert canonicalize("Cook - " + "fixed term contract " * 200 + "zz") == "cook zz"


def test_rules_may_use_short_forms_and_tags_as_titles_do():
    rules = {
        "missing": ["Vacant (Seasonal)"],
        "glue": {"keep_in": ["asst for"]},
        "abbreviations": {"zz": [{"means": "zoo", "before": ["mgr"]}]},
    }
    titles = pd.Series(["Vacant (Seasonal)", "Assistant for Policy", "ZZ Manager"])
    assert canonicalize(titles, rules=rules).tolist() == ["", "assistant for policy", "zoo manager"]


def test_the_users_name_for_a_tag_beats_the_builtin_one():
    assert (
        jobtitles.explain("Cook (Remote)", rules={"tags": {"wfh": ["remote"]}}).titles["title_tags"][0]
        == "wfh"
    )


@settings(derandomize=True, max_examples=40, deadline=None, database=None)
@given(st.lists(st.lists(PIECES, max_size=6).map(" ".join), min_size=2, max_size=20))
def test_a_title_comes_out_the_same_alone_as_among_others(titles):
    assert canonicalize(pd.Series(titles)).tolist() == [canonicalize(title) for title in titles]


def test_a_short_form_sees_its_neighbour_as_spelt_out():
    rules = {
        "abbreviations": {
            "aa": [{"means": "civil", "after": ["<start>"]}],
            "bb": [{"means": "engineer", "after": ["civil"]}, "baker"],
        }
    }
    assert [by(rules, title) for title in ("AA BB", "Head AA BB")] == ["civil engineer", "head aa baker"]


@pytest.mark.parametrize(
    ("title", "canonical"),
    [
        ("Registered Behavior Tech (RBT)", "registered behavior technician"),
        ("RN/RN Educator", "registered nurse educator"),
        ("Medical Assistant (MA), Oncology", "medical assistant oncology"),
    ],
)
def test_an_echo_is_judged_once_the_words_before_it_are_spelt_out(title, canonical):
    assert canonicalize(title) == canonical
