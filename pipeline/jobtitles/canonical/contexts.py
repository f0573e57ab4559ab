"""Does the context of a short form's meaning fit? `{means: engineer, after: [civil], before: [<end>]}`."""

from collections.abc import Sequence

import numpy as np

from jobtitles.canonical.splitting import Splitter
from jobtitles.rulebook.book import Rulebook
from jobtitles.rulebook.rule import Meaning
from jobtitles.words.arrays import NOWHERE, Flags, Integers, Lookup, flagged, pair
from jobtitles.words.kinds import NUMBER, RANK, ROLE
from jobtitles.words.table import WordTable

_KIND_OF_CLASS = {"<role>": ROLE, "<level>": RANK, "<number>": NUMBER}


class _Side:
    """What each meaning wants of the nearest word on one side: after (1) or before (-1) the short form."""

    def __init__(self, wanted: Sequence[Sequence[str]], way: int, book: Rulebook, splitter: Splitter) -> None:
        self._way, vocabulary, nearest = way, splitter.vocabulary, 0 if way > 0 else -1
        self.is_free = np.array([not entries for entries in wanted], bool)
        edge = "<end>" if way > 0 else "<start>"
        self._wants_edge = np.array([edge in entries for entries in wanted], bool)
        self._kinds = np.array([sum({_KIND_OF_CLASS.get(e, 0) for e in some}) for some in wanted], np.uint32)

        # Words are compared as written and as usually spelt out, so `mgr` and `manager` fit each other.
        usual = {short: long[nearest] for short, long in book.usual_meanings.items() if long}
        entries = {entry for some in wanted for entry in some if not entry.startswith("<")}
        words = {entry: " ".join(book.punctuation.words(entry)) for entry in sorted(entries)}
        listed = [
            (meaning, word)
            for meaning, some in enumerate(wanted)
            for entry in some
            if entry in words
            for word in (words[entry], usual.get(words[entry], words[entry]))
        ]
        meanings = np.array([meaning for meaning, _ in listed], np.int64)
        keys = pair(meanings, vocabulary.add(word for _, word in listed))
        self._listed = Lookup(dict.fromkeys(keys.tolist(), 0))
        shorts, longs = vocabulary.add(usual), vocabulary.add(usual.values())
        self._usual_word = np.full(len(vocabulary) + 1, NOWHERE)  # the extra entry is for all later words
        self._usual_kind = np.zeros(len(vocabulary) + 1, np.uint32)
        self._usual_word[shorts], self._usual_kind[shorts] = (
            longs,
            list(map(splitter.kind_of, usual.values())),
        )

    def fits(self, words: WordTable, rows: Integers, meanings: Integers) -> tuple[Flags, Flags]:
        """Whether each meaning fits beside its row: within the segment, and looking past its edge too."""
        beside, exists = words.word_beside(rows, self._way)
        word = words.word[beside]
        usual = self._usual_word.take(word, mode="clip")
        kind = np.where(usual == NOWHERE, words.kind[beside], self._usual_kind.take(word, mode="clip"))
        is_wanted = exists & (
            (kind & self._kinds[meanings] > 0)
            | (self._listed[pair(meanings, word)] != NOWHERE)
            | (self._listed[pair(meanings, usual)] != NOWHERE)
        )
        is_at_edge = ~exists | (words.segments.of_row[beside] != words.segments.of_row[rows])
        needs_no_word = self.is_free[meanings] | is_at_edge & self._wants_edge[meanings]
        return needs_no_word | is_wanted & ~is_at_edge, needs_no_word | is_wanted


class Contexts:
    """The contexts of a list of meanings. A meaning goes by its position in the list."""

    def __init__(self, meanings: Sequence[Meaning], book: Rulebook, splitter: Splitter) -> None:
        self._next_word = _Side([meaning.before for meaning in meanings], 1, book, splitter)
        self._last_word = _Side([meaning.after for meaning in meanings], -1, book, splitter)
        self._wants_later_role = np.array(["<later role>" in meaning.before for meaning in meanings], bool)
        self.is_free = self._last_word.is_free & self._next_word.is_free

        def ends_in_role(meaning: Meaning) -> bool:
            return any(word in book.roles for word in book.punctuation.words(meaning.means)[-1:])

        shorts = splitter.vocabulary.add(
            form[0]
            for form, rule in book.abbreviations.items()
            if len(form) == 1 and any(map(ends_in_role, rule.value))
        )
        self._may_mean_role = flagged(shorts, len(splitter.vocabulary) + 1)

    def fit(
        self, words: WordTable, start: Integers, stop: Integers, meanings: Integers
    ) -> tuple[Flags, Flags]:
        """Whether each meaning fits its span: by the rest of its segment, and by the rest of its title.

        What stands before a span always counts, so that `Director of Eng` is a director of engineering.
        """
        if self.is_free[meanings].all():
            return self.is_free[meanings], self.is_free[meanings]
        _, fits_last_word = self._last_word.fits(words, start, meanings)
        in_segment, in_title = self._next_word.fits(words, stop - 1, meanings)
        if (wants_role := self._wants_later_role[meanings]).any():
            is_role = words.has(ROLE) | self._may_mean_role.take(words.word, mode="clip")
            in_segment |= wants_role & (words.segments.last(is_role)[words.segments.of_row[stop - 1]] >= stop)
            in_title |= wants_role & (words.titles.last(is_role)[words.title_id[start]] >= stop)
        return fits_last_word & in_segment, fits_last_word & in_title
