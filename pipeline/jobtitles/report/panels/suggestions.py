"""Meanings to offer for short forms, each for one context, with all the rows that it would reach."""

from collections import defaultdict
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from jobtitles.spelling.known import listed_meanings
from jobtitles.words.arrays import TEXT, Integers
from jobtitles.words.lexicon import load_lexicon

if TYPE_CHECKING:
    from jobtitles.stages import Found

# Of the suggested short forms, and again of the unknown ones.
SUGGESTIONS = 30
EXAMPLES = 3
EXAMPLE_LENGTH = 80
START, END = "<start>", "<end>"
COLUMNS = ["short", "after", "before", "meanings", "chance", "elsewhere", "rows", "titles", "examples"]


class _Context(NamedTuple):
    """Where a meaning is to hold, as a rule says it. With neither side, that is everywhere."""

    short: str
    after: str = ""
    before: str = ""


class _Use(NamedTuple):
    """One place where a title has a short form, with the words beside it."""

    title: str
    rows: int
    previous: str
    following: str
    opens_segment: bool
    ends_segment: bool

    def context(self, short: str) -> _Context:
        """The next word of its segment, or else the one before it: `after civil, before <end>`."""
        return (
            _Context(short, self.previous or START, END)
            if self.ends_segment
            else _Context(short, before=self.following)
        )

    def fits(self, context: _Context) -> bool:
        return context.after in ("", self.previous, START * self.opens_segment) and context.before in (
            "",
            self.following,
            END * self.ends_segment,
        )


def suggestions_table(spellings: pd.DataFrame, found: "Found") -> pd.DataFrame:
    """A row for each context, those with a suggested meaning first, and then most rows first.

    Its `meanings` are the suggested ones, of which the first has this `chance`, and then those that the short
    form has `elsewhere`.
    """
    forms = _worth_offering(spellings, found)
    is_applied = spellings["status"].isin(["rule", "learnt"]) & spellings["short"].isin(forms["short"])
    elsewhere = {
        short: list(dict.fromkeys(longs)) for short, longs in spellings[is_applied].groupby("short")["long"]
    }
    uses, weighed = _uses_of(set(forms["short"]), found), _weighed_meanings(forms, found)
    book, has_meaning = found.decisions.parser.rulebook, {*elsewhere, *forms["short"][forms["long"] != ""]}

    offered: dict[_Context, dict[str, float]] = {}
    for short, example in forms[["short", "example"]].to_numpy():
        if use := next((use for use in uses[short] if use.title == example), None):
            is_unheard_of = short not in has_meaning and (short,) not in book.abbreviations
            context = _Context(short) if is_unheard_of else use.context(short)
            if not {context.after, context.before} & book.glue.keys():  # which no rule can have as a context
                offered.setdefault(context, weighed[example, short])

    lines = []
    for context, chances in offered.items():
        reached = {use.title: use.rows for use in uses[context.short] if use.fits(context)}
        rivals = elsewhere.get(context.short, [])
        meanings, chance = (
            list(dict.fromkeys([*chances, *rivals])),
            round(max(chances.values(), default=0.0), 2),
        )
        examples = [title[:EXAMPLE_LENGTH] for title in list(reached)[:EXAMPLES]]
        lines.append((*context, meanings, chance, rivals, sum(reached.values()), len(reached), examples))
    table = pd.DataFrame(lines, columns=COLUMNS)
    return table.take(np.lexsort((-table["rows"], table["chance"] == 0)))


def _worth_offering(spellings: pd.DataFrame, found: "Found") -> pd.DataFrame:
    """The commonest open short forms. A real word must be known as one, or `care` would be offered as `case`."""
    forms = (
        spellings[spellings["status"].isin(["suggested", "unknown"])].groupby("status").head(4 * SUGGESTIONS)
    )
    is_real = load_lexicon().knows(forms["short"].tolist())
    listed = listed_meanings(found.decisions.parser.rulebook)
    is_listed = np.array([short in listed for short in forms["short"].tolist()], bool)
    offered: pd.DataFrame = forms[~is_real | is_listed]
    return offered.groupby("status").head(SUGGESTIONS)


def _weighed_meanings(forms: pd.DataFrame, found: "Found") -> dict[tuple[str, str], dict[str, float]]:
    """For a title and a short form in it, the chance of each meaning that learning weighed, likeliest first."""
    findings = found.findings[found.findings["short"].isin(forms["short"]) & (found.findings["long"] != "")]
    findings = findings.assign(title=found.titles["title"].array.take(findings["title"].to_numpy()))
    findings = findings[findings["title"].isin(forms["example"])].sort_values(
        "probability", ascending=False, kind="stable"
    )
    weighed: dict[tuple[str, str], dict[str, float]] = defaultdict(dict)
    for title, short, long, chance in findings[["title", "short", "long", "probability"]].to_numpy():
        weighed[title, short].setdefault(long, chance)
    return weighed


def _uses_of(shorts: set[str], found: "Found") -> dict[str, list[_Use]]:
    """Where each short form stands, whether or not a rule has spelt it out there, most rows first."""
    words, book = found.parsed.words, found.decisions.parser.rulebook
    vocabulary, forms = words.vocabulary.array, pc.utf8_lower(words.forms.array)
    is_word, is_form = (np.asarray(pc.is_in(texts, pa.array(shorts, TEXT))) for texts in (vocabulary, forms))
    at = np.flatnonzero((is_word[words.word] | is_form[words.written]) & words.is_word)
    rows = found.titles["rows"].to_numpy()[words.title_id[at]]
    order = np.argsort(-rows, kind="stable")[: np.count_nonzero(rows)]
    at, rows = at[order], rows[order]

    def read(some: Integers) -> list[tuple[str, str]]:
        """Each of these rows' word, and what the title had in its place."""
        spelt, written = vocabulary.take(words.word[some]), forms.take(words.written[some])
        return list(zip(spelt.to_pylist(), written.to_pylist(), strict=True))

    def beside(way: int) -> tuple[list[str], list[bool]]:
        nearest, exists = words.word_beside(at, way)
        is_edge = ~exists | (words.segments.of_row[nearest] != words.segments.of_row[at])
        # A rule sees the next word before any context has settled it: `tech`, and not yet `technician`.
        texts = [
            written
            if way > 0 and (written,) in book.abbreviations and written not in book.usual_meanings
            else spelt
            for spelt, written in read(nearest)
        ]
        return [
            text * is_there for text, is_there in zip(texts, exists.tolist(), strict=True)
        ], is_edge.tolist()

    (previous, opens), (following, ends) = beside(-1), beside(1)
    titles = found.titles["title"].take(words.title_id[at]).tolist()
    uses = defaultdict(list)
    for (spelt, written), use in zip(
        read(at), map(_Use, titles, rows.tolist(), previous, following, opens, ends), strict=True
    ):
        uses[spelt if spelt in shorts else written].append(use)
    return uses
