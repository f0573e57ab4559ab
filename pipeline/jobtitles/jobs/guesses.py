"""For each doubtful word of a file, the words that it could stand for."""

from bisect import bisect
from collections import defaultdict
from collections.abc import Iterator
from itertools import compress
from typing import NamedTuple

from jobtitles.canonical.parser import Parser
from jobtitles.jobs.fit import Fit, all_fits
from jobtitles.jobs.fused import MIN_PART, split_by_words, title_words
from jobtitles.jobs.vocabulary import WRAP, Vocabulary, single_words, without_accents

# A word outside the word list is the right spelling of a rarer one when it is this many times commoner in the file.
ESTABLISHED = 5
# A real word is put to the analyst as a short form (`treat`) of one that is this many times commoner.
COMMONER = 5
# Two or three letters fit hundreds of words. Weighing more than this many takes long, and settles nothing.
LIKELIEST = 16

Found = tuple[str, str, Fit]


class Guess(NamedTuple):
    long: str
    fit: Fit
    bag: int  # the sum of its words' hashes
    titles: int  # how many hold it, in the file and the word list


def guess_words(vocabulary: Vocabulary, parser: Parser) -> dict[str, list[Guess]]:
    """The guesses for each word that has any, the commonest first."""
    in_file = dict(zip(vocabulary.words, vocabulary.titles.tolist(), strict=True))
    is_right = vocabulary.is_plain | (~vocabulary.is_real & (vocabulary.titles >= ESTABLISHED))
    common = vocabulary.lexicon.common
    targets = {
        word for word in (*compress(vocabulary.words, is_right), *common) if len(word) > 3 and word.isalpha()
    }
    targets -= {short for short in single_words(parser.rulebook.abbreviations) if len(short) < 6}
    likeliest_first = sorted(targets, key=lambda word: (word not in in_file, -common.get(word, 0), word))
    found = [
        *_listed_meanings(in_file, parser),
        *_by_letters(
            list(compress(vocabulary.words, vocabulary.is_unknown)), likeliest_first, in_file, parser
        ),
        *_real_starts(vocabulary, sorted(targets & in_file.keys())),
    ]
    longs = sorted({long for _, long, _ in found})
    spelt = {long: text.split() for long, text in zip(longs, parser.canonical_titles(longs), strict=True)}
    words = sorted({word for words in spelt.values() for word in words})
    hashes = dict(zip(words, vocabulary.hash_stems(words).tolist(), strict=True))
    bags = {long: sum(hashes[word] for word in words) % WRAP for long, words in spelt.items()}
    guesses: dict[str, list[Guess]] = defaultdict(list)
    for short, long, fit in found:
        guesses[short].append(Guess(long, fit, bags[long], common.get(long, 0) + in_file.get(long, 0)))
    return {short: _distinct(options) for short, options in guesses.items()}


def _listed_meanings(in_file: dict[str, int], parser: Parser) -> Iterator[Found]:
    """The meanings of a short form that the rules left alone, because none of their contexts fitted."""
    for form, rule in parser.rulebook.abbreviations.items():
        if len(form) == 1 and len(form[0]) > 1 and form[0] in in_file:
            longs = (meaning.means.lower() for meaning in rule.value)
            yield from ((form[0], long, Fit.LISTED) for long in longs if len(long) > len(form[0]) + 1)


def _by_letters(
    unknown: list[str], targets: list[str], in_file: dict[str, int], parser: Parser
) -> Iterator[Found]:
    parts = (
        {word for word in targets if len(word) >= MIN_PART}
        | title_words(parser.rulebook)
        | set(parser.rulebook.glue)
    )
    splits = {word: split_by_words(word, parts) for word in unknown if len(word) > MIN_PART + 1}
    leftovers = {rest for start, rest in splits.values() if rest and len("".join(start)) > MIN_PART}
    longs: dict[str, list[tuple[str, Fit]]] = defaultdict(list)
    for short, long, fit in all_fits(list({*unknown, *leftovers}), targets, LIKELIEST):
        longs[short].append((long, fit))
    doubted = set(unknown)
    for word in unknown:
        for long, fit in longs[word]:
            is_right = long not in doubted or (
                not longs[long] and in_file[long] >= ESTABLISHED * in_file[word]
            )
            if is_right and without_accents(long) != without_accents(word):
                yield word, long, fit
        start, rest = splits.get(word, ([], ""))
        if len(start) > 1 and not rest:
            yield word, " ".join(start), Fit.FUSED
        elif start and rest in leftovers:
            yield from ((word, " ".join([*start, long]), Fit.FUSED) for long, _ in longs[rest])


def _real_starts(vocabulary: Vocabulary, targets: list[str]) -> Iterator[Found]:
    """Real words that start much commoner ones. They are never learnt, but the analyst may know better."""
    common = vocabulary.lexicon.common
    for word in compress(vocabulary.words, vocabulary.is_plain & ~vocabulary.is_protected):
        if 2 < len(word) < 7:
            for long in targets[bisect(targets, word) : bisect(targets, word + "~")]:
                if len(long) > len(word) + 2 and common.get(long, 0) > COMMONER * common.get(word, 1):
                    yield word, long, Fit.REAL_START


def _distinct(guesses: list[Guess]) -> list[Guess]:
    """One guess for a word and its plural."""
    by_bag: dict[int, Guess] = {}
    for guess in sorted(guesses, key=lambda guess: (guess.fit is not Fit.LISTED, -guess.titles, guess.long)):
        by_bag.setdefault(guess.bag, guess)
    return sorted(by_bag.values(), key=lambda guess: -guess.titles)
