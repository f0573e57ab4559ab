"""Choose each job's codes from the table of roles and the model together.

The table settles a job that is nothing but a role, and one whose role leaves little doubt: whatever follows
`Registered Nurse`, the code stays. For the other jobs the model reads all their words, and favours their
role's codes if it has any. So `Systems Engineer, Spacecraft` can leave the computer occupations.
"""

from dataclasses import dataclass
from functools import cache, cached_property

import numpy as np
import pandas as pd

from jobtitles.occupations.code_model import NO_JOB, CodeModel, Regression, load_code_model
from jobtitles.occupations.coded_roles import CodedRoles, load_coded_roles
from jobtitles.rulebook.ladder import RUNGS
from jobtitles.similarity.meaning import on_grid
from jobtitles.similarity.vectors import Vectors, embed
from jobtitles.words.arrays import NOWHERE, Flags, Integers

# What a role adds to the score of its own codes. A broad one, such as `engineer`, says less.
FAVOUR, FAVOUR_IF_BROAD = 2.0, 1.75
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
# A role settles its jobs if its code has this chance by its own words. Lower is faster, and reads less.
SURE = 0.99
# Text is taken for no job from this chance on.
NO_JOB_CHANCE = 0.5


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
        numbers = readings.groupby(list(readings.columns), sort=False).ngroup().to_numpy()
        distinct = readings.take(np.unique(numbers, return_index=True)[1])
        soc, isco = self.choose(distinct)
        codes = pd.DataFrame({"soc": soc.chosen_values("soc"), "isco": isco.chosen_values("isco")})
        codes = codes.assign(function=soc.chosen_values("function"), chance=soc.chance_of("soc"))

        # Where the code is in doubt, several others may together make another function likelier than its own.
        in_doubt = (
            (soc.chances.max(axis=1) < 1 / 2) & (soc.chosen != NO_JOB) & ~distinct["settled"].to_numpy()
        )
        functions = soc.totals("function", np.flatnonzero(in_doubt)).drop(columns="")
        codes.loc[in_doubt, "function"] = functions.columns[functions.to_numpy().argmax(axis=1)]
        return codes.take(numbers).set_axis(jobs.index).assign(settled=readings["settled"])

    def read(self, jobs: pd.DataFrame) -> pd.DataFrame:
        """All that decides each job's codes: its `row` of the table, whether that has `settled` it, the
        `text` whose meaning is weighed, and what is added `for_managers`."""
        rows, is_all_the_work = self.table.find(jobs)
        in_doubt = np.unique(rows[(rows != NOWHERE) & ~is_all_the_work])
        settled = is_all_the_work | np.isin(rows, in_doubt[self._is_sure(in_doubt)])
        text = self.table.rows["role"].take(rows).set_axis(jobs.index).where(settled, jobs["work"])
        by_rung = np.array([FAVOUR_OF_RUNG.get(rung, 0) for rung in RUNGS], np.float32)[jobs["rung"]]
        for_managers = np.where(settled | (self._favour[rows] > 0), 0, by_rung)
        return pd.DataFrame({"text": text, "row": rows, "settled": settled, "for_managers": for_managers})

    def choose(self, readings: pd.DataFrame) -> tuple[Choice, Choice]:
        """The choice of a SOC code with a function, and of an ISCO group."""
        return self.choose_for(readings, on_grid(embed(readings["text"])))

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
        is_outvoted = (candidates == NO_JOB) & (chances < NO_JOB_CHANCE)
        likeliest = candidates[jobs, np.where(is_outvoted, 0, chances).argmax(axis=1)]
        return Choice(regression, candidates, chances, np.where(readings["settled"], favoured, likeliest))

    def _is_sure(self, rows: Integers) -> Flags:
        roles = self.table.rows["role"].take(rows)
        soc, _ = self.choose(pd.DataFrame({"text": roles, "row": rows, "settled": True, "for_managers": 0}))
        return self.table.is_specific[rows] & (soc.chance_of("soc") >= SURE)

    @cached_property
    def _favour(self) -> Vectors:
        """For each row of the table, and last for NOWHERE, what it adds to the score of its codes."""
        favour = np.where(self.table.is_specific, FAVOUR, FAVOUR_IF_BROAD)
        return np.append(np.where(self.table.rows["soc"] == "", 0, favour), 0).astype(np.float32)

    @cached_property
    def _codings(self) -> dict[Regression, Integers]:
        """For each row of the table, and last for NOWHERE, its coding."""
        return {
            by: np.append(by.number(self.table.rows), NOWHERE) for by in (self.model.soc, self.model.isco)
        }


@cache
def load_coder() -> Coder:
    return Coder(load_coded_roles(), load_code_model())
