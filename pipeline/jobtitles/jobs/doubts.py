"""Each doubtful word in each title, with what the rest of the file says for and against its guesses."""

import re
from collections import defaultdict
from collections.abc import Iterator
from operator import itemgetter
from typing import NamedTuple

import numpy as np

from jobtitles.jobs.fit import Fit
from jobtitles.jobs.guesses import Guess
from jobtitles.jobs.vocabulary import Vocabulary
from jobtitles.rulebook.book import Rulebook
from jobtitles.words.index import Integers

# In capitals among lower-case words, a word of up to this many letters is an acronym.
ACRONYM_LENGTH = 5

_WORD = re.compile("[a-z]+")


class Doubt(NamedTuple):
    """A word of one title."""

    word: str
    hash: int
    is_real: bool
    is_acronym: bool  # by the way that this title writes it
    is_terse: bool  # the title shortens other words too
    other_words: int
    backed: set[Guess]  # the guesses that other titles have beside each of its neighbours
    beside: dict[Guess, int]  # likeliest first: how many titles have it next to this word's neighbours

    def objection(self, guess: Guess) -> str:
        """Why no evidence could make this guess certain, if so."""
        is_listed_phrase = guess.fit is Fit.LISTED and " " in guess.long
        if guess.fit is Fit.REAL_START:
            return f'"{self.word}" is a word itself'
        if self.is_acronym and not is_listed_phrase:
            return f"{self.word.upper()} is written as an acronym"
        if len(self.word) < 3 and self.other_words < (1 if is_listed_phrase else 2):
            return "two letters could stand for much else"
        return ""


def find_doubts(
    titles: list[str], kept: list[list[str]], vocabulary: Vocabulary, guesses: dict[str, list[Guess]]
) -> dict[int, list[Doubt]]:
    """For each title that has any, its unknown words and the known ones that have guesses."""
    index, clipped = vocabulary.index, _clipped_words(vocabulary.rulebook)
    has_guess = np.array([word in guesses for word in vocabulary.words], bool)
    places = np.flatnonzero((has_guess | vocabulary.is_unknown)[index.ids])
    owners, numbers = index.owners[places], index.ids[places]
    met = [
        (title, vocabulary.words[number])
        for title, number in zip(owners.tolist(), numbers.tolist(), strict=True)
    ]
    is_acronym = [_is_written_as_acronym(word, titles[title]) for title, word in met]
    # Three capitals are never worth a guess, but for what the rules say that they can mean.
    listed = {word: [guess for guess in found if guess.fit is Fit.LISTED] for word, found in guesses.items()}
    options = [
        (listed if acronym and len(word) < 4 else guesses).get(word, [])
        for (_, word), acronym in zip(met, is_acronym, strict=True)
    ]
    times = _times_beside(places, options, vocabulary, guesses)

    doubts: dict[int, list[Doubt]] = defaultdict(list)
    facts = vocabulary.hashes[numbers], vocabulary.is_real[numbers], index.lengths[owners] - 1
    for (title, word), acronym, found, own, is_real, other_words in zip(
        met, is_acronym, options, *(column.tolist() for column in facts), strict=True
    ):
        is_terse = bool(found and clipped.intersection(_WORD.findall(titles[title].lower())) - {word})
        counts = list(zip(found, times, strict=False))
        backed = {guess for guess, (_, on_each_side) in counts if on_each_side}
        beside = dict(
            sorted([(guess, total) for guess, (total, _) in counts], key=itemgetter(1), reverse=True)
        )
        if word not in kept[title]:
            doubts[title].append(Doubt(word, own, is_real, acronym, is_terse, other_words, backed, beside))
    return doubts


def _is_written_as_acronym(word: str, title: str) -> bool:
    return len(word) <= ACRONYM_LENGTH and word.upper() in title and not title.isupper()


def _times_beside(
    places: Integers, options: list[list[Guess]], vocabulary: Vocabulary, guesses: dict[str, list[Guess]]
) -> Iterator[tuple[int, bool]]:
    """For each option of each place: how many titles have it beside a neighbour, and if each neighbour has any."""
    # A neighbour that is itself a short form stands in as its commonest guess.
    hashes = vocabulary.hashes.copy()
    for number in np.flatnonzero(vocabulary.is_unknown).tolist():
        if found := guesses.get(vocabulary.words[number]):
            hashes[number] = found[0].bag
    # One more entry, in no title, stands before the first word and after the last.
    words = np.append(hashes[vocabulary.index.ids], np.uint64(0))
    owners = np.append(vocabulary.index.owners, -1)
    sides = np.array(
        [np.where(owners[places + way] == owners[places], words[places + way], 0) for way in (-1, 1)]
    )
    bags = np.array([guess.bag for found in options for guess in found], np.uint64)
    neighbours = np.repeat(sides.astype(np.uint64), list(map(len, options)), axis=1)
    times = vocabulary.times_side_by_side((neighbours + bags).ravel()).reshape(2, -1)
    return zip(
        times.sum(axis=0).tolist(), ((times > 0) | (neighbours == 0)).all(axis=0).tolist(), strict=True
    )


def _clipped_words(rulebook: Rulebook) -> set[str]:
    """Short forms such as `maint`, which show a title to be squeezed. `Sr`, `HR` and `II` are in any title."""
    return {
        form[0]
        for form, rule in rulebook.abbreviations.items()
        if len(form) == 1
        and len(form[0]) > 2
        and form not in rulebook.acronyms
        and len(rule.value[-1].means) > len(form[0]) + 1
    }
