"""Phrases that change what their words are: glue that stays, and what is or is not a level."""

from dataclasses import replace

from jobtitles.canonical.tokens import KEPT_GLUE, RANK, WORD, Token, by_first_word, find_phrase
from jobtitles.rulebook.book import Rulebook
from jobtitles.rulebook.rule import KEPT, Step


class PhraseMarker:
    """Keeps the `to` of `assistant to`, makes rank words of `entry level`, and a plain one of `senior living`."""

    def __init__(self, rulebook: Rulebook) -> None:
        self._rulebook = rulebook
        self._phrases = by_first_word(rulebook.phrases)

    def __call__(self, tokens: list[Token], steps: list[Step]) -> list[Token]:
        for start in [at for at, token in enumerate(tokens) if token.text in self._phrases]:
            for phrase in self._phrases[tokens[start].text]:
                if not (found := find_phrase(tokens, start, phrase, phrase in self._rulebook.keep_in)):
                    continue
                tokens = tokens.copy()
                if rule := self._rulebook.keep_in.get(phrase):
                    steps.append(Step(f"{' '.join(phrase)} -> {KEPT}", rule))
                for at in found:
                    if rule and not tokens[at].word:
                        tokens[at] = replace(tokens[at], word=tokens[at].text, kind=KEPT_GLUE, step=None)
                    if tokens[at].word and phrase in self._rulebook.levels:
                        tokens[at] = replace(tokens[at], kind=RANK)
                    if (tokens[at].word,) in self._rulebook.levels and phrase in self._rulebook.not_levels:
                        tokens[at] = replace(tokens[at], kind=WORD)
        return tokens
