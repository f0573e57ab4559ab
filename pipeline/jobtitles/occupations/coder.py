"""Choose each job's codes from the table of roles and the model together.

The table settles most jobs by their role: whatever follows `Registered Nurse`, the code stays. The model reads
all the words of the others, whose role is missing from the table or is broad. It favours a broad role's usual
codes, but `Systems Engineer, Spacecraft` can leave the computer occupations. For a settled job it only says
how much doubt the role leaves.
"""

from dataclasses import dataclass
from functools import cache, cached_property
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from jobtitles.grammar.role_words import role_words
from jobtitles.occupations.code_model import NO_JOB, CodeModel, Regression, load_code_model, meanings_of
from jobtitles.occupations.coded_roles import CodedRoles, JobWords, load_coded_roles
from jobtitles.rulebook.ladder import RUNGS
from jobtitles.rulebook.official_codes import CODES
from jobtitles.similarity.vectors import Vectors
from jobtitles.words.arrays import NOWHERE, Flags, Integers

# What a role adds to the score of its own codes. With more, a specialty less often changes a broad role's.
FAVOUR = 2.0
# What a job's rung adds to the scores of managers' codes, if the table has no codes for its role.
FAVOUR_OF_RUNG = {
    "trainee": -3.0,
    "junior": -1.0,
    "mid": -1.0,
    "senior": -1.0,
    "manager": 1.5,
    "director": 2.5,
    "vp": 2.5,
    "executive": 1.5,
}
# Under this chance of its code, a job's function is chosen by itself.
IN_DOUBT = 0.6
# Text is taken for no job from this chance on.
NO_JOB_CHANCE = 0.5
# Text without a word of work, such as `Telesales` or `Bookeeper`, needs this chance to keep its codes.
PLAINLY_WORK = 0.85


# By the names of CODES, a text for each job.
Codes = dict[str, np.ndarray]


class Readings(NamedTuple):
    """All that decides each job's codes."""

    text: pa.Array  # whose meaning is weighed
    row: Integers  # of the table, or NOWHERE
    is_settled: Flags  # by that row
    for_managers: Vectors  # what is added to the scores of their codes


class Coded(NamedTuple):
    codes: Codes
    chance: Vectors  # of the SOC code
    is_settled: Flags


@dataclass(frozen=True, eq=False)
class Choice:
    """What one regression made of some jobs: a row of `candidates` and of `chances` for each, and one coding."""

    regression: Regression
    candidates: Integers
    chances: Vectors
    chosen: Integers

    def chosen_values(self, field: str) -> np.ndarray:
        values, of_coding = self.regression.fields[field]
        return np.asarray(values[of_coding[self.chosen]])

    def chance_of(self, field: str) -> Vectors:
        """The chance that a field of the chosen coding is right: the sum over the codings that share it."""
        value = self.regression.fields[field].of_coding
        return np.asarray((self.chances * (value[self.candidates] == value[self.chosen, None])).sum(axis=1))

    def totals(self, field: str, jobs: Integers) -> tuple[np.ndarray, np.ndarray]:
        """The values of a field, but for the empty one, and a row of their chances for each of these jobs."""
        values, of_coding = self.regression.fields[field]
        cells = np.arange(len(jobs))[:, None] * len(values) + of_coding[self.candidates[jobs]]
        sums = np.bincount(cells.ravel(), self.chances[jobs].ravel(), len(jobs) * len(values))
        return values[values != ""], sums.reshape(len(jobs), len(values))[:, values != ""]


@dataclass(frozen=True, eq=False)
class Coder:
    table: CodedRoles
    model: CodeModel

    def code(self, jobs: JobWords) -> Coded:
        readings = self.read(jobs)
        # All the jobs that one role settles are weighed as one.
        kinds = np.where(readings.is_settled, readings.row, len(self.table.rows) + np.arange(len(jobs.rung)))
        _, firsts, numbers = np.unique(kinds, return_index=True, return_inverse=True)
        distinct = Readings._make(column.take(firsts) for column in readings)
        soc, isco = self.choose(distinct)
        codes = {field: (isco if field == "isco" else soc).chosen_values(field) for field in CODES}
        chance = soc.chance_of("soc")

        # Where the code is in doubt, several others may together make another function likelier than its own.
        in_doubt = ((chance < IN_DOUBT) & (soc.chosen != NO_JOB) & ~distinct.is_settled).nonzero()[0]
        functions, chances = soc.totals("function", in_doubt)
        codes["function"][in_doubt] = functions[chances.argmax(axis=1)]

        # Any words mean something, so the model finds a code for `banana` too.
        guesses = ((distinct.row == NOWHERE) & (chance < PLAINLY_WORK)).nonzero()[0]
        no_work = guesses[~self.model.speaks_of_work(distinct.text.take(guesses))]
        for values in codes.values():
            values[no_work] = ""
        return Coded({field: codes[field][numbers] for field in CODES}, chance[numbers], readings.is_settled)

    def read(self, jobs: JobWords) -> Readings:
        rows, is_all_the_work = self.table.find(jobs)
        is_settled = is_all_the_work | ((rows != NOWHERE) & self.table.is_specific[rows])
        text = pc.coalesce(
            self.table.names.take(pa.array(rows, mask=~is_settled)), _without_groups(jobs.work)
        )
        by_rung = np.array([FAVOUR_OF_RUNG.get(rung, 0) for rung in RUNGS], np.float32)[jobs.rung]
        return Readings(text, rows, is_settled, np.where(is_settled | (self._favour[rows] > 0), 0, by_rung))

    def choose(self, readings: Readings) -> tuple[Choice, Choice]:
        """The choice of a SOC code with a function, and of an ISCO group."""
        return self.choose_for(readings, meanings_of(readings.text))

    def choose_for(self, readings: Readings, vectors: Vectors) -> tuple[Choice, Choice]:
        """`choose`, for a caller that has the vectors of the texts."""
        regions = self.model.regions_of(vectors)
        soc, isco = (
            self._choose_by(by, readings, vectors, regions) for by in (self.model.soc, self.model.isco)
        )
        return soc, isco

    def _choose_by(
        self, regression: Regression, readings: Readings, vectors: Vectors, regions: Integers
    ) -> Choice:
        rows, for_managers = readings.row, readings.for_managers
        favoured = self._codings[regression][rows]
        candidates, scores = regression.score(vectors, regions, favoured)

        jobs, ranked = np.arange(len(rows)), np.flatnonzero(for_managers)
        scores[jobs, (candidates == favoured.astype(np.int16)[:, None]).argmax(axis=1)] += self._favour[rows]
        scores[ranked] += for_managers[ranked, None] * regression.is_manager[candidates[ranked]]
        chances = np.exp(scores, out=scores)
        chances /= chances.sum(axis=1, keepdims=True)

        # A job's chance is spread over many codings, so it can lose to the empty one and still be likelier.
        best = chances.argmax(axis=1)
        is_outvoted = (candidates[jobs, best] == NO_JOB) & (chances[jobs, best] < NO_JOB_CHANCE)
        best[is_outvoted] = (chances[is_outvoted] * (candidates[is_outvoted] != NO_JOB)).argmax(axis=1)
        likeliest = candidates[jobs, best]
        # Text without one known word has no meaning to go by.
        chosen = np.where(readings.is_settled | ~vectors.any(axis=1), favoured.clip(NO_JOB), likeliest)
        return Choice(regression, candidates, chances, chosen)

    @cached_property
    def _favour(self) -> Vectors:
        """For each row of the table, and last for NOWHERE, what it adds to the score of its codes."""
        return np.append(np.where(self.table.rows["soc"] == "", 0, FAVOUR), 0).astype(np.float32)

    @cached_property
    def _codings(self) -> dict[Regression, Integers]:
        """For each row of the table, and last for NOWHERE, its coding."""
        return {
            by: np.append(by.number(self.table.rows), NOWHERE) for by in (self.model.soc, self.model.isco)
        }


def _without_groups(work: pa.Array) -> pa.Array:
    """`proposal team lead` as `proposal lead`. To the model, a team with a lead is a school's."""
    groups, heads = "|".join(role_words().groups), "|".join(role_words().heads_of_groups)
    return pc.replace_substring_regex(work, rf"\b(?:{groups}) ({heads})\b", r"\1")


@cache
def load_coder() -> Coder:
    return Coder(load_coded_roles(), load_code_model())
