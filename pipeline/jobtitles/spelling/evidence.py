"""The features of a word's candidates: each a number that speaks for or against. Shares and chances are logarithms."""

import numpy as np
import pandas as pd

from jobtitles.spelling.known import FileWords
from jobtitles.spelling.letters import Floats, as_letters, chance_as_name
from jobtitles.spelling.model import Features, Kind
from jobtitles.words.arrays import NOWHERE, pair
from jobtitles.words.index import WordIndex
from jobtitles.words.kinds import RANK, ROLE
from jobtitles.words.lexicon import END, Hashes, PairCounts, hash_words

NAMES = np.log(0.01)  # the share of words that are names or terms which the word list lacks
FAINTEST_TWIN = 1e-4  # a twin this improbable adds nothing
# Shares are measured from typical ones, so that an ordinary word adds about nothing to a score.
TYPICAL_LONG, TYPICAL_SHORT, TYPICAL_TERSENESS = -7, -12, -2
# Beyond these, one odd letter or rare word would outweigh all else.
ODDEST_LETTERS, ODDEST_WORD, FARTHEST = -13, -26, 8


def describe_longs(file: FileWords, links: pd.DataFrame) -> pd.DataFrame:
    """The links with each long form's `size` in words, its `share` of all words, and its words' hashes."""
    number, longs = pd.factorize(links["long"].mask(links["kind"] == Kind.ECHO, ""))
    index = WordIndex.of(pd.Series(longs, dtype="str"))
    entries, stems = file.lexicon.look_up(index.vocabulary), file.hash_stems(index.vocabulary)
    shares = file.share(entries["titles"].to_numpy(), stems) - TYPICAL_LONG
    hashes, goes_on = np.append(stems[index.ids], np.uint64(0)), index.owners[1:] == index.owners[:-1]
    lifts = np.maximum(*(pairs.lift(hashes[:-2], hashes[1:-1]) for pairs in (file.pairs, file.lexicon.pairs)))
    described = {
        "size": index.lengths,
        "share": np.bincount(index.owners, shares[index.ids], len(longs)),
        "hash": index.total(stems),
        "first": hashes[index.starts[:-1]],
        "last": hashes[index.starts[1:] - 1],
        "usual_phrase": np.bincount(index.owners[1:], lifts * goes_on, len(longs)),
        "long_unknown": np.bincount(index.owners, ~entries["real"].to_numpy()[index.ids], len(longs)) > 0,
        "is_role": longs.isin(file.rulebook.roles),
        "is_rank": longs.isin([" ".join(words) for words in file.rulebook.levels]),
    }
    return links.assign(**{name: values[number] for name, values in described.items()})


def of_links(file: FileWords, links: pd.DataFrame) -> Features:
    """What holds wherever the short form stands."""
    short, kind = file.terms.iloc[links["short"]], links["kind"].to_numpy()
    texts = list(zip(short["text"].tolist(), links["long"].tolist(), strict=True))
    is_typo, is_acronym, is_spelt = kind == Kind.TYPO, kind == Kind.ACRONYM, kind != Kind.ECHO
    as_word = np.where(short["real"], file.lexicon.share(short["titles"].to_numpy()), ODDEST_WORD)
    as_itself = np.logaddexp(as_word, NAMES + chance_as_name(as_letters(short["text"].tolist())))
    size, share, letters = (links[name].to_numpy() for name in ("size", "share", "letters"))
    terseness = np.log((file.is_shortened.sum() + 1) / (len(file.word) + 10)) - TYPICAL_TERSENESS
    return {
        **{each.name.lower(): kind == each for each in Kind},
        "usual_letters": letters.clip(ODDEST_LETTERS),
        "other_ending": is_typo & np.array([a[-1] != b[-1] for a, b in texts], bool),
        "is_start": np.array([long.startswith(short) for short, long in texts], bool),
        "no_word": (TYPICAL_SHORT - as_itself) * is_spelt,
        "long_acronym": is_acronym * size,
        "capitals": short["capitals"].to_numpy() * (size == 1),
        "recurs": np.log(short["uses"].to_numpy()) * (is_spelt & (kind != Kind.LISTED)),
        "long_common": share * ~is_acronym,
        "phrase_common": share * is_acronym,
        "terse_file": terseness * (size == 1) * ~is_typo,
    }


def in_title(file: FileWords, candidates: pd.DataFrame, best: pd.DataFrame) -> Features:
    """What the rest of the title says. `best` is the likeliest reading so far of some of its words."""
    row, first, last = (candidates[name].to_numpy() for name in ("row", "first", "last"))
    firsts, lasts, roles = (
        file.hashes.copy(),
        file.hashes.copy(),
        file.table.has(ROLE) & ~file.table.has(RANK),
    )
    firsts[best["row"]], lasts[best["row"]] = best["first"], best["last"]
    roles[best["row"]] = best["is_role"] & ~best["is_rank"]
    is_spelt, own, usual = candidates["size"].to_numpy() > 0, file.hashes[row], file.lexicon.pairs

    def beside(pairs: PairCounts, first: Hashes, last: Hashes) -> Floats:
        before, after = pairs.lift(lasts[row - 1], first), pairs.lift(last, firsts.take(row + 1, mode="clip"))
        return (before * file.has_before[row] + after * file.has_after[row]) * is_spelt

    return {
        "usual_beside": beside(usual, first, last),
        "beside_in_file": beside(file.pairs, first, last),
        "usual_as_it_is": beside(usual, own, own) * ~candidates["listed"].to_numpy(),
        "usual_place": usual.lift(last, hash_words([END])) * np.where(file.is_last[row], 1, -1) * is_spelt,
        "gives_a_role": candidates["is_role"].to_numpy() & (file.others_in_title(roles, row) == 0),
        "terse_title": np.sqrt(file.others_in_title(file.is_shortened, row)) * ~candidates["typo"].to_numpy(),
        "last_at_width": file.ends_at_width[row] & candidates["is_start"].to_numpy(),
        "by_rule": candidates["hash"].to_numpy() == own,
    }


def of_twins(file: FileWords, candidates: pd.DataFrame) -> Features:
    """What a twin shows. That is more where its words are many or rare, so that it is no chance."""
    row, chance = candidates["row"].to_numpy(), candidates["twin_chance"].to_numpy()
    twin = 1 - np.log(chance.clip(FAINTEST_TWIN)) / np.log(FAINTEST_TWIN)
    return {
        "has_twin": twin,
        "twin_sure": chance,
        "twin_of_rare_words": twin * file.rarity_of_rest[row].clip(-FARTHEST, FARTHEST),
        "twin_of_rare_long": twin * -candidates["share"].to_numpy().clip(-FARTHEST),
        "twin_shortened": twin * (candidates["twin_row"].to_numpy() != NOWHERE),
    }


def of_dialect(file: FileWords, candidates: pd.DataFrame, probability: Floats) -> Features:
    """What the file's other titles show of the same short form. `support` counts their twins."""
    row, link = candidates["row"].to_numpy(), candidates["link"].to_numpy()
    shown, uses = (
        candidates["has_twin"].to_numpy() * probability,
        file.terms["uses"].to_numpy()[file.short[row]],
    )
    alike = pd.factorize(pair(link, file.bag_number[file.title[row]]))[0]  # its own words in any order
    support = (np.bincount(link, shown)[link] - np.bincount(alike, shown)[alike]).clip(0)
    return {
        "support": support,
        "twins_elsewhere": np.sqrt(support / (uses + 2)),
        "read_so_elsewhere": (np.bincount(link, probability)[link] - probability) / (uses + 1),
    }
