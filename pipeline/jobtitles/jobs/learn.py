"""The stage that learns a file's spellings, and parses each title again in its fullest form.

Row counts are no evidence, so neither the order of the rows nor copies of them can change a job.
"""

from collections import defaultdict
from collections.abc import Iterable

import numpy as np
import pandas as pd

from jobtitles.canonical.parser import Parser
from jobtitles.canonical.stage import PARTS, as_table
from jobtitles.jobs.acronyms import find_acronyms
from jobtitles.jobs.cut_titles import complete_last_words, find_whole_titles
from jobtitles.jobs.doubts import find_doubts
from jobtitles.jobs.evidence import settle_doubts
from jobtitles.jobs.findings import NO_TWIN, Finding, tabulate
from jobtitles.jobs.fused import split_at_seams
from jobtitles.jobs.guesses import guess_words
from jobtitles.jobs.lexicon import load_lexicon
from jobtitles.jobs.vocabulary import Vocabulary

RESPELT = ("spelling", *PARTS)


def learn_spellings(titles: pd.DataFrame, parser: Parser, learn: bool) -> tuple[pd.DataFrame, pd.DataFrame]:
    """The titles with their fullest `spelling` and its parts, and the findings that these rest on.

    No title may be missing, and they must be numbered from 0.
    """
    titles = titles.assign(spelling=titles["canonical_title"])
    if not learn or titles.empty:
        return titles, tabulate([])
    lexicon, texts = load_lexicon(), titles["title"].tolist()

    findings = [
        *split_at_seams(titles["title"], parser.rulebook, lexicon),
        *complete_last_words(titles, lexicon),
    ]
    titles = _respell(titles, texts, findings, parser)

    findings += _learn_words(titles, parser)
    titles = _respell(titles, texts, findings, parser)

    # A title's twin may have needed respelling itself, so what is left open gets a second look among those.
    twinned = _by_respelt_twins(titles, findings, parser)
    settled = {(found.title, found.short) for found in twinned}
    findings = [found for found in findings if (found.title, found.short) not in settled] + twinned
    changed = {found.title for found in twinned}
    titles = _respell(titles, texts, [found for found in findings if found.title in changed], parser)

    cuts = list(find_whole_titles(titles, lexicon))
    return _complete(titles, cuts), tabulate(findings + cuts)


def _learn_words(titles: pd.DataFrame, parser: Parser) -> list[Finding]:
    texts, vocabulary = (
        titles["title"].tolist(),
        Vocabulary(titles["spelling"], parser.rulebook, load_lexicon()),
    )
    acronyms = list(find_acronyms(texts, vocabulary))
    spelt_out = {(found.title, found.short) for found in acronyms}
    doubts = find_doubts(texts, titles["rules_applied"].tolist(), vocabulary, guess_words(vocabulary, parser))
    return acronyms + [
        found
        for found in settle_doubts(doubts, texts, vocabulary)
        if (found.title, found.short) not in spelt_out
    ]


def _by_respelt_twins(titles: pd.DataFrame, findings: list[Finding], parser: Parser) -> list[Finding]:
    """For the words that only lacked a twin, those that have one now."""
    suggested = {(f.title, f.short) for f in findings if f.long and not f.learnt and f.twin == NO_TWIN}
    numbers = sorted({title for title, _ in suggested} | {found.title for found in findings if found.learnt})
    return [
        found._replace(title=numbers[found.title], twin=numbers[found.twin])
        for found in (_learn_words(titles.take(numbers), parser) if suggested else [])
        if found.learnt and found.twin != NO_TWIN and (numbers[found.title], found.short) in suggested
    ]


def _respell(
    titles: pd.DataFrame, texts: list[str], findings: Iterable[Finding], parser: Parser
) -> pd.DataFrame:
    learnt: dict[int, dict[str, str]] = defaultdict(dict)
    for finding in findings:
        if finding.learnt:
            learnt[finding.title][finding.short] = finding.long
    parsed = {
        title: again for title in learnt if (again := parser.parse(texts[title], learnt[title])).canonical
    }
    respelt = (
        as_table(list(parsed.values()), parser).to_pandas().rename(columns={"canonical_title": "spelling"})
    )
    sources = np.arange(len(titles))
    sources[list(parsed)] = len(titles) + np.arange(len(parsed))
    return (
        _take(titles, pd.concat([titles[list(RESPELT)], respelt[list(RESPELT)]]), sources)
        if parsed
        else titles
    )


def _complete(titles: pd.DataFrame, cuts: list[Finding]) -> pd.DataFrame:
    """Give each cut title the parts of the title that it was cut from."""
    whole = {cut.title: cut.twin for cut in cuts if cut.learnt}
    sources = np.arange(len(titles))
    sources[list(whole)] = [whole.get(twin, twin) for twin in whole.values()]
    return _take(titles, titles[list(RESPELT)], sources) if whole else titles


def _take(titles: pd.DataFrame, parts: pd.DataFrame, sources: np.ndarray) -> pd.DataFrame:
    taken = parts.take(sources).set_axis(titles.index)
    return titles.assign(**{name: taken[name] for name in RESPELT})
