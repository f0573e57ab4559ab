"""One order of words for all the ways to write a title that mean the same."""

from dataclasses import replace

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from jobtitles.words import kinds
from jobtitles.words.arrays import Flags, Groups, Integers, join_texts, opens_a_run, pair
from jobtitles.words.table import WordTable

# Stands for the `and` or `/` between the items of a list.
LIST_MARK = "&"


def shared_order(words: WordTable, heads: Integers, is_level: Flags) -> pa.Array:
    """The work with its qualifiers first, in alphabetical order, and its head last.

    `Manager, Tax`, `Manager of Tax` and `Tax Manager` all give `tax manager`. A qualifier is what follows
    the head in its segment, or any other segment.
    """
    is_work = words.is_word & ~is_level
    is_list_mark = _list_marks(words, heads, is_work)
    rows = (is_work | is_list_mark).nonzero()[0]
    marked = np.where(is_list_mark, words.vocabulary.add([LIST_MARK]), words.word)

    title_ids, segment = words.title_id[rows], words.segments.of_row[rows]
    head = heads[title_ids]
    is_core = (segment == words.segments.of_row[head]) & (rows <= head)
    parts = Groups.opening_at(opens_a_run(2 * segment + is_core))
    place = _alphabetical_places(words.vocabulary.array, marked[rows], parts, title_ids, is_core)
    place = np.where(is_core, parts.count, place[parts.of_row])
    return replace(words, word=marked).text(rows[pair(title_ids, place).argsort(kind="stable")])


def _list_marks(words: WordTable, heads: Integers, is_work: Flags) -> Flags:
    """Each `and` or `/` between two words of the work, unless it stands straight after the head."""
    is_item = is_work & ~words.has(kinds.SMALL_NUMBER | kinds.GLUE)
    is_head = np.arange(len(words)) == heads[words.title_id]
    is_between_items = words.follows(is_item & ~is_head) & words.precedes(is_item)
    return words.has(kinds.LISTING_GLUE | kinds.SLASH) & is_between_items


def _alphabetical_places(
    texts: pa.Array, word: Integers, parts: Groups, title_ids: Integers, is_core: Flags
) -> Integers:
    """For each part, a number that sorts it among its title's qualifiers. Most titles have one at most."""
    is_first_of_qualifier = opens_a_run(parts.of_row) & ~is_core
    has_several = np.bincount(title_ids, is_first_of_qualifier)[title_ids] > 1
    rows = (has_several & ~is_core).nonzero()[0]
    places = np.zeros(parts.count, np.int64)
    if not len(rows):
        return places
    rivals = Groups.opening_at(is_first_of_qualifier[rows])
    order = pc.sort_indices(join_texts(texts.take(word[rows]), rivals.of_row, rivals.count, " ")).to_numpy()
    places[parts.of_row[rows[is_first_of_qualifier[rows]]][order]] = np.arange(rivals.count)
    return places
