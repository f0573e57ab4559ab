"""The likeliest SOC codes of one job, and why, in words for people."""

from collections.abc import Iterator

import numpy as np
import pandas as pd

from jobtitles.occupations.code_model import meanings_of
from jobtitles.occupations.coder import Choice, load_coder
from jobtitles.occupations.job_codes import as_confidence, code_jobs, words_of_jobs
from jobtitles.rulebook.book import Rulebook
from jobtitles.rulebook.official_codes import code_names
from jobtitles.words.arrays import NOWHERE

RUNNERS_UP = ("second choice", "third choice")


def explain_codes(job: pd.DataFrame, rulebook: Rulebook) -> Iterator[tuple[str, str, str]]:
    """For a table of one job, a part, its value and the reason: its code, the next likeliest, its function."""
    coder, given = load_coder(), code_jobs(job, rulebook).iloc[0]
    words = words_of_jobs(job, rulebook)
    readings = coder.read(words)
    choice, _ = coder.choose(readings)
    role = coder.table.rows.iloc[readings.row[0]] if readings.row[0] != NOWHERE else None
    rule = rulebook.occupations[given["code_rule"]] if given["code_rule"] != NOWHERE else None

    def why(field: str, value: str) -> str:
        if rule and rule.value.get(field) == value:
            return f"the rule at {rule.where} says so"
        if role is not None and role[field] == value:
            return f'usual for "{role["role"]}"'
        if field != "soc":
            return "usual for that code" if rule and "soc" in rule.value else "by the meaning of its words"
        return f'by meaning, mostly that of "{_telling_word(choice, value, readings.text[0].as_py())}"'

    own, by_words, is_ruled = (
        given["title_soc"],
        coder.code(words).codes["soc"][0],
        rule and "soc" in rule.value,
    )
    if is_ruled or (own and own == by_words):
        reason = why("soc", own)
    elif own:
        reason = f"it supervises {by_words}, which is {why('soc', by_words)}"
    else:
        reason = "no code is likely enough" if by_words else "the words name no occupation"
    yield "occupation", _shown(own, given["soc_confidence"]) if own else "none", reason

    if by_words:
        # The chosen code's confidence is calibrated, so another can have no more than it leaves.
        left = 1 - given["soc_confidence"] if own and not is_ruled else 1
        codes, totals = choice.totals("soc", np.array([0]))
        chances = pd.Series(totals[0], codes).drop(own, errors="ignore")
        others = chances.sort_values(ascending=False, kind="stable")[: len(RUNNERS_UP)]
        confidences = as_confidence(others.to_numpy()).clip(max=left)
        for part, code, confidence in zip(RUNNERS_UP, others.index, confidences, strict=True):
            yield part, _shown(code, confidence), why("soc", code)
    if group := given["title_isco"]:
        yield "ISCO group", f"{group} {code_names()[group]}", why("isco", group)
    if function := given["title_function"]:
        yield "function", function, why("function", function)


def _shown(code: str, confidence: float) -> str:
    return f"{code} {code_names()[code]}, confidence {confidence:.2f}"


def _telling_word(choice: Choice, code: str, text: str) -> str:
    """The word that alone scores highest for a code."""
    words, regression = text.split(), choice.regression
    scores = meanings_of(words) @ regression.weights[regression.codings["soc"] == code].T
    return words[int(scores.max(axis=1).argmax())]
