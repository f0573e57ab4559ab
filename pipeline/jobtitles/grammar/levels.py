"""The level of a title: its rank words and grade, such as the `senior` and `2` of `Senior Tax Analyst II`."""

import numpy as np

from jobtitles.grammar.asides import names_whom_it_serves, segments_of_level
from jobtitles.grammar.role_words import role_words
from jobtitles.words import kinds
from jobtitles.words.arrays import NOWHERE, Flags, Groups, Integers
from jobtitles.words.table import WordTable

_LINK = kinds.SLASH | kinds.HYPHEN | kinds.LISTING_GLUE


def find_levels(words: WordTable, heads: Integers) -> Flags:
    """Whether each row is part of its title's level. A head never is, nor a number that opens the title."""
    rows, head, segment = np.arange(len(words)), heads[words.title_id], words.segments.of_row
    is_with_head = segment == segment[head]
    is_level = (
        _grades(words)
        | is_with_head & (rows < head) & _ranks_before_head(words)
        | is_with_head & _ranks_after_head(words, rows > head)
        | ~is_with_head & _ranks_set_off(words)[segment]
    )
    opens_title = rows == words.titles.first(words.is_word)[words.title_id]
    is_own_rank = words.has(kinds.RANK) & ~names_whom_it_serves(words)
    may_be_level = is_own_rank | words.has(kinds.SMALL_NUMBER) & ~opens_title
    found: Flags = is_level & may_be_level & (rows != head)
    return found


def announces_a_grade(words: WordTable) -> Flags:
    """The `level` of `Level 3 Engineer`, which says no more than the `3` of `Engineer III`."""
    is_listed = words.is_among(role_words().announce_a_grade)
    return is_listed & words.precedes(words.has(kinds.NUMBER))


def _grades(words: WordTable) -> Flags:
    """Small numbers, alone or as in `1/2`, after a role or rank or at a segment's end: not `3 Axis Machinist`."""
    is_number = words.has(kinds.SMALL_NUMBER)
    goes_on = words.follows(is_number | words.has(_LINK) & words.follows(is_number))
    numbers = is_number.nonzero()[0]
    runs = Groups.opening_at(~goes_on[numbers])

    is_role_or_rank, is_mark = words.has(kinds.ROLE | kinds.RANK), words.has(kinds.HYPHEN | kinds.SLASH)
    follows_role = words.follows(is_role_or_rank | is_mark & words.follows(is_role_or_rank))
    follows_work = words.follows(words.is_word & ~words.has(kinds.GLUE | kinds.SMALL_NUMBER) | is_mark)
    ends_segment = ~words.precedes(~words.has(kinds.SEGMENT_EDGE))
    is_grade = runs.any(follows_role[numbers]) | runs.any(follows_work[numbers]) & runs.any(
        ends_segment[numbers]
    )
    is_number[numbers] = is_grade[runs.of_row]
    return is_number


def _ranks_before_head(words: WordTable) -> Flags:
    """`Assistant` ranks `Assistant Tax Manager` and `Tax Assistant Manager`, but not `Assistant to the Manager`."""
    is_kept_glue = words.is_word & words.has(kinds.GLUE)
    is_rank = words.has(kinds.RANK) & ~words.precedes(is_kept_glue)
    first_other = words.segments.first(~is_rank & ~words.has(kinds.SMALL_NUMBER | _LINK | kinds.SEGMENT_EDGE))
    first_other = np.where(first_other == NOWHERE, len(words), first_other)
    opens_segment = np.arange(len(words)) < first_other[words.segments.of_row]

    is_role_or_rank = words.has(kinds.ROLE | kinds.RANK)
    precedes_role = words.precedes(
        is_role_or_rank | words.has(kinds.HYPHEN) & words.precedes(is_role_or_rank)
    )
    found: Flags = opens_segment | is_rank & (~words.has(kinds.ROLE) | precedes_role)
    return found


def _ranks_after_head(words: WordTable, is_after_head: Flags) -> Flags:
    """The ranks that close a segment: `Analyst Senior`, `Developer Lead`, `Engineer-Assistant`."""
    segments, rows = words.segments, np.arange(len(words))
    is_only_rank = words.kind & (kinds.RANK | kinds.ROLE) == kinds.RANK
    is_plain_role = words.kind & (kinds.RANK | kinds.ROLE) == kinds.ROLE
    may_close = is_only_rank | words.has(
        kinds.RANK_AFTER_ROLE | kinds.SMALL_NUMBER | kinds.SLASH | kinds.HYPHEN
    )
    is_near_end = rows >= segments.last(~may_close)[segments.of_row]

    is_hyphenated = words.has(kinds.RANK) & words.follows(words.has(kinds.HYPHEN))
    follows_role = words.has(kinds.RANK_AFTER_ROLE) & words.follows(
        is_plain_role | words.has(kinds.SMALL_NUMBER)
    )
    first = segments.first((is_only_rank | is_hyphenated | follows_role) & is_after_head & is_near_end)
    found: Flags = rows >= np.where(first == NOWHERE, len(words), first)[segments.of_row]
    return found


def _ranks_set_off(words: WordTable) -> Flags:
    """Whether each segment is a level by itself: `Accountant, Senior`, but not `Chief of Staff`."""
    return segments_of_level(words) & ~words.segments.any(words.has(kinds.SPLITTING_GLUE))
