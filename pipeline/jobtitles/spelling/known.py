"""What is known of a file's words before any is respelt: by the word list, by the rules, and by the file."""

from functools import cache, lru_cache
from importlib import resources
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import yaml

from jobtitles.canonical.stems import stems, without_all_accents
from jobtitles.rulebook.book import Rulebook
from jobtitles.rulebook.rule import EARLIER, Meaning, Rule
from jobtitles.spelling.array_table import Columns, as_texts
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
    """A veto: the words that the user's rules speak of, or that a rule switches off, are never respelt.

    A rule that only gives meanings for some contexts says nothing of the others.
    """
    sections = ("abbreviations", "acronyms", "roles", "levels")
    rules = [rule for rule in rulebook.users_rules if rule.section in sections]
    named = [rule.name.lower() for rule in rules if not _is_for_some_contexts(rule)]
    return [*named, *map(" ".join, rulebook.left_alone)]


def _is_for_some_contexts(rule: Rule) -> bool:
    own = [meaning for meaning in rule.value if meaning != EARLIER] if rule.section == "abbreviations" else []
    return bool(own) and all(
        (one.before or one.after) and one.means.lower() != rule.name.lower() for one in own
    )


def meanings_by(rule: Rule, builtin: bool) -> list[Meaning]:
    """The built-in meanings of an abbreviation, or the user's own."""
    return [meaning for meaning in rule.value if (meaning.inherited_from or rule).builtin == builtin]


def describe_words(words: list[str], rulebook: Rulebook, lexicon: Lexicon) -> Columns:
    """What the word list and the rules say of each word."""
    texts = without_all_accents(words)
    array, entry = pa.array(texts, TEXT), lexicon.find(texts)

    def is_among(*others: str) -> Flags:
        return np.asarray(pc.is_in(array, pa.array(others, TEXT)))

    size, is_acronym = np.asarray(pc.utf8_length(array)), is_among(*map(" ".join, rulebook.acronyms))
    has_meanings, is_rank = is_among(*listed_meanings(rulebook)), is_among(*map(" ".join, rulebook.levels))
    is_role = is_among(*rulebook.roles, *rulebook.plural_roles)
    # The word list has `admin` and `spec`, but unlike `plan` or `PT` they stand for longer words.
    is_clipping = has_meanings & (size > 2) & ~is_acronym & ~is_among(*_short_forms()["also_words"])
    return Columns(
        text=as_texts(texts),
        hash=hash_words(stems(words, rulebook, lexicon)),
        size=size,
        titles=lexicon.titles[entry],
        is_real=lexicon.is_real[entry] & ~is_clipping,
        is_plain=lexicon.is_plain[entry] & ~is_clipping,  # real, and no acronym
        has_vowel=np.asarray(pc.match_substring_regex(array, "^.+[aeiouy]")),
        has_meanings=has_meanings,
        is_acronym=is_acronym,
        is_role=is_role,
        is_rank=is_rank,
        is_named=is_role | is_rank | is_among(*rulebook.glue),
        is_letters=np.asarray(pc.match_substring_regex(array, f"^[a-z]{{2,{LONGEST}}}$")),
        is_fixed=is_among(*fixed_words(rulebook)),
    )
