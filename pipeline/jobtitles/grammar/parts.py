"""The stage that reads the grammar of each title from the word table, and joins its words into columns."""

from dataclasses import dataclass

import numpy as np
import pandas as pd
import pyarrow as pa

from jobtitles.grammar.heads import find_heads
from jobtitles.grammar.holders import Holders, find_holders
from jobtitles.grammar.levels import announces_a_grade, find_levels
from jobtitles.grammar.order import shared_order
from jobtitles.grammar.roles import find_roles
from jobtitles.grammar.seniority import find_seniority
from jobtitles.grammar.stray_marks import label_wording
from jobtitles.grammar.weak_roles import with_weak_roles_settled
from jobtitles.rulebook.book import Rulebook
from jobtitles.words.arrays import Flags, Integers
from jobtitles.words.table import WordTable
from jobtitles.words.text_columns import as_column


@dataclass(frozen=True, eq=False)
class Grammar:
    """A word table with the head of each title, and the rows of its level."""

    words: WordTable
    heads: Integers
    is_level: Flags

    @classmethod
    def of(cls, words: WordTable) -> "Grammar":
        words = with_weak_roles_settled(words)
        heads = find_heads(words)
        return cls(words, heads, find_levels(words, heads))

    def holders(self, rulebook: Rulebook) -> Holders:
        return find_holders(self.words, self.heads, self.is_level, rulebook)

    def level(self) -> pa.Array:
        return self.words.text((self.is_level & ~announces_a_grade(self.words)).nonzero()[0])

    def order(self) -> pa.Array:
        return shared_order(self.words, self.heads, self.is_level)


def read_grammar(words: WordTable) -> pd.DataFrame:
    """The parts of each title that decide its job, by `title_id`."""
    return read_parts(Grammar.of(words))


def read_grammar_and_roles(words: WordTable, rulebook: Rulebook) -> pd.DataFrame:
    """`read_grammar`, with the columns of `read_roles`."""
    grammar = Grammar.of(words)
    return read_parts(grammar).join(read_roles(grammar, rulebook))


def read_roles(grammar: Grammar, rulebook: Rulebook) -> pd.DataFrame:
    """By `title_id`: the `role` in lower case, and the `rung` and `rung_entry` from `Seniority`."""
    holders = grammar.holders(rulebook)
    roles, seniority = find_roles(holders, rulebook), find_seniority(holders, rulebook)
    return pd.DataFrame({"role": as_column(roles), "rung": seniority.rung, "rung_entry": seniority.entry})


def read_parts(grammar: Grammar) -> pd.DataFrame:
    """The examples are for `Sr. Mgr of HR Systems (Remote)`."""
    words = grammar.words
    first_words = words.segments.first(words.is_word)
    texts = {
        "spelling": words.text(),  # senior manager human resources systems
        "level": grammar.level(),  # senior
        "work": words.text(
            (words.is_word & ~grammar.is_level).nonzero()[0]
        ),  # manager human resources systems
        "order": grammar.order(),  # human resources systems manager
        "wording": label_wording(words),  # senior manager of HR Systems
    }
    segments = np.bincount(words.title_id[first_words[first_words >= 0]], minlength=words.title_count)
    columns = {name: as_column(text) for name, text in texts.items()}
    return pd.DataFrame({**columns, "segments": segments}).rename_axis("title_id")
