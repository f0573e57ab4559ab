"""What a title means, as a vector: the sum of fitted vectors for its words and its pairs of words.

scripts/build_vectors.py fits them, on the features that the functions here find.
"""

import hashlib
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import NamedTuple

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from jobtitles.similarity.sums import sum_runs
from jobtitles.words.arrays import Texts
from jobtitles.words.index import WordIndex

Vectors = NDArray[np.float32]
Positions = NDArray[np.intp]

DIMENSIONS = 128
# The lengths of the directions that an unknown word and its unknown fragments have to themselves, where
# a usual word's vector has length 1. Longer keeps jargon apart; shorter lets a place name matter less.
UNKNOWN_WORD = 0.55
UNKNOWN_FRAGMENTS = 0.9


@dataclass(frozen=True)
class Table:
    """The vectors of words, of pairs or of fragments, each stored as bytes and a scale."""

    values: NDArray[np.int8]
    scales: Vectors

    def take(self, found: Positions) -> Vectors:
        """The vectors at these positions, and zeros for -1."""
        return self.values[found].astype(np.float32) * np.where(found < 0, 0, self.scales[found])[:, None]


class Fitted(NamedTuple):
    """The three shipped tables, each with where its keys are in it."""

    words: Table
    word_at: dict[str, int]
    pairs: Table
    pair_keys: pd.Index
    fragments: Table
    fragment_at: dict[str, int]


def embed(texts: Texts, skip_unknown: bool = False) -> Vectors:
    """A unit-length row per canonical title, or zeros for an empty one.

    The product of two rows is their cosine: high for `attorney` and `lawyer`, low for `fire chief`
    and `chief accountant`. A row depends on its own text alone. A word that has no fitted vector is
    guessed from its letters, or with `skip_unknown` counts for nothing.
    """
    index, fitted = WordIndex.of(texts), load_vectors()
    word_vectors, found = _look_up(index, fitted.words, fitted.word_at, _nothing if skip_unknown else _guess)
    pair_ids, pairs = pd.factorize(fitted.pair_keys.get_indexer(pd.Index(pair_keys(index, found))))
    features = np.column_stack([index.ids, len(word_vectors) + pair_ids]).ravel()
    vectors = sum_runs(np.vstack([word_vectors, fitted.pairs.take(pairs)]), features, 2 * index.starts)
    lengths = np.sqrt(np.einsum("ij,ij->i", vectors, vectors))
    vectors /= np.where(lengths > 0, lengths, 1)[:, None]
    return vectors


def fingerprint() -> str:
    """A short text that changes when the weights do."""
    return _read("fingerprint").tobytes().decode()


def pair_keys(index: WordIndex, found: Positions) -> NDArray[np.int64]:
    """Per written word, a number for it with the next of its text, in either order; negative for none.

    `found` gives each word of the index its position in the word table, or -1.
    """
    word = found[index.ids].astype(np.int64)
    following = np.roll(word, -1)
    following[index.starts[index.starts > 0] - 1] = -1
    return np.asarray(np.minimum(word, following) << 32 | np.maximum(word, following))


def index_fragments(words: list[str]) -> WordIndex:
    """Each word's runs of letters: `vet` has `<ve`, `vet`, `et>`, `<vet` and `vet>`.

    A word with a digit has none, because a code's spelling says nothing of its meaning.
    """
    marked = ["" if any(map(str.isdigit, word)) else f"<{word}>" for word in words]
    runs = [" ".join([w[i : i + n] for n in (3, 4) for i in range(len(w) - n + 1)]) for w in marked]
    return WordIndex.of(runs)


def _guess(words: list[str]) -> Vectors:
    """Vectors for unknown words: what their fragments suggest, plus a direction of their own."""
    index, fitted = index_fragments(words), load_vectors()
    vectors, _ = _look_up(
        index,
        fitted.fragments,
        fitted.fragment_at,
        lambda unknown: UNKNOWN_FRAGMENTS * own_directions(unknown),
    )
    sums = sum_runs(vectors, index.ids, index.starts)
    sums /= np.sqrt(index.lengths.clip(1))[:, None]
    return sums + UNKNOWN_WORD * own_directions(words)


def _nothing(words: list[str]) -> Vectors:
    return np.zeros((len(words), DIMENSIONS), np.float32)


def _look_up(
    index: WordIndex, table: Table, positions: dict[str, int], guess: Callable[[list[str]], Vectors]
) -> tuple[Vectors, Positions]:
    """A vector per word of the index, fitted or else guessed, and its position in the table or -1."""
    found = np.array([positions.get(word, -1) for word in index.vocabulary], np.intp)
    vectors = table.take(found)
    vectors[found < 0] = guess([word for word in index.vocabulary if word not in positions])
    return vectors, found


def own_directions(texts: list[str]) -> Vectors:
    """A unit vector per text, the same in any process, and nearly at right angles to any other."""
    digests = b"".join(hashlib.shake_128(text.encode()).digest(DIMENSIONS // 8) for text in texts)
    bits = np.unpackbits(np.frombuffer(digests, np.uint8)).reshape(len(texts), DIMENSIONS)
    return (bits - np.float32(0.5)) * np.float32(2 / DIMENSIONS**0.5)


@cache
def load_vectors() -> Fitted:
    return Fitted(
        words=_table("word"),
        word_at=_positions("word_keys"),
        pairs=_table("pair"),
        pair_keys=pd.Index(_read("pair_keys")),
        fragments=_table("fragment"),
        fragment_at=_positions("fragment_keys"),
    )


def _table(kind: str) -> Table:
    return Table(_read(f"{kind}_values"), _read(f"{kind}_scales"))


def _positions(name: str) -> dict[str, int]:
    return {key: at for at, key in enumerate(_read(name).tobytes().decode().split(" "))}


def _read(name: str) -> np.ndarray:
    with (files("jobtitles.data") / "vectors.npz").open("rb") as file, np.load(file) as arrays:
        return np.asarray(arrays[name])
