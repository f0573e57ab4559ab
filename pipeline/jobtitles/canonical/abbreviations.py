"""Spell out short forms, each by the first of its meanings whose context fits."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from jobtitles.canonical.tokens import (
    BREAKS,
    GRADE,
    RANK,
    RANK_OR_ROLE,
    ROLE,
    SPLITTING_GLUE,
    Token,
    Tokenizer,
    by_first_word,
    find_phrase,
)
from jobtitles.errors import RulesError
from jobtitles.rulebook.book import Rulebook
from jobtitles.rulebook.punctuation import HYPHEN, plain_text
from jobtitles.rulebook.rule import Step, Words

# A long form may use other short forms. Past these, the rules feed each other without end.
MAX_PASSES = 12
MAX_TOKENS = 100_000

_CLASSES = {ROLE: ["<role>"], RANK: ["<level>"], RANK_OR_ROLE: ["<role>", "<level>"], GRADE: ["<number>"]}
_SEGMENT_EDGES = BREAKS + SPLITTING_GLUE
_NOTHING = [Token(HYPHEN, "", HYPHEN, "")]  # a mark, so that what dangles beside it is tidied away


class _Meaning(NamedTuple):
    tokens: list[Token]  # empty where the meaning is the short form itself
    before: frozenset[str]
    after: frozenset[str]


class Speller:
    """Applies the `abbreviations` rules until none fits, so that doing it again changes nothing."""

    def __init__(self, rulebook: Rulebook, tokenize: Tokenizer) -> None:
        self._rulebook, self._tokenize = rulebook, tokenize
        self._forms = by_first_word(list(rulebook.abbreviations))
        self._meanings = cache(self._compile)

    def __call__(self, tokens: list[Token], steps: list[Step]) -> list[Token]:
        """The tokens spelt out. Each change is added to `steps`."""
        # A canonical title has no breaks, so what could match across one must be settled now; but last.
        across_breaks = False
        for _ in range(MAX_PASSES):
            if not self._has_short_form(tokens):
                return tokens
            spelt = self._pass(tokens, steps, across_breaks)
            if spelt is tokens:
                if across_breaks or not any(token.kind in BREAKS for token in tokens):
                    return tokens
                across_breaks = True
            if len(tokens := spelt) > MAX_TOKENS:
                break
        where = steps[-1].rule.where if steps[-1].rule else "abbreviations"
        raise RulesError(
            f'{where}: "{steps[-1].change}" leads to more short forms without end. Spell it out.'
        )

    def _has_short_form(self, tokens: list[Token]) -> bool:
        return not self._forms.keys().isdisjoint([token.text for token in tokens])

    def _pass(self, tokens: list[Token], steps: list[Step], across_breaks: bool) -> list[Token]:
        at = 0
        while at < len(tokens):
            for form in self._forms.get(tokens[at].text, ()):
                found = find_phrase(tokens, at, form, across_breaks)
                if found and (meaning := self._choose(form, tokens, at, found[-1] + 1, across_breaks)):
                    if long := meaning.tokens:
                        long = _NOTHING if _repeats(long, tokens, at, found[-1] + 1) else long
                        steps.append(self._step(form, long))
                        tokens = [*tokens[:at], *spaced_like(tokens[at], long), *tokens[found[-1] + 1 :]]
                    at += (len(long) or found[-1] + 1 - at) - 1
                    break
            at += 1
        return tokens

    def _choose(
        self, form: Words, tokens: list[Token], start: int, stop: int, across: bool
    ) -> _Meaning | None:
        for meaning in self._meanings(form):
            if meaning.after and meaning.after.isdisjoint(self._beside(tokens, start - 1, -1, across=True)):
                continue
            if meaning.before and meaning.before.isdisjoint(self._beside(tokens, stop, 1, across)):
                continue
            return meaning
        return None

    def _beside(self, tokens: list[Token], at: int, way: int, across: bool) -> list[str]:
        """The nearest word on one side, as written and as usually spelt out, with the classes that it is in."""
        edge = "<end>" if way > 0 else "<start>"
        names: list[str] = []
        while 0 <= at < len(tokens) and not tokens[at].word:
            if tokens[at].kind in _SEGMENT_EDGES:
                names = [edge]
                if not across:
                    return names
            at += way
        if not 0 <= at < len(tokens):
            return [edge]
        token = tokens[at]
        usual = self._usual(token)[0 if way > 0 else -1]
        return [
            *names,
            token.word,
            usual.word,
            *_CLASSES.get(usual.kind, ["<number>"] * usual.word.isdecimal()),
        ]

    def _usual(self, token: Token) -> list[Token]:
        if (token.word,) in self._rulebook.abbreviations:
            for meaning in self._meanings((token.word,)):
                if not meaning.before and not meaning.after:
                    return meaning.tokens or [token]
        return [token]

    def _step(self, form: Words, long: list[Token]) -> Step:
        words = " ".join(token.word for token in long if token.word)
        return Step(f"{' '.join(form)} -> {words or '(nothing)'}", self._rulebook.abbreviations[form])

    def _compile(self, form: Words) -> list[_Meaning]:
        return [
            _Meaning(self._long_form(form, means), self._context(before), self._context(after))
            for means, before, after in self._rulebook.abbreviations[form].value
        ]

    def _long_form(self, form: Words, means: str) -> list[Token]:
        if self._rulebook.punctuation.words(means) == form:
            return []
        tokens = [replace(token, step=None) for token in self._tokenize(plain_text(means))]
        tokens = tokens or _NOTHING
        if acronym := self._rulebook.acronyms.get(form):  # the label keeps `HR` and `II`
            return [
                *(replace(token, shown="") for token in tokens[:-1]),
                replace(tokens[-1], shown=" " + acronym.name),
            ]
        return tokens

    def _context(self, words: Iterable[str]) -> frozenset[str]:
        split = self._rulebook.punctuation.words
        return frozenset(word if word.startswith("<") else " ".join(split(word)) for word in words)


def _repeats(long: list[Token], tokens: list[Token], start: int, stop: int) -> bool:
    """Whether a short form only echoes its long form, as in `Registered Nurse (RN)` and `RN Registered Nurse`."""
    if len(long) < 2:
        return False
    phrase, before, after = (
        " ".join(["", *(token.word for token in part if token.word), ""])
        for part in (long, tokens[:start], tokens[stop:])
    )
    stands_alone = all(
        token.kind in BREAKS for token in tokens[max(start - 1, 0) : start] + tokens[stop : stop + 1]
    )
    return before.endswith(phrase) or after.startswith(phrase) or (stands_alone and phrase in before + after)


def spaced_like(old: Token, new: list[Token]) -> list[Token]:
    """The new tokens, with no space before them in a label if the old one had none, as after `(`."""
    if old.shown.startswith(" "):
        return new
    first = next((at for at, token in enumerate(new) if token.shown), 0)
    shown = new[first].shown.lstrip() if old.shown else ""
    return [*new[:first], replace(new[first], shown=shown), *new[first + 1 :]]
