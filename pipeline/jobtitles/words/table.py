"""The word table: a row for each word or mark of each title, which every pass reads and rewrites as arrays."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise

import numpy as np
import numpy.typing as npt
import pyarrow as pa
import pyarrow.compute as pc

from jobtitles.words.arrays import (
    NOWHERE,
    TEXT,
    Flags,
    Groups,
    Integers,
    flagged,
    join_texts,
    opens_a_run,
    spread,
)
from jobtitles.words.kinds import CLOSE, OPEN, SEGMENT_EDGE, TIGHT, UNSHOWN, WORD
from jobtitles.words.vocabulary import Vocabulary

Kinds = npt.NDArray[np.uint32]

_COLUMNS = ("title_id", "word", "kind", "shown", "written")


@dataclass(frozen=True, eq=False)
class WordTable:
    """The rows of a title stand together, in the order written, and titles in the order of their ids.

    Once its short forms are spelt out, `Sr. Mgr, HR` is these rows, with the numbers given as their texts:

        word       kind           shown    written
        senior     WORD, RANK     senior   Sr
        manager    WORD, ROLE     manager  Mgr
        ,          COMMA, TIGHT   ,        ,
        human      WORD, UNSHOWN  human    HR
        resources  WORD           HR       HR
    """

    title_id: Integers
    word: Integers  # in lower case: a number in `vocabulary`
    kind: Kinds  # the bits of kinds.py
    shown: Integers  # as a label shows it, but for capitals: a number in `forms`
    written: Integers  # what the title had in its place: a number in `forms`
    vocabulary: Vocabulary
    forms: Vocabulary
    title_count: int  # every `title_id` is below it. A missing title has no rows

    def __len__(self) -> int:
        return len(self.word)

    # What the rows are.

    def has(self, kinds: int) -> Flags:
        """Whether each row is of any of these kinds."""
        return (self.kind & kinds).astype(bool)

    def is_among(self, listed: Iterable[str]) -> Flags:
        """Whether each row is one of these words."""
        numbers = self.vocabulary.find(listed)
        return flagged(numbers, len(self.vocabulary) + 1).take(self.word)  # the last flag is NOWHERE's

    @cached_property
    def is_word(self) -> Flags:
        return self.has(WORD)

    @cached_property
    def word_rows(self) -> Integers:
        return self.is_word.nonzero()[0]

    @cached_property
    def opens_title(self) -> Flags:
        return opens_a_run(self.title_id)

    @cached_property
    def titles(self) -> Groups:
        return Groups(self.title_id, self.title_count)

    @cached_property
    def segments(self) -> Groups:
        """`Director of Tax, Audit` has three. The break or glue that opens one is its first row."""
        return Groups.opening_at(self.opens_title | self.has(SEGMENT_EDGE))

    def follows(self, flags: Flags) -> Flags:
        """Whether the row before each row is flagged, and of the same title."""
        shifted = np.zeros(len(self), bool)
        shifted[1:] = flags[:-1] & ~self.opens_title[1:]
        return shifted

    def precedes(self, flags: Flags) -> Flags:
        """Whether the row after each row is flagged, and of the same title."""
        shifted = np.zeros(len(self), bool)
        shifted[:-1] = flags[1:] & ~self.opens_title[1:]
        return shifted

    def word_beside(self, rows: Integers, way: int) -> tuple[Integers, Flags]:
        """The row of the nearest word after (1) or before (-1) each row, and whether its title has one."""
        at = self.word_rows.searchsorted(rows, "right") if way > 0 else self.word_rows.searchsorted(rows) - 1
        nearest = self.word_rows.take(at, mode="clip") if len(self.word_rows) else rows
        return nearest, (self.title_id[nearest] == self.title_id[rows]) & ((nearest - rows) * way > 0)

    # New tables.

    def take(self, rows: Integers) -> "WordTable":
        return replace(self, **{name: getattr(self, name).take(rows) for name in _COLUMNS})

    def where(self, flags: Flags) -> "WordTable":
        """The flagged rows."""
        return self if flags.all() else self.take(flags.nonzero()[0])

    def numbered_by(self, other: Vocabulary) -> "WordTable":
        """The table with another vocabulary's number for each word, and one past the last for a word that it lacks."""
        in_table = self.vocabulary.find(other.texts)
        numbers = np.full(len(self.vocabulary), len(other))
        numbers[in_table[in_table != NOWHERE]] = (in_table != NOWHERE).nonzero()[0]
        return replace(self, word=numbers.take(self.word), vocabulary=other)

    def halves(self) -> tuple["WordTable", "WordTable"]:
        """The earlier titles and the later ones, with about as many rows each. They share the table's memory."""
        middle = self.title_id.searchsorted(self.title_id[len(self) // 2])
        earlier, later = (
            replace(self, **{name: getattr(self, name)[rows] for name in _COLUMNS})
            for rows in (slice(middle), slice(middle, None))
        )
        return earlier, later

    def in_titles(self, title_ids: Integers) -> Flags:
        """Whether each row is in one of these titles."""
        return flagged(title_ids, self.title_count)[self.title_id]

    def with_kind(self, rows: Integers, add: int = 0, remove: int = 0) -> "WordTable":
        """The table with these rows of other kinds."""
        if not len(rows):
            return self
        kind = self.kind.copy()
        kind[rows] = kind[rows] & ~np.uint32(remove) | add
        return replace(self, kind=kind)

    def splice(self, starts: Integers, stops: Integers, texts: "WordTable", chosen: Integers) -> "WordTable":
        """The table with each span of rows replaced by a title of `texts`: the one `chosen` for it.

        The spans are in order and do not overlap. A bracket inside one stays, and NOWHERE puts nothing.
        """
        firsts, lasts = texts.title_id.searchsorted(chosen), texts.title_id.searchsorted(chosen, "right")
        new, span = spread(firsts, lasts)
        old, _ = spread(starts, stops)
        copies = np.ones(len(self), np.int64)
        copies[old] = (self.kind[old] & (OPEN | CLOSE)).astype(bool)
        copies[starts] = lasts - firsts
        table = self.take(np.arange(len(self)).repeat(copies))

        rows = (copies.cumsum()[starts] - lasts)[span] + new
        # After a bracket or a slash, the first word that a label shows follows as closely as the old one did.
        is_first_shown = (new == firsts[span]) | (texts.kind[new - 1] & UNSHOWN).astype(bool)
        table.kind[rows] = texts.kind[new] | table.kind[rows] & TIGHT * is_first_shown
        table.word[rows], table.shown[rows] = texts.word[new], texts.shown[new]
        return table

    def with_titles(self, rows: Integers, titles: "WordTable") -> "WordTable":
        """The table with these rows, which are whole titles, replaced by those titles as they now are."""
        before = self.title_id.searchsorted(titles.title_id)
        at = before - rows.searchsorted(before)
        table = self.take(np.insert(np.delete(np.arange(len(self)), rows), at, 0))
        for name in _COLUMNS:
            getattr(table, name)[at + np.arange(len(at))] = getattr(titles, name)
        return table

    @staticmethod
    def merge(tables: Sequence["WordTable"]) -> "WordTable":
        """Tables that hold different titles of one table, as one again."""
        if len(filled := [table for table in tables if len(table)]) < 2:
            return (filled or tables)[0]
        columns = {name: np.concatenate([getattr(table, name) for table in filled]) for name in _COLUMNS}
        both = replace(filled[0], **columns)  # type: ignore[arg-type]
        is_in_order = all(a.title_id[-1] < b.title_id[0] for a, b in pairwise(filled))
        return both if is_in_order else both.take(both.title_id.argsort(kind="stable"))

    # Text. Each of these gives one for every title, and the empty text for a title with none of the rows.

    def text(self, rows: Integers | None = None) -> pa.Array:
        """The words in these rows, with spaces between. By default all words: the canonical titles."""
        rows = self.word_rows if rows is None else rows
        words = self.vocabulary.array.take(self.word[rows])
        return join_texts(words, self.title_id[rows], self.title_count, " ")

    def wording(self, rows: Integers) -> pa.Array:
        """These rows as a label shows them, but for capitals: `senior manager, HR`."""
        rows = rows[self.kind[rows] & UNSHOWN == 0]
        title_ids, forms = self.title_id[rows], self.forms.array
        is_spaced = (self.kind[rows] & TIGHT == 0) & ~opens_a_run(title_ids)
        spaced = pc.binary_join_element_wise(pa.scalar("", TEXT), forms, pa.scalar(" ", TEXT))
        shown = pa.concat_arrays([forms, spaced]).take(self.shown[rows] + is_spaced * len(forms))
        return join_texts(shown, title_ids, self.title_count, "")

    def span_text(self, starts: Integers, stops: Integers) -> pa.Array:
        """Unlike the others, a text for each span of rows: its words, with spaces between."""
        rows, span = spread(starts, stops)
        is_word = self.is_word[rows]
        words = self.vocabulary.array.take(self.word[rows[is_word]])
        return join_texts(words, span[is_word], len(starts), " ")
