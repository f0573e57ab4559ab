"""HTML that was copied along with a title."""

import re

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from jobtitles.canonical.steps import Steps
from jobtitles.rulebook.rule import Step, StepKind
from jobtitles.words.arrays import TEXT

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
