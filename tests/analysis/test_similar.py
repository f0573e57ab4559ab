"""Searching for similar titles, by words and by meaning."""

import sys
from math import log

import numpy as np
import pandas as pd
import pytest
from sklearn.feature_extraction.text import CountVectorizer, TfidfVectorizer
from sklearn.metrics import pairwise_distances

import jobtitles
from jobtitles.analysis.two_titles import likeness
from jobtitles.cli.main import invoke
from jobtitles.similarity import metrics

OPERATOR = "senior water plant operator trainee"
SUPERVISOR = "senior grain mill plant supervisor"
CLERK = "deputy grain county court clerk"
TITLES = sorted([OPERATOR, SUPERVISOR, CLERK, "court clerk", "water plant water operator"])
STAFF = ["Chief Accountant", "Firefighter", "Lawyer", "Librarian", "Registered Nurse", "Truck Driver"]


def scores(*arguments, **options):
    return jobtitles.similar(*arguments, **options).pivot(index="query", columns="title", values="score")


def weighted(weight):
    counts = CountVectorizer().fit_transform(TITLES).toarray()
    return {
        "counts": counts,
        "binary": counts.clip(max=1),
        "tfidf": TfidfVectorizer().fit_transform(TITLES).toarray(),
        "tfidf-textbook": counts / counts.sum(axis=1)[:, None] * np.log(5 / (counts > 0).sum(axis=0)),
    }[weight]


@pytest.mark.parametrize("weight", ["counts", "binary", "tfidf", "tfidf-textbook"])
@pytest.mark.parametrize(
    ("metric", "oracle"),
    [
        ("cosine", lambda rows: 1 - pairwise_distances(rows, metric="cosine")),
        ("dot", lambda rows: rows @ rows.T),
        ("euclidean", pairwise_distances),
        ("jaccard", lambda rows: 1 - pairwise_distances(rows > 0, metric="jaccard")),
    ],
)
def test_every_weight_and_metric_equals_scikit_learns(weight, metric, oracle):
    found = scores(TITLES, among=TITLES, weight=weight, metric=metric)
    np.testing.assert_allclose(found, oracle(weighted(weight)), atol=1e-6)


def test_a_querys_words_count_even_when_the_file_lacks_them():
    found = scores([OPERATOR, SUPERVISOR], among=[SUPERVISOR, CLERK], weight="counts")
    assert found.loc[OPERATOR].to_dict() == {SUPERVISOR: 0.4, CLERK: 0}
    assert found.loc[SUPERVISOR, CLERK] == 0.2


def test_a_word_that_the_file_lacks_is_as_rare_as_its_rarest():
    found = scores("fire cook", among=["fire chief", "clerk"], weight="tfidf-textbook", metric="euclidean")
    assert found.loc["fire cook", "fire chief"] == pytest.approx(log(2) / 2 * 2**0.5, abs=1e-6)


@pytest.mark.parametrize("metric", ["cosine", "dot", "euclidean", "jaccard"])
def test_ties_put_the_query_first_and_the_rest_in_alphabetical_order(metric):
    among = ["Police Chief", "Fire Chief", "FIRE CHIEF", "Cook", "Fire Captain", "Fire Chief"]
    found = jobtitles.similar("Fire Chief", among=among, weight="counts", metric=metric, top=3)
    assert found["title"].tolist() == ["Fire Chief", "FIRE CHIEF", "Fire Captain"]
    assert found["rank"].tolist() == [1, 2, 3]


def test_meaning_finds_titles_that_share_no_word():
    found = jobtitles.similar(["Fire Chief", "Attorney"], among=STAFF, top=1)
    assert found[["query", "title"]].to_numpy().tolist() == [
        ["Fire Chief", "Firefighter"],
        ["Attorney", "Lawyer"],
    ]


def test_only_the_same_job_scores_1_by_meaning():
    among = ["Accountant", "Accountant, Senior", "Senior Accountant II", "Sr Accountant"]
    found = jobtitles.similar("Sr Accountant", among=among)
    assert found["title"].tolist()[:2] == ["Sr Accountant", "Accountant, Senior"]
    assert (found["score"] == 1).tolist() == [True, True, False, False]


def test_distance_by_meaning_rises_as_the_cosine_falls():
    cosines = jobtitles.similar("Lawyer", among=STAFF)
    distances = jobtitles.similar("Lawyer", among=STAFF, metric="euclidean")
    assert distances["title"].equals(cosines["title"])
    np.testing.assert_allclose(distances["score"] ** 2, 2 - 2 * cosines["score"], atol=0.002)


@pytest.mark.parametrize("weight", ["meaning", "tfidf"])
def test_neither_row_order_nor_block_size_changes_the_result(weight, monkeypatch):
    expected = jobtitles.similar(TITLES, among=TITLES + STAFF, weight=weight)
    monkeypatch.setattr(metrics, "BLOCK_CELLS", 25)
    assert jobtitles.similar(TITLES, among=(TITLES + STAFF)[::-1], weight=weight).equals(expected)


@pytest.mark.parametrize("weight", ["meaning", "tfidf"])
@pytest.mark.parametrize(("titles", "among"), [([], STAFF), ([None, "n/a"], STAFF), (STAFF, [""]), ([], [])])
def test_missing_titles_give_no_rows(titles, among, weight):
    found = jobtitles.similar(titles, among=among, weight=weight)
    assert found.empty
    assert list(found) == ["query", "rank", "title", "score"]


def test_an_unknown_weight_is_refused_with_the_known_ones():
    with pytest.raises(jobtitles.InputError, match="tfidf-textbook"):
        jobtitles.similar("Cook", among=STAFF, weight="bm25")


def test_the_command_takes_titles_and_a_file_of_queries(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    pd.DataFrame({"Post held": STAFF}).to_csv("staff.csv", index=False)
    pd.DataFrame({"title": ["School Nurse"]}).to_csv("new.csv", index=False)
    files = ["--queries", "new.csv", "--among", "staff.csv", "--column", "Post held"]
    assert invoke(["similar", "Truck Cook", *files, "--top", "1", "--weight", "counts"]) == 0
    assert capsys.readouterr().out.splitlines() == [
        "query,rank,title,score",
        '"Truck Cook",1,"Truck Driver",0.5',
        '"School Nurse",1,"Registered Nurse",0.5',
    ]
    assert invoke(["similar", "--among", "new.csv"]) == 2


def test_a_title_cannot_act_on_a_terminal(tmp_path, monkeypatch, capsys):
    (tmp_path / "staff.csv").write_text("title\nCook \x1b[2J\n")
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    invoke(["similar", "Cook", "--among", str(tmp_path / "staff.csv")])
    assert "Cook \\x1b[2J" in capsys.readouterr().out


def test_likeness_pairs_the_words_and_agrees_with_similar():
    found = likeness("tax attorney", "tax lawyer")
    assert [(a, b) for a, b, _ in found.words] == [("tax", "tax"), ("attorney", "lawyer")]
    assert found.cosine == scores("Tax Attorney", among=["Tax Lawyer"]).iloc[0, 0]
    assert "attorney ~ lawyer" in str(found)
    assert likeness("fire chief", "chief accountant").words == (("chief", "chief", 1),)
