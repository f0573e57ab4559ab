"""The generators: what each word of a file could stand for. They only propose, and the model judges.

A link is a row with the number of a `short` form, a `long` form, its `kind`, and the chance of its `letters`.
"""

from collections.abc import Collection, Hashable, Iterator

import numpy as np
import pandas as pd
from rapidfuzz import process
from rapidfuzz.distance import OSA, LCSseq

from jobtitles.spelling.known import FileWords, listed_meanings
from jobtitles.spelling.letters import LONGEST, as_letters, chance_of_shortening, chance_of_slips
from jobtitles.spelling.model import Kind
from jobtitles.words.arrays import NOWHERE, Flags, Integers, pair
from jobtitles.words.lexicon import hash_words

# These three trade time against rare meanings.
MOST_TARGETS = 7_000  # the commonest words of the file and the word list, which a short form may stand for
MOST_MEANINGS = 14  # of one short form
MOST_PHRASES = 4  # for one acronym
TYPO_LENGTH, TWO_TYPOS_LENGTH = 4, 9  # shorter words lie a slip or two from too many others
ACRONYM_LENGTH = 5
EVERYDAY = 100  # a long word in this many reference titles means itself: `hospital` is no `hospitality`
MIN_PART = 4  # shorter real words turn up inside other words by chance: the-rap-ist
FAIR_LETTERS = -8.0  # about the chance of `envrnmtl` for `environmental`


def word_links(file: FileWords) -> pd.DataFrame:
    """The links that letters and lists give."""
    terms, targets = file.terms, _targets(file)
    is_open = ~terms["fixed"] & (terms["uses"] > 0)
    is_capitals = (terms["capitals"] == 1) & (terms["text"].str.len() < ACRONYM_LENGTH)
    is_everyday = (terms["titles"] >= EVERYDAY) & (terms["text"].str.len() > ACRONYM_LENGTH)
    shorts = terms[is_open & ~terms["named"] & ~terms["acronym"] & ~is_capitals & ~is_everyday]
    found = [
        _listed(terms[is_open], listed_meanings(file.rulebook)),
        _by_letters(shorts, targets),
        _fused(shorts[~shorts["real"]], targets.index, file),
    ]
    links = pd.concat(found).drop_duplicates(["short", "long"], ignore_index=True).assign(only_in=NOWHERE)
    # A word that no list has may be a long form, unless it looks like a short form or a slip itself.
    doubted = terms.take(links.loc[links["letters"] > FAIR_LETTERS, "short"].unique())
    return links[(links["kind"] == Kind.LISTED) | ~links["long"].isin(doubted.loc[~doubted["real"], "text"])]


def _targets(file: FileWords) -> pd.Series:
    """The log of each likely long form's share of all words, the commonest first."""
    terms = file.terms[file.terms["real"] | (file.terms["text"].str.len() > ACRONYM_LENGTH)]
    listed = file.lexicon.common.combine_first(terms.drop_duplicates("text").set_index("text")["titles"])
    hashes = np.array(hash_words(listed.index.tolist()))
    hashes[listed.index.get_indexer(pd.Index(terms["text"]))] = terms[
        "hash"
    ]  # a plural counts with its singular
    shares = pd.Series(file.share(listed.to_numpy(), hashes), listed.index)
    shares = shares[shares.index.str.fullmatch(f"[a-z]{{4,{LONGEST}}}")]
    is_word = ~shares.index.isin(listed_meanings(file.rulebook))
    return shares[is_word | shares.index.isin(file.rulebook.roles)].nlargest(MOST_TARGETS)


def _listed(shorts: pd.DataFrame, meanings: dict[str, list[str]]) -> pd.DataFrame:
    """What the lists give for a word, or for its singular: `Mgrs`, `LPNs`."""
    is_plural = shorts["text"].str.fullmatch(".{3,}s") & ~(shorts["real"] & (shorts["shown"] == ""))
    texts = shorts["text"].mask(is_plural & ~shorts["has_meanings"], shorts["text"].str[:-1])
    texts = texts[texts.isin(meanings)]
    found = [(number, long) for number, text in texts.items() for long in meanings[text]]
    return _as_links(found, Kind.LISTED)


def _by_letters(shorts: pd.DataFrame, targets: pd.Series) -> pd.DataFrame:
    """The likeliest words that each short one starts, drops letters from, or is a slip away from."""
    found = fits(shorts["text"].tolist(), targets.index.tolist())
    # People cut `treatment` to `treat`, and mistype `manager` as `manger`, but `set` is never `sweater`.
    is_plain = (
        shorts["real"] & (shorts["shown"] == "") & shorts["text"].str.contains("^.+[aeiouy]")
    ).to_numpy()
    found = found[~is_plain[found["short"]] | (found["kind"] != Kind.DROPPED)]
    found = found.take(
        np.argsort(-found["letters"].to_numpy() - targets.to_numpy()[found["long"]], kind="stable")
    )
    found = found.groupby("short").head(MOST_MEANINGS)
    return found.assign(short=shorts.index[found["short"]], long=targets.index[found["long"]])


def fits(shorts: list[str], longs: list[str]) -> pd.DataFrame:
    """The links between two lists of words in the letters a to z, with each word given as its position.

    >>> fits(["sprv", "recieve", "sera"], ["supervisor", "receive", "secretly"]).round()
       short  long                kind  letters
    0      1     1       is a slip for     -3.0
    1      0     0  drops letters from     -4.0
    """
    short_texts, long_texts = np.array(shorts, object), np.array(longs, object)
    short, long, is_within = _sharing_letters(short_texts, long_texts)
    short_letters, long_letters = as_letters(shorts)[short], as_letters(longs)[long]
    size, long_size = (np.count_nonzero(letters, axis=1) for letters in (short_letters, long_letters))

    shortened, slipped = np.full((2, len(short)), -np.inf)
    shortened[is_within] = chance_of_shortening(short_letters[is_within], long_letters[is_within])
    near = ((size >= TYPO_LENGTH) & (abs(long_size - size) < 3)).nonzero()[0]
    slips = process.cpdist(short_texts[short[near]], long_texts[long[near]], scorer=OSA.distance)
    ends_alike = short_letters[near, size[near] - 1] == long_letters[near, long_size[near] - 1]
    near = near[
        slips <= 1 + (ends_alike & (size[near] >= TWO_TYPOS_LENGTH))
    ]  # `technicien` is no `technical`
    slipped[near] = chance_of_slips(short_texts[short[near]], long_texts[long[near]])

    is_start = ((short_letters == long_letters) | (short_letters == 0)).all(axis=1)
    kind = np.array([Kind.DROPPED, Kind.CUT, Kind.TYPO], object)[np.where(slipped > shortened, 2, is_start)]
    found = pd.DataFrame(
        {"short": short, "long": long, "kind": kind, "letters": np.maximum(shortened, slipped)}
    )
    return found[found["letters"] > -np.inf]


def _sharing_letters(shorts: np.ndarray, longs: np.ndarray) -> tuple[Integers, Integers, Flags]:
    """The pairs of one initial that share nearly all letters in order, and whether the long has all the short's."""
    sizes = [np.fromiter(map(len, words), np.int8, len(words)) for words in (shorts, longs)]
    initials = [words.astype("S1") for words in (shorts, longs)]
    found = [(np.zeros(0, int), np.zeros(0, int), np.zeros(0, bool))]
    for initial in np.unique(initials[0]):
        rows, columns = ((each == initial).nonzero()[0] for each in initials)
        shared = process.cdist(shorts[rows], longs[columns], scorer=LCSseq.similarity, dtype=np.int8)
        size, long_size = sizes[0][rows, None], sizes[1][columns]
        is_within = (shared == size) & (size < long_size)
        is_near = (shared < size) & (shared >= np.maximum(size, long_size) - 1 - (size >= TWO_TYPOS_LENGTH))
        row, column = np.divmod((is_within | is_near).ravel().nonzero()[0], max(len(columns), 1))
        found.append((rows[row], columns[column], is_within[row, column]))
    short, long, within = map(np.concatenate, zip(*found, strict=True))
    return short, long, within


def _fused(shorts: pd.DataFrame, targets: Collection[str], file: FileWords) -> pd.DataFrame:
    """Unknown words that are two or three known ones: `projectmanager`, `SRTREASURYANLYST`."""
    short_forms = (form[0] for form in file.rulebook.abbreviations if len(form) == 1 and len(form[0]) > 2)
    parts = {*list(targets), *short_forms, "sr", "jr", "of", "and"}

    def splits(word: str, most: int) -> Iterator[str]:
        for cut in range(2, len(word) - 1):
            if (first := word[:cut]) in parts:
                rests = (
                    [word[cut:]] if word[cut:] in parts else splits(word[cut:], most - 1) if most > 2 else []
                )
                yield from (f"{first} {rest}" for rest in rests)

    texts = shorts.loc[shorts["text"].str.len() > MIN_PART + 1, "text"]
    links = _as_links(
        [(number, long) for number, text in texts.items() for long in splits(text, 3)], Kind.FUSED
    )
    return links.assign(long=pd.array(file.parser.canonical_titles(links["long"]), "str"))


def acronym_links(file: FileWords, best: pd.DataFrame) -> pd.DataFrame:
    """The phrases whose initials are a word of the file, where that makes twins or one title has both.

    `best` is the likeliest reading so far of some words. A link that is an echo holds `only_in` its own title.
    """
    terms, texts, hashes = file.terms, file.terms["text"].to_numpy(object)[file.word], file.hashes.copy()
    texts[best["row"]], hashes[best["row"]] = best["long"], best["hash"]
    bags = file.bags(hashes)
    is_plain = terms["real"] & (terms["shown"] == "") & (terms["text"].str.len() > 2)
    acronyms = terms[
        ~terms["fixed"] & ~terms["named"] & ~is_plain & (terms["text"].str.len() <= ACRONYM_LENGTH)
    ]
    codes = pd.Index(
        as_letters(acronyms["text"].tolist())[:, :ACRONYM_LENGTH] @ 32 ** np.arange(ACRONYM_LENGTH)
    )
    acronyms, codes = acronyms[~codes.duplicated()], codes.drop_duplicates()
    held = np.isin(file.short, acronyms.index, kind="table").nonzero()[0]
    rests = pd.Index(
        np.unique(bags[file.title[held]] - hashes[held] + terms["hash"].to_numpy()[file.short[held]])
    )
    holders = pd.Index(np.unique(pair(file.title[held], file.short[held])))
    is_word = terms["text"].str.match("[a-z]{3}")
    initials = as_letters(terms["text"].str[0].where(is_word, "").tolist())[:, 0].astype(np.int64)[file.word]

    starts = (initials > 0).nonzero()[0]
    code, phrase, found = initials[starts], hashes[starts], []
    for size in range(2, ACRONYM_LENGTH + 1):
        goes_on = file.has_after[starts + size - 2] & (initials.take(starts + size - 1, mode="clip") > 0)
        starts = starts[goes_on]
        code = code[goes_on] + initials[starts + size - 1] * 32 ** (size - 1)
        phrase = phrase[goes_on] + hashes[starts + size - 1]
        at = ((which := codes.get_indexer(code)) != NOWHERE).nonzero()[0]
        title, short = file.title[starts[at]], acronyms.index.to_numpy()[which[at]]
        is_echo = (
            (holders.get_indexer(pd.Index(pair(title, short))) != NOWHERE)
            & (file.short[starts[at]] != short)
            & (size > 2)
        )
        has_twin = rests.get_indexer(bags[title] - phrase[at] + terms["hash"].to_numpy()[short]) != NOWHERE
        found += [
            (short[n], " ".join(texts[starts[at[n]] :][:size]), title[n] if is_echo[n] else NOWHERE)
            for n in (is_echo | has_twin).nonzero()[0].tolist()
        ]
    runs = pd.DataFrame(found, columns=["short", "long", "only_in"]).astype(
        {"short": int, "long": "str", "only_in": int}
    )
    echoes = runs[runs["only_in"] != NOWHERE].drop_duplicates(["short", "only_in"]).assign(kind=Kind.ECHO)
    phrases = runs.value_counts(["short", "long"], sort=False).sort_values(ascending=False, kind="stable")
    commonest = phrases.groupby("short").head(MOST_PHRASES).index.tolist()
    spelt_out = _as_links(commonest, Kind.ACRONYM).assign(only_in=NOWHERE)
    return pd.concat([spelt_out, echoes.assign(letters=0.0)], ignore_index=True)


def _as_links(found: list[tuple[Hashable, str]], kind: Kind) -> pd.DataFrame:
    links = pd.DataFrame(found, columns=["short", "long"]).astype({"short": int, "long": "str"})
    return links.assign(kind=kind, letters=0.0)
