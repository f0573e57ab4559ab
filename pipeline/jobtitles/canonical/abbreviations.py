"""Spell out short forms, each by the first of its meanings whose context fits."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from jobtitles.canonical.contexts import Contexts
from jobtitles.canonical.splitting import Splitter
from jobtitles.canonical.steps import Steps
from jobtitles.errors import RulesError
from jobtitles.rulebook.book import Rulebook
from jobtitles.rulebook.rule import Step, StepKind, Words
from jobtitles.words.arrays import NOWHERE, Flags, Integers, flagged, opens_a_run, pair, spread
from jobtitles.words.kinds import BREAK, BY_CONTEXT, SETTLED, UNSHOWN
from jobtitles.words.phrase_finder import PhraseFinder
from jobtitles.words.table import WordTable

# A long form may use other short forms. Past these limits, the rules feed each other without end.
MAX_ROUNDS = 16
MAX_ROWS_OF_A_TITLE = 100_000
# For this many rounds, a short form waits for an earlier one that bears on it. More only helps longer chains.
PATIENT_ROUNDS = 4


class _Choices(NamedTuple):
    """Spans of rows, in order, each with the meaning that it is to get."""

    start: Integers
    stop: Integers
    meaning: Integers

    def where(self, picked: Flags | Integers | slice) -> "_Choices":
        return _Choices(self.start[picked], self.stop[picked], self.meaning[picked])


class Speller:
    """Applies the `abbreviations` rules in rounds until none fits, so that doing it again changes nothing.

    The meanings of all short forms are numbered in one list, which each array here follows.
    """

    def __init__(self, rulebook: Rulebook, splitter: Splitter) -> None:
        rules = rulebook.abbreviations
        listed = [(form, meaning) for form, rule in rules.items() for meaning in rule.value]
        self._short_forms = PhraseFinder(rules, splitter.vocabulary)
        self._first_meaning = np.array([0, *(len(rule.value) for rule in rules.values())]).cumsum()
        self._contexts = Contexts([meaning for _, meaning in listed], rulebook, splitter)

        longs = splitter.split_texts([meaning.means for _, meaning in listed])
        self._longs = _shown_as_acronyms(longs, [form for form, _ in listed], rulebook)
        texts: list[str] = longs.text().to_pylist()
        self._is_kept = np.array([rulebook.punctuation.words(m.means) == form for form, m in listed], bool)
        self._steps = [
            Step(StepKind.KEPT, " ".join(form), "", meaning.inherited_from or rules[form])
            if is_kept
            else Step(StepKind.ABBREVIATION, " ".join(form), text, meaning.inherited_from or rules[form])
            for (form, meaning), text, is_kept in zip(listed, texts, self._is_kept, strict=True)
        ]
        # A context takes a neighbouring short form in its usual meaning, and cannot foresee any other.
        self._has_context = np.array(
            [any(m.before or m.after for m in rules[f].value) for f, _ in listed], bool
        )
        is_built_in = np.array([step.rule is not None and step.rule.builtin for step in self._steps], bool)
        is_open = self._has_context & is_built_in & np.array([text.isalpha() for text in texts], bool)
        self._longs = self._longs.with_kind(is_open[self._longs.title_id].nonzero()[0], add=BY_CONTEXT)
        self._is_unforeseen = ~self._contexts.is_free | np.array([len(form) > 1 for form, _ in listed], bool)
        phrases = {text: number for number, text in enumerate(dict.fromkeys(t for t in texts if " " in t))}
        self._long_phrases = PhraseFinder((tuple(text.split()) for text in phrases), splitter.vocabulary)
        self._phrase = np.array([phrases.get(text, NOWHERE) for text in texts], np.int64)

    def spell_out(self, words: WordTable, steps: Steps) -> WordTable:
        """The table with its short forms spelt out. Each round works on the titles that the last one changed."""
        finished: list[WordTable] = []
        for round_number in range(MAX_ROUNDS):
            choices = self._choose(words)
            if not len(choices.start):
                return WordTable.merge([*finished, words])
            if round_number < PATIENT_ROUNDS:
                choices = choices.where(~self._should_wait(words, choices))
            steps.add(words.title_id[choices.start], choices.meaning, self._steps)

            is_changing = words.in_titles(words.title_id[choices.start])
            finished.append(words.where(~is_changing))
            rows = is_changing.nonzero()[0]
            start = rows.searchsorted(choices.start)
            choices = _Choices(start, start + choices.stop - choices.start, choices.meaning)
            words = self._put_in_place(words.where(is_changing), choices)
            if np.bincount(words.title_id).max(initial=0) > MAX_ROWS_OF_A_TITLE:
                break
        _, short, long, rule = self._steps[choices.meaning[-1]]
        raise RulesError(
            f'{rule and rule.where}: "{short} -> {long}" leads to more short forms without end. Spell it out.'
        )

    def _choose(self, words: WordTable) -> _Choices:
        """At each row, the longest short form that has a meaning that fits, and the first such meaning."""
        found = self._short_forms.find(words)
        found = found.where(words.kind[found.start] & SETTLED == 0)
        if not len(found.start):
            return _Choices(found.start, found.stop, found.phrase)
        meaning, match = spread(self._first_meaning[found.phrase], self._first_meaning[found.phrase + 1])
        options = _Choices(found.start[match], found.stop[match], meaning)
        fits, fits_across_breaks = self._contexts.fit(words, *options)
        fits &= ~found.crosses_a_break[match]

        # A canonical title has no breaks, so what would match across one must be spelt out too; but last.
        title_ids = words.title_id[options.start]
        has_closer_fit = flagged(title_ids[fits], words.title_count)[title_ids]
        options = options.where(fits | fits_across_breaks & ~has_closer_fit)
        options = options.where(pair(options.start, len(words) - options.stop).argsort(kind="stable"))
        options = options.where(opens_a_run(options.start))
        is_clear = np.ones(len(options.start), bool)
        is_clear[1:] = options.start[1:] >= np.maximum.accumulate(options.stop)[:-1]
        return options.where(is_clear)

    def _should_wait(self, words: WordTable, choices: _Choices) -> Flags:
        """Whether each short form must first see an earlier one of its title spelt out.

        That is its neighbour, whose meaning may be its context, or any that it may echo: `Behavior Tech (BT)`.
        """
        waits = np.zeros(len(choices.start), bool)
        if len(waits) > 1:
            earlier, later = choices.where(slice(-1)), choices.where(slice(1, None))
            is_neighbour = words.word_beside(later.start, -1)[0] == earlier.stop - 1
            is_context = (
                is_neighbour & self._has_context[later.meaning] & self._is_unforeseen[earlier.meaning]
            )
            may_echo = self._phrase[later.meaning] != NOWHERE
            waits[1:] = (is_context | may_echo) & (
                words.title_id[earlier.start] == words.title_id[later.start]
            )
        return waits

    def _put_in_place(self, words: WordTable, choices: _Choices) -> WordTable:
        is_kept = self._is_kept[choices.meaning]
        if is_kept.any():
            words = words.with_kind(spread(choices.start[is_kept], choices.stop[is_kept])[0], add=SETTLED)
            choices = choices.where(~is_kept)
        longs = np.where(self._is_echo(words, choices), NOWHERE, choices.meaning)
        return words.splice(choices.start, choices.stop, self._longs, longs)

    def _is_echo(self, words: WordTable, choices: _Choices) -> Flags:
        """Whether a short form only repeats its long form, beside it or set off: `Registered Nurse II (RN)`."""
        start, stop, phrase = choices.start, choices.stop, self._phrase[choices.meaning]
        is_echo: Flags = phrase != NOWHERE
        if not is_echo.any() or not len((found := self._long_phrases.find(words)).start):
            return np.zeros(len(start), bool)

        def has_phrase(at: Integers, found_at: Integers) -> Flags:
            return np.isin(pair(at, phrase), pair(found_at, found.phrase))

        (before, has_before), (after, has_after) = (
            words.word_beside(start, -1),
            words.word_beside(stop - 1, 1),
        )
        is_unbroken = ~words.has(BREAK)
        stands_alone = ~words.follows(is_unbroken)[start] & ~words.precedes(is_unbroken)[stop - 1]
        is_in_title = has_phrase(words.title_id[start], words.title_id[found.start])
        is_in_title &= ~has_phrase(start, found.start)  # in `medical assistant ma`, the phrase is its own
        is_beside = has_before & has_phrase(before, found.stop - 1) | has_after & has_phrase(
            after, found.start
        )
        return is_echo & (is_beside | stands_alone & is_in_title)


def _shown_as_acronyms(longs: WordTable, forms: list[Words], rulebook: Rulebook) -> WordTable:
    """The long forms, with those that a label keeps short (`HR`, `II`) showing the acronym on their last row."""
    acronyms = {
        number: rulebook.acronyms[form].name for number, form in enumerate(forms) if form in rulebook.acronyms
    }
    is_hidden = longs.in_titles(np.array(list(acronyms), np.int64))
    goes_on = longs.precedes(is_hidden)
    last_rows = (is_hidden & ~goes_on).nonzero()[0]
    shown = longs.shown.copy()
    shown[last_rows] = longs.forms.add(acronyms[number] for number in longs.title_id[last_rows].tolist())
    return replace(longs, shown=shown).with_kind(goes_on.nonzero()[0], add=UNSHOWN)
