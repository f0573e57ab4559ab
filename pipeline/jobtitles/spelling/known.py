"""What is known of a file's words before any is respelt: by the word list, by the rules, and by the file."""

from functools import cache, cached_property, lru_cache
from importlib import resources

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
import yaml

from jobtitles.canonical.parser import Parser
from jobtitles.canonical.stems import stems, without_all_accents
from jobtitles.rulebook.book import Rulebook
from jobtitles.rulebook.rule import EARLIER, Meaning, Rule
from jobtitles.spelling.letters import LONGEST, Floats
from jobtitles.words.arrays import NOWHERE, TEXT, Flags, Integers, flagged, pair, spread
from jobtitles.words.kinds import LISTING_GLUE, NUMBER, RANK, ROLE, SLASH
from jobtitles.words.lexicon import Hashes, Lexicon, PairCounts, Tally, hash_words
from jobtitles.words.table import WordTable

SMALL_FILE = 2_000  # words. A smaller file says less than the word list about which words are common
MOST_WORDS = 30  # a longer text is a description, which is left as it is


@cache
def _usual_meanings() -> dict[str, list[str]]:
    text = (resources.files("jobtitles.data") / "short-forms.yaml").read_text("utf-8")
    meanings: dict[str, list[str]] = yaml.load(text, yaml.CBaseLoader)
    return meanings


@lru_cache(maxsize=8)
def listed_meanings(rulebook: Rulebook) -> dict[str, list[str]]:
    """What each short form of one word can mean, by the rules and by data/short-forms.yaml."""
    meanings = dict(_usual_meanings())
    for (short, *more), rule in rulebook.abbreviations.items():
        if not more and len(short) > 1:
            longs = [" ".join(rulebook.punctuation.words(meaning.means)) for meaning in rule.value]
            meanings[short] = sorted({*meanings.get(short, []), *longs} - {short, ""})
    return meanings


def fixed_words(rulebook: Rulebook) -> set[str]:
    """A veto: the words that the user's rules speak of, or that a rule switches off, are never respelt.

    A rule that only gives meanings for some contexts says nothing of the others.
    """
    sections = ("abbreviations", "acronyms", "roles", "levels")
    rules = [rule for rule in rulebook.users_rules if rule.section in sections]
    named = {rule.name.lower() for rule in rules if not _is_for_some_contexts(rule)}
    return named | {" ".join(words) for words in rulebook.left_alone}


def _is_for_some_contexts(rule: Rule) -> bool:
    own = [meaning for meaning in rule.value if meaning != EARLIER] if rule.section == "abbreviations" else []
    return bool(own) and all(
        (one.before or one.after) and one.means.lower() != rule.name.lower() for one in own
    )


def _meanings_by(rule: Rule, builtin: bool) -> list[Meaning]:
    """The built-in meanings of an abbreviation, or the user's own."""
    return [meaning for meaning in rule.value if (meaning.inherited_from or rule).builtin == builtin]


def ends_a_phrase(table: WordTable) -> Flags:
    """Whether each row is last in its phrase, as `finance` often is and `financial` seldom."""
    return ~table.precedes(table.is_word & ~table.has(NUMBER) | table.has(LISTING_GLUE | SLASH))


class FileWords:
    """The words of a file's titles, without marks or glue. Titles of just the same words count once.

    `terms` has a row for each distinct word. The arrays have one for each word of each title, and `word`
    and `short` are numbers in `terms`. They differ where a built-in rule chose among several meanings,
    as `engineer` for `Eng`, which the file's evidence may overrule.
    """

    def __init__(self, table: WordTable, is_at_width: Flags, parser: Parser, lexicon: Lexicon) -> None:
        self.parser, self.rulebook, self.lexicon, self.title_count = (
            parser,
            parser.rulebook,
            lexicon,
            table.title_count,
        )
        self._rows = (
            table.is_word & (table.titles.total(table.is_word) <= MOST_WORDS)[table.title_id]
        ).nonzero()[0]
        texts, word, short = self._number_words(table.take(self._rows))
        self._first_rows = np.searchsorted(table.title_id[self._rows], np.arange(table.title_count + 1))
        self._copy_of = _first_copies(pair(word, short), self._first_rows)
        once = (self._copy_of == np.arange(table.title_count))[table.title_id[self._rows]]

        self.table, self.word, self.short = table.take(self._rows[once]), word[once], short[once]
        self.title = self.table.title_id
        self.terms = self._describe(texts)
        self.has_before, self.has_after = ~self.table.opens_title, ~np.roll(self.table.opens_title, -1)
        self.is_last = ends_a_phrase(table)[self._rows[once]]
        self.ends_at_width = (
            flagged(self._copy_of[is_at_width], table.title_count)[self.title] & ~self.has_after
        )

        hashes, in_full = self.terms["hash"].to_numpy(), self.terms["in_full"].to_numpy()
        self.hashes: Hashes = hashes[self.word]
        self.own_bags, self.bag_number = (
            self.bags(self.hashes),
            pd.factorize(self.bags(hashes[self.short]))[0],
        )
        self.pairs = PairCounts(self.hashes[self.has_after], self.hashes[self.has_before])
        self._uses = Tally(hashes, in_full)
        # How far from chance it is that a title has all the other words of each word's title.
        titles = np.log(table.title_count + SMALL_FILE / 100)
        rarity = (titles - np.log(in_full + 1))[self.word]
        self.rarity_of_rest: Floats = np.bincount(self.title, rarity)[self.title] - rarity - titles

    def hash_stems(self, words: list[str]) -> Hashes:
        return hash_words(stems(words, self.rulebook, self.lexicon))

    def share(self, listed: Integers, hashes: Hashes) -> Floats:
        """The log of each word's share of all words, by the reference titles that are `listed` for it and the file."""
        return np.log(np.exp(self.lexicon.share(listed)) + self._uses[hashes] / (len(self.word) + SMALL_FILE))

    def bags(self, hashes: Hashes) -> Hashes:
        """For each title, a number for its words in any order: the sum of their hashes."""
        bags = np.zeros(self.title_count, np.uint64)
        np.add.at(bags, self.title, hashes)
        return bags

    def others_in_title(self, flags: Flags, rows: Integers) -> Integers:
        """For each of these rows, how many other words of its title are flagged."""
        return self.table.titles.total(flags)[self.title[rows]] - flags[rows].astype(np.int64)

    def in_every_copy(self, candidates: pd.DataFrame) -> pd.DataFrame:
        """Each title's candidates for its copies too, with their `title` and their `row` in the whole word table."""
        row = candidates["row"].to_numpy()
        firsts = np.searchsorted(self.title[row], np.arange(self.title_count + 1))
        at, title = spread(firsts[self._copy_of], firsts[self._copy_of + 1])
        place = row - np.searchsorted(self.title, self.title[row])
        return candidates.take(at).assign(title=title, row=self._rows[self._first_rows[title] + place[at]])

    @cached_property
    def is_shortened(self) -> Flags:
        """Whether each word is plainly written short, as `Asst`, `Spec` and `Plnt` are."""
        lengths = pc.utf8_length(self.table.forms.array).to_numpy()
        written, terms = self.table.written, self.terms
        by_rule = (lengths[written] + 1 < lengths[self.table.shown]) & (written != np.roll(written, 1))
        looks_short = terms["has_meanings"] | ~terms["real"] & terms["text"].str.fullmatch(".[^aeiou]{2,}")
        return np.asarray(by_rule | looks_short.to_numpy()[self.word])

    @cached_property
    def is_users_choice(self) -> Flags:
        """Whether each word is a meaning that the user added to a short form. It is evidence, and stays."""
        rules = self.rulebook.abbreviations.values()
        own = {meaning.means.lower() for rule in rules for meaning in _meanings_by(rule, builtin=False)}
        return np.asarray((self.short != self.word) & self.terms["text"].isin(own).to_numpy()[self.word])

    def _number_words(self, table: WordTable) -> tuple[list[str], Integers, Integers]:
        """The distinct words in alphabetical order, and each row's `word` and `short` among them."""
        chosen = [
            short
            for (short, *more), rule in self.rulebook.abbreviations.items()
            if not more
            and any(meaning.before or meaning.after for meaning in _meanings_by(rule, builtin=True))
            if all(meaning.means.isalpha() for meaning in rule.value)
        ]
        as_written = pc.index_in(pc.utf8_lower(table.forms.array), pa.array(chosen, TEXT)).fill_null(NOWHERE)
        short = np.append(table.vocabulary.add(chosen), NOWHERE)[as_written.to_numpy()][table.written]
        short = np.where((short == NOWHERE) | table.has(RANK) & ~table.has(ROLE), table.word, short)
        used = flagged(np.append(table.word, short), len(table.vocabulary)).nonzero()[0]
        used = used[pc.sort_indices(table.vocabulary.array.take(used)).to_numpy()]
        numbers = np.zeros(len(table.vocabulary), np.int64)
        numbers[used] = np.arange(len(used))
        return table.vocabulary.array.take(used).to_pylist(), numbers[table.word], numbers[short]

    def _describe(self, texts: list[str]) -> pd.DataFrame:
        """Each word's `text` and `hash`, its entry in the word list, and how the file and the rules use it."""
        book, table, plain = self.rulebook, self.table, without_all_accents(texts)
        terms = self.lexicon.look_up(plain).assign(text=pd.array(plain, "str"), hash=self.hash_stems(texts))
        in_capitals = pc.utf8_is_upper(table.forms.array).to_numpy(zero_copy_only=False)[table.written]
        has_lower_case = pc.match_substring_regex(table.forms.array, "[a-z]").to_numpy(zero_copy_only=False)
        is_mixed = table.titles.any(has_lower_case[table.written])[self.title]

        def uses(flags: Flags) -> Integers:
            return np.bincount(self.short[flags], minlength=len(texts))

        return terms.assign(
            uses=np.bincount(self.short, minlength=len(texts)),
            in_full=np.bincount(self.word, minlength=len(texts)),
            capitals=uses(in_capitals & is_mixed) / np.maximum(uses(is_mixed), 1),
            has_meanings=terms["text"].isin(listed_meanings(book)),
            acronym=terms["text"].isin([words[0] for words in book.acronyms]),
            named=terms["text"].isin([*book.roles, *book.glue, *(words[0] for words in book.levels)]),
            fixed=terms["text"].isin(fixed_words(book))
            | ~terms["text"].str.fullmatch(f"[a-z]{{2,{LONGEST}}}"),
        )


def _first_copies(words: Integers, first_rows: Integers) -> Integers:
    """For each title, the first one with the same words in the same order."""
    places = np.arange(len(words)) - first_rows[:-1].repeat(np.diff(first_rows))
    running = np.append(np.uint64(0), pd.util.hash_array(words * MOST_WORDS + places).cumsum())
    codes = pd.factorize(np.diff(running[first_rows]))[0]
    return np.unique(codes, return_index=True)[1][codes]
