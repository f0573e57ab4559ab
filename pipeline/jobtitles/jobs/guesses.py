"""For each unknown word of a file, the words that its letters could stand for."""

from bisect import bisect
from collections import defaultdict
from collections.abc import Iterator
from itertools import compress, takewhile
from typing import NamedTuple

from jobtitles.canonical.parser import Parser
from jobtitles.jobs.fit import Fit, all_fits
from jobtitles.jobs.fused import MIN_PART, split_by_words, title_words
from jobtitles.jobs.vocabulary import WRAP, Vocabulary, without_accents

# A word outside the word list counts as the right spelling when this many titles of the file use it.
ESTABLISHED = 5
# A real word may be put to the analyst as a short form (`main`) of one that is this much commoner.
COMMONER = 5


class Guess(NamedTuple):
    long: str
    fit: Fit
    bag: int  # the sum of its words' hashes
    titles: int  # how many hold it, in the file and the word list
    objection: str  # why no evidence could make it certain


def guess_words(vocabulary: Vocabulary, parser: Parser) -> dict[str, list[Guess]]:
    """The guesses for each word that has any."""
    unknown = list(compress(vocabulary.words, ~vocabulary.is_real & ~vocabulary.is_protected))
    in_file = dict(zip(vocabulary.words, vocabulary.titles.tolist(), strict=True))
    is_target = (vocabulary.is_real & (vocabulary.entries["shown"] == "").to_numpy()) | (
        ~vocabulary.is_real & (vocabulary.titles >= ESTABLISHED)
    )
    common = vocabulary.lexicon.common
    targets = {
        word for word in compress(vocabulary.words, is_target) if len(word) > 3 and word.isalpha()
    } | set(common)
    fits = [(*found, "") for found in _fits(unknown, targets, in_file, parser)]
    fits += _real_starts(vocabulary, sorted(targets & in_file.keys()))

    spelt = {long: parser.parse(long).canonical.split() if " " in long else [long] for _, long, _, _ in fits}
    words = sorted({word for words in spelt.values() for word in words})
    hashes = dict(zip(words, vocabulary.hash_stems(words).tolist(), strict=True))
    guesses: dict[str, list[Guess]] = defaultdict(list)
    for short, long, fit, objection in fits:
        bag = sum(hashes[word] for word in spelt[long]) % WRAP
        objection = objection or ("two letters could stand for much else" if len(short) < 3 else "")
        guesses[short].append(Guess(long, fit, bag, common.get(long, 0) + in_file.get(long, 0), objection))
    return {short: _distinct(found) for short, found in guesses.items()}


def _fits(
    unknown: list[str], targets: set[str], in_file: dict[str, int], parser: Parser
) -> Iterator[tuple[str, str, Fit]]:
    parts = {word for word in targets if len(word) >= MIN_PART} | title_words(parser.rulebook)
    splits = {word: split_by_words(word, parts) for word in unknown if len(word) > MIN_PART + 1}
    leftovers = {rest for start, rest in splits.values() if rest and len("".join(start)) > MIN_PART}
    longs: dict[str, list[tuple[str, Fit]]] = defaultdict(list)
    for short, long, fit in all_fits(
        list({*unknown, *leftovers}), [word for word in targets if len(word) > 3]
    ):
        longs[short].append((long, fit))
    doubted = set(unknown)
    for word in unknown:
        for long, fit in longs[word]:
            is_better_known = long not in doubted or in_file[long] >= ESTABLISHED * in_file[word]
            if is_better_known and without_accents(long) != without_accents(word):
                yield word, long, fit
        start, rest = splits.get(word, ([], ""))
        endings = [long for long, _ in longs[rest]] if rest in leftovers and start else []
        for whole in ([*start, ending] for ending in endings) if rest else [start]:
            if len(whole) > 1:
                yield word, " ".join(whole), Fit.FUSED


def _real_starts(vocabulary: Vocabulary, targets: list[str]) -> Iterator[tuple[str, str, Fit, str]]:
    """Real words that start much commoner ones. They are never learnt, but the analyst may know better."""
    common = vocabulary.lexicon.common
    is_plain = vocabulary.is_real & ~vocabulary.is_protected & (vocabulary.entries["shown"] == "").to_numpy()
    for word in compress(vocabulary.words, is_plain):
        if 2 < len(word) < 7:
            following = (targets[at] for at in range(bisect(targets, word), len(targets)))
            for long in takewhile(lambda long, word=word: long.startswith(word), following):  # type: ignore[misc]
                if len(long) > len(word) + 2 and common.get(long, 0) > COMMONER * common.get(word, 1):
                    yield word, long, Fit.CUT, f'"{word}" is a word itself'


def _distinct(guesses: list[Guess]) -> list[Guess]:
    """One guess for a word and its plural, the commonest first. A near miss rules out the wilder ones."""
    near = [guess for guess in guesses if guess.fit is Fit.TYPO and len(guess.long) > 6]
    by_bag: dict[int, Guess] = {}
    for guess in sorted(near or guesses, key=lambda guess: (-guess.titles, guess.long)):
        by_bag.setdefault(guess.bag, guess)
    return list(by_bag.values())
