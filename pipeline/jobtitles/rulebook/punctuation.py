"""From text to words and marks. Titles and the rules' own words are split by the same code."""

import html.entities
import unicodedata
from collections import defaultdict
from collections.abc import Collection

import regex

from jobtitles.rulebook.rule import Rule, Step, StepKind, Words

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
  | (?P<amount>[\p{{Sc}}\#](?=\d)|(?<=\d)\p{{Sc}}|^\p{{Sc}}$)
  | (?P<open>\p{{Ps}}) | (?P<close>\p{{Pe}}) | (?P<slash>[/\\])
"""

# A lower-case word or a mark; how a label shows it; whether with no space before it; and the rule that made it.
# There is one for each word of each distinct chunk, and a named tuple would take five times as long to make.
Piece = tuple[str, str, bool, Step | None]

_PLAIN_MARKS: dict[str | None, Piece] = {
    "hyphen": (HYPHEN, "-", True, None),
    "dash": (BREAK, "-", False, None),
    "comma": (BREAK, ",", True, None),
    "open": (OPEN, "(", False, None),
    "close": (CLOSE, ")", True, None),
}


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
        return tuple(word for word, _, _, _ in self.split(text) if word not in MARKS)

    def split(self, text: str) -> list[Piece]:
        """The pieces of any text."""
        if text.isascii() and text.isalpha() and (word := text.lower()) not in self._replace:
            return [(word, text, False, None)]
        return self._pieces(plain_text(text), self._ruled)

    def _pieces(self, text: str, pattern: regex.Pattern[str]) -> list[Piece]:
        pieces: list[Piece] = []
        tight_at = joined_at = -1  # where a word would follow with no space, or go on with the last one
        joiner, joining = "", None
        for match in pattern.finditer(text, concurrent=False):  # or two threads would swap at every match
            kind, written, (start, end) = match.lastgroup, match[0], match.span()
            if kind == "word" and start == joined_at:
                word, shown, is_tight, _ = pieces.pop()
                word = lower_case(word + written.replace(",", ""))
                pieces.append((word, shown + joiner + written, is_tight, joining))
            elif kind in ("word", "kept"):
                pieces.append((lower_case(written.replace(",", "")), written, start == tight_at, None))
            elif kind == "replaced":
                rule, is_tight = self._replace[lower_case(written)], _is_inside(text, start)
                step = Step(StepKind.PUNCTUATION, rule.name, rule.value, rule)
                if rule.value:
                    pieces += self._replacement(written, is_tight, step)
                    tight_at = end if is_tight else -1
                elif is_tight and text[start - 1].isalnum() and pieces and pieces[-1][0] not in MARKS:
                    joined_at, joiner, joining = end, written, step
            else:
                pieces.append(_PLAIN_MARKS.get(kind) or _other_mark(written, _is_inside(text, start)))
                tight_at = end if pieces[-1][0] in (HYPHEN, OPEN, SLASH) else -1
        return pieces

    def _replacement(self, written: str, is_tight: bool, step: Step) -> list[Piece]:
        pieces = self._pieces(plain_text(step.after), self._plain)
        if written == "&" and len(pieces) == 1:  # reads well in a label, as in R&D
            return [(pieces[0][0], written, is_tight, step)]
        return [(word, shown, is_tight, step) for word, shown, is_tight, _ in pieces]


def _is_inside(text: str, at: int) -> bool:
    """Whether something other than a space stands just before a position."""
    return at > 0 and not text[at - 1].isspace()


def _other_mark(written: str, is_tight: bool) -> Piece:
    """A slash, or the sign of an amount, which like a hyphen sets off what follows: `Cook $500 Bonus`."""
    return (SLASH, "/", is_tight, None) if written in "/\\" else (HYPHEN, written, False, None)


def _any_of(entries: Collection[str]) -> str:
    """A regex for any entry, longest first, that does not start or end inside a word.

    Entries are gathered under their first character, which spares trying each of them at every word.
    """
    endings = defaultdict(list)
    for entry in sorted(entries, key=lambda entry: (-len(entry), entry)):
        endings[entry[0]].append(regex.escape(entry[1:]) + (f"(?!{_LETTER})" if entry[-1].isalnum() else ""))
    forms = [
        regex.escape(first) + (f"(?<!{_LETTER}.)" if first.isalnum() else "") + f"(?:{'|'.join(rest)})"
        for first, rest in endings.items()
    ]
    return f"(?i:(?=[{regex.escape(''.join(endings))}])(?:{'|'.join(forms)}))" if forms else "(?!)"
