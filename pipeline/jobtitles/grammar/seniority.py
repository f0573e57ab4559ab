"""A title's rung on the ladder of rules/seniority.yaml, from the words that describe its holder."""

from typing import NamedTuple

import numpy as np

from jobtitles.grammar.holders import Holders
from jobtitles.rulebook.book import Rulebook
from jobtitles.rulebook.ladder import RUNGS, Form
from jobtitles.words import kinds
from jobtitles.words.arrays import NOWHERE, Flags, Integers, flagged, spread
from jobtitles.words.phrase_finder import PhraseFinder

TRAINEE, JUNIOR, MID, LEAD, MANAGER, DIRECTOR, VP, EXECUTIVE = map(
    RUNGS.index, ("trainee", "junior", "mid", "lead", "manager", "director", "vp", "executive")
)


class Seniority(NamedTuple):
    """By title."""

    rung: Integers  # a position in RUNGS
    entry: Integers  # the position in the ladder of the entry that settled it, or NOWHERE


class _Hits(NamedTuple):
    """Where the ladder's entries stand in a word table."""

    start: Integers
    stop: Integers
    entry: Integers

    def take(self, which: Flags | Integers) -> "_Hits":
        return _Hits(self.start[which], self.stop[which], self.entry[which])


def find_seniority(holders: Holders, rulebook: Rulebook) -> Seniority:
    """The highest rung that the holder's words give, but a trainee is one whatever else is said.

    A `Deputy Commissioner` is a director, and an `Assistant Store Manager` still a manager.
    """
    words, ladder = holders.words, rulebook.seniority
    rungs = np.array([*(RUNGS.index(rule.name) for rule in ladder.values()), MID])
    hits = _find_entries(holders, rulebook)
    hits = hits.take(_describes_holder(holders, hits, rungs[hits.entry], rulebook))
    hits = hits.take(_is_not_inside_another(hits, len(words), rulebook))

    title_id, rung = words.title_id[hits.start], rungs[hits.entry]
    precedence = np.select([rung == TRAINEE, rung == MID], [len(RUNGS), -1], rung)
    weakest_first = np.lexsort((hits.entry, precedence))
    entry = np.full(words.title_count, NOWHERE)
    entry[title_id[weakest_first]] = hits.entry[weakest_first]

    is_deputy = flagged(title_id[(rung == JUNIOR) | (rung == MID)], words.title_count)
    return Seniority(np.where(is_deputy & (rungs[entry] == EXECUTIVE), DIRECTOR, rungs[entry]), entry)


def _find_entries(holders: Holders, rulebook: Rulebook) -> _Hits:
    """Every place where an entry stands as its form demands."""
    words, entries = holders.words, list(rulebook.seniority)
    sought = [entry.words[:1] if entry.form is Form.APART else entry.words for entry in entries]
    finder = PhraseFinder(dict.fromkeys(sought), words.vocabulary)
    found = finder.find(words)
    found = found.where(~found.crosses_a_break)

    noun_start, noun_stop = (row[words.title_id[found.start]] for row in (holders.start, holders.stop))
    segment = words.segments.of_row
    precedes_noun = (found.stop < noun_stop) & (segment[found.start] == segment[noun_start])
    first_of_work = words.titles.first(words.is_word & ~holders.is_level)[words.title_id[found.start]]
    fits = {
        Form.PLAIN: np.ones(len(found.start), bool),
        Form.RANK: holders.is_level[found.start] | precedes_noun & (found.start < first_of_work),
        Form.OPENING: found.start == first_of_work,
        Form.APART: precedes_noun,
    }
    phrase_of = {phrase: at for at, phrase in enumerate(finder.phrases)}
    last_words = words.vocabulary.add(entry.words[-1] for entry in entries)

    hits = [_Hits(found.start[:0], found.stop[:0], found.phrase[:0])]
    for form in (Form.PLAIN, Form.RANK, Form.OPENING):
        entry_of = np.full(len(phrase_of), NOWHERE)
        listed = [at for at, entry in enumerate(entries) if entry.form is form]
        entry_of[[phrase_of[sought[at]] for at in listed]] = listed
        entry = entry_of[found.phrase]
        hits.append(_Hits(found.start, found.stop, entry).take(fits[form] & (entry != NOWHERE)))
    for at in (at for at, entry in enumerate(entries) if entry.form is Form.APART):
        is_pair = (found.phrase == phrase_of[sought[at]]) & (words.word[noun_stop - 1] == last_words[at])
        hits.append(_Hits(found.start, noun_stop, np.full(len(is_pair), at)).take(fits[Form.APART] & is_pair))
    return _Hits(*map(np.concatenate, zip(*hits, strict=True)))


def _describes_holder(holders: Holders, hits: _Hits, rung: Integers, rulebook: Rulebook) -> Flags:
    """Whether each hit is the noun, the level, or other words that speak of the holder.

    The `director` of `Director Services Clerk` does not, nor the `senior` of `Senior Living Cook`.
    """
    words, last = holders.words, hits.stop - 1
    title_id, segment = words.title_id[hits.start], words.segments.of_row
    noun_start, noun_stop = holders.start[title_id], holders.stop[title_id]
    is_noun = (hits.start < noun_stop) & (hits.stop >= noun_stop)

    is_with_noun = segment[hits.start] == segment[noun_start]
    is_no_role = ~words.has(kinds.ROLE | kinds.WEAK_ROLE)[last]
    closes_phrase = ~words.precedes(words.is_word & ~words.has(kinds.NUMBER))[last]
    may_stand_apart = closes_phrase & _may_stand_apart(holders, hits, rung, rulebook)
    is_inner_rank = ((rung == LEAD) | (rung == MID)) & words.has(kinds.RANK)[
        last
    ]  # as in `Bilingual Lead Case Manager`
    is_said = holders.is_level[last] | is_with_noun & (is_no_role | is_inner_rank) | may_stand_apart
    return np.asarray(is_noun | is_said & ~holders.is_anothers[last] & ~words.has(kinds.NO_RANK)[hits.start])


def _may_stand_apart(holders: Holders, hits: _Hits, rung: Integers, rulebook: Rulebook) -> Flags:
    """`Firefighter (Recruit)` is a trainee and `Machinist, Supervisor` a lead.

    But `Clerk - Sheriff` names an office, and `Executive Assistant, VP` the person assisted.
    """
    words, segment = holders.words, holders.words.segments.of_row[hits.start]
    is_after_of = words.segments.any(words.has(kinds.SPLITTING_GLUE))[segment]
    is_alone = hits.start <= words.segments.first(words.is_word & ~words.has(kinds.RANK))[segment]
    assisting = words.vocabulary.find(phrase[0] for phrase in rulebook.keep_in)
    assists = np.isin(words.word[holders.stop[words.title_id[hits.start]] - 1], assisting)
    is_rank = is_alone & ~assists & ((rung <= MANAGER) | (rung == VP))
    return np.asarray(~is_after_of & (is_rank | (rung == TRAINEE)))


def _is_not_inside_another(hits: _Hits, row_count: int, rulebook: Rulebook) -> Flags:
    """`project manager` silences its `manager`, and `head <role>` its `head`.

    Of hits that share a row, the longest counts. Of equally long ones the user's does, and then the less plain.
    """
    ladder = rulebook.seniority.items()
    standing = [(len(entry.words), not rule.builtin, entry.form is not Form.PLAIN) for entry, rule in ladder]
    strength = np.array(
        [4 * length + 2 * is_users + has_mark for length, is_users, has_mark in standing], np.int64
    )
    rows, hit = spread(hits.start, hits.stop)
    strongest = np.zeros(row_count, np.int64)
    np.maximum.at(strongest, rows, strength[hits.entry[hit]])
    own = strength[hits.entry]
    return np.asarray((strongest[hits.start] == own) | (strongest[hits.stop - 1] == own))
