"""Words written without their spaces, where capitals or digits show the seams: `SrBudgetAnlyst`, `Clerk2`."""

import re

import numpy as np
import pandas as pd
import pyarrow.compute as pc

from jobtitles.rulebook.book import Rulebook
from jobtitles.spelling.known import fixed_words, listed_meanings
from jobtitles.spelling.model import Kind, Model, probabilities
from jobtitles.words.arrays import NOWHERE, flagged
from jobtitles.words.lexicon import Lexicon
from jobtitles.words.table import WordTable

_SEAMED = r"^[A-Za-z]*([a-z][A-Z]|[A-Z]{2}[a-z]{2}|[A-Za-z]{3}[0-9])[A-Za-z0-9]*$"
_PART = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])|[0-9]+")
_NO_VOWELS = re.compile("[a-z][b-df-hj-np-tv-xz]{3,}")
LONGEST_RUN = 60  # characters


def weigh_seams(words: WordTable, rulebook: Rulebook, lexicon: Lexicon, model: Model) -> pd.DataFrame:
    """A candidate to split each such word. A role or a short form among its parts tells it from `PowerShell`."""
    is_seamed = pc.match_substring_regex(words.forms.array, _SEAMED).to_numpy(zero_copy_only=False)
    forms = (is_seamed & flagged(words.written, len(words.forms))).nonzero()[0]
    kept = fixed_words(rulebook) | {words[0] for words in (*rulebook.acronyms, *rulebook.abbreviations)}
    splits = {
        form.lower(): [part.lower() for part in parts]
        for form in sorted(words.forms.array.take(forms).to_pylist())
        if len(form) <= LONGEST_RUN and form.lower() not in kept
        for parts in [_PART.findall(form)]
        if all(len(part) > 1 or part.isdigit() for part in parts)
    }
    titled = {*rulebook.roles, *(" ".join(words) for words in rulebook.levels)}
    telling = titled | {
        short for short, longs in listed_meanings(rulebook).items() if longs and titled.issuperset(longs)
    }
    features = pd.DataFrame(
        {
            "seams": True,
            "telling_part": [
                any(part in telling or _NO_VOWELS.fullmatch(part) for part in parts)
                for parts in splits.values()
            ],
            "whole_is_real": lexicon.look_up(list(splits))["real"],
        }
    )
    split_of = np.full(len(words.vocabulary) + 1, NOWHERE)
    split_of[words.vocabulary.find(splits)] = np.arange(len(splits))
    rows = (split_of[words.word] != NOWHERE).nonzero()[0]
    candidates = features.assign(
        short=pd.array(list(splits), "str"),
        long=pd.array([" ".join(parts) for parts in splits.values()], "str"),
        probability=probabilities(model.score(features), np.arange(len(splits))),
    )
    return candidates.take(split_of[words.word[rows]]).assign(
        kind=Kind.SEAMS, title=words.title_id[rows], row=rows, twin=NOWHERE
    )
