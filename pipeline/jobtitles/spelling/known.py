"""What the word list and the rules say of words, before any is respelt."""

from functools import cache, lru_cache
from importlib import resources
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import yaml

from jobtitles.canonical.stems import stems, without_all_accents
from jobtitles.rulebook.book import Rulebook
from jobtitles.rulebook.rule import EARLIER, Rule
from jobtitles.spelling.array_table import Columns
from jobtitles.spelling.letters import LONGEST
from jobtitles.words.arrays import TEXT, Flags
from jobtitles.words.lexicon import Lexicon, hash_words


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


def fixed_words(rulebook: Rulebook) -> list[str]:
    """A veto: the words that the user's rules speak of, or that a rule switches off, are never respelt."""
    sections = ("abbreviations", "acronyms", "roles", "levels")
    rules = [rule for rule in rulebook.users_rules if rule.section in sections and _holds_everywhere(rule)]
    return [*(rule.name.lower() for rule in rules), *map(" ".join, rulebook.left_alone)]


def _holds_everywhere(rule: Rule) -> bool:
    """A rule that only gives meanings for some contexts says nothing of the others."""
    own = [meaning for meaning in rule.value if meaning != EARLIER] if rule.section == "abbreviations" else []
    return not own or any(not (m.before or m.after) or m.means.lower() == rule.name.lower() for m in own)


def describe_words(words: list[str], rulebook: Rulebook, lexicon: Lexicon) -> Columns:
    """A row for each word. A plural has the `hash` of its singular, and a plain word is real and no acronym."""
    texts = without_all_accents(words)
    array, entry = pa.array(texts, TEXT), lexicon.find(texts)

    def is_among(*others: str) -> Flags:
        return np.asarray(pc.is_in(array, pa.array(others, TEXT)))

    size, is_acronym = np.asarray(pc.utf8_length(array)), is_among(*map(" ".join, rulebook.acronyms))
    has_meanings, is_rank = is_among(*listed_meanings(rulebook)), is_among(*map(" ".join, rulebook.levels))
    # The word list has `admin` and `spec`, but unlike `plan` or `PT` they stand for longer words.
    is_clipping = has_meanings & (size > 2) & ~is_acronym & ~is_among(*_short_forms()["also_words"])
    has_vowel = np.asarray(pc.match_substring_regex(array, ".[aeiouy]|[^a-z]"))
    return Columns(
        text=np.array(texts, object),
        hash=hash_words(stems(texts, rulebook, lexicon)),
        start=hash_words([text[:3] for text in texts]),
        size=size,
        titles=lexicon.titles[entry],
        is_real=lexicon.is_real[entry] & ~is_clipping,
        is_plain=lexicon.is_plain[entry] & ~is_clipping,
        has_vowel=has_vowel,
        has_meanings=has_meanings,
        looks_short=has_meanings | ~lexicon.is_real[entry] & ~has_vowel & (size > 2),  # `spec`, `plnt`
        is_acronym=is_acronym,
        is_role=is_among(*rulebook.roles, *rulebook.plural_roles) & ~is_rank,
        is_rank=is_rank,
        is_letters=np.asarray(pc.match_substring_regex(array, f"^[a-z]{{2,{LONGEST}}}$")),
        is_fixed=is_among(*fixed_words(rulebook), *rulebook.glue),
    )
