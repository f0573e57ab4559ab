"""Titles cut at a column's width: `Senior Environmental Health Insp`, `Senior Environmental Health In`."""

import re
from bisect import bisect
from collections import defaultdict
from collections.abc import Iterator

import numpy as np
import pandas as pd

from jobtitles.jobs.findings import Finding
from jobtitles.words.lexicon import Lexicon

MIN_WIDTH = 15  # no system's title column is narrower
# A width shows as this many times more titles of one length than of the next few.
SPIKE = 2
# Up to this length, a last word may be a stump though it is a word or an acronym too: `In`, `Man`, `C`...
STUMP_LENGTH = 3
# ...but only if this many titles of that length plainly stop inside a word, which proves the width.
PROOF = 3

_LETTERS = r"[^\W\d_]"
_TWO_WORDS = rf"{_LETTERS}*\W+{_LETTERS}*\W+"


def complete_last_words(titles: pd.DataFrame, lexicon: Lexicon) -> Iterator[Finding]:
    """Finish the last word of a cut title, where the file has just one way to go on from the words before."""
    cut = _at_a_width(titles, lexicon)
    stumps = cut["text"][_is_stump(cut, cut["is_broken"])]
    endings = stumps.str.extract(rf"({_TWO_WORDS})({_LETTERS}+)$").dropna()
    if endings.empty:
        return
    whole = titles["title"].drop(cut.index).str.lower()
    whole = whole[whole.str.contains("|".join(map(re.escape, sorted(set(endings[0] + endings[1])))))]
    words: dict[str, set[str]] = defaultdict(set)
    for text in whole.tolist():
        for before, word in re.findall(rf"\b(?=({_TWO_WORDS})({_LETTERS}+))", text):
            words[before].add(word)
    for title, before, stump in endings.itertuples():
        fitting = [word for word in words[before] if word.startswith(stump)]
        if len(fitting) == 1 and fitting != [stump]:
            evidence = f'the title looks cut at its column\'s width, and the file has "{before}{fitting[0]}"'
            yield Finding(title, stump, fitting[0], True, evidence)


def find_whole_titles(titles: pd.DataFrame, lexicon: Lexicon) -> Iterator[Finding]:
    """For each cut title, the longer titles that it starts."""
    cut = _at_a_width(titles, lexicon)
    if cut.empty:
        return
    wholes = pd.Series(list(_longer_titles(cut["text"], titles["title"])), cut.index, object)
    starts_another = wholes.map(len) > 0
    is_stump = _is_stump(cut, cut["is_broken"] | starts_another)
    for title in cut.index[starts_another].tolist():
        start, rivals = cut["text"][title], titles.loc[wholes[title]].drop_duplicates(["level", "order"])
        for twin, text, level in rivals[["title", "level"]].itertuples():
            objections = {
                "other titles start the same way": len(rivals) > 1,
                "its level would be a guess": level != titles["level"][title],
                "it may well end as it does": not is_stump[title],
            }
            objection = next((f", but {reason}" for reason, holds in objections.items() if holds), "")
            evidence = f'it looks like "{text}" cut at {len(start)} characters{objection}'
            yield Finding(title, start, text.lower(), not objection, evidence, twin)


def _at_a_width(titles: pd.DataFrame, lexicon: Lexicon) -> pd.DataFrame:
    """The titles as long as a width that end in letters: their `text`, `last` word, and if that `is_broken`."""
    lengths = titles["title"].str.rstrip().str.len().to_numpy()
    counts = np.bincount(lengths, minlength=lengths.max(initial=0) + 4)
    following = (counts[1:-2] + counts[2:-1] + counts[3:]) / 3
    here, before = counts[:-3], np.roll(counts, 1)[:-3]
    is_width = (here >= 2) & (here >= SPIKE * following) & (here >= 0.8 * before)
    cut = titles.loc[is_width[lengths] & (lengths >= MIN_WIDTH), ["title", "spelling"]]
    ends_in_grade = cut["spelling"].str.contains("[0-9]$")  # `Clerk II` is no cut `Clerk III`
    texts = cut["title"][~ends_in_grade].str.rstrip().str.lower()
    last = texts.str.extract(rf"({_LETTERS}*)$", expand=False)
    is_broken = (last.str.len() > STUMP_LENGTH) & ~lexicon.look_up(last.tolist())["real"].to_numpy()
    return pd.DataFrame({"text": texts, "last": last, "is_broken": is_broken})[last != ""]


def _is_stump(cut: pd.DataFrame, is_proof: pd.Series) -> pd.Series:
    is_proven = is_proof.groupby(cut["text"].str.len()).transform("sum") >= PROOF
    return cut["is_broken"] | (is_proven & (cut["last"].str.len() <= STUMP_LENGTH))


def _longer_titles(starts: pd.Series, titles: pd.Series) -> Iterator[list[int]]:
    """For each start, the titles that go on from it, if they all do so inside its last word."""
    longer = titles[titles.str.len() > starts.str.len().min()].str.lower().sort_values()
    texts, numbers = longer.tolist(), longer.index.tolist()
    for start in starts.tolist():
        first, last = bisect(texts, start), bisect(texts, start + "\U0010ffff")
        yield numbers[first:last] if all(text[len(start)].isalpha() for text in texts[first:last]) else []
