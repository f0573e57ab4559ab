"""Choose centres among vectors, and find each vector's nearest, without comparing all pairs."""

import numpy as np

from jobtitles.similarity.vectors import Positions, Vectors

# Centres are chosen among this many vectors at a time. More finds better centres, at the square of the cost.
CANDIDATES = 3000
# Higher makes common jobs the centres; lower, jobs in the very middle, however rare.
OWN_WEIGHT = 0.25
# The usual size of a block of leftovers. Larger splits fewer small clusters, and takes longer.
BLOCK = 500
# Up to this many comparisons, the search for the nearest centre is exact. They take about half a second.
EXACT_SEARCH = 300_000_000
# Cosines computed at once: few enough to stay in the processor's cache.
BATCH = 1_000_000


def choose_centres(vectors: Vectors, weights: Vectors, min_similarity: float) -> Positions:
    """For each vector, the position of its centre, which is itself or within `min_similarity` of it.

    The first vectors get the first chance to be centres. Those that fit none of them are split into
    blocks of like vectors, and each block is treated in the same way.
    """
    centre = np.arange(len(vectors))
    waiting = [centre.copy()] if len(vectors) else []
    while waiting:
        block = waiting.pop()
        members = vectors if len(block) == len(vectors) else vectors[block]
        chosen = _densest_first(members[:CANDIDATES], weights[block[:CANDIDATES]], min_similarity)
        nearest, cosines = nearest_centres(members, members[chosen])
        nearest[chosen], cosines[chosen] = np.arange(len(chosen)), 1
        centre[block] = block[chosen[nearest]]
        left = block[cosines < min_similarity]
        if len(left) > CANDIDATES:
            landmarks = _spread(vectors[left], min(len(left) // BLOCK, CANDIDATES))
            waiting += [left[part] for part in _split(vectors[left], landmarks) if len(part)]
        elif len(left):
            waiting.append(left)
    return centre


def find_centres(vectors: Vectors, centres: Vectors) -> Positions:
    """For each vector, the position of the nearest of `centres`, or of a near one when both are many."""
    blocks = len(vectors) * len(centres) // EXACT_SEARCH + 1
    landmarks = _spread(centres, blocks)
    found = np.zeros(len(vectors), np.intp)
    for seekers, near in zip(_split(vectors, landmarks), _split(centres, landmarks), strict=True):
        if len(near):
            found[seekers] = near[nearest_centres(vectors[seekers], centres[near])[0]]
    return found


def _densest_first(vectors: Vectors, weights: Vectors, min_similarity: float) -> Positions:
    """Centres that cover the vectors: the one with most weight close by, then the next that is uncovered."""
    margins = vectors @ vectors.T
    margins -= min_similarity
    apart = margins < 0
    density = np.einsum("ij,j->i", np.maximum(margins, 0, out=margins), weights) * weights**OWN_WEIGHT
    uncovered = np.ones(len(vectors), bool)
    chosen = []
    for candidate in np.argsort(-density, kind="stable").tolist():
        if uncovered[candidate]:
            chosen.append(candidate)
            uncovered &= apart[candidate]
    return np.array(chosen)


def nearest_centres(vectors: Vectors, centres: Vectors) -> tuple[Positions, Vectors]:
    """For each vector, its nearest centre (the first, in a tie) and the cosine to it."""
    nearest, best = np.empty(len(vectors), np.intp), np.empty(len(vectors), np.float32)
    step = BATCH // len(centres) + 1
    for start in range(0, len(vectors), step):
        batch = slice(start, start + step)
        cosines = vectors[batch] @ centres.T
        nearest[batch] = cosines.argmax(axis=1)
        best[batch] = cosines[np.arange(len(cosines)), nearest[batch]]
    return nearest, best


def _spread(vectors: Vectors, count: int) -> Vectors:
    """About `count` of the vectors, evenly spaced."""
    return vectors[:: len(vectors) // count + 1]


def _split(vectors: Vectors, landmarks: Vectors) -> list[Positions]:
    """For each landmark, the positions of the vectors that are nearest to it, in order."""
    nearest = nearest_centres(vectors, landmarks)[0]
    ends = np.bincount(nearest, minlength=len(landmarks)).cumsum()
    return np.split(np.argsort(nearest, kind="stable"), ends[:-1])
