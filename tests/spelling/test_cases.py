"""Runs cases.yaml, and shows that each part of learning is needed: without it, a case that names it fails."""

from pathlib import Path

import numpy as np
import pandas as pd
import pytest
import yaml

from jobtitles.canonical.parser import parser_for
from jobtitles.rulebook.load import load_rules
from jobtitles.spelling import known, learn, weigh, widths
from jobtitles.spelling.model import Kind, load_model

CASES = yaml.safe_load(Path(__file__).with_name("cases.yaml").read_text("utf-8"))
FEATURES = [name for piece in load_model().values() for name in piece]
GENERATORS = {f"{kind.name.lower()} generator": kind for kind in Kind}


def never(*arguments):
    return np.zeros(len(arguments[-1]["short"]), bool)


# Each veto and last step, with its module and what stands in for it when it is switched off.
STEPS = {
    "changes_a_level": (weigh, never),
    "lacks_support": (weigh, lambda found, is_settled: never(found)),
    "changes_the_post": (widths, never),
    "fixed_words": (known, lambda rulebook: []),
    "follow_twin": (weigh, lambda found: found["probability"]),
    "agree": (weigh, lambda found: found["probability"]),
}


def spellings(case):
    """How learning spells the titles that the case speaks of, in a file of those and the ones `among` it."""
    parser = parser_for(load_rules([case["rules"]] if "rules" in case else []))
    crowd = [f"Sr Mgr {number}" for number in range(100, 25_100)] if case.get("in_a_crowd") else []
    titles = pd.Series(sorted([*case["spelt"], *case.get("among", []), *crowd]), dtype="str")
    words = learn.learn_spellings(titles, parser.parse(titles).words, parser, learn=True).words
    found = dict(zip(titles, words.text().to_pylist(), strict=True))
    return {title: found[title] for title in case["spelt"]}


def switch_off(part, monkeypatch):
    if part in FEATURES:
        nothing = {part: np.zeros(len(Kind))}
        model = {piece: each | nothing if part in each else each for piece, each in load_model().items()}
        monkeypatch.setattr(learn, "load_model", lambda: model)
    elif part == "width generator":
        monkeypatch.setattr(learn, "find_widths", lambda lengths: lengths[:0])
    elif part in GENERATORS:
        makers = [(weigh, name) for name in ("listed_links", "letter_links", "acronym_links")]
        for module, name in [*makers, (learn, "weigh_seams")]:
            monkeypatch.setattr(module, name, without(GENERATORS[part], getattr(module, name)))
    else:
        module, stand_in = STEPS[part]
        monkeypatch.setattr(module, part, stand_in)


def without(kind, propose):
    def propose_the_rest(*arguments):
        found = propose(*arguments)
        return found.where(found["kind"] != kind)

    return propose_the_rest


@pytest.mark.parametrize("name", CASES)
def test_titles_are_spelt_as_a_reader_would(name):
    assert spellings(CASES[name]) == CASES[name]["spelt"]


@pytest.mark.parametrize("part", [*FEATURES, *GENERATORS, *STEPS])
def test_each_part_decides_the_cases_that_name_it(part, monkeypatch):
    cases = [case for case in CASES.values() if part in case.get("decided_by", [])]
    assert cases, f"No case in cases.yaml is decided by {part}."
    switch_off(part, monkeypatch)
    assert all(spellings(case) != case["spelt"] for case in cases)
