"""The phrases of a title that might stand before its noun in its role.

`Regional Sales Manager, Dental` offers `regional`, `sales`, `regional sales` and `dental`.
"""

from dataclasses import dataclass

import numpy as np

from jobtitles.grammar.holders import Holders
from jobtitles.grammar.phrase_keys import Hashes, KeyedRow, Keys
from jobtitles.grammar.role_words import role_words
from jobtitles.words import kinds
from jobtitles.words.arrays import NOWHERE, Flags, Groups, Integers, flagged, opens_a_run

# The words in a qualifier, at most. Longer ones are rarely right, and each length adds to the time.
LONGEST = 3


@dataclass(frozen=True, eq=False)
class Runs:
    """The words that may qualify a noun, in runs that no break, level or noun interrupts. Arrays are by word."""

    rows: Integers  # in the word table
    title_id: Integers
    keys: Keys
    groups: Groups
    opens: Flags
    closes: Flags
    is_before_noun: Flags  # whether its run is the last before the noun, in the noun's segment
    is_main: Flags  # whether its run is that one or, for want of one, the title's first


@dataclass(frozen=True, eq=False)
class Qualifiers:
    """Arrays are by qualifier, but for `nouns`, which is by title."""

    runs: Runs
    nouns: Hashes
    title_id: Integers
    first: Integers  # its first and last word, as positions in `runs`
    last: Integers
    key: Hashes
    role_key: Hashes  # of the qualifier followed by the noun


def find_qualifiers(holders: Holders, longest: int = LONGEST) -> Qualifiers:
    words = holders.words
    is_used = flagged(words.word, len(words.vocabulary))  # the vocabulary has all the rules' words too
    word_keys = Keys.of_words(words.vocabulary.array.take(is_used.nonzero()[0]))
    key_of_row = (is_used.cumsum() - 1).take(words.word)
    in_words = KeyedRow(word_keys[key_of_row[words.word_rows]])
    nouns = in_words.spans(
        *(words.word_rows.searchsorted(row) for row in (holders.start, holders.stop))
    ).hashes
    runs = _find_runs(holders, word_keys, key_of_row)

    firsts = [np.arange(len(runs.rows))]
    for more in range(longest - 1):
        firsts.append(firsts[-1][~runs.closes[firsts[-1] + more]])
    first, last = np.concatenate(firsts), np.concatenate([some + more for more, some in enumerate(firsts)])
    keys, title_id = KeyedRow(runs.keys).spans(first, last + 1), runs.title_id[first]
    return Qualifiers(runs, nouns, title_id, first, last, keys.hashes, keys.followed_by(nouns[title_id]))


def _find_runs(holders: Holders, word_keys: Keys, key_of_row: Integers) -> Runs:
    words, rows = holders.words, holders.words.word_rows
    title_id = words.title_id[rows]
    is_before, is_after = rows < holders.start[title_id], rows >= holders.stop[title_id]
    is_preposition = words.is_among(role_words().prepositions)[rows]
    is_link = words.is_among(role_words().alternatives)[rows] | is_preposition & is_after
    is_barred = (holders.is_level | holders.is_anothers | words.has(kinds.GLUE))[rows] | is_link
    kept = ((is_before | is_after) & ~is_barred).nonzero()[0]

    rows, title_id, segment = rows[kept], title_id[kept], words.segments.of_row[rows[kept]]
    opens = opens_a_run(segment) | opens_a_run(kept - np.arange(len(kept)))
    groups = Groups.opening_at(opens)
    leads_to_noun = is_before[kept] & (segment == words.segments.of_row[holders.start[title_id]])
    titles = Groups(title_id, words.title_count)
    nearest = titles.last(leads_to_noun)
    main = np.where(nearest == NOWHERE, titles.first(opens), nearest)
    is_main = groups.of_row == groups.of_row[main[title_id]]
    keys = word_keys[key_of_row[rows]]
    return Runs(rows, title_id, keys, groups, opens, np.roll(opens, -1), is_main & leads_to_noun, is_main)
