"""The analyst's `occupations` rules, which beat the table and the model."""

import numpy as np
import pandas as pd

from jobtitles.canonical.parser import Parser
from jobtitles.canonical.steps import Steps
from jobtitles.grammar.parts import read_grammar_and_roles
from jobtitles.occupations.coded_roles import CodedRoles, head_last, role_keys
from jobtitles.rulebook.official_codes import CODES
from jobtitles.rulebook.rule import Rule, Step
from jobtitles.words.arrays import NOWHERE, Integers


def with_overrules(titles: pd.DataFrame, parser: Parser) -> pd.DataFrame:
    """The titles with the `code_rule` of their job: a position among the `occupations` rules, or NOWHERE.

    A rule for a job at one level, `Senior Pool Guard`, beats one for that work at any level, `Pool Guard`,
    which beats one for its role. Among equals the later rule wins.
    """
    rules, found = parser.rulebook.occupations, np.full(len(titles), NOWHERE)
    if not rules:
        return titles.assign(code_rule=found)
    named = read_grammar_and_roles(parser.parse([rule.name for rule in rules]).words, parser.rulebook)
    named = named[named["spelling"] != ""]
    named_roles, roles = (head_last(table["role"], parser.rulebook) for table in (named, titles))
    is_role = named_roles.str.count(" ") >= named["spelling"].str.count(" ")

    def by_words(names: pd.DataFrame, levels: "pd.Series | str") -> Integers:
        """A rule may name a job as learning spelt it out, or as the file has any of its titles."""
        as_learnt = _latest(names["level"] + ":" + names["order"], levels + ":" + titles["order"])
        as_written = _latest(names["spelling"], titles["canonical_title"])
        by_title = pd.Series(np.maximum(as_learnt, as_written), titles.index)
        return by_title.groupby(titles["job"]).transform("max").to_numpy()

    for matches in (
        _latest(pd.Series(role_keys(named_roles), named.index)[is_role], pd.Series(role_keys(roles))),
        by_words(named[named["level"] == ""], ""),
        by_words(named[named["level"] != ""], titles["level"]),
    ):
        found = np.where(matches == NOWHERE, found, matches)
    return titles.assign(code_rule=found)


def add_overrules(steps: Steps, titles: pd.DataFrame, rules: list[Rule]) -> None:
    """Record a step for each title that has a `code_rule`."""
    ruled = titles["code_rule"][titles["code_rule"] != NOWHERE]
    steps.add(ruled.index.to_numpy(), ruled.to_numpy(), [Step.naming(rule) for rule in rules])


def overruled(codes: pd.DataFrame, rule: Rule, table: CodedRoles) -> pd.DataFrame:
    """The `CODES` of some jobs as a rule has them. Beside a changed SOC code, what it leaves out is the usual."""
    if "soc" in rule.value:
        usual = table.usual_for(rule.value["soc"])
        codes = codes.assign(
            **{name: codes[name].mask(codes["soc"] != rule.value["soc"], usual[name]) for name in usual.index}
        )
    return codes.assign(**rule.value)[CODES]


def _latest(names: pd.Series, asked: pd.Series) -> Integers:
    """For each of `asked`, the index of the last of `names` that equals it, or NOWHERE."""
    names = names.drop_duplicates(keep="last")
    return np.asarray(np.append(names.index, NOWHERE)[pd.Index(names).get_indexer(pd.Index(asked))], np.int64)
