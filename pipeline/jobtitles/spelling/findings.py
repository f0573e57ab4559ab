"""What learning made of each doubtful word of each title, as a table for `explain`, the reports and the page."""

import numpy as np
import pandas as pd
import pyarrow.compute as pc

from jobtitles.spelling.array_table import Columns, numbered
from jobtitles.spelling.model import Kind, Model, is_learnt, score
from jobtitles.words.arrays import NOWHERE
from jobtitles.words.lexicon import load_lexicon
from jobtitles.words.table import WordTable

REVIEW = 0.1  # a candidate this probable is put to the analyst
# An unknown word that is longer than this, and has its vowels, is a name or jargon and no short form.
SHORT_FORM = r"[a-z]{2,5}$|[a-z][^aeiou]+$"
# What an unknown word has after its `title` and `short`. `twin` is the title that a spelling makes it equal.
BLANKS = {"long": "", "learnt": False, "probability": np.nan, "twin": NOWHERE, "gist": "", "evidence": ""}


def list_findings(weighed: list[Columns], titles: pd.Series, words: WordTable, model: Model) -> pd.DataFrame:
    """A row for each candidate, a title's likelier ones first, with a column for what each piece of evidence added.

    A word without a `long` is unknown, or if it is learnt, an acronym that only repeats its title's words.
    """
    unknown = _unknown(words).filled(**BLANKS, **dict.fromkeys(model, 0.0))
    tables = [*(_worded(found, titles, model) for found in weighed), unknown]
    findings = Columns({name: np.concatenate([table[name] for table in tables]) for name in unknown})
    word = numbered(findings["title"], findings["short"])
    is_told = np.isnan(findings["probability"]) & pd.Index(word).duplicated()
    texts = dict.fromkeys(("short", "long", "gist", "evidence"), "str")
    return pd.DataFrame(findings.where(~is_told)).astype(texts)


def _worded(found: Columns, titles: pd.Series, model: Model) -> Columns:
    """The `gist` is `"hortic" is the start of "horticultural". Probability 0.97`. `evidence` adds `: letters -2.4`."""
    # Where a rule chose, only a change or a twin is news.
    is_news = found.get("may_stay", True) | is_learnt(found) | (found["twin"] != NOWHERE)
    found = found.where(is_news & ~found.get("by_rule", np.False_) & (found["probability"] >= REVIEW))
    found = found.where(np.lexsort((-found["probability"], found["title"])))
    has_twin, probability = (found["twin"] != NOWHERE) & (found["kind"] != Kind.WIDTH), found["probability"]
    gist = _each('"{}" ', found["short"]) + found["kind"] + _each(' "{}"', found["long"])
    gist[has_twin] += _each(', and the file has "{}"', titles.take(found["twin"][has_twin]).str.strip())
    gist += _each(". Probability {:.2f}", probability.clip(max=0.99).round(2))
    added = {piece: score(found, model[piece]) + np.zeros(len(gist)) for piece in model}
    pieces = [_each(f", {piece} {{:+.1f}}", values.round(1)) for piece, values in added.items()]
    is_settled = found.get("alone", probability) < probability - 0.01
    pieces.append(_each(", and the rest from a title of the same words", is_settled))
    is_sole = found.get("is_sole", np.zeros(len(gist), bool))
    pieces.append(_each(", and the rest as it is no word and has no other reading", is_sole))
    evidence = gist + np.array([":" + "".join(each)[1:] for each in zip(*pieces, strict=True)], object)
    return Columns(found | added, learnt=is_learnt(found), gist=gist, evidence=evidence)


def _each(wording: str, values: np.ndarray | pd.Series) -> np.ndarray:
    """Each value in this wording, which is made once for each distinct one. Nothing is said of 0 or empty text."""
    numbers, distinct = pd.factorize(values)
    return np.array([wording.format(one) if one else "" for one in distinct.tolist()], object).take(numbers)


def _unknown(words: WordTable) -> Columns:
    texts, lexicon = words.vocabulary.array, load_lexicon()
    is_unknown = np.array(pc.match_substring_regex(texts, f"^({SHORT_FORM})"))
    is_unknown[is_unknown] = ~lexicon.is_real[lexicon.find(texts.filter(is_unknown).to_pylist())]
    rows = (is_unknown[words.word] & words.is_word).nonzero()[0]
    return Columns(title=words.title_id[rows], short=np.asarray(texts.take(words.word[rows])))
