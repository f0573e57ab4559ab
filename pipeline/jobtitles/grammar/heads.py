"""The head of a title is the word that names the job's holder: the `manager` of `Senior Manager, Tax`."""

import numpy as np

from jobtitles.grammar.asides import names_whom_it_serves, segments_of_level
from jobtitles.words import kinds
from jobtitles.words.arrays import NOWHERE, Flags, Integers
from jobtitles.words.table import WordTable


def find_heads(words: WordTable) -> Integers:
    """For each title, the row of its head: in the first segment that has a role, or else any other word."""
    is_only_level = segments_of_level(words)
    holders = _holder_of_each_segment(words)
    holders[is_only_level & _next_names_the_holder(words)] = NOWHERE
    in_level = is_only_level[words.segments.of_row]

    heads = np.full(words.title_count, NOWHERE)
    for candidates in (
        holders,
        words.segments.last(words.is_word & ~words.has(kinds.SMALL_NUMBER) & ~in_level),
        words.segments.last(words.is_word & ~words.has(kinds.SMALL_NUMBER)),
        words.segments.last(words.is_word),
    ):
        rows = candidates[candidates != NOWHERE][::-1]  # backwards, so that a title's first is the one kept
        rows = rows[heads[words.title_id[rows]] == NOWHERE]
        heads[words.title_id[rows]] = rows
    return heads


def _holder_of_each_segment(words: WordTable) -> Integers:
    """Its last plain role, or failing that its last role that is a rank word too, as in `Fire Chief`."""
    is_role, is_rank = words.has(kinds.ROLE) & ~names_whom_it_serves(words), words.has(kinds.RANK)
    plain, ranking = words.segments.last(is_role & ~is_rank), words.segments.last(is_role & is_rank)
    has_both = (plain != NOWHERE) & (ranking > plain)
    return np.where((plain == NOWHERE) | has_both & _rank_names_holder(words, plain, ranking), ranking, plain)


def _rank_names_holder(words: WordTable, plain: Integers, ranking: Integers) -> Flags:
    """For each segment with a ranking role after its plain one, whether the ranking role is the holder.

    It is in `Nurse Assistant` and `Nurse Team Lead`, but not in `Developer Lead` or `Engineer-Assistant`.
    """
    segments, rows = words.segments, np.arange(len(words))
    is_ranking_role = words.has(kinds.ROLE) & words.has(kinds.RANK)
    is_only_level = words.has(kinds.RANK | kinds.SMALL_NUMBER) & ~is_ranking_role
    closes_segment = segments.last(~is_only_level & ~words.has(kinds.HYPHEN)) == ranking

    is_between = (rows > plain[segments.of_row]) & (rows < ranking[segments.of_row]) & ~is_ranking_role
    is_other_glue = words.has(kinds.GLUE) & ~words.has(kinds.LISTING_GLUE)
    is_hyphenated = words.has(kinds.HYPHEN) & words.precedes(is_ranking_role)
    is_cut_off = segments.any(is_between & (is_only_level | is_other_glue | is_hyphenated))
    is_level_after_role = ~segments.any(is_between) & (
        segments.last(words.has(kinds.RANK_AFTER_ROLE)) > plain
    )
    names_holder: Flags = closes_segment & ~is_cut_off & ~is_level_after_role
    return names_holder


def _next_names_the_holder(words: WordTable) -> Flags:
    """Whether the segment after each one is set off and ends a phrase with a role.

    So `Associate, Tax Manager` is a manager, while `Head of Nurse Training` is a head.
    """
    is_plain_role = words.kind & (kinds.ROLE | kinds.RANK) == kinds.ROLE
    is_level = words.has(kinds.SMALL_NUMBER | kinds.RANK_AFTER_ROLE) | words.has(kinds.RANK) & ~words.has(
        kinds.ROLE
    )
    goes_on = words.precedes(words.is_word & ~is_level & ~words.has(kinds.GLUE))
    is_set_off = words.segments.any(words.has(kinds.COMMA | kinds.OPEN) & ~words.opens_title)
    return np.append((is_set_off & words.segments.any(is_plain_role & ~goes_on))[1:], False)[
        : words.segments.count
    ]
