"""The generators: what each word of a file could stand for. They only propose, and the model judges.

A link has the number of a `short` form, a `long` form, its `kind`, and the chance of its `letters`. It holds
`only_in` one title, or in all if that is NOWHERE.
"""

import re
from collections import Counter

import numpy as np

from jobtitles.spelling.array_table import Columns, best_of_each, is_in, numbered
from jobtitles.spelling.file_words import FileWords
from jobtitles.spelling.known import listed_meanings
from jobtitles.spelling.letters import TYPO_LENGTH, as_letters, fits
from jobtitles.spelling.model import Kind
from jobtitles.words.arrays import NOWHERE

# These trade time against rare meanings: the words that any short form is tried against, and the meanings of one.
MOST_TARGETS, MOST_MEANINGS, MOST_PHRASES = 5_000, 8, 4
GARBLED = -4.0  # the log chance of a listed short form, for a word that is a slip away from one: `mgmnt`
ACRONYM_LENGTH = 5  # letters at most
EVERYDAY, LONG_WORD = 100, 7  # a word in more reference titles, or of more letters, means itself: `data`
_is_short, _is_long = re.compile("[a-z]{2,7}").fullmatch, re.compile("[a-z]{4,24}").fullmatch


def listed_links(file: FileWords) -> Columns:
    """What the lists give for a word, or for its singular: `Mgrs`, `LPNs`."""
    meanings, terms = listed_meanings(file.rulebook), file.terms
    meanings = {short + "s": longs for short, longs in meanings.items() if len(short) > 2} | meanings
    shorts = (terms["is_letters"] & (terms["has_meanings"] | ~terms["is_plain"])).nonzero()[0].tolist()
    found = [(short, long, NOWHERE) for short in shorts for long in meanings.get(terms["text"][short], ())]
    return _as_links(found, Kind.LISTED)


def letter_links(file: FileWords) -> Columns:
    """The likeliest words that each doubtful one starts, drops letters from, or is a slip away from."""
    terms, targets = file.terms, _targets(file)
    is_acronym = terms["is_acronym"] | (terms["capitals"] > 0.5) & (terms["size"] < ACRONYM_LENGTH)
    is_itself = terms["is_plain"] & ((terms["titles"] >= EVERYDAY) | (terms["size"] > LONG_WORD))
    is_itself &= ~terms["has_meanings"] | (terms["size"] == 2)
    is_doubtful = terms["is_letters"] & ~(is_acronym | is_itself | terms["is_role"] | terms["is_rank"])
    found = fits(terms["text"][is_doubtful], targets["text"])
    short, target = is_doubtful.nonzero()[0][found["short"]], targets.where(found["long"])
    may_be_garbled = ~terms["is_real"] & ~terms["has_meanings"] & (terms["size"] > TYPO_LENGTH)
    is_kept = ~target["is_short"] | may_be_garbled[short]
    found["kind"][target["is_short"]] = Kind.DROPPED
    found["letters"] += GARBLED * target["is_short"]
    kept = best_of_each(short, np.exp(found["letters"] + target["share"]) * is_kept, MOST_MEANINGS)
    return Columns(found, short=short, long=target["long"]).where(kept[is_kept[kept]]).filled(only_in=NOWHERE)


def _targets(file: FileWords) -> Columns:
    """The commonest words of the file and the word list, the listed meanings, and the short forms of those."""
    meanings = {short: longs for short, longs in listed_meanings(file.rulebook).items() if _is_short(short)}
    listed = [(short, long) for short in meanings for long in meanings[short] if _is_long(long)]
    meant, lexicon, terms = sorted({long for _, long in listed}), file.lexicon, file.terms
    titles = dict(zip(meant, lexicon.titles[lexicon.find(meant)].tolist(), strict=True)) | lexicon.common
    shares = dict(zip(titles, lexicon.share(np.array([*titles.values()])).tolist(), strict=True))
    own = terms.where(terms["is_letters"] & terms["is_plain"] & (terms["size"] >= TYPO_LENGTH))
    shares |= zip(own["text"], file.share(own).tolist(), strict=True)
    words = sorted({*sorted(shares, key=shares.__getitem__)[-MOST_TARGETS:]} - meanings.keys() | {*meant})
    text, long = np.array([*zip(words, words, strict=True), *listed], object).T
    return Columns(text=text, long=long, share=np.array([*map(shares.get, long)]), is_short=text != long)


def acronym_links(file: FileWords, best: Columns) -> Columns:
    """The phrases whose initials are a word of the file, where that makes twins or one title has both."""
    terms, places = file.terms, 32 ** np.arange(ACRONYM_LENGTH, dtype=np.uint64)
    hashes, texts = file.read_as(best, "start"), file.read_as(Columns(best, text=best["long"]), "text")
    letters = as_letters(np.where(terms["is_letters"], terms["text"], ""))[:, :ACRONYM_LENGTH]
    may_be = terms["is_letters"] & (terms["size"] <= np.where(terms["is_plain"], 2, ACRONYM_LENGTH))
    # An acronym and the initials of a run of words are compared by a code for their letters.
    codes, held = letters @ places, (may_be & ~terms["is_rank"])[file.short].nonzero()[0]
    shorts, bags = dict(zip(codes[may_be].tolist(), may_be.nonzero()[0], strict=True)), file.totals(hashes)
    wanted = bags[file.title[held]] - hashes[held] + codes[file.short[held]]
    last_held = np.zeros(len(bags), np.uint64)
    last_held[file.title[held]] = codes[file.short[held]]

    initials = (letters[:, 0] * (terms["size"] > 2))[file.word]
    goes_on, last = file.has_after & np.roll(initials > 0, -1), initials.nonzero()[0]
    code, frame = initials[last] * places[0], bags[file.title[last]] - hashes[last]
    found: Counter[tuple[int, str, int]] = Counter()
    for size in range(2, ACRONYM_LENGTH + 1):  # each run of words grows by one
        at = goes_on[last].nonzero()[0]
        last, title = last[at] + 1, file.title[last[at]]
        code, frame = code[at] + initials[last] * places[size - 1], frame[at] - hashes[last]
        is_echo = (last_held[title] == code) & (size > 2)
        runs = Columns(first=last - size + 1, code=code, title=title, is_echo=is_echo)
        met = runs.where(is_echo | is_in(frame + code, wanted))
        for first, initial, holder, echoes in zip(*(each.tolist() for each in met.values()), strict=True):
            found[shorts[initial], " ".join(texts[first : first + size]), NOWHERE] += 1
            if echoes and file.short[first] != shorts[initial]:
                found[shorts[initial], "", holder] += 1
    links = _as_links(list(found), Kind.ACRONYM)
    links["kind"][links["long"] == ""] = Kind.ECHO
    group = numbered(links["short"], links["only_in"])
    return links.where(best_of_each(group, np.array([*found.values()]), MOST_PHRASES))


def _as_links(found: list[tuple[int, str, int]], kind: Kind) -> Columns:
    short, long, only_in = np.array(found, object).reshape(-1, 3).T
    links = Columns(short=short.astype(np.int64), long=long, only_in=only_in.astype(np.int64))
    return links.filled(kind=kind, letters=0.0, only_omits=False, same_ending=False)
