"""How messy some titles are, as they were written."""

from dataclasses import dataclass

import pandas as pd

from jobtitles.canonical.parser import Parser
from jobtitles.rulebook.patterns import TIMEOUT_SECONDS, check_pattern, too_slow
from jobtitles.rulebook.rule import StepKind
from jobtitles.words.index import WordIndex
from jobtitles.words.lexicon import SHORT_FORM, load_lexicon

EXAMPLES = 3


@dataclass(frozen=True, eq=False)
class Profile:
    """Counts of the titles before any cleaning. Every table has most rows first."""

    rows: int
    missing: int  # rows with no title, or one such as `Not Provided`
    titles: pd.DataFrame  # `title, rows`, but for the missing ones
    words: pd.DataFrame  # `word, rows, titles` that hold it
    mess: pd.DataFrame  # `kind, rows, titles, examples`, a row for each kind, in a fixed order
    forms: pd.DataFrame  # `kind, form, rows, titles`, such as the glue word `to`
    matches: pd.DataFrame | None  # `title, rows` that match the pattern, if one was given


def profile_titles(counted: pd.DataFrame, parser: Parser, pattern: str | None) -> Profile:
    """The profile of each distinct `title` with its `rows`."""
    counted = counted.sort_values("rows", ascending=False, kind="stable", ignore_index=True)
    matches = None if pattern is None else _matching(counted, pattern)
    parsed = parser.parse(counted["title"])
    titles = counted[parsed.words.titles.any(parsed.words.is_word)]
    words = _pieces(titles["title"].str.lower().str.replace(r"[^\pL\pM\pN]+", " ", regex=True))
    kinds = _find_mess(
        titles, words, parsed.steps.to_frame(StepKind.ABBREVIATION).set_index("title_id"), parser
    )

    mess = []
    for kind, found in kinds.items():
        holders = titles.loc[found.index.unique().sort_values()]
        mess.append((kind, holders["rows"].sum(), len(holders), holders["title"].head(EXAMPLES).tolist()))
    forms = pd.concat({kind: _tally(found, titles, "form") for kind, found in kinds.items()}, names=["kind"])
    return Profile(
        rows=int(counted["rows"].sum()),
        missing=int(counted["rows"].sum() - titles["rows"].sum()),
        titles=titles[["title", "rows"]].reset_index(drop=True),
        words=_tally(words, titles, "word"),
        mess=pd.DataFrame(mess, columns=["kind", "rows", "titles", "examples"]),
        forms=forms.reset_index("kind").reset_index(drop=True),
        matches=matches,
    )


def _find_mess(
    titles: pd.DataFrame, words: pd.Series, spelt_out: pd.DataFrame, parser: Parser
) -> dict[str, pd.Series]:
    """For each kind of mess, every form of it that was found, on the index of its title."""
    marks = titles["title"].str.replace(r"[^\pP\pS]+", "", regex=True).str.replace("(.)", r"\1 ", regex=True)
    # Whether `IV` is a numeral, or `St` is short for something, depends on its place: the rules have decided.
    short, long = spelt_out["before"].rename_axis(None), spelt_out["after"].rename_axis(None)
    is_number, is_longer = long.str.isdecimal(), long.str.len() > short.str.len()

    short_words = words[words.str.match(SHORT_FORM)].drop_duplicates()
    unknown = short_words[~load_lexicon().knows(short_words.tolist())]
    is_roman = r"[ivx]+$"
    unlisted = words[words.isin(unknown[~unknown.str.match(is_roman)])]
    return {
        "punctuation": _pieces(marks),
        "glue words": words[words.isin(list(parser.rulebook.glue))],
        "roman numerals": short[is_number & short.str.match(is_roman)],
        "likely abbreviations": pd.concat([short[is_longer & ~is_number], unlisted]),
    }


def _pieces(texts: pd.Series) -> pd.Series:
    """The pieces of each text, on the index of their text."""
    index = WordIndex.of(texts.str.strip())
    return pd.Series(
        pd.array(index.vocabulary, dtype="str").take(index.ids), texts.index.to_numpy()[index.owners]
    )


def _tally(found: pd.Series, titles: pd.DataFrame, name: str) -> pd.DataFrame:
    """How many rows and titles hold each thing found."""
    held = found.rename(name).reset_index().drop_duplicates()
    held["rows"] = held["index"].map(titles["rows"])
    totals = held.groupby(name, as_index=False).agg(rows=("rows", "sum"), titles=("rows", "size"))
    return totals.sort_values("rows", ascending=False, kind="stable", ignore_index=True)


def _matching(counted: pd.DataFrame, source: str) -> pd.DataFrame:
    pattern = check_pattern(source, "--pattern")

    def matches(title: str) -> bool:
        try:
            return bool(pattern.search(title, timeout=TIMEOUT_SECONDS))
        except TimeoutError:
            raise too_slow("--pattern", title) from None

    return counted[counted["title"].map(matches).astype(bool)].reset_index(drop=True)
