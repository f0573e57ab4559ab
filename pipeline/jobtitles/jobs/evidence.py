"""Weigh the guesses for each unknown word, title by title: by twin titles first, then by the words beside it."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import islice, product
from typing import NamedTuple

import numpy as np

from jobtitles.jobs.findings import NO_TWIN, Finding
from jobtitles.jobs.fit import Fit
from jobtitles.jobs.guesses import Guess
from jobtitles.jobs.vocabulary import WRAP, Vocabulary

# Ways to spell out one title that are tried. More helps only titles made wholly of short forms.
MAX_SPELLINGS = 2_000
MAX_DOUBTS = 6
# Without a twin, a guess must have this many times the evidence of the next one.
CLEAR_LEAD = 8
# A short form of this many letters leaves so little out that its join is not put up for review.
EVIDENT_LENGTH = 6


class Doubt(NamedTuple):
    """An unknown word in one title."""

    word: str
    hash: int
    neighbours: list[int]  # their hashes
    guesses: list[Guess]


Spelling = tuple[Guess | None, ...]  # a choice for each doubt of a title; None leaves the word as it is


def weigh_guesses(
    titles: list[str], vocabulary: Vocabulary, guesses: dict[str, list[Guess]]
) -> list[Finding]:
    """A finding, or several rival ones, for each unknown word of each title."""
    doubts = _find_doubts(titles, vocabulary, guesses)
    twins = _find_twins(doubts, vocabulary)
    findings = [found for title in twins for found in _by_twins(title, doubts[title], twins[title], titles)]
    settled = {(finding.title, finding.short) for finding in findings}
    open_doubts = [
        (title, doubt) for title in doubts for doubt in doubts[title] if (title, doubt.word) not in settled
    ]
    return findings + list(_by_neighbours(open_doubts, vocabulary, findings))


def _find_doubts(
    titles: list[str], vocabulary: Vocabulary, guesses: dict[str, list[Guess]]
) -> dict[int, list[Doubt]]:
    index = vocabulary.index
    has_guess = np.array([word in guesses for word in vocabulary.words], bool)
    places = np.flatnonzero((has_guess | ~(vocabulary.is_real | vocabulary.is_protected))[index.ids])
    hashes, owners = np.append(vocabulary.hashes[index.ids], np.uint64(0)), np.append(index.owners, -1)
    sides = [
        np.where(owners[places + way] == owners[places], hashes[places + way], 0).tolist() for way in (-1, 1)
    ]
    doubts: dict[int, list[Doubt]] = defaultdict(list)
    columns = owners[places].tolist(), index.ids[places].tolist(), hashes[places].tolist(), *sides
    for title, number, own, *neighbours in zip(*columns, strict=True):
        word, text = vocabulary.words[number], titles[title]
        found = guesses.get(word, [])
        if len(word) < EVIDENT_LENGTH and word.upper() in text and not text.isupper():
            found = [guess._replace(objection=f"{word.upper()} is written as an acronym") for guess in found]
        doubts[title].append(Doubt(word, own, [neighbour for neighbour in neighbours if neighbour], found))
    return doubts


def _find_twins(doubts: dict[int, list[Doubt]], vocabulary: Vocabulary) -> dict[int, dict[int, Spelling]]:
    """For each title, the other titles that some spelling of it would equal."""
    in_file = set(vocabulary.hashes.tolist())
    tried: list[tuple[int, Spelling]] = []
    bags: list[int] = []
    for title, found in doubts.items():
        if len(found) > MAX_DOUBTS:
            continue
        options = [
            [None, *(g for g in doubt.guesses if g.bag in in_file or g.fit is Fit.FUSED)] for doubt in found
        ]
        own = int(vocabulary.bags[title])
        for spelling in islice(product(*options), 1, MAX_SPELLINGS):
            bag = (
                own
                + sum([guess.bag - doubt.hash for guess, doubt in zip(spelling, found, strict=True) if guess])
            ) % WRAP
            if bag != own:
                tried.append((title, spelling))
                bags.append(bag)
    matches = vocabulary.titles_with_bags(np.array(bags, np.uint64))
    twins: dict[int, dict[int, Spelling]] = defaultdict(dict)
    for at in np.flatnonzero(matches != NO_TWIN).tolist():
        title, spelling = tried[at]
        twins[title].setdefault(int(matches[at]), spelling)
    return twins


def _by_twins(
    title: int, doubts: list[Doubt], twins: dict[int, Spelling], titles: list[str]
) -> Iterator[Finding]:
    sound = {twin: way for twin, way in twins.items() if not any(guess and guess.objection for guess in way)}
    for at, doubt in enumerate(doubts):
        # The fullest twin first, so that it is the one shown.
        ways = sorted((sound or twins).items(), key=lambda item: item[1].count(None))
        rivals = {guess: twin for twin, way in reversed(ways) if (guess := way[at])}
        for guess, twin in rivals.items():
            evidence = f'"{doubt.word}" {guess.fit} "{guess.long}", and the file has "{titles[twin].strip()}"'
            others = ", ".join(sorted(f'"{other.long}"' for other in rivals if other is not guess))
            objection = (
                guess.objection
                or (others and f"{others} would fit too")
                or ("" if sound else "other words are in doubt")
            )
            evidence += f", but {objection}" if objection else ""
            doubtful = bool(objection) or len(doubt.word) < EVIDENT_LENGTH
            yield Finding(title, doubt.word, guess.long, not objection, evidence, twin, doubtful)


def _by_neighbours(
    doubts: list[tuple[int, Doubt]], vocabulary: Vocabulary, by_twins: list[Finding]
) -> Iterator[Finding]:
    shown_by_twins: dict[str, set[str]] = defaultdict(set)
    for finding in by_twins:
        shown_by_twins[finding.short].add(finding.long if finding.learnt else "")
    pairs = [
        (guess.bag + other) % WRAP
        for _, d in doubts
        for guess in d.guesses
        if not guess.objection
        for other in d.neighbours
    ]
    times = iter(vocabulary.times_side_by_side(np.array(pairs, np.uint64)).tolist())
    for title, doubt in doubts:
        beside = {
            guess: sum(islice(times, len(doubt.neighbours))) for guess in doubt.guesses if not guess.objection
        }
        if beside:
            yield _best_guess(title, doubt, beside, shown_by_twins.get(doubt.word, set()))
        elif not any("word itself" in guess.objection for guess in doubt.guesses):
            yield Finding(title, doubt.word)


def _best_guess(title: int, doubt: Doubt, beside: dict[Guess, int], shown_by_twins: set[str]) -> Finding:
    """The likeliest guess, learnt if it leads clearly and something beyond its letters speaks for it."""
    best, *others = sorted(beside, key=lambda guess: -beside[guess])
    proven = next((guess for guess in beside if shown_by_twins == {guess.long}), None)
    if beside[best] > 1 and beside[best] >= CLEAR_LEAD * max((beside[other] for other in others), default=0):
        reason = "which other titles have beside the same words"
    elif proven and beside[proven] == beside[best]:
        best, reason = proven, "as other titles of the file show"
    elif _speaks_for_itself(doubt.word, best) and all(
        best.titles >= CLEAR_LEAD * other.titles for other in others
    ):
        reason = "and no other common word fits"
    elif best.fit is Fit.FUSED and " ".join(best.long.split()).replace(" ", "") != doubt.word:
        return Finding(title, doubt.word)
    else:
        return Finding(
            title,
            doubt.word,
            best.long,
            False,
            f'"{doubt.word}" {best.fit} "{best.long}", but no title confirms it',
        )
    return Finding(title, doubt.word, best.long, True, f'"{doubt.word}" {best.fit} "{best.long}", {reason}')


def _speaks_for_itself(word: str, guess: Guess) -> bool:
    """No name or foreign word looks like this: it lacks its vowels, or is a slip inside a long word."""
    if guess.fit is Fit.DROPPED:
        return len(word) > 3 and sum(map(word[1:].count, "aeiou")) * 5 < len(word) and word.isascii()
    return guess.fit is Fit.TYPO and len(word) > 7 and word[-2:] == guess.long[-2:] and guess.titles > 100
