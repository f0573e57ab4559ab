"""The stage that gives each job its SOC code, ISCO group and function, and says how sure it is."""

from functools import cache, partial
from importlib.resources import files

import numpy as np
import pandas as pd
import pyarrow as pa
import yaml
from numpy.typing import ArrayLike

from jobtitles.canonical.parser import Parser
from jobtitles.occupations.coded_roles import JobWords, head_last
from jobtitles.occupations.coder import Codes, load_coder
from jobtitles.occupations.overrules import find_overrules, overrule
from jobtitles.rulebook.book import Rulebook
from jobtitles.rulebook.official_codes import CODES, code_names
from jobtitles.words.arrays import NOWHERE, Integers, as_array, each_once
from jobtitles.words.text_columns import as_column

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
    codes, confidence = give_codes(words_of_jobs(jobs, rulebook), jobs["code_rule"].to_numpy(), rulebook)
    columns = {f"title_{field}": as_array(codes[field]) for field in CODES}
    columns["soc_title"] = each_once(lambda code: code_names().get(code, ""), columns["title_soc"])
    return jobs.assign(
        **{name: as_column(texts) for name, texts in columns.items()}, soc_confidence=confidence
    )


def with_overrules(titles: pd.DataFrame, parser: Parser) -> pd.DataFrame:
    """The titles with the `code_rule` of their job: a position among the `occupations` rules, or NOWHERE."""
    read_words = partial(words_of_jobs, titles, parser.rulebook)
    canonical_titles, jobs = as_array(titles["canonical_title"]), titles["job_number"].to_numpy()
    return titles.assign(code_rule=find_overrules(parser, read_words, canonical_titles, jobs))


def words_of_jobs(jobs: pd.DataFrame, rulebook: Rulebook) -> JobWords:
    """What the coder reads. The work is in the order that all the titles of a job share."""
    work, level = as_array(jobs["order"]), as_array(jobs["level"])
    return JobWords(head_last(jobs["role"], rulebook), work, level, jobs["rung"].to_numpy())


def give_codes(jobs: JobWords, rules: Integers, rulebook: Rulebook) -> tuple[Codes, np.ndarray]:
    """The codes of some jobs, and the confidence of each SOC code. `rules` are their `occupations` rules."""
    coder = load_coder()
    codes, chance, is_settled = coder.code(jobs)
    codes["soc"][(chance < LEAST_CHANCE) & ~is_settled] = ""
    # The two regressions may differ on whether text is a job, and only one has its confidence measured.
    codes["isco"][codes["function"] == ""] = ""
    _promote_supervisors(codes["soc"], jobs.level)
    confidence = as_confidence(chance, is_settled)

    for number in np.unique(rules[rules != NOWHERE]):
        rule, is_named = rulebook.occupations[number], rules == number
        overrule(codes, is_named, rule, coder.table)
        confidence[is_named & ("soc" in rule.value)] = 1
    return codes, np.where(codes["soc"] == "", np.nan, confidence)


def as_confidence(chances: ArrayLike, is_settled: ArrayLike = False) -> np.ndarray:
    """The calibrated confidence of codes that have these chances, and that the table has settled or not."""
    by_table, by_model = (
        np.interp(np.asarray(chances), list(points), list(points.values()))
        for points in (BY_THE_TABLE, BY_THE_MODEL)
    )
    return np.asarray(np.where(is_settled, by_table, by_model).round(2))


def _promote_supervisors(codes: np.ndarray, levels: pa.Array) -> None:
    """Overwrite a trade's SOC code with its supervisor's, for a level such as `supervising`."""
    words, by_start = _supervisors()
    distinct = levels.dictionary_encode()
    is_supervising = [not words.isdisjoint(level.split()) for level in distinct.dictionary.to_pylist()]
    supervises = np.array(is_supervising, bool).take(distinct.indices)

    @cache
    def promoted(code: str) -> str:
        starts = [start for start in by_start if code.startswith(start)]
        return by_start[max(starts, key=len)] if starts else code

    codes[supervises] = list(map(promoted, codes[supervises]))


@cache
def _supervisors() -> tuple[set[str], dict[str, str]]:
    listed = yaml.safe_load(
        (files("jobtitles.data") / "occupation-supervisors.yaml").read_text(encoding="utf-8")
    )
    return set(listed["levels"]), listed["codes"]
