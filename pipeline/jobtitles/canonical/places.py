"""Move where, or for whom, the work is done to the title's place: `Cook - Tulsa, OK`.

place_words.py says what each word may be, place_finding.py which words make a place, and place_names.py which
parts read like an employer's name. This takes them out.
"""

from dataclasses import replace

import numpy as np
import pyarrow as pa

from jobtitles.canonical import place_words as said
from jobtitles.canonical.place_finding import SIGNS, Candidates, find_places
from jobtitles.canonical.place_names import find_names
from jobtitles.canonical.place_words import PlaceWords
from jobtitles.canonical.removal import UsualKinds, clauses_of, is_before_all, names_work, with_loose_ends
from jobtitles.canonical.steps import Steps
from jobtitles.rulebook.book import Rulebook
from jobtitles.rulebook.rule import Step, StepKind
from jobtitles.words import kinds
from jobtitles.words.arrays import NOWHERE, Flags, Groups, Integers, flagged, spread
from jobtitles.words.table import Kinds, WordTable
from jobtitles.words.vocabulary import Vocabulary

LONGEST_TITLE = 300  # characters searched for the way a place was written, once for each place
_NO_TITLES = np.zeros(0, np.int64)


class PlaceTaker:
    def __init__(self, rulebook: Rulebook, vocabulary: Vocabulary, usual: UsualKinds) -> None:
        self._words, self._usual = PlaceWords(rulebook, vocabulary), usual

    def take_places(self, table: WordTable, texts: pa.Array, steps: Steps) -> tuple[WordTable, Integers]:
        """The table without its places, each of which becomes a step, and the titles that had one."""
        evidence, kind = self._words.weigh(table), self._usual.of(table)
        is_sign = evidence.has(SIGNS)
        if self._words.is_built_in:
            is_name = find_names(table, evidence, kind)
            is_sign |= is_name | (table.kind & (kinds.NUMBER | kinds.SMALL_NUMBER) == kinds.NUMBER)
        if not is_sign.any():
            return table, _NO_TITLES
        rows = table.titles.any(is_sign)[table.title_id].nonzero()[0]
        words, kind = table.take(rows), kind[rows]
        titles = Candidates.of(words, evidence.take(rows), kind)

        is_place = find_places(titles, is_name[rows]) if self._words.is_built_in else titles.has(said.LISTED)
        is_place &= words.is_word
        is_place &= _keeps_its_work(titles, kind, is_place)
        if not is_place.any():
            return table, _NO_TITLES

        start, stop = _spans(words, is_place)
        in_spans, span = spread(start, stop)
        self._record(titles, in_spans, Groups(span, len(start)), texts, steps)
        is_gone = with_loose_ends(words, clauses_of(words), flagged(in_spans, len(words)))
        return table.where(~flagged(rows[is_gone], len(table))), words.title_id[start]

    def _record(
        self, titles: Candidates, rows: Integers, spans: Groups, texts: pa.Array, steps: Steps
    ) -> None:
        """A step for each place, with its text as written and the strongest sign of a place in it."""
        words, evidence = titles.words.take(rows), titles.evidence.take(rows)
        sign = np.full(spans.count, NOWHERE)
        for bits in (SIGNS, said.LIKELY | said.AT_END | said.STATE, said.NAME | said.LISTED):
            first = spans.first(evidence.has(bits))
            sign = np.where(first == NOWHERE, sign, evidence.source[first])

        is_named = ~words.has(kinds.GLUE) & ~evidence.has(
            said.LEADS_TO_A_PLACE
        )  # `in` is no part of `in Tulsa`
        is_named = ~is_before_all(spans, is_named) | ~spans.any(is_named)[spans.of_row]
        worded = replace(words, title_id=spans.of_row, title_count=spans.count).wording(is_named.nonzero()[0])
        title_ids = words.title_id[spans.first(is_named)]
        distinct, which = np.unique(title_ids, return_inverse=True)
        whole = [text[:LONGEST_TITLE] for text in texts.take(distinct).to_pylist()]
        written = map(_as_written, worded.to_pylist(), map(whole.__getitem__, which.tolist()))

        numbering: dict[tuple[str, int], int] = {}
        numbers = [
            numbering.setdefault(key, len(numbering)) for key in zip(written, sign.tolist(), strict=True)
        ]
        reasons = {source: self._words.reason(source) for source in set(sign.tolist())}
        taken = [Step(StepKind.PLACE, text, *reasons[source]) for text, source in numbering]
        steps.add(title_ids, np.array(numbers, np.int64), taken)


def _keeps_its_work(titles: Candidates, kind: Kinds, is_place: Flags) -> Flags:
    """Whether each row's title would still have a role or, if it had none, some word for its work."""
    is_left = np.where(titles.has_role, titles.is_role, names_work(kind)) & ~is_place
    return titles.in_title_with(is_left)


def _spans(words: WordTable, is_place: Flags) -> tuple[Integers, Integers]:
    """From the first word of each place to its last. `Tulsa, OK` is one place, and a bracket parts two."""
    is_edge = words.is_word & ~is_place | words.has(kinds.OPEN | kinds.CLOSE)
    had_a_tag = words.has(kinds.COMMA) & words.follows(words.has(kinds.COMMA))
    runs = Groups.opening_at(words.opens_title | is_edge | had_a_tag)
    first, last = runs.first(is_place), runs.last(is_place)
    first, last = first[first != NOWHERE], last[first != NOWHERE]
    has_sign = words.follows(words.shown == words.forms.find(["#"]))[first]
    return first - has_sign, last + 1


def _as_written(worded: str, title: str) -> str:
    """The stretch of a title that a label would word like this.

    >>> _as_written("St Louis, MO", "Cook (St. Louis; MO)")
    'St. Louis; MO'
    """
    if worded in title:
        return worded
    letters = "".join(filter(str.isalnum, worded))
    start = "".join(filter(str.isalnum, title)).rfind(letters)
    if start < 0 or not letters:
        return worded
    positions = [at for at, character in enumerate(title) if character.isalnum()]
    return title[positions[start] : positions[start + len(letters) - 1] + 1]
