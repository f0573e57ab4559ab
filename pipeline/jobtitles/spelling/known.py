"""What the word list and the rules say of words, before any is respelt."""

from functools import cache, lru_cache
from importlib import resources
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
import yaml

from jobtitles.canonical.stems import stems, without_all_accents
from jobtitles.rulebook.book import Rulebook
from jobtitles.spelling.array_table import Columns
from jobtitles.spelling.letters import LONGEST
from jobtitles.spelling.vetoes import fixed_words
from jobtitles.words.arrays import TEXT, Flags
from jobtitles.words.index import WordIndex
from jobtitles.words.lexicon import Lexicon, hash_words

START = 4  # letters by which twins are sought. Three would make an assistant the twin of an associate


@cache
def _short_forms() -> Any:
    text = (resources.files("jobtitles.data") / "short-forms.yaml").read_text("utf-8")
    return yaml.load(text, yaml.CBaseLoader)


@lru_cache(maxsize=8)
def listed_meanings(rulebook: Rulebook) -> dict[str, list[str]]:
    """What each short form of one word can mean, by the rules and by data/short-forms.yaml."""
    meanings = dict(_short_forms()["meanings"])
    for (short, *more), rule in rulebook.abbreviations.items():
        if not more and len(short) > 1:
            longs = [" ".join(rulebook.punctuation.words(meaning.means)) for meaning in rule.value]
            meanings[short] = sorted({*meanings.get(short, []), *longs} - {short, ""})
    return meanings


def describe_words(words: list[str], rulebook: Rulebook, lexicon: Lexicon) -> Columns:
    """A row for each word. A plural has the `hash` of its singular, and a plain word is real and no acronym."""
    texts = without_all_accents(words)
    singular = stems(texts, rulebook, lexicon)
    array, entry = pa.array(texts, TEXT), lexicon.find(texts)

    def is_among(*others: str) -> Flags:
        return np.asarray(pc.is_in(array, pa.array(others, TEXT)))

    size, is_acronym = np.asarray(pc.utf8_length(array)), is_among(*map(" ".join, rulebook.acronyms))
    ranks, has_meanings = [*map(" ".join, rulebook.levels)], is_among(*listed_meanings(rulebook))
    is_rank = is_among(*ranks, *(rank + "s" for rank in ranks))
    # The word list has `admin` and `spec`, but unlike `plan` or `PT` they stand for longer words.
    is_clipping = has_meanings & (size > 2) & ~is_acronym & ~is_among(*_short_forms()["also_words"])
    is_known = lexicon.is_real[entry]
    has_vowel = np.asarray(pc.match_substring_regex(array, ".[aeiouy]|[^a-z]"))
    return Columns(
        text=np.array(texts, object),
        hash=hash_words(singular),
        start=hash_words([text[:START] for text in singular]),
        size=size,
        titles=lexicon.titles[entry],
        is_real=is_known & ~is_clipping,
        is_plain=lexicon.is_plain[entry] & ~is_clipping,
        has_vowel=has_vowel,
        looks_foreign=~is_known & has_vowel & (size > 5),
        has_meanings=has_meanings,
        looks_short=is_clipping
        | ~has_vowel & (has_meanings | ~is_known & (size > 2)),  # `spec`, `sr`, `plnt`
        is_acronym=is_acronym,
        is_role=is_among(*rulebook.roles, *rulebook.plural_roles) & ~is_rank,
        is_rank=is_rank,
        is_letters=np.asarray(pc.match_substring_regex(array, f"^[a-z]{{2,{LONGEST}}}$")),
        is_fixed=is_among(*fixed_words(rulebook), *rulebook.glue),
    )


def describe_longs(longs: np.ndarray, rulebook: Rulebook, lexicon: Lexicon) -> Columns:
    """A row for each long form, which has a `size` in words: several for an acronym, and none for an echo."""
    number, distinct = pd.factorize(longs)
    index = WordIndex.of(distinct)
    words = describe_words(index.vocabulary, rulebook, lexicon)
    sums = {name: index.total(words[name]) for name in ("hash", "start", "is_role", "is_rank", "looks_short")}
    return Columns(
        sums,
        size=index.lengths,
        titles=index.total(words["titles"]) / index.lengths.clip(1),
        first=np.append(words["hash"][index.ids], np.uint64(0))[index.starts[:-1]],
    ).where(number)
