"""The labels of jobs that are joined or renamed."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from jobtitles.corrections.draft import Draft
from jobtitles.corrections.reviewed_run import ReviewedRun
from jobtitles.errors import InputError
from jobtitles.jobs.capitals import capitalize
from jobtitles.jobs.decisions import Decisions, join_sets
from jobtitles.rulebook.book import Rulebook
from jobtitles.store.review_file import Decision, Side


def with_jobs(decisions: Sequence[Decision], run: ReviewedRun, rules: Decisions) -> list[Decision]:
    """The decisions with a label for each side. A title of no known job, or one that leaves its job, is its own."""
    completed = [replace(one, a=run.completed(one.a), b=run.completed(one.b)) for one in decisions]
    leaving = {one.a.title for one in completed if not one.joins and "" != one.a.label == one.b.label}
    rules.read([side.title for one in completed for side in (one.a, one.b)])

    def labelled(side: Side) -> Side:
        if side.title in leaving:
            side = Side(side.title)
        label = side.label or _fit_to_print(rules.for_whole_job(side.title), rules.parser.rulebook)
        return replace(side, label=label)

    return [replace(one, a=labelled(one.a), b=labelled(one.b)) for one in completed]


def _fit_to_print(title: str, book: Rulebook) -> str:
    is_of_one_case = title.isupper() or title.islower()
    return str(capitalize([title], book)[0]) if is_of_one_case else title


def keep_labels(joins: Sequence[Decision], draft: Draft, run: ReviewedRun) -> None:
    """Give each joined job the label that was chosen for it, or else that of its largest part."""
    joined_job = join_sets([[one.a.label, one.b.label] for one in joins])
    groups: dict[str, list[Decision]] = defaultdict(list)
    for decision in joins:
        groups[joined_job[decision.a.label]].append(decision)
    rules = Decisions(draft.parser())
    for group in groups.values():
        sides = sorted((side for one in group for side in one.by_size), key=lambda side: -side.rows)
        chosen = [one.value for one in group if one.value]
        _give_label((chosen or [sides[0].label])[-1], sides, group[-1], rules, draft, run)


def rename_jobs(decisions: Sequence[Decision], draft: Draft, run: ReviewedRun) -> int:
    """Give the job of each `subject`, a title, its label. Return how many did not have it already."""
    rules = Decisions(draft.parser())
    return sum(
        _give_label(one.value, [run.completed(Side(one.subject))], one, rules, draft, run)
        for one in decisions
    )


def _give_label(
    label: str, parts: Sequence[Side], decision: Decision, rules: Decisions, draft: Draft, run: ReviewedRun
) -> bool:
    """Add a `labels` rule for the job with these parts, unless the rules give it that label already."""
    sets = {rules.set_of(part.title) for part in parts}
    jobs = {part.label for part in parts if part.label}

    def is_of_job(title: str) -> bool:
        return rules.set_of(title) in sets or run.job_of(title) in jobs

    book = rules.parser.rulebook
    by_labels = [rule.name for rule in book.labels if is_of_job(rule.value[0])]
    by_same = [rule.value[0] for rule in book.same if is_of_job(rule.value[0])]
    if [*reversed(by_labels), *by_same][:1] == [label]:
        return False
    labels = draft.target.named("labels")
    for earlier in by_labels:
        labels.pop(earlier, None)
    if label in labels:
        raise InputError(f'{decision.where}: "{label}" is the label of "{labels[label]}". Choose another.')
    labels[label] = parts[0].title
    return True
