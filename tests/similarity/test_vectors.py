import os
import subprocess
import sys
from importlib.resources import files

import numpy as np
import pandas as pd
import pytest

from jobtitles.similarity.vectors import embed, fingerprint

UNKNOWN = [
    "zorblax",
    "quuxify",
    "xqzt",
    "r4711",
    "r4712",
    "водитель",
    "бухгалтер",
    "ガイド",
    "カイト",
    "司机",
    "会计",
]


def vectors(*texts):
    return embed(pd.Series(texts, dtype="str"))


@pytest.mark.parametrize(
    ("title", "near", "far"),
    [
        ("attorney", "lawyer", "attendant"),
        ("fire chief", "firefighter", "chief accountant"),
        ("software engineer", "programmer", "civil engineer"),
        ("janitor", "custodian", "editor"),
        ("physician", "medical doctor", "physicist"),
        ("truck driver", "lorry driver", "truck mechanic"),
    ],
)
def test_meaning_counts_for_more_than_spelling(title, near, far):
    asked, alike, unlike = vectors(title, near, far)
    assert asked @ alike > asked @ unlike


def test_a_misspelt_word_is_near_the_right_one():
    misspelt, right = vectors("phlebotomyst", "phlebotomist")
    assert misspelt @ right > 0.6


def test_rows_have_unit_length_and_empty_text_has_none():
    found = vectors("", "nurse", "", "senior zorblax 2", "7", "")
    assert found.dtype == np.float32
    assert np.linalg.norm(found, axis=1) == pytest.approx([0, 1, 0, 1, 1, 0], abs=1e-6)


@pytest.mark.parametrize("texts", [(), ("",)])
def test_no_words_at_all_is_no_crash(texts):
    assert vectors(*texts).shape == (len(texts), 128)


@pytest.mark.parametrize("shape", ["{}", "senior {} 2"])
def test_unknown_words_stay_apart(shape):
    found = vectors(*map(shape.format, UNKNOWN[:3] + UNKNOWN[5:] if " " in shape else UNKNOWN))
    assert np.triu(found @ found.T, 1).max() < 0.5


@pytest.mark.parametrize(
    ("title", "longer"),
    [("zorblax", "senior zorblax"), ("бухгалтер", "главный бухгалтер"), ("工程师", "软件工程师")],
)
def test_an_unknown_word_matches_itself(title, longer):
    asked, holder, *others = vectors(title, longer, "senior quuxify", "главный инженер", "软件销售")
    assert asked @ holder > max(asked @ other for other in others) + 0.1


def test_a_vector_owes_nothing_to_the_other_texts():
    texts = [
        "software",
        "engineer",
        "",
        "data zorblax scientist",
        "fire chief",
        "water plant operator",
        "司机",
    ]
    assert np.array_equal(vectors(*texts), np.vstack([vectors(text) for text in texts]))


def test_another_process_gives_the_same_vectors():
    code = (
        "import pandas; from jobtitles.similarity.vectors import embed, fingerprint;"
        "print(fingerprint(), embed(pandas.Series(['zorblax nurse'])).tobytes().hex())"
    )
    printed = subprocess.check_output([sys.executable, "-c", code], env=os.environ | {"PYTHONHASHSEED": "7"})
    assert printed.decode().split() == [fingerprint(), vectors("zorblax nurse").tobytes().hex()]


def test_the_weights_are_under_15_megabytes():
    assert len((files("jobtitles.data") / "vectors.npz").read_bytes()) < 15_000_000
