"""Find the job of an unseen title among those of a stored run."""

from collections import defaultdict
from functools import cached_property

import pandas as pd

from jobtitles.canonical.parser import Parser
from jobtitles.jobs.decisions import AT, Decisions, at_place
from jobtitles.jobs.group import ranks_that_are_roles
from jobtitles.words.arrays import NOWHERE


class JobFinder:
    """`known` has each known title's `canonical_title`, `title_level`, `title_place` and `job`."""

    def __init__(self, known: pd.DataFrame, decisions: pd.DataFrame, parser: Parser) -> None:
        self._parser = parser
        self._levels = known["title_level"].tolist()
        # A title that has its job by its place is no twin for the same words elsewhere.
        confined = decisions["job"][decisions["name"].str.contains(AT, regex=False)]
        is_confined = known["job"].isin(confined) & (known["title_place"] != "")
        self._by_canonical_title = first_positions(known["canonical_title"].mask(is_confined, ""))
        self._by_job = first_positions(known["job"])
        self._decided = defaultdict[str, dict[str, str]](dict)
        for name, decided, job in decisions[["name", "decided", "job"]].itertuples(index=False):
            self._decided[name][decided] = job

    def twin_of(self, title: str, canonical_title: str, level: str, place: str, job: str) -> int:
        """The position of a known title that is the same job, or NOWHERE. `job` is by the title's own words."""
        if not job:
            return NOWHERE
        if at_place(job, place) in self._decided and not self._decisions.is_named_for_every_place(title):
            job = at_place(job, place)
        if jobs := self._decided.get(job):
            # Where a `different` rule has parted two spellings, only the title's own text can tell.
            decided = next(iter(jobs)) if len(jobs) == 1 else self._decisions.set_of(title)
            return self._by_job.get(jobs[decided], NOWHERE) if decided in jobs else NOWHERE
        # A known title of the very same words may owe its job to other titles, as one that was cut short does.
        twin = self._by_canonical_title.get(canonical_title, NOWHERE)
        if twin != NOWHERE and self._roles(level) == self._roles(self._levels[twin]):
            return twin
        return self._by_job.get(job, NOWHERE)

    def _roles(self, level: str) -> str:
        return ranks_that_are_roles(level, self._parser.rulebook)

    @cached_property
    def _decisions(self) -> Decisions:
        return Decisions(self._parser)


def first_positions(texts: pd.Series) -> dict[str, int]:
    """Where each text first stands.

    >>> first_positions(pd.Series(["b", "a", "b"]))
    {'b': 0, 'a': 1}
    """
    return dict(zip(reversed(texts.tolist()), range(len(texts) - 1, -1, -1), strict=True))
