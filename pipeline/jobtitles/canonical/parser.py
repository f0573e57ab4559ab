"""The one function that parses a title. Runs, `canonicalize` and `explain` all call it."""

from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

import regex

from jobtitles.canonical.abbreviations import Speller, spaced_like
from jobtitles.canonical.layout import Layout, lay_out
from jobtitles.canonical.tags import Tagger
from jobtitles.canonical.tokens import KEPT_GLUE, RANK, WORD, Token, Tokenizer, by_first_word, find_phrase
from jobtitles.rulebook.book import Rulebook
from jobtitles.rulebook.patterns import TIMEOUT_SECONDS, check_pattern, too_slow
from jobtitles.rulebook.punctuation import plain_text
from jobtitles.rulebook.rule import Step


class Parsed(NamedTuple):
    """What the rules make of a title. The examples are for `Sr. Mgr of HR Systems (Remote)`."""

    canonical: str = ""  # senior manager human resources systems; empty when the title is missing
    level: str = ""  # senior
    tags: str = ""  # remote
    work: str = ""  # manager human resources systems
    order: str = ""  # human resources systems manager: the work, as every equivalent word order gives it
    wording: str = ""  # senior manager of HR Systems: its label, but for capitals
    work_wording: str = ""  # manager of HR Systems
    segments: int = 0  # 2
    steps: tuple[Step, ...] = ()
    extracted: tuple[str, ...] = ()  # a value for each of the parser's `columns`


class Parser:
    """Parses titles by a rulebook, caching its work per word."""

    def __init__(self, rulebook: Rulebook) -> None:
        self.rulebook = rulebook
        self._tokenize = Tokenizer(rulebook)
        self._take_tags = Tagger(rulebook)
        self._spell_out = Speller(rulebook, self._tokenize)
        self._extracts = [(check_pattern(rule.value, rule.where), rule) for rule in rulebook.extract]
        self.columns = tuple(
            dict.fromkeys(name for pattern, _ in self._extracts for name in pattern.groupindex)
        )
        self._phrases = by_first_word([*rulebook.keep_in, *(words for words in rulebook.levels if words[1:])])
        self._missing = {
            " ".join(
                token.word for token in self._spell_out(self._tokenize(" ".join(words)), []) if token.word
            ): rule
            for words, rule in rulebook.missing.items()
        }

    def parse(self, title: str, learnt: Mapping[str, str] | None = None) -> Parsed:
        """The title by the rules, and then by `learnt`, which maps canonical words to fuller spellings."""
        steps: list[Step] = []
        text = plain_text(title)
        text, extracted = self._extract(text, steps) if self._extracts else (text, ())
        tokens, tags = self._take_tags(self._tokenize(text))
        steps += tags
        written = tokens
        tokens = self._spell_out(tokens, steps)
        if learnt:
            tokens = self._spell_out(self._respell(tokens, learnt, steps), steps)
        tokens = self._mark_phrases(tokens, steps)
        steps += [token.step for token in tokens if token.step]
        words = [token.word for token in tokens]
        canonical = " ".join(filter(None, words))
        if not canonical and (glue := [token for token in written if token.text.isalnum()]):
            tokens = [Token(token.text, token.text, WORD, token.shown) for token in glue]
            canonical = " ".join(words := [token.word for token in tokens])
        if not canonical or canonical in self._missing:
            steps = [Step(f"{canonical} -> (missing)", self._missing[canonical])] if canonical else []
            return Parsed(steps=tuple(steps), extracted=extracted)
        layout = lay_out("".join([token.kind for token in tokens]))
        wording = "".join([tokens[at].shown for at in layout.shown]).lstrip()
        return Parsed(
            canonical,
            " ".join([words[at] for at in layout.level]),
            "; ".join(sorted({step.rule.name for step in tags if step.rule})) if tags else "",
            " ".join([words[at] for at in layout.work]) if layout.level else canonical,
            _shared_order(words, layout),
            wording,
            "".join([tokens[at].shown for at in layout.work_shown]).lstrip() if layout.level else wording,
            layout.segments,
            tuple(steps),
            extracted,
        )

    def _extract(self, text: str, steps: list[Step]) -> tuple[str, tuple[str, ...]]:
        values: dict[str, str] = {}
        text = " ".join(text.split())
        for pattern, rule in self._extracts:
            try:
                matches: list[regex.Match[str]] = list(pattern.finditer(text, timeout=TIMEOUT_SECONDS))
            except TimeoutError:
                raise too_slow(rule.where, text) from None
            for match in reversed([match for match in matches if match[0]]):
                values |= {name: value for name, value in match.groupdict().items() if value}
                steps.append(Step(f"{match[0].strip()} -> (extracted)", rule))
                text = f"{text[: match.start()]} {text[match.end() :]}"
        return text, tuple(values.get(name, "") for name in self.columns)

    def _respell(self, tokens: list[Token], learnt: Mapping[str, str], steps: list[Step]) -> list[Token]:
        spelt: list[Token] = []
        for token in tokens:
            if long := learnt.get(token.word):
                steps.append(Step(f"{token.word} -> {long}", None))
                # The parts of a fused word may have learnt spellings of their own.
                others = {short: other for short, other in learnt.items() if short != token.word}
                spelt += spaced_like(token, self._respell(self._tokenize(long), others, steps))
            else:
                spelt.append(token)
        return spelt

    def _mark_phrases(self, tokens: list[Token], steps: list[Step]) -> list[Token]:
        """Keep the glue of a `keep_in` phrase, and make rank words of a level such as `entry level`."""
        for start in [at for at, token in enumerate(tokens) if token.text in self._phrases]:
            for phrase in self._phrases[tokens[start].text]:
                if found := find_phrase(tokens, start, phrase):
                    tokens = tokens.copy()
                    if rule := self.rulebook.keep_in.get(phrase):
                        steps.append(Step(f"{' '.join(phrase)} -> (kept)", rule))
                    for at in found:
                        token = tokens[at]
                        if rule and not token.word:
                            token = replace(token, word=token.text, kind=KEPT_GLUE, step=None)
                        is_rank = token.word and phrase in self.rulebook.levels
                        tokens[at] = replace(token, kind=RANK) if is_rank else token
        return tokens


def _shared_order(words: list[str], layout: Layout) -> str:
    """Qualifiers first, in alphabetical order, and the head last: `Manager, Tax` gives `tax manager`."""
    for at in layout.listed_pairs:
        words[at], words[at + 2] = sorted((words[at], words[at + 2]))
    core = " ".join([words[at] for at in layout.core])
    if not layout.qualifiers:
        return core
    return " ".join([*sorted([" ".join([words[at] for at in part]) for part in layout.qualifiers]), core])


@lru_cache(maxsize=8)
def parser_for(rulebook: Rulebook) -> Parser:
    """The parser of a rulebook, with all that it has cached so far."""
    return Parser(rulebook)
