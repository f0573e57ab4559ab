"""Twins: two titles that become the same words, such as `Fin Analyst` and `Financial Anlys`.

No title is compared with another. Each lists its likeliest readings, and readings meet by their bag of words.
"""

import numpy as np
import pandas as pd

from jobtitles.spelling.known import FileWords
from jobtitles.spelling.letters import Floats
from jobtitles.words.arrays import NOWHERE, Integers, opens_a_run, spread
from jobtitles.words.lexicon import Hashes

# These trade time against twins of heavily shortened titles.
MOST_READINGS = 40  # of one title
MOST_DOUBTS = 6  # words of one title that its readings vary
MOST_TWINS = 4  # of one reading
LEAST_CHANCE = 1e-6  # of a reading
LEAST_TO_FOLLOW = (
    0.1  # a title that gives a reading less than this has its own reasons: `Support Tech`, `Tech Support`
)


def find_twins(file: FileWords, candidates: pd.DataFrame, chance: Floats) -> dict[str, np.ndarray]:
    """For each candidate: the `twin_chance` that it makes its title another's twin, and the likeliest `twin`.

    A twin that has the same short form shows nothing of its meaning, and does not count.
    `twin_row` is where the twin has another short form of the same word, if it does not spell it out.
    """
    title, bag, reading_chance, chosen = _readings(file, candidates, chance)
    own, other = _meetings(file, title, bag, reading_chance)
    columns = candidates["link"], candidates["row"], pd.factorize(candidates["hash"])[0]
    link, row, long = (np.append(column, NOWHERE) for column in columns)
    meeting, place = (chosen[own] != NOWHERE).nonzero()
    own, other, candidate = own[meeting], other[meeting], chosen[own[meeting], place]
    counts = (link[chosen[other]] != link[candidate, None]).all(axis=1)
    own, other, candidate = own[counts], other[counts], candidate[counts]
    met = reading_chance[own] / chance[candidate] * reading_chance[other]
    rows = np.where(long[chosen[other]] == long[candidate, None], row[chosen[other]], NOWHERE).max(axis=1)

    twin, twin_row = np.full((2, len(candidates)), NOWHERE)
    likeliest_last = met.argsort(kind="stable")
    twin[candidate[likeliest_last]] = title[other[likeliest_last]]
    twin_row[candidate[likeliest_last]] = rows[likeliest_last]
    total = np.bincount(candidate, met, len(candidates)).clip(max=1)
    return {"twin_chance": total, "twin": twin, "twin_row": twin_row}


def meet(file: FileWords, candidates: pd.DataFrame, sure: float) -> pd.DataFrame:
    """Where two short forms are surely one word, though it is unsure which, one is spelt as the other is.

    So `Conserv Ecologist` and `Consrv Ecologist` are one job, be it conservation or conservancy.
    """
    settled = candidates[candidates["probability"] >= sure].set_index("row")
    met = candidates[(candidates["twin_row"] != NOWHERE) & ~candidates["row"].isin(settled.index)]
    total = met["probability"].groupby([met["row"].to_numpy(), file.short[met["twin_row"]]]).transform("sum")
    met = met[total >= sure].sort_values("probability", kind="stable").drop_duplicates("row", keep="last")
    own, other = (file.terms.take(file.short[met[side]]).set_axis(met.index) for side in ("row", "twin_row"))
    gain = other["text"].str.len() - own["text"].str.len()
    is_fuller = (gain > 0) | (gain == 0) & (other["text"] < own["text"])
    long = met["twin_row"].map(settled["long"]).fillna(other["text"].where(is_fuller)).dropna()
    is_met = candidates.index.isin(long.index)
    return candidates.assign(
        own_long=candidates["long"],
        long=candidates["long"].mask(is_met, long),
        probability=candidates["probability"].mask(is_met, total),
    )


def agree(file: FileWords, candidates: pd.DataFrame, best: pd.DataFrame, sure: float) -> pd.DataFrame:
    """Titles that are otherwise the same words read a short form alike, or learning would part them.

    So `Mgr, Fin Aid` follows `Fin Aid Manager` where the order of its words leaves it less sure.
    """
    row, hashes, probability = candidates["row"].to_numpy(), file.hashes.copy(), candidates["probability"]
    hashes[best["row"]] = best["hash"]
    rest = file.bags(hashes)[file.title[row]] - hashes[row]
    surest = probability.groupby([rest, candidates["link"].to_numpy()]).transform("max")
    follows = (
        (surest >= sure)
        & (probability > LEAST_TO_FOLLOW)
        & (probability.groupby(row).transform("max") < sure)
    )
    follows &= follows.groupby(row).transform("sum") == 1
    return candidates.assign(probability=probability.mask(follows, surest))


def _readings(
    file: FileWords, candidates: pd.DataFrame, chance: Floats
) -> tuple[Integers, Hashes, Floats, Integers]:
    """The likeliest ways to read each title: its number, the bag, the chance, and the candidates chosen."""
    row = candidates["row"].to_numpy()
    firsts = opens_a_run(row).nonzero()[0]
    doubts, stops = row[firsts], np.append(firsts[1:], len(row))
    left = 1 - np.add.reduceat(chance, firsts)
    change = np.append(candidates["hash"].to_numpy() - file.hashes[row], np.uint64(0))
    doubts_of = np.searchsorted(file.title[doubts], np.arange(file.title_count + 1))

    title = file.title[~file.has_before]
    nothing_chosen = np.full((len(title), MOST_DOUBTS), NOWHERE, np.int32)
    growing: tuple[np.ndarray, ...] = title, file.own_bags[title], np.ones(len(title)), nothing_chosen
    finished = []
    for place in range(MOST_DOUBTS):
        goes_on = np.diff(doubts_of)[growing[0]] > place
        finished.append([column[~goes_on] for column in growing])
        title, bag, so_far, chosen = (column[goes_on] for column in growing)
        doubt = doubts_of[title] + place
        option, parent = spread(firsts[doubt], stops[doubt] + 1)
        option[option == stops[doubt][parent]] = NOWHERE  # the last option is to leave the word
        so_far = so_far[parent] * np.where(option == NOWHERE, left[doubt][parent], chance[option])
        kept = (so_far > LEAST_CHANCE).nonzero()[0]
        kept = kept[_likeliest(title[parent[kept]], so_far[kept], MOST_READINGS)]
        option, parent, chosen = option[kept], parent[kept], chosen[parent[kept]]
        chosen[:, place] = option
        growing = title[parent], bag[parent] + change[option], so_far[kept], chosen
    title, bag, so_far, chosen = map(np.concatenate, zip(*finished, growing, strict=True))
    return title, bag, so_far, chosen


def _meetings(file: FileWords, title: Integers, bag: Hashes, chance: Floats) -> tuple[Integers, Integers]:
    """The pairs of readings with one bag, whose titles are not the same words as written."""
    group, groups = pd.factorize(bag)
    shared = (np.bincount(group)[group] > 1).nonzero()[0]
    written = file.bag_number[title].astype(np.uint64)
    others = shared[~pd.Index(bag[shared] + written[shared]).duplicated()]
    others = others[_likeliest(group[others], chance[others], MOST_TWINS)]
    firsts = np.searchsorted(group[others], np.arange(len(groups) + 1))
    at, own = spread(firsts[group[shared]], firsts[group[shared] + 1])
    own, other = shared[own], others[at]
    differs = written[own] != written[other]
    return own[differs], other[differs]


def _likeliest(group: Integers, chance: Floats, most: int) -> Integers:
    """The positions of each group's likeliest few, in the order of the groups."""
    order = (group + (1 - chance**0.125) / 2).argsort(kind="stable")
    in_order = group[order]
    is_kept = np.append(np.ones(most, bool), in_order[most:] != in_order[:-most])
    return np.asarray(order[is_kept[: len(order)]])
