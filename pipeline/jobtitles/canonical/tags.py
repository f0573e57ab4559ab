"""Move what is set off from a title, and is no part of the job, to its tags: `Welder (Remote)`."""

from functools import lru_cache

import regex

from jobtitles.canonical.tokens import BREAKS, CACHE_SIZE, Token
from jobtitles.rulebook.book import Rulebook
from jobtitles.rulebook.patterns import TIMEOUT_SECONDS, too_slow
from jobtitles.rulebook.punctuation import CLOSE, HYPHEN, OPEN
from jobtitles.rulebook.rule import Pattern, Rule, Step


class Tagger:
    """Finds the segments of a title that consist wholly of the `tags` rules' forms."""

    def __init__(self, rulebook: Rulebook) -> None:
        self._rulebook = rulebook
        self._rules = {f"tag{number}": rule for number, rule in enumerate(rulebook.tags.values())}
        any_tag = "|".join(f"(?P<{group}>{self._forms(rule)})" for group, rule in self._rules.items())
        self._pattern = regex.compile(f"(?:(?:{any_tag or '(?!)'})(?: |$))+", regex.IGNORECASE)
        self._may_start = lru_cache(CACHE_SIZE)(lambda word: bool(word and self._match(word, partial=True)))
        self._steps = lru_cache(CACHE_SIZE)(self._read_segment)

    def __call__(self, tokens: list[Token]) -> tuple[list[Token], list[Step]]:
        """The tokens that stay, and a step for each tag taken. A title is never left without words."""
        taken: list[Step] = []
        stop = len(tokens)  # of the segment being read, from the right
        is_set_off = False
        for at in range(len(tokens) - 1, -2, -1):
            kind = tokens[at].kind if at >= 0 else BREAKS[0]
            # A bare hyphen sets off only what follows it to the end: `Cook-Remote`, not `Remote-Sensing`.
            if kind not in BREAKS and kind != HYPHEN:
                continue
            is_set_off |= at >= 0
            if is_set_off and (steps := self._tags(tokens[at + 1 : stop])):
                closed = stop < len(tokens) and (kind, tokens[stop].kind) == (OPEN, CLOSE)
                start = at if closed or kind == HYPHEN else at + 1
                rest = tokens[:start] + tokens[stop + closed :]
                if any(token.word for token in rest):
                    tokens, taken, stop = rest, steps + taken, at
            if kind != HYPHEN:
                stop = at
        return tokens, taken

    def _tags(self, segment: list[Token]) -> list[Step]:
        words = [token.word for token in segment if token.word]
        return self._steps(" ".join(words)) if words and self._may_start(words[0]) else []

    def _read_segment(self, words: str) -> list[Step]:
        match = self._match(words, partial=False)
        rules = [rule for group, rule in self._rules.items() if match and match.captures(group)]
        return [Step(f"{words} -> (tag {rule.name})", rule) for rule in rules]

    def _match(self, words: str, partial: bool) -> regex.Match[str] | None:
        try:
            return self._pattern.fullmatch(words, partial=partial, timeout=TIMEOUT_SECONDS)
        except TimeoutError:
            suspects = [rule.where for rule in self._rules.values() if not rule.builtin]
            raise too_slow(" or ".join(suspects) or "tags", words) from None

    def _forms(self, rule: Rule) -> str:
        return "|".join(
            f"(?:{form.source})" if isinstance(form, Pattern) else self._literal(form) for form in rule.value
        )

    def _literal(self, form: str) -> str:
        words = (word for word in self._rulebook.punctuation.words(form) if word not in self._rulebook.glue)
        return regex.escape(" ".join(words)) or "(?!)"
