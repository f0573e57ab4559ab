"""The grammar of a title: which words are its level, which is its head, and the order that others share.

All of it follows from the title's shape, the kinds of its tokens, so it is worked out once per shape.
`Senior Manager, Tax` has the shape "LR,w". tokens.py names the kinds:

    R  role (manager)     D  rank word or role (assistant)        w  other word     , ( )  breaks    :  of
    L  rank word (senior) T  the same, but a rank after a role    N  small number   k  kept glue     &  and
"""

import re
from bisect import bisect_left
from typing import NamedTuple

from jobtitles.canonical.memo import Memo

LIST_MARK = "&"

_WORDS = "wRLDTNk"
_SEGMENT = re.compile(rf"[^,():]*[{_WORDS}][^,():]*")
_MAY_BE_LEVEL = re.compile(r"[LDTN]")
_ONLY_LEVEL = re.compile(r"[LDTN/&-]+")
# The last role; but in `Nurse Assistant` and `Nurse Team Lead` it is the rank word that names the holder.
_HEAD = re.compile(r".*R(?:D+|[w/&-]*[w/&][DT]+)(?=[LN-]*$)|.*R|.*[DT]")
_NEXT_NAMES_HOLDER = re.compile(r"[,(][^,():]*R(?![wRD])")
# A small number after a role or rank word, or one that ends a segment: not the 3 of `3 Axis Machinist`.
_GRADE = re.compile(r"(?<=[RLDT])[-/]?N(?:[/&-]?N)*|(?<=[w/-])N(?:[/&-]?N)*$")
# `Assistant` ranks `Assistant Tax Manager` and `Tax Assistant Manager`, but not `Assistant to the Manager`.
_RANK_BEFORE_HEAD = re.compile(r"^(?:[LDT](?!k)|[N/&-])+|L(?!k)|[DT](?=-?[LDTR])")
_RANK_AFTER_HEAD = re.compile(r"(?:L|-D|(?<=[RN-])T)[LTN/-]*$")
_LIST = re.compile(r"(?<=[wRDT])[&/](?=[wRDT])")
_STRAY_MARKS = re.compile(r"^[,)/&:-]+|[,(/&:-]+$|[,/-](?=[,()])|(?<=\()[,/-]+|\([,/-]*\)")


class Layout(NamedTuple):
    """Positions in a title's list of tokens."""

    segments: int  # how many
    level: list[int]
    work: list[int]  # the other words, as written
    # The work in pieces, with the marks inside its lists: the segments that could as well stand in front,
    # and last the piece that ends with the head. Empty when that is all of it.
    parts: list[list[int]]
    shown: list[int]  # the tokens of its label
    work_shown: list[int]


def _lay_out(shape: str) -> Layout:
    """The layout of any title of this shape, which must hold a word."""
    segments = [match.span() for match in _SEGMENT.finditer(shape)]
    (start, stop), head = _find_head(shape, segments)
    level = _find_level(shape, segments, head) if _MAY_BE_LEVEL.search(shape) else []
    work = [at for at, kind in enumerate(shape) if kind in _WORDS and at not in level]
    lists = [
        at
        for match in _LIST.finditer(shape)
        if (at := match.start()) - 1 not in level and at + 1 not in level
    ]
    ordered = sorted(work + [at for at in lists if at != head + 1]) if lists else work
    spans = [(head + 1, stop), *[span for span in segments if span[0] != start], (start, head + 1)]
    parts = [
        part
        for first, last in spans
        if (part := ordered[bisect_left(ordered, first) : bisect_left(ordered, last)])
    ]
    shown = _tidy(shape, list(range(len(shape))))
    kept = [at for at in shown if at not in level] if level else []
    work_shown = _tidy("".join([shape[at] for at in kept]), kept) if level else shown
    return Layout(len(segments), level, work, parts if parts != [work] else [], shown, work_shown)


def _find_head(shape: str, segments: list[tuple[int, int]]) -> tuple[tuple[int, int], int]:
    """The word that names the job's holder, and its segment: the first with a role, or else with any word."""
    for start, stop in segments:
        # `Associate, Tax Manager` is a manager, but `Head of Nurse Training` is a head.
        ranks_another = _ONLY_LEVEL.fullmatch(shape, start, stop) and _NEXT_NAMES_HOLDER.match(shape, stop)
        if not ranks_another and (role := _HEAD.match(shape, start, stop)):
            return (start, stop), role.end() - 1
    start, stop = next((span for span in segments if not _ONLY_LEVEL.fullmatch(shape, *span)), segments[0])
    words = [at for at in range(start, stop) if shape[at] in _WORDS]
    return (start, stop), next((at for at in reversed(words) if shape[at] != "N"), words[-1])


def _find_level(shape: str, segments: list[tuple[int, int]], head: int) -> list[int]:
    places: set[int] = set()
    for start, stop in segments:
        segment = shape[start:stop]
        found = [match.span() for match in _GRADE.finditer(segment)] if "N" in segment else []
        if start <= head < stop:
            found += [match.span() for match in _RANK_BEFORE_HEAD.finditer(segment, 0, head - start + 1)]
            found += [match.span() for match in _RANK_AFTER_HEAD.finditer(segment, head - start + 1)]
        elif _ONLY_LEVEL.fullmatch(segment) and shape[start - 1 : start] != ":":  # not `Chief of Staff`
            found.append((0, len(segment)))
        for first, last in found:
            places.update(range(start + first, start + last))
    opening = len(shape) - len(shape.lstrip(",()/&:g-"))
    return sorted(at for at in places - {head} if shape[at] in ("LDT" if at == opening else "LDTN"))


def _tidy(shape: str, places: list[int]) -> list[int]:
    """The places of a shape's tokens, less the marks that taking out tags or the level has left dangling."""
    while stray := _STRAY_MARKS.search(shape):
        shape = shape[: stray.start()] + shape[stray.end() :]
        del places[stray.start() : stray.end()]
    return places


LAYOUTS = Memo(_lay_out)  # by shape
