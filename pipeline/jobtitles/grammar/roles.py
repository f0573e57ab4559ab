"""A title's role: its noun, alone or with the qualifier that has the most evidence.

`Sr. Civil Eng II, Bridges` could be an `engineer`, a `civil engineer` or a `bridges engineer`.
"""

from functools import cache, lru_cache

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from jobtitles.grammar.holders import Holders
from jobtitles.grammar.nounless import lack_a_noun, read_nounless
from jobtitles.grammar.phrase_keys import Hashes, KeyedRow, Keys
from jobtitles.grammar.qualifiers import LONGEST, Qualifiers, find_qualifiers
from jobtitles.grammar.role_evidence import Evidence, evidence_for_nouns, evidence_for_qualifiers
from jobtitles.grammar.role_table import RoleTable, load_role_table
from jobtitles.grammar.role_words import role_words
from jobtitles.rulebook.book import Rulebook
from jobtitles.words import kinds
from jobtitles.words.arrays import NOWHERE, TEXT, Flags, Integers, flagged, join_texts, spread

# Added to the score of a phrase that must be the role, for each of its words. No evidence comes near it.
DECISIVE = 1000
# An unknown word with fewer letters is more likely a short form than a name.
NAME_LETTERS = 5


def find_roles(holders: Holders, rulebook: Rulebook) -> pa.Array:
    """Each title's role in lower case. One that the user lists or the table holds goes by that name."""
    table, listed = load_role_table(), _listed_roles(rulebook)
    holders, names_no_work = read_nounless(holders, rulebook)
    found = find_qualifiers(holders, max(LONGEST, listed.longest))
    chosen = _choose(holders, found, table, listed)
    key = np.where(chosen == NOWHERE, found.nouns, np.append(found.role_key, np.uint64(0))[chosen])

    row, rule = table.roles.find(key), listed.find(key)
    in_table = table.names.take(pa.array(row, mask=row == NOWHERE))
    by_rule = listed.names.take(pa.array(rule, mask=rule == NOWHERE))
    names = pc.coalesce(in_table, written_names(holders, found, chosen))
    return pc.coalesce(by_rule, pc.if_else(names_no_work, pa.scalar(role_words().no_role, TEXT), names))


def written_names(holders: Holders, found: Qualifiers, chosen: Integers) -> pa.Array:
    """For each title, its `chosen` qualifier and its noun, in the title's own words."""
    words, rows = holders.words, np.append(found.runs.rows, NOWHERE)
    first, last = (rows[np.append(side, NOWHERE)[chosen]] for side in (found.first, found.last))
    has_qualifier = chosen != NOWHERE
    qualifier, noun = (
        _span_names(holders, first, last + has_qualifier),
        _span_names(holders, holders.start, holders.stop),
    )

    space, of = pa.scalar(" ", TEXT), pa.scalar(" of ", TEXT)
    leads = np.append(words.is_among(role_words().named_with_of), False)[holders.start]
    leads &= holders.stop - holders.start == 1
    both = pc.if_else(
        leads,
        pc.binary_join_element_wise(noun, qualifier, of),
        pc.binary_join_element_wise(qualifier, noun, space),
    )
    return pc.if_else(has_qualifier, both, noun)


def _span_names(holders: Holders, starts: Integers, stops: Integers) -> pa.Array:
    """The words and glue of each span, without its marks."""
    words, (rows, span) = holders.words, spread(starts, stops)
    is_shown = words.kind[rows] & (kinds.WORD | kinds.GLUE) > 0
    return join_texts(
        words.vocabulary.array.take(words.word[rows[is_shown]]), span[is_shown], len(starts), " "
    )


def _choose(holders: Holders, found: Qualifiers, table: RoleTable, listed: "_ListedRoles") -> Integers:
    """For each title, the position of its best qualifier, or NOWHERE if the noun does better alone."""
    words, length = holders.words, found.last - found.first + 1
    alone = _score(evidence_for_nouns(words, found, table), table)
    scores = _score(evidence_for_qualifiers(words, found, table), table)

    # Without a role noun, as in `Customer Support`, nothing shows which words could go.
    lacks_noun = lack_a_noun(holders)
    touches_noun = (found.runs.is_before_noun & found.runs.closes)[found.last]
    scores += DECISIVE * length * (lacks_noun[found.title_id] & touches_noun)
    scores -= DECISIVE * (_holds_a_name(found, table) & ~lacks_noun[found.title_id])
    scores += DECISIVE * (np.isin(found.role_key, _whole_roles()) | _is_service_of_rank(holders, found))
    if listed.longest:
        alone += DECISIVE * (LONGEST + 1) * (listed.find(found.nouns) != NOWHERE)
        scores += DECISIVE * (LONGEST + 1) * (length + 1) * (listed.find(found.role_key) != NOWHERE)

    best = alone.copy()
    np.maximum.at(best, found.title_id, scores)
    winners = (scores == best[found.title_id]).nonzero()[0][::-1]  # backwards, so that the first is kept
    chosen = np.full(words.title_count, NOWHERE)
    chosen[found.title_id[winners]] = winners
    return chosen


def _holds_a_name(found: Qualifiers, table: RoleTable) -> Flags:
    """By qualifier, whether it has a word that no list and hardly any employer uses: `Fabrikam Fellow`."""
    word = table.phrases.find(found.runs.keys.hashes)
    is_name = (word == NOWHERE) & (found.runs.keys.letters >= NAME_LETTERS)
    names_before = np.append(0, is_name.cumsum())
    holds: Flags = names_before[found.last + 1] > names_before[found.first]
    holds[holds] = table.roles.find(found.role_key[holds]) == NOWHERE
    return holds


def _is_service_of_rank(holders: Holders, found: Qualifiers) -> Flags:
    """By qualifier, whether it is the `fire` of `Captain, Fire Suppression`, but not of `Battalion Chief, Fire`."""
    words, runs = holders.words, found.runs
    is_service = words.is_among(role_words().services)[runs.rows]
    is_rank = np.append(words.is_among(role_words().ranks_of_services), False)[holders.stop - 1]
    is_rank &= ~flagged(runs.title_id[runs.is_before_noun], words.title_count)
    return np.asarray(is_service[found.first] & (found.first == found.last) & is_rank[found.title_id])


@cache
def _whole_roles() -> Hashes:
    """The keys of the roles that would be other work with a word less."""
    return Keys.of_words(pa.array([role.replace(" ", "") for role in role_words().whole_roles], TEXT)).hashes


def _score(evidence: Evidence, table: RoleTable) -> np.ndarray:
    return np.asarray(sum(np.float32(table.weights[name]) * values for name, values in evidence), np.float32)


class _ListedRoles:
    """The phrases of the user's `roles` rules. `Director of Nursing` is found in `Nursing Director` too."""

    def __init__(self, rulebook: Rulebook) -> None:
        phrases = [phrase for phrase, rule in rulebook.role_phrases.items() if not rule.builtin]
        self.names = pa.array([" ".join(phrase) for phrase in phrases], TEXT)
        self.longest = max(map(len, phrases), default=0)
        keys: dict[int, int] = {}
        for number, phrase in enumerate(phrases):
            split = next((at for at, word in enumerate(phrase) if word in rulebook.splits), 0)
            for order in (phrase, phrase[split:] + phrase[:split]):
                words = Keys.of_words(pa.array([word for word in order if word not in rulebook.glue], TEXT))
                keys[int(KeyedRow(words).spans(np.array([0]), np.array([len(words.hashes)])).hashes[0])] = (
                    number
                )
        self._keys, self._numbers = pd.Index(list(keys), dtype=np.uint64), np.array([*keys.values(), NOWHERE])

    def find(self, keys: Hashes) -> Integers:
        return self._numbers[self._keys.get_indexer(pd.Index(keys, copy=False))]


_listed_roles = lru_cache(maxsize=8)(_ListedRoles)
