"""Decisions on where a role belongs, as `clusters` and `occupations` rules."""

from collections.abc import Sequence

from jobtitles.corrections.draft import Draft
from jobtitles.corrections.reviewed_run import ReviewedRun
from jobtitles.errors import InputError
from jobtitles.jobs.decisions import Decisions
from jobtitles.store.review_file import Decision, Verb


def save_clusters(decisions: Sequence[Decision], draft: Draft, run: ReviewedRun) -> int:
    """Rename and merge clusters, then move roles. Return how many decisions the draft did not hold already.

    Decisions call clusters by their labels in the run, so a role may move to one that is being renamed.
    """
    whole = [one for one in decisions if one.verb is not Verb.MOVE_ROLE]
    new_labels = {one.subject: one.value for one in whole}
    saved, rules = 0, Decisions(draft.parser())
    for decision in whole:
        listed = dict(draft.target.title_lists_by_name("clusters")).get(decision.subject, [])
        members = [*run.roles_in(decision.subject), *listed]
        if not members and not run.roles_in(decision.value):
            raise InputError(
                f'{decision.where}: found no cluster "{decision.subject}". Name the folder of its run with --run.'
            )
        saved += _place(members, _final_label(decision.subject, new_labels), draft, run)
    for decision in (one for one in decisions if one.verb is Verb.MOVE_ROLE):
        # A role's label stays as it is. A title that is typed in its stead must not bring its place.
        role = decision.subject if run.has_role(decision.subject) else rules.for_whole_job(decision.subject)
        saved += _place([role], _final_label(decision.value, new_labels), draft, run)
    return saved


def _final_label(label: str, new_labels: dict[str, str]) -> str:
    """Where a cluster ends up, when the one that it merges into is merged or renamed in turn."""
    way = [label]
    while (label := new_labels.get(label, label)) not in way:
        way.append(label)
    return min(way[way.index(label) :])  # clusters that merge into each other all take one label


def _place(members: Sequence[str], cluster: str, draft: Draft, run: ReviewedRun) -> bool:
    """List roles under one cluster and no other. Return whether any was not listed there."""
    roles = {run.role_of(member).lower() for member in members}
    clusters = draft.target.title_lists_by_name("clusters")
    for label, listed in clusters:
        staying = [name for name in listed if run.role_of(name).lower() not in roles]
        if label != cluster and not staying:
            del draft.target.named("clusters")[label]
        elif label != cluster and staying != listed:
            draft.target.named("clusters")[label] = staying
    there = dict(clusters).get(cluster, [])
    if new := [member for member in dict.fromkeys(members) if member not in there]:
        draft.target.named("clusters")[cluster] = [*there, *new]
    return bool(new)


def save_codes(decisions: Sequence[Decision], draft: Draft, _: ReviewedRun) -> int:
    """Give each `subject`, a role, its SOC code and function. Return how many did not have them already."""
    saved, occupations = 0, draft.target.named("occupations")
    for decision in decisions:
        codes = {"soc": decision.value} | ({"function": decision.function} if decision.function else {})
        name = next(
            (name for name in occupations if name.lower() == decision.subject.lower()), decision.subject
        )
        saved += occupations.get(name) != codes
        occupations[name] = codes
    return saved
