"""The words of a file's titles as learning sees them, without marks or glue."""

import numpy as np
import pandas as pd
import pyarrow.compute as pc

from jobtitles.rulebook.book import Rulebook
from jobtitles.spelling.array_table import Columns, Floats, numbered, sum_by
from jobtitles.spelling.known import describe_words
from jobtitles.words.arrays import Flags, Integers
from jobtitles.words.kinds import BY_CONTEXT, GLUE, RANK, ROLE, SETTLED, WORD
from jobtitles.words.lexicon import Hashes, Lexicon, PairCounts, Tally
from jobtitles.words.table import WordTable

USUAL_WORDS, MOST_WORDS = 3, 30  # in a title. A longer text is a description, which is left as it is
FEW_TITLES, FEW_WORDS = 10, 2_000  # added to a file's own, since a small one says little of what is common


class FileWords:
    """`terms` has a row for each distinct word. The arrays have one for each word of each title.

    `word` and `short` are numbers in `terms`. They differ where a built-in rule chose among meanings by their
    contexts, as `engineer` for `Eng`, which the file's evidence may overrule unless it is a rank.
    """

    def __init__(self, table: WordTable, is_at_width: Flags, rulebook: Rulebook, lexicon: Lexicon) -> None:
        self.is_at_width, self.rulebook, self.lexicon = is_at_width, rulebook, lexicon
        is_title = table.titles.total(table.is_word) <= MOST_WORDS
        self.rows = ((table.kind & (WORD | GLUE) == WORD) & is_title[table.title_id]).nonzero()[0]
        words, forms = table.take(self.rows), table.forms.array
        self.title, self.has_after = words.title_id, np.roll(~words.opens_title, -1)
        self.is_settled = words.has(SETTLED)  # a rule leaves it alone here: the `bus` of `Bus Driver`
        self._starts = np.bincount(self.title + 1, minlength=table.title_count + 1).cumsum()

        chosen = (words.has(BY_CONTEXT) & (words.kind & (RANK | ROLE) != RANK)).nonzero()[0]
        as_written = table.vocabulary.add(pc.utf8_lower(forms.take(words.written[chosen])).to_pylist())
        numbers, used = pd.factorize(np.append(words.word, as_written))
        self.word, self.short = numbers[: len(words)], numbers[: len(words)].copy()
        self.short[chosen] = numbers[len(words) :]
        self.terms = terms = describe_words(table.vocabulary.array.take(used).to_pylist(), rulebook, lexicon)

        hashes = terms["hash"][self.word]
        self.bag = self.totals(terms["hash"][self.short])  # a number for each title's words in any order
        self.weight = (1 / sum_by(numbered(self.bag)))[self.title]  # titles of the same words count as one
        terms["uses"], in_full = (np.bincount(ids, self.weight, len(used)) for ids in (self.short, self.word))
        pairs = Tally((hashes + np.roll(hashes, -1))[self.has_after], self.weight[self.has_after])
        self.pairs = PairCounts(pairs, Tally(terms["hash"], in_full))

        is_upper = np.asarray(pc.equal(forms, pc.ascii_upper(forms)))[words.written]
        stands_out = self.weight * (is_upper & words.titles.any(~is_upper)[self.title])
        terms["capitals"] = np.bincount(self.short, stands_out, len(used)) / terms["uses"].clip(1)
        sizes = np.asarray(pc.binary_length(forms))
        self.is_shortened = terms["looks_short"][self.word] | (sizes[words.written] + 1 < sizes[words.shown])
        # For each word, the log of how many titles would have the other words of its title by chance.
        shares = self.share(terms)[self.word] + np.log(USUAL_WORDS)
        self.crowd = np.log(len(self.bag) + FEW_TITLES) + sum_by(self.title, shares) - shares

    def share(self, words: Columns) -> Floats:
        """The log of each word's share of all words, by the word list and by the file."""
        here = self.pairs.words[words["hash"]] / (self.pairs.words.total + FEW_WORDS)
        return np.log(np.exp(self.lexicon.share(words["titles"])) + here)

    def read_as(self, best: Columns, name: str) -> np.ndarray:
        """A column of `terms` for each word, taken from its `best` reading where it has one."""
        values: np.ndarray = self.terms[name][self.word]
        values[best["row"]] = best[name]
        return values

    def has_another(self, flags: Flags, rows: Integers) -> Flags:
        """Whether the title of each row has a flagged word in another row."""
        return np.asarray(self.totals(flags)[self.title[rows]] > flags[rows])

    def totals(self, values: np.ndarray) -> Hashes:
        """For each title, the sum of a whole number that each of its words has."""
        return np.asarray(np.diff(np.append(np.uint64(0), values.cumsum(dtype=np.uint64))[self._starts]))
