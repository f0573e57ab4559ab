"""Save an analyst's decisions as rules."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import pandas as pd

from jobtitles.canonical.parser import Parser, parser_for
from jobtitles.config import make_config
from jobtitles.errors import JobtitlesError
from jobtitles.jobs.decisions import Decisions
from jobtitles.jobs.labels import capitalize
from jobtitles.report.progress import Progress
from jobtitles.rows.counting import count_titles
from jobtitles.rows.sources import AnyPath
from jobtitles.rulebook.book import Rulebook
from jobtitles.rulebook.load import load_rules
from jobtitles.rulebook.rule import Rule
from jobtitles.stages import find_jobs
from jobtitles.store.review_file import read_decisions
from jobtitles.store.rule_file import edit_rule_file


@dataclass(frozen=True, eq=False)
class Reviewed:
    """What `review` did to the rule file."""

    added: pd.DataFrame  # `section, rule`
    removed: pd.DataFrame  # `section, rule`: earlier decisions that the new ones reverse
    already_saved: int
    is_in_use: bool  # whether the rule file is among the `rules` setting


def review(file: AnyPath, into: AnyPath, **settings: Any) -> Reviewed:
    """Add the decisions typed into a review.csv to a rule file, as `same` and `different` rules.

    A decision replaces the opposite one on the same pair in that file. If it contradicts any other rule,
    nothing is written.
    """
    config, target = make_config(**settings), Path(into)
    decisions = read_decisions(Path(file))
    book = load_rules(config.rules, config.builtin_rules)
    is_in_use = target.resolve() in {Path(name).resolve() for name in book.digests}
    if target.exists() and not is_in_use:
        book = load_rules([*config.rules, target], config.builtin_rules)
    parser, saved = parser_for(book), [*book.same, *book.different]
    undecided = Decisions(_with_rules(parser, [], saved))
    undecided.read([title for rule in [*saved, *decisions] for title in rule.value])

    def pair(rule: Rule) -> tuple[str, ...]:
        return tuple(sorted(map(undecided.reading, rule.value)))

    editable = [rule for rule in saved if Path(rule.file).resolve() == target.resolve()]
    opposed = {(pair(rule), "same" if rule.section == "different" else "different") for rule in decisions}
    removed = [rule for rule in editable if (pair(rule), rule.section) in opposed]
    added = [_labelled(rule, book) for rule in _unsaved(decisions, _with_rules(parser, [], removed))]
    Decisions(_with_rules(parser, added, removed))  # refuses a contradiction, with the row of review.csv
    if added or removed:
        edit_rule_file(target, added, removed)
    return Reviewed(_listed(added), _listed(removed), len(decisions) - len(added), is_in_use)


def is_saved(file: Path, parser: Parser) -> bool:
    """Whether the rules hold every decision in a review.csv. One that cannot be read may hold anything."""
    try:
        return not _unsaved(read_decisions(file), parser)
    except JobtitlesError:
        return False


def _unsaved(decisions: Sequence[Rule], parser: Parser) -> list[Rule]:
    """The decisions that do not follow from the rules, once each."""
    counted = count_titles(pd.Series([title for rule in decisions for title in rule.value], dtype="str"))
    titles = find_jobs(counted, parser, learn=False, progress=Progress()).titles
    set_of = dict(zip(titles["title"].tolist(), titles["decided"].tolist(), strict=True))
    settles = Decisions(parser).settles

    def follows(rule: Rule) -> bool:
        a, b = (set_of.get(title, "") for title in rule.value)
        return settles(a, b) and (a == b) == (rule.section == "same")

    unsaved = {(rule.section, frozenset(rule.value)): rule for rule in decisions if not follows(rule)}
    return list(unsaved.values())


def _labelled(rule: Rule, book: Rulebook) -> Rule:
    """The first title of a `same` rule becomes a label, so it must not stay all in capitals or all without."""
    first, other = rule.value
    if rule.section != "same" or not (first.isupper() or first.islower()):
        return rule
    titles = capitalize(pd.Series([first], dtype="str"), book)[0], other
    return replace(rule, name=" | ".join(titles), value=titles)


def _with_rules(parser: Parser, added: Sequence[Rule], removed: Sequence[Rule]) -> Parser:
    book = parser.rulebook
    rules = [rule for rule in [*book.same, *book.different, *added] if rule not in removed]
    same, different = ([rule for rule in rules if rule.section == name] for name in ("same", "different"))
    return Parser(replace(book, same=same, different=different))


def _listed(rules: Sequence[Rule]) -> pd.DataFrame:
    cells = [(rule.section, rule.name) for rule in rules]
    return pd.DataFrame(cells, columns=["section", "rule"], dtype="str")
