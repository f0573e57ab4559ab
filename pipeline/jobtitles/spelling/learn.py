"""The stage that learns a file's spellings, and puts the fullest ones in the word table.

It sees each distinct title once, so neither the order of the rows nor copies of them can change a job.
"""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from jobtitles.canonical.parser import Parser
from jobtitles.canonical.steps import Steps
from jobtitles.spelling.array_table import Columns
from jobtitles.spelling.dialect import find_habits
from jobtitles.spelling.file_words import FileWords
from jobtitles.spelling.findings import list_findings
from jobtitles.spelling.model import Kind, Model, load_model
from jobtitles.spelling.seams import weigh_seams
from jobtitles.spelling.weigh import weigh_words
from jobtitles.spelling.widths import find_widths, weigh_cuts
from jobtitles.words.lexicon import Lexicon, load_lexicon
from jobtitles.words.table import WordTable

Weighed = list[tuple[WordTable, Columns]]  # for each step, the table that it began with and its candidates


@dataclass(frozen=True, eq=False)
class Learnt:
    words: WordTable  # each title in its fullest spelling
    findings: pd.DataFrame  # what was made of each doubtful word, and why: see findings.py
    dialect: pd.DataFrame  # what holds for titles yet to come: see dialect.py


def learn_spellings(titles: pd.Series, words: WordTable, parser: Parser, learn: bool) -> Learnt:
    """What these titles, which are distinct and sorted, show of their own short forms and typos."""
    model = load_model()
    if not learn or not len(words):
        return Learnt(
            words, list_findings([], titles, words.take(words.word_rows[:0]), model), find_habits([], model)
        )
    words, steps = weigh_spellings(titles, words, parser, load_lexicon(), model)
    return Learnt(
        words,
        list_findings([found for _, found in steps], titles, words, model),
        find_habits(steps[:-1], model),
    )


def weigh_spellings(
    titles: pd.Series, words: WordTable, parser: Parser, lexicon: Lexicon, model: Model
) -> tuple[WordTable, Weighed]:
    """The titles respelt, and all that was weighed.

    Fused words come first, since their parts may be short forms. Cut titles come last, and take the words of
    their whole titles as those are by then.
    """
    is_at_width = find_widths(titles)
    seams = weigh_seams(words, parser.rulebook, lexicon, model)
    split = _respell(words, seams.where(model.accepts(seams)), parser)
    short_forms = weigh_words(FileWords(split, is_at_width, parser, lexicon), model)
    spelt = _respell(split, short_forms.where(model.accepts(short_forms)), parser)
    cuts = weigh_cuts(titles, is_at_width, spelt, model)
    return _complete(spelt, cuts.where(model.accepts(cuts))), [
        (words, seams),
        (split, short_forms),
        (spelt, cuts),
    ]


def _respell(words: WordTable, learnt: Columns, parser: Parser) -> WordTable:
    rows, longs = learnt["row"], np.where(learnt["kind"] == Kind.ECHO, "", learnt["long"])
    return parser.respell(words, rows, rows + 1, longs.tolist(), Steps()) if len(rows) else words


def _complete(words: WordTable, learnt: Columns) -> WordTable:
    starts, stops = (np.searchsorted(words.title_id, learnt["title"] + step) for step in (0, 1))
    return words.splice(starts, stops, words, learnt["twin"]) if len(starts) else words
