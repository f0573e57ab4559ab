"""Find how a file's bytes are to be read as text. Inputs, rule files and configs all come through here.

UTF-8 and UTF-16 are read strictly. For anything else chardet ranks the encodings, and one rule on its
ranking either picks a reading or refuses to guess.
"""

import codecs
import io
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain
from typing import BinaryIO, NamedTuple

import regex

from jobtitles.errors import InputError

# Bytes read at once, and the most that chardet is shown.
_BLOCK_BYTES = 1 << 17
# Added to the confidence of Windows-1252, the commonest by far. On a word or two, every confidence is about
# this small. More misreads short Polish and Turkish files; less refuses a lone `naïve`.
_WESTERN_HEAD_START = 0.01
# Any other reading must have this many times the confidence of the next. More refuses more, less guesses more.
_CLEAR_LEAD = 2
# It must also rest on this many letters outside ASCII. One accent passes for Thai as easily as for French.
_LETTERS_NEEDED = 3
_READINGS_SHOWN = 3

_WESTERN = "cp1252"
# UTF-32's mark begins with UTF-16's, so it is tried first.
_MARKS = {
    "utf-8": (codecs.BOM_UTF8,),
    "utf-32": (codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE),
    "utf-16": (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE),
}
_CELL_OUTSIDE_ASCII = re.compile(r'[^,;|"\t\r\n]{0,30}[^\x00-\x7f][^,;|"\t\r\n]{0,30}')
_NOT_LATIN = r"[^\P{L}\p{Latin}\p{Common}]"
# The one Western letter that is often a word by itself. Its byte is a word in Russian and Hebrew too.
_LONE_ACCENT = re.compile(r"[A-Za-z] [àÀ] |\b[àÀ] [A-Za-z]")


@dataclass(frozen=True)
class Encoding:
    """An encoding, by its Python name. A guess has an `example` of the text as read, for a person to check."""

    name: str
    example: str | None = None

    @property
    def codec(self) -> str:
        """The name to decode with, which also drops a byte-order mark."""
        return "utf-8-sig" if self.name == "utf-8" else self.name


UTF8 = Encoding("utf-8")


def find_encoding(file: BinaryIO, where: str, advice: str, is_private: bool = False) -> Encoding:
    """The encoding to read a file in, strictly. `where` opens a refusal, and `advice` ends it.

    A refusal quotes a cell, unless the file `is_private`.

    >>> find_encoding(io.BytesIO("title\\nCafé Manager".encode("cp1252")), "in.csv", "")
    Encoding(name='cp1252', example='Café Manager')
    """
    start = file.read(_BLOCK_BYTES)
    for name, marks in _MARKS.items():
        if start.startswith(marks):
            return Encoding(name)
    if b"\0" in start:  # UTF-16 without its mark, or no text at all
        return _guess(start, where, advice, is_private)
    blocks = (block for block in _whole_lines(start, file) if not block.isascii())
    first = next(blocks, b"")
    if _characters(first).invalid == 0:
        return UTF8

    sample, valid, invalid = b"", 0, 0
    for block in chain([first], blocks):
        found = _characters(block)
        valid, invalid = valid + found.valid, invalid + found.invalid
        if len(sample) < _BLOCK_BYTES:
            sample += b"".join(line for line in block.splitlines(keepends=True) if not line.isascii())
    # Chinese or Russian is in part valid UTF-8 by chance, but Western text all but never is. So these two
    # cases are UTF-8 with stray bytes, which a strict reading will refuse at their line.
    guess = UTF8 if valid >= invalid else _guess(sample, where, advice, is_private)
    return UTF8 if valid and guess.name == _WESTERN else guess


def decode(content: bytes, where: str, advice: str) -> str:
    """The text of a small file that a person saved."""
    encoding = find_encoding(io.BytesIO(content), where, advice)
    try:
        return content.decode(encoding.codec)
    except UnicodeError:
        raise undecodable(io.BytesIO(content), encoding, where, advice) from None


def undecodable(file: BinaryIO, encoding: Encoding, where: str, advice: str) -> InputError:
    """The refusal of a file that a strict reading fails on, which names the first line at fault."""
    # UTF-8 may itself hold U+FFFD, the usual stand-in for a bad byte, so it gets stand-ins that no text holds.
    errors = "surrogateescape" if encoding == UTF8 else "replace"
    mark = re.compile("[\udc80-\udcff]" if encoding == UTF8 else "\ufffd")
    with io.TextIOWrapper(file, encoding.codec, errors) as text:
        number = next((number for number, line in enumerate(text, 1) if mark.search(line)), 1)
    return InputError(
        f"{where}, line {number}: this is not {encoding.name} text. If the rest is, retype this line. {advice}"
    )


class _Reading(NamedTuple):
    merit: float
    encoding: str
    text: str


def _guess(sample: bytes, where: str, advice: str, is_private: bool) -> Encoding:
    """The best reading, if it is Windows-1252 or leads clearly. Otherwise a refusal that shows the likeliest."""
    readings = _readings(sample, where)
    best, *rivals = readings
    if best.encoding.startswith("utf-"):
        return Encoding(best.encoding)
    if best.text.isascii():
        return UTF8
    leads = all(best.merit >= _CLEAR_LEAD * rival.merit for rival in rivals)
    has_evidence = sum(not letter.isascii() for letter in best.text) >= _LETTERS_NEEDED
    if best.encoding == _WESTERN or (leads and has_evidence):
        return Encoding(best.encoding, _example(best.text))
    shown = [
        f"  {reading.encoding}" if is_private else f'  {reading.encoding}: "{_example(reading.text)}"'
        for reading in readings[:_READINGS_SHOWN]
    ]
    raise InputError("\n".join([f"{where} is not UTF-8, and could be read in several ways:", *shown, advice]))


def _readings(sample: bytes, where: str) -> list[_Reading]:
    """Each different text that the bytes may stand for, best first."""
    import chardet  # only here, because most files are UTF-8

    ranking = chardet.detect_all(
        sample,
        ignore_threshold=True,
        encoding_era=chardet.EncodingEra.MODERN_WEB,
        prefer_superset=True,
        compat_names=False,
    )
    # chardet also calls text an "octet-stream" when it has a few control characters.
    if not ranking[0]["encoding"] and (kind := ranking[0]["mime_type"]) != "application/octet-stream":
        raise InputError(f"{where} is not a table but {kind}. Export the data as CSV.")
    western = sample.decode(_WESTERN, "replace")
    readings: dict[str, _Reading] = {}
    for found in ranking:
        name, merit = found["encoding"] or UTF8.name, found["confidence"]
        text = sample.decode(name, "replace")
        if text == western and not text.isascii():
            name, merit = _WESTERN, merit + _WESTERN_HEAD_START
        readings.setdefault(text, _Reading(merit, name, text))
    ranked = sorted(readings.values(), reverse=True)
    if _WESTERN in (reading.encoding for reading in ranked):
        has_lone_accent = bool(_LONE_ACCENT.search(western))
        return [reading for reading in ranked if not _mixes_alphabets(reading.text, has_lone_accent)]
    return ranked


def _mixes_alphabets(text: str, has_lone_accent: bool = False) -> bool:
    """Whether another alphabet shows only as lone letters, some within or among Latin words: misread accents.

    >>> _mixes_alphabets("CAFи COOK"), _mixes_alphabets("HRменеджер")
    (True, False)
    """
    is_within = has_lone_accent or regex.search(f"[A-Za-z]{_NOT_LATIN}|{_NOT_LATIN}[A-Za-z]", text)
    return bool(is_within and regex.search(_NOT_LATIN, text)) and not regex.search(_NOT_LATIN * 2, text)


def _example(text: str) -> str:
    """The first cell that is not ASCII. The rest of its line tells nothing, and may be private."""
    found = _CELL_OUTSIDE_ASCII.search(text)
    return found[0].strip() if found else ""


class _AsUtf8(NamedTuple):
    valid: int  # characters outside ASCII
    invalid: int  # bytes


def _characters(block: bytes) -> _AsUtf8:
    text = block.decode(errors="ignore")
    return _AsUtf8(len(text) - len(text.encode("ascii", "ignore")), len(block) - len(text.encode()))


def _whole_lines(start: bytes, file: BinaryIO) -> Iterator[bytes]:
    """The file from its start, in blocks that end with a line or in ASCII, so that no character is cut in two."""
    unfinished = b""
    for more in chain([start], iter(lambda: file.read(_BLOCK_BYTES), b"")):
        if end := len(more) if more.isascii() else max(more.rfind(b"\n"), more.rfind(b"\r")) + 1:
            yield unfinished + more[:end]
            unfinished = more[end:]
        else:
            unfinished += more
    yield unfinished
