"""The analyst's `occupations` rules, which beat the table and the model."""

from collections.abc import Callable
from functools import lru_cache

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from jobtitles.canonical.parser import Parser
from jobtitles.canonical.steps import Steps
from jobtitles.grammar.parts import read_grammar_and_roles
from jobtitles.occupations.coded_roles import CodedRoles, JobWords, head_last, role_keys
from jobtitles.occupations.coder import Codes
from jobtitles.rulebook.rule import Rule, Step
from jobtitles.words.arrays import NOWHERE, TEXT, Flags, Integers

_NO_LEVEL = pa.scalar("", TEXT)


class Overrules:
    """What the rules name, made ready to be found among titles."""

    def __init__(self, parser: Parser) -> None:
        names = [rule.name for rule in parser.rulebook.occupations]
        named = read_grammar_and_roles(parser.parse(names).words, parser.rulebook)
        named = named[named["spelling"] != ""]
        roles = head_last(named["role"], parser.rulebook)
        is_role = np.asarray(pc.count_substring(roles, " ")) >= named["spelling"].str.count(" ")
        self._roles = _Names(pd.Series(role_keys(roles), named.index)[is_role])
        self._at_any_level, self._at_one_level = (
            (_Names(some["level"] + ":" + some["order"]), _Names(some["spelling"]))
            for some in (named[named["level"] == ""], named[named["level"] != ""])
        )

    def find(self, titles: JobWords, canonical_titles: pa.Array, jobs: Integers) -> Integers:
        """The rule of each title's job, or NOWHERE. Titles of one job have one number in `jobs`.

        A rule for a job at one level, `Senior Pool Guard`, beats one for that work at any level, `Pool Guard`,
        which beats one for its role. Among equals the later rule wins.
        """
        found = self._roles.latest(pa.array(role_keys(titles.role)))
        for (as_learnt, as_written), level in (
            (self._at_any_level, _NO_LEVEL),
            (self._at_one_level, titles.level),
        ):
            # A rule may name a job as learning spelt it out, or as the file has any of its titles.
            words = pc.binary_join_element_wise(level, titles.work, pa.scalar(":", TEXT))
            of_job = np.full(jobs.max(initial=0) + 2, NOWHERE)  # the last is for missing titles
            np.maximum.at(
                of_job, jobs, np.maximum(as_learnt.latest(words), as_written.latest(canonical_titles))
            )
            found = np.where(of_job[jobs] == NOWHERE, found, of_job[jobs])
        return found


_overrules_of = lru_cache(maxsize=8)(Overrules)


def find_overrules(
    parser: Parser, read_words: Callable[[], JobWords], canonical_titles: pa.Array, jobs: Integers
) -> Integers:
    """`Overrules.find` by the parser's rules. There are usually none, and then the words are not read."""
    if not parser.rulebook.occupations:
        return np.full(len(jobs), NOWHERE)
    return _overrules_of(parser).find(read_words(), canonical_titles, jobs)


def add_overrules(steps: Steps, titles: pd.DataFrame, rules: list[Rule]) -> None:
    """Record a step for each title that has a `code_rule`."""
    ruled = titles["code_rule"][titles["code_rule"] != NOWHERE]
    steps.add(ruled.index.to_numpy(), ruled.to_numpy(), [Step.naming(rule) for rule in rules])


def overrule(codes: Codes, is_named: Flags, rule: Rule, table: CodedRoles) -> None:
    """Write a rule into the `codes` of some jobs. Beside a changed SOC code, what it leaves out is the usual."""
    if "soc" in rule.value:
        is_changed = is_named & (codes["soc"] != rule.value["soc"])
        for field, usual in table.usual_for(rule.value["soc"]).items():
            codes[field][is_changed] = usual
    for field, code in rule.value.items():
        codes[field][is_named] = code


class _Names:
    """What some rules name, from a Series by the rules' positions."""

    def __init__(self, names: pd.Series) -> None:
        self._names, self._rules = pa.array(names[::-1]), np.append(names.index[::-1], NOWHERE)

    def latest(self, asked: pa.Array) -> Integers:
        """For each of `asked`, the last rule that names it, or NOWHERE."""
        return np.asarray(self._rules.take(pc.index_in(asked, self._names).fill_null(NOWHERE)))
