"""What a run's jobs rest on besides its titles. The state keeps it, so that the run can be asked later."""

from dataclasses import replace

import numpy as np
import pandas as pd

from jobtitles.history.dialect import find_habits
from jobtitles.history.state import pick, positions
from jobtitles.rulebook.book import Rulebook
from jobtitles.spelling.learn import Learnt
from jobtitles.words.arrays import NOWHERE, Integers, opens_a_run
from jobtitles.words.table import WordTable
from jobtitles.words.text_columns import as_column


def list_grounds(
    titles: pd.DataFrame, words: WordTable, learnt: Learnt, rulebook: Rulebook
) -> dict[str, pd.DataFrame]:
    """Each further `kind` of row in state.parquet, with its rows. docs/outputs.md describes them.

    `decisions` has each `name` that a job would have had but for the analyst: after
    `same: [[Payroll Clerk, Wages Clerk]]`, it leads `Wages Clerks` to the right `job`.
    """
    decided = titles.loc[titles["decided"] != "", ["job_by_words", "decided", "job"]]
    findings = learnt.findings[["title", "short", "long", "learnt", "evidence"]]
    respelt = learnt.words.where(learnt.words.in_titles(findings["title"][findings["learnt"]].to_numpy()))
    return {
        "rules": pd.DataFrame(rulebook.users_files, columns=["name", "rules"], dtype="str"),
        "decisions": decided.rename(columns={"job_by_words": "name"}).drop_duplicates(),
        "dialect": find_habits(words, learnt.findings),
        "findings": findings.assign(title=_named_once(titles["title"], findings["title"].to_numpy()).array),
        "words": _as_texts(respelt, titles["title"]),
    }


def as_learnt(titles: pd.Series, words: WordTable, grounds: dict[str, pd.DataFrame]) -> Learnt:
    """What `learn_spellings` made of these titles in a run, without the other titles that it learnt from.

    They must be titles of that run, in order, and `words` must be by its rules.
    """
    findings, stored = (
        rows.assign(title=_title_ids(rows["title"], titles)).query(f"title != {NOWHERE}")
        for rows in (grounds["findings"], grounds["words"])
    )
    stored = stored.sort_values("title", kind="stable")
    respelt = replace(
        words,
        title_id=stored["title"].to_numpy(),
        word=words.vocabulary.add(stored["word"]),
        kind=stored["word_kind"].to_numpy(np.uint32),
        shown=words.forms.add(stored["shown"]),
        written=words.forms.add(stored["written"]),
    )
    merged = WordTable.merge([words.where(~words.in_titles(respelt.title_id)), respelt])
    return Learnt(merged, findings.reset_index(drop=True))


def _named_once(titles: pd.Series, title_ids: Integers) -> pd.Series:
    """Only the first of a title's rows names it, or a long title would be stored once for each of its words."""
    return pick(titles, np.where(opens_a_run(title_ids), title_ids, NOWHERE))


def _title_ids(named_once: pd.Series, titles: pd.Series) -> Integers:
    is_named = (named_once != "").to_numpy()
    return np.asarray(positions(named_once[is_named], titles)[is_named.cumsum() - 1])


def _as_texts(words: WordTable, titles: pd.Series) -> pd.DataFrame:
    return pd.DataFrame(
        {
            "title": _named_once(titles, words.title_id),
            "word": as_column(words.vocabulary.array.take(words.word)),
            "word_kind": words.kind,
            "shown": as_column(words.forms.array.take(words.shown)),
            "written": as_column(words.forms.array.take(words.written)),
        }
    )
