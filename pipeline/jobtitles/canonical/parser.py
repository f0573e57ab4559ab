"""The passes that the rules drive, in order. A run, `canonicalize` and `explain` all come through here.

The built-in rules are the YAML files in `rules/` at the top of the repository, which is installed as
`jobtitles.rules`. Read words/table.py first: it shows the table that every pass here takes and returns.
"""

from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np
import pyarrow as pa

from jobtitles.canonical.abbreviations import Speller
from jobtitles.canonical.extract import Extractor
from jobtitles.canonical.glue import GlueDropper
from jobtitles.canonical.marking import PhraseMarker
from jobtitles.canonical.markup import without_markup
from jobtitles.canonical.missing import MissingTitles
from jobtitles.canonical.places import PlaceTaker
from jobtitles.canonical.removal import UsualKinds
from jobtitles.canonical.repeats import said_once
from jobtitles.canonical.splitting import Splitter
from jobtitles.canonical.steps import Steps
from jobtitles.canonical.tags import Tagger
from jobtitles.rulebook.book import Rulebook
from jobtitles.rulebook.rule import Rule
from jobtitles.words.arrays import Integers, Texts, as_array
from jobtitles.words.table import WordTable
from jobtitles.words.threads import meanwhile

# Each pass takes a while to start, so on a smaller table a second thread saves nothing.
WORDS_WORTH_A_THREAD = 100_000


@dataclass(frozen=True, eq=False)
class Parsed:
    """What the rules make of some titles. A title's `title_id` is its position among them."""

    words: WordTable
    steps: Steps
    extracted: dict[str, list[str]]  # each title's value for each of the parser's `columns`


class Parser:
    """A rulebook made ready for word tables. Parsing never changes it, so threads may share one."""

    def __init__(self, rulebook: Rulebook) -> None:
        self.rulebook = rulebook
        self._extractor = Extractor(rulebook)
        self.columns = self._extractor.columns
        self._splitter = Splitter(rulebook)
        vocabulary = self._splitter.vocabulary
        usual = UsualKinds(rulebook, self._splitter)
        self._tagger = Tagger(rulebook, vocabulary, usual)
        self._places = PlaceTaker(rulebook, vocabulary, usual)
        self._speller = Speller(rulebook, self._splitter)
        self._marker = PhraseMarker(rulebook, vocabulary)
        self._glue = GlueDropper(rulebook, vocabulary)

        missing = self._splitter.split_texts([" ".join(words) for words in rulebook.missing])
        named = self._spell_out(missing, Steps()).text().to_pylist()
        self._missing = MissingTitles(dict(zip(named, rulebook.missing.values(), strict=True)), vocabulary)

    def with_decisions(self, same: list[Rule], different: list[Rule], labels: list[Rule]) -> "Parser":
        """The parser for a rulebook with these rules in place of its own. No pass reads them, so none is remade."""
        other = copy(self)
        other.rulebook = replace(self.rulebook, same=same, different=different, labels=labels)
        return other

    def parse(self, titles: Texts) -> Parsed:
        """One title or a million, by the same passes. The comments follow `Sr. Eng II - Tulsa, OK (Hybrid)`."""
        steps = Steps()
        texts = without_markup(as_array(titles), steps)
        texts, extracted = self._extractor.take_matches(texts, steps)
        words = self._splitter.split_titles(texts, steps)  # sr eng ii , tulsa , ok ( hybrid )
        words = self._missing.drop_missing(words, steps)  # as written too: `Vacant (Seasonal)` has a tag
        read = self._read if len(words) < WORDS_WORTH_A_THREAD else self._read_in_halves
        words = self._missing.drop_missing(read(words, texts, steps), steps)
        return Parsed(words, steps, extracted)

    def _read(self, words: WordTable, texts: pa.Array, steps: Steps) -> WordTable:
        words = self._tagger.take_tags(words, steps)  # sr eng ii , tulsa , ok
        words, had_a_place = self._places.take_places(words, texts, steps)  # sr eng ii
        words = self._take_tags_again(words, had_a_place, steps)
        words = self._speller.spell_out(words, steps)  # senior engineer 2
        words = self._marker.mark_phrases(words, steps)
        words = said_once(words, steps)
        return self._glue.drop_glue(words, steps)

    def _read_in_halves(self, words: WordTable, texts: pa.Array, steps: Steps) -> WordTable:
        """No pass looks beyond a title, so a second thread can take half of them."""
        (earlier, later), later_steps = words.halves(), Steps()
        reading = meanwhile(self._read, later, texts, later_steps)
        words = WordTable.merge([self._read(earlier, texts, steps), reading.result()])
        steps.extend(later_steps)
        return words

    def canonical_titles(self, titles: Texts) -> list[str]:
        """Just the canonical title of each, which is empty for a missing one."""
        texts: list[str] = self.parse(titles).words.text().to_pylist()
        return texts

    def respell(
        self, words: WordTable, starts: Integers, stops: Integers, longs: Sequence[str], steps: Steps
    ) -> WordTable:
        """The table with a long form in place of each span of rows. The spans are in order, and do not overlap.

        The rules then get another look at those titles, since a context may fit now.
        """
        numbers = {long: number for number, long in enumerate(dict.fromkeys(longs))}
        texts = self._splitter.split_texts(list(numbers), for_table=words)
        rows = words.in_titles(words.title_id[starts]).nonzero()[0]
        chosen = np.array([numbers[long] for long in longs], np.int64)
        part = words.take(rows).splice(rows.searchsorted(starts), rows.searchsorted(stops), texts, chosen)
        return words.with_titles(rows, self._spell_out(part, steps))

    def _take_tags_again(self, words: WordTable, title_ids: Integers, steps: Steps) -> WordTable:
        """With its place gone, a title may end in a tag, as `Cook Remote Tulsa` does."""
        if not len(title_ids):
            return words
        rows = words.in_titles(title_ids).nonzero()[0]
        return words.with_titles(rows, self._tagger.take_tags(words.take(rows), steps))

    def _spell_out(self, words: WordTable, steps: Steps) -> WordTable:
        return self._marker.mark_phrases(self._speller.spell_out(words, steps), steps)


@lru_cache(maxsize=8)
def parser_for(rulebook: Rulebook) -> Parser:
    return Parser(rulebook)
