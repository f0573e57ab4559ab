"""The files that the spelling model learns from, and which of their candidates are right.

Made-up files give many answers, of every kind and for files of every size. Labelled files give few, but only they
show how often a real name, acronym or foreign word looks like a short form.
"""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from random import Random

import numpy as np
import pandas as pd
import pyarrow as pa
from build_word_list import count_pairs, neighbours
from made_up_files import Written, payroll, short_forms_of, typed

from jobtitles.canonical.parser import Parser
from jobtitles.canonical.stems import stems
from jobtitles.rulebook.load import load_rules
from jobtitles.spelling.known import describe_words, listed_meanings
from jobtitles.spelling.learn import weigh_spellings
from jobtitles.spelling.model import Kind
from jobtitles.words.arrays import NOWHERE
from jobtitles.words.lexicon import Lexicon, load_lexicon

RARE = 4  # half of the real words in fewer reference titles are hidden, to stand for names that no list has
MADE_UP = 0.05  # a made-up word counts for this much of a labelled one
LONG_WORD = re.compile(r"\b[A-Z][a-z]{8,}\b")
PARSER = Parser(load_rules())
CREDULOUS = {"a twin": {"has_twin": np.full(len(Kind), 5.0)}}  # a model that believes any twin
LISTED = listed_meanings(PARSER.rulebook)


@dataclass(frozen=True)
class MadeUpFile:
    """Made-up titles, and the word list as it would be had it never seen their sources."""

    written: list[Written]
    lexicon: Lexicon

    @property
    def titles(self) -> pd.Series:
        return pd.Series([each.title for each in self.written], dtype="str")

    def label(self, found: pd.DataFrame) -> pd.DataFrame:
        """The candidates whose answer is known, with whether each is `right`, and its `weight`."""
        short, kind = found["short"], found["kind"]
        written, twins = ([self.written[number] for number in found[side]] for side in ("title", "twin"))
        pairs, words = list(zip(written, twins, strict=True)), list(zip(written, short, strict=True))
        meant = pd.Series([title.meanings.get(word, "") for title, word in words], dtype="str")
        is_one_job = (found["twin"] != NOWHERE) & np.array([a.source == b.source for a, b in pairs])
        is_its_start = np.array([a.uncut.startswith(b.title.lower()) for a, b in pairs])
        is_made_up = (meant != "") | (kind == Kind.WIDTH)
        is_right = (
            (_stemmed(meant) == _stemmed(found["long"]))
            | is_made_up & (is_one_job | (kind == Kind.FUSED))
            | (kind == Kind.ECHO)
            | (kind == Kind.WIDTH) & is_its_start
            | found["by_rule"] & ~is_made_up
        )
        # Only the units that end a made-up title are acronyms whose meaning is known to be no phrase of the file.
        is_unit = np.array(
            [title.uncut != "" and title.source.endswith(word.upper()) for title, word in words]
        )
        is_unsure = (_may_be_short(found) | is_one_job).groupby(found["doubt"]).transform("any")
        is_unsure |= (kind == Kind.ACRONYM) & ~is_unit
        # A small file counts for more than its few titles, or the model would know nothing of small files.
        weight = MADE_UP * np.clip(300 / len(self.written), 1, 8)
        return found.assign(right=is_right, weight=weight)[is_made_up | ~is_unsure]


@dataclass(frozen=True)
class LabelledFile:
    """A real file. Its table has every `title`, and for some a `word`, what that `meant`, and the title's `job`.

    `meant` is the word in full, several meanings with `/` between, `=` for a word that is to stay, or `?` for a code.
    """

    table: pd.DataFrame
    lexicon: Lexicon

    @property
    def titles(self) -> pd.Series:
        return pd.Series(sorted(set(self.table["title"])), dtype="str")

    def label(self, found: pd.DataFrame) -> pd.DataFrame:
        """The candidates of the labelled words. One is also right if its twin is the same job."""
        labels = self.table.dropna(subset="meant").rename(columns={"title": "text", "word": "short"})
        found = found.assign(text=self.titles.array.take(found["title"])).merge(labels, on=["text", "short"])
        if found.empty:
            return found
        meanings = found["meant"].str.split("/").explode()
        is_meant = (_stemmed(meanings) == _stemmed(found["long"])[meanings.index]).groupby(level=0).any()
        jobs = self.table.groupby("title")["job"].first()[self.titles].to_numpy()
        is_one_job = (found["twin"] != NOWHERE) & found["job"].notna() & (found["job"] == jobs[found["twin"]])
        # To split `backwaiter` does no harm, and shows its role.
        is_harmless = (found["names_a_post"] > 0) & (found["whole_is_real"] == 0)
        is_apart = (found["kind"] == Kind.FUSED) & (is_harmless | ~found["meant"].isin(["=", "?"]))
        is_right = is_meant | is_apart | is_one_job | (found["kind"] == Kind.ECHO)
        # `Environment Officer` is meant as it is written, and yet is an `Environmental Officer`.
        is_unsure = (is_one_job & (found["meant"] == "=")).groupby(found["doubt"]).transform("any")
        return found.assign(right=is_right, weight=1.0)[~is_unsure]


def make_files(onet: pd.DataFrame, adverts: pd.DataFrame, count: int) -> Iterator[MadeUpFile]:
    """Payrolls from a few fields of O*NET or from one employer's adverts, and typed files from all adverts."""
    chance, forms = Random(0), short_forms_of(LISTED)
    fields = list(onet.groupby(onet["code"].str[:4])["title"].agg(list))
    employers = [
        titles for titles in adverts.groupby("employer")["title"].agg(set).map(sorted) if len(titles) > 60
    ]
    every_advert = sorted(set(adverts["title"]))
    for number in range(count):
        if number % 10 == 0:
            sources = chance.sample(every_advert, chance.choice([2_000, 10_000, 30_000]))
        elif number % 10 < 5:
            sources = chance.sample(every_advert, chance.choice([1, 1, 2, 5, 20]))
        else:
            groups = chance.sample(fields if number % 2 else employers, chance.choice([3, 6, 15]))
            sources = [title for group in groups for title in chance.sample(group, min(len(group), 120))]
        is_typed = number % 10 < 3
        titles = (
            typed(sources, forms, chance)
            if is_typed
            else payroll(sources, chance.sample(every_advert, 60), forms, chance)
        )
        if number % 20 == 5:  # a payroll among other files
            sources, others = (
                sources + (more := chance.sample(every_advert, 3_000)),
                typed(more, forms, chance),
            )
            titles += others
        if titles:
            yield MadeUpFile(list({each.title: each for each in titles}.values()), _without(sources, chance))


def make_pairs(onet: pd.DataFrame, count: int) -> Iterator[MadeUpFile]:
    """Files of two titles: one job spelt in two ways, or two jobs as alike as `Plan Checker` and `Plant Checker`."""
    chance, forms = Random(0), short_forms_of(LISTED)
    codes = onet.groupby("title")["code"].agg(set)
    titles = pd.Series(codes.index)
    respelt = (typed([title], forms, chance) for title in chance.sample(list(titles), len(titles)))
    yield from (
        MadeUpFile(pair, load_lexicon()) for pair in islice((two for two in respelt if len(two) == 2), count)
    )

    # A typist seldom cuts a word short, but an analyst who tries two titles does: `Hortic Aide`.
    for title in chance.sample([title for title in titles if LONG_WORD.search(title)], count):
        long = chance.choice(LONG_WORD.findall(title))
        short = long[: chance.randint(5, len(long) - 3)]
        cut = Written(title.replace(long, short), title, {short.lower(): long.lower()})
        yield MadeUpFile([Written(title, title), cut], load_lexicon())

    _, (_, found, *_) = weigh_spellings(titles, PARSER.parse(titles).words, PARSER, load_lexicon(), CREDULOUS)
    twins = found.where(found["twin_in_full"] & (found["kind"] != Kind.LISTED), "title", "twin")
    alike = sorted({(titles[a], titles[b]) for a, b in zip(*twins.values(), strict=True)})
    apart = [(a, b) for a, b in alike if codes[a].isdisjoint(codes[b])]
    for a, b in chance.sample(apart, min(count, len(apart))):
        yield MadeUpFile([Written(a, a), Written(b, b)], load_lexicon())


def _without(sources: list[str], chance: Random) -> Lexicon:
    lexicon = load_lexicon()
    uses = Counter(word for title in set(PARSER.canonical_titles(sources)) for word in title.split())
    words, pairs = lexicon.words.to_pandas(), lexicon.side_by_side.to_pandas()
    here = pd.Series(uses, dtype=int).reindex(words["word"], fill_value=0).to_numpy()
    words["titles"] = (words["titles"] - here).clip(0)
    is_hidden = (
        (here > 0)
        & (words["titles"] < RARE)
        & (np.random.default_rng(chance.randrange(2**32)).random(len(here)) < 0.5)
    )
    own = count_pairs(neighbours(sources, lexicon)).reindex(
        pd.MultiIndex.from_frame(pairs[["first", "second"]]), fill_value=0
    )
    times = pairs["titles"] - own.to_numpy()
    side_by_side = lexicon.side_by_side.set_column(2, "titles", pa.array(times)).filter(pa.array(times > 1))
    return Lexicon(pa.Table.from_pandas(words[~is_hidden], lexicon.words.schema), side_by_side)


def _may_be_short(found: pd.DataFrame) -> pd.Series:
    """The sources have short forms and slips of their own. Those are no examples of words to leave as they are."""
    short, kind, size, has_twin = found["short"], found["kind"], found["short"].str.len(), found["twin"] >= 0
    is_real = describe_words(short.tolist(), PARSER.rulebook, load_lexicon())["is_real"]
    return found["may_stay"] & (
        (kind == Kind.LISTED) & (~is_real | has_twin)
        | ~is_real & has_twin & (size > 4)
        | ~is_real & (kind == Kind.TYPO) & (size > 7)
        | (found["whole_is_real"] == 0) & (kind == Kind.FUSED)
    )


def _stemmed(texts: pd.Series) -> pd.Series:
    distinct = texts.unique().tolist()
    spelt = [text.split() for text in PARSER.canonical_titles(distinct)]
    words = sorted({word for text in spelt for word in text})
    stem = dict(zip(words, stems(words, PARSER.rulebook, load_lexicon()), strict=True))
    return texts.map(dict(zip(distinct, (" ".join(map(stem.get, text)) for text in spelt), strict=True)))
