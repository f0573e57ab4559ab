"""What learning made of each doubtful word of each title, as a table for `explain`, the reports and the page."""

from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np
import pandas as pd
import pyarrow.compute as pc

from jobtitles.spelling.array_table import Columns, Floats, as_texts
from jobtitles.spelling.model import Kind, Model
from jobtitles.words.arrays import NOWHERE, flagged
from jobtitles.words.lexicon import load_lexicon
from jobtitles.words.table import WordTable

# An unknown word that is longer than this, and has its vowels, is a name or jargon and no short form.
SHORT_FORM = r"[a-z]{2,5}$|[a-z][^aeiou]+$"
# `short`, in the title with this `title_id`, stands for `long`. `twin` is the title that this makes it equal, if any.
# `gist` is the `evidence` in brief, without what each piece added.
COLUMNS = ["title", "short", "long", "learnt", "probability", "twin", "gist", "evidence"]
_TEXTS = ("short", "long", "gist", "evidence")


def list_findings(weighed: list[Columns], titles: pd.Series, words: WordTable, model: Model) -> pd.DataFrame:
    """The COLUMNS, and one for what each piece of evidence added. A title's likelier candidates come first.

    A word without a `long` is unknown, or if it is learnt, an acronym that only repeats its title's words.
    """
    found = [_worded(candidates, titles, model) for candidates in weighed if len(candidates["title"])]
    findings = pd.DataFrame(Columns.stack(*found, _unknown(words, model))).astype(
        dict.fromkeys(_TEXTS, "str")
    )
    is_told = (findings["evidence"] == "") & findings.duplicated(["title", "short"])
    return findings[~is_told].reset_index(drop=True)


def _worded(candidates: Columns, titles: pd.Series, model: Model) -> Columns:
    # Where a rule chose, only a change or a twin is news.
    found = Columns(candidates, learnt=model.accepts(candidates))
    is_news = found.get("may_stay", True) | found["learnt"] | (found["twin"] != NOWHERE)
    found = found.where(is_news & ~found.get("by_rule", np.False_) & (found["probability"] >= model.review))
    found = found.where(np.lexsort((-found["probability"], found["title"])))
    added = dict.fromkeys(model.weights, np.zeros(len(found["title"]))) | model.contributions(found)
    found["gist"] = _gist(found, titles)
    found["evidence"] = _evidence(found, added)
    found["long"] = np.where(found["kind"] == Kind.ECHO, "", found["long"])
    return Columns(found.where(slice(None), *COLUMNS) | added)


def _gist(found: Columns, titles: pd.Series) -> np.ndarray:
    """`"hortic" is the start of "horticultural". Probability 0.97`."""
    twins = np.where(
        (found["twin"] != NOWHERE) & (found["kind"] != Kind.WIDTH), titles.iloc[found["twin"]], ""
    )
    parts = [
        _each(found["short"], '"{}" '.format),
        found["kind"],
        _each(found["long"], ' "{}"'.format),
        _each(twins, lambda twin: twin and f', and the file has "{twin.strip()}"'),
        _each(found["probability"].clip(max=0.99).round(2), ". Probability {:.2f}".format),
    ]
    return as_texts(map("".join, zip(*parts, strict=True)))


def _evidence(found: Columns, added: dict[str, Floats]) -> np.ndarray:
    """The gist, and then what each piece added: `... Probability 0.97: letters -2.4, a twin +5.0`."""
    pieces = (_each(values.round(1), partial(_contribution, piece)) for piece, values in added.items())
    parts = [found["gist"] + ":", *pieces]
    is_settled = found.get("alone", found["probability"]) < found["probability"] - 0.01
    notes = np.where(is_settled, ", and the rest from a title of the same words", "")
    notes = np.where(
        found.get("is_sole", False), ", and the rest as it is no word and has no other reading", notes
    )
    return as_texts("".join(texts).rstrip(",:") + note for *texts, note in zip(*parts, notes, strict=True))


def _each(values: np.ndarray, word: Callable[[Any], str]) -> np.ndarray:
    """The wording of each value, which is made once for each distinct one."""
    numbers, distinct = pd.factorize(values)
    return np.asarray(as_texts(map(word, distinct.tolist()))[numbers])


def _contribution(piece: str, value: float) -> str:
    return f" {piece} {value:+.1f}," if value else ""


def _unknown(words: WordTable, model: Model) -> Columns:
    texts, lexicon = words.vocabulary.array, load_lexicon()
    is_unknown = flagged(words.word[words.word_rows], len(texts)) & np.asarray(
        pc.match_substring_regex(texts, f"^({SHORT_FORM})")
    )
    is_unknown[is_unknown] = ~lexicon.is_real[lexicon.find(texts.filter(is_unknown).to_pylist())]
    rows = is_unknown[words.word].nonzero()[0]
    blanks = {"long": "", "learnt": False, "probability": np.nan, "twin": NOWHERE, "gist": "", "evidence": ""}
    found = {
        name: np.full(len(rows), blank)
        for name, blank in (blanks | dict.fromkeys(model.weights, 0.0)).items()
    }
    return Columns(title=words.title_id[rows], short=np.asarray(texts.take(words.word[rows])), **found)
