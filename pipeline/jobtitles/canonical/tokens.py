"""A title as a list of tokens, each made once per distinct piece of text."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from jobtitles.canonical.memo import Memo
from jobtitles.rulebook.book import Rulebook
from jobtitles.rulebook.punctuation import BREAK, CLOSE, MARKS, OPEN
from jobtitles.rulebook.rule import Step, Words

# A token's kind is one character, so that a title's shape is a short string. layout.py reads shapes.
WORD, ROLE, RANK, RANK_OR_ROLE, TRAILING_RANK_OR_ROLE, GRADE = "w", "R", "L", "D", "T", "N"
GLUE, SPLITTING_GLUE, LISTING_GLUE, KEPT_GLUE = "g", ":", "&", "k"
BREAKS = BREAK + OPEN + CLOSE

# A cue says that a kind of rule may apply at a token. Most titles have none, and skip the rules.
TAG, SHORT_FORM, PHRASE, CHANGED = "t", "s", "p", "c"


@dataclass(eq=False, slots=True)
class Token:
    """A word or mark. `word` is what it adds to the canonical title: its `text`, or nothing for glue and marks."""

    text: str
    word: str
    kind: str
    shown: str
    cues: str = ""
    step: Step | None = None


class Tokenizer:
    """Turns plain text into tokens, by a rulebook."""

    def __init__(self, rulebook: Rulebook, may_start_tag: Callable[[str], bool]) -> None:
        self._rulebook, self._may_start_tag = rulebook, may_start_tag
        self._chunks, self._words = Memo(self._read_chunk), Memo(self._read_word)
        # A phrase's last word is the rarer: `data` starts `data base`, and `senior` starts `senior living`.
        self._short_ends = {form[-1] for form in rulebook.abbreviations}
        self._phrase_ends = {phrase[-1] for phrase in rulebook.phrases}

    def __call__(self, text: str) -> list[Token]:
        tokens: list[Token] = []
        for chunk in text.split():
            tokens += self._chunks[chunk]
        return tokens

    def _read_chunk(self, chunk: str) -> list[Token]:
        tokens = []
        for text, shown, step in self._rulebook.punctuation.split(
            self._without_dots(chunk) if "." in chunk else chunk
        ):
            word, kind, cues, dropped = self._words[text]
            tokens.append(Token(text, word, kind, shown, cues + CHANGED if step else cues, step or dropped))
        return tokens

    def _without_dots(self, chunk: str) -> str:
        """`V.P.,` becomes `VP,` when the rules know `vp`."""
        dotted = chunk.strip("(),;:-")
        letters = dotted.rstrip(".").split(".")
        known = ("".join(letters).lower(),)
        is_known = known in self._rulebook.abbreviations or known in self._rulebook.acronyms
        if is_known and len(letters) > 1 and all(len(letter) == 1 for letter in letters):
            return chunk.replace(dotted, "".join(letters))
        return chunk

    def _read_word(self, text: str) -> tuple[str, str, str, Step | None]:
        book = self._rulebook
        if text in MARKS:
            return "", text, "", None
        cues = SHORT_FORM * (text in self._short_ends) + PHRASE * (text in self._phrase_ends)
        if rule := book.glue.get(text):
            kind = SPLITTING_GLUE if text in book.splits else LISTING_GLUE if text in book.lists else GLUE
            return "", kind, cues + CHANGED, Step(f"{text} -> (nothing)", rule)
        return text, self._kind(text), cues + TAG * self._may_start_tag(text), None

    def _kind(self, word: str) -> str:
        book = self._rulebook
        if (word,) in book.levels and word in book.roles:
            return TRAILING_RANK_OR_ROLE if word in book.levels_after_role else RANK_OR_ROLE
        if (word,) in book.levels:
            return RANK
        return ROLE if word in book.roles else GRADE if len(word) <= 2 and word.isdecimal() else WORD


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


def by_first_word(phrases: Iterable[Words]) -> dict[str, list[Words]]:
    """Phrases under their first word, the longest first."""
    index: dict[str, list[Words]] = {}
    for phrase in sorted(phrases, key=len, reverse=True):
        index.setdefault(phrase[0], []).append(phrase)
    return index


def spaced_like(old: Token, new: list[Token]) -> list[Token]:
    """The new tokens, with no space before them in a label if the old one had none, as after `(`."""
    if old.shown.startswith(" "):
        return new
    at, first = next(((at, token) for at, token in enumerate(new) if token.shown), (0, new[0]))
    shown = first.shown.lstrip() if old.shown else ""
    return [*new[:at], Token(first.text, first.word, first.kind, shown, first.cues), *new[at + 1 :]]
