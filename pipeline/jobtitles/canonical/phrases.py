"""Phrases that change what their words are: glue that stays, and what is or is not a level."""

from dataclasses import replace

from jobtitles.canonical.tokens import KEPT_GLUE, RANK, ROLE, WORD, Token, by_first_word, find_phrase
from jobtitles.rulebook.book import Rulebook
from jobtitles.rulebook.rule import KEPT, Step


class PhraseMarker:
    """Keeps the `to` of `assistant to`, and says what the words of `entry level` or `senior living` are."""

    def __init__(self, rulebook: Rulebook) -> None:
        self._kept = rulebook.keep_in
        self._phrases = by_first_word(rulebook.phrases)
        self._kinds = (
            dict.fromkeys(rulebook.role_phrases, ROLE)
            | dict.fromkeys(rulebook.levels, RANK)
            | dict.fromkeys(rulebook.not_levels, WORD)
        )

    def __call__(self, tokens: list[Token], steps: list[Step]) -> list[Token]:
        tokens = tokens.copy()
        for start in [at for at, token in enumerate(tokens) if token.text in self._phrases]:
            for phrase in self._phrases[tokens[start].text]:
                rule, kind = self._kept.get(phrase), self._kinds.get(phrase)
                found = find_phrase(tokens, start, phrase, across_breaks=rule is not None)
                if found and rule:
                    steps.append(Step(f"{' '.join(phrase)} -> {KEPT}", rule))
                for at in found:
                    if rule and not tokens[at].word:
                        tokens[at] = replace(tokens[at], word=tokens[at].text, kind=KEPT_GLUE, step=None)
                    if kind and tokens[at].word and (kind, tokens[at].kind) != (WORD, ROLE):
                        tokens[at] = replace(tokens[at], kind=kind)
        return tokens
