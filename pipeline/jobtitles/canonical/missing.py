"""Titles that mean "no title", such as `Not Provided`, lose all their rows."""

from collections.abc import Mapping

from jobtitles.canonical.steps import Steps
from jobtitles.rulebook.rule import Rule, Step, StepKind
from jobtitles.words.phrase_finder import PhraseFinder
from jobtitles.words.table import WordTable
from jobtitles.words.vocabulary import Vocabulary


class MissingTitles:
    def __init__(self, rules: Mapping[str, Rule], vocabulary: Vocabulary) -> None:
        """`rules` go by the canonical title that each one names."""
        named = {text: rule for text, rule in rules.items() if text}
        self._finder = PhraseFinder((tuple(text.split()) for text in named), vocabulary)
        self._steps = [Step(StepKind.MISSING, text, "", rule) for text, rule in named.items()]

    def drop_missing(self, words: WordTable, steps: Steps) -> WordTable:
        """The table without the titles that are, as a whole, a phrase of the `missing` rules."""
        found = self._finder.find(words)
        if not len(found.start):
            return words
        has_other_words = words.word_beside(found.start, -1)[1] | words.word_beside(found.stop - 1, 1)[1]
        found = found.where(~has_other_words)
        title_ids = words.title_id[found.start]
        steps.forget(title_ids)
        steps.add(title_ids, found.phrase, self._steps)
        return words.where(~words.in_titles(title_ids))
