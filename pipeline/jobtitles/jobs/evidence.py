"""Settle each doubt: by a twin title if the file has one, else by the words beside it."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import islice, product

import numpy as np

from jobtitles.jobs.doubts import Doubt
from jobtitles.jobs.findings import NO_TWIN, Finding
from jobtitles.jobs.fit import Fit, without_vowels
from jobtitles.jobs.guesses import Guess
from jobtitles.jobs.vocabulary import WRAP, Vocabulary

# The guesses tried for each word of a title with 1, 2, ... doubts, likeliest first. More finds few more twins.
GUESSES_TRIED = (30, 10, 4, 2, 1, 1)
# A guess leads clearly with this many times the evidence of another. Lower learns more, and errs more.
CLEAR_LEAD = 8
# A short form of this many letters leaves so little out that its join is not put up for review.
EVIDENT_LENGTH = 6
# A word in more titles than this is one that people mistype; what is near a rarer word is as likely a name.
COMMON_WORD = 50

Spelling = tuple[Guess | None, ...]  # a choice for each doubt of a title; None leaves the word as it is


def settle_doubts(doubts: dict[int, list[Doubt]], titles: list[str], vocabulary: Vocabulary) -> list[Finding]:
    """A finding, or several rival ones, for each doubt."""
    twins = _find_twins(doubts, vocabulary)
    findings = [found for title in twins for found in _by_twins(title, doubts[title], twins[title], titles)]
    settled = {(finding.title, finding.short) for finding in findings}
    shown: dict[str, set[str]] = defaultdict(set)
    for finding in findings:
        shown[finding.short].add(finding.long if finding.learnt else "")
    unsettled = (
        (title, doubt) for title in doubts for doubt in doubts[title] if (title, doubt.word) not in settled
    )
    others = (_by_neighbours(title, doubt, shown[doubt.word]) for title, doubt in unsettled)
    return [*findings, *filter(None, others)]


def _find_twins(doubts: dict[int, list[Doubt]], vocabulary: Vocabulary) -> dict[int, dict[int, Spelling]]:
    """For each title, the other titles that some spelling of it would equal."""
    in_file = set(vocabulary.hashes.tolist())
    tried: list[tuple[int, list[list[Guess]]]] = []
    bags: list[int] = []
    starts: list[int] = []
    for title, found in doubts.items():
        most = GUESSES_TRIED[len(found) - 1] if len(found) <= len(GUESSES_TRIED) else 0
        options = [[g for g in doubt.beside if g.bag in in_file or " " in g.long][:most] for doubt in found]
        if any(options):
            changes = [
                [0, *[g.bag - doubt.hash for g in some]] for doubt, some in zip(found, options, strict=True)
            ]
            tried.append((title, options))
            starts.append(len(bags))
            bags += map(sum, product([int(vocabulary.bags[title])], *changes))
    wrapped = np.array([bag % WRAP for bag in bags], np.uint64)
    matches = vocabulary.titles_with_bags(wrapped)
    owners = np.searchsorted(starts, np.arange(len(bags)), side="right") - 1
    twins: dict[int, dict[int, Spelling]] = defaultdict(dict)
    for at in np.flatnonzero((matches != NO_TWIN) & (wrapped != wrapped[starts][owners])).tolist():
        title, options = tried[owners[at]]
        spellings = product(*([None, *some] for some in options))
        twins[title].setdefault(int(matches[at]), next(islice(spellings, at - starts[owners[at]], None)))
    return twins


def _by_twins(
    title: int, doubts: list[Doubt], twins: dict[int, Spelling], titles: list[str]
) -> Iterator[Finding]:
    sound = {
        twin: spelling
        for twin, spelling in twins.items()
        if not any(guess and doubt.objection(guess) for guess, doubt in zip(spelling, doubts, strict=True))
    }
    # The fullest twin last, so that it is the one shown.
    spellings = sorted((sound or twins).items(), key=lambda item: -item[1].count(None))
    for at, doubt in enumerate(doubts):
        twin_by_guess = {guess: twin for twin, spelling in spellings if (guess := spelling[at])}
        if len(doubt.word) >= EVIDENT_LENGTH:  # `enginer` is `engineer`, whatever it could be short for
            near = {
                guess: twin
                for guess, twin in twin_by_guess.items()
                if abs(len(guess.long) - len(doubt.word)) < 2
            }
            twin_by_guess = near or twin_by_guess
        for guess, twin in twin_by_guess.items():
            rivals = [
                other for other in doubt.beside if other in twin_by_guess or _outweighs(doubt, other, guess)
            ]
            others = ", ".join(f'"{other.long}"' for other in rivals if other != guess)
            objection = doubt.objection(guess) or (others and f"{others} would fit too")
            evidence = f'{_claim(doubt, guess)}, and the file has "{titles[twin].strip()}"'
            evidence += f", but {objection}" if objection else ""
            is_slight = len(doubt.word) < EVIDENT_LENGTH and guess.fit is not Fit.LISTED
            is_doubtful = bool(objection) or (is_slight and bool(sound))
            yield Finding(title, doubt.word, guess.long, not objection, evidence, twin, is_doubtful)


def _outweighs(doubt: Doubt, other: Guess, guess: Guess) -> bool:
    """Whether a guess without a twin is so usual here that the twin may be chance: `Rec Specialist`."""
    if doubt.other_words > 2 or len(doubt.word) >= EVIDENT_LENGTH or doubt.objection(other):
        return False
    return doubt.beside[other] > doubt.beside[guess] * (1 if other.fit is Fit.LISTED else CLEAR_LEAD)


def _by_neighbours(title: int, doubt: Doubt, shown_by_twins: set[str]) -> Finding | None:
    """The likeliest guess, learnt if the word cannot well be a name and the guess leads clearly."""
    word, beside = doubt.word, doubt.beside
    guesses = [guess for guess in beside if not doubt.objection(guess)] if len(word) > 2 else []
    if len(word) < EVIDENT_LENGTH:  # the rules know its meanings better than its letters do
        guesses = [guess for guess in guesses if guess.fit is Fit.LISTED] or guesses
    if not guesses:
        return None if doubt.is_real else Finding(title, word)
    evident = [guess for guess in guesses if _is_evident(doubt, guess)] if len(word) > 3 else []
    typos = [guess for guess in evident if guess.fit is Fit.TYPO and guess.titles > COMMON_WORD]
    best, *others = (typos or evident or guesses) if len(word) >= EVIDENT_LENGTH else guesses
    is_listed = best.fit is Fit.LISTED
    is_clipped = doubt.is_terse and best.fit in (Fit.CUT, Fit.DROPPED)
    # Three letters fit too much for one neighbour to settle them: `Asst Reg Voters` is not `registered`.
    is_plausible = best in evident or ((is_listed or is_clipped) and (len(word) > 3 or best in doubt.backed))
    runner_up = beside[others[0]] if others else 0
    enough = 1 if len(word) >= EVIDENT_LENGTH else 2 if is_listed and not doubt.is_real else CLEAR_LEAD
    if is_plausible and beside[best] >= max(CLEAR_LEAD * runner_up, enough):
        reason = "which other titles have beside the same words"
    elif doubt.is_real:
        return None
    elif is_plausible and shown_by_twins == {best.long} and (len(word) > 3 or beside[best] > runner_up):
        reason = "as other titles of the file show"
    elif best in evident and all(best.titles >= CLEAR_LEAD * other.titles for other in others):
        reason = "and no other common word fits"
    elif is_plausible or beside[best] >= enough:
        return Finding(title, word, best.long, False, f"{_claim(doubt, best)}, but no title confirms it")
    else:
        return Finding(title, word)
    return Finding(title, word, best.long, True, f"{_claim(doubt, best)}, {reason}")


def _is_evident(doubt: Doubt, guess: Guess) -> bool:
    """No name or foreign word looks like this: it lacks its vowels, or is nearly all of a long word."""
    word, long = doubt.word, guess.long
    if guess.fit is Fit.DROPPED and word.isascii():
        consonants, all_consonants = (without_vowels(text[1:]) for text in (word, long))
        lacks_vowels = 4 * (len(word) - 1 - len(consonants)) < len(word) and len(long) < 3 * len(word)
        return (lacks_vowels or consonants == all_consonants) and (
            len(word) > 4 or guess.titles > COMMON_WORD
        )
    is_near = guess.fit is Fit.CUT or (guess.fit is Fit.TYPO and word[-1] == long[-1])
    if doubt.is_terse:
        return is_near and len(word) >= EVIDENT_LENGTH
    return is_near and len(word) > EVIDENT_LENGTH and guess.titles > COMMON_WORD


def _claim(doubt: Doubt, guess: Guess) -> str:
    return f'"{doubt.word}" {guess.fit} "{guess.long}"'
