"""Rebuild data/words.parquet and data/word-pairs.parquet. data/README.md names the sources.

    python scripts/build_word_list.py --reference onet-titles.csv esco-titles.csv \
        --descriptions onet-occupations.csv esco-occupations.csv --adverts advert-titles.csv.gz \
        --dictionaries american-english british-english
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
from jobtitles.jobs.lexicon import COMMON, Lexicon
from jobtitles.jobs.vocabulary import stems, without_accents
from jobtitles.rulebook.load import load_rules

DATA = Path(__file__).parent.parent / "data"
WORD = regex.compile(r"\p{L}+(?:['’]\p{L}+)?")
MIN_ADVERTS = 3  # fewer, and an advert's word may be one employer's slip
MIN_ACRONYM_USES = 15  # fewer, and it is more likely to be another employer's short form: OFC, EMP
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
    words = {
        plain(entry)
        for entry in entries
        if entry.islower() and regex.search("[aeiouy]", entry[1:] + entry[:1] * (len(entry) < 4))
    }
    return words, {plain(entry) for entry in entries if entry.istitle() and len(entry) > 4}


def word_list(
    reference: list[str], prose: list[str], adverts: list[str], dictionaries: list[Path]
) -> pd.DataFrame:
    ordinary, names = dictionary_words(dictionaries)
    in_reference, in_prose, in_adverts = count_words(reference), count_words(prose), count_words(adverts)
    titles = in_reference + in_adverts
    shown = {
        word: form
        for word, form in usual_forms(reference + adverts).items()
        if not (word in ordinary and len(word) > 4)
    }
    seen = {
        word
        for word in titles | in_prose
        if word in in_reference or word in in_prose or titles[word] >= MIN_ADVERTS
    }
    common = [word for word in seen if titles[word] >= COMMON and len(word) > 3 and word not in shown]
    unlisted = seen - ordinary - names - shown.keys()
    misspelt = {
        short
        for short, long, fit in all_fits(list(unlisted), common)
        if (
            titles[long] >= COMMONER * titles[short]
            or (fit in (Fit.CUT, Fit.DROPPED) and long in ordinary and len(long) > len(short) + 1)
        )
        and (
            (in_prose[short] < 2 and (in_reference[short] < 3 or len(short) < 6))
            or (fit is Fit.TYPO and len(short) > 6 and titles[long] >= COMMONER**2 * titles[short])
        )
    }
    is_word = regex.compile(r"(?=.+[aeiouy]).{4,}|.*\P{Latin}.*").fullmatch
    real = ordinary | names | shown.keys() | set(filter(is_word, unlisted - misspelt))
    words = sorted(word for word in real if len(word) > 1)
    return pd.DataFrame(
        {
            "word": words,
            "real": True,
            "titles": [titles[w] for w in words],
            "shown": [shown.get(w, "") for w in words],
        }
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
    for name in ("reference", "descriptions", "adverts", "dictionaries"):
        parser.add_argument(f"--{name}", nargs="+", type=Path, required=True)
    paths = parser.parse_args()
    reference, adverts = read_column(paths.reference, "title"), read_column(paths.adverts, "title")
    words = word_list(reference, read_column(paths.descriptions, "description"), adverts, paths.dictionaries)
    for name, table in {"words": words, "word-pairs": pair_list(reference + adverts, words)}.items():
        table.to_parquet(DATA / f"{name}.parquet", index=False, compression="zstd", store_schema=False)
        print(f"{name}: {len(table):,}")


if __name__ == "__main__":
    main()
