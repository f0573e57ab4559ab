"""Which rules bear on each title, so that a later run can tell which edit changed it.

The state holds a title's steps as one text: a line for each, with the rule's place and the step's `kind`,
`before` and `after` between tabs.
"""

from collections import defaultdict
from pathlib import PureWindowsPath

import numpy as np
import pandas as pd

from jobtitles.canonical.parser import Parsed
from jobtitles.canonical.steps import Steps
from jobtitles.rulebook.book import Rulebook
from jobtitles.rulebook.rule import Rule, Step, StepKind
from jobtitles.words.arrays import flagged

_REWRITING = (StepKind.PUNCTUATION, StepKind.ABBREVIATION, StepKind.KEPT, StepKind.TAG)


def rules_of_titles(title_ids: pd.Index, parsed: Parsed, steps: Steps, rulebook: Rulebook) -> pd.Series:
    """By `title_id`, the steps that rules took on these titles, and the user's rules that describe its words."""
    steps = steps.copy()
    _add_describing_rules(steps, parsed, rulebook)
    lines = steps.of_titles(title_ids.to_numpy()).per_title(
        lambda step: stored(step.rule.where, step) if step.rule else "", len(title_ids), ""
    )
    return pd.Series(lines, title_ids, dtype="str")


def stored(where: str, step: Step) -> str:
    """The line that the state holds for a step."""
    return "\t".join(" ".join(field.split()) for field in (where, step.kind, step.before, step.after)) + "\n"


def with_place(rules: pd.Series, places: pd.Series) -> pd.Series:
    """The stored steps of some titles, with one for each place: the shipped data finds most without a rule."""
    lines = {
        place: "".join(
            stored("built-in places", Step(StepKind.PLACE, part, "", None)) for part in place.split("; ")
        )
        for place in places[places != ""].unique()
    }
    return places.map(lines).astype("str").fillna("") + rules


def edits_between(old: str, new: str, with_folders: bool) -> str:
    """The rules that only one of two texts holds, as `my-rules.yaml:14: asst -> assistant`.

    A rule that merely moved to another line is no edit. One that went is named only if none came.
    """
    before, after = _places_of_steps(old), _places_of_steps(new)
    if not with_folders:  # a Windows path may have either slash, so this suits a state from any system
        before, after = (
            {step: PureWindowsPath(where).name for step, where in places.items()}
            for places in (before, after)
        )
    added = [f"{where}: {step}" for step, where in after.items() if step not in before]
    return "; ".join(
        added or [f"no longer {where}: {step}" for step, where in before.items() if step not in after]
    )


def redefines(old: str, new: str) -> bool:
    """Whether words that both texts rewrite come out differently, as when `pa` is given another meaning."""
    before, after = (
        {step.before: step.after for step in _places_of_steps(text) if step.kind in _REWRITING}
        for text in (old, new)
    )
    return any(after.get(short, long) != long for short, long in before.items())


def _places_of_steps(text: str) -> dict[Step, str]:
    lines = (line.split("\t") for line in text.split("\n") if line)
    return {Step(StepKind(kind), before, after, None): where for where, kind, before, after in lines}


def _add_describing_rules(steps: Steps, parsed: Parsed, book: Rulebook) -> None:
    """Such a rule, as one under `levels`, takes no step of its own. It bears on the titles with its first word."""
    words, by_word = parsed.words, defaultdict[str, list[Rule]](list)
    for rule in [*book.describing, *book.left_alone.values()]:
        if not rule.builtin and (listed := book.punctuation.words(rule.name)):
            by_word[listed[0]].append(rule)
    if not by_word:
        return
    numbers = words.vocabulary.add(by_word)
    rows = np.flatnonzero(flagged(numbers, len(words.vocabulary))[words.word] & words.is_word)
    listing = pd.DataFrame({"word": numbers, "rule": list(by_word.values())}).explode(
        "rule", ignore_index=True
    )
    held = pd.DataFrame({"title_id": words.title_id[rows], "word": words.word[rows]}).merge(
        listing.reset_index()
    )
    steps.add(
        held["title_id"].to_numpy(), held["index"].to_numpy(), [Step.naming(rule) for rule in listing["rule"]]
    )
