"""The matrix of titles by words, against scikit-learn and sums done by hand."""

from io import StringIO
from math import log

import numpy as np
import pandas as pd
import pytest
from scipy import sparse
from sklearn.feature_extraction.text import CountVectorizer, TfidfVectorizer

import jobtitles
from jobtitles.cli.main import invoke

# Already canonical, and sorted.
TITLES = ["c++ developer", "fire captain", "fire chief 2", "police chief", "water plant water operator"]


@pytest.fixture
def payroll(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "pay.csv").write_text("title,pay\nFire Chief,1\n,2\nAsst Chief,3\nFire Chief,4\n")


@pytest.mark.parametrize("ngrams", [1, 3])
@pytest.mark.parametrize(("stop_words", "min_count"), [([], 1), (["plant"], 1), ([], 2)])
@pytest.mark.parametrize(
    ("weight", "oracle", "binary"),
    [
        ("counts", CountVectorizer, False),
        ("binary", CountVectorizer, True),
        ("tfidf", TfidfVectorizer, False),
    ],
)
def test_weights_equal_scikit_learns(weight, oracle, binary, stop_words, min_count, ngrams):
    vectorizer = oracle(
        token_pattern=r"\S+", binary=binary, ngram_range=(1, ngrams), stop_words=stop_words, min_df=min_count
    )
    expected = vectorizer.fit_transform(TITLES).toarray()
    found = jobtitles.matrix(TITLES, weight=weight, ngrams=ngrams, stop_words=stop_words, min_count=min_count)
    assert list(found.index) == TITLES
    assert list(found.columns) == list(vectorizer.get_feature_names_out())
    np.testing.assert_allclose(found.to_numpy(), expected, atol=1e-9)


def test_textbook_tfidf_is_count_over_length_times_log_of_rarity():
    found = jobtitles.matrix(TITLES, weight="tfidf-textbook")
    assert found.loc["water plant water operator", "water"] == pytest.approx(2 / 4 * log(5 / 1))
    assert found.loc["fire chief 2", "chief"] == pytest.approx(1 / 3 * log(5 / 2))
    assert found.loc["fire chief 2", "water"] == 0


def test_the_frame_stores_no_zeros():
    assert jobtitles.matrix(["Fire Chief", "Clerk"], weight="tfidf").sparse.density == 0.5


def test_stop_words_are_cleaned_as_titles_are():
    assert list(jobtitles.matrix(["Senior Clerk"], stop_words="Sr").columns) == ["clerk"]


def test_a_row_per_input_row_keeps_order_repeats_and_missing_titles(payroll, capsys):
    assert invoke(["matrix", "pay.csv", "--per", "row", "--stop-words", "fire,water"]) == 0
    assert capsys.readouterr().out.splitlines() == [
        "title,assistant,chief",
        '"Fire Chief",0,1',
        '"",0,0',
        '"Asst Chief",1,1',
        '"Fire Chief",0,1',
    ]


def test_an_npz_opens_in_scipy_with_its_labels_beside_it(payroll):
    assert invoke(["matrix", "pay.csv", "--out", "m.npz"]) == 0
    assert sparse.load_npz("m.npz").toarray().tolist() == [[1, 1, 0], [0, 1, 1]]
    assert pd.read_csv("m.titles.csv")["title"].tolist() == ["Asst Chief", "Fire Chief"]
    assert pd.read_csv("m.words.csv")["word"].tolist() == ["assistant", "chief", "fire"]


def test_the_word_title_does_not_displace_the_title_column(payroll, tmp_path, capsys):
    (tmp_path / "pay.csv").write_text("title\nTitle Examiner\n")
    invoke(["matrix", "pay.csv"])
    table = pd.read_csv(StringIO(capsys.readouterr().out))
    assert table.to_dict("records") == [{"title": "Title Examiner", "examiner": 1, "title_2": 1}]


def test_a_huge_csv_is_refused_with_advice(payroll, tmp_path, capsys):
    (tmp_path / "big.csv").write_text("title\n" + "".join(f"Clerk {n}\n" for n in range(100, 8000)))
    assert invoke(["matrix", "big.csv", "--out", "m.csv"]) == 2
    assert ".npz" in capsys.readouterr().err
    assert not (tmp_path / "m.csv").exists()


@pytest.mark.parametrize(
    ("flags", "message"),
    [(["--out", "pay.csv"], "is an input"), (["--out", "m.xlsx"], ".npz"), (["--ngrams", "0"], "ngrams")],
)
def test_bad_flags_are_refused_and_nothing_is_lost(payroll, tmp_path, capsys, flags, message):
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    assert invoke(["matrix", "pay.csv", *flags]) == 2
    assert message in capsys.readouterr().err
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


@pytest.mark.parametrize("weight", ["counts", "binary", "tfidf", "tfidf-textbook"])
def test_no_titles_give_an_empty_matrix(weight):
    assert jobtitles.matrix([], weight=weight).shape == (0, 0)
    assert jobtitles.matrix([None, "n/a"], weight=weight, per="row").shape == (2, 0)
