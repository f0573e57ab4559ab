"""The shapes of numbers, by which a tag's form matches any amount: `<n> hours`, `<money> per hour`."""

import re
from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np

from jobtitles.words import kinds
from jobtitles.words.arrays import NOWHERE, Flags, Groups, Integers, flagged
from jobtitles.words.table import WordTable

_DIGITS = re.compile(r"\d[\d.]*")
_YEAR = re.compile(r"20[1-3]\d")
_MINUTES = ("00", "15", "30", "45")
ID_DIGITS = 5  # a shorter number may be a store, a year or a standard
MONEY = "<money>"


@dataclass(frozen=True, eq=False)
class Numbers:
    """A word table seen by the shapes of its numbers."""

    shaped: WordTable  # `7am` is the word `<n>am` here, where the rules have that shape
    has_digits: Flags
    ranges: Groups  # the rows of `8-20`, `10:30am` or `$30 - 38` are one group, and any other row is its own


def read_numbers(words: WordTable) -> Numbers | None:
    """None for a table with no digit in it."""
    texts, distinct = words.vocabulary.texts, flagged(words.word, len(words.vocabulary)).nonzero()[0]
    numeric = [
        word for word in distinct.tolist() if not texts[word].isalpha() and _DIGITS.search(texts[word])
    ]
    if not numeric:
        return None
    rows = flagged(np.array(numeric), len(texts))[words.word].nonzero()[0]
    which = np.searchsorted(numeric, words.word[rows])
    shape = words.vocabulary.find([_shape(texts[word]) for word in numeric])[which]
    is_minutes = np.array([texts[word].rstrip("apm") in _MINUTES for word in numeric])[which]
    is_year = shape == words.vocabulary.find(["<year>"])

    has_sign, has_currency = _signs(words, rows)
    is_tied = _ties(words, rows, is_minutes, has_currency | is_year)
    ranges_of_numbers = Groups.opening_at(~is_tied)
    shape[ranges_of_numbers.any(has_currency)[ranges_of_numbers.of_row]] = words.vocabulary.find([MONEY])

    goes_on = np.zeros(len(words), bool)
    goes_on[rows[is_tied | has_sign]] = True
    goes_on[(rows - 1)[is_tied & ~words.is_word[rows - 1]]] = True
    word = words.word.copy()
    word[rows] = np.where(shape == NOWHERE, word[rows], shape)
    return Numbers(replace(words, word=word), flagged(rows, len(words)), Groups.opening_at(~goes_on))


@lru_cache(2**14)
def _shape(word: str) -> str:
    """`<n>am` for `7am`, `<year>` for `2026`, and `jr<id>` for `jr104512`."""
    if _YEAR.fullmatch(word):
        return "<year>"
    return _DIGITS.sub(lambda digits: "<id>" if len(digits[0].split(".")[0]) >= ID_DIGITS else "<n>", word)


def _signs(words: WordTable, rows: Integers) -> tuple[Flags, Flags]:
    """Whether a sign stands before each number, and whether it is money: `$30` or `30 €`, but not `#30`."""
    is_sign = words.kind & (kinds.HYPHEN | kinds.TIGHT) == kinds.HYPHEN
    is_currency = is_sign & (words.shown != words.forms.find(["#"]))
    closes_an_amount = is_currency & ~words.precedes(flagged(rows, len(words)))
    return words.follows(is_sign)[rows], (words.follows(is_currency) | words.precedes(closes_an_amount))[rows]


def _ties(words: WordTable, rows: Integers, is_minutes: Flags, opens_a_range: Flags) -> Flags:
    """Whether each number goes on from the one before. The 2 and the 12 of `Cook 2 - 12 Hours` are apart."""
    gap = np.diff(rows, prepend=rows[0])
    between = words.kind[rows - 1]
    is_close = (between & (kinds.HYPHEN | kinds.SLASH) > 0) & (between & kinds.TIGHT > 0)
    is_dash = (between & (kinds.COMMA | kinds.TIGHT) == kinds.COMMA) | (between & kinds.GLUE > 0)
    is_range = is_close | is_dash & np.append(False, opens_a_range[:-1])
    is_tied: Flags = (gap == 1) & is_minutes | (gap == 2) & is_range
    is_tied[1:] &= words.title_id[rows[1:]] == words.title_id[rows[:-1]]
    return is_tied
