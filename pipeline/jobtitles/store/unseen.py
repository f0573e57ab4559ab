"""The stages of a run that need no other title, for titles that a stored run has not seen."""

from dataclasses import dataclass
from typing import Any

import pyarrow as pa

from jobtitles.canonical.parser import Parser
from jobtitles.canonical.title_columns import canonical_texts
from jobtitles.grammar.parts import Grammar
from jobtitles.grammar.roles import find_roles
from jobtitles.grammar.seniority import find_seniority
from jobtitles.history.dialect import Dialect
from jobtitles.jobs.group import name_jobs
from jobtitles.jobs.job_roles import role_columns
from jobtitles.occupations.coded_roles import JobWords, head_last
from jobtitles.occupations.job_codes import give_codes
from jobtitles.occupations.overrules import find_overrules
from jobtitles.words.arrays import Integers, as_array
from jobtitles.words.text_columns import as_column


@dataclass(frozen=True, eq=False)
class Unseen:
    """Some titles, taken as far as their jobs."""

    grammar: Grammar  # in the run's dialect
    own: dict[str, pa.Array]  # what the rules make of each
    level: pa.Array
    order: pa.Array
    jobs: list[str]  # each by the title's own words, and empty if it is missing


def read_unseen_titles(texts: list[str], parser: Parser, dialect: Dialect, learn: bool) -> Unseen:
    parsed = parser.parse(texts)
    words = dialect.respell(parsed.words, parser)
    grammar = Grammar.of(words)
    level, order = grammar.level(), grammar.order()
    names = name_jobs(level, order, parser.rulebook, learn).to_pylist()
    jobs = [
        name if has_words else ""
        for name, has_words in zip(names, words.titles.any(words.is_word), strict=True)
    ]
    return Unseen(grammar, canonical_texts(parsed), level, order, jobs)


def describe_alone(unseen: Unseen, alone: Integers, parser: Parser) -> dict[str, Any]:
    """The columns that a job has, for the titles at these positions, which are no job of the run."""
    rulebook = parser.rulebook
    holders = unseen.grammar.holders(rulebook)
    roles, rungs = find_roles(holders, rulebook).take(alone), find_seniority(holders, rulebook).rung[alone]
    jobs = JobWords(head_last(roles, rulebook), unseen.order.take(alone), unseen.level.take(alone), rungs)
    rules = find_overrules(parser, lambda: jobs, unseen.own["canonical_title"].take(alone), alone)
    codes, _ = give_codes(jobs, rules, rulebook)
    return {
        "title_level": as_column(jobs.level),
        **role_columns(roles, rungs, rulebook),
        **{f"title_{field}": as_column(as_array(values)) for field, values in codes.items()},
    }
