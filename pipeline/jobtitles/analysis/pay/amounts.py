"""Read amounts as people write them: `$46,291.98`, `58k`, `(120.00)`, `46.291,98 €`."""

import re

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from jobtitles.analysis.pay.currencies import meanings
from jobtitles.errors import InputError
from jobtitles.rows.columns import to_arrow, to_text

_NUMBER = r"[.,]?\d(?:[\d.,]*\d)?(?:[eE][+-]?\d+)?"
# Spaces and apostrophes between digits can only set off thousands.
_SPACED_THOUSANDS = r"[\pZ'’](\d{3})\b"
# What may stand around a number, which is written `#`. The minus may come before or after a currency sign.
_FRAME = re.compile(r"\+?(?P<before>[^#]*)#\s*(?P<thousands>[kK]\b)?(?P<after>[^#]*)")
_NEGATIVE = re.compile(r"([^#]*)(?:[-−]([^#]*#.*)|\((.*#.*)\)(.*))")


def read_amounts(cells: pd.Series, decimal: str | None = None) -> pd.DataFrame:
    """Each cell's `text`, its `amount` (NaN if it holds none) and its currency `sign`, on the same index.

    Unless given, the `decimal` mark is the one that more of the column fits, so `46.291` is thousands
    beside `46.291,98`.
    """
    encoded = pc.utf8_trim_whitespace(to_text(to_arrow(cells)).fill_null("")).dictionary_encode()
    written, cell = encoded.dictionary, encoded.indices.to_numpy()
    parts = pc.extract_regex(
        pc.replace_substring_regex(written, _SPACED_THOUSANDS, r"\1"),
        rf"^(?P<before>\D*?)(?P<number>{_NUMBER})(?P<after>\D*)$",
    )
    before, digits, after = (part.cast(pa.string()).fill_null("") for part in parts.flatten())
    readings = {".": _numbers(digits, point=".", comma=","), ",": _numbers(digits, point=",", comma=".")}
    fitting = {mark: np.isfinite(reading)[cell].sum() for mark, reading in readings.items()}
    is_text = pd.api.types.infer_dtype(cells) in ("string", "categorical")
    is_undecided = is_text and not decimal and fitting["."] == fitting[","]
    if is_undecided and (either := readings[","] > readings["."]).any():
        raise InputError(
            f'"{written[int(either.argmax())]}" could have a decimal point or a mark for thousands. '
            'Name the decimal mark with --decimal "." or --decimal ",".'
        )
    numbers = readings[decimal or max(fitting, key=fitting.__getitem__)]

    frames = pc.binary_join_element_wise(before, after, "#").dictionary_encode()
    read = pd.DataFrame(map(_read_frame, frames.dictionary.to_pylist()), columns=["factor", "sign"])
    read = read.astype({"factor": float, "sign": "str"}).take(frames.indices.to_numpy()[cell])
    amounts = numbers[cell] * read["factor"].to_numpy()
    return pd.DataFrame(
        {
            "text": pd.array(written.take(cell), dtype="str"),
            "amount": np.where(np.isfinite(amounts), amounts, np.nan),
            "sign": read["sign"].array,
        },
        index=cells.index,
    )


def _numbers(digits: pa.Array, point: str, comma: str) -> np.ndarray:
    """The numbers that fit these marks for decimals and thousands, `1,20,000` included, and NaN for the rest."""
    whole = rf"\d*|[1-9]\d{{0,2}}(?:[{comma}]\d{{2,3}})*[{comma}]\d{{3}}"
    fits = pc.match_substring_regex(digits, rf"^(?:{whole})(?:[{point}]\d+)?(?:[eE].+)?$")
    plain = pc.replace_substring(pc.replace_substring(digits, comma, ""), point, ".")
    return np.asarray(pc.if_else(pc.and_(fits, pc.not_equal(digits, "")), plain, None).cast(pa.float64()))


def _read_frame(frame: str) -> tuple[float, str]:
    """What a number is multiplied by, and its currency sign: `($#k)` gives -1000 and `$`, `#/hr` gives NaN."""
    negative = _NEGATIVE.fullmatch(frame)
    found = _FRAME.fullmatch("".join(negative.groups("")) if negative else frame)
    marks = [mark for side in found.group("before", "after") if (mark := side.strip())] if found else []
    if not found or not all(map(meanings, marks)):
        return np.nan, ""
    return (-1 if negative else 1) * (1000 if found["thousands"] else 1), max(marks, key=len, default="")
