"""The stage that applies the analyst's decisions, which beat whatever else says."""

from collections import defaultdict
from itertools import combinations
from typing import NamedTuple

import pandas as pd
from rapidfuzz.fuzz import ratio

from jobtitles.canonical.columns import PARTS
from jobtitles.canonical.parser import Parser
from jobtitles.canonical.stage import canonicalize_titles
from jobtitles.jobs.decisions import Decisions


class _Member(NamedTuple):
    """A title in a job that a rule bears on. Those that learning left alone sort first."""

    is_respelt: bool
    number: int
    spelling: str
    decided: str  # its set, if a rule names it


def with_named_titles(parsed: pd.DataFrame, decisions: Decisions) -> pd.DataFrame:
    """The titles that are not missing, then those that only a rule names, with no rows.

    Their other spellings then find them as they would any title, so a decision holds for those too.
    """
    titles = parsed[parsed["canonical_title"] != ""]
    if decisions.titles:
        named = pd.DataFrame({"title": decisions.titles, "rows": 0})
        absent = named[~named["title"].isin(titles["title"])]
        titles = pd.concat([titles, canonicalize_titles(absent, decisions.parser)])
    return titles.reset_index(drop=True)


def apply_decisions(titles: pd.DataFrame, decisions: Decisions) -> pd.DataFrame:
    """The titles with `job` as decided, and their `decided` set, `given_label` and `pinned` cluster.

    They must come from `with_named_titles`.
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
    labels = {named_jobs[rule.value[0]]: rule.value[0] for rule in reversed(decisions.parser.rulebook.same)}
    return _unlearn(titles, parted, decisions.parser).assign(
        job=jobs,
        decided=decided.fillna(""),
        given_label=jobs.map(labels).astype("str").fillna(""),
        pinned=jobs.map(decisions.pins(named_jobs)).astype("str").fillna(""),
    )


def _members(titles: pd.DataFrame, decisions: Decisions) -> dict[str, list[_Member]]:
    """All titles of each job that holds a named one."""
    touched = titles[titles["job"].isin(titles.loc[titles["title"].isin(decisions.titles), "job"])]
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
    groups = {name: {name} for names in sets_by_job.values() for name in names}
    for job in sorted(sets_by_job):
        for a, b in combinations(dict.fromkeys(sets_by_job[job]), 2):
            if not any(decisions.apart[name] & groups[b] for name in groups[a]):
                groups.update(dict.fromkeys(joined := groups[a] | groups[b], joined))
    # A group goes by a job that is wholly its own, so that a rule which changes nothing changes no key.
    own = {
        min(groups[names[0]]): job
        for job, names in sorted(sets_by_job.items(), reverse=True)
        if set(names) <= groups[names[0]]
    }
    return {name: own.get(min(group), f"={min(group)}") for name, group in groups.items()}


def _unlearn(titles: pd.DataFrame, numbers: list[int], parser: Parser) -> pd.DataFrame:
    """Read by the rules alone the titles that a decision parts from the one that they were respelt as."""
    if not numbers:
        return titles
    by_rules = canonicalize_titles(titles.loc[numbers, ["title"]], parser).set_axis(numbers)
    by_rules["spelling"] = by_rules["canonical_title"]
    is_parted = titles.index.isin(numbers)
    return titles.assign(
        **{name: titles[name].mask(is_parted, by_rules[name]) for name in ("spelling", *PARTS)}
    )
