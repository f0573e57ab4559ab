"""What learning leaves for the analyst: the short forms met, and the doubtful pairs."""

import numpy as np
import pandas as pd
import pyarrow.compute as pc

from jobtitles.canonical.steps import Steps
from jobtitles.jobs.decisions import Decisions
from jobtitles.rulebook.rule import Step, StepKind
from jobtitles.spelling.model import Kind
from jobtitles.words.arrays import NOWHERE
from jobtitles.words.index import WordIndex
from jobtitles.words.letter_sums import letter_keys
from jobtitles.words.lexicon import SHORT_FORM, hash_words, load_lexicon
from jobtitles.words.table import WordTable
from jobtitles.words.text_columns import as_column

SURE = 0.99  # a learnt spelling this probable is not worth the analyst's time


def upheld(findings: pd.DataFrame, titles: pd.DataFrame) -> pd.DataFrame:
    """The findings, with those of a title that a decision put back to its canonical title no longer `learnt`."""
    is_respelt = (titles["spelling"] != titles["canonical_title"]).to_numpy()
    return findings.assign(learnt=findings["learnt"] & is_respelt[findings["title"]])


def add_learnt(steps: Steps, findings: pd.DataFrame) -> None:
    """Record a step for each spelling that was learnt."""
    learnt = findings[findings["learnt"]]
    changes = zip(learnt["short"].tolist(), learnt["long"].tolist(), strict=True)
    taken = [Step(StepKind.LEARNT, short, long, None) for short, long in changes]
    steps.add(learnt["title"].to_numpy(), np.arange(len(taken)), taken)


def list_spellings(
    titles: pd.DataFrame, words: WordTable, findings: pd.DataFrame, steps: Steps
) -> pd.DataFrame:
    """Every short form met, with what it became, and its commonest title with that one's evidence. Most rows first."""
    status = pd.array(np.where(findings["learnt"], "learnt", "suggested"), dtype="str")
    likeliest = pd.concat([findings.assign(status=status), _unknown(words)]).drop_duplicates(
        ["title", "short"]
    )
    weighed = likeliest[likeliest["kind"] != Kind.ECHO]  # which stands for nothing
    by_rule = _rules_used(steps)
    met = pd.concat([by_rule, weighed[by_rule.columns]]).drop_duplicates(["title", "short", "long"])
    met = met.assign(rows=titles["rows"].to_numpy()[met["title"]])
    met = met[met["rows"] > 0].sort_values(["rows", "title"], ascending=[False, True])
    forms = met.groupby(["short", "long", "status"], as_index=False)
    spellings = forms[["title", "evidence", "probability"]].first().rename(columns={"title": "example"})
    spellings.insert(3, "rows", forms["rows"].sum()["rows"])
    spellings["probability"] = spellings["probability"].round(3)
    spellings["example"] = titles["title"].array.take(spellings["example"].to_numpy())
    return spellings.sort_values("rows", ascending=False, kind="stable", ignore_index=True)


def _unknown(words: WordTable) -> pd.DataFrame:
    """The words that look like short forms, and that neither the rules nor learning have spelt out."""
    texts = words.vocabulary.array
    is_unknown = np.array(pc.match_substring_regex(texts, f"^({SHORT_FORM})"))
    is_unknown[is_unknown] = ~load_lexicon().knows(texts.filter(is_unknown).to_pylist())
    rows = (is_unknown[words.word] & words.is_word).nonzero()[0]
    found = pd.DataFrame({"title": words.title_id[rows], "short": as_column(texts.take(words.word[rows]))})
    return found.assign(long="", evidence="", status="unknown")


def _rules_used(steps: Steps) -> pd.DataFrame:
    used = steps.to_frame(StepKind.ABBREVIATION)
    names = {"title_id": "title", "before": "short", "after": "long", "where": "evidence"}
    return (
        used.loc[used["after"] != "", list(names)]
        .rename(columns=names)
        .assign(status="rule", probability=np.nan)
    )


def list_doubts(titles: pd.DataFrame, findings: pd.DataFrame, decisions: Decisions) -> pd.DataFrame:
    """The doubtful pairs that no rule has decided, one for each pair of spellings.

    First come those whose decision would move most rows. The rivals of one title stand together, likeliest first.
    """
    doubts = findings[(findings["twin"] != NOWHERE) & (findings["probability"] < SURE)]
    pairs = pd.concat([doubts[["title", "twin", "evidence", "probability"]], _reordered(titles)])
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
    # A yes moves the smaller job into the larger, and a no takes a title out of its job.
    job_rows = titles.groupby("job_number")["rows"].sum()
    smaller = np.minimum(a["job_number"].map(job_rows), b["job_number"].map(job_rows))
    moved = np.where(a["job"] == b["job"], a["rows"], smaller)
    places = pd.DataFrame(
        {"a": a["canonical_title"], "b": b["canonical_title"], "moved": moved, "rows": a["rows"] + b["rows"]}
    )
    places = places.assign(probability=pairs["probability"].array)[
        ~is_decided & (a["rows"] > 0) & (b["rows"] > 0)
    ]
    places["moved"] = places.groupby("a")["moved"].transform("max")
    ranked = places.sort_values(["moved", "a", "probability", "rows"], ascending=[False, True, False, False])
    doubtful: pd.DataFrame = review.reindex(ranked.drop_duplicates(["a", "b"]).index)
    return doubtful.reset_index(drop=True)


def _reordered(titles: pd.DataFrame) -> pd.DataFrame:
    """Jobs of the same words as a larger job, in an order that may mean something else."""
    has_anagram = pd.Series(letter_keys(titles["spelling"])).duplicated(keep=False)
    alike = titles.loc[has_anagram, ["spelling", "job", "rows"]]
    index = WordIndex.of(alike["spelling"])
    alike = alike.assign(bag=index.total(hash_words(index.vocabulary)))
    leaders = alike.sort_values("rows", ascending=False, kind="stable").drop_duplicates(["bag", "job"])
    leaders = leaders.assign(title=leaders.index)
    pairs = leaders.assign(twin=leaders.groupby("bag")["title"].transform("first"))
    pairs = pairs.loc[pairs["title"] != pairs["twin"], ["title", "twin"]]
    return pairs.assign(
        evidence=pd.Series("the same words, in an order that may mean other work", pairs.index, "str")
    )
