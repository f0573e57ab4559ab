"""The noun that a title's role and seniority are read from. Of two roles, it is the one named first."""

from dataclasses import dataclass, replace

import numpy as np

from jobtitles.grammar.asides import names_whom_it_serves
from jobtitles.grammar.role_words import role_words
from jobtitles.rulebook.book import Rulebook
from jobtitles.words import kinds
from jobtitles.words.arrays import NOWHERE, Flags, Groups, Integers
from jobtitles.words.table import WordTable


@dataclass(frozen=True, eq=False)
class Holders:
    """For each title, the rows of its noun: one word, or a phrase such as `vice president`.

    A missing title has an empty span.
    """

    words: WordTable  # with each noun in the singular
    start: Integers
    stop: Integers
    is_level: Flags  # by row, as is the next
    is_anothers: (
        Flags  # the `Personal Banker` of `Teller/Personal Banker`, the `Mayor` of `Aide to the Mayor`
    )


def find_holders(words: WordTable, heads: Integers, is_level: Flags, rulebook: Rulebook) -> Holders:
    rows, segment = np.arange(len(words)), words.segments.of_row
    first_named = _first_of_two_roles(words, heads, is_level)
    nouns = np.where(first_named == NOWHERE, heads, first_named)
    start, stop = _whole_nouns(words, nouns)

    is_with_noun = segment == segment[nouns[words.title_id]]
    is_second_role = (first_named != NOWHERE)[words.title_id] & (rows >= stop[words.title_id]) & is_with_noun
    singular = _in_the_singular(words, nouns[nouns != NOWHERE], rulebook)
    return Holders(singular, start, stop, is_level, is_second_role | names_whom_it_serves(words))


def _first_of_two_roles(words: WordTable, heads: Integers, is_level: Flags) -> Integers:
    """For each title, the row of a role that is linked to a later head, as in `Welder II/Fabricator`."""
    head, rows = heads[words.title_id], np.arange(len(words))
    is_alternative = words.is_among(role_words().alternatives)
    is_link = words.has(kinds.SLASH | kinds.LISTING_GLUE) | is_alternative
    # `Nurse-Manager` is one role, but `Firefighter-Emergency Technician` and `Fire Captain-Technician` are two.
    follows_phrase = words.follows(words.follows(words.is_word & ~is_level))
    is_link |= words.has(kinds.HYPHEN) & ((rows + 1 < head) | follows_phrase)
    is_with_head = words.segments.of_row == words.segments.of_row[head]
    is_role = words.has(kinds.ROLE) & ~is_level & (rows < head) & is_with_head
    closes_role = is_link & ~words.has(kinds.IN_ROLE)
    is_graded = is_level & words.has(kinds.SMALL_NUMBER) & words.precedes(closes_role)
    return words.titles.first(is_role & words.precedes(closes_role | is_graded))


def _whole_nouns(words: WordTable, nouns: Integers) -> tuple[Integers, Integers]:
    """The span of the role phrase that each noun is in, or of the noun alone."""
    phrases = Groups.opening_at(~words.has(kinds.IN_ROLE) | words.opens_title)
    bounds = np.append(phrases.first(np.ones(len(words), bool)), len(words))
    start, stop = np.zeros_like(nouns), np.zeros_like(nouns)
    present = (nouns != NOWHERE).nonzero()[0]
    start[present], stop[present] = (bounds[phrases.of_row[nouns[present]] + side] for side in (0, 1))

    for opener, noun in role_words().opens_a_noun.items():
        opener_word, noun_word = words.vocabulary.find([opener, noun])
        titles = present[words.word[nouns[present]] == noun_word]
        first = words.segments.first(words.word == opener_word)[words.segments.of_row[nouns[titles]]]
        start[titles] = np.where(first == NOWHERE, start[titles], np.minimum(first, start[titles]))
    return start, stop


def _in_the_singular(words: WordTable, nouns: Integers, rulebook: Rulebook) -> WordTable:
    """The table with `teacher` for the noun `teachers`, and `intern` for `internship`."""
    same, plurals = role_words().same_nouns, rulebook.plural_roles
    distinct, which = np.unique(words.word[nouns], return_inverse=True)
    texts = [words.vocabulary.texts[word] for word in distinct.tolist()]
    singulars = [text if text in same else plurals.get(text, text) for text in texts]
    word = words.word.copy()
    word[nouns] = words.vocabulary.add(same.get(noun, noun) for noun in singulars)[which]
    return replace(words, word=word)
