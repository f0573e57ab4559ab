"""A title as a list of tokens, each made once per distinct piece of text."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain

from jobtitles.rulebook.book import Rulebook
from jobtitles.rulebook.punctuation import BREAK, CLOSE, MARKS, OPEN, Piece
from jobtitles.rulebook.rule import Step, Words

# A token's kind is one character, so that a title's shape is a short string: `Senior Clerk, Tax` is "LR,w".
WORD, ROLE, RANK, RANK_OR_ROLE, GRADE, KEPT_GLUE = "wRLDNk"
GLUE, SPLITTING_GLUE, LISTING_GLUE = "g:&"
BREAKS = BREAK + OPEN + CLOSE

# Holds the chunks of a million distinct titles, and bounds a long-lived process.
CACHE_SIZE = 2**18


@dataclass(eq=False, slots=True)
class Token:
    """`word` is what it adds to the canonical title: its `text`, or nothing for glue and marks."""

    text: str
    word: str
    kind: str
    shown: str
    step: Step | None = None


class Tokenizer:
    """Turns plain text into tokens, by a rulebook."""

    def __init__(self, rulebook: Rulebook) -> None:
        self._rulebook = rulebook
        self._chunk: Callable[[str], list[Token]] = lru_cache(CACHE_SIZE)(self._read_chunk)
        ranks = {words[0] for words in rulebook.levels if len(words) == 1}
        self._kinds = (
            dict.fromkeys(ranks, RANK)
            | {role: RANK_OR_ROLE if role in ranks else ROLE for role in rulebook.roles}
            | dict.fromkeys(rulebook.glue, GLUE)
            | dict.fromkeys(rulebook.glue.keys() & rulebook.splits, SPLITTING_GLUE)
            | dict.fromkeys(rulebook.glue.keys() & rulebook.lists, LISTING_GLUE)
        )

    def __call__(self, text: str) -> list[Token]:
        return list(chain.from_iterable(map(self._chunk, text.split())))

    def _read_chunk(self, chunk: str) -> list[Token]:
        if "." in chunk:
            chunk = self._without_dots(chunk)
        return [self._token(piece) for piece in self._rulebook.punctuation.split(chunk)]

    def _without_dots(self, chunk: str) -> str:
        """`V.P.,` becomes `VP,` when the rules know `vp`."""
        dotted = chunk.strip("(),;:-")
        letters = dotted.rstrip(".").split(".")
        known = ("".join(letters).lower(),)
        is_known = known in self._rulebook.abbreviations or known in self._rulebook.acronyms
        if is_known and len(letters) > 1 and all(len(letter) == 1 for letter in letters):
            return chunk.replace(dotted, "".join(letters))
        return chunk

    def _token(self, piece: Piece) -> Token:
        text, shown, step = piece
        if text in MARKS:
            return Token(text, "", text, shown, step)
        if rule := self._rulebook.glue.get(text):
            return Token(text, "", self._kinds[text], shown, step or Step(f"{text} -> (nothing)", rule))
        kind = self._kinds.get(text) or (GRADE if len(text) <= 2 and text.isdecimal() else WORD)
        return Token(text, text, kind, shown, step)


def find_phrase(tokens: Sequence[Token], start: int, phrase: Words, across_breaks: bool = True) -> list[int]:
    """Where each word of a phrase is, if it begins at `start`. Glue and marks between them are passed over."""
    found: list[int] = []
    for at in range(start, len(tokens)):
        token = tokens[at]
        if token.text == phrase[len(found)]:
            found.append(at)
            if len(found) == len(phrase):
                return found
        elif token.word or (token.kind in BREAKS and not across_breaks):
            break
    return []


def by_first_word(phrases: Sequence[Words]) -> dict[str, list[Words]]:
    """Phrases under their first word, the longest first."""
    index: dict[str, list[Words]] = {}
    for phrase in sorted(phrases, key=len, reverse=True):
        index.setdefault(phrase[0], []).append(phrase)
    return index
