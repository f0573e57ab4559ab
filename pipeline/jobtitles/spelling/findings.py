"""What learning made of each doubtful word of each title, as a table for `explain`, the reports and the page."""

import numpy as np
import pandas as pd

from jobtitles.spelling.array_table import Columns
from jobtitles.spelling.model import Kind, Model, is_learnt, score
from jobtitles.words.arrays import NOWHERE

REVIEW = 0.1  # a candidate this probable is put to the analyst
COLUMNS = {"title": "int64", "twin": "int64", "kind": "int64", "learnt": "bool", "probability": "float64"}
COLUMNS |= dict.fromkeys(("short", "long", "gist", "evidence"), "str")
WORDING = {
    Kind.CUT: "is the start of",
    Kind.DROPPED: "drops letters from",
    Kind.TYPO: "is a slip for",
    Kind.LISTED: "can mean",
    Kind.ACRONYM: "is the initials of",
    Kind.ECHO: "only repeats the initials of other words",
    Kind.FUSED: "runs together",
    Kind.WIDTH: "is cut, at the width of its column, from",
}


def list_findings(weighed: list[Columns], titles: pd.Series, model: Model) -> pd.DataFrame:
    """A row for each candidate, a title's likelier ones first. Its `twin` is the title that it would make equal."""
    tables = [_worded(found, titles, model) for found in weighed]
    columns = {name: np.concatenate([table[name] for table in tables] or [[]]) for name in COLUMNS}
    return pd.DataFrame(columns).astype(COLUMNS)


def _worded(found: Columns, titles: pd.Series, model: Model) -> Columns:
    """The `gist` is `"hortic" is the start of "horticultural". Probability 0.97`. `evidence` adds `: letters -2.4`."""
    # Where a rule chose, only a change or a twin is news.
    is_news = found.get("may_stay", True) | is_learnt(found) | (found["twin"] != NOWHERE)
    found = found.where(is_news & ~found.get("by_rule", np.False_) & (found["probability"] >= REVIEW))
    found = found.where(np.lexsort((-found["probability"], found["title"])))
    has_twin, probability = (found["twin"] != NOWHERE) & (found["kind"] != Kind.WIDTH), found["probability"]
    wording = np.array([WORDING[kind] for kind in Kind], object)[found["kind"]]
    gist = _each('"{}" ', found["short"]) + wording + _each(' "{}"', found["long"])
    gist[has_twin] += _each(', and the file has "{}"', titles.take(found["twin"][has_twin]).str.strip())
    gist += _each(". Probability {:.2f}", probability.clip(max=0.99).round(2))
    pieces = [_each(f", {piece} {{:+.1f}}", score(found, found, model[piece]).round(1)) for piece in model]
    is_settled = found.get("alone", probability) < probability - 0.01
    pieces.append(_each(", and the rest from a title of the same words", is_settled))
    evidence = gist + np.array([":" + "".join(each)[1:] for each in zip(*pieces, strict=True)], object)
    return Columns(found, learnt=is_learnt(found), gist=gist, evidence=evidence)


def _each(wording: str, values: np.ndarray | pd.Series) -> np.ndarray:
    """Each value in this wording, which is made once for each distinct one. Nothing is said of 0 or empty text."""
    numbers, distinct = pd.factorize(values)
    return np.array([wording.format(one) if one else "" for one in distinct.tolist()], object).take(numbers)
