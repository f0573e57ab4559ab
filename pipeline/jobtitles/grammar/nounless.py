"""Titles without a role noun. Some name their work, as `Office Support` does, and some only an employer or nothing."""

from dataclasses import replace
from functools import cache

import numpy as np

from jobtitles.canonical import place_words as said
from jobtitles.canonical.place_names import RARE_WEIGHT
from jobtitles.canonical.place_words import load_places
from jobtitles.canonical.removal import is_after_all
from jobtitles.grammar.holders import Holders
from jobtitles.grammar.role_words import role_words
from jobtitles.rulebook.book import Rulebook
from jobtitles.words import kinds
from jobtitles.words.arrays import NOWHERE, Flags, flagged, spread
from jobtitles.words.phrase_finder import PhraseFinder
from jobtitles.words.table import WordTable
from jobtitles.words.vocabulary import Vocabulary

# A word that weighs less than this in a name is plainly about work: `support`, but not `sterling`.
WORK_WEIGHT = -1.0


def lack_a_noun(holders: Holders) -> Flags:
    """By title."""
    return ~np.append(holders.words.has(kinds.ROLE), False)[holders.stop - 1]


def read_nounless(holders: Holders, rulebook: Rulebook) -> tuple[Holders, Flags]:
    """The holders without the names beside the work of such titles, and whether each title names no work.

    `Office Support Fabrikam` is read as `Office Support`. `Fabrikam Hospital` and `Apply Here` name no work.
    """
    every, segment = holders.words, holders.words.segments.of_row
    rows = lack_a_noun(holders)[every.title_id].nonzero()[0]
    rows = rows[segment[rows] == segment[holders.start[every.title_id[rows]]]]
    if not len(rows) or not rulebook.roles:
        return holders, np.zeros(every.title_count, bool)
    words, places = every.take(rows), load_places()
    distinct, which = np.unique(words.word, return_inverse=True)
    entry = places.rows([words.vocabulary.texts[word] for word in distinct.tolist()])[which]
    weight, kind = places.weight[entry], places.kind[entry]

    invites, is_own = _invites(words), words.is_word & ~holders.is_level[rows] & ~words.has(kinds.GLUE)
    is_work = is_own & ~invites & (weight < WORK_WEIGHT)
    is_name = is_own & ((weight > RARE_WEIGHT) | (kind & said.NAME > 0))
    is_rare = is_name | is_own & (entry == NOWHERE)

    # Two words of work side by side are enough for a role, so whatever is rare on either side of them can go.
    last = words.titles.last(is_work & words.follows(is_work))
    is_trimmed = (last != NOWHERE) & words.titles.any(is_rare | invites)
    start, stop, is_anothers = holders.start.copy(), holders.stop.copy(), holders.is_anothers.copy()
    start[is_trimmed], stop[is_trimmed] = rows[last[is_trimmed]], rows[last[is_trimmed]] + 1
    is_anothers[rows] |= (is_rare | invites) & is_trimmed[words.title_id]

    names_no_work = words.titles.any(invites) | _name_an_employer(words, is_name, is_rare, rulebook)
    return replace(holders, start=start, stop=stop, is_anothers=is_anothers), names_no_work & ~is_trimmed


def _invites(words: WordTable) -> Flags:
    """The words that an invitation or a note has, and no name of work: `apply`, `talent pool`."""
    finder, vocabulary = _invitations()
    found = finder.find(words.numbered_by(vocabulary))
    is_listed = flagged(spread(found.start, found.stop)[0], len(words))
    return is_listed | _at_the_end(words, role_words().no_work_at_the_end)


@cache
def _invitations() -> tuple[PhraseFinder, Vocabulary]:
    phrases, vocabulary = [tuple(phrase.split()) for phrase in role_words().no_work], Vocabulary()
    return PhraseFinder(dict.fromkeys(phrases), vocabulary), vocabulary


def _name_an_employer(words: WordTable, is_name: Flags, is_rare: Flags, rulebook: Rulebook) -> Flags:
    """By title, whether it is all names, or ends as a company does, or has a rare word and ends as a site does."""
    listed, titles = rulebook.place_words, words.titles
    sites = (listed["sites"].keys() | listed["organisations"].keys()) - listed["parts"].keys()
    is_site = _at_the_end(words, [phrase[0] for phrase in sites if len(phrase) == 1])
    is_company = _at_the_end(words, [phrase[-1] for phrase in listed["companies"]])
    is_all_names = titles.any(is_name) & ~titles.any(words.is_word & ~is_name)
    return is_all_names | titles.any(is_company) | titles.any(is_site) & titles.any(is_rare & ~is_site)


def _at_the_end(words: WordTable, listed: list[str]) -> Flags:
    return words.is_among(listed) & is_after_all(words.titles, words.precedes(words.is_word))
