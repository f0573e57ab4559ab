"""Weigh what each word of each title could stand for, in rounds, so that what one title shows helps the next."""

import numpy as np

from jobtitles.spelling import evidence
from jobtitles.spelling.array_table import Columns, best_of_each, numbered
from jobtitles.spelling.file_words import FileWords
from jobtitles.spelling.known import describe_longs
from jobtitles.spelling.links import acronym_links, letter_links, listed_links
from jobtitles.spelling.model import Kind, Model, probabilities, score
from jobtitles.spelling.twins import agree, find_twins, follow_twin
from jobtitles.spelling.vetoes import changes_a_level, lacks_support
from jobtitles.words.arrays import NOWHERE, spread

HOPELESS = -7  # to save time, a link goes when its score is so low that no twin could save it
NEGLIGIBLE = 0.01  # and so does a candidate this improbable once twins have been sought
LIKELY = 0.12  # a word is read as a candidate this probable when the rest of its title is weighed


def weigh_words(file: FileWords, model: Model) -> Columns:
    """The candidates worth a look, with their features, in the order of their rows."""
    found = _candidates(file, listed_links(file).stack(letter_links(file)), model)
    found = _weigh_again(file, found, model)
    # `PH Nurse` can find `Pub Hlth Nurse` only once that is read, so acronyms join for the second round.
    found = _candidates(file, acronym_links(file, _best(found)), model).stack(found)
    found = found.where(best_of_each(numbered(found["row"], found["hash"]), found["listed"]))
    found = _weigh_again(file, _weigh_again(file, found, model), model)
    found["alone"], found["probability"] = found["probability"], follow_twin(found)
    found |= {"probability": agree(found), "short": file.terms["text"][found["short"]]}
    found |= {"title": file.title[found["row"]], "row": file.rows[found["row"]]}
    return found.where(found["row"].argsort(kind="stable"))


def _candidates(file: FileWords, links: Columns, model: Model) -> Columns:
    """A candidate for each link in each `row` that has its short form. A word and its plural are one."""
    links |= describe_longs(links["long"], file.rulebook, file.lexicon)
    links |= evidence.of_links(file, links)
    links["score"], short = score(links, links, *model.values()), file.terms.where(links["short"])
    links["listed"] = links["kind"] == Kind.LISTED
    is_open = (links["hash"] != short["hash"]) & ~short["is_fixed"] & ~changes_a_level(short["text"], links)
    links = links.where(is_open & ((links["score"] > HOPELESS) | links["listed"]))
    same = numbered(links["short"], links["hash"], links["only_in"])
    kept = best_of_each(same, np.where(links["listed"], np.inf, np.exp(links["score"])))
    links = links.where(kept[links["short"][kept].argsort(kind="stable")])

    firsts = links["short"].searchsorted(np.arange(len(file.terms["text"]) + 1))
    rows = (np.diff(firsts) > 0)[file.short].nonzero()[0]
    link, which = spread(firsts[file.short[rows]], firsts[file.short[rows] + 1])
    row, only_in, may_stay = rows[which], links["only_in"][link], (file.short[rows] == file.word[rows])[which]
    # Where a rule has chosen, the word may not stay as written: the rule's choice competes with its other meanings.
    fits = ((only_in == NOWHERE) | (only_in == file.title[row])) & (may_stay | links["listed"][link])
    found = Columns(links.where(link[fits]), row=row[fits], may_stay=may_stay[fits])
    found["by_rule"] = found["hash"] == file.terms["hash"][file.word[found["row"]]]
    by_link = probabilities(found["score"], found["row"], found["may_stay"])
    return Columns(found, probability=by_link * (found["size"] == 1)).filled(pooled=0.0)


def _weigh_again(file: FileWords, found: Columns, model: Model) -> Columns:
    """One round: what the title, its twins and the file's other titles add, and each `probability` by all that."""
    row, may_stay, pooled, best = found["row"], found["may_stay"], found["pooled"], _best(found)
    found |= (in_title := evidence.in_title(file, found, best))
    scores = found["score"] + score(found, in_title, *model.values())
    # Twins are sought by all that is known but for twins themselves, or each would vouch for the other.
    found |= find_twins(file, found, probabilities(scores + pooled, row, may_stay), best)
    found |= (of_twins := evidence.of_twins(file, found))
    scores += score(found, of_twins, *model.values())
    found |= (of_dialect := evidence.of_dialect(file, found, probabilities(scores + pooled, row, may_stay)))
    found["pooled"] = score(found, of_dialect, *model.values())
    scores[lacks_support(found, file.is_settled[row])] = -np.inf
    found["probability"] = probabilities(scores + found["pooled"], row, may_stay)
    return found.where(found["probability"] > NEGLIGIBLE)


def _best(found: Columns) -> Columns:
    likely = (found["probability"] > LIKELY).nonzero()[0]
    best = likely[best_of_each(found["row"][likely], found["probability"][likely])]
    return found.where(best, "row", "long", "hash", "start", "is_role")
