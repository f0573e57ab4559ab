"""The stage that learns a file's spellings, and puts the fullest ones in the word table.

It sees each distinct title once, so neither the order of the rows nor copies of them can change a job.
"""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from jobtitles.canonical.parser import Parser
from jobtitles.canonical.steps import Steps
from jobtitles.spelling.dialect import find_habits
from jobtitles.spelling.findings import list_findings
from jobtitles.spelling.known import FileWords
from jobtitles.spelling.model import Kind, Model, load_model
from jobtitles.spelling.seams import weigh_seams
from jobtitles.spelling.weigh import weigh_words
from jobtitles.spelling.widths import find_widths, weigh_cuts
from jobtitles.words.lexicon import Lexicon, load_lexicon
from jobtitles.words.table import WordTable


@dataclass(frozen=True, eq=False)
class Learnt:
    words: WordTable  # each title in its fullest spelling
    findings: pd.DataFrame  # what was made of each doubtful word, and why: see findings.py
    dialect: pd.DataFrame  # what holds for titles yet to come: see dialect.py


def learn_spellings(titles: pd.Series, words: WordTable, parser: Parser, learn: bool) -> Learnt:
    """What these titles, which are distinct and sorted, show of their own short forms and typos."""
    if not learn or not len(words):
        return Learnt(
            words, list_findings([], titles, words.where(words.title_id < 0), load_model()), find_habits([])
        )
    model = load_model()
    words, steps = weigh_spellings(titles, words, parser, load_lexicon(), model)
    findings = list_findings([candidates for _, candidates in steps], titles, words, model)
    return Learnt(words, findings, find_habits(steps[:-1]))


def weigh_spellings(
    titles: pd.Series, words: WordTable, parser: Parser, lexicon: Lexicon, model: Model
) -> tuple[WordTable, list[tuple[WordTable, pd.DataFrame]]]:
    """The titles respelt in three steps; and for each step, the table that it began with and its candidates.

    Fused words come first, since their parts may be short forms. Cut titles come last, and take the words of
    their whole titles as those are by then.
    """

    def decided(candidates: pd.DataFrame) -> pd.DataFrame:
        return candidates.assign(
            learnt=(candidates["probability"] >= model.join) & (candidates.get("by_rule", 0) == 0)
        )

    is_at_width = find_widths(titles)
    seams = decided(weigh_seams(words, parser.rulebook, lexicon, model))
    split = _respell(words, seams, parser)
    short_forms = decided(weigh_words(FileWords(split, is_at_width, parser, lexicon), model))
    spelt = _respell(split, short_forms, parser)
    cuts = decided(weigh_cuts(titles, is_at_width, spelt, model))
    return _complete(spelt, cuts), [(words, seams), (split, short_forms), (spelt, cuts)]


def _complete(words: WordTable, candidates: pd.DataFrame) -> WordTable:
    cut, whole = (candidates.loc[candidates["learnt"], side].to_numpy() for side in ("title", "twin"))
    starts, stops = np.searchsorted(words.title_id, cut), np.searchsorted(words.title_id, cut, "right")
    return words.splice(starts, stops, words, whole) if len(cut) else words


def _respell(words: WordTable, candidates: pd.DataFrame, parser: Parser) -> WordTable:
    learnt = candidates[candidates["learnt"]]
    rows, longs = learnt["row"].to_numpy(), learnt["long"].mask(learnt["kind"] == Kind.ECHO, "")
    return parser.respell(words, rows, rows + 1, longs.tolist(), Steps()) if len(rows) else words
