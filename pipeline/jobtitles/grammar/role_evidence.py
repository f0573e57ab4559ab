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


def evidence_for_nouns(words: WordTable, found: Qualifiers, table: RoleTable) -> Evidence:
    """By title, for the noun as the whole role."""
    yield "noun alone", np.ones(words.title_count, np.float32)
    yield "noun often stands alone", _stands_alone(found, table)
    yield "nothing but scope before the noun", ~_is_qualified(words, found)


def evidence_for_qualifiers(words: WordTable, found: Qualifiers, table: RoleTable) -> Evidence:
    """By qualifier."""
    phrase = table.phrases.find(found.key)
    yield from _how_well_known(found, phrase, table)
    yield from _where_it_stands(words, found)
    yield from _how_it_is_cut_out(words, found, phrase, table)
    yield from _what_its_words_say(words, found)


def _how_well_known(found: Qualifiers, phrase: Integers, table: RoleTable) -> Evidence:
    role, qualifies = table.roles.find(found.role_key), table.phrases.column("qualifies")
    yield "employers use the role", table.roles.logarithms("employers")[role]
    yield "reference lists have the role", table.roles.column("lists")[role]
    yield "qualifies many roles", table.phrases.logarithms("qualifies")[phrase]
    yield "qualifies no role", qualifies[phrase] == 0

    more_words = found.last - found.first
    yield "three words", more_words > 1
    yield "long, for a noun that stands alone", _stands_alone(found, table)[found.title_id] * (more_words > 0)

    last_word = phrase[found.last]  # the qualifiers of one word come first, in the order of the words
    yield "last word is common", table.phrases.logarithms("uses")[last_word]
    yield "last word often ends a qualifier", table.phrases.logarithms("ends")[last_word]


def _where_it_stands(words: WordTable, found: Qualifiers) -> Evidence:
    runs, first = found.runs, found.first
    # `Manager, Regional Sales` is read as `Regional Sales Manager` is, so that the two agree.
    ends_main_run = (runs.is_main & runs.closes)[found.last]
    yield "ends the main run", ends_main_run
    yield "all of the main run", ends_main_run & runs.opens[first]
    yield "before the noun", runs.is_before_noun[first]
    yield (
        "set off from a qualified noun",
        (_is_qualified(words, found)[runs.title_id] & ~runs.is_before_noun)[first],
    )

    opens_with_of = words.segments.any(words.has(kinds.SPLITTING_GLUE))
    yield "after of", opens_with_of[words.segments.of_row[runs.rows]][first]
    first_words = Groups(runs.title_id, words.title_count).first(runs.opens)
    earlier_runs = runs.groups.of_row - runs.groups.of_row[first_words[runs.title_id]]
    yield "after other runs", earlier_runs.clip(max=2).astype(np.float32)[first]


def _how_it_is_cut_out(words: WordTable, found: Qualifiers, phrase: Integers, table: RoleTable) -> Evidence:
    """`Resources` is badly cut out of `Human Resources`, and `Business` out of `Business Intelligence`."""
    runs, uses = found.runs, table.phrases.column("uses")
    follows_link = _follows_link(words, found)
    is_attached = ~runs.opens & ~follows_link
    yield "later in a list", (follows_link & ~runs.opens)[found.first]
    yield "cut from the word after", np.roll(is_attached, -1)[found.last]

    # By word: how often the word before it is used, and how often the two are used together.
    uses_before = np.roll(uses[phrase[: len(runs.rows)]], 1)
    together = np.zeros(len(runs.rows), np.float32)
    pairs = (found.last - found.first == 1).nonzero()[0]
    together[found.last[pairs]] = uses[phrase[pairs]]
    need = np.sqrt((together / (uses_before + DOUBT)).clip(max=1))
    yield "cut from a word that needs it", (need * is_attached)[found.first]
    yield "cut from a common pair", np.roll(np.log1p(together) * is_attached, -1)[found.last]
    in_list = need * follows_link  # `Research and Development`
    yield "cut from a usual list", in_list[found.first] + np.roll(in_list, -1)[found.last]


def _what_its_words_say(words: WordTable, found: Qualifiers) -> Evidence:
    runs, first, last = found.runs, found.first, found.last
    is_scope, is_vague = (
        words.is_among(listed)[runs.rows] for listed in (role_words().scope, role_words().vague)
    )
    first_of_substance = runs.groups.first(~is_scope | runs.closes)[runs.groups.of_row]
    yield "starts with a word of scope", is_scope[first]
    yield "leaves only scope behind", (np.arange(len(is_scope)) <= first_of_substance)[first]
    yield "only vague words", (is_vague & ~(runs.opens & runs.is_main))[first] & is_vague[last]
    yield "leaves out a vague word", np.roll(is_vague & ~runs.opens & ~_follows_link(words, found), -1)[last]


def _stands_alone(found: Qualifiers, table: RoleTable) -> np.ndarray:
    """By title, the log share of employers that use its noun bare: high for `Librarian`, low for `Specialist`."""
    row = table.roles.find(found.nouns)
    return np.asarray(
        np.log((table.roles.column("alone")[row] + 0.5) / (table.roles.column("headed")[row] + 1))
    )


def _is_qualified(words: WordTable, found: Qualifiers) -> Flags:
    """By title, whether more than scope stands before its noun. `Regional Director of Sales` has no more."""
    runs = found.runs
    qualifies = runs.is_before_noun & ~words.is_among(role_words().scope)[runs.rows]
    return flagged(runs.title_id[qualifies], words.title_count)


def _follows_link(words: WordTable, found: Qualifiers) -> Flags:
    return words.follows(words.has(kinds.LISTING_GLUE | kinds.SLASH))[found.runs.rows]
