"""What learning leaves for the analyst: the short forms met, and the doubtful pairs."""

import numpy as np
import pandas as pd

from jobtitles.canonical.steps import Steps
from jobtitles.jobs.acronyms import DROP
from jobtitles.jobs.decisions import Decisions
from jobtitles.jobs.findings import NO_TWIN
from jobtitles.rulebook.rule import Step, StepKind
from jobtitles.words.index import WordIndex
from jobtitles.words.lexicon import hash_words

# An unknown word that is longer than this, and has its vowels, is a name or jargon and no short form.
SHORT_FORM = r"[a-z]{2,5}$|[a-z][^aeiou]+$"


def add_learnt(steps: Steps, findings: pd.DataFrame) -> None:
    """Record a step for each spelling that was learnt."""
    learnt = findings[findings["learnt"]]
    longs = learnt["long"].str.lower().replace(DROP, "").tolist()
    taken = [
        Step(StepKind.LEARNT, *change, None) for change in zip(learnt["short"].tolist(), longs, strict=True)
    ]
    steps.add(learnt["title"].to_numpy(), np.arange(len(taken)), taken)


def list_spellings(titles: pd.DataFrame, findings: pd.DataFrame, steps: Steps) -> pd.DataFrame:
    """Every short form met, with what it became and its commonest title, most rows first."""
    status = np.select([findings["learnt"], findings["long"] != ""], ["learnt", "suggested"], "unknown")
    learnt = findings.assign(status=pd.array(status, dtype="str"))
    learnt = learnt[
        ((status != "unknown") | learnt["short"].str.match(SHORT_FORM)) & (learnt["long"] != DROP)
    ]
    by_rule = _rules_used(steps)
    met = pd.concat([by_rule, learnt[by_rule.columns].assign(long=learnt["long"].str.lower())])
    met = met.drop_duplicates(["title", "short", "long"])
    met = met.assign(
        rows=titles["rows"].to_numpy()[met["title"]],
        example=titles["title"].array.take(met["title"].to_numpy()),
    )
    spellings = (
        met[met["rows"] > 0]
        .sort_values(["rows", "title"], ascending=[False, True])
        .groupby(["short", "long", "status"], as_index=False)
        .agg(rows=("rows", "sum"), example=("example", "first"), evidence=("evidence", "first"))
    )
    return spellings.sort_values("rows", ascending=False, kind="stable", ignore_index=True)


def _rules_used(steps: Steps) -> pd.DataFrame:
    used = steps.to_frame(StepKind.ABBREVIATION)
    names = {"title_id": "title", "before": "short", "after": "long", "where": "evidence"}
    return used.loc[used["after"] != "", list(names)].rename(columns=names).assign(status="rule")


def list_doubts(titles: pd.DataFrame, findings: pd.DataFrame, decisions: Decisions) -> pd.DataFrame:
    """The doubtful pairs that no rule has decided, one for each pair of spellings, most rows first."""
    doubts = findings[findings["doubtful"] & (findings["twin"] != NO_TWIN)]
    pairs = pd.concat([doubts[["title", "twin", "evidence"]], _reordered(titles)])
    a, b = (titles.take(pairs[side].to_numpy()).reset_index(drop=True) for side in ("title", "twin"))
    review = pd.DataFrame(
        {
            "title_a": a["title"],
            "title_b": b["title"],
            "rows_a": a["rows"],
            "rows_b": b["rows"],
            "joined": pd.array(np.where(a["job"] == b["job"], "yes", "no"), dtype="str"),
            "reason": pairs["evidence"].array,
            "decision": pd.Series("", index=a.index, dtype="str"),
        }
    )
    is_decided = np.array(list(map(decisions.settles, a["decided"].tolist(), b["decided"].tolist())), bool)
    review = review[~is_decided & (a["rows"] > 0) & (b["rows"] > 0)]
    ranked = (review["rows_a"] + review["rows_b"]).sort_values(ascending=False, kind="stable")
    spellings = pd.DataFrame({"a": a["canonical_title"], "b": b["canonical_title"]}).loc[ranked.index]
    doubtful: pd.DataFrame = review.reindex(spellings.drop_duplicates().index)
    return doubtful.reset_index(drop=True)


def _reordered(titles: pd.DataFrame) -> pd.DataFrame:
    """Jobs of the same words as a larger job, in an order that may mean something else."""
    index = WordIndex.of(titles["spelling"])
    bags = pd.Series(index.total(hash_words(index.vocabulary)))
    alike = titles.loc[bags.duplicated(keep=False), ["job", "rows"]].assign(bag=bags)
    leaders = alike.sort_values("rows", ascending=False, kind="stable").drop_duplicates(["bag", "job"])
    leaders = leaders.assign(title=leaders.index)
    pairs = leaders.assign(twin=leaders.groupby("bag")["title"].transform("first"))
    pairs = pairs.loc[pairs["title"] != pairs["twin"], ["title", "twin"]]
    return pairs.assign(
        evidence=pd.Series("the same words, in an order that may mean other work", pairs.index, "str")
    )
