"""The generators: what each word of a file could stand for. They only propose, and the model judges.

A link has the number of a `short` form, a `long` form, its `kind`, and the chance of its `letters`. It holds
`only_in` one title, or in all if that is NOWHERE.
"""

from collections import Counter
from collections.abc import Iterable, Iterator

import numpy as np

from jobtitles.spelling.array_table import Columns, as_texts, best_of_each
from jobtitles.spelling.file_words import FileWords
from jobtitles.spelling.known import listed_meanings
from jobtitles.spelling.letters import as_letters, fits
from jobtitles.spelling.model import Kind
from jobtitles.words.arrays import NOWHERE, flagged, pair
from jobtitles.words.lexicon import Tally

# These three trade time against rare meanings.
MOST_TARGETS = 7_000  # the commonest words of the file and the word list, which a short form may stand for
MOST_MEANINGS = 14  # of one short form
MOST_PHRASES = 4  # for one acronym
ACRONYM_LENGTH = 5  # letters at most
EVERYDAY = 100  # a longer word in this many reference titles means itself: `hospital` is no `hospitality`
FAIR_LETTERS = -9.0  # about the chance of `envrnmtl` for `environmental`


def word_links(file: FileWords) -> Columns:
    """The links that lists and letters give."""
    terms, targets = file.terms, _targets(file)
    is_open = terms["is_letters"] & ~terms["is_fixed"] & (terms["uses"] > 0)
    is_acronym = terms["is_acronym"] | (terms["capitals"] == 1) & (terms["size"] < ACRONYM_LENGTH)
    is_everyday = terms["is_real"] & (terms["titles"] >= EVERYDAY) & (terms["size"] > ACRONYM_LENGTH)
    is_everyday |= terms["is_plain"] & (terms["titles"] >= EVERYDAY) & (terms["size"] == 2)  # `in`, `at`
    is_doubtful = is_open & ~terms["is_named"] & ~is_acronym & ~is_everyday
    may_be_fused = is_doubtful & ~terms["is_real"] & (terms["size"] > ACRONYM_LENGTH)
    return Columns.stack(
        _listed(file, is_open.nonzero()[0].tolist()),
        _by_letters(terms, is_doubtful.nonzero()[0], targets),
        _fused(file, may_be_fused.nonzero()[0].tolist(), targets["text"]),
    )


def _targets(file: FileWords) -> Columns:
    """The likeliest long forms, and the number of each in the file's terms."""
    terms, common = file.terms, file.lexicon.common
    is_word = (terms["is_real"] & (terms["size"] > 3)) | (terms["size"] > ACRONYM_LENGTH) & ~terms[
        "has_meanings"
    ]
    own = (is_word & terms["is_letters"] & (terms["in_full"] > 0)).nonzero()[0]
    taken = {*terms["text"][own], *listed_meanings(file.parser.rulebook)}
    others = [word for word in common if word not in taken]
    shares = np.append(
        file.share(terms.where(own)), file.lexicon.share(np.array([common[word] for word in others]))
    )
    targets = Columns(text=as_texts([*terms["text"][own], *others]), share=shares)
    targets["term"] = np.append(own, np.full(len(others), NOWHERE))
    return targets.where(np.argsort(-shares, kind="stable")[:MOST_TARGETS])


def _listed(file: FileWords, shorts: list[int]) -> Columns:
    """What the lists give for a word, or for its singular: `Mgrs`, `LPNs`."""
    meanings, texts, is_plain = (
        listed_meanings(file.parser.rulebook),
        file.terms["text"],
        file.terms["is_plain"],
    )

    def longs(short: int, text: str) -> list[str]:
        may_be_plural = text[-1] == "s" and len(text) > 3 and not is_plain[short]
        return meanings.get(text) or (meanings.get(text[:-1], []) if may_be_plural else [])

    return _as_links(((short, long) for short in shorts for long in longs(short, texts[short])), Kind.LISTED)


def _by_letters(terms: Columns, shorts: np.ndarray, targets: Columns) -> Columns:
    """The likeliest words that each short one starts, drops letters from, or is a slip away from."""
    found = fits(terms["text"][shorts], targets["text"])
    short, term = shorts[found["short"]], targets["term"][found["long"]]
    # People cut `treatment` to `treat`, and mistype `manager` as `manger`, but `set` is never `sweater`.
    is_kept = ~(terms["is_plain"] & terms["has_vowel"])[short] | found["is_start"] | found["is_slip"]
    # A word that no list has may be a long form, unless it looks like a short form or a slip itself.
    is_suspect = flagged(short[found["letters"] > FAIR_LETTERS], len(terms["text"])) & ~terms["is_real"]
    kept = (is_kept & ((term == NOWHERE) | ~is_suspect[term])).nonzero()[0]
    kept = kept[
        best_of_each(
            short[kept], np.exp(found["letters"] + targets["share"][found["long"]])[kept], MOST_MEANINGS
        )
    ]
    found, kinds = found.where(kept), as_texts([Kind.DROPPED, Kind.CUT, Kind.TYPO])
    return Columns(
        short=short[kept],
        long=targets["text"][found["long"]],
        kind=kinds[np.where(found["is_slip"], 2, found["is_start"])],
        letters=found["letters"],
        only_in=np.full(len(kept), NOWHERE),
    )


def _fused(file: FileWords, shorts: list[int], targets: Iterable[str]) -> Columns:
    """Unknown words that are two or three known ones: `projectmanager`, `SRTREASURYANLYST`."""
    meanings, book = listed_meanings(file.parser.rulebook), file.parser.rulebook
    short_forms = (short for short, longs in meanings.items() if len(short) > 2 or (*longs,) in book.levels)
    parts = {*targets, *book.glue, *(short for short in short_forms if (short,) in book.abbreviations)}

    def splits(word: str, most: int) -> Iterator[str]:
        for cut in (cut for cut in range(2, len(word) - 1) if word[:cut] in parts):
            if word[cut:] in parts:
                yield f"{word[:cut]} {word[cut:]}"
            elif most > 2:
                yield from (f"{word[:cut]} {rest}" for rest in splits(word[cut:], most - 1))

    links = _as_links(
        ((short, long) for short in shorts for long in splits(file.terms["text"][short], 3)), Kind.FUSED
    )
    return Columns(links, long=as_texts(file.parser.canonical_titles(links["long"]) if shorts else []))


def acronym_links(file: FileWords, best: Columns) -> Columns:
    """The phrases whose initials are a word of the file, where that makes twins or one title has both.

    `best` is the likeliest reading so far of some words.
    """
    terms, texts, hashes = file.terms, file.terms["text"][file.word], file.hashes.copy()
    texts[best["row"]], hashes[best["row"]] = best["long"], best["hash"]
    is_acronym = (
        terms["is_letters"] & ~terms["is_fixed"] & ~terms["is_named"] & (terms["size"] <= ACRONYM_LENGTH)
    )
    is_acronym &= ~terms["is_plain"] | (terms["size"] == 2)
    held, bags = is_acronym[file.short].nonzero()[0], file.bags(hashes)
    holders = Tally(pair(file.title[held], file.short[held]))
    wanted = Tally(bags[file.title[held]] - hashes[held] + terms["hash"][file.short[held]])

    phrases: Counter[tuple[int, str]] = Counter()
    echoes: dict[tuple[int, int], str] = {}
    for size, runs in _runs_with_initials(file, hashes, is_acronym.nonzero()[0]):
        start, short, title = runs["start"], runs["short"], file.title[runs["start"]]
        is_echo = (holders[pair(title, short)] > 0) & (file.short[start] != short) & (size > 2)
        for at in (
            (is_echo | (wanted[bags[title] - runs["hash"] + terms["hash"][short]] > 0)).nonzero()[0].tolist()
        ):
            phrases[short[at], phrase := " ".join(texts[start[at] : start[at] + size])] += 1
            if is_echo[at]:
                echoes[short[at], title[at]] = phrase
    links = _as_links(phrases, Kind.ACRONYM)
    repeats = _as_links(((short, phrase) for (short, _), phrase in echoes.items()), Kind.ECHO)
    repeats["only_in"] = np.array([title for _, title in echoes], np.int64)
    return Columns.stack(
        links.where(best_of_each(links["short"], np.array([*phrases.values()]), MOST_PHRASES)), repeats
    )


def _runs_with_initials(
    file: FileWords, hashes: np.ndarray, acronyms: np.ndarray
) -> Iterator[tuple[int, Columns]]:
    """For each size, the runs of words whose initials are an acronym: their `start`, `hash` and that `short`."""
    places, terms = 32 ** np.arange(ACRONYM_LENGTH), file.terms
    codes = as_letters(terms["text"][acronyms])[:, :ACRONYM_LENGTH] @ places
    codes, firsts = np.unique(codes, return_index=True)
    short_of = Tally(codes, acronyms[firsts] + 1)
    initials = as_letters(np.where(terms["is_letters"] & (terms["size"] > 2), terms["text"], ""))[:, 0][
        file.word
    ]
    start = initials.nonzero()[0]
    runs = Columns(start=start, code=initials[start].astype(np.int64), hash=hashes[start])
    goes_on = file.has_after & np.roll(initials > 0, -1)
    for size in range(2, ACRONYM_LENGTH + 1):
        runs = runs.where(goes_on[runs["start"] + size - 2])
        runs["code"] += initials[runs["start"] + size - 1] * places[size - 1]
        runs["hash"] += hashes[runs["start"] + size - 1]
        short = short_of[runs["code"]].astype(np.int64) - 1
        yield size, Columns(runs, short=short).where(short != NOWHERE)


def _as_links(found: Iterable[tuple[int, str]], kind: Kind) -> Columns:
    shorts, longs = list(zip(*found, strict=True)) or ((), ())
    links = Columns(
        short=np.array(shorts, np.int64), long=as_texts(longs), kind=as_texts([kind] * len(longs))
    )
    return Columns(links, letters=np.zeros(len(longs)), only_in=np.full(len(longs), NOWHERE))
