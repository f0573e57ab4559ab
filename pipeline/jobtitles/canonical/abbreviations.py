"""Spell out short forms, each by the first of its meanings whose context fits."""

from dataclasses import replace
from functools import cache
from itertools import takewhile
from typing import NamedTuple

from jobtitles.canonical import tokens as kinds
from jobtitles.canonical.tokens import (
    BREAKS,
    Token,
    Tokenizer,
    by_first_word,
    find_phrase,
    spaced_like,
)
from jobtitles.errors import RulesError
from jobtitles.rulebook.book import Rulebook
from jobtitles.rulebook.punctuation import HYPHEN, plain_text
from jobtitles.rulebook.rule import KEPT, Meaning, Step, Words

# A long form may use other short forms. Past these, the rules feed each other without end.
MAX_PASSES = 12
MAX_TOKENS = 100_000

_ROLES = kinds.ROLE + kinds.RANK_OR_ROLE + kinds.TRAILING_RANK_OR_ROLE
_RANKS = kinds.RANK + kinds.RANK_OR_ROLE + kinds.TRAILING_RANK_OR_ROLE
_SEGMENT_EDGES = BREAKS + kinds.SPLITTING_GLUE
_NOTHING = [Token(HYPHEN, "", HYPHEN, "")]  # a mark, so that what dangles beside it is tidied away


class _Meaning(NamedTuple):
    tokens: list[Token]  # empty where the meaning is the short form itself
    before: frozenset[str]
    after: frozenset[str]
    step: Step


class Speller:
    """Applies the `abbreviations` rules until none fits, so that doing it again changes nothing."""

    def __init__(self, rulebook: Rulebook, tokenize: Tokenizer) -> None:
        self._rulebook, self._tokenize = rulebook, tokenize
        self._forms = by_first_word(rulebook.abbreviations)
        self._meanings = cache(
            lambda form: [self._compile(form, m) for m in rulebook.abbreviations[form].value]
        )

    def __call__(self, tokens: list[Token], steps: list[Step]) -> list[Token]:
        """The tokens spelt out. Each change is added to `steps`."""
        # A canonical title has no breaks, so what could match across one must be settled now; but last.
        across_breaks = False
        for _ in range(MAX_PASSES):
            starts = [at for at, token in enumerate(tokens) if token.text in self._forms]
            if not starts:
                return tokens
            spelt = self._pass(tokens, starts, steps, across_breaks)
            if spelt is tokens:
                if across_breaks or not [
                    token for token in tokens[starts[0] :] if token.kind in _SEGMENT_EDGES
                ]:
                    return tokens
                across_breaks = True
            if len(tokens := spelt) > MAX_TOKENS:
                break
        change, rule = next(step for step in reversed(steps) if step.rule)
        raise RulesError(
            f'{rule and rule.where}: "{change}" leads to more short forms without end. Spell it out.'
        )

    def _pass(self, tokens: list[Token], starts: list[int], steps: list[Step], across: bool) -> list[Token]:
        grown = done = 0
        for start in starts:
            if (start := start + grown) < done:
                continue
            for form in self._forms[tokens[start].text]:
                found = find_phrase(tokens, start, form, across) if len(form) > 1 else [start]
                if found and (meaning := self._choose(form, tokens, start, stop := found[-1] + 1, across)):
                    long = _in_place(meaning.tokens, tokens, start, stop)
                    tokens = tokens[:start] + long + tokens[stop:]
                    steps.append(meaning.step)
                    grown, done = grown + len(long) - (stop - start), start + len(long)
                    break
        return tokens

    def _choose(
        self, form: Words, tokens: list[Token], start: int, stop: int, across: bool
    ) -> _Meaning | None:
        for meaning in self._meanings(form):
            if meaning.after and meaning.after.isdisjoint(self._beside(tokens, start - 1, -1, across=True)):
                continue
            if not meaning.before or not meaning.before.isdisjoint(self._beside(tokens, stop, 1, across)):
                return meaning
            if "<later role>" in meaning.before and self._has_role(tokens[stop:], across):
                return meaning
        return None

    def _beside(self, tokens: list[Token], at: int, way: int, across: bool) -> list[str]:
        """The nearest word on one side, as written and as usually spelt out, with the classes that it is in."""
        edge = "<end>" if way > 0 else "<start>"
        names: list[str] = []
        while 0 <= at < len(tokens) and not tokens[at].word:
            if tokens[at].kind in _SEGMENT_EDGES:
                if not across:
                    return [edge]
                names = [edge]
            at += way
        if not 0 <= at < len(tokens):
            return [edge]
        usual = self._usual(tokens[at])[0 if way > 0 else -1]
        names += ["<role>"] * (usual.kind in _ROLES) + ["<level>"] * (usual.kind in _RANKS)
        return [*names, tokens[at].word, usual.word, *["<number>"] * usual.word.isdecimal()]

    def _has_role(self, tokens: list[Token], across: bool) -> bool:
        segment = takewhile(lambda token: across or token.kind not in _SEGMENT_EDGES, tokens)
        return any(long[-1].kind in _ROLES for token in segment for long in self._possible(token))

    def _possible(self, token: Token) -> list[list[Token]]:
        is_short = (token.word,) in self._rulebook.abbreviations
        return (
            [meaning.tokens or [token] for meaning in self._meanings((token.word,))]
            if is_short
            else [[token]]
        )

    def _usual(self, token: Token) -> list[Token]:
        """What a word becomes where no context fits."""
        if (token.word,) in self._rulebook.abbreviations:
            for meaning in self._meanings((token.word,)):
                if not meaning.before and not meaning.after:
                    return meaning.tokens or [token]
        return [token]

    def _context(self, entries: Words, nearest: int) -> frozenset[str]:
        """The entries as words, with what each is always spelt out to: `mgr` stands for `manager` too."""
        split, rules = self._rulebook.punctuation.words, self._rulebook.abbreviations
        words = {entry if entry.startswith("<") else " ".join(split(entry)) for entry in entries}
        firsts = [rules[word,].value[0] for word in words if (word,) in rules]
        longs = [split(meaning.means) for meaning in firsts if not meaning.before and not meaning.after]
        return frozenset(words | {long[nearest] for long in longs if long})

    def _compile(self, form: Words, meaning: Meaning) -> _Meaning:
        book = self._rulebook
        tokens = [
            replace(token, step=None) for token in self._tokenize(plain_text(meaning.means))
        ] or _NOTHING
        if acronym := book.acronyms.get(form):  # the label keeps `HR` and `II`
            hidden = [replace(token, shown="") for token in tokens[:-1]]
            tokens = [*hidden, replace(tokens[-1], shown=" " + acronym.name)]
        before, after = self._context(meaning.before, 0), self._context(meaning.after, -1)
        is_kept = book.punctuation.words(meaning.means) == form
        long = KEPT if is_kept else " ".join(token.word for token in tokens if token.word) or "(nothing)"
        step = Step(f"{' '.join(form)} -> {long}", book.abbreviations[form])
        return _Meaning([] if is_kept else tokens, before, after, step)


def _in_place(long: list[Token], tokens: list[Token], start: int, stop: int) -> list[Token]:
    """What takes the place of a short form."""
    if not long:
        return [replace(token, text="") for token in tokens[start:stop]]  # which no rule can match again
    long = _NOTHING if len(long) > 1 and _repeats(long, tokens, start, stop) else long
    return spaced_like(tokens[start], long) + [
        token for token in tokens[start + 1 : stop] if token.kind in "()"
    ]


def _repeats(long: list[Token], tokens: list[Token], start: int, stop: int) -> bool:
    """Whether a short form only echoes its long form, as in `Registered Nurse (RN)` and `RN Registered Nurse`."""
    if long[0].word not in [token.word for token in tokens]:
        return False
    phrase, before, after = (
        " ".join(["", *[token.word for token in part if token.word], ""])
        for part in (long, tokens[:start], tokens[stop:])
    )
    edges = tokens[max(start - 1, 0) : start] + tokens[stop : stop + 1]
    stands_alone = all(token.kind in BREAKS for token in edges)
    return before.endswith(phrase) or after.startswith(phrase) or (stands_alone and phrase in before + after)
