"""The grammar of a title: which words are its level, which is its head, and the order that others share.

All of it follows from the title's shape, the kinds of its tokens, so it is worked out once per shape.
`Senior Manager, Tax` has the shape "LR,w": a rank word, a role, a break and a plain word.
"""

import re
from functools import lru_cache
from typing import NamedTuple

from jobtitles.canonical.tokens import CACHE_SIZE

_SEGMENT = re.compile(r"[^,():]*[wRLDNk][^,():]*")
_WORDS = re.compile(r"[wRLDNk]")
_ONLY_LEVEL = re.compile(r"[LDN/&-]+")
# A small number after a role or rank word, or one that ends a segment: not the 3 of `3 Axis Machinist`.
_GRADE = re.compile(r"(?<=[RLD])[-/]?N(?:[/&-]?N)*|(?<=[w/-])N(?:[/&-]?N)*$")
# `Assistant` ranks `Assistant Tax Manager` and `Tax Assistant Manager`, but not `Assistant to the Manager`.
_RANK_BEFORE_HEAD = re.compile(r"^(?:[LD](?!k)|[N/&-])+|L(?!k)|D(?=[-/]?[LDR])")
_RANK_AFTER_HEAD = re.compile(r"L[LN/-]*$")
_LISTED_PAIR = re.compile(r"[wR][&/][wR]")
_STRAY_MARKS = re.compile(r"^[,)/&:-]+|[,(/&:-]+$|[,/-](?=[,()])|(?<=\()[,/-]+|\([,/-]*\)")


class Layout(NamedTuple):
    """Positions in a title's list of tokens."""

    segments: int  # how many
    level: list[int]
    work: list[int]  # the other words, as written
    qualifiers: list[list[int]]  # the segments, or their ends, that could as well stand in front
    core: list[int]  # the rest of the work, which ends with the head
    listed_pairs: list[int]  # the first of two words that may change places: `Sales and Marketing`
    shown: list[int]  # the tokens of its label
    work_shown: list[int]


@lru_cache(CACHE_SIZE)
def lay_out(shape: str) -> Layout:
    """The layout of any title of this shape, which must hold a word."""
    segments = [match.span() for match in _SEGMENT.finditer(shape)]
    (start, stop), head = _find_head(shape, segments)
    level = sorted(_find_level(shape, segments, head) - {head})
    work = [match.start() for match in _WORDS.finditer(shape) if match.start() not in level]
    parts = [(head + 1, stop), *(segment for segment in segments if segment != (start, stop))]
    qualifiers = [[at for at in work if first <= at < last] for first, last in parts]
    return Layout(
        segments=len(segments),
        level=level,
        work=work,
        qualifiers=[qualifier for qualifier in qualifiers if qualifier],
        core=[at for at in work if start <= at <= head],
        listed_pairs=[match.start() for match in _LISTED_PAIR.finditer(shape)],
        shown=_tidy(shape, []),
        work_shown=_tidy(shape, level),
    )


def _find_head(shape: str, segments: list[tuple[int, int]]) -> tuple[tuple[int, int], int]:
    """The word that names the job's holder, and its segment: the last role in the first segment with one."""
    for start, stop in segments:
        segment = shape[start:stop]
        # `Associate, Tax Manager` is a manager, but `Head of Nurse Training` is a head.
        ranks_another = _ONLY_LEVEL.fullmatch(segment) and re.match(r"[,(][^,():]*RN?(?![wRD])", shape[stop:])
        role = re.search(r"R[^R]*$", segment) or re.search(r"D[^D]*$", segment)
        if role and not ranks_another:
            # In `Nurse Assistant` the rank word is the role.
            closer = re.match(r"R[w/&-]*D+(?=[LN-]*$)|.", segment[role.start() :])
            return (start, stop), start + role.start() + (closer.end() if closer else 1) - 1
    start, stop = next((s for s in segments if not _ONLY_LEVEL.fullmatch(shape, *s)), segments[0])
    words = [match.start() for match in _WORDS.finditer(shape, start, stop)]
    return (start, stop), next((at for at in reversed(words) if shape[at] != "N"), words[-1])


def _find_level(shape: str, segments: list[tuple[int, int]], head: int) -> set[int]:
    spans: list[tuple[int, int]] = []
    for start, stop in segments:
        segment = shape[start:stop]
        found = [match.span() for match in _GRADE.finditer(segment)]
        if start <= head < stop:
            at = head - start
            found += [match.span() for match in _RANK_BEFORE_HEAD.finditer(segment[: at + 1])]
            found += [match.span() for match in _RANK_AFTER_HEAD.finditer(segment, at + 1)]
        elif _ONLY_LEVEL.fullmatch(segment) and shape[start - 1 : start] != ":":  # not `Chief of Staff`
            found.append((0, len(segment)))
        spans += [(start + first, start + last) for first, last in found]
    first_word = len(shape) - len(shape.lstrip(",()/&:g-"))
    return {
        at
        for first, last in spans
        for at in range(first, last)
        if shape[at] in "LD" or (shape[at] == "N" and at != first_word)
    }


def _tidy(shape: str, without: list[int]) -> list[int]:
    """The tokens left, less the marks that taking out tags or the level has left dangling."""
    kept = [at for at in range(len(shape)) if at not in without]
    while stray := _STRAY_MARKS.search("".join(shape[at] for at in kept)):
        del kept[stray.start() : stray.end()]
    return kept
