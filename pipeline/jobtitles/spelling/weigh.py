"""Weigh what each word of each title could stand for, in two rounds, so that what one title shows helps the next."""

import numpy as np

from jobtitles.spelling import evidence
from jobtitles.spelling.array_table import Columns, best_of_each, numbered
from jobtitles.spelling.file_words import FileWords
from jobtitles.spelling.links import acronym_links, word_links
from jobtitles.spelling.model import Model, probabilities
from jobtitles.spelling.settle import settle
from jobtitles.spelling.twins import find_twins
from jobtitles.spelling.vetoes import changes_a_level, is_chance_in_a_crowd, lacks_support, lacks_twin
from jobtitles.words.arrays import NOWHERE, spread

# To save time, a link goes when its score is so low that no twin could save it...
HOPELESS = -8.5
# ...and so does a candidate that is this improbable once twins have been sought, unless others support it.
NEGLIGIBLE = 2e-3
LIKELY = 0.3  # a word is read as a candidate this probable when its neighbours are weighed
_OF_LINK = (
    "long",
    "family",
    "hash",
    "first",
    "last",
    "size",
    "share",
    "is_role",
    "is_rank",
    "typo",
    "is_start",
    "score",
)


def weigh_words(file: FileWords, model: Model) -> Columns:
    """The candidates worth a look, with their features."""
    links = _worth_weighing(file, word_links(file), model)
    candidates = _placed(file, links, 0)
    candidates, best = _weigh(file, candidates, candidates.where(slice(0)), model)

    # `PH Nurse` can find `Pub Hlth Nurse` only once that is read, so acronyms join for the second round.
    known, more = len(links["short"]), _worth_weighing(file, acronym_links(file, best), model)
    meaning = numbered(*(np.append(links[name], more[name]) for name in ("short", "hash")))
    links = Columns.stack(links, more.where(~np.isin(meaning[known:], meaning[:known])))
    candidates = Columns.stack(_placed(file, links, known), candidates)
    candidates, best = _weigh(file, candidates.where(candidates["row"].argsort(kind="stable")), best, model)

    for veto in (lacks_support, lacks_twin, is_chance_in_a_crowd):
        candidates = candidates.where(~veto(file, links, candidates))
    candidates = settle(file, candidates, best, model.join)
    candidates = candidates.where(candidates["probability"] >= model.review)
    candidates = Columns(links.where(candidates["link"]) | candidates)
    candidates["by_rule"] = candidates["hash"] == file.hashes[candidates["row"]]
    return file.in_every_copy(Columns(candidates, short=file.terms["text"][candidates["short"]]))


def _weigh(file: FileWords, candidates: Columns, best: Columns, model: Model) -> tuple[Columns, Columns]:
    """One round: the candidates with their features and `probability`, and the `best` of each word that has one."""
    row, may_stay, pooled = candidates["row"], candidates["may_stay"], candidates["pooled"]
    in_title = evidence.in_title(file, candidates, best)
    scores = candidates["score"] + model.score(in_title)
    # Twins are sought by all that is known but for twins themselves, or each would vouch for the other.
    candidates = Columns(
        candidates | in_title | find_twins(file, candidates, probabilities(scores + pooled, row, may_stay))
    )
    candidates |= (of_twins := evidence.of_twins(file, candidates))
    scores += model.score(of_twins)
    candidates |= (
        of_dialect := evidence.of_dialect(file, candidates, probabilities(scores + pooled, row, may_stay))
    )
    pooled = model.score(of_dialect)
    probability = probabilities(scores + pooled, row, may_stay)
    candidates, likeliest = (
        Columns(candidates, pooled=pooled, probability=probability),
        best_of_each(row, probability),
    )
    is_kept = (probability > NEGLIGIBLE) | (candidates["support"] > LIKELY)
    return candidates.where(is_kept), candidates.where(
        likeliest[probability[likeliest] > LIKELY], "row", *_OF_LINK
    )


def _worth_weighing(file: FileWords, links: Columns, model: Model) -> Columns:
    """The links, by short form, with their features and the `score` of those. A word and its plural are one."""
    links |= evidence.of_longs(file, links)
    links |= evidence.of_links(file, links)
    links["score"] = model.score(links)
    is_own_plural = links["hash"] == file.terms["hash"][links["short"]]
    links = links.where(
        ((links["score"] > HOPELESS) | links["listed"]) & ~is_own_plural & ~changes_a_level(file, links)
    )
    meaning = numbered(links["short"], links["hash"], links["only_in"])
    links = links.where(best_of_each(meaning, np.where(links["listed"], np.inf, np.exp(links["score"]))))
    return links.where(links["short"].argsort(kind="stable"))


def _placed(file: FileWords, links: Columns, first: int) -> Columns:
    """A candidate for each link, from the `first` on, in each `row` that has its short form.

    Where a rule has chosen, the word may not stay as written: the rule's choice competes with its other meanings.
    """
    firsts = first + np.searchsorted(links["short"][first:], np.arange(len(file.terms["text"]) + 1))
    rows = (np.diff(firsts) > 0)[file.short].nonzero()[0]
    link, which = spread(firsts[file.short[rows]], firsts[file.short[rows] + 1])
    row, only_in = rows[which], links["only_in"][link]
    placed = Columns(
        link=link, row=row, may_stay=file.short[row] == file.word[row], pooled=np.zeros(len(row))
    )
    fits = ((only_in == NOWHERE) | (only_in == file.title[row])) & (
        placed["may_stay"] | links["listed"][link]
    )
    placed = placed.where(fits & (~file.is_users_choice(row) | (links["hash"][link] == file.hashes[row])))
    return Columns(placed | links.where(placed["link"], *_OF_LINK))
