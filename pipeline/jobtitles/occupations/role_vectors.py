"""What a role is, as a vector for clustering: the meaning of its words, and the occupation that they name.

By words alone a `Payroll Clerk` is close to a `Payroll Manager`, and a `Crossing Guard` to a `Security Guard`.
Their codes part them, and draw `Attorney` and `Corporation Counsel` together. A role whose code is in doubt gets
a share of each likely one.
"""

import zlib
from functools import cache
from importlib.resources import files

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from jobtitles.occupations.code_model import Regression
from jobtitles.occupations.coded_roles import JobWords, head_last
from jobtitles.occupations.coder import Choice, load_coder
from jobtitles.rulebook.book import Rulebook
from jobtitles.rulebook.ladder import RUNGS, Form
from jobtitles.similarity.meaning import on_grid
from jobtitles.similarity.sums import sum_runs
from jobtitles.similarity.vectors import Vectors, embed, own_directions
from jobtitles.words.arrays import TEXT, Flags, as_array

# Beside the words' length of 1, for each of the two schemes of codes. The first part is shared by similar
# occupations, and the second is an occupation's own. More of it parts neighbours; less gives fewer clusters.
SHARED, OWN = 0.3, 0.75
# And this much for the function, which parts a `Software Security Director` from a `Security Director`.
FUNCTION = 0.4
# A role with no sure code gets up to this much of a direction that no other role has. More keeps a `Team Member`
# from the `Team Lead` whose words it shares, and leaves more roles in clusters of their own.
DOUBT = 1.0
# A role's codes count for this much if no role of the table has its noun with its code. Then some other word has
# decided the code, and a `Birth Doula` would join the nurse midwives.
MISFIT_CODES = 0.6
# The model is surer than it is right, so its chance counts for this much of the table's word.
TRUST = 0.45
# Less likely codes are left out, which saves most of the time.
LEAST_CHANCE = 0.05
# A code that ends so, such as 11-9199 `Managers, All Other`, does not show that two roles are alike.
CATCH_ALL = "99"


def role_vectors(roles: pd.Series, rulebook: Rulebook) -> Vectors:
    """A unit-length row for each role's name, which depends on no other role."""
    coder, turned = load_coder(), head_last(roles, rulebook)
    words = pc.if_else(pc.equal(turned, ""), as_array(roles), turned)  # a title may be nothing but glue
    no_level, mid = pa.repeat(pa.scalar("", TEXT), len(words)), np.full(len(words), RUNGS.index("mid"))
    readings = coder.read(JobWords(words, words, no_level, mid))
    vectors, manages = on_grid(embed(words)), _manages(words, rulebook)
    is_settled, (soc, isco) = readings.is_settled, coder.choose_for(readings, vectors)
    fits = coder.table.has_noun_with_code(words, soc.chosen_values("soc"))
    weights = np.where(fits, 1, MISFIT_CODES).astype(np.float32)[:, None]
    for choice in (soc, isco):
        vectors += weights * _of_codes(choice, is_settled, manages)
    doubts = _doubts(soc, is_settled)
    doubtful = np.flatnonzero(doubts)
    vectors[doubtful] += DOUBT * doubts[doubtful, None] * own_directions(words.take(doubtful).to_pylist())
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True).clip(1e-6)
    return vectors


def codes_fingerprint() -> list[int]:
    """Numbers that change when the model or the table of coded roles does, and with them the roles' vectors."""
    names = ("occupation-model.npz", "occupation-roles.csv")
    return [zlib.crc32((files("jobtitles.data") / name).read_bytes()) for name in names]


def _doubts(soc: Choice, is_settled: Flags) -> Vectors:
    """From 0 for a role whose code the table gives, to 1 for one with no code."""
    sureness = np.where(is_settled, 1, TRUST * soc.chances.max(axis=1))
    return np.asarray(1 - sureness * (soc.chosen_values("soc") != ""), np.float32)


def _manages(words: pa.Array, rulebook: Rulebook) -> Flags:
    """Whether each role's noun is on the managers' rung or higher, and no phrase lowers it: `project manager`."""
    nouns, lowered = [], []
    for entry, rule in rulebook.seniority.items():
        if entry.form is Form.PLAIN and RUNGS.index(rule.name) < RUNGS.index("manager"):
            lowered.append(f" {' '.join(entry.words)}")
        elif entry.form is Form.PLAIN and len(entry.words) == 1:
            nouns.append(f" {entry.words[0]}")
    high, low = tuple(nouns), tuple(lowered)
    spaced = (f" {role}" for role in words.to_pylist())
    return np.array([role.endswith(high) and not role.endswith(low) for role in spaced], bool)


def _of_codes(choice: Choice, is_settled: Flags, manages: Flags) -> Vectors:
    """For each role, the direction of the coding that the table gives, or of each likely one by its chance."""
    codings, shares = choice.candidates.astype(np.int64), choice.chances * ~is_settled[:, None]
    codings[is_settled, 0], shares[is_settled, 0] = choice.chosen[is_settled], 1
    codings += len(choice.regression.codings) * manages[:, None]
    counts = shares >= LEAST_CHANCE
    starts = np.append(0, counts.sum(axis=1).cumsum())
    return sum_runs(_directions(choice.regression), codings[counts], starts, shares[counts])


@cache
def _directions(regression: Regression) -> Vectors:
    """A row per coding, and then another for its managers, so that a `Compliance Director` is no specialist.

    A coding's weights point at the words of its roles, so similar occupations have similar ones.
    """
    codes = regression.codings.iloc[:, 0]
    shared = regression.weights / np.linalg.norm(regression.weights, axis=1, keepdims=True)
    is_specific, is_job = (
        flags.to_numpy()[:, None] for flags in (~codes.str.endswith(CATCH_ALL), codes != "")
    )
    common = SHARED * shared
    if "function" in regression.codings:
        common += FUNCTION * own_directions(regression.codings["function"].tolist())
    own = (own_directions((codes + suffix).tolist()) * is_specific for suffix in ("", " managers"))
    return np.vstack([(common + OWN * directions) * is_job for directions in own]).astype(np.float32)
