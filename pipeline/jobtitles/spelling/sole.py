"""A non-word with one reading. The model doubts it only because it might be a name, or a word of another language.

No feature of the model tells those apart from slips. These numbers do, and are set by reading real files:
`Photogrpher` is a slip, while `Operador` is Spanish.
"""

from collections import Counter

import numpy as np
from rapidfuzz.distance import OSA

from jobtitles.spelling.array_table import Columns, sum_by
from jobtitles.spelling.file_words import FileWords
from jobtitles.spelling.model import JOIN
from jobtitles.words.arrays import Flags

LONG_ENOUGH = 6  # letters. A shorter word may well be an acronym or a name
# The least probability against leaving the word, for one that long and for a shorter one.
LEAST_FOR_LONG, LEAST_FOR_SHORT = 0.45, 0.8
TERSE = 0.08  # a file that shortens this share of its words has more short forms than foreign words
FEW_WORDS = 50  # added to a file's own, so that a tiny one is never terse
MOST_SLIPS = 2  # in a file that is not terse, a word in more titles than this is meant as it is written
KEYBOARD = "qwertyuiop asdfghjkl zxcvbnm"


def is_sole_reading(file: FileWords, found: Columns) -> Flags:
    """Whether each candidate is the one reading of a word that cannot be meant as it is."""
    row, probability = found["row"], found["probability"]
    is_no_word = (~file.terms["is_real"] & ~file.terms["has_meanings"])[found["short"]]
    is_sole: Flags = is_no_word & (probability >= JOIN * sum_by(row, probability)) & (probability < JOIN)
    is_sole &= (found["size"] == 1) & (probability >= LEAST_FOR_LONG)
    some = found.where(is_sole, "row", "long", "probability")
    some |= file.terms.where(found["short"][is_sole], "text", "size", "has_vowel", "uses")
    is_terse = bool(file.shortened >= TERSE * (len(file.word) + FEW_WORDS))
    is_sole[is_sole] = _is_slip(file, some, is_terse) | _is_short_form(some, is_terse)
    return is_sole


def _is_short_form(found: Columns, is_terse: bool) -> Flags:
    """`Hndlr` is a short form anywhere, and `Classificatn` in a file that is full of them."""
    is_likely = (found["size"] >= LONG_ENOUGH) | (found["probability"] >= LEAST_FOR_SHORT)
    may_be_acronym = found["size"] <= np.where(found["has_vowel"], 4, 3)
    return np.asarray(is_likely & ~may_be_acronym & (is_terse | ~found["has_vowel"]))


def _is_slip(file: FileWords, found: Columns, is_terse: bool) -> Flags:
    """A slip is seldom made again, and seldom stands beside another unknown word, as a foreign word does."""
    terms, pairs = file.terms, zip(found["text"], found["long"], strict=True)
    is_unknown = (~terms["is_real"] & terms["has_vowel"] & (terms["size"] >= LONG_ENOUGH))[file.word]
    other_unknowns = file.totals(is_unknown)[file.title[found["row"]]] - is_unknown[found["row"]]
    is_stray = (found["uses"] <= MOST_SLIPS) & (other_unknowns == 0)
    by_hand = np.array([is_slip_of_the_hand(short, long) for short, long in pairs], bool)
    return np.asarray((found["size"] >= LONG_ENOUGH) & by_hand & (is_terse | is_stray))


def is_slip_of_the_hand(short: str, long: str) -> bool:
    """Whether letters inside the word were only left out, swapped, or struck on the next key.

    Another language changes the ending or a sound, or writes a double letter once.

    >>> [is_slip_of_the_hand(short, "commercial") for short in ("commerical", "commwrcial", "comercial")]
    [True, True, False]
    """
    lost, gained = ("".join((Counter(a) - Counter(b)).elements()) for a, b in ((long, short), (short, long)))
    if gained:
        is_next_key = len(lost) == len(gained) == 1 and (
            lost + gained in KEYBOARD or gained + lost in KEYBOARD
        )
        return is_next_key and short[-1] == long[-1] and OSA.distance(short, long) == 1
    if not lost:
        return OSA.distance(short, long) == 1
    only_loses = OSA.distance(short, long) == len(lost)
    return only_loses and short[-1] == long[-1] and long.replace(lost * 2, lost) != short
