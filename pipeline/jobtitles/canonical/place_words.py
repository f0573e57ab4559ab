"""What each word of a table may have to do with a place, by the shipped table of places and by the rules."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from importlib import resources

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

from jobtitles.canonical.stems import without_all_accents
from jobtitles.rulebook.book import Rulebook
from jobtitles.rulebook.rule import Rule, Words
from jobtitles.words import kinds
from jobtitles.words.arrays import NOWHERE, Flags, Integers, flagged, pair, spread
from jobtitles.words.phrase_finder import Matches, PhraseFinder
from jobtitles.words.sorted_texts import SortedTexts
from jobtitles.words.table import WordTable
from jobtitles.words.vocabulary import Vocabulary

# What data/places.parquet says of a word, or of two that stand together. A word that it lacks is unknown.
NAME = 1 << 0  # a place wherever it stands: tulsa, little rock
RARE_NAME = 1 << 1  # a place at the end of a clause: farmingville
LIKELY = 1 << 2  # a place where it is set off: surprise
HINT = 1 << 3  # two of these make a place where they are set off: ridge, creek
PART = 1 << 4  # no place by itself, and no work either
WORK = 1 << 5  # many employers use it for the work: sales
IN_A_PAIR = 1 << 6
_TABLE_KINDS = {
    "name": NAME,
    "rare name": RARE_NAME | LIKELY,
    "likely": LIKELY,
    "hint": HINT,
    "part": PART,
    "work": WORK,
    "other": 0,
}

# What the rules say of it. rules/places.yaml explains each list.
LISTED, NEVER, BY_THE_USER = 1 << 7, 1 << 8, 1 << 9
AT_END, STATE, AFTER_A_PLACE, BEFORE_A_PLACE, LEADS_TO_A_PLACE = (1 << bit for bit in range(10, 15))
SITE, COMPANY, NUMBERED, EMPLOYER_AFTER, EMPLOYER_BEFORE, WORK_AFTER = (1 << bit for bit in range(15, 21))
LISTED_PART, AT_START, ORGANISATION, KIND_OF_SITE, ROLE_BY_SITE = (1 << bit for bit in range(21, 26))
_RULE_KINDS = {
    "at_start": AT_START,
    "at_end": AT_END,
    "states": STATE,
    "after_a_place": AFTER_A_PLACE,
    "leading_to_a_place": LEADS_TO_A_PLACE | PART,
    "before_a_place": BEFORE_A_PLACE,
    "parts": LISTED_PART | PART,
    "sites": SITE,
    "companies": COMPANY,
    "organisations": ORGANISATION,
    "kinds_of_site": KIND_OF_SITE,
    "roles_by_site": ROLE_BY_SITE,
    "numbered": NUMBERED,
    "employers_after": EMPLOYER_AFTER,
    "employers_before": EMPLOYER_BEFORE,
    "work_after": WORK_AFTER,
}

WEIGHT_STEPS = 8  # the table holds its weights as whole numbers of eighths
STATE_LETTERS = 2  # a pair reaches over a comma only to a state: `Reading, PA`


@dataclass(frozen=True, eq=False)
class PlaceTable:
    """Words and pairs of words, in lower case and without accents."""

    phrases: pa.ChunkedArray
    finder: SortedTexts
    kind: Integers  # one more entry than there are rows, so that -1 is for an unknown word
    weight: np.ndarray  # how much the word makes a part of a title a name: see place_names.py
    last_weight: np.ndarray  # what it adds to that when it ends the part

    def rows(self, phrases: list[str]) -> Integers:
        return self.finder.find(without_all_accents(phrases))


@cache
def load_places() -> PlaceTable:
    content = (resources.files("jobtitles.data") / "places.parquet").read_bytes()
    table = pq.ParquetFile(pa.py_buffer(content), read_dictionary=["kind"]).read(use_threads=False)
    named = table["kind"].combine_chunks()
    kind = np.array([_TABLE_KINDS[name] for name in named.dictionary.to_pylist()])[named.indices.to_numpy()]
    kind |= IN_A_PAIR * table["in_a_pair"].to_numpy()
    weights = (np.append(table[name], 0) / WEIGHT_STEPS for name in ("weight", "last_weight"))
    return PlaceTable(table["phrase"], SortedTexts(table["phrase"]), np.append(kind, 0), *weights)


@dataclass(frozen=True, eq=False)
class Evidence:
    """For each row of a word table."""

    kind: Integers  # the bits above
    source: Integers  # a row of the table of places, or else -2 less the position of a rule's phrase
    entry: Integers  # the word's own row of that table, or NOWHERE

    def has(self, bits: int) -> Flags:
        return (self.kind & bits).astype(bool)

    def take(self, rows: Integers) -> "Evidence":
        return Evidence(self.kind[rows], self.source[rows], self.entry[rows])


class PlaceWords:
    def __init__(self, rulebook: Rulebook, vocabulary: Vocabulary) -> None:
        # `places: null` switches off our entries, and with them all that we know of places.
        self.is_built_in = any(rule.builtin for rule in rulebook.places.values())
        self._rules: dict[Words, Rule] = {}
        listed: dict[Words, int] = {}
        for phrase, rule, bits in _entries(rulebook, self.is_built_in):
            listed[phrase] = bits if bits & BY_THE_USER else listed.get(phrase, 0) | bits
            self._rules[phrase] = rule
        self._finder = PhraseFinder(listed, vocabulary)
        self._kinds = np.array(list(listed.values()), np.int64)

    def weigh(self, words: WordTable) -> Evidence:
        found = self._finder.find(words)
        found = found.where(~found.crosses_a_break | (self._kinds[found.phrase] & BY_THE_USER > 0))
        if self.is_built_in:
            evidence = _from_table(words, load_places())
        else:
            evidence = Evidence(np.zeros(len(words), np.int64), *np.full((2, len(words)), NOWHERE))
        if len(found.start):
            self._add_rules(evidence, found)
        return evidence

    def _add_rules(self, evidence: Evidence, found: Matches) -> None:
        rows, match = spread(found.start, found.stop)
        phrase = found.phrase[match]
        listed = self._kinds[phrase]
        np.bitwise_or.at(evidence.kind, rows, listed)
        is_source = (listed & LISTED > 0) | (evidence.kind[rows] & NAME == 0)
        evidence.source[rows[is_source]] = -2 - phrase[is_source]
        # Each of these beats all before it.
        evidence.kind[rows[listed & NEVER > 0]] = NEVER
        for bit in (LISTED, NEVER):
            evidence.kind[rows[listed == bit | BY_THE_USER]] = bit | BY_THE_USER

    def reason(self, source: int) -> tuple[str, Rule | None]:
        """The phrase that made a place of something, and the rule that lists it, if one does."""
        if source < -1:
            phrase = self._finder.phrases[-2 - source]
            return " ".join(phrase), self._rules[phrase]
        return (load_places().phrases[source].as_py() if source >= 0 else ""), None


def _entries(rulebook: Rulebook, is_built_in: bool) -> Iterator[tuple[Words, Rule, int]]:
    """Each phrase that the rules list, and as what. The user's `places` and `not_places` come last."""
    for name, bits in _RULE_KINDS.items() if is_built_in else ():
        yield from ((phrase, rule, bits) for phrase, rule in rulebook.place_words[name].items())
    yield from ((phrase, rule, NEVER) for phrase, rule in rulebook.users_words.items())
    for is_users in (False, True):
        for section, bits in ((rulebook.places, LISTED), (rulebook.not_places, NEVER)):
            for phrase, rule in section.items():
                if rule.builtin != is_users:
                    yield phrase, rule, bits | BY_THE_USER * is_users


def _from_table(words: WordTable, places: PlaceTable) -> Evidence:
    texts = words.vocabulary.texts
    distinct = flagged(words.word, len(texts)).nonzero()[0]
    row_of_word = np.zeros(len(texts), np.int64)
    row_of_word[distinct] = places.rows([texts[word] for word in distinct.tolist()])
    source = row_of_word[words.word]
    evidence = Evidence(places.kind[source], source.copy(), source)

    may_pair = evidence.has(IN_A_PAIR)[words.word_rows]
    at = (may_pair[:-1] & may_pair[1:]).nonzero()[0]
    if len(at):
        _add_pairs(evidence, words, words.word_rows[at], words.word_rows[at + 1], places)
    return evidence


def _add_pairs(
    evidence: Evidence, words: WordTable, first: Integers, second: Integers, places: PlaceTable
) -> None:
    """What the table says of a pair, such as `little rock`, replaces what it says of the two words."""
    texts = words.vocabulary.texts
    keys, which = np.unique(pair(words.word[first], words.word[second]), return_inverse=True)
    pairs = [(texts[key >> 32], texts[key & 0xFFFFFFFF]) for key in keys.tolist()]
    source = places.rows([" ".join(both) for both in pairs])[which]
    ends_in_state = np.array([len(last) == STATE_LETTERS for _, last in pairs])[which]
    is_parted = (words.kind[first + 1] | words.kind[second - 1]) & kinds.BREAK > 0
    is_found = (
        (source >= 0) & (words.title_id[first] == words.title_id[second]) & (ends_in_state | ~is_parted)
    )
    for rows in (first[is_found], second[is_found]):
        is_weaker = evidence.kind[rows] & NAME == 0
        evidence.kind[rows[is_weaker]] = places.kind[source[is_found][is_weaker]]
        evidence.source[rows[is_weaker]] = source[is_found][is_weaker]
