"""The stages of a run that need no other title, for titles that a stored run has not seen."""

from dataclasses import dataclass
from typing import Any

import pandas as pd

from jobtitles.canonical.parser import Parser
from jobtitles.canonical.title_columns import canonical_columns
from jobtitles.grammar.parts import read_grammar, read_grammar_and_roles
from jobtitles.jobs.group import name_jobs
from jobtitles.jobs.job_roles import role_columns
from jobtitles.occupations.job_codes import code_jobs
from jobtitles.occupations.overrules import with_overrules
from jobtitles.rulebook.official_codes import CODES
from jobtitles.spelling.dialect import Dialect
from jobtitles.words.arrays import Flags
from jobtitles.words.table import WordTable


@dataclass(frozen=True, eq=False)
class Unseen:
    """Some titles, taken as far as their jobs."""

    words: WordTable  # in the run's dialect
    own: pd.DataFrame  # by `title_id`: what the rules make of each
    levels: list[str]
    jobs: list[str]  # each by the title's own words, and empty if it is missing


def read_unseen_titles(texts: list[str], parser: Parser, dialect: Dialect, learn: bool) -> Unseen:
    parsed = parser.parse(texts)
    words, _ = dialect.respell(parsed.words, parser)
    parts = read_grammar(words)
    names = name_jobs(parts["level"], parts["order"], parser.rulebook, learn).tolist()
    jobs = [
        name if spelling else "" for name, spelling in zip(names, parts["spelling"].tolist(), strict=True)
    ]
    return Unseen(words, canonical_columns(parsed), parts["level"].tolist(), jobs)


def describe_alone(unseen: Unseen, is_alone: Flags, parser: Parser) -> dict[str, Any]:
    """The columns that a job has, for the titles that are no job of the run. This takes most of the time."""
    titles = read_grammar_and_roles(unseen.words, parser.rulebook)
    titles = titles.assign(canonical_title=unseen.own["canonical_title"], job=titles.index)
    titles = titles if is_alone.all() else titles[is_alone]
    roles = role_columns(titles["role"], titles["rung"].to_numpy(), parser.rulebook)
    coded = code_jobs(with_overrules(titles, parser), parser.rulebook)
    codes = {f"title_{field}": coded[f"title_{field}"].array for field in CODES}
    return {"title_level": titles["level"].array, **roles, **codes}
