"""Move what is set off from a title, and is no part of the job, to its tags: `Welder (Remote)`."""

from bisect import bisect
from itertools import pairwise

import regex

from jobtitles.canonical.memo import Memo
from jobtitles.canonical.tokens import BREAKS, TAG, Token
from jobtitles.rulebook.book import Rulebook
from jobtitles.rulebook.patterns import TIMEOUT_SECONDS, too_slow
from jobtitles.rulebook.punctuation import CLOSE, HYPHEN, OPEN
from jobtitles.rulebook.rule import Pattern, Rule, Step

_SETS_OFF = BREAKS + HYPHEN
# A longer segment is prose. The ways to read one as tags can double with every few words.
MAX_TOKENS = 24


class Tagger:
    """Finds the segments of a title that consist wholly of the `tags` rules' forms."""

    def __init__(self, rulebook: Rulebook) -> None:
        self._rulebook = rulebook
        users_first = sorted(rulebook.tags.values(), key=lambda rule: rule.builtin)
        self._rules = {f"tag{number}": rule for number, rule in enumerate(users_first)}
        any_tag = "|".join(f"(?P<{group}>{self._forms(rule)})" for group, rule in self._rules.items())
        self._pattern = regex.compile(f"(?:(?:{any_tag or '(?!)'})(?: |$))+", regex.IGNORECASE)
        # Keeping time costs more than a match, and the built-in patterns are known to be quick.
        self._timeout = None if all(rule.builtin for rule in self._rules.values()) else TIMEOUT_SECONDS
        self._begins = Memo(lambda letters: self._match(letters, partial=True) is not None)
        self._steps = Memo(self._read_segment)

    def may_start(self, word: str) -> bool:
        """Whether some tag could begin with this word."""
        return self._begins[word[:3]] and self._begins[word]  # three letters rule out most words at once

    def __call__(self, tokens: list[Token], steps: list[Step]) -> tuple[list[Token], str]:
        """The tokens that stay, and the names of the tags taken. A title is never left without words."""
        taken: list[Step] = []
        # A bare hyphen sets off only what follows it to the end: `Cook-Remote`, not `Remote-Sensing`.
        marks = [at for at, token in enumerate(tokens) if token.kind in _SETS_OFF]
        if not marks:
            return tokens, ""
        breaks = [at for at in marks if tokens[at].kind != HYPHEN]
        for first, stop in reversed(list(pairwise([-1, *breaks, len(tokens)]))):
            for at in [first] * bool(breaks) + marks[bisect(marks, first) : bisect(marks, stop - 1)]:
                if stop - at <= MAX_TOKENS and (tags := self._tags(tokens, at, stop)):
                    is_closed = [token.kind for token in tokens[at : at + 1] + tokens[stop : stop + 1]] == [
                        OPEN,
                        CLOSE,
                    ]
                    rest = tokens[: at + (at == first and not is_closed)] + tokens[stop + is_closed :]
                    if any(token.word for token in rest):
                        tokens, taken = rest, tags + taken
                        break
        steps += taken
        return tokens, "; ".join(sorted({step.rule.name for step in taken if step.rule}))

    def _tags(self, tokens: list[Token], mark: int, stop: int) -> list[Step]:
        """The tags that the words between a mark and `stop` consist of, if they do."""
        segment = [token for token in tokens[mark + 1 : stop] if token.word]
        if not segment or TAG not in segment[0].cues:
            return []
        words = [token.word for token in segment]
        if (
            mark > 0
            and tokens[mark].kind != OPEN
            and (tokens[mark - 1].word, *words) in self._rulebook.not_tags
        ):
            return []
        return self._steps[" ".join(words)]

    def _read_segment(self, words: str) -> list[Step]:
        match = self._match(words, partial=False)
        rules = [rule for group, rule in self._rules.items() if match.captures(group)] if match else []
        return [Step(f"{words} -> (tag {rule.name})", rule) for rule in rules]

    def _match(self, words: str, partial: bool) -> regex.Match[str] | None:
        try:
            return self._pattern.fullmatch(words, partial=partial, timeout=self._timeout)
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
