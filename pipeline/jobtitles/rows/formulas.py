"""Keep a spreadsheet from running a cell as a formula, in a way that can be undone exactly."""

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from jobtitles.rows.columns import text_bytes

# Excel in East Asia takes the full-width signs too.
_SIGNS = r"[=@+\-＝＠＋－]"
# Leading quotes are part of the patterns, so a cell that already looks escaped gets one more,
# and `unescape` never removes a quote that the user wrote.
_FORMULA = rf"^'*(?:[\t\r]|[\s']*{_SIGNS})"
# A signed amount, a telephone number or a dash: no name to call, and no cell to refer to.
_HARMLESS = r"^'* *[+\-][-\d .,()%\p{Sc}]*(?:\d[eE][+\-]?\d+)?$"
# Where the list separator is not a comma, Excel ignores our quotes, and starts a new cell at any of these.
_BREAK = r"([;\t\r\n])"
_AFTER_BREAK = rf"""('*[" ]*{_SIGNS})"""
_MAY_SPLIT = r"(?s);|[^\s'].*[\t\r\n]"
# The page's script escapes its download by the same patterns.
PATTERNS = {"formula": _FORMULA, "harmless": _HARMLESS, "afterBreak": _BREAK + _AFTER_BREAK}

# Whether a byte may start a formula, or stand before one. The full-width signs all start with 0xEF.
_OPENS = np.isin(np.arange(256), list(b"'\"=@+- \t\n\f\r\xef"))


def escape(column: pa.Array) -> pa.Array:
    """A text column in which no formula would run. An amount such as `-$5.00` stays as it is.

    >>> escape(pa.array(["=1+1", "'=1+1", "a;=1+1", "-$5.00"])).to_pylist()
    ["'=1+1", "''=1+1", "a;'=1+1", '-$5.00']
    """
    return _rewritten(column, (r"^(?s)(.)", r"'\1"), (_BREAK + _AFTER_BREAK, r"\1'\2"))


def unescape(column: pa.Array) -> pa.Array:
    """The column that `escape` was given."""
    return _rewritten(column, (r"^'('*)", r"\1"), (f"{_BREAK}'{_AFTER_BREAK}", r"\1\2"))


def _rewritten(column: pa.Array, at_start: tuple[str, str], inside: tuple[str, str]) -> pa.Array:
    """The column, with a pattern and its replacement applied to formulas, and another to cells that may split."""
    suspects = _suspects(column)
    if not suspects.true_count:
        return column
    cells = original = column.filter(suspects)
    is_formula = pc.and_not(
        pc.match_substring_regex(cells, _FORMULA), pc.match_substring_regex(cells, _HARMLESS)
    )
    for applies, change in ((is_formula, at_start), (pc.match_substring_regex(cells, _MAY_SPLIT), inside)):
        if applies.true_count:
            cells = pc.if_else(applies, pc.replace_substring_regex(cells, *change), cells)
    return column if cells is original else pc.replace_with_mask(column, suspects, cells)


def _suspects(column: pa.Array) -> pa.Array:
    """Nearly every cell is cleared by a look at its bytes, which takes a twentieth of the time of a pattern."""
    codes, edges = text_bytes(column)
    if not len(codes):
        return pa.repeat(False, len(column))
    suspects = _OPENS.take(codes.take(edges[:-1], mode="clip"))
    breaks = np.flatnonzero((codes == ord(";")) | (codes <= ord("\r")))
    breaks = breaks[_OPENS.take(codes.take(breaks + 1, mode="clip"))]
    suspects[np.searchsorted(edges, breaks, side="right") - 1] = True
    return pa.array(suspects)
