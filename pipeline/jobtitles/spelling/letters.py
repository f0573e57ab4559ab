"""What letters alone say: how people shorten a word, how they mistype one, and what looks like a name.

scripts/build_letters.py counts the tables. Every chance here is a natural logarithm.
"""

from collections.abc import Iterator
from functools import cache
from importlib import resources
from typing import Any

import numpy as np
from rapidfuzz import process
from rapidfuzz.distance import OSA, LCSseq

from jobtitles.spelling.array_table import Columns, Floats
from jobtitles.spelling.model import Kind
from jobtitles.words.arrays import Integers

LONGEST = 24  # letters; a longer word is never respelt by its letters
TYPO_LENGTH, TWO_TYPOS_LENGTH = 4, 9  # shorter words lie a slip or two from too many others
KEEP, DROP, SKIP_TO_LAST, STOP = range(4)
VOWEL, SOFT, HARD, DOUBLED = range(4)
SOUNDS = np.array([VOWEL if c in b"aeiou" else SOFT if c in b"chlnrswy" else HARD for c in range(96, 123)])


@cache
def letter_tables() -> dict[str, Floats]:
    with (resources.files("jobtitles.data") / "letters.npz").open("rb") as file:
        return dict(np.load(file))


def as_letters(words: np.typing.ArrayLike) -> np.ndarray:
    """A row for each word of the letters a to z: 1 for `a`, and 0 after its end."""
    return np.array(words, f"S{LONGEST + 1}").view(np.uint8).reshape(-1, LONGEST + 1) & np.uint8(31)


def fits(shorts: np.ndarray, longs: np.ndarray) -> Columns:
    """Which `short` could stand for which `long`, by their positions, with the `kind` and chance of its `letters`."""
    ours, theirs = as_letters(shorts), as_letters(longs)
    sizes, long_sizes = ((side > 0).sum(axis=1, dtype=np.int8) for side in (ours, theirs))
    most_slips = np.digitize(sizes, [TYPO_LENGTH, TWO_TYPOS_LENGTH]).astype(np.int8)
    near = [np.zeros((4, 0), int)]
    for initial in np.unique(ours[:, 0]):
        rows, columns = ((side[:, 0] == initial).nonzero()[0] for side in (ours, theirs))
        shared = process.cdist(shorts[rows], longs[columns], scorer=LCSseq.similarity, dtype=np.int8)
        slips = process.cdist(shorts[rows], longs[columns], scorer=OSA.distance, dtype=np.int8)
        is_within = shared == sizes[rows, None]  # the long form has all its letters, in their order
        row, column = ((slips > 0) & (is_within | (slips <= most_slips[rows, None]))).nonzero()
        near.append(np.array([rows[row], columns[column], is_within[row, column], slips[row, column]]))
    short, long, is_within, slips = np.hstack(near)

    size, long_size, ours, theirs = sizes[short], long_sizes[long], ours[short], theirs[long]
    is_start, pairs = ((ours == theirs) | (ours == 0)).all(axis=1), np.arange(len(short))
    # Nobody cuts off just one letter: `audi` is a slip for `audio`, or else a name.
    shortened = np.where(is_within & (size + (is_start & (size >= TYPO_LENGTH)) < long_size), 0, -np.inf)
    for at, cell in choices(ours, theirs, pairs[shortened == 0]):
        shortened[at] += letter_tables()["choices"][cell]
    slipped = np.where(slips <= most_slips[short], -(slips**2) * np.log(4.0 * long_size), -np.inf)
    return Columns(
        short=short,
        long=long,
        kind=np.select([slipped > shortened, is_start], [Kind.TYPO, Kind.CUT], Kind.DROPPED),
        letters=np.maximum(shortened, slipped),
        only_omits=(is_within > 0) | (ours.sum(axis=1) == theirs.sum(axis=1)),  # or swaps letters
        same_ending=ours[pairs, size - 1] == theirs[pairs, long_size - 1],
    )


def choices(shorts: np.ndarray, longs: np.ndarray, at: Integers) -> Iterator[tuple[Integers, Any]]:
    """Letter by letter, the pairs that are still being written, and each one's cell in the table `choices`.

    At each letter of the long form a writer keeps it, drops it (`bldg`), skips to the last (`dept`) or stops (`dir`).
    That depends on how many letters they have kept, whether they have dropped any, and the sounds there.
    """
    end, place = (longs > 0).sum(axis=1) - 1, 1
    kept, choice = np.ones(len(at), int), np.full(len(at), KEEP)
    while len(at):
        before, letter, wanted = longs[at, place - 1], longs[at, place], shorts[at, kept]
        wants_only_last = (wanted == longs[at, end[at]]) & (shorts[at, np.minimum(kept + 1, LONGEST)] == 0)
        state = np.minimum(kept, 7), (kept < place).astype(int) + (choice == DROP), SOUNDS[before].clip(max=1)
        skips = wants_only_last & (choice == KEEP) & (end[at] > place + 1)
        choice = np.select([wanted == 0, letter == wanted, skips], [STOP, KEEP, SKIP_TO_LAST], DROP)
        yield at, (*state, np.where(letter == before, DOUBLED, SOUNDS[letter]), choice)
        goes_on = (choice <= DROP) & (place < end[at])
        at, kept, choice, place = at[goes_on], (kept + (choice == KEEP))[goes_on], choice[goes_on], place + 1


def chance_as_name(words: np.ndarray) -> Floats:
    """That a name, a term or an acronym which no list has is spelt just so: high for `audi`, low for `anlyst`."""
    padded = np.pad(as_letters(words), ((0, 0), (2, 0)))
    each = letter_tables()["triples"][padded[:, :-2], padded[:, 1:-1], padded[:, 2:]]
    lengths = (padded > 0).sum(axis=1)
    as_word = (each * (np.arange(LONGEST + 1) <= lengths[:, None])).sum(axis=1, dtype=float)
    as_acronym = -lengths * np.log(20) - 2.0 * np.maximum(lengths - 3, 1)
    return np.asarray(np.logaddexp(as_word, as_acronym))
