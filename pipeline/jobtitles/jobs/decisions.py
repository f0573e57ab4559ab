"""What the analyst's `same`, `different`, `labels` and `clusters` rules say, and whether they agree."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import combinations
from typing import NamedTuple

import pandas as pd

from jobtitles.canonical.parser import Parser
from jobtitles.canonical.title_columns import canonical_columns
from jobtitles.errors import RulesError
from jobtitles.grammar.parts import read_grammar
from jobtitles.rulebook.punctuation import lower_case, plain_text
from jobtitles.rulebook.rule import Rule

AT = " @ "  # between the name of a job and the one place that a rule confines it to


class _Read(NamedTuple):
    """What the rules alone make of a title."""

    reading: str
    place: str
    wording: str  # as a label would have it, so with no place


class Decisions:
    """The titles that rules name, gathered into the sets that `same` rules make of them.

    A set goes by a name, which the titles of a run carry in their `decided` column. Making one of these
    raises every contradiction between the rules.

    A title that `same` or `clusters` names with a place is confined to it: `Cook - Tulsa` is not every `Cook`.
    """

    def __init__(self, parser: Parser) -> None:
        self.parser, book = parser, parser.rulebook
        rules = [*book.same, *book.different, *book.labels, *book.clusters]
        self.titles: list[str] = list(dict.fromkeys(title for rule in rules for title in rule.value))
        self._read: dict[str, _Read] = {}
        self.read(self.titles)
        placed = [title for rule in [*book.same, *book.clusters] for title in rule.value]
        self.confined: list[str] = [title for title in placed if self._read[title].place]
        self._confined_scopes = set(map(self._at_its_place, self.confined))
        parted = [(a, b, rule) for rule in book.different for a, b in combinations(rule.value, 2)]
        self._split_by_text = {self.scope(a) for a, b, _ in parted if self.scope(a) == self.scope(b)}

        self._set_of_name = join_sets(
            [[self._name(title)] for title in self.titles]
            + [[self._name(title) for title in rule.value] for rule in book.same]
        )
        self._rules: dict[str, dict[Rule, None]] = defaultdict(dict)
        for rule in rules:
            for title in rule.value:
                self._rules[self.set_of(title)][rule] = None
        self.apart: dict[str, set[str]] = defaultdict(set)
        for a, b, _ in parted:
            self.apart[self.set_of(a)].add(self.set_of(b))
            self.apart[self.set_of(b)].add(self.set_of(a))

        mistakes = [
            f'{rule.where}: "{title}" counts as a missing title, so it has no job. Remove it.'
            for rule in rules
            for title in rule.value
            if not self.reading(title)
        ]
        mistakes += [
            self._contradiction(a, b, rule) for a, b, rule in parted if self.set_of(a) == self.set_of(b)
        ]
        self.pins({title: self.set_of(title) for title in self.titles}, mistakes)

    def read(self, titles: Sequence[str]) -> None:
        """Parse together some titles that will be asked about, which is far quicker than one by one."""
        if unread := [title for title in titles if title not in self._read]:
            parsed = self.parser.parse(unread)
            parts, places = read_grammar(parsed.words), canonical_columns(parsed)["title_place"]
            readings = (parts["level"] + ":" + parts["order"]).mask(parts["spelling"] == "", "")
            read = map(_Read, readings.tolist(), places.tolist(), parts["wording"].tolist())
            self._read.update(zip(unread, read, strict=True))

    def reading(self, title: str) -> str:
        """The same text for all spellings that the rules alone make one job, and none for a missing title."""
        self.read([title])
        return self._read[title].reading

    def scope(self, title: str) -> str:
        """The same text for all titles that this one stands for: those of its reading, or just those at its place."""
        placed = self._at_its_place(title)
        return placed if placed in self._confined_scopes else self.reading(title)

    def is_named_for_every_place(self, title: str) -> bool:
        """Whether a rule names a spelling of a title, and none confines it to its place."""
        return bool(self.set_of(title)) and self.scope(title) == self.reading(title)

    def for_whole_job(self, title: str) -> str:
        """How a new rule names a title's job: `Cook` for `Cook - Tulsa`, unless a rule has set that one apart."""
        is_apart = self.set_of(title) and self._name(title) != self.reading(title)
        if is_apart or not self._read[title].place:
            return title
        # A rare wording reads as another job than its title, and a rule on that would do nothing.
        wording = self._read[title].wording
        return wording if self.reading(wording) == self.reading(title) else title

    def set_of(self, title: str) -> str:
        """The name of the set that a title is in, or nothing if no rule names a spelling of it."""
        return self._set_of_name.get(self._name(title), "")

    def settles(self, a: str, b: str) -> bool:
        """Whether the rules have an answer for two sets."""
        return bool(a) and (a == b or b in self.apart.get(a, ()))

    def naming(self, decided: str) -> list[Rule]:
        """The rules that name a title of a set."""
        return list(self._rules.get(decided, ()))

    def rules_between(self, a: str, b: str) -> list[Rule]:
        """The rules that join or part two sets."""
        section = "same" if a == b else "different"
        return [rule for rule in self.naming(a) if rule.section == section and rule in self.naming(b)]

    def matching(self, titles: pd.DataFrame) -> list[Rule]:
        """The rules that bear on the titles of a run."""
        book, present = self.parser.rulebook, set(titles.loc[titles["rows"] > 0, "decided"])
        return [
            *(
                rule
                for rule in [*book.same, *book.labels, *book.clusters]
                if present & set(map(self.set_of, rule.value))
            ),
            *(rule for rule in book.different if len(present & set(map(self.set_of, rule.value))) > 1),
        ]

    def pins(self, job_of: Mapping[str, str], mistakes: Sequence[str] = ()) -> dict[str, str]:
        """The cluster of each pinned job. Raises the `mistakes` found so far, with every job pinned twice."""
        pins: dict[str, Rule] = {}
        conflicts = [
            f'{rule.where} puts "{title}" in "{rule.name}", but {other.where} puts the same job '
            f'in "{other.name}". A job has one cluster: remove it from one.'
            for rule in self.parser.rulebook.clusters
            for title in rule.value
            if (other := pins.setdefault(job_of[title], rule)) is not rule
        ]
        if mistakes or conflicts:
            raise RulesError(*mistakes, *conflicts)
        return {job: rule.name for job, rule in pins.items()}

    def _contradiction(self, a: str, b: str, rule: Rule) -> str:
        joining = ", ".join(other.where for other in self.rules_between(self.set_of(a), self.set_of(a)))
        cause = f"the same by {joining}" if joining else "one title"
        return f'{rule.where} says that "{a}" and "{b}" are different, but they are {cause}. Remove a rule.'

    def _at_its_place(self, title: str) -> str:
        return at_place(self.reading(title), self._read[title].place)

    def _name(self, title: str) -> str:
        """What a title shares with its other spellings, unless a rule parts two of those: then its own text."""
        name = self.scope(title)
        return lower_case(" ".join(plain_text(title).split())) if name in self._split_by_text else name


def at_place(name: str, place: str) -> str:
    """The name of a job at one place, whatever the case and punctuation of that.

    >>> at_place("cook", "Tulsa, OK")
    'cook @ tulsa ok'
    """
    return name + AT + " ".join(re.findall(r"\w+", lower_case(place)))


def join_sets(groups: Sequence[Sequence[str]]) -> dict[str, str]:
    """For each name, the first in the alphabet of all those that it shares a group with, directly or not."""
    if not groups:
        return {}
    from scipy.cluster.hierarchy import DisjointSet  # slow to import, and most runs have no decisions

    sets = DisjointSet(name for group in groups for name in group)
    for first, *others in groups:
        for other in others:
            sets.merge(first, other)
    return {name: first for subset in sets.subsets() for first in [min(subset)] for name in subset}
