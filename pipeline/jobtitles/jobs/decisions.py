"""The analyst's `same`, `different` and `clusters` rules, which beat whatever else says."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

import pandas as pd
from rapidfuzz.fuzz import ratio

from jobtitles.canonical.columns import PARTS
from jobtitles.canonical.parser import Parser
from jobtitles.canonical.stage import canonicalize_titles
from jobtitles.errors import RulesError
from jobtitles.rulebook.punctuation import lower_case, plain_text
from jobtitles.rulebook.rule import Rule


class _Member(NamedTuple):
    """A title of a job that some rule names a title of. Those that learning left alone sort first."""

    is_respelt: bool
    at: int
    spelling: str
    name: str  # its set, if a rule names it


def _likest(member: _Member, named: list[_Member]) -> str:
    """A title that no rule names goes with the likest of the fullest that are named."""
    return min(named, key=lambda other: (other.is_respelt, -ratio(member.spelling, other.spelling))).name


class Decisions:
    """The titles that rules name, gathered into the sets that `same` rules make of them.

    Making one checks that the rules agree with each other.
    """

    def __init__(self, parser: Parser) -> None:
        self._parser = parser
        book = parser.rulebook
        rules = [*book.same, *book.different, *book.clusters]
        self.titles: list[str] = list(dict.fromkeys(title for rule in rules for title in rule.value))
        pairs = [(a, b, rule) for rule in book.different for a, b in combinations(rule.value, 2)]
        self._split_by_text = {self.reading(a) for a, b, _ in pairs if self.reading(a) == self.reading(b)}
        self._sets: dict[str, set[str]] = {name: {name} for name in map(self._name, self.titles)}
        for rule in book.same:
            joined = set().union(*(self._sets[self._name(title)] for title in rule.value))
            self._sets.update(dict.fromkeys(joined, joined))
        self._rules: dict[str, dict[Rule, None]] = defaultdict(dict)
        for rule in rules:
            for title in rule.value:
                self._rules[self._set_of(title)][rule] = None
        self._apart: dict[str, set[str]] = defaultdict(set)
        for a, b, _ in pairs:
            self._apart[self._set_of(a)].add(self._set_of(b))
            self._apart[self._set_of(b)].add(self._set_of(a))
        mistakes = [
            f'{rule.where}: "{title}" counts as a missing title, so it has no job. Remove it.'
            for rule in rules
            for title in rule.value
            if not parser.parse(title).canonical
        ]
        mistakes += [
            self._contradiction(a, b, rule) for a, b, rule in pairs if self._set_of(a) == self._set_of(b)
        ]
        self._pins({title: self._set_of(title) for title in self.titles}, mistakes)

    def with_named_titles(self, parsed: pd.DataFrame) -> pd.DataFrame:
        """The titles that are not missing, then those that only a rule names, with no rows.

        Their other spellings then find them as they would any title, so a decision holds for those too.
        """
        titles = parsed[parsed["canonical_title"] != ""]
        named = pd.Series(self.titles, dtype="str")
        if len(absent := named[~named.isin(titles["title"])] if self.titles else named):
            titles = pd.concat(
                [titles, canonicalize_titles(absent.to_frame("title").assign(rows=0), self._parser)]
            )
        return titles.reset_index(drop=True)

    def apply(self, titles: pd.DataFrame) -> pd.DataFrame:
        """The titles with `job` as decided, and their `decided` set, `given_label` and `pinned` cluster.

        They must come from `with_named_titles`.
        """
        if not self.titles:
            return titles.assign(decided="", given_label="", pinned="")
        touched = titles[titles["job"].isin(titles.loc[titles["title"].isin(self.titles), "job"])]
        is_respelt = touched["canonical_title"] != touched["spelling"]
        members: dict[str, list[_Member]] = defaultdict(list)
        for at, title, job, spelling, respelt in (
            touched[["title", "job", "spelling"]].assign(r=is_respelt).itertuples()
        ):
            members[job].append(_Member(respelt, at, spelling, self._set_of(title)))
        decided: dict[int, str] = {}
        sets_by_job: dict[str, list[str]] = {}
        for job, found in members.items():
            named = sorted(member for member in found if member.name)
            sets_by_job[job] = list(dict.fromkeys(member.name for member in named))
            decided |= {member.at: member.name or _likest(member, named) for member in found}
        job_of = self._join_where_allowed(sets_by_job)
        sets = pd.Series(decided, dtype="str").reindex(titles.index)
        jobs = sets.map(job_of).astype("str").fillna(titles["job"])
        fullest_jobs = touched["job"].map(lambda job: job_of[sets_by_job[job][0]])
        titles = self._unlearn(titles, touched.index[is_respelt & (jobs[touched.index] != fullest_jobs)])
        named_jobs = {title: job_of[self._set_of(title)] for title in self.titles}
        labels = {named_jobs[rule.value[0]]: rule.value[0] for rule in reversed(self._parser.rulebook.same)}
        return titles.assign(
            job=jobs,
            decided=sets.fillna(""),
            given_label=jobs.map(labels).astype("str").fillna(""),
            pinned=jobs.map(self._pins(named_jobs)).astype("str").fillna(""),
        )

    def settles(self, a: str, b: str) -> bool:
        """Whether the rules have an answer for two values of the `decided` column."""
        return bool(a) and (a == b or b in self._apart.get(a, ()))

    def naming(self, decided: str) -> list[Rule]:
        """The rules that name a title with this value in the `decided` column."""
        return list(self._rules.get(decided, ()))

    def rules_between(self, a: str, b: str) -> list[Rule]:
        """The rules that join or part two values of the `decided` column."""
        section = "same" if a == b else "different"
        return [rule for rule in self.naming(a) if rule.section == section and rule in self.naming(b)]

    def matching(self, titles: pd.DataFrame) -> list[Rule]:
        """The rules that bear on the input, given what `apply` returned."""
        book, present = self._parser.rulebook, set(titles.loc[titles["rows"] > 0, "decided"])
        return [
            *(rule for rule in [*book.same, *book.clusters] if present & set(map(self._set_of, rule.value))),
            *(rule for rule in book.different if len(present & set(map(self._set_of, rule.value))) > 1),
        ]

    def _unlearn(self, titles: pd.DataFrame, numbers: pd.Index) -> pd.DataFrame:
        """Read by the rules alone the titles that a decision parts from the one that they were respelt as."""
        if numbers.empty:
            return titles
        by_rules = canonicalize_titles(titles.loc[numbers, ["title"]], self._parser).set_axis(numbers)
        by_rules["spelling"] = by_rules["canonical_title"]
        is_parted = titles.index.isin(numbers)
        return titles.assign(
            **{name: titles[name].mask(is_parted, by_rules[name]) for name in ("spelling", *PARTS)}
        )

    def _join_where_allowed(self, sets_by_job: dict[str, list[str]]) -> dict[str, str]:
        """Join the sets that were found to be one job, except where a `different` rule stands between."""
        groups = {name: {name} for names in sets_by_job.values() for name in names}
        for job in sorted(sets_by_job):
            for a, b in combinations(sets_by_job[job], 2):
                if not any(self._apart[name] & groups[b] for name in groups[a]):
                    groups.update(dict.fromkeys(joined := groups[a] | groups[b], joined))
        # A group goes by a job that is wholly its own, so that a rule which changes nothing changes no key.
        own = {
            min(groups[names[0]]): job
            for job, names in sorted(sets_by_job.items(), reverse=True)
            if set(names) <= groups[names[0]]
        }
        return {name: own.get(min(group), f"={min(group)}") for name, group in groups.items()}

    def _pins(self, job_of: dict[str, str], mistakes: Sequence[str] = ()) -> dict[str, str]:
        """The cluster of each pinned job. Raises the `mistakes` found so far, with every job pinned twice."""
        pins: dict[str, Rule] = {}
        conflicts = [
            f'{rule.where} puts "{title}" in "{rule.name}", but {other.where} puts the same job '
            f'in "{other.name}". A job has one cluster: remove it from one.'
            for rule in self._parser.rulebook.clusters
            for title in rule.value
            if (other := pins.setdefault(job_of[title], rule)) is not rule
        ]
        if mistakes or conflicts:
            raise RulesError(*mistakes, *conflicts)
        return {job: rule.name for job, rule in pins.items()}

    def _contradiction(self, a: str, b: str, rule: Rule) -> str:
        joining = ", ".join(other.where for other in self.rules_between(self._set_of(a), self._set_of(a)))
        if not joining:
            return (
                f'{rule.where}: "{a}" and "{b}" are one title, so they cannot be different. Remove the rule.'
            )
        return f'{rule.where} says that "{a}" and "{b}" are different, but they are the same by {joining}. Remove one.'

    def _set_of(self, title: str) -> str:
        return min(self._sets.get(self._name(title), [""]))

    def _name(self, title: str) -> str:
        """What a title shares with its other spellings, unless a rule parts two of those: then its own text."""
        name = self.reading(title)
        return lower_case(" ".join(plain_text(title).split())) if name in self._split_by_text else name

    def reading(self, title: str) -> str:
        """The same text for all spellings that the rules alone make one job."""
        parsed = self._parser.parse(title)
        return f"{parsed.level}:{parsed.order}"
