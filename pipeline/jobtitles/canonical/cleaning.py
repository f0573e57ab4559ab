"""Two accidents of copying a title from one system to another: markup, and the title written twice."""

import re

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from jobtitles.canonical.steps import Steps
from jobtitles.rulebook.rule import Step, StepKind
from jobtitles.words.arrays import TEXT, flagged, spread
from jobtitles.words.kinds import ROLE
from jobtitles.words.table import WordTable

# Only HTML's own elements, since people write `Cook <Nights>` too. A tag may itself have been escaped.
_ELEMENTS = "a|b|br|center|div|em|font|h[1-6]|i|li|mark|p|small|span|strong|sub|sup|td|title|tr|u|ul"
_MARKUP = re.compile(rf"(?:<|&lt;)/?(?:{_ELEMENTS})(?:\s[^<>=]*=[^<>]*?)?\s*/?(?:>|&gt;)", re.IGNORECASE)
_OPENINGS = (b"<", b"&lt;")


def without_markup(titles: pa.Array, steps: Steps) -> pa.Array:
    """`<b>Cook</b>` becomes ` Cook `. The splitter reads entities, such as `&nbsp;`."""
    all_text = bytes(titles.buffers()[2] or b"")
    if not any(opening in all_text for opening in _OPENINGS):
        return titles
    has_markup = pc.match_substring_regex(titles, "(?i)" + _MARKUP.pattern).fill_null(False)
    title_ids = has_markup.to_numpy(zero_copy_only=False).nonzero()[0]
    marked = titles.take(title_ids).to_pylist()
    taken = [Step(StepKind.MARKUP, " ".join(_MARKUP.findall(title)), "", None) for title in marked]
    steps.add(title_ids, np.arange(len(taken)), taken)
    return pc.replace_with_mask(titles, has_markup, pa.array([_MARKUP.sub(" ", t) for t in marked], TEXT))


def said_once(words: WordTable, steps: Steps) -> WordTable:
    """The table without the second half of each title that only repeats its first: `Sr Cook - Senior Cook`.

    One word twice must be a role, for the sake of `Bora Bora`.
    """
    rows, counts = words.word_rows, words.titles.total(words.is_word)
    half, middle = counts // 2, counts.cumsum() - counts // 2
    title_ids = ((counts % 2 == 0) & (half > 0)).nonzero()[0]
    half, middle = half[title_ids], middle[title_ids]
    starts_alike = words.word[rows[middle]] == words.word[rows[middle - half]]
    if not starts_alike.any():
        return words
    title_ids, half, middle = title_ids[starts_alike], half[starts_alike], middle[starts_alike]

    second, title = spread(middle, middle + half)
    differs = flagged(title[words.word[rows[second]] != words.word[rows[second - half[title]]]], len(middle))
    is_twice = ~differs & ((half > 1) | (words.kind[rows[middle]] & ROLE > 0))
    title_ids, start = title_ids[is_twice], rows[middle[is_twice] - 1] + 1
    stop = words.title_id.searchsorted(title_ids, "right")

    repeats = [Step(StepKind.REPEAT, text, "", None) for text in words.span_text(start, stop).to_pylist()]
    steps.add(title_ids, np.arange(len(repeats)), repeats)
    return words.where(~flagged(spread(start, stop)[0], len(words)))
