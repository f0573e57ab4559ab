"""The features of a word's candidates: numbers that speak for or against. Shares and chances are logarithms."""

import numpy as np
import pandas as pd

from jobtitles.spelling.array_table import Columns, Floats, numbered, sum_by
from jobtitles.spelling.file_words import FileWords
from jobtitles.spelling.known import describe_words
from jobtitles.spelling.letters import chance_as_name
from jobtitles.spelling.model import Kind
from jobtitles.words.index import WordIndex
from jobtitles.words.lexicon import END, hash_words

NAMES = np.log(0.01)  # the share of words that are names or terms which the word list lacks
FAINTEST_TWIN = 1e-4  # a twin this improbable adds nothing
# Shares are measured from typical ones, so that an ordinary word adds about nothing to a score.
TYPICAL_LONG, TYPICAL_SHORT, TYPICAL_TERSENESS = -7, -12, -2
ODDEST_LETTERS, ODDEST_WORD, FARTHEST = -13, -29, 8  # or one odd letter or rare word would outweigh all else


def of_longs(file: FileWords, links: Columns) -> Columns:
    """What is known of each long form, which may be several words, or none for an echo."""
    number, longs = pd.factorize(links["long"])
    index = WordIndex.of(pd.Series(longs, dtype="str"))
    words = describe_words(index.vocabulary, file.rulebook, file.lexicon)
    shares = (file.share(words) - TYPICAL_LONG)[index.ids]
    return Columns(
        {name: index.total(words[name]) for name in ("hash", "start", "is_role", "is_rank")},
        size=index.lengths,
        first=np.append(words["hash"][index.ids], np.uint64(0))[index.starts[:-1]],
        share=np.bincount(index.owners, shares, len(longs)) / index.lengths.clip(1),
    ).where(number)


def of_links(file: FileWords, links: Columns) -> Columns:
    """What holds wherever the short form stands."""
    kind = {each.name.lower(): links["kind"] == each for each in Kind}
    short = file.terms.where(links["short"])
    is_slip = kind["typo"] | kind["vowel"] | kind["mistyped"] | kind["ending"]
    is_initials = kind["acronym"] | kind["echo"]
    as_word = np.where(short["is_real"], file.lexicon.share(short["titles"]), ODDEST_WORD)
    as_itself = np.logaddexp(as_word, NAMES + chance_as_name(short["text"]))
    return Columns(
        kind,
        is_slip=is_slip,
        usual_letters=links["letters"].clip(ODDEST_LETTERS),
        initials=(short["size"] - 3) * kind["acronym"],
        no_word=(TYPICAL_SHORT - as_itself) * ~is_initials,
        capitals=short["capitals"] * (links["size"] == 1),
        long_common=links["share"],
        terse_file=(file.terseness - TYPICAL_TERSENESS) * ~(is_slip | is_initials),
    )


def in_title(file: FileWords, found: Columns, best: Columns) -> Columns:
    """What the rest of the title says, when its words are read as the `best` candidates so far."""
    row, hashes, roles = found["row"], file.read_as(best, "hash"), file.read_as(best, "is_role")
    before = np.where(file.has_after[row - 1], hashes[row - 1], hash_words([""]))
    after = np.where(file.has_after[row], hashes.take(row + 1, mode="clip"), hash_words([END]))
    usual, long, own = file.lexicon.pairs, found["hash"], file.terms.where(file.short[row], "hash", "is_real")
    may_be_stump = found["cut"] | found["listed"] | found["ending"]
    return Columns(
        usual_beside=usual.lift(before, long) + usual.lift(long, after),
        beside_in_file=file.pairs.lift(before, long) + file.pairs.lift(long, after),
        usual_as_it_is=(usual.lift(before, own["hash"]) + usual.lift(own["hash"], after)) * own["is_real"],
        gives_a_role=(found["is_role"] > 0) & (file.totals(roles)[file.title[row]] == roles[row]),
        last_at_width=file.is_at_width[file.title[row]] & ~file.has_after[row] & may_be_stump,
    )


def of_twins(file: FileWords, found: Columns) -> Columns:
    """What a twin shows. That is more where its words are many or rare, so that it is no chance."""
    twin = 1 - np.log(found["twin_chance"].clip(FAINTEST_TWIN)) / np.log(FAINTEST_TWIN)
    return Columns(
        has_twin=twin,
        twin_in_full=found["twin_in_full"],
        twin_of_rare_words=twin * -file.crowd[found["row"]].clip(-FARTHEST, FARTHEST),
        twin_of_rare_long=twin * -found["share"].clip(-FARTHEST),
    )


def of_dialect(file: FileWords, found: Columns, probability: Floats) -> Columns:
    """What titles of other words show of the same short form. `support` counts their twins."""
    row, link = found["row"], numbered(found["short"], found["hash"])
    alike, uses = numbered(link, file.bag[file.title[row]]), file.terms["uses"][found["short"]]
    counts = (probability * file.weight[row] * each for each in (found["has_twin"], 1))
    support, readings = ((sum_by(link, each) - sum_by(alike, each)).clip(0) for each in counts)
    return Columns(
        support=support,
        twins_elsewhere=np.sqrt(support / (uses + 2)),
        read_so_elsewhere=readings / (uses + 1),
        read_so_often=np.log1p(readings),
    )
