"""It can be sure that two titles are one job while it is unsure just what a short form of theirs stands for."""

import numpy as np

from jobtitles.spelling.array_table import Columns, best_of_each, numbered
from jobtitles.spelling.file_words import FileWords
from jobtitles.spelling.sole import take_sole_reading
from jobtitles.words.arrays import NOWHERE, flagged

LEAST_TO_FOLLOW = 0.1  # a title that gives a reading less has its own reasons: `Support Tech`, `Tech Support`


def settle(file: FileWords, candidates: Columns, best: Columns, sure: float) -> Columns:
    """The candidates with such words settled. Each keeps what it was `weighed_as`, and its probability `alone`."""
    candidates = Columns(candidates, weighed_as=candidates["long"], alone=candidates["probability"])
    candidates = take_sole_reading(file, follow_twin(candidates, sure), sure)
    return agree(file, meet(file, candidates, sure), best, sure)


def follow_twin(candidates: Columns, sure: float) -> Columns:
    """Where only the ending is in doubt and just one has a twin, that one gets the probability of them all.

    So `Fiscal Anlys Coord` is spelt as `Fiscal Analysis Coord` is, though `anlys` is mostly `analyst`.
    """
    row, probability, has_twin = candidates["row"], candidates["probability"], candidates["twin_chance"] > 0.5
    family = numbered(row, candidates["family"])
    total, is_only_twin = (
        np.bincount(family, probability)[family],
        has_twin & (np.bincount(row, has_twin)[row] == 1),
    )
    is_chosen = (
        is_only_twin & (candidates["twin_row"] == NOWHERE) & (total >= sure) & (probability > LEAST_TO_FOLLOW)
    )
    return Columns(candidates, probability=np.where(is_chosen, total, probability))


def meet(file: FileWords, candidates: Columns, sure: float) -> Columns:
    """Where two short forms are surely one word, though it is unsure which, one is spelt as the other is.

    So `Conserv Ecologist` and `Consrv Ecologist` are one job, be it conservation or conservancy.
    """
    row, twin_row, probability = candidates["row"], candidates["twin_row"], candidates["probability"]
    settled = dict(
        zip(row[probability >= sure].tolist(), candidates["long"][probability >= sure], strict=True)
    )
    other = numbered(row, np.where(twin_row == NOWHERE, NOWHERE, file.short[twin_row]))
    total = np.bincount(other, probability)[other]
    met = ((total >= sure) & (twin_row != NOWHERE) & ~np.isin(row, list(settled))).nonzero()[0]
    candidates = Columns(candidates, long=candidates["long"].copy(), probability=probability.copy())
    for at in met[best_of_each(row[met], probability[met])]:
        own, theirs = file.terms["text"][file.short[[row[at], twin_row[at]]]]
        if (long := settled.get(twin_row[at]) or max(sorted([own, theirs]), key=len)) != own:
            candidates["long"][at], candidates["probability"][at] = long, total[at]
    return candidates


def agree(file: FileWords, candidates: Columns, best: Columns, sure: float) -> Columns:
    """Titles that are otherwise the same words read a short form alike, or learning would part them.

    So `Mgr, Fin Aid` follows `Fin Aid Manager` where the order of its words leaves it less sure.
    """
    row, probability, hashes = candidates["row"], candidates["probability"], file.hashes.copy()
    hashes[best["row"]] = best["hash"]
    alike = numbered(file.bags(hashes)[file.title[row]] - hashes[row], candidates["link"])
    surest = best_of_each(alike, probability)[alike]
    is_open = candidates["may_stay"] & ~flagged(row[probability >= sure], len(hashes))[row]
    follows = is_open & (probability[surest] >= sure) & (probability > LEAST_TO_FOLLOW)
    follows &= np.bincount(row, follows)[row] == 1
    return Columns(
        candidates | candidates.where(np.where(follows, surest, np.arange(len(row))), "long", "probability")
    )
