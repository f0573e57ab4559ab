"""Find where the entries of rules/seniority.yaml stand in a word table."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from jobtitles.grammar.holders import Holders
from jobtitles.rulebook.book import Rulebook
from jobtitles.rulebook.ladder import RUNGS, Form
from jobtitles.words.arrays import Flags, Integers, spread
from jobtitles.words.phrase_finder import PhraseFinder
from jobtitles.words.vocabulary import Vocabulary


class Hits(NamedTuple):
    """Where entries stand. `stop` is one past the row of the last word."""

    start: Integers
    stop: Integers
    entry: Integers

    def take(self, which: Flags | Integers) -> "Hits":
        return Hits(self.start[which], self.stop[which], self.entry[which])


class LadderFinder:
    """A rulebook's ladder, made ready for any word table. The arrays are by entry."""

    def __init__(self, rulebook: Rulebook) -> None:
        entries, rules = list(rulebook.seniority), rulebook.seniority.values()
        self.rungs = np.array(
            [*(RUNGS.index(rule.name) for rule in rules), RUNGS.index("mid")]
        )  # and NOWHERE
        # Of entries that share a word, the longest counts. Of equally long ones the user's does, then the less plain.
        self.strengths = np.array(
            [
                4 * len(entry.words) + 2 * (not rule.builtin) + (entry.form is not Form.PLAIN)
                for entry, rule in rulebook.seniority.items()
            ],
            np.int64,
        )
        self._vocabulary = Vocabulary()
        self._last_words = self._vocabulary.add(entry.words[-1] for entry in entries)
        sought = [entry.words[:1] if entry.form is Form.APART else entry.words for entry in entries]
        phrases = {phrase: at for at, phrase in enumerate(dict.fromkeys(sought))}
        self._finder = PhraseFinder(phrases, self._vocabulary)
        self._has_form = {form: np.array([entry.form is form for entry in entries], bool) for form in Form}
        # A phrase may be several entries, such as `head` and `head <role>`. These hold them phrase by phrase.
        phrase_of_entry = np.array([phrases[phrase] for phrase in sought], np.int64)
        self._entries = phrase_of_entry.argsort()
        self._bounds = phrase_of_entry[self._entries].searchsorted(np.arange(len(phrases) + 1))

    def find(self, holders: Holders) -> Hits:
        """Every place where an entry stands as its form demands."""
        words = holders.words.numbered_by(self._vocabulary)
        found = self._finder.find(words)
        found = found.where(~found.crosses_a_break)
        at, match = spread(self._bounds[found.phrase], self._bounds[found.phrase + 1])
        start, stop, entry = found.start[match], found.stop[match], self._entries[at]

        title_id, segment = words.title_id[start], words.segments.of_row
        noun_start, noun_stop = holders.start[title_id], holders.stop[title_id]
        precedes_noun = (stop < noun_stop) & (segment[start] == segment[noun_start])
        first_of_work = words.titles.first(words.is_word & ~holders.is_level)[title_id]
        fits = {
            Form.PLAIN: np.True_,
            Form.RANK: holders.is_level[start] | precedes_noun & (start < first_of_work),
            Form.OPENING: start == first_of_work,
            Form.APART: precedes_noun & (words.word[noun_stop - 1] == self._last_words[entry]),
        }
        has_form = {form: flags[entry] for form, flags in self._has_form.items()}
        hits = Hits(start, np.where(has_form[Form.APART], noun_stop, stop), entry)
        return hits.take(np.any([has_form[form] & fits[form] for form in Form], axis=0))


@lru_cache(maxsize=8)
def ladder_finder_for(rulebook: Rulebook) -> LadderFinder:
    return LadderFinder(rulebook)
