"""Stretches of a title that name no holder: a level by itself, or the person whom the holder serves."""

from jobtitles.words import kinds
from jobtitles.words.arrays import Flags, flagged, spread
from jobtitles.words.table import WordTable

# What may stand in a segment that is nothing but a level, such as `Senior/Lead` or `2`.
LEVEL_OR_LINK = kinds.RANK | kinds.SMALL_NUMBER | kinds.SLASH | kinds.HYPHEN | kinds.LISTING_GLUE


def segments_of_level(words: WordTable) -> Flags:
    """Whether each segment holds nothing but rank words, small numbers and the marks between them."""
    return ~words.segments.any(~words.has(LEVEL_OR_LINK | kinds.SEGMENT_EDGE))


def names_whom_it_serves(words: WordTable) -> Flags:
    """The rows of `to the Deputy Director` in `Secretary to the Deputy Director`, which are not the holder's.

    They run to the segment's end, from any glue after a role that neither lists nor splits.
    """
    is_other_glue = words.has(kinds.GLUE) & ~words.has(
        kinds.LISTING_GLUE | kinds.SPLITTING_GLUE | kinds.IN_ROLE
    )
    glue = is_other_glue.nonzero()[0]
    before = glue - 1 - words.has(kinds.SMALL_NUMBER)[glue - 1]
    segment = words.segments.of_row
    glue = glue[words.has(kinds.ROLE)[before] & (segment[before] == segment[glue]) & (before >= 0)]
    return flagged(spread(glue, segment.searchsorted(segment[glue], "right"))[0], len(words))
