"""Words written without their spaces, where capitals or digits show the seams: `SrBudgetAnlyst`, `Clerk2`."""

import re

import numpy as np
import pyarrow.compute as pc

from jobtitles.rulebook.book import Rulebook
from jobtitles.spelling.array_table import Columns, as_texts
from jobtitles.spelling.known import fixed_words, listed_meanings
from jobtitles.spelling.model import Kind, Model, probabilities
from jobtitles.words.arrays import NOWHERE, flagged
from jobtitles.words.lexicon import Lexicon
from jobtitles.words.table import WordTable

_SEAMED = r"^[A-Za-z]{0,30}([a-z][A-Z]|[A-Z]{2}[a-z]{2}|[A-Za-z]{3}[0-9])[A-Za-z0-9]{0,40}$"
_PART = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])|[0-9]+")
_NO_VOWELS = re.compile("[a-z][b-df-hj-np-tv-xz]{3,}")
HABIT, HABIT_SHARE = 5, 0.02  # a file often fuses words when it has this many, and this many for each title


def weigh_seams(words: WordTable, rulebook: Rulebook, lexicon: Lexicon, model: Model) -> Columns:
    """A candidate to split each such word that reads as part of a title, as `PowerShell` does not."""
    forms = words.forms.array.filter(flagged(words.written, len(words.forms)))
    kept = {*fixed_words(rulebook), *map(" ".join, [*rulebook.acronyms, *rulebook.abbreviations])}
    seamed = sorted(forms.filter(pc.match_substring_regex(forms, _SEAMED)).to_pylist())
    splits = {
        form.lower(): " ".join(_PART.findall(form)).lower() for form in seamed if form.lower() not in kept
    }
    splits = {word: long for word, long in splits.items() if not re.search(r"\b([a-hj-uw-z]\b|[iv] )", long)}
    splits = _of_titles(_with_glue_apart(splits, rulebook, lexicon), rulebook, words.title_count)
    links = Columns(
        short=as_texts(splits),
        long=as_texts(splits.values()),
        kind=as_texts([Kind.SEAMS] * len(splits)),
        twin=np.full(len(splits), NOWHERE),
        seams=np.ones(len(splits), bool),
        whole_is_real=lexicon.is_real[lexicon.find(splits)],
    )
    links["probability"] = probabilities(model.score(links), np.arange(len(splits)))
    link_of = np.full(len(words.vocabulary) + 1, NOWHERE)
    link_of[words.vocabulary.find(splits)] = np.arange(len(splits))
    rows = (link_of != NOWHERE)[words.word].nonzero()[0]
    return Columns(links.where(link_of[words.word[rows]]), title=words.title_id[rows], row=rows)


def _with_glue_apart(splits: dict[str, str], rulebook: Rulebook, lexicon: Lexicon) -> dict[str, str]:
    """Glue has no capital to show its seam: `chiefof staff` is `chief of staff`, but `photo lab` stays."""
    glued = re.compile(rf"\b(\w{{3,}})({'|'.join(map(re.escape, rulebook.glue))})(?= )")

    def apart(found: re.Match[str]) -> str:
        whole_is_real, start_is_real = lexicon.is_real[lexicon.find([found[0], found[1]])]
        is_two_words = not whole_is_real and (start_is_real or found[1] in listed_meanings(rulebook))
        return " ".join(found.groups()).strip() if is_two_words else found[0]

    return {word: glued.sub(apart, long) for word, long in splits.items()}


def _of_titles(splits: dict[str, str], rulebook: Rulebook, title_count: int) -> dict[str, str]:
    """The splits with a role, a rank or a word without vowels in them.

    Any listed short form will do beside glue, or in a file that often fuses words. Elsewhere `MedTech` is a name.
    """
    meanings, titled = listed_meanings(rulebook), {*rulebook.roles, *map(" ".join, rulebook.levels)}
    titled |= {short for short, longs in meanings.items() if longs and titled.issuperset(longs)}
    plain = {
        word
        for word, long in splits.items()
        if any(part in titled or _NO_VOWELS.fullmatch(part) for part in long.split())
    }
    is_habit = len(plain) >= max(HABIT, HABIT_SHARE * title_count)

    def has_short_form(parts: list[str]) -> bool:
        has_glue = any(part in rulebook.glue for part in parts[1:-1])
        return (is_habit or has_glue) and any(part in meanings for part in parts)

    return {word: long for word, long in splits.items() if word in plain or has_short_form(long.split())}
