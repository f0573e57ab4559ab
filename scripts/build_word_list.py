"""Rebuild data/words.parquet and data/word-pairs.parquet. data/README.md names the sources.

    python scripts/build_word_list.py --onet onet-titles.csv --esco esco-titles.csv \
        --descriptions onet-occupations.csv esco-occupations.csv --adverts advert-titles.csv.gz \
        --dictionaries american-english british-english --large-dictionaries american-english-huge
"""

import argparse
from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import pairwise
from pathlib import Path

import pandas as pd
import pyarrow as pa
import regex

import jobtitles
from jobtitles.jobs.fit import Fit, all_fits
from jobtitles.jobs.vocabulary import stems, without_accents
from jobtitles.rulebook.load import load_rules
from jobtitles.words.lexicon import COMMON, Lexicon

DATA = Path(__file__).parent.parent / "data"
WORD = regex.compile(r"\p{L}+(?:['’]\p{L}+)?")
MIN_ADVERTS = 3  # fewer, and an advert's word may be one employer's slip
MIN_ACRONYM_USES = 15  # fewer, and it is more likely to be another employer's short form: OFC, EMP
MIN_PARTICLE_USES = 20  # in lower case among capitals, for a word as short as `de` or `und` to count as real
USUAL_SHARE = 0.6  # of its uses in mixed-case titles, for `HVAC` or `iOS` to be the way to write a word
# A word outside the dictionaries is a misspelling when the word that it fits is this much commoner.
COMMONER = 10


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

    def is_misspelt(short: str, long: str, fit: Fit) -> bool:
        """O*NET has short forms but hardly a typo. ESCO has a few of both, and adverts have many."""
        if short in in_onet:
            return fit is Fit.CUT and len(short) < 6 and long in dictionary and short not in in_prose
        if short in in_esco or short in in_prose:
            return fit is Fit.TYPO and len(short) > 5 and titles[long] >= COMMONER**2 * titles[short]
        is_clipped = fit in (Fit.CUT, Fit.DROPPED) and long in dictionary and len(long) > len(short) + 1
        return is_clipped or titles[long] >= COMMONER * titles[short]

    misspelt = {
        short
        for short, long, fit in all_fits(list(unlisted), common, len(common))
        if is_misspelt(short, long, fit)
    }
    is_word = regex.compile(r"(?=.*[aeiouy].).{4,}|.*\P{Latin}.*").fullmatch
    in_lower_case = Counter(word for title in adverts if not title.islower() for word in WORD.findall(title))
    particles = {word for word in unlisted if len(word) < 4 and in_lower_case[word] >= MIN_PARTICLE_USES}
    real = particles | dictionary | names | shown.keys() | set(filter(is_word, unlisted - misspelt))
    words = pd.DataFrame({"word": sorted(word for word in real if len(word) > 1), "real": True})
    return words.assign(
        titles=[titles[word] for word in words["word"]], shown=[shown.get(word, "") for word in words["word"]]
    )


def pair_list(titles: list[str], words: pd.DataFrame) -> pd.DataFrame:
    """The common words that stand side by side in two canonical titles or more, in either order."""
    common = words.loc[words["titles"] >= COMMON, "word"].tolist()
    lexicon = Lexicon(pa.table({name: words[name].tolist() for name in words}), pa.table({}))
    stem = dict(zip(common, stems(common, load_rules(), lexicon), strict=True))
    canonical = set(jobtitles.canonicalize(pd.Series(titles)))
    neighbours = (pair for title in canonical for pair in pairwise(title.split()))
    pairs = Counter(tuple(sorted((stem[a], stem[b]))) for a, b in neighbours if a in stem and b in stem)
    return pd.DataFrame(
        sorted((*pair, n) for pair, n in pairs.items() if n > 1), columns=["first", "second", "titles"]
    )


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
    for name, table in {"words": words, "word-pairs": pair_list(onet + esco + adverts, words)}.items():
        table.to_parquet(DATA / f"{name}.parquet", index=False, compression="zstd", store_schema=False)
        print(f"{name}: {len(table):,}")


if __name__ == "__main__":
    main()
