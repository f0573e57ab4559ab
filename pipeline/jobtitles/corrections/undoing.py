"""Take back decisions that were saved as rules."""

from collections.abc import Sequence
from pathlib import Path

from jobtitles.corrections.draft import Draft
from jobtitles.corrections.reviewed_run import ReviewedRun
from jobtitles.errors import InputError
from jobtitles.store.review_file import Decision


def undo_rules(decisions: Sequence[Decision], draft: Draft, _: ReviewedRun) -> int:
    """Remove the rule that each names by its section and name, from whichever file. Return how many were there."""
    users_rules, undone = draft.rulebook().users_rules, 0
    for decision in decisions:
        named = (decision.subject, decision.value)
        rules = [rule for rule in users_rules if (rule.section, " ".join(rule.name.split())) == named]
        for rule in rules:
            if not Path(rule.file).is_file():
                raise InputError(
                    f'{decision.where}: "{rule.name}" is in the settings, not in a rule file. Remove it there.'
                )
            file = draft.file(rule.file)
            if rule.section not in ("same", "different"):
                file.named(rule.section).pop(rule.name, None)
            elif list(rule.value) in file.listed(rule.section):
                file.listed(rule.section).remove(list(rule.value))
        undone += bool(rules)
    return undone
