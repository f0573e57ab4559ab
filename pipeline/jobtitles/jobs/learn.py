"""The stage that learns a file's spellings, and parses each title again in its fullest form.

Row counts are no evidence, so neither the order of the rows nor copies of them can change a job.
"""

from collections import defaultdict

import numpy as np
import pandas as pd

from jobtitles.canonical.columns import PARTS, as_table
from jobtitles.canonical.parser import Parsed, Parser
from jobtitles.jobs.acronyms import find_acronyms
from jobtitles.jobs.cut_titles import complete_last_words, find_whole_titles
from jobtitles.jobs.doubts import find_doubts
from jobtitles.jobs.evidence import settle_doubts
from jobtitles.jobs.findings import NO_TWIN, Finding, tabulate
from jobtitles.jobs.fused import split_at_seams
from jobtitles.jobs.guesses import guess_words
from jobtitles.jobs.vocabulary import Vocabulary
from jobtitles.words.lexicon import load_lexicon

RESPELT = ["spelling", *PARTS]


def learn_spellings(titles: pd.DataFrame, parser: Parser, learn: bool) -> tuple[pd.DataFrame, pd.DataFrame]:
    """The titles with their fullest `spelling` and its parts, and the findings that these rest on.

    No title may be missing, and they must be numbered from 0.
    """
    titles = titles.assign(spelling=titles["canonical_title"])
    if not learn or titles.empty:
        return titles, tabulate([])
    lexicon = load_lexicon()
    respelt = _Respelt(titles, parser)
    seams = split_at_seams(titles["title"], parser.rulebook, lexicon)
    respelt.add([*seams, *complete_last_words(titles, lexicon)])
    respelt.add(_learn_words(respelt.titles(["spelling"]), parser))
    # A title's twin may have needed respelling itself, so what is left open gets a second look among those.
    respelt.add(_by_respelt_twins(respelt.titles(["spelling"]), respelt.findings, parser))
    titles = respelt.titles(RESPELT)
    cuts = list(find_whole_titles(titles, lexicon))
    return _complete(titles, cuts), tabulate(respelt.findings + cuts)


class _Respelt:
    """The findings so far, and the titles parsed again by those that are learnt."""

    def __init__(self, titles: pd.DataFrame, parser: Parser) -> None:
        self._titles, self._parser = titles, parser
        self._learnt: dict[int, dict[str, str]] = defaultdict(dict)
        self._parsed: dict[int, Parsed] = {}
        self.findings: list[Finding] = []

    def add(self, findings: list[Finding]) -> None:
        """What is learnt of a word replaces what was only suggested."""
        learnt = {(found.title, found.short): found.long for found in findings if found.learnt}
        self.findings = [found for found in self.findings if found[:2] not in learnt] + findings
        for (title, short), long in learnt.items():
            self._learnt[title][short] = long
        numbers = list({title for title, _ in learnt})
        for title, text in zip(numbers, self._titles["title"].take(numbers).tolist(), strict=True):
            if (parsed := self._parser.parse(text, self._learnt[title])).canonical:
                self._parsed[title] = parsed

    def titles(self, columns: list[str]) -> pd.DataFrame:
        """The titles, with these columns up to date."""
        if not self._parsed:
            return self._titles
        parts = as_table(list(self._parsed.values()), self._parser).rename_columns(
            {"canonical_title": "spelling"}
        )
        return _replace(self._titles, list(self._parsed), parts.select(columns).to_pandas())


def _learn_words(titles: pd.DataFrame, parser: Parser) -> list[Finding]:
    texts = titles["title"].tolist()
    vocabulary = Vocabulary(titles["spelling"], parser.rulebook, load_lexicon())
    acronyms = list(find_acronyms(texts, vocabulary))
    spelt_out = {(found.title, found.short) for found in acronyms}
    doubts = find_doubts(texts, titles["rules_applied"].tolist(), vocabulary, guess_words(vocabulary, parser))
    words = settle_doubts(doubts, texts, vocabulary)
    return acronyms + [found for found in words if (found.title, found.short) not in spelt_out]


def _by_respelt_twins(titles: pd.DataFrame, findings: list[Finding], parser: Parser) -> list[Finding]:
    """For the words that only lacked a twin, those that have one now."""
    suggested = {(f.title, f.short) for f in findings if f.long and not f.learnt and f.twin == NO_TWIN}
    numbers = sorted({title for title, _ in suggested} | {found.title for found in findings if found.learnt})
    return [
        found._replace(title=numbers[found.title], twin=numbers[found.twin])
        for found in (_learn_words(titles.take(numbers), parser) if suggested else [])
        if found.learnt and found.twin != NO_TWIN and (numbers[found.title], found.short) in suggested
    ]


def _complete(titles: pd.DataFrame, cuts: list[Finding]) -> pd.DataFrame:
    """Give each cut title the parts of the title that it was cut from."""
    whole = {cut.title: cut.twin for cut in cuts if cut.learnt}
    wholes = titles[RESPELT].take([whole.get(twin, twin) for twin in whole.values()])
    return _replace(titles, list(whole), wholes) if whole else titles


def _replace(titles: pd.DataFrame, numbers: list[int], parts: pd.DataFrame) -> pd.DataFrame:
    sources = np.arange(len(titles))
    sources[numbers] = len(titles) + np.arange(len(numbers))
    both = pd.concat([titles[parts.columns], parts]).take(sources).set_axis(titles.index)
    return titles.assign(**{name: both[name] for name in parts.columns})
