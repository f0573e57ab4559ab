"""The first pass: from texts to a word table."""

from collections.abc import Sequence

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from jobtitles.canonical.steps import Steps
from jobtitles.rulebook.book import Rulebook
from jobtitles.rulebook.punctuation import Piece
from jobtitles.words import kinds
from jobtitles.words.arrays import TEXT, spread
from jobtitles.words.table import WordTable
from jobtitles.words.vocabulary import Vocabulary

_MARKS = {",": kinds.COMMA, "(": kinds.OPEN, ")": kinds.CLOSE, "-": kinds.HYPHEN, "/": kinds.SLASH}
GRADE_DIGITS = 2  # `Analyst 12` has a grade, and `Operator 911` has none


class Splitter:
    """Splits texts by the `punctuation` rules, and says what kind of word each piece is.

    `vocabulary` and `forms` are for the words of the rules. Those of each new table start as copies of
    them, so a rule's words have the same numbers in every table.
    """

    def __init__(self, rulebook: Rulebook) -> None:
        self._rulebook, self._kinds = rulebook, _kinds_of_listed_words(rulebook)
        self.vocabulary, self.forms = Vocabulary(), Vocabulary()

    def split_titles(self, titles: pa.Array, steps: Steps) -> WordTable:
        """A new table. Arrow cuts the titles at their spaces, and Python reads each distinct chunk once."""
        return self._split(titles, self.vocabulary.copy(), self.forms.copy(), steps)

    def split_texts(self, texts: Sequence[str], for_table: WordTable | None = None) -> WordTable:
        """Texts to splice into a table or, for those of the rules, into any table."""
        owner = self if for_table is None else for_table
        return self._split(pa.array(texts, TEXT), owner.vocabulary, owner.forms, Steps())

    def _split(self, texts: pa.Array, vocabulary: Vocabulary, forms: Vocabulary, steps: Steps) -> WordTable:
        chunk_lists = pc.ascii_split_whitespace(texts)
        chunks = chunk_lists.values.dictionary_encode()
        pieces_of_chunks = [self._pieces(chunk) for chunk in chunks.dictionary.to_pylist()]

        numbers: dict[Piece, int] = {}
        listed = [numbers.setdefault(piece, len(numbers)) for pieces in pieces_of_chunks for piece in pieces]
        bounds = np.array([0, *map(len, pieces_of_chunks)]).cumsum()
        chunk = chunks.indices.to_numpy().astype(np.int64)
        in_list, chunk_of_row = spread(bounds[chunk], bounds[chunk + 1])
        piece = np.array(listed, np.int64)[in_list]
        title_id = np.arange(len(texts)).repeat(np.diff(chunk_lists.offsets.to_numpy()))[chunk_of_row]

        is_replaced = np.array([step is not None for _, _, _, step in numbers], bool)
        replaced = is_replaced[piece].nonzero()[0]
        replacements = [step for _, _, _, step in numbers if step]
        steps.add(title_id[replaced], (is_replaced.cumsum() - 1)[piece[replaced]], replacements)

        word = vocabulary.add([text for text, _, _, _ in numbers])[piece]
        shown = forms.add([shown for _, shown, _, _ in numbers])[piece]
        kind = np.array(
            [self.kind_of(text) | tight * kinds.TIGHT for text, _, tight, _ in numbers], np.uint32
        )
        return WordTable(title_id, word, kind[piece], shown, shown, vocabulary, forms, len(texts))

    def _pieces(self, chunk: str) -> list[Piece]:
        return self._rulebook.punctuation.split(self._without_dots(chunk) if "." in chunk else chunk)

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
    for glue in book.glue:
        found[glue] = kinds.GLUE
        if glue in book.splits:
            found[glue] |= kinds.SPLITTING_GLUE
        elif glue in book.lists:
            found[glue] |= kinds.LISTING_GLUE
    return found | _MARKS
