"""What learning made of each doubtful word of each title, as a table for `explain`, the reports and the page."""

import numpy as np
import pandas as pd

from jobtitles.spelling.model import Kind, Model
from jobtitles.words.arrays import NOWHERE, flagged
from jobtitles.words.lexicon import load_lexicon
from jobtitles.words.table import WordTable

# An unknown word that is longer than this, and has its vowels, is a name or jargon and no short form.
SHORT_FORM = r"[a-z]{2,5}$|[a-z][^aeiou]+$"
# `short`, in the title with this `title_id`, stands for `long`. `twin` is the title that this makes it equal, if any.
COLUMNS = ["title", "short", "long", "learnt", "probability", "twin", "evidence"]


def list_findings(
    weighed: list[pd.DataFrame], titles: pd.Series, words: WordTable, model: Model
) -> pd.DataFrame:
    """The COLUMNS, and one for what each piece of evidence added. An unknown word that nothing fits has no `long`.

    A learnt word without a `long` is an acronym that only repeats its title's words.
    """
    found = [_worded(candidates, titles, model) for candidates in weighed if len(candidates)]
    findings = pd.concat([*found, _unknown(words)], ignore_index=True)
    is_told = (findings["evidence"] == "") & findings.duplicated(["title", "short"])
    return findings[~is_told].reindex(columns=[*COLUMNS, *model.weights])


def _worded(candidates: pd.DataFrame, titles: pd.Series, model: Model) -> pd.DataFrame:
    # Where a rule chose, only a change or a twin is news.
    is_news = candidates.get("may_stay", True) | candidates["learnt"] | (candidates["twin"] != NOWHERE)
    found = candidates[
        is_news & (candidates.get("by_rule", 0) == 0) & (candidates["probability"] >= model.review)
    ]
    found = found.sort_values(["title", "probability"], ascending=[True, False], kind="stable")
    added = model.contributions(found)
    twins = titles.iloc[found["twin"]].str.strip().where(found["twin"].to_numpy() != NOWHERE, "").tolist()
    facts = *(found[name].tolist() for name in ("short", "kind", "long", "probability")), twins
    evidence = [
        f'"{short}" {kind} "{long}"'
        + (f', and the file has "{twin}"' if twin and kind != Kind.WIDTH else "")
        + f". Probability {min(probability, 0.99):.2f}: "
        + ", ".join(
            f"{piece} {value:+.1f}" for piece, value in zip(added, values, strict=True) if abs(value) >= 0.05
        )
        for short, kind, long, probability, twin, *values in zip(*facts, *added.values(), strict=True)
    ]
    long = found["long"].mask(found["kind"] == Kind.ECHO, "")
    return found[["title", "short", "learnt", "probability", "twin"]].assign(
        long=long, evidence=pd.array(evidence, "str"), **added
    )


def _unknown(words: WordTable) -> pd.DataFrame:
    texts = words.vocabulary.array.to_pandas()
    texts = texts[flagged(words.word[words.word_rows], len(texts)) & texts.str.match(SHORT_FORM)]
    unknown = texts.index[~load_lexicon().look_up(texts.tolist())["real"].to_numpy()]
    rows = np.isin(words.word, unknown, kind="table").nonzero()[0]
    found = pd.DataFrame({"title": words.title_id[rows], "short": texts.loc[words.word[rows]].array})
    return found.assign(long="", learnt=False, probability=np.nan, twin=NOWHERE, evidence="")
