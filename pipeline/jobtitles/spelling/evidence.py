"""The features of a word's candidates: numbers that speak for or against. Shares and chances are logarithms."""

import numpy as np

from jobtitles.spelling.array_table import Columns, Floats, numbered, sum_by
from jobtitles.spelling.file_words import FEW_TITLES, FileWords
from jobtitles.spelling.letters import chance_as_name
from jobtitles.words.lexicon import END, hash_words

NAMES = np.log(0.01)  # the share of words that are names or terms which the word list lacks
FAINTEST_TWIN = 1e-4  # a twin this improbable adds nothing
# Features are measured from typical values, so that an ordinary word or file adds about nothing to a score.
TYPICAL_LONG, TYPICAL_SHORT, TYPICAL_TERSENESS, SMALL_FILE = -7, -12, -2, 1_000
ODDEST_LETTERS, ODDEST_WORD, FARTHEST = -13, -29, 8  # or one odd letter or rare word would outweigh all else


def of_links(file: FileWords, links: Columns) -> Columns:
    """What holds wherever the short form stands. A link has `only_omits` and `same_ending` already."""
    short = file.terms.where(links["short"])
    as_word = np.where(short["is_real"], file.lexicon.share(short["titles"]), ODDEST_WORD)
    features = Columns(
        usual_letters=links["letters"].clip(ODDEST_LETTERS),
        short_size=short["size"],
        no_word=TYPICAL_SHORT - np.logaddexp(as_word, NAMES + chance_as_name(short["text"])),
        often_written=np.log(short["uses"].clip(1)),
        capitals=short["capitals"],
        is_real=short["is_real"],
        is_clipping=short["has_meanings"] & short["has_vowel"],
        long_common=file.share(links) - TYPICAL_LONG,
        long_in_file=file.pairs.words[links["hash"]] > 0,
        longer_short=np.log(short["size"] / 4),
    )
    terse = np.log((file.is_shortened.sum() + 0.5) / (len(file.word) + FEW_TITLES)) - TYPICAL_TERSENESS
    return features.filled(its_kind=1, terse_file=terse, large_file=np.log1p(len(file.bag) / SMALL_FILE))


def in_title(file: FileWords, found: Columns, best: Columns) -> Columns:
    """What the rest of the title says, when its words are read as the `best` candidates so far."""
    row, hashes = found["row"], file.read_as(best, "hash")
    before = np.where(file.has_after[row - 1], hashes[row - 1], hash_words([""]))
    after = np.where(file.has_after[row], hashes.take(row + 1, mode="clip"), hash_words([END]))
    usual, long, own = file.lexicon.pairs, found["hash"], file.terms.where(file.short[row], "hash", "is_real")
    is_role, has_a_role = found["is_role"] > 0, file.has_another(file.read_as(best, "is_role"), row)
    return Columns(
        usual_beside=usual.lift(before, long) + usual.lift(long, after),
        beside_in_file=file.pairs.lift(before, long) + file.pairs.lift(long, after),
        usual_as_it_is=(usual.lift(before, own["hash"]) + usual.lift(own["hash"], after)) * own["is_real"],
        gives_a_role=is_role & ~has_a_role,
        second_role=is_role & has_a_role,
        beside_unknown=file.has_another(file.terms["looks_foreign"][file.word], row),
        terse_title=file.has_another(file.is_shortened, row),
        last_at_width=file.is_at_width[file.title[row]] & ~file.has_after[row],
    )


def of_twins(file: FileWords, found: Columns) -> Columns:
    """What a twin shows. That is more where its words are many or rare, so that it is no chance."""
    twin = 1 - np.log(found["twin_chance"].clip(FAINTEST_TWIN)) / np.log(FAINTEST_TWIN)
    return Columns(
        has_twin=twin,
        twin_of_real_word=twin * file.terms["is_plain"][found["short"]],
        twin_of_rare_words=twin * -file.crowd[found["row"]].clip(-FARTHEST, FARTHEST),
        twin_of_rare_long=found["twin_chance"] * -found["long_common"].clip(-FARTHEST),
    )


def of_dialect(file: FileWords, found: Columns, probability: Floats) -> Columns:
    """What titles of other words show of the same short form."""
    row, link = found["row"], numbered(found["short"], found["hash"])
    alike, uses = numbered(link, file.bag[file.title[row]]), file.terms["uses"][found["short"]]
    counts = (probability * file.weight[row] * each for each in (found["has_twin"], 1))
    twins, readings = ((sum_by(link, each) - sum_by(alike, each)).clip(0) for each in counts)
    return Columns(
        twins_elsewhere=np.log1p(twins),
        read_so_elsewhere=readings / (uses + 1),
        read_so_often=np.log1p(readings),
    )
