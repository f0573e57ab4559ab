"""Made-up job titles, as messy as those of adverts, from the words and rules that ship with jobtitles."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from importlib.resources import files
from itertools import accumulate
from random import Random
from typing import Any

import pandas as pd
import yaml

# The share of titles, or of words, that have each trait. They set the length of a title and the number of
# distinct words, which in 200,000 real advert titles are about 40 characters and 40,000.
LEVEL, GRADE, FIELD, NAME, TAG, CODE = 0.25, 0.08, 0.4, 0.25, 0.1, 0.04
ABBREVIATED, MISTYPED = 0.08, 0.01


def make_up_titles(distinct: int, seed: int) -> pd.DataFrame:
    """That many distinct values of `title`, with `rows`: a few are common, and most occur once."""
    counts: Counter[str] = Counter()
    titles = _titles(Random(seed))
    while len(counts) < distinct:
        counts[next(titles)] += 1
    return pd.DataFrame(counts.items(), columns=["title", "rows"])


def _titles(random: Random) -> Iterator[str]:
    def chooser(words: Sequence[str], weights: Sequence[float]) -> Callable[[], str]:
        words, totals = list(words), list(accumulate(weights))
        return lambda: random.choices(words, cum_weights=totals)[0]

    def sometimes(share: float) -> bool:
        return random.random() < share

    def phrase(last: str) -> str:
        chosen = [last]
        for _ in range(random.randint(1, 2)):
            chosen.insert(0, word_before.get(chosen[0], any_word)())
        return " ".join(map(typed, chosen))

    def typed(word: str) -> str:
        if word in short_forms and sometimes(ABBREVIATED):
            return short_forms[word]
        if len(word) > 4 and sometimes(MISTYPED):
            at = random.randrange(1, len(word))
            return word[:at] + word[at + 1 :]
        return word

    words = pd.read_parquet(files("jobtitles.data") / "words.parquet").set_index("word")["titles"]
    pairs = pd.read_parquet(files("jobtitles.data") / "word-pairs.parquet")
    roles, levels = (words.reindex(_rules(name, name), fill_value=1) for name in ("roles", "levels"))
    role, level, any_word = (chooser(counts.index, counts) for counts in (roles, levels, words))
    word_before = {last: chooser(group["first"], group["titles"]) for last, group in pairs.groupby("second")}
    rare_word = chooser(words.index, (words + 0.05) ** 0.5)
    abbreviations = _rules("abbreviations-general", "abbreviations")
    short_forms = {long: str(short) for short, long in abbreviations.items() if isinstance(long, str)}
    tags = list(_rules("tags", "tags"))
    while True:
        title = (f"{typed(level())} " if sometimes(LEVEL) else "") + phrase(role())
        title = title.title() + (random.choice([" I", " II", " III", " 2"]) if sometimes(GRADE) else "")
        title += f", {phrase(any_word()).title()}" if sometimes(FIELD) else ""
        title += f" - {rare_word().title()}" if sometimes(NAME) else ""
        title += f" ({random.choice(tags).title()})" if sometimes(TAG) else ""
        yield title + (f" #{random.randrange(100_000)}" if sometimes(CODE) else "")


def _rules(file: str, section: str) -> Any:
    return yaml.safe_load((files("jobtitles.rules") / f"{file}.yaml").read_bytes())[section]
