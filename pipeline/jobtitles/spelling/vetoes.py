"""What no score can outweigh. Two more vetoes are `fixed_words` in known.py and `takes_a_level` in widths.py."""

import numpy as np

from jobtitles.spelling.array_table import Columns
from jobtitles.spelling.file_words import FileWords
from jobtitles.words.arrays import NOWHERE, Flags
from jobtitles.words.kinds import SETTLED

LEAST_SUPPORT = 1.5  # twins in other titles, for a word to take a meaning against the rules or the lists
CLIPPED_LENGTH = 5  # a longer short form has letters enough to speak for itself
WIDELY_SHOWN = 0.5  # the feature `twins_elsewhere` when about a quarter of a short form's titles have a twin
CROWD = 500  # titles that have one word. Among so many, nearly any few initials find a phrase
FEW_INITIALS = 3
SOME_SUPPORT = 0.5  # about one twin in another title


def changes_a_level(file: FileWords, links: Columns) -> Flags:
    """What is listed as one rank never becomes another, as `AST` an associate. Nor is `CLERKI` a slip for `clerk`."""
    ranks = links["short"][links["is_rank"] & links["listed"]]
    is_another_rank = links["is_rank"] & ~links["listed"] & np.isin(links["short"], ranks)
    pairs = zip(file.terms["text"][links["short"]], links["long"], strict=True)
    drops_a_grade = np.array(
        [short[-1] in "iv" and short.rstrip("iv") == long for short, long in pairs], bool
    )
    return np.asarray(is_another_rank | drops_a_grade)


def lacks_support(file: FileWords, links: Columns, candidates: Columns) -> Flags:
    """Where something far likelier is known, one twin is no proof, and other titles' twins must agree.

    That is where a built-in rule leaves the word alone, as it does `bus`; and where a form with listed meanings
    would be another word with letters missing, as `corr` would be `coordinator`.
    """
    short = file.terms.where(links["short"], "has_meanings", "has_vowel", "size")
    reads_as_listed = short["has_meanings"] & short["has_vowel"] & (short["size"] <= CLIPPED_LENGTH)
    is_unlikely = (reads_as_listed & (links["dropped"] | links["typo"]))[candidates["link"]]
    is_unlikely |= file.table.has(SETTLED)[candidates["row"]]
    return np.asarray(is_unlikely & (candidates["support"] < LEAST_SUPPORT))


def lacks_twin(file: FileWords, links: Columns, candidates: Columns) -> Flags:
    """Only twins, its own or many others', can spell out initials, give a word that no list has, or overrule a rule."""
    is_bold = ((links["size"] > 1) & ~links["fused"] | links["long_unknown"])[candidates["link"]]
    is_bold |= ~candidates["may_stay"] & (candidates["hash"] != file.hashes[candidates["row"]])
    return np.asarray(
        is_bold & (candidates["twin"] == NOWHERE) & (candidates["twins_elsewhere"] < WIDELY_SHOWN)
    )


def is_chance_in_a_crowd(file: FileWords, links: Columns, candidates: Columns) -> Flags:
    """One twin says nothing of a few initials when all else that it shares is a word that a crowd of titles has.

    Among thousands of analysts, `STP Analyst` meets a `Senior Transfer Pricing Analyst` by chance.
    """
    row, is_few = candidates["row"], (links["acronym"] & (links["size"] <= FEW_INITIALS))[candidates["link"]]
    has_one_other = np.bincount(file.title)[file.title[row]] == 2
    is_crowd = file.of_other_words(file.terms["in_full"][file.word], row) >= CROWD
    return np.asarray(is_few & has_one_other & is_crowd & (candidates["support"] < SOME_SUPPORT))
