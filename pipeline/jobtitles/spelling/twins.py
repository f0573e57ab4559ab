"""Twins: two titles that become the same words, such as `Fin Analyst` and `Financial Anlys`.

No title is compared with another. Each word has a *frame*, a number for how the other words of its title start, as
they are read so far. Twins are found where two different words have one frame, and can be read as one word.
"""

import numpy as np

from jobtitles.spelling.array_table import Columns, Floats, best_of_each, is_in, numbered, sum_by
from jobtitles.spelling.file_words import FileWords
from jobtitles.spelling.model import JOIN
from jobtitles.words.arrays import NOWHERE

STEM = 5  # letters that the words of one family share: `analyst`, `analysis`
LEAST_TO_FOLLOW = 1 - JOIN  # or two readings of one word could both be applied


def find_twins(file: FileWords, found: Columns, chance: Floats, best: Columns) -> Columns:
    """Each candidate's `frame`, its likeliest `twin`, and the `twin_chance` that the twin has this word.

    A twin with the same short form shows nothing, and does not count.
    """
    row, keys = found["row"], file.read_as(best, "start")
    bags = file.totals(keys)
    frame = bags[file.title[row]] - keys[row]
    # Each candidate is offered to the others, and so is each word, as it stands, of a title that one would make.
    plain = (is_in(bags, frame + found["start"])[file.title] & (file.short == file.word)).nonzero()[0]
    word, rows = file.terms.where(file.word[plain], "start", "hash"), np.append(row, plain)
    chances = np.append(chance, 1 - np.bincount(row, chance, len(keys))[plain].clip(max=1))
    bag = bags[file.title[rows]] - keys[rows] + np.append(found["start"], word["start"])
    slot, short = numbered(bag, np.append(found["first"], word["hash"])), file.short[rows]

    first = best_of_each(slot, chances)[slot]
    second = best_of_each(slot, chances * (short != short[first]))[slot]
    other = np.where(short != short[first], first, second)[: len(row)]
    twin = file.title[rows[other]]
    is_twin = (short[other] != found["short"]) & (file.bag[twin] != file.bag[file.title[row]])
    twins = Columns(twin=np.where(is_twin, twin, NOWHERE), twin_chance=chances[other] * is_twin)
    return Columns(twins, frame=frame, twin_in_full=is_twin & (other >= len(row)) & (chances[other] > 0.5))


def follow_twin(found: Columns) -> Floats:
    """A word's likeliest reading with a twin gains the probability of all with that twin, and of its other endings.

    So `Conserv Aide` is `Consrv Aide`, though it is unsure whether they are of conservation or a conservancy. Both
    take the reading that is likelier in the two together. An ending that another twin spells out stays a rival.
    """
    twin, probability, in_full = found["twin"], found["probability"], found["twin_in_full"]
    doubt, family = numbered(found["row"]), found["long"].astype(f"U{STEM}")
    may_follow = (twin != NOWHERE) & (probability > LEAST_TO_FOLLOW)
    votes = sum_by(numbered(found["frame"], found["hash"]), probability) + in_full
    best = best_of_each(doubt, votes * may_follow)[doubt]
    is_akin = (twin == twin[best]) | (family == family[best]) & ~in_full
    is_best = may_follow & (best == np.arange(len(best)))
    return np.where(is_best, sum_by(doubt, probability * is_akin), probability)


def agree(found: Columns) -> Floats:
    """A short form is read alike in one frame, or learning would part `Mgr, Fin Aid` from `Fin Aid Manager`."""
    row, probability = found["row"], found["probability"]
    alike = numbered(found["frame"], found["short"], found["hash"])
    is_open = sum_by(row, probability >= JOIN) == 0
    held = np.where(found["by_rule"] & is_open, JOIN, probability)
    surest = held[best_of_each(alike, held)[alike]]
    follows = found["may_stay"] & is_open & (surest >= JOIN) & (probability > LEAST_TO_FOLLOW)
    return np.where(follows & (sum_by(row, follows | found["twin_in_full"]) == 1), surest, probability)
