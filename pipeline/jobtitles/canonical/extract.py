"""Move what the `extract` rules match out of a title, and into columns."""

from jobtitles.rulebook.book import Rulebook
from jobtitles.rulebook.patterns import TIMEOUT_SECONDS, check_pattern, too_slow
from jobtitles.rulebook.rule import Step


class Extractor:
    """`columns` are the names of the rules' groups."""

    def __init__(self, rulebook: Rulebook) -> None:
        self._patterns = [(check_pattern(rule.value, rule.where), rule) for rule in rulebook.extract]
        self.columns = tuple({name: None for pattern, _ in self._patterns for name in pattern.groupindex})

    def __call__(self, text: str, steps: list[Step]) -> tuple[str, tuple[str, ...]]:
        """The text that is left, and a value for each column. Each change is added to `steps`."""
        values: dict[str, str] = {}
        text = " ".join(text.split())
        for pattern, rule in self._patterns:
            try:
                matches = [match for match in pattern.finditer(text, timeout=TIMEOUT_SECONDS) if match[0]]
            except TimeoutError:
                raise too_slow(rule.where, text) from None
            for match in reversed(matches):
                values |= {name: value for name, value in match.groupdict().items() if value}
                steps.append(Step(f"{match[0].strip()} -> (extracted)", rule))
                text = f"{text[: match.start()]} {text[match.end() :]}"
        return text, tuple(values.get(name, "") for name in self.columns)
