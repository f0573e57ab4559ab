"""One style of numeral for the grades of a ladder: `Librarian I`, `Librarian 2`, `Librarian III` all get Roman ones."""

import numpy as np
import pandas as pd
import regex

from jobtitles.rulebook.book import Rulebook

_TOKEN = regex.compile(r"[\p{L}\p{N}]+")


def in_one_style(labels: pd.Series, jobs: pd.DataFrame, rulebook: Rulebook) -> pd.Series:
    """The labels, with the grades of each ladder written as most of its jobs write them, and Roman in a tie.

    A ladder is the `jobs` that share an `order` of words. Their `level` says which numerals are grades.
    """
    graded = jobs[jobs["level"].str.contains(r"\d")]
    graded = graded[graded["order"].duplicated(keep=False)]
    number_of, roman_of = _numerals(rulebook)
    has_digits = labels[graded.index].str.contains(r"\b\d\d?\b")
    ladder = graded["order"].factorize()[0]
    digit_shares = (np.bincount(ladder, has_digits) / np.bincount(ladder))[ladder]

    def restyled(label: str, level: str, in_digits: bool) -> str:
        def grade(token: regex.Match[str]) -> str:
            number = token[0].lstrip("0") if token[0].isdecimal() else number_of.get(token[0].lower(), "")
            if number not in [word.lstrip("0") or None for word in level.split()]:
                return token[0]
            return number if in_digits else roman_of.get(number, token[0])

        return _TOKEN.sub(grade, label)

    mixed = digit_shares < 1
    arguments = labels[graded.index][mixed], graded["level"][mixed], digit_shares[mixed] > 0.5
    changed = pd.Series(list(map(restyled, *arguments)), graded.index[mixed], "str")
    return with_changes(labels, changed)


def with_changes(labels: pd.Series, changed: pd.Series) -> pd.Series:
    """The labels, which are numbered from 0, with a few of them replaced."""
    positions = np.arange(len(labels))
    positions[changed.index] = len(labels) + np.arange(len(changed))
    both: pd.Series = pd.concat([labels, changed])
    return both.take(positions).reset_index(drop=True)


def _numerals(rulebook: Rulebook) -> tuple[dict[str, str], dict[str, str]]:
    """From rules/numerals.yaml: the number that `ii` or `two` means, and the Roman numeral of each number."""
    number_of = {
        form[0]: meaning.means
        for form, rule in rulebook.abbreviations.items()
        for meaning in rule.value
        if len(form) == 1 and meaning.means.isdecimal()
    }
    return number_of, {number: word.upper() for word, number in number_of.items() if set(word) <= set("ivx")}
