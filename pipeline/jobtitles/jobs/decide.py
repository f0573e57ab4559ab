"""The stage that applies the analyst's decisions, which beat whatever else says."""

from collections import defaultdict
from itertools import combinations
from typing import NamedTuple

import numpy as np
import pandas as pd
from rapidfuzz.fuzz import ratio

from jobtitles.canonical.steps import Steps
from jobtitles.grammar.parts import read_grammar_and_roles
from jobtitles.jobs.decisions import Decisions, at_place
from jobtitles.rulebook.book import Rulebook
from jobtitles.rulebook.rule import Step
from jobtitles.words.table import WordTable


class _Member(NamedTuple):
    """A title in a job that a rule bears on. Those that learning left alone sort first."""

    is_respelt: bool
    number: int
    spelling: str
    decided: str  # its set, if a rule names it


def with_named_titles(counted: pd.DataFrame, decisions: Decisions) -> pd.DataFrame:
    """The counted titles, then those that only a rule names, with no rows. Their index is the `title_id`.

    Their other spellings then find them as they would any title, so a decision holds for those too.
    """
    named = pd.DataFrame({"title": pd.Series(decisions.titles, dtype="str"), "rows": 0})
    absent = named[~named["title"].isin(counted["title"])] if len(named) else named
    return pd.concat([counted, absent], ignore_index=True).rename_axis("title_id")


def confine_to_places(titles: pd.DataFrame, decisions: Decisions) -> pd.DataFrame:
    """The titles, of which the cooks of Tulsa have a `job` of their own if a rule names `Cook - Tulsa`."""
    if not decisions.confined:
        return titles
    is_named = titles["title"].isin(decisions.confined)
    placed = titles[titles["job"].isin(titles["job"][is_named]) & (titles["title_place"] != "")]
    jobs = pd.Series(list(map(at_place, placed["job"], placed["title_place"])), placed.index, dtype="str")
    there = placed["title"][jobs.isin(jobs[is_named])]
    decisions.read(there.tolist())
    leaving = [number for number, title in there.items() if not decisions.is_named_for_every_place(title)]
    return titles.assign(job=titles["job"].mask(titles.index.isin(leaving), jobs))


def apply_decisions(titles: pd.DataFrame, decisions: Decisions, by_rules: WordTable) -> pd.DataFrame:
    """The titles with `job` as decided, and their `decided` set, `given_label` and `pinned` cluster.

    They must come from `with_named_titles`. `by_rules` are their words before any spelling was learnt.
    """
    if not decisions.titles:
        return titles.assign(decided="", given_label="", pinned="")
    members = _members(titles, decisions)
    named = {job: sorted(member for member in found if member.decided) for job, found in members.items()}
    job_of = _join_where_allowed({job: [member.decided for member in named[job]] for job in named}, decisions)
    sets: dict[int, str] = {}
    parted: list[int] = []
    for job, found in members.items():
        for member in found:
            sets[member.number] = member.decided or _likest(member, named[job])
            if member.is_respelt and job_of[sets[member.number]] != job_of[named[job][0].decided]:
                parted.append(member.number)

    decided = pd.Series(sets, dtype="str").reindex(titles.index)
    jobs = decided.map(job_of).astype("str").fillna(titles["job"])
    named_jobs = {title: job_of[decisions.set_of(title)] for title in decisions.titles}
    book = decisions.parser.rulebook
    labels = {named_jobs[title]: title for title in reversed(decisions.confined)}
    labels |= {named_jobs[rule.value[0]]: rule.value[0] for rule in reversed(book.same)}
    labels |= {named_jobs[rule.value[0]]: rule.name for rule in book.labels}
    return _unlearn(titles, parted, by_rules, decisions.parser.rulebook).assign(
        job=jobs,
        decided=decided.fillna(""),
        given_label=jobs.map(labels).astype("str").fillna(""),
        pinned=jobs.map(decisions.pins(named_jobs)).astype("str").fillna(""),
    )


def add_decisions(steps: Steps, titles: pd.DataFrame, decisions: Decisions) -> None:
    """Record a step for each rule that names a title, or another spelling of it."""
    decided = titles["decided"][titles["decided"] != ""]
    named = [(title_id, rule) for title_id, name in decided.items() for rule in decisions.naming(name)]
    title_ids = np.array([title_id for title_id, _ in named], np.int64)
    steps.add(title_ids, np.arange(len(named)), [Step.naming(rule) for _, rule in named])


def _members(titles: pd.DataFrame, decisions: Decisions) -> dict[str, list[_Member]]:
    """All titles of each job that holds a named one."""
    touched = titles[titles["job"].isin(titles.loc[titles["title"].isin(decisions.titles), "job"])]
    decisions.read(touched["title"].tolist())
    members: dict[str, list[_Member]] = defaultdict(list)
    columns = touched[["job", "title", "canonical_title", "spelling"]]
    for number, job, title, canonical, spelling in columns.itertuples():
        members[job].append(_Member(canonical != spelling, number, spelling, decisions.set_of(title)))
    return members


def _likest(member: _Member, named: list[_Member]) -> str:
    """A title that no rule names goes with the likest of the fullest that are named."""
    return min(named, key=lambda other: (other.is_respelt, -ratio(member.spelling, other.spelling))).decided


def _join_where_allowed(sets_by_job: dict[str, list[str]], decisions: Decisions) -> dict[str, str]:
    """The job of each set. Those found to be one job join, unless a `different` rule stands between."""
    from scipy.cluster.hierarchy import DisjointSet  # slow to import, and most runs have no decisions

    groups = DisjointSet(name for names in sets_by_job.values() for name in names)
    for job in sorted(sets_by_job):
        for a, b in combinations(dict.fromkeys(sets_by_job[job]), 2):
            if not any(
                groups.connected(other, b) for name in groups.subset(a) for other in decisions.apart[name]
            ):
                groups.merge(a, b)
    # A group goes by a job that is wholly its own, so that a rule which changes nothing changes no key.
    own = {
        groups[names[0]]: job
        for job, names in sorted(sets_by_job.items(), reverse=True)
        if all(groups.connected(names[0], name) for name in names)
    }
    return {name: own.get(groups[name]) or f"={min(groups.subset(name))}" for name in groups}


def _unlearn(
    titles: pd.DataFrame, title_ids: list[int], by_rules: WordTable, rulebook: Rulebook
) -> pd.DataFrame:
    """Read by the rules alone the titles that a decision parts from the one that they were respelt as."""
    if not title_ids:
        return titles
    parts = read_grammar_and_roles(by_rules.where(by_rules.in_titles(np.array(title_ids))), rulebook)
    is_parted = titles.index.isin(title_ids)
    return titles.assign(**{name: titles[name].mask(is_parted, parts[name]) for name in parts.columns})
