"""The `counts` and `words` reports: the words of the canonical titles, as the word table has them."""

import numpy as np
import pandas as pd
import pyarrow.compute as pc

from jobtitles.similarity.idf import smooth_idf
from jobtitles.words.arrays import flagged, pair
from jobtitles.words.table import WordTable


def count_words(titles: pd.DataFrame, words: WordTable) -> dict[str, pd.DataFrame]:
    """How often each canonical title holds each word, and each word's totals. Only titles with `rows` count."""
    present = titles.loc[
        (titles["canonical_title"] != "") & (titles["rows"] > 0), ["canonical_title", "rows"]
    ]
    numbers, canonical_titles = present["canonical_title"].factorize(sort=True)
    canonical_of_title = np.zeros(words.title_count, np.int64)
    canonical_of_title[present.index] = numbers
    one_title_of_each = np.zeros(len(canonical_titles), np.int64)
    one_title_of_each[numbers] = present.index
    rows = (words.is_word & words.in_titles(one_title_of_each)).nonzero()[0]

    used = flagged(words.word[rows], len(words.vocabulary)).nonzero()[0]
    used = used[pc.sort_indices(words.vocabulary.array.take(used)).to_numpy()]
    alphabet, place_of_word = (
        pd.Series(words.vocabulary.array.take(used), dtype="str"),
        np.zeros(len(words.vocabulary), np.int64),
    )
    place_of_word[used] = np.arange(len(used))

    cells = pair(canonical_of_title[words.title_id[rows]], place_of_word[words.word[rows]])
    cells, times = np.unique(cells, return_counts=True)
    canonical, word = np.divmod(cells, pair(1, 0))
    # As a category, a title is held once, and not once for each of its words.
    counts = {
        "canonical_title": pd.Categorical.from_codes(canonical, pd.Index(canonical_titles)),
        "word": alphabet.array.take(word),
        "count": times,
    }

    holders = np.bincount(word, np.bincount(numbers)[canonical]).astype(np.int64)
    occurrences = np.bincount(word, times * np.bincount(numbers, present["rows"])[canonical]).astype(np.int64)
    idf = smooth_idf(holders, len(present)).round(4)
    totals = pd.DataFrame({"word": alphabet, "rows": occurrences, "titles": holders, "idf": idf})
    totals = totals.sort_values("rows", ascending=False, kind="stable", ignore_index=True)
    return {"counts": pd.DataFrame(counts, copy=False), "words": totals}
