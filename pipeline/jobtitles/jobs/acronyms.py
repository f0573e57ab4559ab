"""Acronyms that no rule lists: `Direct Support Professional (DSP)`, `WTP Operator`."""

from collections.abc import Iterator

import numpy as np
import pandas as pd

from jobtitles.jobs.findings import NO_TWIN, Finding
from jobtitles.jobs.fit import Fit
from jobtitles.jobs.vocabulary import Vocabulary

LENGTHS = (3, 4, 5)  # two letters are the initials of too much
# Among more titles than this with the same other words, some phrase has the initials by chance.
FEW_TITLES = 30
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
        yield Finding(
            title, words[acronym], DROP, True, f'"{words[acronym]}" {Fit.ACRONYM} "{long}", in the same title'
        )

    twins = runs[~runs["echoed"]].drop_duplicates(["bag", "phrase"])
    twins = twins.assign(rivals=twins.groupby("bag")["phrase"].transform("size") - 1)
    short_titles = pd.DataFrame({"bag": vocabulary.bags, "short_title": np.arange(len(vocabulary.bags))})
    for run in twins.merge(short_titles[short_titles["bag"].isin(twins["bag"])]).to_dict("records"):
        title, acronym, long = run["short_title"], run["acronym"], run["long"]
        evidence = (
            f'"{words[acronym]}" {Fit.ACRONYM} "{long}", and the file has "{titles[run["title"]].strip()}"'
        )
        if defined.get(acronym) == {run["phrase"]}:
            yield Finding(
                title, words[acronym], long, True, f"{evidence}; another title spells it so", run["title"]
            )
        elif not vocabulary.is_real[acronym] and acronym not in defined:
            others = [
                number
                for number in index.ids[index.starts[title] : index.starts[title + 1]]
                if number != acronym
            ]
            is_rare = min(vocabulary.titles[others], default=len(titles)) <= FEW_TITLES
            learnt = bool(is_rare and not run["rivals"] and not vocabulary.is_protected[acronym])
            yield Finding(
                title,
                words[acronym],
                long,
                learnt,
                evidence + ("" if learnt else ", but that may be chance"),
                run["title"],
            )


def _runs(vocabulary: Vocabulary, length: int) -> pd.DataFrame:
    """Each run of words whose initials are a word of the file, and its title's bag with that word in its place."""
    index, entries = vocabulary.index, vocabulary.entries
    may_be_acronym = ~vocabulary.is_real | (entries["shown"] != "").to_numpy()
    left_alone = vocabulary.rulebook.left_alone
    acronyms = {
        int.from_bytes(word.encode()): number
        for number, word in enumerate(vocabulary.words)
        if len(word) == length and word.isascii() and may_be_acronym[number] and (word,) not in left_alone
    }
    initials = np.array(
        [ord(w[0]) if len(w) > 2 and w[0].isascii() else 0 for w in vocabulary.words], np.int64
    )[index.ids]
    count = max(len(initials) - length + 1, 0)
    codes = sum(initials[step : step + count] << 8 * (length - 1 - step) for step in range(length))
    found = pd.Index(list(acronyms), dtype="int64").get_indexer(pd.Index(codes))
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
    return runs[(members != acronym[:, None]).all(axis=1)]
