"""What no score can outweigh. Two more vetoes are `fixed_words` in known.py and `takes_a_level` in widths.py."""

import numpy as np

from jobtitles.spelling.array_table import Columns
from jobtitles.spelling.file_words import FileWords
from jobtitles.words.arrays import NOWHERE, Flags
from jobtitles.words.kinds import SETTLED

SOME_SUPPORT, MORE_SUPPORT = 0.5, 1.5  # about one twin in another title, and two
CLIPPED_LENGTH = 5  # a longer short form has letters enough to speak for itself
WIDELY_SHOWN = 0.5  # the feature `twins_elsewhere` when about a quarter of a short form's titles have a twin
CROWD, FEW_INITIALS = 500, 3  # among this many titles, this few initials nearly always find a phrase


def changes_a_level(file: FileWords, links: Columns) -> Flags:
    """What is listed as one rank never becomes another, as `AST` an associate. Nor is `CLERKI` a slip for `clerk`."""
    is_rank = (links["is_rank"] > 0) & (links["size"] == 1)
    is_listed_rank = np.isin(links["short"], links["short"][is_rank & links["listed"]])
    pairs = zip(file.terms["text"][links["short"]], links["long"], strict=True)
    drops_a_grade = np.array([short.rstrip("iv") == long for short, long in pairs], bool)
    return np.asarray(is_listed_rank & is_rank & ~links["listed"] | drops_a_grade)


def lacks_support(file: FileWords, found: Columns) -> Flags:
    """One twin is no proof for `bus` that a rule leaves, `corr` as `coordinator`, or `audi` as `audio`."""
    short = file.terms.where(found["short"], "has_meanings", "has_vowel", "size")
    is_unlisted = short["has_meanings"] & short["has_vowel"] & (found["dropped"] | found["is_slip"])
    is_unlikely = (is_unlisted | found["ending"]) & (short["size"] <= CLIPPED_LENGTH)
    is_unlikely |= file.kind[found["row"]] & SETTLED > 0
    is_unlikely |= found["acronym"] & (found["is_rank"] > 0)  # `SME` as a senior mechanical engineer
    return np.asarray(is_unlikely & (found["support"] < MORE_SUPPORT))


def lacks_twin(found: Columns) -> Flags:
    """Only twins, its own or many others', can spell out initials, change an ending, or overrule a rule."""
    is_bold = (found["size"] > 1) | found["ending"] | ~found["may_stay"] & ~found["by_rule"]
    return np.asarray(is_bold & (found["twin"] == NOWHERE) & (found["twins_elsewhere"] < WIDELY_SHOWN))


def is_chance_in_a_crowd(file: FileWords, found: Columns) -> Flags:
    """Among thousands of analysts, `STP Analyst` meets a `Senior Transfer Pricing Analyst` by chance."""
    is_unlisted = file.terms["has_meanings"][found["short"]] & ~found["listed"] & ~found["echo"]
    is_weak = found["acronym"] & (found["size"] <= FEW_INITIALS) | found["ending"] | is_unlisted
    is_crowded = (file.crowd[found["row"]] >= np.log(CROWD)) & (found["support"] < MORE_SUPPORT)
    two_initials = found["acronym"] & (found["size"] == 2) & (found["support"] < SOME_SUPPORT)  # in any file
    return np.asarray(is_weak & is_crowded | two_initials)
