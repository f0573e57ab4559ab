"""Keep a spreadsheet from running a cell as a formula, in a way that can be undone exactly."""

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

# Leading quotes are part of both patterns, so a cell that already looks escaped gets one more,
# and `unescape` never removes a quote that the user wrote.
_FORMULA = r"^'*(?:[\t\r]|\s*[=@+\-])"
# A signed amount, a telephone number or a dash: no name to call, and no cell to refer to.
_HARMLESS = r"^'* *[+\-][-\d .,()%\p{Sc}]*(?:\d[eE][+\-]?\d+)?$"
_FIRST_BYTES = np.isin(np.arange(256), list(b"'=@+- \t\n\f\r"))


def escape(column: pa.Array) -> pa.Array:
    """A text column in which `=1+1` has become `'=1+1` and `'=1+1` has become `''=1+1`. `-$5.00` stays."""
    formulas = _formulas(column)
    if not formulas.true_count:
        return column
    return pc.replace_with_mask(column, formulas, pc.utf8_replace_slice(column.filter(formulas), 0, 0, "'"))


def unescape(column: pa.Array) -> pa.Array:
    """The column that `escape` was given."""
    formulas = _formulas(column)
    if not formulas.true_count:
        return column
    bare = pc.replace_substring_regex(column.filter(formulas), "^'", "", max_replacements=1)
    return pc.replace_with_mask(column, formulas, bare)


def _formulas(column: pa.Array) -> pa.Array:
    # Nearly every cell is cleared by its first byte, which takes a twentieth of the time of a pattern.
    _, offsets, data = column.buffers()
    if not (len(column) and data):
        return pa.repeat(False, len(column))
    offset_type = "int64" if column.type == pa.large_string() else "int32"
    starts = np.frombuffer(offsets, offset_type, column.offset + len(column))[column.offset :]
    suspects = pa.array(_FIRST_BYTES.take(np.frombuffer(data, np.uint8).take(starts, mode="clip")))
    if not suspects.true_count:
        return suspects
    cells = column.filter(suspects)
    runs = pc.and_not(pc.match_substring_regex(cells, _FORMULA), pc.match_substring_regex(cells, _HARMLESS))
    return pc.replace_with_mask(suspects, suspects, runs.fill_null(False))
