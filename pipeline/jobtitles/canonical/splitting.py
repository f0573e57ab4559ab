"""The first pass: from texts to a word table."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from jobtitles.canonical.steps import Steps
from jobtitles.rulebook.book import Rulebook
from jobtitles.rulebook.rule import Step
from jobtitles.words import kinds
from jobtitles.words.arrays import TEXT, Flags, Integers, flagged, spread
from jobtitles.words.table import WordTable
from jobtitles.words.vocabulary import Vocabulary

_MARKS = {",": kinds.COMMA, "(": kinds.OPEN, ")": kinds.CLOSE, "-": kinds.HYPHEN, "/": kinds.SLASH}
GRADE_DIGITS = 2  # `Analyst 12` has a grade, and `Operator 911` has none


class _Pieces(NamedTuple):
    """The words and marks of some chunks. Those of chunk `n` are from `bounds[n]` up to `bounds[n + 1]`."""

    words: list[str]
    shown: list[str]
    is_tight: Flags
    steps: list[Step | None]
    bounds: Integers


class Splitter:
    """Splits texts by the `punctuation` rules, and says what kind of word each piece is.

    `vocabulary` and `forms` are for the words of the rules. Those of each new table start as copies of
    them, so a rule's words have the same numbers in every table.
    """

    def __init__(self, rulebook: Rulebook) -> None:
        self._rulebook, self._kinds = rulebook, _kinds_of_listed_words(rulebook)
        self.vocabulary, self.forms = Vocabulary(), Vocabulary()

    def split_titles(self, titles: pa.Array, steps: Steps) -> WordTable:
        """A new table. Arrow cuts the titles at their spaces, and Python reads each distinct chunk once.

        `Asoc Eng-Civil - Tulsa` gives `asoc eng - civil , tulsa`: a dash beside a space is a comma.
        """
        return self._split(titles, self.vocabulary.copy(), self.forms.copy(), steps)

    def split_texts(self, texts: Sequence[str], for_table: WordTable | None = None) -> WordTable:
        """Texts to splice into a table or, for those of the rules, into any table."""
        owner = self if for_table is None else for_table
        return self._split(pa.array(texts, TEXT), owner.vocabulary, owner.forms, Steps())

    def _split(self, texts: pa.Array, vocabulary: Vocabulary, forms: Vocabulary, steps: Steps) -> WordTable:
        chunk_lists = pc.ascii_split_whitespace(texts)
        chunks = chunk_lists.values.dictionary_encode()
        pieces = self._pieces_of(chunks.dictionary.to_pylist())

        chunk = chunks.indices.to_numpy().astype(np.int64)
        piece, chunk_of_row = spread(pieces.bounds[chunk], pieces.bounds[chunk + 1])
        title_id = np.arange(len(texts)).repeat(np.diff(chunk_lists.offsets.to_numpy()))[chunk_of_row]

        is_replaced = np.fromiter(map(bool, pieces.steps), bool)
        replaced = is_replaced[piece].nonzero()[0]
        replacements = list(filter(None, pieces.steps))
        steps.add(title_id[replaced], (is_replaced.cumsum() - 1)[piece[replaced]], replacements)

        word, shown = vocabulary.add(pieces.words), forms.add(pieces.shown)[piece]
        kind, used = np.zeros(len(vocabulary), np.uint32), flagged(word, len(vocabulary)).nonzero()[0]
        kind[used] = [self.kind_of(vocabulary.texts[number]) for number in used.tolist()]
        kind = kind[word] | pieces.is_tight * np.uint32(kinds.TIGHT)
        return WordTable(title_id, word[piece], kind[piece], shown, shown, vocabulary, forms, len(texts))

    def _pieces_of(self, chunks: list[str]) -> _Pieces:
        split, fields, bounds = self._rulebook.punctuation.split, list[Any](), [0]
        for chunk in chunks:
            for piece in split(self._without_dots(chunk) if "." in chunk else chunk):
                fields += (
                    piece  # one flat list, since a hundred thousand tuples would keep the collector busy
                )
            bounds.append(len(fields) // 4)
        return _Pieces(
            fields[0::4], fields[1::4], np.array(fields[2::4], bool), fields[3::4], np.array(bounds)
        )

    def _without_dots(self, chunk: str) -> str:
        """`V.P.,` becomes `VP,` when the rules know `vp`."""
        dotted = chunk.strip("(),;:-")
        letters = dotted.rstrip(".").split(".")
        known = ("".join(letters).lower(),)
        is_known = known in self._rulebook.abbreviations or known in self._rulebook.acronyms
        if is_known and len(letters) > 1 and all(len(letter) == 1 for letter in letters):
            return chunk.replace(dotted, "".join(letters))
        return chunk

    def kind_of(self, word: str) -> int:
        if kind := self._kinds.get(word):
            return kind
        if word.isdecimal():
            return kinds.WORD | kinds.NUMBER | kinds.SMALL_NUMBER * (len(word) <= GRADE_DIGITS)
        return kinds.WORD


def _kinds_of_listed_words(book: Rulebook) -> dict[str, int]:
    found = dict.fromkeys(book.roles, kinds.WORD | kinds.ROLE)
    for rank in (words[0] for words in book.levels if len(words) == 1):
        ranks_after_role = rank in book.roles and rank in book.levels_after_role
        found[rank] = found.get(rank, kinds.WORD) | kinds.RANK | kinds.RANK_AFTER_ROLE * ranks_after_role
    for weak in (*book.weak_roles, *book.plural_roles):
        found[weak] = found.get(weak, kinds.WORD) | kinds.WEAK_ROLE
    for glue in book.glue:
        found[glue] = kinds.GLUE
        if glue in book.splits:
            found[glue] |= kinds.SPLITTING_GLUE
        elif glue in book.lists:
            found[glue] |= kinds.LISTING_GLUE
    return found | _MARKS
