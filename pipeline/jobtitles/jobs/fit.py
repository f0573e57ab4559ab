"""Could one word be a spelling of another? Judged by their letters alone; context is weighed elsewhere."""

import re
from collections.abc import Iterator, Sequence
from enum import StrEnum
from functools import lru_cache
from itertools import groupby, islice
from operator import itemgetter

import numpy as np
from rapidfuzz import process
from rapidfuzz.distance import OSA, LCSseq, Postfix, Prefix

# Shorter words lie one edit from too many others; longer ones can bear two slips.
TYPO_LENGTH = 5
TWO_TYPOS_LENGTH = 9
# Bounds the memory of one comparison of many short words with many long ones.
BATCH = 2_000

_initial = itemgetter(0)
_VOWEL = re.compile("[aeiou]")
_NO_VOWELS = str.maketrans("", "", "aeiou")


class Fit(StrEnum):
    """How a short form comes from its long form, as the reports word it."""

    TYPO = "is one slip away from"
    TYPOS = "is two slips away from"
    CUT = "is the start of"
    DROPPED = "drops letters from"
    FUSED = "runs together"
    LISTED = "can, by the rules, mean"
    REAL_START = "could be short for"
    ACRONYM = "is the initials of"


def fit(short: str, long: str) -> Fit | None:
    """How `short` could stand for `long`, if at all.

    >>> fit("sprv", "supervisor"), fit("maintanance", "maintenance"), fit("sera", "secretary")
    (<Fit.DROPPED: 'drops letters from'>, <Fit.TYPO: 'is one slip away from'>, None)
    """
    if long.startswith(short):
        return Fit.CUT
    slips = OSA.distance(short, long, score_cutoff=2)
    if slips == 1 and (len(short) >= TYPO_LENGTH or (len(short) > 3 and sorted(short) == sorted(long))):
        return Fit.TYPO
    if len(short) < len(long) and _is_contraction(short, long):
        return Fit.DROPPED
    # Two slips at the end are another ending: `technicien` is no `technical`.
    return Fit.TYPOS if slips == 2 and len(short) >= TWO_TYPOS_LENGTH and short[-1] == long[-1] else None


def _is_contraction(short: str, long: str) -> bool:
    """People drop vowels, doubled letters and the end of a word, and few other consonants."""
    if LCSseq.similarity(short, long) < len(short) or (len(short) < 3 and short[-1] != long[-1]):
        return False
    short, long = _undoubled(short), _undoubled(long)
    start = Prefix.similarity(short, long)
    ending = Postfix.similarity(short[start:], long[start:])
    keeps_a_vowel = _VOWEL.search(short[start : len(short) - (ending if ending > 1 else 0)])
    if keeps_a_vowel and len(short) < 6:
        return False
    at = skipped = 0
    for letter in short:
        if (found := long.find(letter, at)) < 0:
            return False
        skipped += len(without_vowels(long[at:found]))
        at = found + 1
    is_loose = not keeps_a_vowel and (ending > 0 or len(short) > 5)  # the last letter pins it down: `mgmt`
    return skipped <= (len(short) // 2 if is_loose else 1)


def without_vowels(text: str) -> str:
    return text.translate(_NO_VOWELS)


@lru_cache(maxsize=2**16)
def _undoubled(word: str) -> str:
    return "".join(letter for letter, _ in groupby(word))


def all_fits(shorts: Sequence[str], longs: Sequence[str], most: int) -> Iterator[tuple[str, str, Fit]]:
    """For each short word, the first `most` long ones that fit. Letters are compared in bulk first."""
    by_initial = {initial: list(words) for initial, words in groupby(sorted(longs, key=_initial), _initial)}
    for initial, group in groupby(sorted(shorts), _initial):
        words, others = list(group), by_initial.get(initial, [])
        for batch in (words[at : at + BATCH] for at in range(0, len(words) if others else 0, BATCH)):
            shared = process.cdist(batch, others, scorer=LCSseq.similarity, dtype=np.int16)
            sizes = np.array([len(word) for word in batch], np.int16)[:, None]
            other_sizes = np.array([len(word) for word in others], np.int16)
            slips = 1 + (sizes >= TWO_TYPOS_LENGTH)
            is_near = (shared >= np.maximum(sizes, other_sizes) - slips) & (sizes > 3)
            for short, is_possible in zip(batch, (shared == sizes) | is_near, strict=True):
                possible = (others[at] for at in is_possible.nonzero()[0].tolist())
                yield from islice(
                    ((short, long, how) for long in possible if long != short and (how := fit(short, long))),
                    most,
                )
