"""Bring the state of a format 1 folder to today's format. The folder itself is not touched."""

import json
import re

import pyarrow as pa

from jobtitles.history.causes import stored
from jobtitles.history.state import COLUMNS, COLUMNS_OF_KINDS
from jobtitles.rulebook.rule import Step, StepKind
from jobtitles.words.arrays import TEXT

# Format 1 stored a step as it was worded for people. The first pattern that fits gives its kind.
_WORDINGS = {
    StepKind.NAMED: r"(same|different|clusters|levels\w*|not_\w+|roles|acronyms|abbreviations|\w+\.\w+): (.*)",
    StepKind.EXTRACT: r"(.*) -> \(extracted\)()",
    StepKind.TAG: r"(.*) -> \(tag (.*)\)",
    StepKind.KEPT: r"(.*) -> \(kept\)()",
    StepKind.MISSING: r"(.*) -> \(missing\)()",
    StepKind.GLUE: r"([^\W_]+) -> \(nothing\)()",
    StepKind.PUNCTUATION: r"(\S*[^\w\s]\S*) -> (?:\(nothing\))?(.*)",
    StepKind.ABBREVIATION: r"(.*?) -> (?:\(nothing\))?(.*)",
}


def upgrade_state(table: pa.Table) -> pa.Table:
    """The state's table with today's columns, and its `rules` as steps.

    It knew only the last rows of each title. Jobs and clusters get no `edition`, so they are labelled anew.
    """
    rules = table["rules"].combine_chunks().dictionary_encode()
    texts = ["".join(map(_as_step, text.splitlines())) for text in rules.dictionary.to_pylist()]
    blank = pa.repeat(pa.scalar("", TEXT), len(table))
    stored_columns = dict(zip(table.column_names, table.columns, strict=True))
    upgraded = {
        "rules": pa.array(texts, TEXT).take(rules.indices),
        "most_rows": table["rows"],
        "edition": blank,
    }
    columns_of = json.dumps({kind: list(columns) for kind, columns in COLUMNS.items()})
    lacking = dict.fromkeys(COLUMNS["titles"], blank) | {"similarity": pa.nulls(len(table), pa.float64())}
    return pa.table(lacking | stored_columns | upgraded, metadata={COLUMNS_OF_KINDS: columns_of})


def _as_step(line: str) -> str:
    where, _, wording = line.partition("\t")
    for kind, pattern in _WORDINGS.items():
        if match := re.fullmatch(pattern, wording):
            return stored(where, Step(kind, match[1], match[2], None))
    return ""
