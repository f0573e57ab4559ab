"""What letters alone say: how people shorten a word, how they mistype one, and what looks like a name.

scripts/build_letters.py counts the tables. Every chance here is a natural logarithm.
"""

from collections.abc import Sequence
from functools import cache
from importlib import resources

import numpy as np
import numpy.typing as npt
from rapidfuzz import process
from rapidfuzz.distance import OSA

Letters = npt.NDArray[np.uint8]
Floats = npt.NDArray[np.float64]
Steps = tuple[npt.NDArray[np.bool_], tuple[npt.NDArray[np.int64], ...]]

LONGEST = 24  # letters; a longer word is never respelt by its letters
GO_ON, STOP, SKIP_TO_LAST = range(3)
VOWEL, DOUBLED, SOFT, HARD = range(4)
SOUNDS = np.array(
    [VOWEL if c in "aeiou" else SOFT if c in "chlnrswy" else HARD for c in "`abcdefghijklmnopqrstuvwxyz"]
)
# A slip that brings in no new consonant is this much likelier than one that does: `recieving`, `rexeiving`.
USUAL_SLIP = 3.0


@cache
def letter_tables() -> dict[str, Floats]:
    with (resources.files("jobtitles.data") / "letters.npz").open("rb") as file:
        return dict(np.load(file))


def as_letters(words: Sequence[str]) -> Letters:
    """A row for each word of the letters a to z: 1 for `a`, and 0 after its end."""
    return np.array(words, f"S{LONGEST + 1}").view(np.uint8).reshape(-1, LONGEST + 1) & np.uint8(31)


def shortening_steps(shorts: Letters, longs: Letters) -> dict[str, Steps]:
    """The choices that make each short form from its long one, as places in two tables.

    After each letter kept, a writer stops (`dir`), skips to the last letter (`dept`) or goes on: the table
    `endings`. Going on, they keep the next letter or drop it (`bldg`): the table `keeping`.
    """
    rows, places = np.arange(len(shorts)), np.arange(longs.shape[1])
    kept, used = np.zeros(longs.shape, bool), np.zeros(len(shorts), int)
    for place in places:
        kept[:, place] = (longs[:, place] == shorts[rows, used]) & (longs[:, place] > 0)
        used += kept[:, place]
    last, end = places[-1] - kept[:, ::-1].argmax(axis=1), (longs > 0).sum(axis=1) - 1
    kept[rows, last] = False
    before_last = places[-1] - kept[:, ::-1].argmax(axis=1)
    skips = (longs[rows, last] == longs[rows, end]) & (last > before_last + 1) & (end > before_last + 2)
    kept[rows, last] = ~skips
    last = np.where(skips, before_last, last)

    sounds = np.where(longs == np.roll(longs, 1, axis=1), DOUBLED, SOUNDS[longs])
    count = kept.cumsum(axis=1)
    has_dropped = (count <= places).astype(int)
    ending = np.where(places < last[:, None], GO_ON, np.where(skips, SKIP_TO_LAST, STOP)[:, None])
    so_far = np.minimum(count, 7), has_dropped
    before = [np.roll(state, 1, axis=1) for state in (np.minimum(count, 4), has_dropped)]
    return {
        "endings": (kept & (places < end[:, None]), (*so_far, (sounds == VOWEL).astype(int), ending)),
        "keeping": ((places > 0) & (places <= last[:, None]), (*before, sounds, kept.astype(int))),
    }


def chance_of_shortening(shorts: Letters, longs: Letters) -> Floats:
    """That someone who shortens each long word writes just this: high for `bldg`, low for `bili`."""
    steps = shortening_steps(shorts, longs).items()
    each = sum(letter_tables()[name][cells] * taken for name, (taken, cells) in steps)
    return np.asarray(np.sum(each, axis=1), float)


def chance_of_slips(shorts: Sequence[str], longs: Sequence[str]) -> Floats:
    """That someone who mistypes each long word writes just this."""
    slips = process.cpdist(shorts, longs, scorer=OSA.distance).astype(float)
    is_odd = [bool(set(short) - set(long + "aeiou")) for short, long in zip(shorts, longs, strict=True)]
    ways = np.log([4 * len(long) for long in longs])
    return np.asarray(-slips * ways - USUAL_SLIP * (np.array(is_odd) + slips - 1))


def chance_as_name(words: Letters) -> Floats:
    """That a name, a term or an acronym which no list has is spelt just so: high for `audi`, low for `anlyst`."""
    lengths = (words > 0).sum(axis=1)
    padded = np.pad(words, ((0, 0), (2, 0)))
    each = letter_tables()["triples"][padded[:, :-2], padded[:, 1:-1], words]
    as_word = (each * (np.arange(words.shape[1]) <= lengths[:, None])).sum(axis=1, dtype=float)
    as_acronym = -lengths * np.log(20) - 2.0 * np.maximum(lengths - 3, 1)
    return np.asarray(np.logaddexp(as_word, as_acronym))
