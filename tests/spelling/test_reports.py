"""What learning tells the analyst, and the dialect that it leaves for later titles."""

import math
import re
import tracemalloc

import pandas as pd
import pytest

import jobtitles
from jobtitles.canonical.parser import parser_for
from jobtitles.history.dialect import Dialect, find_habits
from jobtitles.rulebook.load import load_rules
from jobtitles.spelling.learn import learn_spellings

TWO_MEANINGS = [
    "Med Rec Supv",
    "Medical Records Supervisor",
    "Parks & Rec Supv",
    "Parks and Recreation Supervisor",
]


@pytest.fixture(scope="module")
def parser():
    return parser_for(load_rules())


def learn(titles, parser):
    titles = pd.Series(sorted(titles), dtype="str")
    return learn_spellings(titles, parser.parse(titles).words, parser, learn=True)


def dialect_of(titles, parser):
    return Dialect(find_habits(parser.parse(sorted(titles)).words, learn(titles, parser).findings))


def test_the_evidence_adds_up_to_the_probability():
    steps = jobtitles.explain("Cemet Sexton", "Cemetery Sexton").steps
    (reason,) = steps.loc[steps["change"] == "cemet -> cemetery", "reason"]
    assert '"cemet" is the start of "cemetery", and the file has "Cemetery Sexton"' in reason
    assert re.search(r"a twin \+\d", reason)
    score = sum(map(float, re.findall(r"[+-]\d+\.\d", reason)))
    assert float(re.search(r"Probability (0\.\d+)", reason)[1]) == pytest.approx(
        1 / (1 + math.exp(-score)), abs=0.02
    )


def test_spellings_gives_each_meaning_the_evidence_of_its_own_example():
    spellings = jobtitles.run(pd.Series([*TWO_MEANINGS, "Hortic Aide", "Horticulture Aide"])).spellings
    learnt = spellings[spellings["short"] == "hortic"].iloc[0]
    assert (learnt["long"], learnt["status"]) == ("horticulture", "learnt")
    assert 0.9 <= learnt["probability"] <= 1
    assert 'the file has "Horticulture Aide"' in learnt["evidence"]
    assert spellings.loc[spellings["status"] == "rule", "probability"].isna().all()


def test_review_is_ordered_by_the_rows_that_would_move_with_rivals_together():
    rows = {"Astro Aide": 5, "Astronomy Aide": 9, "Astrophysics Aide": 1}
    rows |= {"Product Marketing Manager": 500, "Marketing Product Manager": 3}
    review = jobtitles.run(pd.Series(list(rows)).repeat(list(rows.values()))).review
    assert review["title_a"].tolist() == ["Astro Aide", "Astro Aide", "Marketing Product Manager"]


def test_the_dialect_respells_titles_that_the_file_never_had(parser):
    titles = [
        "Hortic Aide",
        "Horticulture Aide",
        "SrKennelWkr",
        "Pub Safety Dir",
        "Public Safety Director",
        "Pub Chef",
    ]
    titles += ["Pub Hlth Aide", "Public Health Aide", "Envrn Chemist", "Environmental Chemist"]
    dialect = dialect_of(titles, parser)
    unseen = ["Hortic Foreman", "SrKennelWkr II", "Envrn Planner", "Pub Cook", "Qzx Clerk"]
    words = dialect.respell(parser.parse(unseen).words, parser)
    assert words.text().to_pylist() == [
        "horticulture foreman",
        "senior kennel worker 2",
        "environmental planner",
        "pub cook",
        "qzx clerk",
    ]


def test_a_short_form_of_two_meanings_goes_by_its_neighbour(parser):
    titles = ["Vital Rec Supv", "Vital Records Supervisor", "Youth Rec Supv", "Youth Recreation Supervisor"]
    dialect = dialect_of(titles, parser)
    words = dialect.respell(parser.parse(["Vital Rec Porter", "Youth Rec Porter", "Rec Supv"]).words, parser)
    assert words.text().to_pylist() == ["vital records porter", "youth recreation porter", "rec supervisor"]


@pytest.mark.parametrize("word", ["Envrn Insp ", "x", "Ab"])
def test_very_long_titles_take_little_memory(parser, word):
    titles = [f"{number} {word * 10_000}"[:9_990] for number in range(20)]
    learn(["Clerk"], parser)
    tracemalloc.start()
    learn(titles, parser)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 100 * 20 * 9_990


@pytest.mark.parametrize("title", ["1", "&", "事務", "Q", "of", "Clerk " * 40])
def test_a_file_with_nothing_to_learn_from_is_left_as_it_is(parser, title):
    assert not learn([title], parser).findings["learnt"].any()
