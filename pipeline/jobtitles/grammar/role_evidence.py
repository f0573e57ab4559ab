"""What speaks for or against each way to name a title's role. data/role-weights.yaml gives each piece its weight."""

from collections.abc import Iterator

import numpy as np

from jobtitles.grammar.qualifiers import Qualifiers
from jobtitles.grammar.role_table import RoleTable
from jobtitles.grammar.role_words import role_words
from jobtitles.words import kinds
from jobtitles.words.arrays import Flags, Groups, Integers, flagged
from jobtitles.words.table import WordTable

Evidence = Iterator[tuple[str, np.ndarray]]

# Added to the uses of a word, so that one seen twice is not sure to need its neighbour.
DOUBT = 3


def evidence_for_nouns(found: Qualifiers, table: RoleTable) -> Evidence:
    """By title, for the noun as the whole role: `Librarian` often is, and `Specialist` seldom."""
    row = table.roles.find(found.nouns)
    alone, headed = table.roles.column("alone")[row], table.roles.column("headed")[row]
    yield "noun alone", np.ones(len(row), np.float32)
    yield "noun often stands alone", np.log((alone + 0.5) / (headed + 1))
    yield "nothing before the noun", ~flagged(found.runs.title_id[found.runs.is_before_noun], len(row))


def evidence_for_qualifiers(words: WordTable, found: Qualifiers, table: RoleTable) -> Evidence:
    """By qualifier."""
    yield from _how_well_known(found, table)
    yield from _where_it_stands(words, found)
    yield from _how_it_is_cut_out(words, found, table)


def _how_well_known(found: Qualifiers, table: RoleTable) -> Evidence:
    role = table.roles.find(found.role_key)
    yield "employers use the role", np.log1p(table.roles.column("employers"))[role]
    yield "reference lists have the role", table.roles.column("lists")[role]

    phrase, qualifies = table.phrases.find(found.key), table.phrases.column("qualifies")
    yield "qualifies many roles", np.log1p(qualifies)[phrase]
    yield "qualifies no role", (qualifies == 0)[phrase]
    yield "three words", found.last - found.first > 1

    last_word = phrase[found.last]  # the qualifiers of one word come first, in the order of the words
    yield "last word is common", np.log1p(table.phrases.column("uses"))[last_word]
    yield "last word often ends a qualifier", np.log1p(table.phrases.column("ends"))[last_word]


def _where_it_stands(words: WordTable, found: Qualifiers) -> Evidence:
    runs, first = found.runs, found.first
    touches_noun = (runs.is_before_noun & runs.closes)[found.last]
    yield "next to the noun", touches_noun
    yield "all that is before the noun", touches_noun & runs.opens[first]

    titles = Groups(runs.title_id, words.title_count)
    is_set_off = titles.any(runs.is_before_noun)[runs.title_id] & ~runs.is_before_noun
    yield "set off from a qualified noun", is_set_off[first]
    yield (
        "after of",
        words.segments.any(words.has(kinds.SPLITTING_GLUE))[words.segments.of_row[runs.rows]][first],
    )
    earlier_runs = runs.groups.of_row - runs.groups.of_row[titles.first(runs.opens)[runs.title_id]]
    yield "after other runs", earlier_runs.clip(max=2).astype(np.float32)[first]


def _how_it_is_cut_out(words: WordTable, found: Qualifiers, table: RoleTable) -> Evidence:
    """`Resources` is badly cut out of `Human Resources`, and `Sales` well out of `Regional Sales`."""
    runs, first, last = found.runs, found.first, found.last
    follows_link = words.follows(words.has(kinds.LISTING_GLUE | kinds.SLASH))[runs.rows]
    is_attached = ~runs.opens & ~follows_link
    yield "cut from the word after", np.roll(is_attached, -1)[last]
    yield "cut from a word that needs it", (_needed_by_the_word_before(found, table) * is_attached)[first]
    yield "later in a list", (follows_link & ~runs.opens)[first]

    is_scope, is_vague = (
        _among(words, runs.rows, listed) for listed in (role_words().scope, role_words().vague)
    )
    yield "starts with a word of scope", is_scope[first]
    yield "leaves only scope behind", (np.arange(len(is_scope)) <= _first_in_run(found, ~is_scope))[first]
    is_left_bare = is_vague & ~(runs.opens & runs.is_before_noun)
    yield "only vague words", is_left_bare[first] & is_vague[last]


def _needed_by_the_word_before(found: Qualifiers, table: RoleTable) -> np.ndarray:
    """By word, the root of the share of the previous word's uses in which this one follows it."""
    keys, uses = found.runs.keys, table.phrases.column("uses")
    previous = keys[np.arange(len(keys.hashes)) - 1]
    together = uses[table.phrases.find(previous.followed_by(keys.hashes))]
    return np.asarray(np.sqrt((together / (uses[table.phrases.find(previous.hashes)] + DOUBT)).clip(max=1)))


def _first_in_run(found: Qualifiers, flags: Flags) -> Integers:
    """By word, the position of the first flagged word of its run, or else of the run's last."""
    runs = found.runs
    return runs.groups.first(flags | runs.closes)[runs.groups.of_row]


def _among(words: WordTable, rows: Integers, listed: list[str]) -> Flags:
    return np.isin(words.word[rows], words.vocabulary.find(listed))
