"""A title's rung on the ladder of rules/seniority.yaml, from the words that describe its holder."""

from typing import NamedTuple

import numpy as np

from jobtitles.grammar.holders import Holders
from jobtitles.grammar.ladder_finder import Hits, ladder_finder_for
from jobtitles.rulebook.book import Rulebook
from jobtitles.rulebook.ladder import RUNGS
from jobtitles.words import kinds
from jobtitles.words.arrays import NOWHERE, Flags, Integers, flagged, spread

TRAINEE, JUNIOR, MID, SENIOR, LEAD, MANAGER, DIRECTOR, VP, EXECUTIVE = map(
    RUNGS.index, ("trainee", "junior", "mid", "senior", "lead", "manager", "director", "vp", "executive")
)


class Seniority(NamedTuple):
    """By title."""

    rung: Integers  # a position in RUNGS
    entry: Integers  # the position in the ladder of the entry that settled it, or NOWHERE


def find_seniority(holders: Holders, rulebook: Rulebook) -> Seniority:
    """The highest rung that the holder's words give, but a trainee is one whatever else is said.

    A `Deputy Commissioner` is a director, and an `Assistant Store Manager` still a manager.
    """
    words, ladder = holders.words, ladder_finder_for(rulebook)
    rungs, hits = ladder.rungs, ladder.find(holders)
    hits = hits.take(_describes_holder(holders, hits, rungs[hits.entry], rulebook))
    hits = hits.take(_is_not_inside_another(hits, len(words), ladder.strengths))

    title_id, rung = words.title_id[hits.start], rungs[hits.entry]
    precedence = np.select([rung == TRAINEE, rung == MID], [len(RUNGS), -1], rung)
    weakest_first = np.lexsort((hits.entry, precedence))
    entry = np.full(words.title_count, NOWHERE)
    entry[title_id[weakest_first]] = hits.entry[weakest_first]

    is_deputy = flagged(title_id[(rung == JUNIOR) | (rung == MID)], words.title_count)
    return Seniority(np.where(is_deputy & (rungs[entry] == EXECUTIVE), DIRECTOR, rungs[entry]), entry)


def _describes_holder(holders: Holders, hits: Hits, rung: Integers, rulebook: Rulebook) -> Flags:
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
    is_said = (
        _opens_with_rank(holders, hits, rung)
        | holders.is_level[last]
        | is_with_noun & (is_no_role | is_inner_rank)
        | may_stand_apart
    )
    return np.asarray(is_noun | is_said & ~holders.is_anothers[last] & ~words.has(kinds.NO_RANK)[hits.start])


def _opens_with_rank(holders: Holders, hits: Hits, rung: Integers) -> Flags:
    """A rank that opens the title and can be nobody else's.

    Such are the `senior` of `Senior Point of Care Nurse`, the `vice president` of `Vice President Loan Officer`,
    and the `director` of `Director Physician Services`, where the noun ends no phrase.
    """
    words, title_id = holders.words, holders.words.title_id[hits.start]
    is_first = hits.start <= words.titles.first(words.is_word & ~words.has(kinds.RANK))[title_id]
    goes_on = words.precedes(words.is_word & ~holders.is_level & ~words.has(kinds.GLUE | kinds.NUMBER))
    is_outranked = (rung >= MANAGER) & goes_on[holders.stop[title_id] - 1]
    return np.asarray(
        is_first & (is_outranked | (rung == VP)) | words.opens_title[hits.start] & (rung == SENIOR)
    )


def _may_stand_apart(holders: Holders, hits: Hits, rung: Integers, rulebook: Rulebook) -> Flags:
    """`Firefighter (Recruit)` is a trainee and `Machinist, Supervisor` a lead.

    But `Clerk - Sheriff` names an office, and `Executive Assistant, VP` the person assisted.
    """
    words, segment = holders.words, holders.words.segments.of_row[hits.start]
    is_after_of = words.segments.any(words.has(kinds.SPLITTING_GLUE))[segment]
    is_alone = hits.start <= words.segments.first(words.is_word & ~words.has(kinds.RANK))[segment]
    assists = words.is_among(phrase[0] for phrase in rulebook.keep_in)[
        holders.stop[words.title_id[hits.start]] - 1
    ]
    is_rank = is_alone & ~assists & ((rung <= MANAGER) | (rung == VP))
    return np.asarray(~is_after_of & (is_rank | (rung == TRAINEE)))


def _is_not_inside_another(hits: Hits, row_count: int, strength: Integers) -> Flags:
    """`project manager` silences its `manager`, and `head <role>` its `head`: the stronger entry counts."""
    rows, hit = spread(hits.start, hits.stop)
    strongest = np.zeros(row_count, np.int64)
    np.maximum.at(strongest, rows, strength[hits.entry[hit]])
    own = strength[hits.entry]
    return np.asarray((strongest[hits.start] == own) | (strongest[hits.stop - 1] == own))
