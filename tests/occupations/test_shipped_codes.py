"""The table of roles is for people to correct, so these tests say what a correction must keep to."""

import numpy as np

import jobtitles
from jobtitles.occupations.coded_roles import role_keys
from jobtitles.occupations.coder import load_coder
from jobtitles.rulebook.official_codes import CODES, mistake_in

ROLES = load_coder().table.rows


def test_a_role_has_three_real_codes_or_none():
    coded = ROLES[(ROLES[CODES] != "").any(axis=1)]
    assert [
        mistake for field in CODES for code in coded[field].unique() if (mistake := mistake_in(field, code))
    ] == []


def test_no_role_is_there_twice_in_another_order_or_number():
    keys = role_keys(ROLES["role"])
    _, firsts = np.unique(keys, return_index=True)
    assert ROLES["role"].drop(firsts).tolist() == []


def test_the_model_was_fitted_on_every_coding_of_the_table():
    model = load_coder().model
    for regression in (model.soc, model.isco):
        assert ROLES["role"][regression.number(ROLES) < 0].tolist() == [], "run scripts/build_occupations.py"


def test_the_roles_are_in_canonical_words():
    # A change to the built-in rules may strand a few, which the model then codes.
    assert (jobtitles.canonicalize(ROLES["role"]) == ROLES["role"]).mean() > 0.99
