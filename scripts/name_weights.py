"""Weigh, for build_places.py, how much each word makes a part of a title the name of an employer or a site.

A word's weight follows from counts of how it is used, so no name is listed. The weights of those counts, and of
the evidence in canonical/place_names.py, are one logistic regression on labelled parts.
"""

from dataclasses import replace

import numpy as np
import pandas as pd
import pyarrow as pa
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import cross_val_predict

from jobtitles.canonical.place_names import LEAST_SCORE, Parts, evidence_for_parts, shapes_of
from jobtitles.canonical.place_words import PlaceWords
from jobtitles.canonical.removal import UsualKinds
from jobtitles.canonical.splitting import Splitter
from jobtitles.canonical.steps import Steps
from jobtitles.canonical.tags import Tagger
from jobtitles.rulebook.load import load_rules
from jobtitles.words.arrays import TEXT

Weights = dict[str, dict[str, float]]

# What fewer employers than this do with a word is theirs alone, and may be their own name.
RECURRING = 3
FREEDOM = 0.3  # lower keeps the weights nearer to zero
SHORT = 4  # letters
IN_ADVERTS = {
    "employers": "employers use it",
    "before_role": "they put it just before a role",
    "inside_role": "they put it inside a role",
    "aside": "they set it off",
    "alone": "they set it off by itself",
    "last": "they end a title with it",
    "in_own_name": "it starts their own name",
    "in_a_location": "it is in their own locations",
    "in_employers": "employers' names hold it",
    "ends_employers": "employers' names end in it",
}
ELSEWHERE = {
    "locations": "locations hold it",
    "in_references": "reference titles hold it",
    "in_prose": "descriptions of work hold it",
    "in_names": "names of towns hold it",
}


def is_common(words: pd.DataFrame) -> pd.Series:
    """Whether each word is in wide enough use to ship with a weight."""
    is_in_use = (words["in_prose"] > 0) | (words["employers"] > 0)
    return (words["employers"] >= RECURRING) | (words["in_references"] > 0) | words["is_ordinary"] & is_in_use


def facts_of(words: pd.DataFrame, employers: pd.Series) -> pd.DataFrame:
    """A row for each word. Counts are logarithms."""
    recurs = words["employers"] >= RECURRING
    names = " ".join(employers.str.lower().str.replace("[^a-z]", "", regex=True).unique()) + " "
    sought = words.index[recurs & (words["letters"] >= SHORT)]
    for column, end in (("in_employers", ""), ("ends_employers", " ")):
        words = words.assign(**{column: pd.Series([names.count(word + end) for word in sought], sought)})
    counts = words[list(IN_ADVERTS)].fillna(0).mul(recurs, axis=0).join(words[list(ELSEWHERE)])
    others = {
        "any known word": 1,
        "its chance of being a place": words["share"],
        "no reference title holds it": words["in_references"] == 0,
        "the dictionary has it": words["is_ordinary"],
        "the dictionary has it with a capital": words["is_proper"],
        "it is short": words["letters"] <= SHORT,
    }
    return counts.apply(np.log1p).rename(columns=IN_ADVERTS | ELSEWHERE).assign(**others).astype(float)


def weigh_words(facts: pd.DataFrame, weights: Weights) -> pd.DataFrame:
    """Each word's `weight` wherever it stands, and the `last_weight` that it adds at the end of a part."""
    columns = {"weight": "words", "last_weight": "last words"}
    return pd.DataFrame({column: facts @ pd.Series(weights[name]) for column, name in columns.items()})


def fit_weights(labelled: pd.DataFrame, facts: pd.DataFrame) -> Weights:
    """From a `title`, the words of one `part` of it, and whether that `is_name`. `facts` follow the shipped table."""
    rules = load_rules()
    splitter = Splitter(rules)
    usual = UsualKinds(rules, splitter)
    tagger, places = Tagger(rules, splitter.vocabulary, usual), PlaceWords(rules, splitter.vocabulary)
    words = tagger.take_tags(splitter.split_titles(pa.array(labelled["title"], TEXT), Steps()), Steps())
    evidence = places.weigh(words)
    parts = Parts.of(words, evidence, usual.of(words))

    entry = evidence.entry[parts.rows]
    of_words = facts.reset_index(drop=True).reindex(entry).fillna(0)
    pieces = {
        "parts": dict(evidence_for_parts(words, evidence, parts, shapes_of(words, evidence, words.is_word))),
        "words": {name: parts.of_all_words(of_words[name].to_numpy()) for name in facts},
        "last words": {name: parts.of_last_word(of_words[name].to_numpy()) for name in facts},
    }
    values = pd.concat({kind: pd.DataFrame(some, dtype=float) for kind, some in pieces.items()}, axis=1)

    texts = replace(words.take(parts.rows), title_id=parts.groups.of_row, title_count=len(values)).text()
    labels = labelled.take(words.title_id[parts.opening])
    is_labelled = labels["part"].to_numpy() == np.array(texts.to_pylist())
    fitted = _fit(values[is_labelled].to_numpy(), labels["is_name"].to_numpy(bool)[is_labelled])
    return {kind: pd.Series(fitted, values.columns)[kind].round(2).to_dict() for kind in pieces}


def _fit(values: np.ndarray, is_name: np.ndarray) -> np.ndarray:
    model = LogisticRegression(C=FREEDOM, fit_intercept=False, max_iter=2000)
    goes = cross_val_predict(model, values, is_name, method="decision_function") >= LEAST_SCORE
    print(
        f"Of {len(is_name):,} parts, each left out of the fit: {goes[is_name].mean():.2f} of the names go, "
        f"{goes[~is_name].mean():.3f} of the rest, and {is_name[goes].mean():.2f} of what goes is a name"
    )
    return np.asarray(model.fit(values, is_name).coef_[0])
