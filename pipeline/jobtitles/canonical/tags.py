"""Move what is set off from a title, and is no part of the job, to its tags: `Welder (Remote)`."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
import regex

from jobtitles.canonical.steps import Steps
from jobtitles.rulebook.book import Rulebook
from jobtitles.rulebook.patterns import TIMEOUT_SECONDS, too_slow
from jobtitles.rulebook.rule import Pattern, Rule, Step, StepKind
from jobtitles.words.arrays import Flags, Integers, flagged, opens_a_run, pair, spread
from jobtitles.words.kinds import BREAK, CLOSE, HYPHEN, OPEN
from jobtitles.words.phrase_finder import PhraseFinder
from jobtitles.words.table import WordTable
from jobtitles.words.vocabulary import Vocabulary

# A longer segment is prose. The ways to read one as tags can double with every few words.
MAX_ROWS = 24
# Enough for the words that open a segment in a million titles, and a bound for a long-lived process.
WORDS_REMEMBERED = 2**17


class _Spans(NamedTuple):
    """Runs of rows that are set off. `start` is the mark that does so, or else the title's first row."""

    start: Integers
    stop: Integers

    def where(self, flags: Flags) -> "_Spans":
        return _Spans(self.start[flags], self.stop[flags])


class Tagger:
    """Finds the segments of a title that consist wholly of the `tags` rules' forms."""

    def __init__(self, rulebook: Rulebook, vocabulary: Vocabulary) -> None:
        self._rulebook = rulebook
        users_first = sorted(rulebook.tags.values(), key=lambda rule: rule.builtin)
        self._rules = {f"tag{number}": rule for number, rule in enumerate(users_first)}
        any_tag = "|".join(f"(?P<{group}>{self._forms(rule)})" for group, rule in self._rules.items())
        self._pattern = regex.compile(f"(?:(?:{any_tag or '(?!)'})(?: |$))+", regex.IGNORECASE)
        # Keeping time costs more than a match, and the built-in patterns are known to be quick.
        self._timeout = None if all(rule.builtin for rule in self._rules.values()) else TIMEOUT_SECONDS
        self._begins_a_tag = lru_cache(WORDS_REMEMBERED)(lambda text: bool(self._match(text, partial=True)))
        self._not_tags = PhraseFinder(rulebook.not_tags, vocabulary)

    def take_tags(self, words: WordTable, steps: Steps) -> WordTable:
        """The table without its tags, each of which becomes a step. A title is never left without words."""
        if not words.has(BREAK | HYPHEN).any():
            return words
        spans = _set_off(words)
        spans = spans.where(self._may_be_tags(words, spans))
        if not len(spans.start):
            return words
        texts = words.span_text(*spans).dictionary_encode()
        tags = [self._read_segment(text) for text in texts.dictionary.to_pylist()]
        text = texts.indices.to_numpy()
        tag_counts = np.array([len(found) for found in tags])

        is_taken = (tag_counts[text] > 0) & ~self._names_the_work(words, spans)
        is_taken[is_taken] = opens_a_run(spans.stop[is_taken])  # the longest of those that end together
        is_taken[is_taken] = _leaves_a_word(words, spans.where(is_taken))
        spans, text = spans.where(is_taken), text[is_taken]

        ends = tag_counts.cumsum()[text]
        numbers, span = spread(ends - tag_counts[text], ends)
        steps.add(words.title_id[spans.start[span]], numbers, [step for found in tags for step in found])
        return _without(words, spans)

    def _may_be_tags(self, words: WordTable, spans: _Spans) -> Flags:
        """Whether some tag could begin with each span's first word, which spares reading most of them."""
        following, exists = words.word_beside(spans.start, 1)
        is_unmarked = words.is_word[spans.start]
        first = np.where(is_unmarked, spans.start, following)
        has_word = is_unmarked | exists & (first < spans.stop)
        distinct = flagged(words.word[first], len(words.vocabulary)).nonzero()[0]
        texts = map(words.vocabulary.texts.__getitem__, distinct.tolist())
        begins = [self._begins_a_tag(text[:2]) and self._begins_a_tag(text) for text in texts]
        return has_word & flagged(distinct[begins], len(words.vocabulary))[words.word[first]]

    def _names_the_work(self, words: WordTable, spans: _Spans) -> Flags:
        """Whether each span ends a phrase of `not_tags`, as in `Manager, Contract`. Brackets overrule that."""
        found = self._not_tags.find(words)
        last_word = words.word_beside(spans.stop - 1, -1)[0]
        last_word = np.where(words.is_word[spans.stop - 1], spans.stop - 1, last_word)
        is_listed = np.isin(pair(spans.start, last_word), pair(found.start + 1, found.stop - 1))
        return is_listed & ~words.has(OPEN)[spans.start]

    def _read_segment(self, text: str) -> list[Step]:
        match = self._match(text, partial=False)
        rules = [rule for group, rule in self._rules.items() if match.captures(group)] if match else []
        return [Step(StepKind.TAG, text, rule.name, rule) for rule in rules]

    def _match(self, text: str, partial: bool) -> regex.Match[str] | None:
        try:
            return self._pattern.fullmatch(text, partial=partial, timeout=self._timeout)
        except TimeoutError:
            suspects = [rule.where for rule in self._rules.values() if not rule.builtin]
            raise too_slow(" or ".join(suspects) or "tags", text) from None

    def _forms(self, rule: Rule) -> str:
        return "|".join(
            f"(?:{form.source})" if isinstance(form, Pattern) else self._literal(form) for form in rule.value
        )

    def _literal(self, form: str) -> str:
        words = (word for word in self._rulebook.punctuation.words(form) if word not in self._rulebook.glue)
        return regex.escape(" ".join(words)) or "(?!)"


def _set_off(words: WordTable) -> _Spans:
    """What stands between breaks, and what follows a hyphen up to one: `Cook-Remote`, not `Remote-Sensing`."""
    is_break = words.has(BREAK)
    ends = np.append((is_break | words.opens_title).nonzero()[0], len(words))
    opens_broken_title = words.opens_title & words.titles.any(is_break)[words.title_id]
    start = (words.has(BREAK | HYPHEN) | opens_broken_title).nonzero()[0]
    stop = ends[ends.searchsorted(start, "right")]
    return _Spans(start, stop).where(stop - start <= MAX_ROWS)


def _leaves_a_word(words: WordTable, spans: _Spans) -> Flags:
    """Whether each span may go. In a title that is nothing but tags, the first stays."""
    has_other_words = words.titles.any(words.is_word & ~flagged(spread(*spans)[0], len(words)))
    title_ids = words.title_id[spans.start]
    return has_other_words[title_ids] | ~opens_a_run(title_ids)


def _without(words: WordTable, spans: _Spans) -> WordTable:
    """A pair of brackets goes with its span. Any other break stays, to part what stands on either side."""
    start, stop = spans
    is_closed = (words.kind.take(stop, mode="wrap") & CLOSE > 0) & ~words.opens_title.take(stop, mode="wrap")
    is_bracketed = (words.kind[start] & OPEN > 0) & is_closed
    keeps_mark = (words.kind[start] & BREAK > 0) & ~is_bracketed
    return words.where(~flagged(spread(start + keeps_mark, stop + is_bracketed)[0], len(words)))
