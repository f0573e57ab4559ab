"""Find the forms of the `tags` rules in a word table, wherever they stand. tags.py says which of them count."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

import numpy as np
import regex

from jobtitles.canonical.numbers import Numbers
from jobtitles.canonical.removal import clauses_of
from jobtitles.rulebook.book import Rulebook
from jobtitles.rulebook.patterns import TIMEOUT_SECONDS, too_slow
from jobtitles.rulebook.rule import Forms, Pattern, Reach, Rule, Words
from jobtitles.words.arrays import Flags, Integers, spread
from jobtitles.words.kinds import BREAK, HYPHEN
from jobtitles.words.phrase_finder import Matches, PhraseFinder
from jobtitles.words.table import WordTable
from jobtitles.words.vocabulary import Vocabulary

# A longer clause is prose, and a pattern is tried at each of its words.
MAX_WORDS = 24
_AMOUNTS = ("<n>", "<money>", "<year>")


class Form(NamedTuple):
    """One way to write one or more tags."""

    rules: tuple[Rule, ...]
    reach: Reach
    unless: Words = ()


class FormFinder:
    """The `phrase` of each match is a position in `forms`."""

    def __init__(self, rulebook: Rulebook, vocabulary: Vocabulary) -> None:
        phrases: dict[Words, Form] = {}
        self._patterns: list[tuple[regex.Pattern[str], Rule]] = []
        for rule in sorted(rulebook.tags.values(), key=lambda rule: not rule.builtin):
            for written in rule.value:
                if isinstance(written, Pattern):
                    whole_words = rf"(?<!\S)(?:{written.source})(?!\S)"
                    self._patterns.append((regex.compile(whole_words, regex.IGNORECASE), rule))
                    continue
                listed = written if isinstance(written, Forms) else Forms((written,), Reach.SET_OFF)
                for phrase in _phrases(written, rulebook):
                    phrases[phrase] = _over(phrases.get(phrase), Form((rule,), listed.reach, listed.unless))
        phrases.pop((), None)
        for phrase in rulebook.users_words.keys() & phrases.keys():  # their `ft` may be a field trainer
            if phrases[phrase].rules[0].builtin:
                phrases[phrase] = phrases[phrase]._replace(reach=Reach.SET_OFF)
        self._finder = PhraseFinder(phrases, vocabulary)
        self._has_shape = np.array(["<" in "".join(phrase) for phrase in phrases], bool)
        self.forms = [*phrases.values(), *(Form((rule,), Reach.SET_OFF) for _, rule in self._patterns)]
        # People put dashes into `Part - Time` and `6p - 6a`, but the 2 of `Clerk 2 - Hours Vary` is a grade.
        self._may_cross = np.array([form.reach == Reach.ANYWHERE for form in self.forms], bool)
        self._may_cross[: len(phrases)] &= np.array([words[0] not in _AMOUNTS for words in phrases], bool)

    def find(self, words: WordTable, numbers: Numbers | None) -> Matches:
        """Every occurrence, those that overlap too."""
        found = [self._finder.find(words)]
        if numbers:
            rows = words.titles.any(numbers.has_digits)[words.title_id].nonzero()[0]
            shaped = self._finder.find(numbers.shaped.take(rows))
            shaped = shaped.where(self._has_shape[shaped.phrase])
            found.append(shaped._replace(start=rows[shaped.start], stop=rows[shaped.stop - 1] + 1))
        if self._patterns and words.has(BREAK | HYPHEN).any():
            found.append(self._find_patterns(words))
        matches = Matches(*map(np.concatenate, zip(*found, strict=True))) if found[1:] else found[0]
        return matches.where(~matches.crosses_a_break | self._may_cross[matches.phrase])

    def _find_patterns(self, words: WordTable) -> Matches:
        """Python reads each distinct clause that is set off, or has a part that is."""
        clauses = clauses_of(words)
        first, last = clauses.first(words.is_word), clauses.last(words.is_word)
        has_marks: Flags = words.titles.any(words.has(BREAK | HYPHEN))[words.title_id[first]]
        is_read = (first >= 0) & has_marks & (clauses.total(words.is_word) <= MAX_WORDS)
        first, last = first[is_read], last[is_read]

        texts = words.span_text(first, last + 1).dictionary_encode()
        in_texts = [list(self._in_text(text)) for text in texts.dictionary.to_pylist()]
        bounds, text = np.array([0, *map(len, in_texts)]).cumsum(), texts.indices.to_numpy()
        listed: Integers = np.array([match for some in in_texts for match in some], np.int64).reshape(-1, 3)
        at, clause = spread(bounds[text], bounds[text + 1])
        first_word = words.word_rows.searchsorted(first)[clause]
        start, last_row = (words.word_rows[first_word + listed[at, end]] for end in (0, 1))
        found = Matches(start, last_row + 1, listed[at, 2], np.zeros(len(at), bool))
        has_break = words.titles.any(words.has(BREAK))[words.title_id[start]]
        return found.where(has_break | ~words.opens_title[start])  # `.* bonus` is not to start at `Cook-`

    def _in_text(self, text: str) -> Iterator[tuple[int, int, int]]:
        """The first word, the last word and the form of each match."""
        for form, (pattern, rule) in enumerate(self._patterns, len(self._finder.phrases)):
            try:
                for match in pattern.finditer(text, overlapped=True, timeout=TIMEOUT_SECONDS):
                    # Of the ways to match here, the one that takes the whole rest is the one that may count.
                    rest = pattern.fullmatch(text, match.start(), timeout=TIMEOUT_SECONDS)
                    start, end = (rest or match).span()
                    yield text.count(" ", 0, start), text.count(" ", 0, end), form
            except TimeoutError:
                raise too_slow(rule.where, text) from None


def _phrases(written: str | Forms, rulebook: Rulebook) -> Iterator[Words]:
    """Each phrase that an entry stands for: `<n> hour|hours` gives two."""
    words = rulebook.punctuation.words
    if isinstance(written, str):
        yield tuple(word for word in words(written) if word not in rulebook.glue)
        return
    for text in written.texts:
        choices = [
            [(choice,) if "<" in choice else words(choice) for choice in part.split("|")]
            for part in text.split()
        ]
        for *first, last in (sum(chosen, ()) or ("",) for chosen in product(*choices)):
            yield *(word for word in first if word not in rulebook.glue), last  # `copy of` needs its glue


def _over(earlier: Form | None, form: Form) -> Form:
    """A phrase may stand for two tags, as `full or part time` does, but the user's tag replaces ours."""
    if earlier is None:
        return form
    is_replaced = earlier.rules[0].builtin and not form.rules[0].builtin
    rules = form.rules if is_replaced else tuple(dict.fromkeys(earlier.rules + form.rules))
    return Form(rules, earlier.reach | form.reach, form.unless)
