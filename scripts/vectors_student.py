"""Fit vectors for words, pairs and fragments, so that their sum over a title points at its target."""

import numpy as np
import pandas as pd
import torch
from scipy import sparse
from torch.nn.functional import cross_entropy, embedding_bag, normalize

from jobtitles.similarity.vectors import DIMENSIONS, index_fragments, pair_keys
from jobtitles.words.index import WordIndex

# The commonest of each kind are kept. Each 1,000 add 140 kB to the file.
WORDS, PAIRS, FRAGMENTS = 25_000, 50_000, 10_000
# Anything rarer is mostly a typo, a code or a place.
LEAST_WEIGHT = 2
STEPS, BATCH, LEARNING_RATE = 1500, 2048, 0.07
# The chance that a step hides a word's own vector, or a pair's. That teaches fragments to stand in for
# unknown words, and words to stand without their pairs.
HIDE_WORD, HIDE_PAIR = 0.1, 0.2
# Fragments and pairs learn more slowly than words by this factor, so that words carry what they can.
MINOR = 0.5
# The loss for lying nearer to the target of a rival title. More keeps similar titles further apart.
CONTRAST, RIVALS, TEMPERATURE = 0.2, 256, 0.07


def fit(examples: pd.DataFrame, targets: torch.Tensor) -> dict[str, tuple[pd.Index, torch.Tensor]]:
    """The keys and vectors of the `word`, `pair` and `fragment` tables."""
    index = WordIndex.of(examples["canonical"])
    weights = examples["weight"].to_numpy()
    vocabulary = pd.Index(index.vocabulary)
    words = commonest(vocabulary[index.ids], weights[index.owners], WORDS)
    found = words.get_indexer(vocabulary)
    keys = pair_keys(index, found)
    pairs = commonest(keys[keys >= 0], weights[index.owners][keys >= 0], PAIRS)
    spelling = index_fragments(index.vocabulary)
    written_fragments = pd.Index(spelling.vocabulary)[spelling.ids]
    fragments = commonest(written_fragments, np.ones(len(written_fragments)), FRAGMENTS)

    own = counts(found, np.arange(len(found) + 1), len(words))
    spelt = counts(fragments.get_indexer(written_fragments), spelling.starts, len(fragments))
    spelt = sparse.diags_array(MINOR / np.sqrt(spelling.lengths.clip(1))) @ spelt
    # A title is a sum of terms, which are its words and pairs, and a term is a sum of parameters.
    paired = counts(pairs.get_indexer(keys), index.starts, len(pairs))
    titles = sparse.hstack([counts(index.ids, index.starts, len(vocabulary)), paired], "csr")
    terms = sparse.block_diag([sparse.hstack([own, spelt]), MINOR * sparse.eye_array(len(pairs))], "csr")
    hiding = np.repeat([HIDE_WORD, 0, HIDE_PAIR], [len(words), len(fragments), len(pairs)])
    parameters = descend(titles, terms, hiding, weights / weights.sum(), targets)

    word_vectors, pair_vectors = times(terms, parameters).split([len(vocabulary), len(pairs)])
    usual_length = word_vectors.norm(dim=1)[index.ids].median()
    return {
        "word": (words, word_vectors[vocabulary.get_indexer(words)] / usual_length),
        "pair": (pairs, pair_vectors / usual_length),
        "fragment": (fragments, MINOR * parameters[len(words) : -len(pairs)] / usual_length),
    }


def descend(
    titles: sparse.csr_array,
    terms: sparse.csr_array,
    hiding: np.ndarray,
    chances: np.ndarray,
    targets: torch.Tensor,
) -> torch.Tensor:
    """Parameters that bring `titles @ terms @ parameters` close to the targets, by Adagrad on whole rows."""
    random = np.random.default_rng(0)
    parameters = torch.tensor(random.normal(0, 0.01, (terms.shape[1], DIMENSIONS)), dtype=torch.float32)
    squares = torch.full((len(parameters), 1), 1e-3)
    for step, batch in enumerate(random.choice(len(chances), (STEPS, BATCH), p=chances)):
        used_terms, outer = used_columns(titles[batch])
        used, inner = used_columns(terms[used_terms])
        inner.data *= random.random(inner.nnz) >= hiding[used][inner.indices]
        sums = times(outer, times(inner, parameters[used])).requires_grad_()
        loss(normalize(sums), targets[batch]).backward()
        gradient = times(inner.T.tocsr(), times(outer.T.tocsr(), sums.grad))
        squares[used] += gradient.square().mean(dim=1, keepdim=True)
        parameters[used] -= LEARNING_RATE * min(1, 2 - 2 * step / STEPS) * gradient / squares[used].sqrt()
    return parameters


def loss(vectors: torch.Tensor, targets: torch.Tensor) -> torch.Tensor:
    cosines = vectors.view(-1, RIVALS, DIMENSIONS) @ targets.view(-1, RIVALS, DIMENSIONS).mT
    right = torch.arange(len(vectors)) % RIVALS
    confusion = cross_entropy(cosines.view(-1, RIVALS) / TEMPERATURE, right, reduction="sum")
    return CONTRAST * confusion - (vectors * targets).sum()


def commonest(values: pd.Index | np.ndarray, weights: np.ndarray, most: int) -> pd.Index:
    """Up to `most` of the distinct values, by the sum of their weights."""
    tally = pd.Series(weights).groupby(values).sum().sort_values(ascending=False, kind="stable")
    return tally.index[tally >= LEAST_WEIGHT][:most]


def counts(columns: np.ndarray, starts: np.ndarray, width: int) -> sparse.csr_array:
    """A row per run of `columns`, with a 1 in each of them but -1."""
    ones = (columns >= 0).astype(np.float32)
    matrix = sparse.csr_array((ones, columns.clip(0), starts.copy()), (len(starts) - 1, width))
    matrix.eliminate_zeros()
    return matrix


def used_columns(matrix: sparse.csr_array) -> tuple[np.ndarray, sparse.csr_array]:
    """The columns that hold anything, and the matrix of those alone."""
    used, columns = np.unique(matrix.indices, return_inverse=True)
    return used, sparse.csr_array((matrix.data, columns, matrix.indptr), (matrix.shape[0], len(used)))


def times(matrix: sparse.csr_array, vectors: torch.Tensor) -> torch.Tensor:
    columns, starts = torch.tensor(matrix.indices).long(), torch.tensor(matrix.indptr[:-1]).long()
    weights = torch.tensor(matrix.data).float()
    return embedding_bag(columns, vectors, starts, mode="sum", per_sample_weights=weights)
