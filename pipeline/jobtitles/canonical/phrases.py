"""Phrases that change what their words are: glue that stays, and levels of several words."""

from dataclasses import replace

from jobtitles.canonical.tokens import KEPT_GLUE, PHRASE, RANK, Token, by_first_word, find_phrase
from jobtitles.rulebook.book import Rulebook
from jobtitles.rulebook.rule import Step


class PhraseMarker:
    """Keeps the `to` of `assistant to`, and makes rank words of `entry level`."""

    def __init__(self, rulebook: Rulebook) -> None:
        self._rulebook = rulebook
        self._phrases = by_first_word(rulebook.phrases)

    def __call__(self, tokens: list[Token], steps: list[Step]) -> list[Token]:
        for start in [at for at, token in enumerate(tokens) if PHRASE in token.cues]:
            for phrase in self._phrases[tokens[start].text]:
                if not (found := find_phrase(tokens, start, phrase)):
                    continue
                tokens = tokens.copy()
                if rule := self._rulebook.keep_in.get(phrase):
                    steps.append(Step(f"{' '.join(phrase)} -> (kept)", rule))
                for at in found:
                    if rule and not tokens[at].word:
                        tokens[at] = replace(tokens[at], word=tokens[at].text, kind=KEPT_GLUE, step=None)
                    if tokens[at].word and phrase in self._rulebook.levels:
                        tokens[at] = replace(tokens[at], kind=RANK)
        return tokens
