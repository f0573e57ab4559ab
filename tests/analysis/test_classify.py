"""Learning a user's own categories."""

from io import StringIO

import numpy as np
import pandas as pd
import pytest
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import Ridge
from sklearn.naive_bayes import MultinomialNB
from sklearn.pipeline import make_pipeline
from statsmodels.stats.proportion import proportion_confint

import jobtitles
from jobtitles.analysis import classifiers
from jobtitles.analysis.classify import confidence_interval
from jobtitles.cli.main import invoke

FAMILIES = {
    "Care": [
        "school nurse",
        "night nurse",
        "physician",
        "nurse practitioner",
        "surgeon",
        "midwife",
        "dentist",
    ],
    "Law": ["tax lawyer", "patent lawyer", "paralegal", "legal counsel", "solicitor", "court judge"],
    "Road": ["bus driver", "truck driver", "van driver", "chauffeur", "night courier"],
}
TRAIN = pd.DataFrame([(t, f) for f in FAMILIES for t in FAMILIES[f]], columns=["title", "family"])
MODELS = ["ridge", "naive-bayes", "nearest"]


def classify(titles=(), train=TRAIN, **options):
    return jobtitles.classify(titles, train=train, label="family", **options)


def with_rows(*rows):
    return pd.concat([TRAIN, pd.DataFrame(rows, columns=TRAIN.columns)])


@pytest.mark.parametrize("interval", ["wilson", "normal"])
@pytest.mark.parametrize(("right", "cases"), [(39, 50), (0, 7), (7, 7), (1, 3), (9_000, 15_000)])
def test_intervals_equal_statsmodels(right, cases, interval):
    expected = proportion_confint(right, cases, method=interval)
    assert confidence_interval(right / cases, cases, interval) == pytest.approx(expected, abs=1e-9)


def test_the_textbook_interval():
    assert confidence_interval(0.78, 50, "normal") == pytest.approx((0.665, 0.895), abs=0.0005)


@pytest.mark.parametrize("model", ["ridge", "nearest"])
def test_meaning_labels_titles_that_share_no_word_with_the_training(model):
    found = classify(["Attorney", "Paediatrician", "Trucker"], model=model)
    assert found.labels["label"].tolist() == ["Law", "Care", "Road"]


def test_naive_bayes_equals_scikit_learns():
    new = ["attorney", "court nurse", "night driver", "night lawyer", "tax courier van"]
    oracle = make_pipeline(CountVectorizer(), MultinomialNB()).fit(TRAIN["title"], TRAIN["family"])
    assert classify(new, model="naive-bayes").labels["label"].tolist() == list(oracle.predict(new))


def test_ridge_equals_scikit_learns():
    features, labels = classifiers.Features.of(TRAIN["title"], len(TRAIN)), TRAIN["family"].factorize()[0]
    words = classifiers.WORD_WEIGHT * features.tfidf.toarray()
    inputs = np.column_stack([features.vectors, np.ones(len(TRAIN)), words])
    oracle = Ridge(classifiers.PENALTY, fit_intercept=False).fit(inputs, np.eye(3)[labels])
    np.testing.assert_allclose(
        classifiers.ridge(features, labels)(features), oracle.predict(inputs), atol=1e-9
    )


def test_the_report_of_a_case_worked_by_hand():
    # Each nurse and driver is told by its last word. No other job can teach the one cook's label.
    titles = [f"{kind} nurse" for kind in ("school", "ward", "theatre", "clinic")]
    titles += ["bus driver", "van driver", "taxi driver", "nurse cook"]
    train = pd.DataFrame({"title": titles, "family": ["Care"] * 4 + ["Road"] * 3 + ["Food"]})
    found = classify(train=train, model="naive-bayes")
    assert (found.jobs, found.accuracy, found.baseline) == (8, 7 / 8, 4 / 8)
    assert found.interval == pytest.approx(proportion_confint(7, 8, method="wilson"))
    assert found.classes.fillna(-1).to_numpy().tolist() == [
        ["Care", 4, 4, 0.8, 1, 0.889],
        ["Road", 3, 3, 1, 1, 1],
        ["Food", 1, 0, -1, 0, 0],
    ]


@pytest.mark.parametrize("model", MODELS)
def test_no_job_is_on_both_sides_of_the_split(model):
    # Each job has a label of its own, so only a leak could get one right.
    rows = [(spelt, work) for work in TRAIN["title"] for spelt in (f"Sr {work}", f"SENIOR {work}") * 3]
    found = classify(train=pd.DataFrame(rows, columns=TRAIN.columns), model=model)
    assert (found.jobs, found.accuracy) == (len(TRAIN), 0)


def test_labels_that_differ_in_case_or_spaces_are_one_and_blank_ones_teach_nothing():
    found = classify(train=with_rows(("barrister", " LAW "), ("cook", " "), ("baker", None), (None, "Food")))
    assert dict(found.classes[["label", "jobs"]].to_numpy()) == {"Care": 7, "Law": 7, "Road": 5}


def test_a_job_that_was_labelled_keeps_its_commonest_label():
    found = classify(["Van Drivers"], train=with_rows(*[("Van Driver", "Law")] * 3))
    assert found.mixed_jobs == 1
    assert found.labels["label"].tolist() == ["Law"]
    assert 0.5 < found.labels["confidence"][0] <= 3 / 4


def test_a_title_unlike_the_training_gets_less_confidence_and_a_missing_one_no_label():
    labels = classify(["Astronomer", "Delivery Driver", None]).labels.set_index("title")
    assert labels.loc["Astronomer", "confidence"] < 0.8 < labels.loc["Delivery Driver", "confidence"]
    assert labels.loc["", "label"] == ""


@pytest.mark.parametrize("model", MODELS)
def test_confidence_is_no_better_than_chance_when_labels_are_random(model):
    titles = [f"{first} {second}" for first in TRAIN["title"] for second in TRAIN["title"]]
    family = np.random.default_rng(0).choice(list("abcd"), 250)
    found = classify(titles[250:], pd.DataFrame({"title": titles[:250], "family": family}), model=model)
    assert found.labels["confidence"].median() == pytest.approx(1 / 4, abs=0.1)


def test_row_order_changes_nothing():
    found, again = (classify(["Attorney", "Cook"], train=train) for train in (TRAIN, TRAIN[::-1]))
    assert str(found) == str(again)
    assert found.labels.equals(again.labels)


@pytest.mark.parametrize("model", MODELS)
def test_two_jobs_are_enough_and_one_label_is_not(model):
    assert classify(["Van Driver"], TRAIN.iloc[[0, 13]], model=model).labels["label"][0] == "Road"
    for train in (TRAIN[:3], TRAIN[:0]):
        with pytest.raises(jobtitles.InputError, match="different labels"):
            classify(train=train, model=model)


def test_the_report_makes_way_for_the_labels_on_standard_output(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    TRAIN.to_csv("train.csv", index=False)
    (tmp_path / "new.csv").write_text("Job Title\nTaxi Driver\n")
    command = ["classify", "--train", "train.csv", "--label", "family"]
    assert invoke(command) == 0
    report = capsys.readouterr().out
    assert '"Care": 0.389' in report
    assert invoke([*command, "new.csv"]) == 0
    out, err = capsys.readouterr()
    assert err == report
    assert pd.read_csv(StringIO(out))["label"].tolist() == ["Road"]
