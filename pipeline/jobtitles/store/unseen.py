"""The stages of a run that need no other title, for titles that a stored run has not seen."""

from typing import Any

import pandas as pd

from jobtitles.canonical.parser import Parser
from jobtitles.canonical.title_columns import canonical_columns
from jobtitles.grammar.parts import read_grammar_and_roles
from jobtitles.jobs.group import name_jobs
from jobtitles.jobs.job_roles import role_columns
from jobtitles.occupations.job_codes import code_jobs
from jobtitles.occupations.overrules import with_overrules
from jobtitles.rulebook.official_codes import CODES
from jobtitles.spelling.dialect import Dialect


def read_unseen_titles(texts: list[str], parser: Parser, dialect: Dialect, learn: bool) -> pd.DataFrame:
    """A row for each title, with the columns of the stages up to its `job`, which is empty if it is missing."""
    parsed = parser.parse(texts)
    words, _ = dialect.respell(parsed.words, parser)
    parts = read_grammar_and_roles(words, parser.rulebook)
    jobs = name_jobs(parts["level"], parts["order"], parser.rulebook, learn)
    return pd.concat(
        [canonical_columns(parsed), parts, jobs.mask(parts["spelling"] == "", "").rename("job")], axis=1
    )


def describe_alone(titles: pd.DataFrame, parser: Parser) -> dict[str, Any]:
    """For titles from `read_unseen_titles` that are each a job of their own, the columns that a job has."""
    roles = role_columns(titles["role"], titles["rung"].to_numpy(), parser.rulebook)
    coded = code_jobs(with_overrules(titles, parser), parser.rulebook)
    codes = {f"title_{field}": coded[f"title_{field}"].array for field in CODES}
    return {"title_level": titles["level"].array, **roles, **codes}
