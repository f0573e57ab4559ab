"""The stage that learns a file's spellings, and puts the fullest ones in the word table.

It sees each distinct title once, so neither the order of the rows nor copies of them can change a job.
"""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from jobtitles.canonical.parser import Parser
from jobtitles.canonical.steps import Steps
from jobtitles.spelling.array_table import Columns
from jobtitles.spelling.file_words import FileWords
from jobtitles.spelling.findings import list_findings
from jobtitles.spelling.model import Model, is_learnt, load_model
from jobtitles.spelling.seams import weigh_seams
from jobtitles.spelling.weigh import weigh_words
from jobtitles.spelling.widths import complete_cuts, find_widths
from jobtitles.words.lexicon import Lexicon, load_lexicon
from jobtitles.words.table import WordTable


@dataclass(frozen=True, eq=False)
class Learnt:
    words: WordTable  # each title in its fullest spelling
    findings: pd.DataFrame  # what was made of each doubtful word, and why: see findings.py


def learn_spellings(titles: pd.Series, words: WordTable, parser: Parser, learn: bool) -> Learnt:
    """What these titles, which are distinct and sorted, show of their own short forms and typos."""
    model = load_model()
    if not learn or not len(words):
        return Learnt(words, list_findings([], titles, model))
    words, weighed = weigh_spellings(titles, words, parser, load_lexicon(), model)
    return Learnt(words, list_findings(weighed, titles, model))


def weigh_spellings(
    titles: pd.Series, words: WordTable, parser: Parser, lexicon: Lexicon, model: Model
) -> tuple[WordTable, list[Columns]]:
    """The respelt table, and each step's candidates.

    Fused words come first, since their parts may be short forms. Cut titles come last, and take the words of
    their whole titles as those are by then.
    """

    def respell(table: WordTable, found: Columns) -> WordTable:
        rows, longs = found.where(is_learnt(found), "row", "long").values()
        return parser.respell(table, rows, rows + 1, longs.tolist(), Steps()) if len(rows) else table

    lengths = np.asarray(titles.str.len())
    widths, seams = find_widths(lengths), weigh_seams(words, parser.rulebook, lexicon, model)
    split = respell(words, seams)
    short_forms = weigh_words(FileWords(split, np.isin(lengths, widths), parser.rulebook, lexicon), model)
    spelt = respell(split, short_forms)
    if not len(widths):
        return spelt, [seams, short_forms]
    whole, cuts = complete_cuts(titles, widths, spelt, model)
    return whole, [seams, short_forms, cuts]
