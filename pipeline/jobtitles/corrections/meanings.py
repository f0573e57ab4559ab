"""Accepted abbreviations, as meanings that are added to those a short form has."""

from collections.abc import Sequence
from typing import Any

from jobtitles.corrections.draft import Draft
from jobtitles.corrections.reviewed_run import ReviewedRun
from jobtitles.rulebook.rule import EARLIER
from jobtitles.store.review_file import Decision


def save_meanings(decisions: Sequence[Decision], draft: Draft, _: ReviewedRun) -> int:
    """Add each `value` as a meaning of its `subject`, in its context. Return how many are new."""
    book, entries, saved = draft.rulebook(), draft.target.named("abbreviations"), 0
    last_words = {one.subject: one.value.split()[-1] for one in decisions}
    for decision in decisions:
        form = book.punctuation.words(decision.subject)
        name = next((name for name in entries if book.punctuation.words(name) == form), decision.subject)
        if form in book.left_alone and entries.get(name) is None:
            others = [name]  # a meaning that is the short form itself leaves it alone elsewhere
        elif name in entries:
            others = entries[name] if isinstance(entries[name], list) else [entries[name]]
        else:
            others = [EARLIER.means] * (form in book.abbreviations)
        if (meaning := _meaning(decision, last_words)) not in others:
            entries[name] = _with_meaning(others, meaning)
            saved += 1
    return saved


def _meaning(decision: Decision, last_words: dict[str, str]) -> Any:
    """As a rule file writes it: `administration`, or `{means: administration, after: [budget]}`."""
    sides = {"after": decision.after, "before": decision.before}
    context = {side: [word] for side, word in sides.items() if word}
    if decision.after in last_words:  # a short form that is accepted too, and will be spelt out first
        context["after"].append(last_words[decision.after])
    return {"means": decision.value, **context} if context else decision.value


def _with_meaning(others: list[Any], meaning: Any) -> Any:
    """The first meaning that fits is taken. So one with a context goes first, and one without replaces its like."""
    if isinstance(meaning, dict):
        context = {**meaning, "means": ""}
        return [
            meaning,
            *(one for one in others if not isinstance(one, dict) or {**one, "means": ""} != context),
        ]
    narrower = [one for one in others if isinstance(one, dict) or one == EARLIER.means]
    return [*narrower, meaning] if narrower else meaning
