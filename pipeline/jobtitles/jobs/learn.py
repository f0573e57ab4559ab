"""The stage that learns a file's spellings, and puts the fullest ones in the word table.

Row counts are no evidence, so neither the order of the rows nor copies of them can change a job.
"""

import numpy as np
import pandas as pd

from jobtitles.canonical.parser import Parsed, Parser
from jobtitles.canonical.steps import Steps
from jobtitles.grammar.parts import read_grammar
from jobtitles.jobs.acronyms import find_acronyms
from jobtitles.jobs.cut_titles import complete_last_words, find_whole_titles
from jobtitles.jobs.doubts import find_doubts
from jobtitles.jobs.evidence import settle_doubts
from jobtitles.jobs.findings import NO_TWIN, Finding, tabulate
from jobtitles.jobs.fused import split_at_seams
from jobtitles.jobs.guesses import guess_words
from jobtitles.jobs.vocabulary import Vocabulary
from jobtitles.rulebook.rule import StepKind
from jobtitles.words.lexicon import load_lexicon
from jobtitles.words.table import WordTable


def learn_spellings(
    titles: pd.DataFrame, parsed: Parsed, parser: Parser, learn: bool
) -> tuple[WordTable, pd.DataFrame]:
    """The word table with each title in its fullest spelling, and the findings that these rest on."""
    if not learn or not len(parsed.words):
        return parsed.words, tabulate([])
    lexicon, steps = load_lexicon(), parsed.steps.to_frame(StepKind.KEPT)
    kept = steps.groupby("title_id")["before"].agg(list)
    titles = titles.assign(spelling=titles["canonical_title"], kept=kept.reindex(titles.index, fill_value=""))
    respelt = _Respelt(titles, parsed.words, parser)
    seams = split_at_seams(titles["title"], parser.rulebook, lexicon)
    respelt.add([*seams, *complete_last_words(titles, lexicon)])
    respelt.add(_learn_words(respelt.titles(), parser))
    # A title's twin may have needed respelling itself, so what is left open gets a second look among those.
    respelt.add(_by_respelt_twins(respelt.titles(), respelt.findings, parser))
    parts = titles[["title"]].join(read_grammar(respelt.words))
    cuts = list(find_whole_titles(parts[parts["spelling"] != ""], lexicon))
    return _complete(respelt.words, cuts), tabulate(respelt.findings + cuts)


class _Respelt:
    """The findings so far, and the words as respelt by those that are learnt."""

    def __init__(self, titles: pd.DataFrame, words: WordTable, parser: Parser) -> None:
        self._titles, self.words, self._parser = titles, words, parser
        self.findings: list[Finding] = []

    def add(self, findings: list[Finding]) -> None:
        """What is learnt of a word replaces what was only suggested."""
        learnt = {(found.title, found.short): found.long for found in findings if found.learnt}
        self.findings = [found for found in self.findings if found[:2] not in learnt] + findings
        words = self.words
        rows = np.flatnonzero(words.in_titles(np.array([title for title, _ in learnt], np.int64)))
        shorts = [words.vocabulary.texts[word] for word in words.word[rows].tolist()]
        longs = [learnt.get(key, "") for key in zip(words.title_id[rows].tolist(), shorts, strict=True)]
        rows = rows[np.array([bool(long) for long in longs], bool)]
        self.words = self._parser.respell(words, rows, rows + 1, list(filter(None, longs)), Steps())

    def titles(self) -> pd.DataFrame:
        return self._titles.assign(spelling=self.words.text().to_pandas())


def _learn_words(titles: pd.DataFrame, parser: Parser) -> list[Finding]:
    texts = titles["title"].tolist()
    vocabulary = Vocabulary(titles["spelling"], parser.rulebook, load_lexicon())
    acronyms = list(find_acronyms(texts, vocabulary))
    spelt_out = {(found.title, found.short) for found in acronyms}
    doubts = find_doubts(texts, titles["kept"].tolist(), vocabulary, guess_words(vocabulary, parser))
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


def _complete(words: WordTable, cuts: list[Finding]) -> WordTable:
    """Give each cut title the words of the title that it was cut from."""
    whole = {cut.title: cut.twin for cut in sorted(cuts) if cut.learnt}
    cut = np.array(list(whole), np.int64)
    starts, stops = words.title_id.searchsorted(cut), words.title_id.searchsorted(cut, "right")
    return words.splice(
        starts, stops, words, np.array([whole.get(twin, twin) for twin in whole.values()], np.int64)
    )
