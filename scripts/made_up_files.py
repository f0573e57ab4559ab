"""Files of titles whose every short form is known, because it was made here: the examples that the model learns from.

Each starts from public titles that are spelt in full. A payroll writes them in one or two dialects, as an employer's
systems do, and a typed file mistypes or shortens a few.
"""

import re
from collections import Counter, defaultdict
from copy import copy
from dataclasses import dataclass, field
from random import Random

import numpy as np

from jobtitles.spelling.letters import DOUBLED, DROP, KEEP, SKIP_TO_LAST, SOUNDS, VOWEL, letter_tables

WORD = re.compile(r"[A-Za-z]+")
GLUE = {"and", "of", "for", "the", "to", "in"}
RANKS = [
    "Senior",
    "Senior",
    "Assistant",
    "Assistant",
    "Associate",
    "Principal",
    "Chief",
    "Supervising",
    "Deputy",
    "Lead",
]
POSTS = ["Director", "Assistant Director", "Associate Director", "Coordinator", "Manager", "Specialist"]
GRADES = ["I", "II", "III", "IV", "1", "2", "3"]


@dataclass(frozen=True)
class Written:
    """A made-up `title`, the `source` that it spells, and the `meanings` of the words that it writes otherwise."""

    title: str
    source: str
    meanings: dict[str, str] = field(default_factory=dict)
    uncut: str = ""


def shorten(word: str, chance: Random) -> str:
    """A short form drawn from the tables of how people shorten words."""
    short, choice = word[0], KEEP
    for at in range(1, len(word)):
        before, sound = (SOUNDS[ord(letter) & 31] for letter in word[at - 1 : at + 1])
        state = min(len(short), 7), (len(short) < at) + (choice == DROP), int(before != VOWEL)
        chances = letter_tables()["choices"][state][DOUBLED if word[at] == word[at - 1] else sound]
        choice = chance.choices(range(4), np.exp(chances))[0]
        if choice not in (KEEP, DROP):
            return short + word[-1] * (choice == SKIP_TO_LAST)
        short += word[at] * (choice == KEEP)
    return short


def squeeze(word: str, chance: Random) -> str:
    """A short form by a habit that the tables seldom give: a long start, or letters left out here and there."""
    if chance.random() < 0.5:
        return word[: chance.randint(3, max(3, len(word) - 2))]
    vowels, others = chance.uniform(0.4, 1), chance.uniform(0, 0.25)
    return (
        word[0]
        + "".join(c for c in word[1:-1] if chance.random() > (vowels if c in "aeiou" else others))
        + word[-1]
    )


def mistype(word: str, chance: Random) -> str:
    """A slip of the hand, or else the commonest misspelling: a wrong vowel."""
    vowels = [at for at, letter in enumerate(word) if at and letter in "aeiou"]
    if vowels and chance.random() < 0.3:
        at = chance.choice(vowels)
        return word[:at] + chance.choice("aeiou") + word[at + 1 :]
    at = chance.randrange(1, len(word))
    letter = chance.choice("aeiou" if word[at] in "aeiou" else "abcdefghiklmnoprstuvy")
    start, here, after, rest = word[:at], word[at], word[at + 1 : at + 2], word[at + 2 :]
    slips = [
        after,
        after,
        here,
        after + here,
        after + here,
        here * 2 + after,
        letter + after,
        letter + after,
        here + letter + after,
    ]
    return start + chance.choice(slips) + rest


class Dialect:
    """How one system writes titles. `terseness` is the share of long words that it has a short form for."""

    def __init__(
        self, titles: list[str], listed: dict[str, list[str]], terseness: float, chance: Random
    ) -> None:
        self.chance, self.listed, self.terseness = chance, listed, terseness
        self.habit = chance.choice([0.3, 0.6, 0.9, 1.0])  # how often it uses a short form that it has
        self.usual = chance.uniform(0.4, 0.8)  # how often that is a listed one, where there are any
        self.width = chance.choice([None, None, None, 20, 24, 25, 30, 30, 35, 40])
        self.shortens_to_fit, self.inverts = chance.random() < 0.6, chance.random() < 0.2
        self.fuses, self.capitals = chance.choice([0, 0.02, 0.1, 0.2]), chance.random() < 0.5
        self.uses = Counter(word for title in titles for word in WORD.findall(title.lower()))
        self.starts = {word[:size] for word in listed for size in range(3, 6)} | {
            short for forms in listed.values() for short in forms
        }
        self.forms: dict[str, list[str]] = {}
        phrases = Counter(phrase for title in titles for phrase in _phrases(title))
        self.acronyms = {
            phrase for phrase, uses in phrases.items() if chance.random() < terseness * min(uses, 12) / 80
        }

    def write(self, source: str) -> Written:
        chance, meanings, title = self.chance, {}, source
        for phrase in _phrases(source):
            if phrase in self.acronyms and phrase in title and chance.random() < self.habit:
                title = title.replace(phrase, acronym := initials(phrase))
                meanings[acronym.lower()] = phrase.lower()
        if self.inverts and (found := re.fullmatch(r"([A-Za-z ]+) ([A-Za-z]{5,})( [IV1-4]+)?", title)):
            title = f"{found[2]}{found[3] or ''}, {found[1]}"
        words = sorted(set(WORD.findall(title)))
        for word in chance.sample(words, len(words)):
            must = self.shortens_to_fit and self.width is not None and len(title) > self.width
            if word.istitle() and (short := self._short_form(word.lower(), must)) and short not in meanings:
                title, meanings[short] = re.sub(rf"\b{word}\b", short.title(), title), word.lower()
        if chance.random() < self.fuses and (
            found := re.search(r"\b([A-Z][a-z]+) ([A-Z][a-z]+|\d)\b", title)
        ):
            title = title.replace(found[0], found[1] + found[2])
            parts = [part.lower() for part in found.groups()]
            meanings["".join(parts)] = " ".join(meanings.get(part, part) for part in parts)
        uncut = title.lower()
        if self.width and len(title) > self.width:
            stump = re.search("[A-Za-z]*$", title[: self.width])
            whole = re.match("[A-Za-z]*", title[stump.start() :])[0].lower()
            if stump[0] and stump[0].lower() != whole:
                meanings[stump[0].lower()] = meanings.get(whole, whole)
            title = title[: self.width].rstrip()
        return Written(title.upper() if self.capitals else title, source, meanings, uncut=uncut)

    def _short_form(self, word: str, must: bool) -> str:
        chance = self.chance
        if len(word) < 5 or word in GLUE:
            return ""
        if len(word) > 5 and chance.random() < 0.002:
            return mistype(word, chance)
        if word not in self.forms:
            has_one = chance.random() < self.terseness * min(1, 0.3 + self.uses[word] / 12) * min(
                1, len(word) / 9
            )
            self.forms[word] = [self._coin(word) for _ in range(chance.choice([1, 1, 2]) * has_one)]
        if must and not self.forms[word] and len(word) > 6 and chance.random() < 0.5:
            self.forms[word] = [self._coin(word)]
        return (
            chance.choice(self.forms[word])
            if self.forms[word] and (must or chance.random() < self.habit)
            else ""
        )

    def _coin(self, word: str) -> str:
        """A short form. Writers mostly avoid one that would be read as another, commoner word of theirs."""
        chance = self.chance
        kin = [
            short for other, forms in self.forms.items() if other[:5] == word[:5] for short in forms if short
        ]
        if (
            fitting := [short for short in kin if re.match(".*".join(short) + ".", word)]
        ) and chance.random() < 0.7:
            return chance.choice(fitting)  # one form for `analyst` and `analysis`
        commoner = [
            other
            for other in self.uses
            if other[:5] != word[:5] and other[0] == word[0] and self.uses[other] > self.uses[word]
        ]
        for _ in range(3):
            if word in self.listed and chance.random() < self.usual:
                short = chance.choice(self.listed[word])
            else:
                short = (shorten if chance.random() < 0.7 else squeeze)(word, chance)
            # `corr` is read as the start of a word, and hardly as `coordinator`.
            misleads = (
                short not in self.listed.get(word, []) and not word.startswith(short) and short in self.starts
            )
            if not misleads and not any(
                other.startswith(short) or short in self.forms.get(other, []) for other in commoner
            ):
                break
        return short if not misleads and 1 < len(short) < len(word) and short + "s" != word else ""


def initials(phrase: str) -> str:
    return "".join(word[0] for word in phrase.split()).upper()


def _phrases(title: str) -> list[str]:
    words = title.split()
    runs = [words[at : at + size] for size in (4, 3, 2) for at in range(len(words) - size + 1)]
    return [" ".join(run) for run in runs if all(re.fullmatch("[A-Z][a-z]{3,}", word) for word in run)]


def payroll(
    sources: list[str], others: list[str], listed: dict[str, list[str]], chance: Random
) -> list[Written]:
    """The titles, with ranks, grades and units, as one system or several in turn wrote them."""
    phrases = [chance.choice(found) for title in others if (found := _phrases(title))]
    units = [initials(phrase) for phrase in phrases] + [phrase.split()[0] for phrase in phrases]
    with_unit, jobs = chance.choice([0, 0.05, 0.3]), set()
    for source in sources:
        for _ in range(chance.choice([1, 1, 1, 2, 3])):
            rank = chance.choice(RANKS) + " " if chance.random() < 0.25 else ""
            grade = " " + chance.choice(GRADES) if chance.random() < 0.2 else ""
            unit = (
                chance.choice([" ", "-", ", "]) + chance.choice(units) if chance.random() < with_unit else ""
            )
            jobs.add(rank + source + grade + unit)
    if with_unit:  # a few posts that every unit has, among which initials meet words by chance
        posts = chance.sample(POSTS, 3)
        jobs |= {f"{post}, {unit}" for post in posts for unit in units if chance.random() < with_unit + 0.2}
    titles, kept = sorted(jobs), chance.choice([0.3, 0.6, 0.9, 1])
    eras = [chance.choice([0, 0.1, 0.4]), chance.uniform(0.2, 1), chance.uniform(0.2, 1)]
    dialects = [
        Dialect(titles, listed, terseness, chance)
        for terseness in chance.choice([eras[1:2], eras[:2], eras[:2], eras])
    ]
    if chance.random() < 0.3:  # the same system, exported through a narrower column
        dialects[-1].habit, dialects[-1].shortens_to_fit, dialects[-1].width = (
            1,
            False,
            chance.choice([None, 30, 40]),
        )
        dialects.append(copy(dialects[-1]))
        dialects[-1].width = chance.choice([18, 20, 24, 25])
    return [dialect.write(title) for dialect in dialects for title in titles if chance.random() < kept]


def typed(sources: list[str], listed: dict[str, list[str]], chance: Random) -> list[Written]:
    """The titles, and a few of them again or instead with a slip, a short form, an acronym or a space left out."""
    rate, written = chance.uniform(0.01, 0.08) if len(sources) > 100 else 0.3, []
    for source in sources:
        words = [word for word in WORD.findall(source) if len(word) > 4 and word.istitle()]
        is_changed = bool(words) and chance.random() < rate
        if not is_changed or chance.random() < 0.6:
            written.append(Written(source, source))
        if is_changed:
            word, phrase = chance.choice(words), chance.choice(_phrases(source) or [source])
            changes = [
                *[(word, mistype(word.lower(), chance).title())] * 8,
                *[(word, chance.choice(listed.get(word.lower(), [word])).title())] * 5,
                *[(word, shorten(word.lower(), chance).title())] * 2,
                *[
                    (phrase, initials(phrase)),
                    (phrase, phrase.replace(" ", "")),
                    (phrase, phrase.replace(" ", "").title()),
                ],
            ]
            long, short = chance.choice(changes)
            written.append(Written(source.replace(long, short), source, {short.lower(): long.lower()}))
    return written


def short_forms_of(meanings: dict[str, list[str]]) -> dict[str, list[str]]:
    """For each word, the short forms that are listed for it."""
    forms = defaultdict(list)
    for short, longs in sorted(meanings.items()):
        for long in longs:
            if len(short) < len(long) - 1 and short.isalpha():
                forms[long].append(short)
    return dict(forms)
