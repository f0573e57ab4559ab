"""The words of a file's titles as learning sees them: without marks or glue, and each distinct title once."""

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from jobtitles.canonical.parser import Parser
from jobtitles.spelling.array_table import Columns, Floats, numbered
from jobtitles.spelling.known import describe_words, meanings_by
from jobtitles.words.arrays import NOWHERE, TEXT, Flags, Integers, flagged, pair, spread
from jobtitles.words.kinds import LISTING_GLUE, NUMBER, RANK, ROLE, SLASH
from jobtitles.words.lexicon import Hashes, Lexicon, PairCounts, Tally
from jobtitles.words.table import WordTable

MOST_WORDS = 30  # a longer text is a description, which is left as it is
SMALL_FILE = 2_000  # words. A smaller file says less than the word list about which words are common


def ends_a_phrase(table: WordTable) -> Flags:
    """Whether each row is last in its phrase, as `finance` often is and `financial` seldom."""
    return ~table.precedes(table.is_word & ~table.has(NUMBER) | table.has(LISTING_GLUE | SLASH))


class FileWords:
    """`terms` has a row for each distinct word. The arrays have one for each word of each title.

    `word` and `short` are numbers in `terms`. They differ where a built-in rule chose among meanings by their
    contexts, as `engineer` for `Eng`, which the file's evidence may overrule.
    """

    def __init__(self, table: WordTable, is_at_width: Flags, parser: Parser, lexicon: Lexicon) -> None:
        self.parser, self.lexicon, self.title_count = parser, lexicon, table.title_count
        is_title = table.titles.total(table.is_word) <= MOST_WORDS
        self._rows = (table.is_word & is_title[table.title_id]).nonzero()[0]
        texts, word, short = self._number_words(table)
        self._first_rows = np.searchsorted(table.title_id[self._rows], np.arange(table.title_count + 1))
        self._copy_of = _first_copies(pair(word, short), self._first_rows)
        once = (self._copy_of == np.arange(table.title_count))[table.title_id[self._rows]]

        self.table, self.word, self.short = table.take(self._rows[once]), word[once], short[once]
        self.title = self.table.title_id
        self.has_before, self.has_after = ~self.table.opens_title, ~np.roll(self.table.opens_title, -1)
        self.is_last = ends_a_phrase(table)[self._rows[once]]
        self.is_at_width = flagged(self._copy_of[is_at_width], table.title_count)

        self.terms = terms = describe_words(texts, parser.rulebook, lexicon)
        terms["uses"], terms["capitals"] = np.bincount(self.short, minlength=len(texts)), self._capitals()
        terms["in_full"] = np.bincount(self.word, minlength=len(texts))
        self._uses = Tally(terms["hash"], terms["in_full"])
        self.hashes: Hashes = terms["hash"][self.word]
        self.own_bags, self.bag_number = (
            self.bags(self.hashes),
            numbered(self.bags(terms["hash"][self.short])),
        )
        self.pairs = PairCounts(Tally(self.hashes[self.has_after] + self.hashes[self.has_before]), self._uses)
        self.is_shortened = self._shortened()

    def is_users_choice(self, rows: Integers) -> Flags:
        """Whether each of these words is a meaning that the user added to a short form. It is evidence, and stays."""
        rules = self.parser.rulebook.abbreviations.values()
        own = self.table.vocabulary.find(
            one.means.lower() for rule in rules for one in meanings_by(rule, builtin=False)
        )
        return np.asarray((self.short[rows] != self.word[rows]) & np.isin(self.table.word[rows], own))

    def share(self, words: Columns) -> Floats:
        """The log of each word's share of all words, by the word list and by the file."""
        here = self._uses[words["hash"]] / (len(self.word) + SMALL_FILE)
        return np.log(np.exp(self.lexicon.share(words["titles"])) + here)

    def bags(self, hashes: Hashes) -> Hashes:
        """For each title, a number for its words in any order: the sum of their hashes."""
        bags = np.zeros(self.title_count, np.uint64)
        np.add.at(bags, self.title, hashes)
        return bags

    def of_other_words(self, values: np.ndarray, rows: Integers) -> Floats:
        """For each of these rows, the sum of the values of the other words of its title."""
        return np.asarray(np.bincount(self.title, values)[self.title[rows]] - values[rows])

    def in_every_copy(self, candidates: Columns) -> Columns:
        """Each title's candidates for its copies too, with their `title` and their `row` in the whole table."""
        row = candidates["row"]
        firsts = np.searchsorted(self.title[row], np.arange(self.title_count + 1))
        at, title = spread(firsts[self._copy_of], firsts[self._copy_of + 1])
        place = row - np.searchsorted(self.title, self.title[row])
        return Columns(candidates.where(at), title=title, row=self._rows[self._first_rows[title] + place[at]])

    def _number_words(self, table: WordTable) -> tuple[list[str], Integers, Integers]:
        """The distinct words in alphabetical order, and each row's `word` and `short` among them."""
        chosen = {
            " ".join(form): [meaning.means for meaning in rule.value]
            for form, rule in self.parser.rulebook.abbreviations.items()
            if any(meaning.before or meaning.after for meaning in meanings_by(rule, builtin=True))
        }
        ids = table.vocabulary.add
        choices = [pair(ids([short]), ids(filter(str.isalpha, longs))) for short, longs in chosen.items()]
        which = pc.index_in(pc.utf8_lower(table.forms.array), pa.array(list(chosen), TEXT)).fill_null(NOWHERE)
        word = table.word[self._rows]
        short = np.append(ids(chosen), NOWHERE)[which.to_numpy()][table.written[self._rows]]
        is_choice = (short != NOWHERE) & (table.kind[self._rows] & (RANK | ROLE) != RANK)
        is_choice[is_choice] = np.isin(pair(short, word)[is_choice], np.concatenate([word[:0], *choices]))
        short = np.where(is_choice, short, word)
        used = flagged(np.append(word, short), len(table.vocabulary)).nonzero()[0]
        used = used[pc.sort_indices(table.vocabulary.array.take(used)).to_numpy()]
        numbers = np.zeros(len(table.vocabulary), np.int64)
        numbers[used] = np.arange(len(used))
        return table.vocabulary.array.take(used).to_pylist(), numbers[word], numbers[short]

    def _capitals(self) -> Floats:
        """For each term, the share of its uses among lower-case words in which it is in capitals."""
        forms, written, count = self.table.forms.array, self.table.written, len(self.terms["text"])
        is_mixed = self.table.titles.any(np.asarray(pc.match_substring_regex(forms, "[a-z]"))[written])[
            self.title
        ]
        in_capitals = np.bincount(self.short, is_mixed & np.asarray(pc.utf8_is_upper(forms))[written], count)
        return np.asarray(in_capitals / np.bincount(self.short, is_mixed, count).clip(1))

    def _shortened(self) -> Flags:
        """Whether each word is plainly written short, as `Asst`, `Spec` and `Plnt` are."""
        sizes, written, terms = (
            np.asarray(pc.utf8_length(self.table.forms.array)),
            self.table.written,
            self.terms,
        )
        by_rule = (sizes[written] + 1 < sizes[self.table.shown]) & (written != np.roll(written, 1))
        looks_short = terms["has_meanings"] | ~terms["is_real"] & ~terms["has_vowel"] & (terms["size"] > 2)
        return np.asarray(by_rule | (looks_short & terms["is_letters"])[self.word])


def _first_copies(words: Integers, first_rows: Integers) -> Integers:
    """For each title, the first one with the same words in the same order."""
    places = np.arange(len(words)) - first_rows[:-1].repeat(np.diff(first_rows))
    running = np.append(np.uint64(0), pd.util.hash_array(words * MOST_WORDS + places).cumsum())
    numbers = numbered(np.diff(running[first_rows]))
    return np.unique(numbers, return_index=True)[1][numbers]
