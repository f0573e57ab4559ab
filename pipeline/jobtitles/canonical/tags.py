"""Move the terms of a vacancy, which are no part of the job, to its tags: `Part Time Welder (Remote)`."""

from dataclasses import dataclass

import numpy as np

from jobtitles.canonical.numbers import Numbers, read_numbers
from jobtitles.canonical.removal import (
    UsualKinds,
    clauses_of,
    is_after_all,
    is_before_all,
    names_holder,
    names_work,
    with_loose_ends,
)
from jobtitles.canonical.steps import Steps
from jobtitles.canonical.tag_forms import FormFinder
from jobtitles.rulebook.book import Rulebook
from jobtitles.rulebook.rule import Reach, Step, StepKind
from jobtitles.words import kinds
from jobtitles.words.arrays import Flags, Groups, Integers, flagged, pair, spread
from jobtitles.words.phrase_finder import Matches, PhraseFinder
from jobtitles.words.table import Kinds, WordTable
from jobtitles.words.vocabulary import Vocabulary


@dataclass(frozen=True, eq=False)
class _Candidates:
    """The titles that hold a tag's form, and what is known of their rows."""

    words: WordTable
    clauses: Groups
    kind: Kinds  # as if short forms were spelt out
    is_filler: Flags  # it goes with a tag beside it. So do marks and glue
    found: Matches

    def rows_of(self, is_chosen: Flags) -> Flags:
        return flagged(spread(self.found.start[is_chosen], self.found.stop[is_chosen])[0], len(self.words))


class Tagger:
    """Takes out the forms of the `tags` rules, each only where its rule says that it counts."""

    def __init__(self, rulebook: Rulebook, vocabulary: Vocabulary, usual: UsualKinds) -> None:
        self._usual = usual
        self._finder = FormFinder(rulebook, vocabulary)
        forms = self._finder.forms
        self._reach = np.array([form.reach for form in forms], np.int64)
        self._is_doubtful = np.array([bool(form.unless) for form in forms], bool)
        self._unless = {at: vocabulary.add(form.unless) for at, form in enumerate(forms) if form.unless}
        users_roles = {words: rule for words, rule in rulebook.role_phrases.items() if not rule.builtin}
        self._not_tags = PhraseFinder(rulebook.not_tags | users_roles, vocabulary)
        vocabulary.add(["<money>", "<year>"])
        fillers = vocabulary.add([*rulebook.tag_fillers, "<n>", "<id>"])
        self._is_filler = flagged(fillers, len(vocabulary) + 1)  # the extra entry is for all later words

    def take_tags(self, words: WordTable, steps: Steps) -> WordTable:
        """The table without its tags, each of which becomes a step. A title is never left without its work."""
        numbers = read_numbers(words)
        found = self._finder.find(words, numbers)
        if not len(found.start):
            return words
        rows = words.in_titles(words.title_id[found.start]).nonzero()[0]
        titles = self._candidates(words, rows, found, numbers)

        is_tag, is_gone = _what_goes(titles, self._reach[titles.found.phrase])
        is_gone &= _may_go(titles, is_gone)
        self._record(titles.words, titles.found.where(is_tag & is_gone[titles.found.stop - 1]), steps)
        gone = rows[with_loose_ends(titles.words, titles.clauses, is_gone)]
        return words.where(~flagged(gone, len(words)))

    def _candidates(
        self, table: WordTable, rows: Integers, found: Matches, numbers: Numbers | None
    ) -> _Candidates:
        words, start, stop = table.take(rows), found.start, found.stop
        is_filler = self._is_filler.take((numbers.shaped if numbers else table).word[rows], mode="clip")
        if numbers:
            ranges = numbers.ranges.of_row
            start, stop = ranges.searchsorted(ranges[start]), ranges.searchsorted(ranges[stop - 1], "right")
            is_alone = np.bincount(ranges)[ranges[rows]] == 1
            is_filler &= ~(is_alone & _is_one_digit(words))  # the grade of `Custodian Part Time 2`
        found = found._replace(start=rows.searchsorted(start), stop=rows.searchsorted(stop - 1) + 1)

        kind = self._usual.of(words)
        found = found.where(~self._names_the_work(words, found) & ~self._is_in_doubt(words, kind, found))
        clauses, takes_all = clauses_of(words), self._reach[found.phrase] & Reach.WITH_ITS_PART > 0
        if takes_all.any():
            found = _widened(found, takes_all, words, clauses, names_holder(words, kind))
        return _Candidates(words, clauses, kind, is_filler | ~words.is_word, found)

    def _names_the_work(self, words: WordTable, found: Matches) -> Flags:
        """Whether each form is within a phrase of `not_tags`, such as `remote sensing`.

        A phrase reaches forward over a comma, as in `Manager, Contract`, but not into brackets.
        """
        phrases = self._not_tags.find(words)
        phrases = phrases.where(words.kind.take(phrases.start + 1, mode="clip") & kinds.OPEN == 0)
        is_within = flagged(spread(phrases.start + phrases.crosses_a_break, phrases.stop)[0], len(words))
        return is_within[found.start] & is_within[found.stop - 1]

    def _is_in_doubt(self, words: WordTable, kind: Kinds, found: Matches) -> Flags:
        """A form with `unless` needs a role, and none of those words: `Teller - PT`, not `Therapist - PT`."""
        is_in_doubt = np.zeros(len(found.start), bool)
        for form in np.unique(found.phrase[self._is_doubtful[found.phrase]]).tolist():
            is_listed = flagged(self._unless[form], len(words.vocabulary))[words.word]
            is_clear = words.titles.any(kind & kinds.ROLE > 0) & ~words.titles.any(is_listed)
            is_in_doubt |= (found.phrase == form) & ~is_clear[words.title_id[found.start]]
        return is_in_doubt

    def _record(self, words: WordTable, taken: Matches, steps: Steps) -> None:
        """A step for each form that is not within another: `fixed term contract` is not also `contract`."""
        order = np.lexsort((-taken.stop, taken.start))
        start, stop, form = taken.start[order], taken.stop[order], taken.phrase[order]
        is_outer = stop > np.append(0, np.maximum.accumulate(stop))[:-1]
        start, stop, form = start[is_outer], stop[is_outer], form[is_outer]

        texts = words.span_text(start, stop).dictionary_encode()
        distinct, which = np.unique(
            pair(texts.indices.to_numpy().astype(np.int64), form), return_inverse=True
        )
        written = texts.dictionary.to_pylist()
        tags = [
            [Step(StepKind.TAG, written[text], rule.name, rule) for rule in self._finder.forms[form].rules]
            for text, form in (divmod(key, 2**32) for key in distinct.tolist())
        ]
        bounds = np.array([0, *map(len, tags)]).cumsum()
        numbers, match = spread(bounds[which], bounds[which + 1])
        steps.add(words.title_id[start[match]], numbers, [step for some in tags for step in some])


def _widened(found: Matches, takes_all: Flags, words: WordTable, clauses: Groups, is_role: Flags) -> Matches:
    """The forms that take all, as their whole clause. They count only where the role is in another."""
    clause = clauses.of_row[found.start]
    start = np.where(takes_all, clauses.first(words.is_word)[clause], found.start)
    stop = np.where(takes_all, clauses.last(words.is_word)[clause] + 1, found.stop)
    is_aside = ~clauses.any(is_role)[clause] & words.titles.any(is_role)[words.title_id[found.start]]
    return found._replace(start=start, stop=stop).where(~takes_all | is_aside)


def _is_one_digit(words: WordTable) -> Flags:
    digits = words.vocabulary.find("123456789")
    return flagged(digits[digits >= 0], len(words.vocabulary))[words.word]


def _what_goes(titles: _Candidates, reach: Integers) -> tuple[Flags, Flags]:
    """Whether each form counts where it stands, and the rows that go with those that do."""
    words, clauses, start = titles.words, titles.clauses, titles.found.start
    is_work = ~(titles.is_filler | titles.rows_of(reach >= 0))
    is_at_end = is_after_all(clauses, is_work)
    is_set_off = ~clauses.any(is_work)[clauses.of_row]  # `Cook (Hybrid)`
    follows_hyphen = words.follows(words.kind & (kinds.HYPHEN | kinds.TIGHT) == kinds.HYPHEN | kinds.TIGHT)

    # Once a form counts at the end of a clause, so does all after it: `Cook Nights Contract Available`.
    may_end = (reach & Reach.AT_END > 0) | is_set_off[start] | follows_hyphen[start]
    opens_the_end = may_end & is_at_end[titles.found.stop - 1]
    is_in_the_end = ~is_before_all(clauses, titles.rows_of(opens_the_end))
    is_in_the_end |= is_set_off & clauses.any(is_in_the_end)[clauses.of_row]

    # A form leads a role, as in `Remote Sales Manager`, but not a specialty: `Engineer, Remote Systems`.
    may_lead = reach & Reach.AT_START > 0
    is_at_start = is_before_all(clauses, ~(titles.is_filler | titles.rows_of(may_lead)))
    is_main = clauses.any((titles.kind & kinds.ROLE > 0) | words.opens_title)[clauses.of_row]

    is_tag = is_in_the_end[start] | may_lead & is_at_start[start] & is_main[start] | (reach == Reach.ANYWHERE)
    is_taken = titles.rows_of(is_tag)
    return is_tag, is_in_the_end | is_taken | _between(titles, is_taken)


def _between(titles: _Candidates, is_taken: Flags) -> Flags:
    """The fillers from one tag to the next: the `or` of `Seasonal or Part Time Cook`."""
    stays = ~is_taken & ~titles.is_filler
    runs = Groups.opening_at(stays | titles.words.opens_title | titles.words.has(kinds.BREAK))
    return ~is_before_all(runs, is_taken) & ~is_after_all(runs, is_taken)


def _may_go(titles: _Candidates, is_gone: Flags) -> Flags:
    """In a title that would be left without work, as `Seasonal II (Part Time)` would, the first clause stays."""
    words, clause = titles.words, titles.clauses.of_row
    keeps_work = words.titles.any(names_work(titles.kind) & ~is_gone)[words.title_id]
    first_word = words.titles.first(words.is_word)[words.title_id]
    is_later: Flags = clause != clause[first_word]
    return keeps_work | is_later
