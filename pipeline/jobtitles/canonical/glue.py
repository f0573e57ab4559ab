"""Glue, such as `of`, keeps its row for labels and for word order, but is no word of the canonical title."""

import numpy as np

from jobtitles.canonical.marking import keep_as_words
from jobtitles.canonical.steps import Steps
from jobtitles.rulebook.book import Rulebook
from jobtitles.rulebook.rule import Step, StepKind
from jobtitles.words.arrays import Lookup
from jobtitles.words.kinds import GLUE, WORD
from jobtitles.words.table import WordTable
from jobtitles.words.vocabulary import Vocabulary


class GlueDropper:
    def __init__(self, rulebook: Rulebook, vocabulary: Vocabulary) -> None:
        self._steps = [Step(StepKind.GLUE, word, "", rule) for word, rule in rulebook.glue.items()]
        self._step_of = Lookup({word: at for at, word in enumerate(vocabulary.add(rulebook.glue).tolist())})

    def drop_glue(self, words: WordTable, steps: Steps) -> WordTable:
        """Record the glue that is left out. It stays where it is the whole title, as in `The`."""
        rows = (words.kind & (GLUE | WORD) == GLUE).nonzero()[0]
        if not len(rows):
            return words
        has_words = words.titles.any(words.is_word)[words.title_id[rows]]
        # An `&` has had its own step, and the `and` of a long form was never in the title.
        written = words.written[rows]
        forms, form_of_row = np.unique(written, return_inverse=True)
        is_letters = np.array([words.forms.texts[form].isalpha() for form in forms.tolist()])
        is_written = (written == words.shown[rows]) & is_letters[form_of_row]
        dropped = rows[has_words & is_written]
        steps.add(words.title_id[dropped], self._step_of[words.word[dropped]], self._steps)
        return keep_as_words(words, rows[~has_words])
