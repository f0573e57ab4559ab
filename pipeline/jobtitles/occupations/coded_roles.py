"""The table of common roles with their usual codes, and the search for those roles in a job's words.

A role is found by its last word, the head, and its other words in any order, singular or plural. So the
words of `Engineer, Civil` hold `civil engineer`, but `Manager Assistant` does not hold `assistant manager`.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from importlib.resources import files
from itertools import chain
from typing import NamedTuple

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from jobtitles.grammar.role_words import role_words
from jobtitles.rulebook.book import Rulebook
from jobtitles.words.arrays import NOWHERE, TEXT, Flags, Integers, Texts, as_array, each_once, last_at_each
from jobtitles.words.index import WordIndex

Keys = NDArray[np.uint64]

# So many neighbouring words of a job may narrow its role: `middle school math` with `teacher`.
LONGEST_PHRASE = 3
# The lengths of the start that SOC codes share in one occupation, broad group, minor group and major group.
SOC_GROUPS = (7, 6, 4, 2)
# A key is the sum of its words' hashes, with the head's added this many more times to tell it from the others.
HEAD_COUNTS = np.uint64(1000)


class JobWords(NamedTuple):
    """All that the codes of some jobs depend on. The texts are in canonical words."""

    role: pa.Array  # as `head_last` writes it
    work: pa.Array
    level: pa.Array
    rung: Integers  # a position in RUNGS


@dataclass(frozen=True, eq=False)
class CodedRoles:
    """`rows` has a `role` in canonical words, its `soc`, `isco` and `function` or none, and if it is `broad`."""

    rows: pd.DataFrame

    def find(self, jobs: JobWords) -> tuple[Integers, Flags]:
        """For each job, the row of its narrowest role or NOWHERE, and whether that role is all of its work.

        `Math Teacher, Middle School` has the `role` `math teacher`, which words of its `work` narrow to
        `middle school math teacher`. Words of its `level` can do so too, as in `assistant teacher`.
        """
        keys, level, work = role_keys(jobs.role), WordIndex.of(jobs.level), WordIndex.of(jobs.work)
        # The last find counts, so the longest phrase wins, then the level's, then the earliest.
        by_length = zip(_with_phrases(keys, work), _with_phrases(keys, level), strict=True)
        owners, narrower = map(np.concatenate, zip(*chain.from_iterable(by_length), strict=True))
        found = self._rows_of(narrower)
        narrowest = last_at_each(owners[found != NOWHERE], found[found != NOWHERE], len(keys))
        rows = np.where(narrowest == NOWHERE, self._rows_of(keys), narrowest)
        return rows, (rows != NOWHERE) & (self.lengths[rows] >= work.lengths)

    def usual_for(self, soc: str) -> dict[str, str]:
        """The codes of most roles with a SOC code, or else with the codes nearest it."""
        starts = (self.rows["soc"].str[:length] == soc[:length] for length in SOC_GROUPS)
        nearest = self.rows[next(shares for shares in starts if shares.any())]
        return {field: nearest[field].mode().iloc[0] for field in ("isco", "function")}

    def has_noun_with_code(self, roles: pa.Array, codes: np.ndarray) -> Flags:
        """Per role, whether some row has its last word and this SOC code, as one has `clerk` and 43-3021."""
        return np.asarray(pc.is_in(_nouns_with_codes(roles, codes), self._nouns_with_codes))

    @cached_property
    def _nouns_with_codes(self) -> pa.Array:
        return _nouns_with_codes(self.names, self.rows["soc"].to_numpy()).unique()

    @cached_property
    def names(self) -> pa.Array:
        return as_array(self.rows["role"])

    @cached_property
    def is_specific(self) -> Flags:
        """Per role, whether it has codes that other words rarely change: `cashier`, but not `systems engineer`."""
        has_codes = (self.rows["soc"] != "") & (self.rows["broad"] == "")
        return np.asarray(has_codes | (self.rows["role"] == role_words().no_role))  # which never gets any

    @cached_property
    def lengths(self) -> Integers:
        """The number of words in each role."""
        return np.asarray(self.rows["role"].str.count(" ") + 1)

    def _rows_of(self, keys: Keys) -> Integers:
        return np.asarray(self._index.get_indexer(pd.Index(keys, copy=False)))

    @cached_property
    def _index(self) -> pd.Index:
        return pd.Index(role_keys(self.rows["role"]))


def head_last(roles: Texts, rulebook: Rulebook) -> pa.Array:
    """Roles as the table writes them: `head of sales and marketing` becomes `sales marketing head`."""

    def turned(role: str) -> str:
        if rulebook.glue.keys().isdisjoint(words := role.split(" ")):
            return role
        split = next((at for at in range(1, len(words) - 1) if words[at] in rulebook.splits), 0)
        return " ".join(word for word in words[split:] + words[:split] if word not in rulebook.glue)

    return each_once(turned, roles)


def role_keys(roles: Texts) -> Keys:
    """A number per role, which is the same for those with the same head and the same other words."""
    distinct = as_array(roles).dictionary_encode()
    index = WordIndex.of(distinct.dictionary)
    hashes, keys = _hash_words(index.vocabulary), np.zeros(len(index.lengths), np.uint64)
    has_words = index.lengths > 0
    keys[has_words] = HEAD_COUNTS * hashes[index.ids[index.starts[1:][has_words] - 1]]
    return np.asarray((keys + index.total(hashes)).take(distinct.indices))


def _nouns_with_codes(roles: pa.Array, codes: np.ndarray) -> pa.Array:
    nouns = pc.replace_substring_regex(roles, "^.* ", "")
    return pc.binary_join_element_wise(nouns, pa.array(codes, TEXT), pa.scalar(" ", TEXT))


def _with_phrases(keys: Keys, words: WordIndex) -> Iterator[tuple[Integers, Keys]]:
    """For each length of phrase, the job of each such phrase, and the key of its role with it. The last comes first."""
    hashes = _hash_words(words.vocabulary)[words.ids]
    words_left = words.starts[1:][words.owners] - np.arange(len(hashes))
    firsts, sums = np.arange(len(hashes))[::-1], keys[words.owners[::-1]]
    for length in range(1, LONGEST_PHRASE + 1):
        fits = words_left[firsts] >= length
        firsts = firsts[fits]
        sums = sums[fits] + hashes[firsts + length - 1]
        yield words.owners[firsts], sums


def _hash_words(words: list[str]) -> Keys:
    """A number per word, the same in any process, and the same for `grant` and `grants`."""
    return pd.util.hash_array(np.array([word.removesuffix("s") for word in words], object), categorize=False)


@cache
def load_coded_roles() -> CodedRoles:
    with (files("jobtitles.data") / "occupation-roles.csv").open("rb") as file:
        return CodedRoles(pd.read_csv(file, dtype="str", keep_default_na=False))
