"""The one function that parses a title. Runs, `canonicalize` and `explain` all call it."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from jobtitles.canonical.abbreviations import Speller
from jobtitles.canonical.extract import Extractor
from jobtitles.canonical.layout import LAYOUTS, LIST_MARK, Layout
from jobtitles.canonical.phrases import PhraseMarker
from jobtitles.canonical.tags import Tagger
from jobtitles.canonical.tokens import PHRASE, SHORT_FORM, TAG, WORD, Token, Tokenizer, spaced_like
from jobtitles.rulebook.book import Rulebook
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
        self._extract = Extractor(rulebook)
        self._take_tags = Tagger(rulebook)
        self._tokenize = Tokenizer(rulebook, self._take_tags.may_start)
        self._spell_out = Speller(rulebook, self._tokenize)
        self._mark_phrases = PhraseMarker(rulebook)
        self.columns = self._extract.columns
        self._missing = {
            _canonical(self._rewrite(self._tokenize(" ".join(words)), {}, [])[0]): rule
            for words, rule in rulebook.missing.items()
        }

    def parse(self, title: str, learnt: Mapping[str, str] | None = None) -> Parsed:
        """The title by the rules, and then by `learnt`, which maps canonical words to fuller spellings."""
        steps: list[Step] = []
        text = plain_text(title)
        text, extracted = self._extract(text, steps) if self.rulebook.extract else (text, ())
        written = self._tokenize(text)
        tokens, tags = self._rewrite(written, learnt, steps)
        if not (canonical := _canonical(tokens)):
            # Glue is dropped from between words, and is not the whole of a title.
            glue = [token for token in written if token.text.isalnum() and not token.word]
            tokens = [Token(token.text, token.text, WORD, token.shown) for token in glue]
            canonical = _canonical(tokens)
        missing = self._missing.get(canonical) or (tags and self._missing.get(_canonical(written))) or None
        if missing or not canonical:
            steps = [Step(f"{canonical} -> (missing)", missing)] if canonical else []
            return Parsed(steps=tuple(steps), extracted=extracted)

        layout = LAYOUTS["".join([token.kind for token in tokens])]
        wording = "".join([tokens[at].shown for at in layout.shown]).lstrip()
        level, work, work_wording = "", canonical, wording
        if layout.level:
            level = " ".join([tokens[at].word for at in layout.level])
            work = " ".join([tokens[at].word for at in layout.work])
            work_wording = "".join([tokens[at].shown for at in layout.work_shown]).lstrip()
        order = _shared_order(tokens, layout) if layout.parts else work
        parts = level, tags, work, order, wording, work_wording, layout.segments
        return Parsed(canonical, *parts, tuple(steps), extracted)

    def _rewrite(
        self, tokens: list[Token], learnt: Mapping[str, str] | None, steps: list[Step]
    ) -> tuple[list[Token], str]:
        """The tokens after each kind of rule in turn, and the names of the tags taken from them."""
        tags, cues = "", "".join([token.cues for token in tokens])
        if not cues and not learnt:
            return tokens, tags
        if TAG in cues:
            tokens, tags = self._take_tags(tokens, steps)
        if learnt:
            # First where it is clear which word is meant, so that the rules' contexts see the full word.
            words = [token.word for token in tokens]
            tokens = self._respell(tokens, {w: learnt[w] for w in learnt if words.count(w) == 1}, steps)
        if SHORT_FORM in cues or learnt:
            tokens = self._spell_out(tokens, steps)
        if learnt:
            tokens = self._spell_out(self._respell(tokens, learnt, steps), steps)
        if PHRASE in cues or (steps and any(PHRASE in token.cues for token in tokens)):
            tokens = self._mark_phrases(tokens, steps)
        steps += [token.step for token in tokens if token.step]
        return tokens, tags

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


def _canonical(tokens: list[Token]) -> str:
    return " ".join([token.word for token in tokens if token.word])


def _shared_order(tokens: list[Token], layout: Layout) -> str:
    """Qualifiers first, in alphabetical order, and the head last: `Manager, Tax` gives `tax manager`."""
    *qualifiers, core = [" ".join([tokens[at].word or LIST_MARK for at in part]) for part in layout.parts]
    return " ".join([*sorted(qualifiers), core])


@lru_cache(maxsize=8)
def parser_for(rulebook: Rulebook) -> Parser:
    """The parser of a rulebook, with all that it has cached so far."""
    return Parser(rulebook)
