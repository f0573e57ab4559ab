"""How rare a word is."""

import numpy as np


def smooth_idf(titles_with_word: np.ndarray, titles: int) -> np.ndarray:
    """The inverse document frequency, as scikit-learn has it by default."""
    return np.asarray(np.log((1 + titles) / (1 + titles_with_word)) + 1)
