"""What letters alone say: how people shorten a word, how they mistype one, and what looks like a name.

scripts/build_letters.py counts the tables. Every chance here is a natural logarithm.
"""

from functools import cache
from importlib import resources
from string import ascii_lowercase

import numpy as np
import numpy.typing as npt
from rapidfuzz import process
from rapidfuzz.distance import OSA, LCSseq

from jobtitles.spelling.array_table import Columns, Floats
from jobtitles.words.arrays import Flags, Integers

Letters = npt.NDArray[np.uint8]

LONGEST = 24  # letters; a longer word is never respelt by its letters
TYPO_LENGTH, TWO_TYPOS_LENGTH = 4, 9  # shorter words lie a slip or two from too many others
# A slip that brings in a new consonant, and a second slip, are this much less likely: `rexeiving`, `recieving`.
ODD_SLIP = 3.0
GO_ON, STOP, SKIP_TO_LAST = range(3)
VOWEL, DOUBLED, SOFT, HARD = range(4)
SOUNDS = np.array(
    [VOWEL if c in "aeiou" else SOFT if c in "chlnrswy" else HARD for c in " " + ascii_lowercase]
)


@cache
def letter_tables() -> dict[str, Floats]:
    with (resources.files("jobtitles.data") / "letters.npz").open("rb") as file:
        return dict(np.load(file))


def as_letters(words: npt.ArrayLike) -> Letters:
    """A row for each word of the letters a to z: 1 for `a`, and 0 after its end."""
    return np.array(words, f"S{LONGEST + 1}").view(np.uint8).reshape(-1, LONGEST + 1) & np.uint8(31)


def fits(shorts: np.ndarray, longs: np.ndarray) -> Columns:
    """Which `short` could stand for which `long`, by their positions, and the chance of those `letters`.

    >>> found = fits(np.array(["sprv", "recieve", "sera"], object), np.array(["supervisor", "receive"], object))
    >>> found["short"], found["long"], found["is_slip"]
    (array([1, 0]), array([1, 0]), array([ True, False]))
    """
    short_letters, long_letters = as_letters(shorts), as_letters(longs)
    short, long, is_within = _sharing_letters(shorts, longs, short_letters, long_letters)
    short_letters, long_letters = short_letters[short], long_letters[long]
    shortened, slipped = np.full((2, len(short)), -np.inf)
    steps = shortening_steps(short_letters[is_within], long_letters[is_within]).items()
    shortened[is_within] = sum(
        (letter_tables()[name][cells] * taken).sum(axis=1) for name, (taken, cells) in steps
    )

    size, long_size = np.count_nonzero(short_letters, axis=1), np.count_nonzero(long_letters, axis=1)
    near = ((size >= TYPO_LENGTH) & (abs(long_size - size) < 3)).nonzero()[0]
    slips = process.cpdist(shorts[short[near]], longs[long[near]], scorer=OSA.distance, dtype=np.int32)
    # Two slips at the end are another ending: `technicien` is no `technical`.
    ends_alike = short_letters[near, size[near] - 1] == long_letters[near, long_size[near] - 1]
    is_slip = slips <= 1 + (ends_alike & (size[near] >= TWO_TYPOS_LENGTH))
    near, slips = near[is_slip], slips[is_slip]
    is_odd = [
        bool(set(a) - set(b + "aeiou")) for a, b in zip(shorts[short[near]], longs[long[near]], strict=True)
    ]
    slipped[near] = -slips * np.log(4 * long_size[near]) - ODD_SLIP * (slips - 1 + is_odd)

    is_start = ((short_letters == long_letters) | (short_letters == 0)).all(axis=1)
    found = Columns(short=short, long=long, letters=np.maximum(shortened, slipped), is_start=is_start)
    return Columns(found, is_slip=slipped > shortened).where(found["letters"] > -np.inf)


def _sharing_letters(shorts: np.ndarray, longs: np.ndarray, *letters: Letters) -> tuple[np.ndarray, ...]:
    """The pairs of one initial that share nearly all letters in order, and whether the long has all the short's."""
    sizes = [np.count_nonzero(side, axis=1).astype(np.int8) for side in letters]
    found = [(np.zeros(0, int), np.zeros(0, int), np.zeros(0, bool))]
    for initial in np.intersect1d(letters[0][:, 0], letters[1][:, 0]):
        rows, columns = ((side[:, 0] == initial).nonzero()[0] for side in letters)
        shared = process.cdist(shorts[rows], longs[columns], scorer=LCSseq.similarity, dtype=np.int8)
        size, long_size = sizes[0][rows, None], sizes[1][columns]
        is_within = (shared == size) & (size < long_size)
        is_near = (shared < size) & (shared >= np.maximum(size, long_size) - 1 - (size >= TWO_TYPOS_LENGTH))
        row, column = np.divmod(np.flatnonzero(is_within | is_near), len(columns))
        found.append((rows[row], columns[column], is_within[row, column]))
    return tuple(map(np.concatenate, zip(*found, strict=True)))


def shortening_steps(shorts: Letters, longs: Letters) -> dict[str, tuple[Flags, tuple[Integers, ...]]]:
    """The choices that make each short form from its long one, as places in two tables.

    After each letter kept, a writer stops (`dir`), skips to the last letter (`dept`) or goes on: the table
    `endings`. Going on, they keep the next letter or drop it (`bldg`): the table `keeping`.
    """
    longs = longs[:, : longs.any(axis=0).sum() + 1]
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


def chance_as_name(words: Letters) -> Floats:
    """That a name, a term or an acronym which no list has is spelt just so: high for `audi`, low for `anlyst`."""
    lengths = (words > 0).sum(axis=1)
    padded = np.pad(words, ((0, 0), (2, 0)))
    each = letter_tables()["triples"][padded[:, :-2], padded[:, 1:-1], words]
    as_word = (each * (np.arange(words.shape[1]) <= lengths[:, None])).sum(axis=1, dtype=float)
    as_acronym = -lengths * np.log(20) - 2.0 * np.maximum(lengths - 3, 1)
    return np.asarray(np.logaddexp(as_word, as_acronym))
