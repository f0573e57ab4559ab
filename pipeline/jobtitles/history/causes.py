"""Which rules bear on each title, so that a later run can tell which edit changed it.

A title's rules are one text, with a line `my-rules.yaml:14<tab>asst -> assistant` for each.
"""

import re
from collections import defaultdict

import numpy as np
import pandas as pd

from jobtitles.canonical.parser import Parser
from jobtitles.jobs.decisions import Decisions
from jobtitles.rulebook.rule import Rule
from jobtitles.words.index import WordIndex


def rules_of_titles(titles: pd.DataFrame, decisions: Decisions) -> pd.Series:
    """The rules of each title."""
    rules = _rewriting(titles, decisions.parser)
    if by_word := _describing(decisions.parser):
        index = WordIndex.of(titles["canonical_title"])
        rules += index.rewrite([by_word.get(word, "") for word in index.vocabulary], separator="")
    if decisions.titles:
        lines = {
            decided: "".join(
                _line(rule, f"{rule.section}: {rule.name}") for rule in decisions.naming(decided)
            )
            for decided in titles["decided"].unique()
        }
        rules += titles["decided"].map(lines).astype("str")
    return rules


def edits_between(old: str, new: str) -> str:
    """The rules that only one of two texts holds, as `my-rules.yaml:14: asst -> assistant`.

    A rule that merely moved to another line is no edit. One that went is named only if none came.
    """
    before, after = (dict(line.split("\t")[::-1] for line in text.split("\n") if line) for text in (old, new))
    added = [f"{where}: {rule}" for rule, where in after.items() if rule not in before]
    return "; ".join(
        added or [f"no longer {where}: {rule}" for rule, where in before.items() if rule not in after]
    )


def redefines(old: str, new: str) -> bool:
    """Whether words that both texts rewrite come out differently, as when `pa` is given another meaning."""
    before, after = (dict(re.findall(r"\t(.+) -> (.+)", text)) for text in (old, new))
    return any(after.get(short, long) != long for short, long in before.items())


def _rewriting(titles: pd.DataFrame, parser: Parser) -> pd.Series:
    """`rules_applied` with the place of each rule, which one title that it changed is parsed again to find."""
    index = WordIndex.of(titles["rules_applied"], separator="; ")
    examples = np.zeros(len(index.vocabulary), np.int64)
    examples[index.ids] = index.owners
    steps = (step for title in titles["title"].take(examples).tolist() for step in parser.parse(title).steps)
    lines = {change: _line(rule, change) for change, rule in steps if rule}
    return index.rewrite([lines.get(change, "") for change in index.vocabulary], separator="")


def _describing(parser: Parser) -> dict[str, str]:
    book, by_word = parser.rulebook, defaultdict[str, str](str)
    for rule in [*book.describing, *book.left_alone.values()]:
        if not rule.builtin and (words := book.punctuation.words(rule.name)):
            by_word[words[0]] += _line(rule, f"{rule.section}: {rule.name}")
    return by_word


def _line(rule: Rule, text: str) -> str:
    return "\t".join(" ".join(part.split()) for part in (rule.where, text)) + "\n"
