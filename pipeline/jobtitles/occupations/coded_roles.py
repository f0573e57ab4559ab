"""The table of common roles with their usual codes, and the search for those roles in a job's words.

A role is found by its last word, the head, and its other words in any order, singular or plural. So the
words of `Engineer, Civil` hold `civil engineer`, but `Manager Assistant` does not hold `assistant manager`.
"""

import re
from dataclasses import dataclass
from functools import cache, cached_property
from importlib.resources import files

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from jobtitles.rulebook.book import Rulebook
from jobtitles.words.arrays import NOWHERE, Flags, Integers
from jobtitles.words.index import WordIndex

Keys = NDArray[np.uint64]

# So many neighbouring words of a job may narrow its role: `middle school math` with `teacher`.
LONGEST_PHRASE = 3
# The lengths of the start that SOC codes share in one occupation, broad group, minor group and major group.
SOC_GROUPS = (7, 6, 4, 2)
# A key is the sum of its words' hashes, with the head's added this many more times to tell it from the others.
HEAD_COUNTS = np.uint64(1000)


@dataclass(frozen=True, eq=False)
class CodedRoles:
    """`rows` has a `role` in canonical words, its `soc`, `isco` and `function` or none, and if it is `broad`."""

    rows: pd.DataFrame

    def find(self, jobs: pd.DataFrame) -> tuple[Integers, Flags]:
        """For each job, the row of its narrowest role or NOWHERE, and whether that role is all of its work.

        `Math Teacher, Middle School` has the `role` `math teacher`, which words of its `work` narrow to
        `middle school math teacher`. Words of its `level` can do so too, as in `assistant teacher`.
        """
        keys, level, work = role_keys(jobs["role"]), WordIndex.of(jobs["level"]), WordIndex.of(jobs["work"])
        rows = self._rows_of(keys)
        # Later finds overwrite earlier ones, so the longest phrase wins, then the level's, then the earliest.
        for by_length in zip(self._narrowed(keys, work), self._narrowed(keys, level), strict=True):
            for found_jobs, found_rows in by_length:
                rows[found_jobs] = found_rows
        return rows, (rows != NOWHERE) & (self.lengths[rows] >= work.lengths)

    def usual_for(self, soc: str) -> pd.Series:
        """The codes of most roles with a SOC code, or else with the codes nearest it."""
        starts = (self.rows["soc"].str[:length] == soc[:length] for length in SOC_GROUPS)
        nearest = self.rows[next(shares for shares in starts if shares.any())]
        return nearest[["isco", "function"]].mode().iloc[0]

    @cached_property
    def is_specific(self) -> Flags:
        """Per role, whether it has codes that other words rarely change: `cashier`, but not `systems engineer`."""
        return np.asarray((self.rows["soc"] != "") & (self.rows["broad"] == ""))

    @cached_property
    def lengths(self) -> Integers:
        """The number of words in each role."""
        return np.asarray(self.rows["role"].str.count(" ") + 1)

    def _narrowed(self, keys: Keys, words: WordIndex) -> list[tuple[Integers, Integers]]:
        """For each length of phrase, the jobs whose role makes another with such a phrase, and its row."""
        hashes = _hash_words(words.vocabulary)[words.ids]
        words_left = words.starts[1:][words.owners] - np.arange(len(hashes))
        firsts, sums = np.arange(len(hashes)), keys[words.owners]
        finds = []
        for length in range(1, LONGEST_PHRASE + 1):
            fits = words_left[firsts] >= length
            firsts = firsts[fits]
            sums = sums[fits] + hashes[firsts + length - 1]
            rows = self._rows_of(sums)
            jobs, earliest = np.unique(words.owners[firsts[rows != NOWHERE]], return_index=True)
            finds.append((jobs, rows[rows != NOWHERE][earliest]))
        return finds

    def _rows_of(self, keys: Keys) -> Integers:
        return np.asarray(self._index.get_indexer(pd.Index(keys, copy=False)))

    @cached_property
    def _index(self) -> pd.Index:
        return pd.Index(role_keys(self.rows["role"]))


def head_last(roles: pd.Series, rulebook: Rulebook) -> pd.Series:
    """Roles as the table writes them: `head of sales and marketing` becomes `sales marketing head`."""
    glue, splits = ("|".join(map(re.escape, words)) for words in (rulebook.glue, rulebook.splits))
    has_glue = roles.str.contains(f"(?:^| )(?:{glue})(?: |$)")
    if not has_glue.any():
        return roles
    turned = roles[has_glue].str.replace(f"^(.+?) (?:{splits}) (.+)$", r"\2 \1", regex=True)
    return roles.mask(
        has_glue, (" " + turned + " ").str.replace(f"(?: (?:{glue}))+ ", " ", regex=True).str.strip()
    )


def role_keys(roles: pd.Series) -> Keys:
    """A number per role, which is the same for those with the same head and the same other words."""
    numbers, distinct = roles.factorize()
    index = WordIndex.of(pd.Series(distinct, dtype="str"))
    hashes, keys = _hash_words(index.vocabulary), np.zeros(len(distinct), np.uint64)
    has_words = index.lengths > 0
    keys[has_words] = HEAD_COUNTS * hashes[index.ids[index.starts[1:][has_words] - 1]]
    return np.asarray((keys + index.total(hashes))[numbers])


def _hash_words(words: list[str]) -> Keys:
    """A number per word, the same in any process, and the same for `grant` and `grants`."""
    return pd.util.hash_array(np.array([word.removesuffix("s") for word in words], object), categorize=False)


@cache
def load_coded_roles() -> CodedRoles:
    with (files("jobtitles.data") / "occupation-roles.csv").open("rb") as file:
        return CodedRoles(pd.read_csv(file, dtype="str", keep_default_na=False))
