"""The stage that gives each job its SOC code, ISCO group and function, and says how sure it is."""

from functools import cache
from importlib.resources import files

import numpy as np
import pandas as pd
import yaml
from numpy.typing import ArrayLike

from jobtitles.occupations.coded_roles import head_last
from jobtitles.occupations.coder import load_coder
from jobtitles.occupations.overrules import overruled
from jobtitles.rulebook.book import Rulebook
from jobtitles.rulebook.official_codes import CODES, code_names
from jobtitles.words.arrays import NOWHERE

# The model is surer than it is right, because it learnt from the table's own labels. These points map its chance
# to a confidence: about the share of 683 model-labelled titles, none of them in the scored sets, that were right.
BY_THE_TABLE = {0.0: 0.5, 0.75: 0.7, 0.9: 0.8, 0.97: 0.88, 1.0: 0.94}
BY_THE_MODEL = {0.0: 0.0, 0.3: 0.3, 0.5: 0.4, 0.7: 0.57, 0.85: 0.7, 0.97: 0.78, 1.0: 0.85}
# Under this chance a code would be a guess, so there is none.
LEAST_CHANCE = 0.15


def code_jobs(jobs: pd.DataFrame, rulebook: Rulebook) -> pd.DataFrame:
    """The jobs with their `title_function`, `title_soc`, `title_isco`, `soc_title` and `soc_confidence`.

    Those depend on a job's own `role`, `order`, `level`, `rung` and `code_rule`, and on no other job.
    """
    coder = load_coder()
    codes = coder.code(words_of_jobs(jobs, rulebook))
    codes.loc[(codes["chance"] < LEAST_CHANCE) & ~codes["settled"], "soc"] = ""
    # The two regressions may differ on whether text is a job, and only one has its confidence measured.
    codes.loc[codes["function"] == "", "isco"] = ""
    codes["soc"] = supervisors_codes(codes["soc"], jobs["level"])
    confidence = pd.Series(as_confidence(codes["chance"], codes["settled"]), jobs.index)

    rules = jobs["code_rule"].to_numpy()
    for number in np.unique(rules[rules != NOWHERE]):
        rule, is_named = rulebook.occupations[number], rules == number
        codes.loc[is_named, CODES] = overruled(codes.loc[is_named, CODES], rule, coder.table)
        confidence[is_named & ("soc" in rule.value)] = 1

    numbers, distinct = codes["soc"].factorize()
    names = pd.array([code_names().get(code, "") for code in distinct], dtype="str")
    return jobs.assign(
        **{f"title_{field}": codes[field] for field in CODES},
        soc_title=names.take(numbers),
        soc_confidence=confidence.mask(codes["soc"] == ""),
    )


def words_of_jobs(jobs: pd.DataFrame, rulebook: Rulebook) -> pd.DataFrame:
    """What the coder reads. The work is in the order that all the titles of a job share."""
    return jobs[["level", "rung"]].assign(role=head_last(jobs["role"], rulebook), work=jobs["order"])


def as_confidence(chances: ArrayLike, is_settled: ArrayLike = False) -> np.ndarray:
    """The calibrated confidence of codes that have these chances, and that the table has settled or not."""
    by_table, by_model = (
        np.interp(np.asarray(chances), list(points), list(points.values()))
        for points in (BY_THE_TABLE, BY_THE_MODEL)
    )
    return np.asarray(np.where(is_settled, by_table, by_model).round(2))


def supervisors_codes(codes: pd.Series, levels: pd.Series) -> pd.Series:
    """The SOC codes, with a supervisor's in place of the trade's for a level such as `supervising`."""
    words, by_start = _supervisors()
    supervises = levels.str.contains(rf"\b(?:{'|'.join(words)})\b")
    supervisors = {
        code: by_start[max(starts, key=len)]
        for code in codes[supervises].unique()
        if (starts := [start for start in by_start if code.startswith(start)])
    }
    return codes.mask(supervises, codes[supervises].replace(supervisors)) if supervisors else codes


@cache
def _supervisors() -> tuple[list[str], dict[str, str]]:
    listed = yaml.safe_load(
        (files("jobtitles.data") / "occupation-supervisors.yaml").read_text(encoding="utf-8")
    )
    return listed["levels"], listed["codes"]
