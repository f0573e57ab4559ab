"""Which parts of a title read like the name of an employer or a site: `Cook - Maple Grove Bistro`.

No list of employers ships. Instead each word has a weight: high for `grove` and for a word that nobody else
uses, low for `payroll`. data/name-weights.yaml has what else counts. All are logarithms of odds, and add up.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

import numpy as np
import pyarrow.compute as pc
import yaml

from jobtitles.canonical import place_words as said
from jobtitles.canonical.place_words import Evidence, load_places
from jobtitles.canonical.removal import names_holder
from jobtitles.canonical.stems import without_all_accents
from jobtitles.words import kinds
from jobtitles.words.arrays import NOWHERE, Flags, Groups, Integers, flagged, opens_a_run
from jobtitles.words.lexicon import load_lexicon
from jobtitles.words.table import Kinds, WordTable

# The score from which a part goes. Lower takes more names, and more of the rare specialties that resemble one.
LEAST_SCORE = 1.0
# A word is rare if it is unknown or weighs more than this, and has so many letters.
RARE_WEIGHT, RARE_LETTERS = 0.5, 4
# These are not, whatever they weigh: `Investigator, CA`, `Property Manager, Port`.
_IN_ANY_NAME = said.AFTER_A_PLACE | said.BEFORE_A_PLACE | said.AT_END | said.SITE | said.LISTED_PART
# Five letters and two vowels, or the `14th` of a street. `Qlty` and `Asoc` are short forms.
SPELT_LIKE_A_NAME = re.compile(r"(?=[^\W\d]{5})(?:[^aeiouy]*[aeiouy]){2}|\d+(?:st|nd|rd|th)$")
# What a word is that the table of places lacks. One in another script, or with a symbol, has no shape.
_SHAPES = ("rare real word", "number", "unknown name", "unknown letters")
REAL, NUMBER, NAME, LETTERS, NO_SHAPE = range(len(_SHAPES) + 1)


@dataclass(frozen=True, eq=False)
class Parts:
    """The parts that stand beside a role: those that are set off from it."""

    rows: Integers  # of their words, in the word table
    groups: Groups  # of those rows
    opening: Integers  # by part, its first row, which may be a mark

    @classmethod
    def of(cls, words: WordTable, evidence: Evidence, kind: Kinds) -> "Parts":
        is_role = roles_in(words, evidence, kind)
        is_level = kind & (kinds.RANK | kinds.SMALL_NUMBER) > 0
        opens = opens_a_part(words, is_role)
        every = Groups.opening_at(opens)

        stays = is_role | is_level | evidence.has(said.NEVER | said.WORK_AFTER)
        # A title's opening may be a role that we lack, unless a phrase ends in one: `Zyxer (Pilot Series)`.
        has_sure_role = words.titles.any(is_role & ~words.precedes(words.is_word & ~is_level))
        stays |= words.opens_title & ~has_sure_role[words.title_id]
        is_aside = ~every.any(stays)[every.of_row] & words.titles.any(is_role)[words.title_id]
        rows = (is_aside & words.is_word).nonzero()[0]
        is_first = opens_a_run(every.of_row[rows])
        return cls(rows, Groups.opening_at(is_first), opens.nonzero()[0][every.of_row[rows[is_first]]])

    def of_all_words(self, values: np.ndarray) -> np.ndarray:
        """By part, the sum of a value of its words, scaled so that a long part is not sure by length alone."""
        part = self.groups.of_row
        return np.asarray(np.bincount(part, values) / np.sqrt(np.bincount(part)))

    def of_last_word(self, values: np.ndarray) -> np.ndarray:
        return np.asarray(values[self.groups.last(np.ones(len(values), bool))])


def roles_in(words: WordTable, evidence: Evidence, kind: Kinds) -> Flags:
    """The words that name the job's holder, which the cook of `Cook County` does not."""
    return names_holder(words, kind) & ~evidence.has(said.NAME | said.LISTED | said.LIKELY)


def opens_a_part(words: WordTable, is_role: Flags) -> Flags:
    """Beside a break, a hyphen after a role sets a part off: `Cook-Main Street`."""
    return words.opens_title | words.has(kinds.BREAK) | words.has(kinds.HYPHEN) & words.follows(is_role)


def find_names(words: WordTable, evidence: Evidence, kind: Kinds) -> Flags:
    """Whether each row is a word of a part that reads like a name."""
    has_parts = words.titles.any(words.has(kinds.BREAK | kinds.HYPHEN))[words.title_id]
    if not has_parts.any() or not (is_rare := _rare_words(words, evidence, has_parts)).any():
        return np.zeros(len(words), bool)
    rows = words.titles.any(is_rare)[words.title_id].nonzero()[0]
    titles, evidence, kind = words.take(rows), evidence.take(rows), kind[rows]
    parts = Parts.of(titles, evidence, kind)
    is_name = parts.groups.any(is_rare[rows[parts.rows]])
    if is_name.any():
        shape = shapes_of(titles, evidence, titles.in_titles(titles.title_id[parts.opening[is_name]]))
        is_name &= _scores(titles, evidence, parts, shape) >= LEAST_SCORE
        is_name &= ~_is_terse(titles, kind, parts, shape) & ~_is_in_doubt(evidence, parts, shape)
    return flagged(rows[parts.rows[is_name[parts.groups.of_row]]], len(words))


def _rare_words(words: WordTable, evidence: Evidence, is_asked: Flags) -> Flags:
    """A name needs a word of its own. `High School` has none, and nor has `Mayor's Office`."""
    is_rare = (evidence.entry == NOWHERE) | (load_places().weight[evidence.entry] > RARE_WEIGHT)
    rows = (is_rare & is_asked & words.is_word).nonzero()[0]
    is_usual = (evidence.kind[rows] & _IN_ANY_NAME > 0) | (
        words.kind[rows] & (kinds.WEAK_ROLE | kinds.NUMBER) > 0
    )
    lengths = pc.utf8_length(words.vocabulary.array.take(words.word[rows])).to_numpy()
    return flagged(rows[~is_usual & (lengths >= RARE_LETTERS)], len(words))


def _scores(words: WordTable, evidence: Evidence, parts: Parts, shape: Integers) -> np.ndarray:
    places, entry = load_places(), evidence.entry[parts.rows]
    scores = parts.of_all_words(places.weight[entry]) + parts.of_last_word(places.last_weight[entry])
    for name, values in evidence_for_parts(words, evidence, parts, shape):
        scores += _weights()[name] * values
    return np.asarray(scores)


def _is_terse(words: WordTable, kind: Kinds, parts: Parts, shape: Integers) -> Flags:
    """By part, whether its title shortens words, so that rare ones are short forms too: `Dir, Behav Hlth`.

    One set of initials may be part of a name: `QZ Fabrikam Bank`.
    """
    is_short = (shape == LETTERS) | (kind & ~words.kind & kinds.ROLE > 0)
    short_forms = words.titles.total(is_short)[words.title_id[parts.opening]]
    return np.asarray(short_forms > parts.groups.any(shape[parts.rows] == LETTERS))


def _is_in_doubt(evidence: Evidence, parts: Parts, shape: Integers) -> Flags:
    """By part, whether it is of a kind that the weights misjudge, and that place_finding.py has a rule for."""
    known, lengths = evidence.kind[parts.rows], np.bincount(parts.groups.of_row)
    is_in_doubt = parts.groups.any(shape[parts.rows] == NO_SHAPE)
    is_in_doubt |= parts.groups.any(known & said.LISTED > 0)  # `Arrays APAC` is a product line
    is_in_doubt |= (lengths == 1) & parts.groups.any(known & (said.HINT | said.PART) > 0)  # Supervisor, Park
    first = known[opens_a_run(parts.groups.of_row)]
    opens_with_code = first & (said.AFTER_A_PLACE | said.BEFORE_A_PLACE | said.PART) == said.AFTER_A_PLACE
    return np.asarray(is_in_doubt | opens_with_code)  # the scans of `CT Tulsa`


def shapes_of(words: WordTable, evidence: Evidence, is_asked: Flags) -> Integers:
    """For each row that is asked about, the shape of its word if the table of places lacks it, or else NOWHERE."""
    is_unknown = is_asked & words.is_word & (evidence.entry == NOWHERE)
    distinct, which = np.unique(words.word[is_unknown], return_inverse=True)
    texts = without_all_accents([words.vocabulary.texts[word] for word in distinct.tolist()])
    lexicon, shape = load_lexicon(), np.full(len(words), NOWHERE)
    is_real = lexicon.is_plain[lexicon.find(texts)]
    shape[is_unknown] = np.where(is_real, REAL, np.array(list(map(_shape_of, texts)), np.int64))[which]
    return shape


def _shape_of(word: str) -> int:
    if not (word.isascii() and word.isalnum()):
        return NO_SHAPE
    if not word.isalpha():
        return NUMBER
    return NAME if SPELT_LIKE_A_NAME.match(word) else LETTERS


def evidence_for_parts(
    words: WordTable, evidence: Evidence, parts: Parts, shape: Integers
) -> Iterator[tuple[str, np.ndarray]]:
    """By part, all that counts beside the weights of its known words."""
    opening, lengths = words.kind[parts.opening], np.bincount(parts.groups.of_row)
    opens_title = words.opens_title[parts.opening]
    yield "any part", np.ones(len(lengths))
    yield "opens the title", opens_title
    yield "follows a bare hyphen", (opening & kinds.BREAK == 0) & ~opens_title
    yield "is in brackets", opening & kinds.OPEN > 0
    yield "one word", lengths == 1
    yield "two words", lengths == 2
    yield "is a list", parts.groups.any(words.kind[parts.rows - 1] & (kinds.LISTING_GLUE | kinds.SLASH) > 0)

    known = evidence.kind[parts.rows]
    yield "holds a town", parts.groups.any(known & (said.NAME | said.LIKELY) > 0)
    yield "holds a sales region", parts.groups.any(known & (said.LISTED | said.AT_END) > 0)
    yield "holds a word for a site", parts.groups.any(known & said.SITE > 0)
    yield "ends as a site does", parts.of_last_word(known & (said.SITE | said.LISTED_PART) > 0)
    yield "holds a word for an organisation", parts.groups.any(known & said.ORGANISATION > 0)
    yield "ends as an organisation does", parts.of_last_word(known & said.ORGANISATION > 0)
    yield "holds a word of work", parts.groups.any(known == said.WORK)
    yield "ends in a word of work", parts.of_last_word(known == said.WORK)
    for at, name in enumerate(_SHAPES):
        yield name, parts.of_all_words(shape[parts.rows] == at)
        yield f"{name} at the end", parts.of_last_word(shape[parts.rows] == at)


@cache
def _weights() -> dict[str, float]:
    content = (files("jobtitles.data") / "name-weights.yaml").read_bytes()
    return dict(yaml.load(content, yaml.CSafeLoader)["parts"])
