"""Twins: two titles that become the same words, such as `Fin Analyst` and `Financial Anlys`.

No title is compared with another. Each lists its likeliest readings, and readings meet by their bag of words.
"""

import numpy as np

from jobtitles.spelling.array_table import Columns, Floats, best_of_each, numbered
from jobtitles.spelling.file_words import FileWords
from jobtitles.words.arrays import NOWHERE, Integers, opens_a_run, spread

# These trade time against twins of heavily shortened titles.
MOST_DOUBTS = 6  # words of one title that its readings vary
MOST_READINGS = 40  # of one title
LEAST_CHANCE = 1e-6  # of a reading
MOST_TWINS = 4  # of one reading
IN_FULL = 4  # a twin that spells the word out is preferred to one this many times likelier that does not


def find_twins(file: FileWords, candidates: Columns, chance: Floats) -> Columns:
    """For each candidate: the `twin_chance` that it makes its title another's twin, and the likeliest `twin`.

    A twin that has the same short form shows nothing of its meaning, and does not count.
    `twin_row` is where the twin has another short form of the word, if it does not spell it out.
    """
    readings = _readings(file, candidates, chance)
    own, other = _meetings(file, readings)
    columns = candidates["link"], candidates["row"], numbered(candidates["hash"])
    link, row, long = (np.append(column, NOWHERE) for column in columns)

    meeting, place = (readings["chosen"][own] != NOWHERE).nonzero()
    met = Columns(own=own[meeting], other=other[meeting], candidate=readings["chosen"][own[meeting], place])
    met = met.where((link[readings["chosen"][met["other"]]] != link[met["candidate"], None]).all(axis=1))
    candidate, theirs = met["candidate"], readings["chosen"][met["other"]]
    both = readings["chance"][met["own"]] / chance[candidate] * readings["chance"][met["other"]]

    their_row = np.where(long[theirs] == long[candidate, None], row[theirs], NOWHERE).max(axis=1)
    best = best_of_each(candidate, both * np.where(their_row == NOWHERE, IN_FULL, 1))
    twin, twin_row = np.full((2, len(chance)), NOWHERE)
    twin[candidate[best]], twin_row[candidate[best]] = readings["title"][met["other"][best]], their_row[best]
    return Columns(
        twin_chance=np.bincount(candidate, both, len(chance)).clip(max=1), twin=twin, twin_row=twin_row
    )


def _readings(file: FileWords, candidates: Columns, chance: Floats) -> Columns:
    """The likeliest ways to read each `title`: their `bag`, their `chance`, and the candidates `chosen`."""
    row = candidates["row"]
    firsts = opens_a_run(row).nonzero()[0]  # of the candidates of each doubtful word
    stops, chance_to_stay = np.append(firsts[1:], len(row)), 1 - np.add.reduceat(chance, firsts)
    change = np.append(candidates["hash"] - file.hashes[row], np.uint64(0))
    first_doubt = np.searchsorted(file.title[row[firsts]], np.arange(file.title_count + 1))

    title = file.title[~file.has_before]
    growing = Columns(title=title, bag=file.own_bags[title], chance=np.ones(len(title)))
    growing["chosen"], finished = np.full((len(title), MOST_DOUBTS), NOWHERE, np.int32), []
    for place in range(min(MOST_DOUBTS, np.diff(first_doubt).max())):
        goes_on = np.diff(first_doubt)[growing["title"]] > place
        finished.append(growing.where(~goes_on))
        growing = growing.where(goes_on)
        doubt = first_doubt[growing["title"]] + place
        option, parent = spread(firsts[doubt], stops[doubt] + 1)
        option[option == stops[doubt][parent]] = NOWHERE  # the last option is to leave the word
        so_far = growing["chance"][parent] * np.where(
            option == NOWHERE, chance_to_stay[doubt][parent], chance[option]
        )
        kept = (so_far > LEAST_CHANCE).nonzero()[0]
        if place:  # one word has too few options to need it
            kept = kept[best_of_each(growing["title"][parent[kept]], so_far[kept], MOST_READINGS)]
        growing = Columns(growing.where(parent[kept]), chance=so_far[kept])
        growing["bag"] += change[option[kept]]
        growing["chosen"][:, place] = option[kept]
    return Columns.stack(*finished, growing)


def _meetings(file: FileWords, readings: Columns) -> tuple[Integers, Integers]:
    """The pairs of readings with one bag, whose titles are not the same words as written."""
    bag, written = numbered(readings["bag"]), file.bag_number[readings["title"]]
    shared = (np.bincount(bag)[bag] > 1).nonzero()[0]
    others = shared[best_of_each(numbered(bag[shared], written[shared]), readings["chance"][shared])]
    others = others[best_of_each(bag[others], readings["chance"][others], MOST_TWINS)]
    at, own = spread(
        np.searchsorted(bag[others], bag[shared]), np.searchsorted(bag[others], bag[shared], "right")
    )
    differs = written[shared[own]] != written[others[at]]
    return shared[own[differs]], others[at[differs]]
