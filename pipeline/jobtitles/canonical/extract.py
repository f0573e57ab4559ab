"""Move what the `extract` rules match out of the titles, and into columns."""

import numpy as np
import pyarrow as pa

from jobtitles.canonical.steps import Steps
from jobtitles.rulebook.book import Rulebook
from jobtitles.rulebook.patterns import TIMEOUT_SECONDS, check_pattern, too_slow
from jobtitles.rulebook.punctuation import plain_text
from jobtitles.rulebook.rule import Step, StepKind
from jobtitles.words.arrays import TEXT


class Extractor:
    """`columns` are the names of the rules' groups. A user's pattern sees a whole title, so it runs on each."""

    def __init__(self, rulebook: Rulebook) -> None:
        self._patterns = [(check_pattern(rule.value, rule.where), rule) for rule in rulebook.extract]
        self.columns = tuple({name: None for pattern, _ in self._patterns for name in pattern.groupindex})

    def take_matches(self, titles: pa.Array, steps: Steps) -> tuple[pa.Array, dict[str, list[str]]]:
        """The text that is left of each title, and each column's values."""
        if not self._patterns:
            return titles, {}
        texts = [" ".join(plain_text(title).split()) for title in titles.to_pylist()]
        columns = {name: [""] * len(texts) for name in self.columns}
        title_ids, taken = [], []
        for pattern, rule in self._patterns:
            for title_id, text in enumerate(texts):
                try:
                    matches = [match for match in pattern.finditer(text, timeout=TIMEOUT_SECONDS) if match[0]]
                except TimeoutError:
                    raise too_slow(rule.where, text) from None
                for match in reversed(matches):
                    for name, value in match.groupdict().items():
                        columns[name][title_id] = value or columns[name][title_id]
                    title_ids.append(title_id)
                    taken.append(Step(StepKind.EXTRACT, match[0].strip(), "", rule))
                    texts[title_id] = text = f"{text[: match.start()]} {text[match.end() :]}"
        steps.add(np.array(title_ids, np.int64), np.arange(len(taken)), taken)
        return pa.array(texts, TEXT), columns
