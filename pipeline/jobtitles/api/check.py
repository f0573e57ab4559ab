"""Validate rules, and find those that an input does not use."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import pandas as pd

from jobtitles.canonical.examples import load_parser
from jobtitles.canonical.parser import Parser
from jobtitles.config import make_config
from jobtitles.jobs.decisions import Decisions
from jobtitles.report.progress import Progress
from jobtitles.report.tables import check_extracted
from jobtitles.rows.sources import Source, open_rows
from jobtitles.rulebook.rule import Rule
from jobtitles.stages import Found, find_jobs
from jobtitles.words.arrays import NOWHERE


@dataclass(frozen=True, eq=False)
class Checked:
    files: int
    examples: int
    unused: pd.DataFrame  # `where, section, rule`: the user's rules that match no title of the input


def check(source: Source | None = None, **settings: Any) -> Checked:
    """Raise an error that lists every mistake in the rules, or return what was checked."""
    config = make_config(**settings)
    parser = load_parser(config)
    check_extracted(parser)
    Decisions(parser)  # raises any contradiction, with or without an input
    counted = None if source is None else open_rows(source, config).count_titles()
    rules = [rule for rule in parser.rulebook.users_rules if rule.section not in ("examples", "plurals")]
    unused: list[tuple[str, str, str]] = []
    if counted is not None and rules:
        found = find_jobs(counted, parser, config.learn, Progress())
        used = {(rule.section, rule.name) for rule in _used_rules(found, parser)}
        unused = [
            (rule.where, rule.section, rule.name) for rule in rules if (rule.section, rule.name) not in used
        ]
    table = pd.DataFrame(unused, columns=["where", "section", "rule"], dtype="str")
    return Checked(len(parser.rulebook.digests), len(parser.rulebook.examples), table)


def _used_rules(found: Found, parser: Parser) -> Iterator[Rule]:
    book, titles = parser.rulebook, found.counted
    yield from (step.rule for step in found.parsed.steps.taken_on(titles.index.to_numpy()) if step.rule)

    # A rule that describes words is used where they occur.
    if describing := book.describing:
        words = book.punctuation.words
        as_written = (" ".join(words(title)) for title in titles["title"].tolist())
        text = " ".join(["", *titles["canonical_title"], *as_written, ""])
        yield from (rule for rule in describing if f" {' '.join(words(rule.name))} " in text)

    yield from found.decisions.matching(found.titles)
    yield from (book.occupations[number] for number in set(titles["code_rule"]) - {NOWHERE})
