"""Rebuild data/words.parquet, word-pairs.parquet and compounds.parquet. data/README.md names the sources.

    python scripts/build_word_list.py --onet onet-titles.csv --esco esco-titles.csv \
        --descriptions onet-occupations.csv esco-occupations.csv --adverts advert-titles.csv.gz \
        --dictionaries american-english british-english --large-dictionaries american-english-huge
"""

import argparse
from collections import Counter, defaultdict
from collections.abc import Iterable
from pathlib import Path

import numpy as np
import pandas as pd
import pyarrow as pa
import regex

from jobtitles.canonical.parser import Parser
from jobtitles.canonical.stems import stems, without_accents
from jobtitles.rulebook.load import load_rules
from jobtitles.spelling.letters import fits
from jobtitles.spelling.model import Kind
from jobtitles.words.kinds import LISTING_GLUE, NUMBER, SLASH
from jobtitles.words.lexicon import COMMON, END, Lexicon

DATA = Path(__file__).parent.parent / "data"
WORD = regex.compile(r"\p{L}+(?:['’]\p{L}+)?")
MIN_ADVERTS = 3  # fewer, and an advert's word may be one employer's slip
MIN_ACRONYM_USES = 15  # fewer, and it is more likely to be another employer's short form: OFC, EMP
MIN_PARTICLE_USES = 20  # in lower case among capitals, for a word as short as `de` or `und` to count as real
USUAL_SHARE = 0.6  # of its uses in mixed-case titles, for `HVAC` or `iOS` to be the way to write a word
# A word outside the dictionaries is a misspelling when the word that it fits is this much commoner.
COMMONER = 10
LEAST_CHANCE = -7  # as a logarithm, that people would shorten a word just so
# Two words are a compound when this many titles have them side by side, and this share of those have no `and` between.
COMPOUND_USES, COMPOUND_SHARE = 10, 0.3


def plain(word: str) -> str:
    return without_accents(word.lower()).replace("'", "").replace("’", "")


def count_words(texts: Iterable[str]) -> Counter[str]:
    return Counter(word for text in texts for word in set(map(plain, WORD.findall(text))))


def usual_forms(titles: Iterable[str]) -> dict[str, str]:
    """The words that are mostly written with inner capitals, by people who use lower case too."""
    forms: dict[str, Counter[str]] = defaultdict(Counter)
    for title in titles:
        if not (title.isupper() or title.islower() or title.istitle()):
            for word in filter(str.isalpha, WORD.findall(title)):
                forms[plain(word)][word] += 1
    usual = {word: (*seen.most_common(1)[0], seen.total()) for word, seen in forms.items()}
    return {
        word: form
        for word, (form, uses, total) in usual.items()
        if form.isascii() and form[1:] != word[1:] and uses >= max(MIN_ACRONYM_USES, USUAL_SHARE * total)
    }


def dictionary_words(paths: Iterable[Path]) -> tuple[set[str], set[str]]:
    """The ordinary words and the names. Dictionaries list abbreviations too, which are short or lack vowels."""
    entries = [entry for path in paths for entry in path.read_text().split() if entry.isalpha()]
    words = {plain(entry) for entry in entries if entry.islower() and regex.search("[aeiouy]", entry)}
    return words, {plain(entry) for entry in entries if entry.istitle() and len(entry) > 4}


def holders(path: Path) -> set[str]:
    """From a large dictionary, only the words for people, such as `shelver`. Its other words look like slips."""
    return set(regex.findall(r"(?m)^[a-z]{4,}(?:er|or|ist|ian|man|ess)$", path.read_text()))


def word_list(
    onet: list[str],
    esco: list[str],
    prose: list[str],
    adverts: list[str],
    dictionary: set[str],
    names: set[str],
) -> pd.DataFrame:
    in_onet, in_esco, in_prose, in_adverts = map(count_words, (onet, esco, prose, adverts))
    titles = in_onet + in_esco + in_adverts
    forms = usual_forms(onet + esco + adverts)
    shown = {word: form for word, form in forms.items() if not (word in dictionary and len(word) > 4)}
    seen = {
        *in_onet,
        *in_esco,
        *in_prose,
        *(word for word, uses in in_adverts.items() if uses >= MIN_ADVERTS),
    }
    common = [word for word in seen if titles[word] >= COMMON and len(word) > 3 and word not in shown]
    unlisted = seen - dictionary - names - shown.keys()

    def is_misspelt(short: str, long: str, fit: Kind) -> bool:
        """O*NET has short forms but hardly a typo. ESCO has a few of both, and adverts have many."""
        if short in in_onet:
            return fit == Kind.CUT and len(short) < 6 and long in dictionary and short not in in_prose
        if short in in_esco or short in in_prose:
            return fit == Kind.TYPO and len(short) > 5 and titles[long] >= COMMONER**2 * titles[short]
        is_clipped = fit in (Kind.CUT, Kind.DROPPED) and long in dictionary and len(long) > len(short) + 1
        return is_clipped or titles[long] >= COMMONER * titles[short]

    shorts, longs = (
        sorted(filter(regex.compile("[a-z]{2,24}").fullmatch, side)) for side in (unlisted, common)
    )
    found = fits(np.array(shorts, object), np.array(longs, object))
    kinds = [kind if kind in (Kind.CUT, Kind.DROPPED) else Kind.TYPO for kind in found["kind"]]
    misspelt = {
        shorts[short]
        for short, long, letters, kind in zip(
            found["short"], found["long"], found["letters"], kinds, strict=True
        )
        if (len(shorts[short]) > 4 if kind == Kind.TYPO else letters > LEAST_CHANCE)
        and is_misspelt(shorts[short], longs[long], kind)
    }
    is_word = regex.compile(r"(?=.*[aeiouy].).{4,}|.*\P{Latin}.*").fullmatch
    in_lower_case = Counter(word for title in adverts if not title.islower() for word in WORD.findall(title))
    particles = {word for word in unlisted if len(word) < 4 and in_lower_case[word] >= MIN_PARTICLE_USES}
    real = particles | dictionary | names | shown.keys() | set(filter(is_word, unlisted - misspelt))
    words = pd.DataFrame({"word": sorted(word for word in real if len(word) > 1), "real": True})
    return words.assign(
        titles=[titles[word] for word in words["word"]], shown=[shown.get(word, "") for word in words["word"]]
    )


def neighbours(titles: list[str], lexicon: Lexicon) -> pd.DataFrame:
    """The stems that stand side by side in each distinct canonical title, and whether as a `list`.

    A word that ends a phrase is also followed by END.
    """
    parser = Parser(load_rules())
    table = parser.parse(titles).words
    table = table.where(~table.text().to_pandas().duplicated().to_numpy()[table.title_id])
    stem, rows = np.array(stems(table.vocabulary.texts, parser.rulebook, lexicon), object), table.word_rows
    after, has_after = table.word_beside(rows, 1)
    pairs = pd.DataFrame({"first": stem[table.word[rows]], "second": stem[table.word[after]]})
    pairs["list"] = table.precedes(table.has(LISTING_GLUE | SLASH))[rows]
    pairs["close"] = after == rows + 1
    ends_a_phrase = ~table.precedes(table.is_word & ~table.has(NUMBER) | table.has(LISTING_GLUE | SLASH))
    return pd.concat([pairs[has_after], pairs[ends_a_phrase[rows]].assign(second=END, close=False)])


def count_pairs(pairs: pd.DataFrame) -> pd.Series:
    """How many titles have each two words side by side, in either order."""
    in_order = np.sort(pairs[["first", "second"]].to_numpy(object), axis=1)
    return pd.DataFrame(in_order, columns=["first", "second"]).value_counts().sort_index().rename("titles")


def pair_lists(titles: list[str], words: pd.DataFrame) -> dict[str, pd.DataFrame]:
    """The common words that stand side by side in two titles or more, and the compounds that could be lists."""
    lexicon = Lexicon(pa.table({name: words[name].tolist() for name in words}), pa.table({}))
    common = [END, *stems(words.loc[words["titles"] >= COMMON, "word"].tolist(), load_rules(), lexicon)]
    pairs = neighbours(titles, lexicon)
    pairs = pairs[pairs["first"].isin(common) & pairs["second"].isin(common)]
    counts, ways = (
        count_pairs(pairs),
        pairs.groupby(pairs["first"] + " " + pairs["second"])[["close", "list"]].sum(),
    )
    is_compound = (ways["close"] >= COMPOUND_USES) & (ways["close"] >= COMPOUND_SHARE * ways.sum(axis=1))
    return {
        "word-pairs": counts[counts > 1].reset_index(),
        "compounds": pd.DataFrame({"words": ways.index[is_compound]}),
    }


def read_column(paths: list[Path], name: str) -> list[str]:
    return sorted(
        {text for path in paths for text in pd.read_csv(path, dtype=str, keep_default_na=False)[name]}
    )


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    for name in ("onet", "esco", "descriptions", "adverts", "dictionaries", "large-dictionaries"):
        parser.add_argument(f"--{name}", nargs="+", type=Path, required=True)
    paths = parser.parse_args()
    onet, esco, adverts = (read_column(files, "title") for files in (paths.onet, paths.esco, paths.adverts))
    ordinary, names = dictionary_words(paths.dictionaries)
    names |= set().union(*map(holders, paths.large_dictionaries))
    words = word_list(onet, esco, read_column(paths.descriptions, "description"), adverts, ordinary, names)
    for name, table in {"words": words, **pair_lists(onet + esco + adverts, words)}.items():
        table.to_parquet(DATA / f"{name}.parquet", index=False, compression="zstd", store_schema=False)
        print(f"{name}: {len(table):,}")


if __name__ == "__main__":
    main()
