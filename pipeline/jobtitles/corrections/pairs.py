"""Decisions on pairs of titles, as `same` and `different` rules."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

import pandas as pd

from jobtitles.canonical.parser import Parser
from jobtitles.corrections.draft import Draft
from jobtitles.corrections.job_labels import keep_labels, with_jobs
from jobtitles.corrections.reviewed_run import ReviewedRun
from jobtitles.errors import InputError, JobtitlesError
from jobtitles.jobs.decisions import Decisions, join_sets
from jobtitles.report.progress import Progress
from jobtitles.rows.counting import count_titles
from jobtitles.rulebook.rule import Rule
from jobtitles.stages import find_jobs
from jobtitles.store.review_file import ON_PAIRS, Decision, Verb, read_decisions


def save_pairs(decisions: Sequence[Decision], draft: Draft, run: ReviewedRun) -> int:
    """Work the decisions into the draft, and return how many of them it did not hold already."""
    book = draft.rulebook()
    before = Decisions(draft.parser())
    decisions = with_jobs(decisions, run, before)
    named = [title for rule in [*book.same, *book.different, *book.labels] for title in rule.value]
    sides = [text for one in decisions for side in (one.a, one.b) for text in (side.title, side.label)]
    readings = draft.readings([*named, *sides])
    for decision in decisions:
        if decision.verb is Verb.TAKE_OUT:
            _hand_over(decision.a.title, decision.b.title, draft, readings, before)
        _withdraw_the_opposite(decision, draft, readings, run)

    parser = draft.parser()
    unsaved = _unsaved(decisions, parser)
    # Of the rules that join one job, the first gives the label. So the largest job's goes first.
    unsaved.sort(key=lambda one: -max(one.a.rows, one.b.rows))
    saved = Decisions(parser)
    saved.read(sides)
    rules = [_as_rule(decision, readings, saved) for decision in unsaved]
    _refuse_contradictions(rules, parser)
    _refuse_rivals(unsaved, parser.rulebook.same, readings)
    for rule in rules:
        draft.target.listed(rule.section).append(list(rule.value))
    keep_labels([one for one in decisions if one.joins and (one in unsaved or one.value)], draft, run)
    return len(unsaved)


def is_saved(file: Path, parser: Parser) -> bool:
    """Whether the rules hold every decision in a review.csv. One that cannot be read may hold anything."""
    try:
        decisions = read_decisions(file)
        return all(one.verb in ON_PAIRS for one in decisions) and not _unsaved(decisions, parser)
    except JobtitlesError:
        return False


def _withdraw_the_opposite(
    decision: Decision, draft: Draft, readings: dict[str, str], run: ReviewedRun
) -> None:
    """A changed mind beats what the target file says of the same two titles, or for a join, of the two jobs."""

    def identity(title: str) -> str:
        return (decision.verb is Verb.JOIN and run.job_of(title)) or readings[title]

    pair = sorted(map(identity, (decision.a.title, decision.b.title)))
    opposed = "different" if decision.joins else "same"
    for titles in draft.target.title_lists(opposed):
        if sorted(map(identity, titles)) == pair:
            draft.target.listed(opposed).remove(titles)


def _hand_over(leaving: str, staying: str, draft: Draft, readings: dict[str, str], saved: Decisions) -> None:
    """Rules that name a job by a title that leaves it now name it by one that stays."""
    heir = saved.for_whole_job(staying)
    readings[heir] = readings[staying]

    def renamed(title: str) -> str:
        is_leaving = title == leaving or readings[title] == readings[leaving] != readings[staying]
        return heir if is_leaving else title

    for titles in draft.target.title_lists("same"):
        if titles != (now := list(map(renamed, titles))):
            titles[:] = now
            if len({readings[title] for title in titles}) == 1:
                draft.target.listed("same").remove(titles)
    for label, (title,) in draft.target.title_lists_by_name("labels"):
        draft.target.named("labels")[label] = renamed(title)


def _unsaved(decisions: Sequence[Decision], parser: Parser) -> list[Decision]:
    """The decisions that do not follow from the rules, once each."""
    named = pd.Series([side.title for one in decisions for side in (one.a, one.b)], dtype="str")
    found = find_jobs(count_titles(named), parser, learn=False, progress=Progress())
    set_of = dict(zip(found.titles["title"].tolist(), found.titles["decided"].tolist(), strict=True))

    def follows(decision: Decision) -> bool:
        a, b = set_of[decision.a.title], set_of[decision.b.title]
        return found.decisions.settles(a, b) and (a == b) == decision.joins

    unsaved = {
        (one.joins, frozenset([one.a.title, one.b.title])): one for one in decisions if not follows(one)
    }
    return list(unsaved.values())


def _as_rule(decision: Decision, readings: dict[str, str], saved: Decisions) -> Rule:
    """The rule, placed at the decision's row.

    A `same` rule opens with the larger job's label, if the rules read that as a title of the job.
    A decision is about whole jobs, so the rule names no place, unless it parts two spellings of one title.
    """
    section, titles = "different", (decision.a.title, decision.b.title)
    if decision.joins:
        larger, smaller = decision.by_size
        is_spelling = readings[larger.label] == readings[larger.title]
        section, titles = "same", (larger.label if is_spelling else larger.title, smaller.title)
    if decision.joins or readings[decision.a.title] != readings[decision.b.title]:
        titles = (saved.for_whole_job(titles[0]), saved.for_whole_job(titles[1]))
    return Rule(section, " | ".join(titles), titles, decision.file, decision.line, builtin=False)


def _refuse_contradictions(rules: Sequence[Rule], parser: Parser) -> None:
    book = parser.rulebook
    same, different = ([rule for rule in rules if rule.section == name] for name in ("same", "different"))
    Decisions(parser.with_decisions([*book.same, *same], [*book.different, *different], book.labels))


def _refuse_rivals(decisions: Sequence[Decision], saved: Sequence[Rule], readings: dict[str, str]) -> None:
    """A yes to both `Pro`/`Professor` and `Pro`/`Producer` would make every producer a professor."""
    joins = [one for one in decisions if one.joins]
    answers: dict[str, list[tuple[str, str]]] = defaultdict(list)
    for rule in saved:
        for title in rule.value[1:]:
            answers[readings[title]].append((rule.value[0], rule.where))
    links = [[readings[title] for title in rule.value] for rule in saved]
    links += [[readings[one.a.title], readings[one.b.title]] for one in joins]
    links += [[readings[one.b.title], readings[one.b.label]] for one in joins]

    mistakes = []
    for decision in (one for one in joins if one.verb is Verb.YES):
        short, meant = readings[decision.a.title], readings[decision.b.title]
        if answers[short]:
            job_of = join_sets(
                [[name for name in link if name != short] for link in links if set(link) != {short}]
            )
            mistakes += [
                f'{decision.where} says that "{decision.a.title}" is "{decision.b.title}", but {where} says that it is '
                f'"{rival}". That would make those two one job. Choose one, or write join in place of yes if they are.'
                for rival, where in answers[short][:1]
                if short not in (meant, readings[rival]) and job_of[readings[rival]] != job_of[meant]
            ]
        answers[short].append((decision.b.title, decision.where))
    if mistakes:
        raise InputError("\n".join(mistakes))
