"""One form for the ways to write a word that name the same work: `cafés` and `cafe`."""

import unicodedata
from collections.abc import Sequence
from itertools import compress

import regex

from jobtitles.rulebook.book import Rulebook
from jobtitles.words.lexicon import Lexicon

# Only Latin accents are optional in typing. In other scripts a mark makes another letter: ガ is not カ.
_LATIN_ACCENTS = regex.compile(r"(?<=\p{Latin})\p{Mn}+")


def without_accents(word: str) -> str:
    return unicodedata.normalize("NFC", _LATIN_ACCENTS.sub("", unicodedata.normalize("NFD", word)))


def without_all_accents(words: Sequence[str]) -> list[str]:
    return [word if word.isascii() else without_accents(word) for word in words]


def stems(words: Sequence[str], rulebook: Rulebook, lexicon: Lexicon) -> list[str]:
    """Each word without accents, and in the singular if that is a real word."""
    found = without_all_accents(words)
    endings = tuple(sorted(rulebook.plurals, key=len, reverse=True))
    plurals = [
        (at, word)
        for at, word in enumerate(found)
        if word.endswith(endings) and (word,) not in rulebook.left_alone and (word,) not in rulebook.acronyms
    ]
    singulars = [
        (at, word.removesuffix(ending) + rulebook.plurals[ending].value)
        for ending in endings
        for at, word in plurals
        if word.endswith(ending) and len(word) > len(ending) + 2 and word[-2:] != ending * 2
    ]
    of_singular, of_plural = (
        lexicon.find(word for _, word in singulars),
        lexicon.find(found[at] for at, _ in singulars),
    )
    is_acronym = lexicon.is_real[of_plural] & ~lexicon.is_plain[of_plural]
    for at, singular in compress(singulars, lexicon.is_plain[of_singular] & ~is_acronym):
        found[at] = singular
    return found
