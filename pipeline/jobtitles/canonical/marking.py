"""Phrases that change what their words are: glue that stays, and what is or is not a role or a level."""

import numpy as np

from jobtitles.canonical.steps import Steps
from jobtitles.rulebook.book import Rulebook
from jobtitles.rulebook.rule import Step, StepKind
from jobtitles.words import kinds
from jobtitles.words.arrays import NOWHERE, Integers, Lookup, pair, spread
from jobtitles.words.phrase_finder import Matches, PhraseFinder
from jobtitles.words.table import WordTable
from jobtitles.words.vocabulary import Vocabulary

_GRAMMAR = kinds.ROLE | kinds.WEAK_ROLE | kinds.RANK | kinds.RANK_AFTER_ROLE | kinds.SMALL_NUMBER


class PhraseMarker:
    """Keeps the `to` of `assistant to`, and says what the words of `entry level` or `senior living` are."""

    def __init__(self, rulebook: Rulebook, vocabulary: Vocabulary) -> None:
        self._finder = PhraseFinder(dict.fromkeys(rulebook.phrases), vocabulary)
        phrases = self._finder.phrases
        self._keeps_glue, self._is_role, self._is_level, self._is_no_level = (
            np.array([phrase in section for phrase in phrases], bool)
            for section in (rulebook.keep_in, rulebook.role_phrases, rulebook.levels, rulebook.not_levels)
        )
        self._steps = [
            Step(StepKind.KEPT, " ".join(words), "", rulebook.keep_in.get(words)) for words in phrases
        ]
        held = (pair(number, vocabulary.add(words)).tolist() for number, words in enumerate(phrases))
        self._holds = Lookup({key: 0 for keys in held for key in keys})

    def mark_phrases(self, words: WordTable, steps: Steps) -> WordTable:
        found = self._finder.find(words)
        if not len(found.start):
            return words
        words = self._keep_glue(words, found.where(self._keeps_glue[found.phrase]), steps)

        found = found.where(~found.crosses_a_break)
        rows, match = spread(found.start, found.stop)
        goes_on = self._is_role[found.phrase[match]] & (rows > found.start[match])
        words = words.with_kind(rows[goes_on], add=kinds.IN_ROLE)
        rows, phrase = rows[words.is_word[rows]], found.phrase[match[words.is_word[rows]]]
        words = words.with_kind(rows[self._is_role[phrase]], add=kinds.ROLE, remove=_GRAMMAR)
        words = words.with_kind(rows[self._is_level[phrase]], add=kinds.RANK, remove=_GRAMMAR)
        is_plain_role = words.kind[rows] & (kinds.ROLE | kinds.RANK) == kinds.ROLE
        return words.with_kind(
            rows[self._is_no_level[phrase] & ~is_plain_role], add=kinds.NO_RANK, remove=_GRAMMAR
        )

    def _keep_glue(self, words: WordTable, found: Matches, steps: Steps) -> WordTable:
        steps.add(words.title_id[found.start], found.phrase, self._steps)
        rows, match = spread(found.start, found.stop)
        is_in_phrase = self._holds[pair(found.phrase[match], words.word[rows])] != NOWHERE
        return keep_as_words(words, rows[is_in_phrase])


def keep_as_words(words: WordTable, rows: Integers) -> WordTable:
    """The table with any glue in these rows kept in the canonical title."""
    return words.with_kind(rows, add=kinds.WORD, remove=kinds.SPLITTING_GLUE | kinds.LISTING_GLUE)
