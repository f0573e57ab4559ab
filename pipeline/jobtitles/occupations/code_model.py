"""The fitted model that weighs a job's codes by the meaning of its words.

It is two multinomial logistic regressions on the vectors of similarity/vectors.py. The classes, or
"codings", of one are ISCO groups. Those of the other are pairs of a SOC code and a function.
Each also has an empty coding, for text that is no job.

Scoring a thousand codings for every job would take longer than finding the jobs. So the space of meanings
is cut into regions, and a job is scored only for the few dozen codings that occur in its region.

scripts/build_occupations.py fits it.
"""

from dataclasses import dataclass
from functools import cache, cached_property
from importlib.resources import files
from typing import NamedTuple

import numpy as np
import pandas as pd

from jobtitles.similarity.centres import nearest_centres
from jobtitles.similarity.meaning import on_grid
from jobtitles.similarity.vectors import Vectors, embed
from jobtitles.words.arrays import NOWHERE, Flags, Integers, Texts
from jobtitles.words.index import WordIndex

# Weights are whole numbers of sixteenths, and vectors are on a grid. Scores then add up exactly, so a job's
# codes do not depend on the jobs that are scored with it.
WEIGHT_STEPS = 16
SCHEMES = {"soc": ["soc", "function"], "isco": ["isco"]}
# The first coding of each regression is the empty one.
NO_JOB = 0
# A shorter word of work is more often another language's glue: `de`, `em`.
WORK_LETTERS = 3
MANAGERS = r"11-\d{4}|1\d{3}"


class Field(NamedTuple):
    """The distinct `values` that codings have for one field, such as `function`, and the number of each coding's."""

    values: np.ndarray
    of_coding: np.ndarray


@dataclass(frozen=True, eq=False)
class Regression:
    codings: pd.DataFrame
    weights: Vectors  # a row per coding
    priors: Vectors  # how usual each coding is
    candidates: Integers  # a row of codings per region, the commonest first

    def score(self, vectors: Vectors, regions: Integers, favoured: Integers) -> tuple[Integers, Vectors]:
        """A row per job of its candidate codings, and a row of their scores.

        A job's `favoured` coding, unless NOWHERE, is always a candidate: if need be, in place of the rarest.
        """
        codings = self.candidates[regions]
        scores = np.empty(codings.shape, np.float32)
        order = np.argsort(regions)
        present, firsts = np.unique(regions[order], return_index=True)
        for candidates, jobs in zip(self.candidates[present], np.split(order, firsts)[1:], strict=True):
            scores[jobs] = vectors[jobs] @ self.weights[candidates].T + self.priors[candidates]

        is_absent = (favoured != NOWHERE) & (codings != favoured.astype(codings.dtype)[:, None]).all(axis=1)
        added = codings[is_absent, -1] = favoured[is_absent]
        scores[is_absent, -1] = (
            np.einsum("ij,ij->i", vectors[is_absent], self.weights[added]) + self.priors[added]
        )
        return codings, scores

    @cached_property
    def is_manager(self) -> Flags:
        """Per coding, whether it is in the major group of managers."""
        return np.asarray(self.codings.iloc[:, 0].str.fullmatch(MANAGERS))

    @cached_property
    def fields(self) -> dict[str, Field]:
        """The columns of `codings`."""
        numbered = {str(name): column.factorize() for name, column in self.codings.items()}
        return {
            name: Field(np.asarray(values, object), at.astype(np.int16))
            for name, (at, values) in numbered.items()
        }

    def number(self, codes: pd.DataFrame) -> Integers:
        """For each row of codes, its place in `codings`, or NOWHERE."""
        numbered = codes.merge(self.codings.reset_index(names="coding"), "left")
        return numbered["coding"].fillna(NOWHERE).to_numpy(np.int64)


@dataclass(frozen=True, eq=False)
class CodeModel:
    centres: Vectors  # a row per region
    soc: Regression
    isco: Regression
    work_words: frozenset[str]  # those that name a worker or a field, without a final s

    @classmethod
    def of(cls, arrays: dict[str, np.ndarray]) -> "CodeModel":
        """The model that was saved as these arrays."""
        regressions = {
            scheme: Regression(
                codings=pd.DataFrame(arrays[f"{scheme}_codings"], columns=fields, dtype="str"),
                weights=arrays[f"{scheme}_weights"] / np.float32(WEIGHT_STEPS),
                priors=arrays[f"{scheme}_priors"] / np.float32(WEIGHT_STEPS),
                candidates=arrays[f"{scheme}_candidates"],
            )
            for scheme, fields in SCHEMES.items()
        }
        return cls(
            arrays["centres"].astype(np.float32),
            **regressions,
            work_words=frozenset(str(arrays["work_words"]).split()),
        )

    def speaks_of_work(self, texts: Texts) -> Flags:
        """Whether each text has one of the `work_words`, as `coffee roaster` has and `purple elephant` has not."""
        index = WordIndex.of(texts)
        stems = (word.removesuffix("s") for word in index.vocabulary)
        return (
            index.total(np.array([len(stem) >= WORK_LETTERS and stem in self.work_words for stem in stems]))
            > 0
        )

    def regions_of(self, vectors: Vectors) -> Integers:
        return nearest_centres(vectors, self.centres)[0]


def meanings_of(texts: Texts) -> Vectors:
    """The vectors that the model reads. Unknown words are mostly names and codes, and guessing them misleads."""
    return on_grid(embed(texts, skip_unknown=True))


@cache
def load_code_model() -> CodeModel:
    with (files("jobtitles.data") / "occupation-model.npz").open("rb") as file, np.load(file) as arrays:
        return CodeModel.of(dict(arrays))
