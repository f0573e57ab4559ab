"""The stage that reads the grammar of each title from the word table, and joins its words into columns."""

import numpy as np
import pandas as pd

from jobtitles.grammar.heads import find_heads
from jobtitles.grammar.levels import find_levels
from jobtitles.grammar.order import shared_order
from jobtitles.grammar.stray_marks import without_stray_marks
from jobtitles.words.table import WordTable


def read_grammar(words: WordTable) -> pd.DataFrame:
    """The parts of each title, by `title_id`. The examples are for `Sr. Mgr of HR Systems (Remote)`."""
    heads = find_heads(words)
    is_level = find_levels(words, heads)
    first_words = words.segments.first(words.is_word)
    texts = {
        "spelling": words.text(),  # senior manager human resources systems
        "level": words.text(is_level.nonzero()[0]),  # senior
        "work": words.text((words.is_word & ~is_level).nonzero()[0]),  # manager human resources systems
        "order": shared_order(words, heads, is_level),  # human resources systems manager
        "wording": words.wording(without_stray_marks(words, np.ones(len(words), bool))),  # its label
        "work_wording": words.wording(without_stray_marks(words, ~is_level)),  # manager of HR Systems
    }
    segments = np.bincount(words.title_id[first_words[first_words >= 0]], minlength=words.title_count)
    parts = pd.DataFrame({name: text.to_pandas() for name, text in texts.items()})
    return parts.assign(segments=segments).rename_axis("title_id")
