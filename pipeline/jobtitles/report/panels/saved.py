"""The user's rules of the kinds that the page writes, in words, so that each can be found and undone."""

from collections.abc import Callable
from functools import cache
from pathlib import PurePath

import pandas as pd

from jobtitles.report.panels.room import leading
from jobtitles.rulebook.book import Rulebook
from jobtitles.rulebook.rule import EARLIER, Meaning, Rule

# A rule that renames a cluster lists all its roles. The page names this many.
NAMES = 6


def saved_table(book: Rulebook) -> pd.DataFrame:
    """Each rule's `section` and `name`, its `text` for people, and `where` it stands."""
    rules = [rule for rule in book.users_rules if rule.section in _WORDING]
    cells = [(rule.section, rule.name, _WORDING[rule.section](rule), place_of(rule)) for rule in rules]
    return leading(pd.DataFrame(cells, columns=["section", "name", "text", "where"], dtype="str"), "saved")


def place_of(rule: Rule) -> str:
    """`my-rules.yaml:14`. A page is passed around, so it names no folder."""
    return f"{_name_of(rule.file)}:{rule.line}"


@cache
def _name_of(path: str) -> str:
    return PurePath(path).name


def _listed(names: tuple[str, ...]) -> str:
    more = f" and {len(names) - NAMES:,} more" * (len(names) > NAMES)
    return ", ".join(f"“{name}”" for name in names[:NAMES]) + more


def _meaning(meaning: Meaning) -> str:
    sides = {"after": meaning.after, "before": meaning.before}
    return " ".join(
        [f"“{meaning.means}”", *(f"{side} {' or '.join(words)}" for side, words in sides.items() if words)]
    )


_WORDING: dict[str, Callable[[Rule], str]] = {
    "same": lambda rule: f"One job: {_listed(rule.value)}",
    "different": lambda rule: f"Different jobs: {_listed(rule.value)}",
    "labels": lambda rule: f"The job of {_listed(rule.value)} is labelled “{rule.name}”",
    "clusters": lambda rule: f"In the cluster “{rule.name}”: {_listed(rule.value)}",
    "occupations": lambda rule: f"“{rule.name}” is coded {', '.join(filter(None, rule.value.values()))}",
    "abbreviations": lambda rule: (
        f"“{rule.name}” is {'; '.join(_meaning(meaning) for meaning in rule.value if meaning != EARLIER)}"
    ),
}
