"""The features of a word's candidates: numbers that speak for or against. Shares and chances are logarithms."""

import numpy as np
import pandas as pd

from jobtitles.spelling.array_table import Columns, Floats, numbered
from jobtitles.spelling.file_words import FileWords
from jobtitles.spelling.known import describe_words
from jobtitles.spelling.letters import as_letters, chance_as_name
from jobtitles.spelling.model import Kind
from jobtitles.words.arrays import NOWHERE
from jobtitles.words.index import WordIndex
from jobtitles.words.kinds import RANK, ROLE
from jobtitles.words.lexicon import END, Hashes, PairCounts, hash_words

NAMES = np.log(0.01)  # the share of words that are names or terms which the word list lacks
FAINTEST_TWIN = 1e-4  # a twin this improbable adds nothing
STEM = 5  # letters that the words of one family share: `analyst`, `analysis`
FEW = 10  # titles or words, added to a file's own so that a tiny one shows no style
# Shares are measured from typical ones, so that an ordinary word adds about nothing to a score.
TYPICAL_LONG, TYPICAL_SHORT, TYPICAL_TERSENESS = -7, -12, -2
# Beyond these, one odd letter or rare word would outweigh all else.
ODDEST_LETTERS, ODDEST_WORD, FARTHEST = -13, -26, 8


def of_longs(file: FileWords, links: Columns) -> Columns:
    """Each long form's `size` in words, its `share` of all words, and the hashes of all, the first and the last."""
    number, longs = pd.factorize(np.where(links["kind"] == Kind.ECHO, "", links["long"]))
    index = WordIndex.of(pd.Series(longs, dtype="str"))
    words = describe_words(index.vocabulary, file.parser.rulebook, file.lexicon)
    hashes = np.append(words["hash"][index.ids], np.uint64(0))

    def total(by_word: np.ndarray) -> Floats:
        return np.bincount(index.owners, by_word[index.ids], len(longs)).astype(float)

    return Columns(
        size=index.lengths,
        family=hash_words([long if " " in long else long[:STEM] for long in longs]),
        share=total(file.share(words) - TYPICAL_LONG),
        hash=index.total(words["hash"]),
        first=hashes[index.starts[:-1]],
        last=hashes[index.starts[1:] - 1],
        is_role=(total(words["is_role"]) > 0) & (index.lengths == 1),
        is_rank=(total(words["is_rank"]) > 0) & (index.lengths == 1),
        long_unknown=total(~words["is_real"] & ~words["has_meanings"]) > 0,
    ).where(number)


def of_links(file: FileWords, links: Columns) -> Columns:
    """What holds wherever the short form stands."""
    kind = Columns({each.name.lower(): links["kind"] == each for each in Kind})
    short, letters, is_one_word = file.terms.where(links["short"]), links["letters"], links["size"] == 1
    texts = list(zip(short["text"], links["long"], strict=True))
    as_word = np.where(short["is_real"], file.lexicon.share(short["titles"]), ODDEST_WORD)
    as_itself = np.logaddexp(as_word, NAMES + chance_as_name(as_letters(short["text"])))
    terseness = np.log((file.is_shortened.sum() + 1) / (len(file.word) + FEW)) - TYPICAL_TERSENESS
    return Columns(
        kind,
        is_start=np.array([long.startswith(short) for short, long in texts], bool),
        usual_letters=letters.clip(ODDEST_LETTERS),
        other_ending=kind["typo"] & np.array([short[-1] != long[-1] for short, long in texts], bool),
        initials=(short["size"] - 3) * kind["acronym"],
        no_word=(TYPICAL_SHORT - as_itself) * ~(kind["echo"] | kind["acronym"]),
        capitals=short["capitals"] * is_one_word,
        long_common=links["share"] * ~kind["acronym"],
        phrase_common=links["share"] / links["size"].clip(1) * kind["acronym"],
        terse_file=terseness * (is_one_word & ~kind["typo"]),
    )


def in_title(file: FileWords, candidates: Columns, best: Columns) -> Columns:
    """What the rest of the title says. `best` is the likeliest reading so far of some of its words."""
    firsts, lasts, roles = file.hashes.copy(), file.hashes.copy(), file.table.kind & (ROLE | RANK) == ROLE
    firsts[best["row"]], lasts[best["row"]] = best["first"], best["last"]
    roles[best["row"]] = best["is_role"] & ~best["is_rank"]
    row, first, last = candidates["row"], candidates["first"], candidates["last"]
    is_spelt, own, usual = candidates["size"] > 0, file.hashes[row], file.lexicon.pairs

    def beside(pairs: PairCounts, first: Hashes, last: Hashes) -> Floats:
        before, after = pairs.lift(lasts[row - 1], first), pairs.lift(last, firsts.take(row + 1, mode="clip"))
        return np.asarray((before * file.has_before[row] + after * file.has_after[row]) * is_spelt)

    return Columns(
        usual_beside=beside(usual, first, last),
        beside_in_file=beside(file.pairs, first, last),
        usual_as_it_is=beside(usual, own, own) * file.terms["is_real"][file.short[row]],
        usual_place=usual.lift(last, hash_words([END])) * np.where(file.is_last[row], 1, -1) * is_spelt,
        gives_a_role=candidates["is_role"] & (file.of_other_words(roles, row) == 0),
        terse_title=np.sqrt(file.of_other_words(file.is_shortened, row)) * ~candidates["typo"],
        last_at_width=file.is_at_width[file.title[row]] & ~file.has_after[row] & candidates["is_start"],
    )


def of_twins(file: FileWords, candidates: Columns) -> Columns:
    """What a twin shows. That is more where its words are many or rare, so that it is no chance."""
    row, titles = candidates["row"], np.log(file.title_count + FEW)
    twin = 1 - np.log(candidates["twin_chance"].clip(FAINTEST_TWIN)) / np.log(FAINTEST_TWIN)
    rarity = file.of_other_words((titles - np.log1p(file.terms["in_full"]))[file.word], row) - titles
    return Columns(
        has_twin=twin,
        twin_of_rare_words=twin * rarity.clip(-FARTHEST, FARTHEST),
        twin_of_rare_long=twin * -candidates["share"].clip(-FARTHEST),
        twin_shortened=twin * (candidates["twin_row"] != NOWHERE),
    )


def of_dialect(file: FileWords, candidates: Columns, probability: Floats) -> Columns:
    """What the file's other titles show of the same short form. `support` counts their twins."""
    row, link, shown = candidates["row"], candidates["link"], candidates["has_twin"] * probability
    uses = file.terms["uses"][file.short[row]]
    alike = numbered(link, file.bag_number[file.title[row]])  # its own words in any order show nothing
    support = (np.bincount(link, shown)[link] - np.bincount(alike, shown)[alike]).clip(0)
    return Columns(
        support=support,
        twins_elsewhere=np.sqrt(support / (uses + 2)),
        read_so_elsewhere=(np.bincount(link, probability)[link] - probability) / (uses + 1),
    )
