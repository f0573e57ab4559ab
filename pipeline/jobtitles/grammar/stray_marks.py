"""A label must not show the marks that taking out a tag or a place has left dangling: `Cook - ()`."""

import numpy as np
import pyarrow as pa

from jobtitles.words import kinds
from jobtitles.words.arrays import NOWHERE, Flags, Groups, opens_a_run
from jobtitles.words.table import WordTable

_SEPARATOR = kinds.COMMA | kinds.SLASH | kinds.HYPHEN
_LINK = _SEPARATOR | kinds.SPLITTING_GLUE | kinds.LISTING_GLUE


def label_wording(words: WordTable) -> pa.Array:
    """Each title as its label shows it, but for capitals: without the marks and glue that join nothing."""
    rows = (~words.has(kinds.UNSHOWN)).nonzero()[0]
    for is_stray in (_in_empty_brackets, _at_an_end, _beside_a_break):
        rows = rows[~is_stray(words.kind[rows], opens_a_run(words.title_id[rows]))]
    follows_bracket = rows[1:][words.kind[rows[:-1]] & kinds.OPEN > 0]
    closing = rows[words.kind[rows] & kinds.CLOSE > 0]
    return words.with_kind(np.append(follows_bracket, closing), add=kinds.TIGHT).wording(rows)


def _in_empty_brackets(kind: np.ndarray, opens_title: Flags) -> Flags:
    """An opening bracket starts a run that goes on through separators, and is empty if a closing one ends it."""
    is_close = kind & kinds.CLOSE > 0
    runs = Groups.opening_at(opens_title | (kind & (_SEPARATOR | kinds.CLOSE) == 0) | np.roll(is_close, 1))
    is_empty: Flags = (runs.any(kind & kinds.OPEN > 0) & runs.any(is_close))[runs.of_row]
    return is_empty


def _at_an_end(kind: np.ndarray, opens_title: Flags) -> Flags:
    titles, rows = Groups.opening_at(opens_title), np.arange(len(kind))
    first, last = (
        titles.first(kind & (_LINK | kinds.CLOSE) == 0),
        titles.last(kind & (_LINK | kinds.OPEN) == 0),
    )
    is_outside: Flags = (rows < first[titles.of_row]) | (rows > last[titles.of_row])
    return is_outside


def _beside_a_break(kind: np.ndarray, opens_title: Flags) -> Flags:
    """Separators that a break follows, or that follow an opening bracket."""
    marks = (kind & (_SEPARATOR | kinds.BREAK) > 0).nonzero()[0]
    runs = Groups.opening_at(opens_a_run(marks - np.arange(len(marks))) | opens_title[marks])
    at = np.arange(len(marks))
    first_open = runs.first(kind[marks] & kinds.OPEN > 0)[runs.of_row]
    precedes_break = at < runs.last(kind[marks] & kinds.BREAK > 0)[runs.of_row]
    is_stray = np.zeros(len(kind), bool)
    is_stray[marks] = (kind[marks] & _SEPARATOR > 0) & (
        precedes_break | (first_open != NOWHERE) & (at > first_open)
    )
    return is_stray
