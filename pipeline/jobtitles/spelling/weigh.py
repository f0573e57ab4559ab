"""Weigh what each word of each title could stand for, in rounds, so that what one title shows helps the next."""

import numpy as np
import pandas as pd

from jobtitles.spelling import evidence
from jobtitles.spelling.known import FileWords
from jobtitles.spelling.links import acronym_links, word_links
from jobtitles.spelling.model import Model, probabilities
from jobtitles.spelling.twins import agree, find_twins, meet
from jobtitles.words.arrays import NOWHERE, spread
from jobtitles.words.kinds import SETTLED

ROUNDS = 3
# To save time, a link goes when its score is so low that no twin could save it...
HOPELESS = -13.0
# ...and so does a candidate that is this improbable once twins have been sought, unless some support it.
NEGLIGIBLE = 3e-4
LIKELY = 0.3  # a word is read as a candidate this probable when its neighbours are weighed
LEAST_SUPPORT = (
    1.5  # twins in other titles, for a word to change where a rule leaves it: the `bus` of `Bus Mgr`
)
_OF_LINK = [
    "hash",
    "first",
    "last",
    "size",
    "share",
    "is_role",
    "is_rank",
    "listed",
    "typo",
    "is_start",
    "score",
]


def weigh_words(file: FileWords, model: Model) -> pd.DataFrame:
    """The candidates worth a look, with their features."""
    links = _worth_weighing(file, word_links(file), model)
    candidates = _placed(file, links)
    best = candidates[:0]
    for round_number in range(ROUNDS):
        if round_number == 1:  # `PH Nurse` can find `Pub Hlth Nurse` only once that is read
            more = _worth_weighing(file, acronym_links(file, best.join(links["long"], on="link")), model)
            is_new = (
                ~pd.concat([links, more]).duplicated(["short", "hash", "only_in"]).to_numpy()[len(links) :]
            )
            known, links = len(links), pd.concat([links, more[is_new]], ignore_index=True)
            candidates = pd.concat([candidates, _placed(file, links[known:])]).sort_values(
                "row", kind="stable"
            )
        candidates = _weigh(file, candidates.reset_index(drop=True), best, model)
        candidates = candidates[(candidates["probability"] > NEGLIGIBLE) | (candidates["support"] > LIKELY)]
        best = candidates[candidates["probability"] > LIKELY].sort_values("probability", kind="stable")
        best = best.drop_duplicates("row", keep="last")

    row = candidates["row"].to_numpy()
    is_vetoed = file.table.has(SETTLED)[row] & (candidates["support"] < LEAST_SUPPORT)
    candidates = candidates[~is_vetoed].join(links["long"], on="link")
    candidates = agree(file, meet(file, candidates, model.join), best, model.join)
    candidates = candidates[candidates["probability"] >= model.review]
    candidates = candidates.join(links.drop(columns=[*_OF_LINK, "long"]), on="link")
    return file.in_every_copy(candidates.assign(short=file.terms["text"].array.take(candidates["short"])))


def _weigh(file: FileWords, candidates: pd.DataFrame, best: pd.DataFrame, model: Model) -> pd.DataFrame:
    """The candidates with their features and `probability`, after one more round."""
    row, pooled = candidates["row"].to_numpy(), candidates["pooled"].to_numpy()
    may_stay = (
        file.short[row] == file.word[row]
    )  # where a rule has chosen, its choice is one of the candidates
    in_title = evidence.in_title(file, candidates, best)
    scores = candidates["score"].to_numpy() + model.score(in_title)
    # Twins are sought by all that is known but for twins themselves, or each would vouch for the other.
    candidates = candidates.assign(
        **in_title, **find_twins(file, candidates, probabilities(scores + pooled, row, may_stay))
    )
    of_twins = evidence.of_twins(file, candidates)
    candidates, scores = candidates.assign(**of_twins), scores + model.score(of_twins)
    of_dialect = evidence.of_dialect(file, candidates, probabilities(scores + pooled, row, may_stay))
    pooled = model.score(of_dialect)
    probability = probabilities(scores + pooled, row, may_stay)
    return candidates.assign(**of_dialect, pooled=pooled, probability=probability, may_stay=may_stay)


def _worth_weighing(file: FileWords, links: pd.DataFrame, model: Model) -> pd.DataFrame:
    """The links with their features and the `score` of those: one for a word and its plural, and none vetoed."""
    links = evidence.describe_longs(file, links)
    links = links.assign(**evidence.of_links(file, links))
    links["score"] = model.score(links)
    is_own_plural = links["hash"] == file.terms["hash"].to_numpy()[links["short"]]
    links = links[((links["score"] > HOPELESS) | links["listed"]) & ~is_own_plural & ~is_another_rank(links)]
    links = links.sort_values(["short", "listed", "score"], ascending=[True, False, False], kind="stable")
    return links.drop_duplicates(["short", "hash", "only_in"], ignore_index=True)


def is_another_rank(links: pd.DataFrame) -> pd.Series:
    """A veto: what is listed as one rank never becomes another, so `AST` is no associate whatever its twins."""
    ranks = links.loc[links["is_rank"] & links["listed"], "short"]
    return links["is_rank"] & ~links["listed"] & links["short"].isin(ranks)


def _placed(file: FileWords, links: pd.DataFrame) -> pd.DataFrame:
    """A candidate for each link in each `row` of the file's words that has its short form."""
    firsts = np.searchsorted(links["short"], np.arange(len(file.terms) + 1))
    rows = (np.diff(firsts) > 0)[file.short].nonzero()[0]
    at, which = spread(firsts[file.short[rows]], firsts[file.short[rows] + 1])
    only_in, row = links["only_in"].to_numpy()[at], rows[which]
    fits = (only_in == NOWHERE) | (only_in == file.title[row])
    fits &= ~file.is_users_choice[row] | (
        links["hash"].to_numpy()[at] == file.terms["hash"].to_numpy()[file.word[row]]
    )
    return links[_OF_LINK].assign(link=links.index).take(at[fits]).assign(row=row[fits], pooled=0.0)
