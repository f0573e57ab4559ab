"""Acronyms that no rule lists: `Direct Support Professional (DSP)`, `WTP Operator`."""

from collections.abc import Hashable, Iterator

import numpy as np
import pandas as pd

from jobtitles.jobs.findings import NO_TWIN, Finding
from jobtitles.jobs.fit import Fit
from jobtitles.jobs.vocabulary import Vocabulary

LENGTHS = (3, 4, 5)  # two letters are the initials of too much
# Among more titles than this with the same other words, some phrase has the initials by chance.
FEW_TITLES = 30
# An acronym with twins in this many titles is no chance either.
CONTEXTS = 3
DROP = "()"  # a long form of no words, which the parser tidies away


def find_acronyms(titles: list[str], vocabulary: Vocabulary) -> Iterator[Finding]:
    """Drop an acronym that only echoes its words, and spell one out where the file has the twin title."""
    runs = pd.concat([_runs(vocabulary, length) for length in LENGTHS], ignore_index=True)
    if runs.empty:
        return
    index, words = vocabulary.index, vocabulary.words
    runs["twin"] = vocabulary.titles_with_bags(runs["bag"].to_numpy())
    runs = runs[runs["echoed"] | (runs["twin"] != NO_TWIN)]
    runs["long"] = [
        " ".join([words[number] for number in index.ids[start : start + length]])
        for start, length in zip(runs["start"].tolist(), runs["length"].tolist(), strict=True)
    ]
    echoes = runs[runs["echoed"]].drop_duplicates(["title", "acronym"])
    defined = echoes.groupby("acronym")["phrase"].agg(set).to_dict()
    for title, acronym, long in echoes[["title", "acronym", "long"]].to_numpy().tolist():
        evidence = f'"{words[acronym]}" {Fit.ACRONYM} "{long}", in the same title'
        yield Finding(title, words[acronym], DROP, True, evidence)
    twins = runs[~runs["echoed"]].drop_duplicates(["bag", "phrase"])
    yield from _spell_out(twins, defined, titles, vocabulary)


def _spell_out(
    twins: pd.DataFrame, defined: dict[Hashable, set[int]], titles: list[str], vocabulary: Vocabulary
) -> Iterator[Finding]:
    """`defined` gives the phrases that each acronym echoes somewhere in the file."""
    twins = twins.assign(
        rivals=twins.groupby("bag")["phrase"].transform("size") - 1,
        contexts=twins.groupby(["acronym", "phrase"])["bag"].transform("size"),
    )
    short_titles = pd.DataFrame({"bag": vocabulary.bags, "short_title": np.arange(len(vocabulary.bags))})
    for run in twins.merge(short_titles[short_titles["bag"].isin(twins["bag"])]).to_dict("records"):
        title, acronym, long, twin = run["short_title"], run["acronym"], run["long"], run["title"]
        word, phrases = vocabulary.words[acronym], defined.get(acronym, set())
        is_new = vocabulary.is_unknown[acronym] and not phrases
        like_it = [vocabulary.titles[other] for other in vocabulary.index.words_of(title) if other != acronym]
        reasons = {
            "and a title spells it out so": phrases == {run["phrase"]},
            f"as with {run['contexts'] - 1} more titles": run["contexts"] >= CONTEXTS and len(phrases) < 2,
            "and few others like it": is_new and min(like_it, default=len(titles)) <= FEW_TITLES,
        }
        reason = next((reason for reason, holds in reasons.items() if holds and not run["rivals"]), "")
        if reason or is_new or run["phrase"] in phrases or len(word) > LENGTHS[0]:
            claim = f'"{word}" {Fit.ACRONYM} "{long}", and the file has "{titles[twin].strip()}"'
            yield Finding(
                title, word, long, bool(reason), f"{claim}, {reason or 'but that may be chance'}", twin
            )


def _runs(vocabulary: Vocabulary, length: int) -> pd.DataFrame:
    """Each run of words whose initials are a word of the file, and its title's bag with that word in its place."""
    index, may_be_acronym = vocabulary.index, ~vocabulary.is_plain
    left_alone = vocabulary.rulebook.left_alone
    acronyms = {
        int.from_bytes(word.encode()): number
        for number, word in enumerate(vocabulary.words)
        if len(word) == length and word.isascii() and may_be_acronym[number] and (word,) not in left_alone
    }
    letters = [ord(word[0]) if len(word) > 2 and word[0].isascii() else 0 for word in vocabulary.words]
    initials = np.array(letters, np.int64)[index.ids]
    count = max(len(initials) - length + 1, 0)
    codes = sum(initials[step : step + count] << 8 * (length - 1 - step) for step in range(length))
    found = pd.Index(list(acronyms), dtype="int64").get_indexer(pd.Index(np.asarray(codes)))
    starts = np.flatnonzero((found >= 0) & (index.owners[:count] == index.owners[length - 1 :][:count]))
    titles, acronym = index.owners[starts], np.array(list(acronyms.values()), np.int64)[found[starts]]
    members = index.ids[starts[:, None] + np.arange(length)]
    phrase = vocabulary.hashes[members].sum(axis=1, dtype=np.uint64)
    held = np.flatnonzero(np.isin(index.ids, acronym, kind="table")) if len(acronym) else starts
    size = len(vocabulary.words)
    runs = pd.DataFrame(
        {
            "title": titles,
            "start": starts,
            "length": length,
            "acronym": acronym,
            "phrase": phrase,
            "bag": vocabulary.bags[titles] - phrase + vocabulary.hashes[acronym],
            "echoed": pd.Index(titles * size + acronym).isin(index.owners[held] * size + index.ids[held]),
        }
    )
    return runs.iloc[np.flatnonzero((members != acronym[:, None]).all(axis=1))]
