"""The `seniority` rules: the rungs, and the phrases that put a title on each."""

from collections.abc import Callable, Iterable
from enum import Enum
from typing import NamedTuple

from jobtitles.errors import did_you_mean
from jobtitles.rulebook.rule import Rule, Words

RUNGS = ("trainee", "junior", "mid", "senior", "lead", "manager", "director", "vp", "executive")


class Form(Enum):
    """Where an entry's words must stand. Each value is the entry's mark for it."""

    RANK = "<role>"  # `head <role>`: in the level, not as the noun
    OPENING = "<start>"  # `<start> partner`: with nothing but the level before them
    APART = "..."  # `chief ... officer`: the first word anywhere before the second, which is the noun
    PLAIN = ""


class Entry(NamedTuple):
    words: Words
    form: Form


def read_ladder(
    rules: Iterable[Rule], spelt: Callable[[str], Words], mistakes: list[str]
) -> dict[Entry, Rule]:
    """The rule of each entry, which is named for its rung. A later rule moves an entry to another rung."""
    ladder: dict[Entry, Rule] = {}
    for rule in (rule for rule in rules if rule.section == "seniority"):
        if rule.name and rule.name not in RUNGS:
            mistakes.append(
                f'{rule.where}: "{rule.name}" is not a rung.{did_you_mean(rule.name, RUNGS)} '
                f"The rungs are {', '.join(RUNGS)}."
            )
        elif rule.value is None:
            ladder = {entry: old for entry, old in ladder.items() if rule.name not in ("", old.name)}
        else:
            for text in rule.value:
                form = next(form for form in Form if form.value in text)
                entry = Entry(spelt(text.replace(form.value, " ") if form.value else text), form)
                if not entry.words or (form is Form.APART and len(entry.words) != 2):
                    mistakes.append(
                        f'{rule.where}: "{text}" cannot be in seniority. Write a word or phrase, or an entry '
                        'such as "head <role>", "<start> partner" or "chief ... officer".'
                    )
                else:
                    ladder[entry] = rule
    return ladder
