"""From text to words and marks. Titles and the rules' own words are split by the same code."""

import html.entities
import unicodedata
from collections.abc import Collection
from typing import NamedTuple

import regex

from jobtitles.rulebook.rule import Rule, Step, Words

# The marks that survive as structure. Any other punctuation becomes a space.
BREAK, OPEN, CLOSE, HYPHEN, SLASH = MARKS = tuple(",()-/")

_ENTITY = regex.compile(r"&(?:amp;)*(#?\w+);", regex.IGNORECASE)
_INVISIBLE = regex.compile(r"[\p{Default_Ignorable_Code_Point}™℠]")  # NFKC would make letters of ™
_LETTER = r"[\p{L}\p{M}\p{N}]"
_PIECES = rf"""
    (?P<word>[\p{{L}}\p{{N}}](?:{_LETTER}|(?<=\d)\.(?=\d)|(?<=\d),(?=\d{{3}}(?!\d)))*)
  | (?P<hyphen>(?<={_LETTER})[-‐](?={_LETTER}))
  | (?P<dash>[\p{{Pd}}−|•·]+)
  | (?P<comma>[,;、،]|(?<!\d):|:(?!\d))
  | (?P<amount>[\p{{Sc}}\#](?=\d))
  | (?P<open>\p{{Ps}}) | (?P<close>\p{{Pe}}) | (?P<slash>[/\\])
"""
_MARK_OF = {
    "hyphen": (HYPHEN, "-"),
    "dash": (BREAK, " -"),
    "comma": (BREAK, ","),
    "amount": (HYPHEN, " {}"),  # like a hyphen, it sets off what follows: `Cook $500 Bonus`
    "open": (OPEN, " ("),
    "close": (CLOSE, ")"),
    "slash": (SLASH, "/"),
}


class Piece(NamedTuple):
    """A lower-case word or a mark, and how a label shows it, with the space before it."""

    text: str
    shown: str
    step: Step | None = None


def plain_text(text: str) -> str:
    """The text without HTML entities, invisible characters or a choice of Unicode forms."""
    if "&" in text:
        text = _ENTITY.sub(_unescape, text)
    return text if text.isascii() else unicodedata.normalize("NFKC", _INVISIBLE.sub("", text))


def _unescape(entity: regex.Match[str]) -> str:
    forms = (f"&{entity[1]};", f"&{entity[1].lower()};")  # title-casing turns &amp; into &Amp;
    known = (form for form in forms if form[1] == "#" or form[1:] in html.entities.html5)
    return html.unescape(next(known, "")) or entity[0]


def lower_case(text: str) -> str:
    return text.lower() if text.isascii() else unicodedata.normalize("NFKC", text.casefold())


def symbol_key(text: str) -> str:
    """How an entry of `punctuation` is looked up."""
    return lower_case(plain_text(text))


class Punctuation:
    """Splits text by the `punctuation` rules: `R&D/C++` gives `r`, `and`, `d`, `/`, `c++`."""

    def __init__(self, keep: Collection[str], replace: dict[str, Rule]) -> None:
        self._replace = replace
        kept = f"(?P<kept>{_any_of(keep)})"
        self._plain = regex.compile(f"{kept}|{_PIECES}", regex.VERBOSE)
        self._ruled = regex.compile(f"{kept}|(?P<replaced>{_any_of(replace)})|{_PIECES}", regex.VERBOSE)

    def words(self, text: str) -> Words:
        """The words of a rule's text, without marks."""
        pieces = (piece for chunk in plain_text(text).split() for piece in self.split(chunk))
        return tuple(piece.text for piece in pieces if piece.text not in MARKS)

    def split(self, chunk: str) -> list[Piece]:
        """The pieces of some plain text that holds no space."""
        if chunk.isalpha() and (word := lower_case(chunk)) not in self._replace:
            return [Piece(word, " " + chunk)]
        return self._pieces(chunk, self._ruled)

    def _pieces(self, chunk: str, pattern: regex.Pattern[str]) -> list[Piece]:
        pieces: list[Piece] = []
        tight_at = joined_at = -1  # where a word would follow with no space, or go on with the last one
        joiner = Piece("", "")
        for match in pattern.finditer(chunk):
            kind, text, (start, end) = match.lastgroup, match[0], match.span()
            space = "" if start == tight_at else " "
            if kind == "word" and start == joined_at:
                last = pieces.pop()
                word = lower_case(last.text + text.replace(",", ""))
                pieces.append(Piece(word, last.shown + joiner.shown + text, joiner.step))
            elif kind in ("word", "kept"):
                pieces.append(Piece(lower_case(text.replace(",", "")), space + text))
            elif kind == "replaced":
                rule = self._replace[lower_case(text)]
                step = Step(f"{rule.name} -> {rule.value or '(nothing)'}", rule)
                if rule.value:
                    pieces += self._replacement(rule.value, text if start else " " + text, step)
                    tight_at = end if start else -1
                elif start and chunk[start - 1].isalnum() and pieces and pieces[-1].text not in MARKS:
                    joined_at, joiner = end, Piece("", text, step)
            else:
                mark, shown = _MARK_OF[str(kind)]
                pieces.append(Piece(mark, " /" if mark == SLASH and not start else shown.format(text)))
                tight_at = end if mark in (HYPHEN, OPEN, SLASH) else -1
        return pieces

    def _replacement(self, value: str, written: str, step: Step) -> list[Piece]:
        pieces = [piece for chunk in plain_text(value).split() for piece in self._pieces(chunk, self._plain)]
        if written.strip() == "&" and len(pieces) == 1:  # reads well in a label, as in R&D
            return [Piece(pieces[0].text, written, step)]
        return [piece._replace(step=step) for piece in pieces]


def _any_of(entries: Collection[str]) -> str:
    """A regex for any entry, longest first, that does not start or end inside a word."""
    forms = [
        (f"(?<!{_LETTER})" if entry[0].isalnum() else "")
        + regex.escape(entry)
        + (f"(?!{_LETTER})" if entry[-1].isalnum() else "")
        for entry in sorted(entries, key=lambda entry: (-len(entry), entry))
    ]
    initials = regex.escape("".join(sorted({entry[0] for entry in entries})))  # spares trying each form
    return f"(?i:(?=[{initials}])(?:{'|'.join(forms)}))" if forms else "(?!)"
