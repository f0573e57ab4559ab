"""What is known of each word in a file, and which titles hold the same words."""

import unicodedata
from collections.abc import Iterable, Sequence
from functools import cached_property

import numpy as np
import numpy.typing as npt
import pandas as pd
import regex

from jobtitles.rulebook.book import Rulebook
from jobtitles.rulebook.rule import Words
from jobtitles.words.index import Integers, WordIndex
from jobtitles.words.lexicon import Lexicon, hash_words

# Only Latin accents are optional in typing. In other scripts a mark makes another letter: ガ is not カ.
_LATIN_ACCENTS = regex.compile(r"(?<=\p{Latin})\p{Mn}+")
MAX_WORD_LENGTH = 40  # beyond any word or run of fused words
WRAP = 2**64


def without_accents(word: str) -> str:
    if word.isascii():
        return word
    return unicodedata.normalize("NFC", _LATIN_ACCENTS.sub("", unicodedata.normalize("NFD", word)))


def single_words(*sections: Iterable[Words]) -> set[str]:
    """The entries of some sections of the rules that are one word."""
    return {words[0] for section in sections for words in section if len(words) == 1}


def protected_words(rulebook: Rulebook) -> set[str]:
    """The words that the rules know, which learning never respells."""
    listed = single_words(rulebook.levels, rulebook.left_alone, rulebook.acronyms)
    return listed | rulebook.roles.keys() | rulebook.glue.keys()


def stems(words: Sequence[str], rulebook: Rulebook, lexicon: Lexicon) -> list[str]:
    """Each word without accents, and in the singular if that is a real word."""
    found = [without_accents(word) for word in words]
    fixed = single_words(rulebook.left_alone, rulebook.acronyms)
    endings = sorted(rulebook.plurals.items(), key=lambda item: -len(item[0]))
    singulars = [
        (at, word.removesuffix(ending) + rule.value)
        for ending, rule in endings
        for at, word in enumerate(found)
        if word.endswith(ending)
        and len(word) > len(ending) + 2
        and word[-2:] != ending * 2
        and word not in fixed
    ]
    entries = lexicon.look_up([singular for _, singular in singulars] + [found[at] for at, _ in singulars])
    is_plain, is_acronym = (
        (entries["real"] & (entries["shown"] == "")).to_numpy(),
        entries["shown"].str.isupper(),
    )
    for (at, singular), fits in zip(
        singulars, is_plain[: len(singulars)] & ~is_acronym[len(singulars) :], strict=True
    ):
        if fits:
            found[at] = singular
    return found


class Vocabulary:
    """The words of a file's titles. Arrays follow `index.vocabulary`; titles are numbered from 0."""

    def __init__(self, spellings: pd.Series, rulebook: Rulebook, lexicon: Lexicon) -> None:
        self.rulebook, self.lexicon = rulebook, lexicon
        self.index = WordIndex.of(spellings)
        self.words = self.index.vocabulary
        self.titles = np.bincount(self.index.ids, minlength=len(self.words))
        plain = [without_accents(word) for word in self.words]
        self.entries = lexicon.look_up(plain)
        protected = protected_words(rulebook)
        self.is_protected = np.array(
            [
                not (word.isalpha() and 1 < len(word) <= MAX_WORD_LENGTH) or word in protected
                for word in plain
            ],
            bool,
        )
        self.is_real = self.entries["real"].to_numpy()
        self.is_plain = self.is_real & (self.entries["shown"] == "").to_numpy()  # real, and no acronym
        self.is_unknown = ~self.is_real & ~self.is_protected
        self.hashes = self.hash_stems(self.words)
        self.bags = self.index.total(self.hashes)

    def hash_stems(self, words: Sequence[str]) -> npt.NDArray[np.uint64]:
        return hash_words(stems(words, self.rulebook, self.lexicon))

    def titles_with_bags(self, bags: npt.NDArray[np.uint64]) -> Integers:
        """For each bag of words, the first title that holds just those, or -1."""
        return self._first_titles.reindex(bags, fill_value=-1).to_numpy()

    def times_side_by_side(self, pairs: npt.NDArray[np.uint64]) -> Integers:
        """For each sum of two hashes, how many titles of the file and the word list have the words adjacent."""
        hashes, owners = self.hashes[self.index.ids], self.index.owners
        adjacent = (hashes[1:] + hashes[:-1])[owners[1:] == owners[:-1]]
        codes, distinct = pd.factorize(pairs)
        here = pd.Index(distinct).get_indexer(pd.Index(adjacent))
        listed = self.lexicon.pair_counts.reindex(distinct, fill_value=0).to_numpy()
        times: Integers = np.bincount(here[here >= 0], minlength=len(distinct)) + listed
        return times[codes]

    @cached_property
    def _first_titles(self) -> pd.Series:
        titles = pd.Series(np.arange(len(self.bags)), index=self.bags)
        return titles[~titles.index.duplicated()]
