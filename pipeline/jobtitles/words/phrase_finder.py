"""Find many phrases in a word table at once."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from jobtitles.words.arrays import NOWHERE, Flags, Integers, Lookup, pair
from jobtitles.words.kinds import BREAK
from jobtitles.words.table import WordTable
from jobtitles.words.vocabulary import Vocabulary


class Matches(NamedTuple):
    """Where phrases stand, in no order. `stop` is one past the row of the last word."""

    start: Integers
    stop: Integers
    phrase: Integers  # its position among the finder's phrases
    crosses_a_break: Flags

    def where(self, flags: Flags) -> "Matches":
        return Matches(self.start[flags], self.stop[flags], self.phrase[flags], self.crosses_a_break[flags])


_NO_MATCHES = Matches(np.zeros(0, np.int64), np.zeros(0, np.int64), np.zeros(0, np.int64), np.zeros(0, bool))


class PhraseFinder:
    """Finds distinct phrases of one word or more. Glue and marks between their words are passed over.

    So `r d` is found in `R&D`. The phrases form a tree with a node for each way to begin one, and all
    matches under way move through it together, a row at a time.
    """

    def __init__(self, phrases: Iterable[tuple[str, ...]], vocabulary: Vocabulary) -> None:
        """It serves any table whose vocabulary has grown from this one."""
        self.phrases = list(phrases)
        beginnings = (phrase[:end] for phrase in self.phrases for end in range(1, len(phrase) + 1))
        nodes = {words: node for node, words in enumerate(dict.fromkeys(beginnings))}
        last_words = vocabulary.add(words[-1] for words in nodes).tolist()

        self._first_node = np.full(len(vocabulary) + 1, NOWHERE)  # the extra entry is for all later words
        self._has_more = np.zeros(len(nodes), bool)
        branches = {}
        for (words, node), word in zip(nodes.items(), last_words, strict=True):
            if len(words) == 1:
                self._first_node[word] = node
            else:
                branches[int(pair(nodes[words[:-1]], word))] = node
                self._has_more[nodes[words[:-1]]] = True
        self._next_node = Lookup(branches)
        self._phrase_at = np.full(len(nodes), NOWHERE)
        self._phrase_at[[nodes[phrase] for phrase in self.phrases]] = np.arange(len(self.phrases))

    def find(self, words: WordTable) -> Matches:
        """Every occurrence, those that overlap too."""
        node = self._first_node.take(words.word, mode="clip")
        start = row = (node != NOWHERE).nonzero()[0]
        node, has_crossed, has_matched = node[start], np.zeros(len(start), bool), np.ones(len(start), bool)
        found = []
        while len(start):
            phrase = self._phrase_at[node]
            found.append(
                Matches(start, row + 1, phrase, has_crossed).where(has_matched & (phrase != NOWHERE))
            )

            going = (self._has_more[node] & ~words.opens_title.take(row + 1, mode="wrap")).nonzero()[0]
            row, node = row[going] + 1, node[going]
            next_node = self._next_node[pair(node, words.word[row])]
            has_matched = next_node != NOWHERE
            goes_on = has_matched | ~words.is_word[row]
            node = np.where(has_matched, next_node, node)[goes_on]
            row, going, has_matched = row[goes_on], going[goes_on], has_matched[goes_on]
            start, has_crossed = start[going], has_crossed[going] | (words.kind[row] & BREAK).astype(bool)
        return Matches(*map(np.concatenate, zip(*found, strict=True))) if found else _NO_MATCHES
