"""Choose each job's codes from the table of roles and the model together.

The table settles most jobs by their role: whatever follows `Registered Nurse`, the code stays. The model reads
all the words of the others, whose role is missing from the table or is broad. It favours a broad role's usual
codes, but `Systems Engineer, Spacecraft` can leave the computer occupations. For a settled job it only says
how much doubt the role leaves.
"""

from dataclasses import dataclass
from functools import cache, cached_property

import numpy as np
import pandas as pd

from jobtitles.occupations.code_model import NO_JOB, CodeModel, Regression, load_code_model, meanings_of
from jobtitles.occupations.coded_roles import CodedRoles, load_coded_roles
from jobtitles.rulebook.ladder import RUNGS
from jobtitles.rulebook.official_codes import CODES
from jobtitles.similarity.vectors import Vectors
from jobtitles.words.arrays import NOWHERE, Integers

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


@dataclass(frozen=True, eq=False)
class Choice:
    """What one regression made of some jobs: a row of `candidates` and of `chances` for each, and one coding."""

    regression: Regression
    candidates: Integers
    chances: Vectors
    chosen: Integers

    def chosen_values(self, field: str) -> pd.Series:
        return self.regression.codings[field].take(self.chosen).reset_index(drop=True)

    def chance_of(self, field: str) -> Vectors:
        """The chance that a field of the chosen coding is right: the sum over the codings that share it."""
        values = self.regression.codings[field].factorize()[0].astype(np.int16)
        return np.asarray((self.chances * (values[self.candidates] == values[self.chosen, None])).sum(axis=1))

    def totals(self, field: str, jobs: Integers) -> pd.DataFrame:
        """A row for each of these jobs, with the chance of each value that a field can have."""
        values, names = self.regression.codings[field].factorize()
        cells = np.arange(len(jobs))[:, None] * len(names) + values[self.candidates[jobs]]
        sums = np.bincount(cells.ravel(), self.chances[jobs].ravel(), len(jobs) * len(names))
        return pd.DataFrame(sums.reshape(len(jobs), len(names)), jobs, names)


@dataclass(frozen=True, eq=False)
class Coder:
    table: CodedRoles
    model: CodeModel

    def code(self, jobs: pd.DataFrame) -> pd.DataFrame:
        """For each job, its `soc`, `isco` and `function`, the `chance` of its SOC code, and if it is `settled`.

        A job has a `role`, `work` and `level` in canonical words, and a `rung` as a position in RUNGS.
        """
        readings = self.read(jobs)
        # All the jobs that one role settles are weighed as one.
        kinds = np.where(readings["settled"], readings["row"], len(self.table.rows) + np.arange(len(jobs)))
        _, firsts, numbers = np.unique(kinds, return_index=True, return_inverse=True)
        distinct = readings.take(firsts)
        soc, isco = self.choose(distinct)
        codes = pd.DataFrame({"soc": soc.chosen_values("soc"), "isco": isco.chosen_values("isco")})
        codes = codes.assign(function=soc.chosen_values("function"), chance=soc.chance_of("soc"))

        # Where the code is in doubt, several others may together make another function likelier than its own.
        in_doubt = (
            (codes["chance"].to_numpy() < IN_DOUBT) & (soc.chosen != NO_JOB) & ~distinct["settled"].to_numpy()
        )
        functions = soc.totals("function", np.flatnonzero(in_doubt)).drop(columns="")
        codes.loc[in_doubt, "function"] = functions.columns[functions.to_numpy().argmax(axis=1)]

        # Any words mean something, so the model finds a code for `banana` too.
        is_guess = (distinct["row"] == NOWHERE).to_numpy() & (codes["chance"].to_numpy() < PLAINLY_WORK)
        is_guess[is_guess] = ~self.model.speaks_of_work(distinct["text"][is_guess])
        codes.loc[is_guess, CODES] = ""
        return codes.take(numbers).set_axis(jobs.index).assign(settled=readings["settled"])

    def read(self, jobs: pd.DataFrame) -> pd.DataFrame:
        """All that decides each job's codes.

        That is its `row` of the table, whether that has `settled` it, the `text` whose meaning is weighed, and
        what is added `for_managers`.
        """
        rows, is_all_the_work = self.table.find(jobs)
        settled = is_all_the_work | ((rows != NOWHERE) & self.table.is_specific[rows])
        text = self.table.rows["role"].take(rows).set_axis(jobs.index).where(settled, jobs["work"])
        by_rung = np.array([FAVOUR_OF_RUNG.get(rung, 0) for rung in RUNGS], np.float32)[jobs["rung"]]
        for_managers = np.where(settled | (self._favour[rows] > 0), 0, by_rung)
        return pd.DataFrame({"text": text, "row": rows, "settled": settled, "for_managers": for_managers})

    def choose(self, readings: pd.DataFrame) -> tuple[Choice, Choice]:
        """The choice of a SOC code with a function, and of an ISCO group."""
        return self.choose_for(readings, meanings_of(readings["text"]))

    def choose_for(self, readings: pd.DataFrame, vectors: Vectors) -> tuple[Choice, Choice]:
        """`choose`, for a caller that has the vectors of the texts."""
        regions = self.model.regions_of(vectors)
        soc, isco = (
            self._choose_by(by, readings, vectors, regions) for by in (self.model.soc, self.model.isco)
        )
        return soc, isco

    def _choose_by(
        self, regression: Regression, readings: pd.DataFrame, vectors: Vectors, regions: Integers
    ) -> Choice:
        rows, for_managers = readings["row"].to_numpy(), readings["for_managers"].to_numpy()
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
        chosen = np.where(
            readings["settled"].to_numpy() | ~vectors.any(axis=1), favoured.clip(NO_JOB), likeliest
        )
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


@cache
def load_coder() -> Coder:
    return Coder(load_coded_roles(), load_code_model())
