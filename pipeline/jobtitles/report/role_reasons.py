"""Why a title has its level, role, seniority and cluster, in words for `explain`."""

import pandas as pd

from jobtitles.grammar.role_table import employers_using
from jobtitles.rulebook.book import Rulebook
from jobtitles.rulebook.ladder import Form
from jobtitles.similarity.pinning import PINNED
from jobtitles.words.arrays import NOWHERE


def level_reason(level: str, rulebook: Rulebook) -> str:
    """The rules that make its words rank words. A grade needs none."""
    places = (rule.where for words, rule in rulebook.levels.items() if f" {' '.join(words)} " in f" {level} ")
    return ", ".join(dict.fromkeys(places)) or "a grade"


def role_reason(role: str, rulebook: Rulebook) -> str:
    rule = rulebook.role_phrases.get(tuple(role.split()))
    if rule and not rule.builtin:
        return rule.where
    if employers := int(employers_using(pd.Series([role], dtype="str"))[0]):
        return f"the plainest name in its words, which {employers:,} employers advertise"
    return "the plainest name in its words, though no common one"


def seniority_reason(rung: str, entry: int, rulebook: Rulebook) -> str:
    """`entry` is the position in the ladder of the one that settled it."""
    if entry == NOWHERE:
        return "no word marks the holder's rank"
    (words, form), rule = list(rulebook.seniority.items())[entry]
    phrase = (" ... " if form is Form.APART else " ").join(words)
    lowered = f", lowered from {rule.name} for a deputy" if rule.name != rung else ""
    return f'"{phrase}", {rule.where}{lowered}'


def cluster_reason(title: pd.Series, centre: str, similarity: str, rulebook: Rulebook) -> str:
    """For a `title` whose role is in the cluster with this `centre`."""
    if title["pinned"]:
        (rule,) = (rule for rule in rulebook.clusters if rule.name == title["pinned"])
        return f"the rule at {rule.where} puts its role there"
    if centre.startswith(PINNED):
        return "a rule of the run put its role there"
    if centre == title["role"]:
        return "its role is the cluster's centre"
    return f'its role has the similarity {similarity} to the cluster\'s centre, "{centre}"'
