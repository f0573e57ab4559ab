"""What makes two titles alike."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from jobtitles.similarity.meaning import as_scores, on_grid
from jobtitles.similarity.vectors import embed

# The cosine from which two words are shown as related. Lower shows more pairs that are mere chance.
RELATED = 0.3


@dataclass(frozen=True)
class Likeness:
    """The cosine of two titles by meaning, and their related words in pairs, each with its own cosine."""

    cosine: float
    words: tuple[tuple[str, str, float], ...]

    def __str__(self) -> str:
        pairs = (f"{a} (in both)" if a == b else f"{a} ~ {b} ({cosine:.2f})" for a, b, cosine in self.words)
        return f"Similarity by meaning: {self.cosine:.3f}. Related words: {', '.join(pairs) or 'none'}."


def likeness(a: str, b: str) -> Likeness:
    """How alike two canonical titles are, neither empty. Each word pairs with its nearest in the other."""
    words_a, words_b = (list(dict.fromkeys(text.split())) for text in (a, b))
    vectors_a = on_grid(embed(pd.Series([a, *words_a], dtype="str")))
    vectors_b = on_grid(embed(pd.Series([b, *words_b], dtype="str")))
    cosines = as_scores(vectors_a @ vectors_b.T)
    by_word = np.where(np.equal.outer(words_a, words_b), 1, cosines[1:, 1:])
    nearest = {*enumerate(by_word.argmax(axis=1)), *((i, j) for j, i in enumerate(by_word.argmax(axis=0)))}
    related = sorted(pair for pair in nearest if by_word[pair] >= RELATED)
    pairs = [(words_a[i], words_b[j], float(by_word[i, j])) for i, j in related]
    return Likeness(1.0 if a == b else float(cosines[0, 0]), tuple(sorted(pairs, key=lambda pair: -pair[2])))
