"""Words written without their spaces, where capitals or digits show the seams: `SrBudgetAnlyst`, `Clerk2`."""

import re

import numpy as np
import pyarrow.compute as pc

from jobtitles.rulebook.book import Rulebook
from jobtitles.spelling.columns import Columns, as_texts
from jobtitles.spelling.known import fixed_words, listed_meanings
from jobtitles.spelling.model import Kind, Model, probabilities
from jobtitles.words.arrays import NOWHERE, flagged
from jobtitles.words.lexicon import Lexicon
from jobtitles.words.table import WordTable

_SEAMED = r"^[A-Za-z]{0,30}([a-z][A-Z]|[A-Z]{2}[a-z]{2}|[A-Za-z]{3}[0-9])[A-Za-z0-9]{0,40}$"
_PART = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])|[0-9]+")
_NO_VOWELS = re.compile("[a-z][b-df-hj-np-tv-xz]{3,}")


def weigh_seams(words: WordTable, rulebook: Rulebook, lexicon: Lexicon, model: Model) -> Columns:
    """A candidate to split each such word that has a role, a rank or a short form in it, as `PowerShell` has not."""
    forms = words.forms.array.filter(flagged(words.written, len(words.forms)))
    kept = {*fixed_words(rulebook), *map(" ".join, [*rulebook.acronyms, *rulebook.abbreviations])}
    seamed = sorted(forms.filter(pc.match_substring_regex(forms, _SEAMED)).to_pylist())
    splits = {
        form.lower(): " ".join(_PART.findall(form)).lower() for form in seamed if form.lower() not in kept
    }
    splits = {word: long for word, long in splits.items() if not re.search(r"\b([a-hj-uw-z]\b|[iv] )", long)}
    titled = {*rulebook.roles, *map(" ".join, rulebook.levels)}
    titled |= {
        short for short, longs in listed_meanings(rulebook).items() if longs and titled.issuperset(longs)
    }
    splits = {
        word: long
        for word, long in splits.items()
        if any(part in titled or _NO_VOWELS.fullmatch(part) for part in long.split())
    }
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
