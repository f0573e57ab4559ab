"""The stage that sums titles into jobs, and labels each as a person would in a report."""

from dataclasses import replace

import numpy as np
import pandas as pd
import regex

from jobtitles.jobs.vocabulary import without_accents
from jobtitles.rulebook.book import Rulebook
from jobtitles.words.index import WordIndex
from jobtitles.words.lexicon import load_lexicon

_WORD = regex.compile(r"[\p{L}\p{N}][\p{L}\p{M}\p{N}'’]*")
_HYPHENATED = r"([^ -]+)-([^ -]+)$"
_NOT_LETTERS = r"[ ,()/&-]"
# An unknown word in capitals is taken for an acronym up to this length, and for shouting beyond it.
ACRONYM_LENGTH = 4
# A label is shorter than its spelling by at least this where it leaves an acronym or `&` unspelt.
UNSPELT = 3


def describe_jobs(titles: pd.DataFrame, rulebook: Rulebook) -> pd.DataFrame:
    """A row per job, in the order of `job`, with the label and work of its fullest title."""
    codes, jobs = titles["job"].factorize(sort=True)
    wanted = ["wording", "work_wording", "work", "order", "given_label", "pinned"]
    fullest = _uninvert(titles[wanted].take(_fullest(titles, codes)).reset_index(drop=True))
    has_level = fullest["work_wording"] != fullest["wording"]
    both = capitalize(
        pd.concat([fullest["wording"], fullest["work_wording"][has_level]], ignore_index=True), rulebook
    )
    labels = both[: len(jobs)]
    work_labels = both.take(np.where(has_level, len(jobs) - 1 + has_level.cumsum(), labels.index))
    return pd.DataFrame(
        {
            "job": jobs,
            "job_label": numbered(fullest["given_label"].mask(fullest["given_label"] == "", labels)),
            "rows": np.bincount(codes, titles["rows"], len(jobs)).astype("int64"),
            "titles": np.bincount(codes, minlength=len(jobs)),
            "work": fullest["work"],
            "work_label": work_labels.array,
            "pinned": fullest["pinned"],
            "is_label_given": fullest["given_label"] != "",
        }
    )


def _fullest(titles: pd.DataFrame, jobs: np.ndarray) -> np.ndarray:
    """For each job, the title that reads best: spelt out, in plain order, as written, and then the commonest."""
    shared = np.bincount(jobs)[jobs] > 1
    rivals = titles[shared]
    wording = rivals["wording"]
    letters = [
        rivals[name].str.replace(_NOT_LETTERS, "", regex=True).str.len() for name in ("spelling", "wording")
    ]
    has_marks = wording.str.contains(r"[,(]|-", regex=True)
    is_inverted = (
        (rivals["order"] != rivals["work"])
        & (rivals["segments"] == 1)
        & ~wording.str.contains("(?i)[&/]| and ")
    )
    faults = [
        letters[0] - letters[1] >= UNSPELT,
        is_inverted,
        has_marks,
        rivals["spelling"] != rivals["canonical_title"],
        -rivals["rows"],
        wording.str.isupper() | wording.str.islower(),
    ]
    ranked = np.flatnonzero(shared)[np.lexsort([fault.to_numpy() for fault in reversed(faults)])]
    candidates = np.concatenate([ranked, np.flatnonzero(~shared)])
    return candidates[np.unique(jobs[candidates], return_index=True)[1]]


def _uninvert(titles: pd.DataFrame) -> pd.DataFrame:
    """Payrolls write `Assistant Engineer-Civil` to sort well. A report says `Assistant Civil Engineer`."""
    inverted = titles[(titles["order"] != titles["work"]) & titles["work_wording"].str.fullmatch(_HYPHENATED)]
    inverted = inverted[inverted["work"].str.count(" ") == 1]
    turned = {
        name: titles[name].mask(
            titles.index.isin(inverted.index), inverted[name].str.replace(_HYPHENATED, r"\2 \1", regex=True)
        )
        for name in ("wording", "work_wording")
    }
    return titles.assign(**turned)


def numbered(labels: pd.Series) -> pd.Series:
    """The labels made unique, whatever their case, with `(2)`, `(3)`... after the repeats."""
    while (repeats := (folded := labels.str.lower()).duplicated()).any():
        numbers = folded[repeats].groupby(folded[repeats]).cumcount() + 2
        labels = labels.mask(repeats, labels[repeats] + " (" + numbers.astype("str") + ")")
    return labels


def capitalize(wordings: pd.Series, rulebook: Rulebook) -> pd.Series:
    """`HVAC TECHNICIAN OF the YEAR` as `HVAC Technician of the Year`."""
    index = WordIndex.of(wordings)
    written = {
        word for chunk in index.vocabulary for word in ([chunk] if chunk.isalpha() else _WORD.findall(chunk))
    }
    entries = load_lexicon().look_up([without_accents(word.lower()) for word in written])
    by_rule = {rule.name.lower(): rule.name for rule in rulebook.acronyms.values()} | {
        word: word for word in rulebook.glue
    }
    shown = {
        word: by_rule.get(word.lower()) or (usual if word.isascii() else "") or _capitalized(word, real)
        for word, real, usual in zip(
            written, entries["real"].tolist(), entries["shown"].tolist(), strict=True
        )
    }
    chunks = [
        shown.get(chunk) or by_rule.get(chunk.lower()) or _WORD.sub(lambda word: shown[word[0]], chunk)
        for chunk in index.vocabulary
    ]
    # Glue has a capital only where it opens a label, so first words get a second entry.
    opening = [chunk[:1].upper() + chunk[1:] if chunk in rulebook.glue else chunk for chunk in chunks]
    ids = index.ids.copy()
    ids[index.starts[:-1][index.lengths > 0]] += len(chunks)
    return replace(index, ids=ids).rewrite(chunks + opening)


def _capitalized(word: str, real: bool) -> str:
    is_shouted = (
        word.isupper() and word[0].isalpha() and (real or len(word) > ACRONYM_LENGTH or not word.isascii())
    )
    return word.capitalize() if word.islower() or (is_shouted and not any(map(str.isdigit, word))) else word
