"""Words written without their spaces: `SrBudgetAnlyst`, `Manager2`, `projectmanager`."""

from collections.abc import Collection, Iterator

import pandas as pd
import regex

from jobtitles.jobs.findings import Finding
from jobtitles.jobs.fit import Fit
from jobtitles.jobs.vocabulary import protected_words, single_words
from jobtitles.rulebook.book import Rulebook
from jobtitles.words.lexicon import Lexicon

_HAS_SEAM = r"[a-z][A-Z]|[A-Z]{2}[a-z]{2}|[A-Za-z]{3}[0-9]"
_WORD = regex.compile(r"[A-Za-z0-9]+")
_PART = regex.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])|[0-9]+")
# Shorter real words turn up inside other words by chance: the-rap-ist.
MIN_PART = 4


def title_words(rulebook: Rulebook) -> set[str]:
    """The roles, levels and short forms: a word that holds one is a title run together, not a brand."""
    return single_words(rulebook.abbreviations, rulebook.levels) | rulebook.roles.keys()


def split_at_seams(titles: pd.Series, rulebook: Rulebook, lexicon: Lexicon) -> Iterator[Finding]:
    """Split the unknown words whose capitals or digits show where their parts meet."""
    telling, protected = title_words(rulebook), protected_words(rulebook)
    seamed = titles[titles.str.contains(_HAS_SEAM)]
    found = [
        (at, word.lower(), parts)
        for at, title in zip(seamed.index.tolist(), seamed.tolist(), strict=True)
        for word in _WORD.findall(title)
        if not (word.isalpha() and (word.istitle() or word.isupper() or word.islower()))
        and len(parts := _PART.findall(word)) > 1
        and all(len(part) > 1 or part.isdigit() for part in parts)
        and any(_is_telling(part, telling) for part in parts)
        and word.lower() not in protected
    ]
    is_real = lexicon.look_up([word for _, word, _ in found])["real"]
    for (at, word, parts), real in zip(found, is_real, strict=True):
        if not real:
            long = " ".join(parts)
            yield Finding(
                at, word, long, True, f'"{word}" {Fit.FUSED} "{long}", as its capitals or digits show'
            )


def _is_telling(part: str, telling: set[str]) -> bool:
    if part.istitle() and len(part) > 3 and not set(part.lower()) & set("aeiouy"):
        return True  # a short form, though no rule lists it
    return part.isalpha() and part.lower() in telling and len(part) >= (2 if part.istitle() else 3)


def split_by_words(word: str, known: Collection[str]) -> tuple[list[str], str]:
    """The known words that `word` starts with, as few and as far as can be, and what is left over."""
    reached: dict[int, list[str]] = {0: []}
    for stop in range(2, len(word) + 1):
        ways = [[*parts, word[start:stop]] for start, parts in reached.items() if word[start:stop] in known]
        if ways:
            reached[stop] = min(ways, key=len)
    furthest = max(stop for stop in reached if stop == len(word) or stop <= max(len(word) - MIN_PART, 0))
    return reached[furthest], word[furthest:]
