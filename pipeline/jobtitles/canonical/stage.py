"""The stage that maps the parser over the distinct titles."""

from collections.abc import Sequence
from operator import attrgetter

import pandas as pd

from jobtitles.canonical.parser import Parsed, Parser

# The parts of a parsed title that later stages work on.
PARTS = ("level", "work", "order", "wording", "work_wording", "segments")
# Before the name of a column from an `extract` rule, so that it cannot clash with a part.
EXTRACTED = "extracted:"


def canonicalize_titles(counted: pd.DataFrame, parser: Parser) -> pd.DataFrame:
    """`counted` with each title's parts beside it, and an `extracted:NAME` column for each named group."""
    parsed = list(map(parser.parse, counted["title"].tolist()))
    extracted = {
        EXTRACTED + name: pd.array([title.extracted[at] for title in parsed], dtype="str")
        for at, name in enumerate(parser.columns)
    }
    changes = [
        "; ".join({step.change: None for step in title.steps}) if title.steps else "" for title in parsed
    ]
    parts = as_columns(parsed, "canonical", "tags", *PARTS)
    return counted.reset_index(drop=True).assign(
        canonical_title=parts.pop("canonical"),
        title_tags=parts.pop("tags"),
        rules_applied=pd.array(changes, dtype="str"),
        **parts,
        **extracted,
    )


def as_columns(parsed: Sequence[Parsed], *names: str) -> dict[str, pd.Series]:
    """Some fields of parsed titles, by name."""
    types = Parsed.__annotations__
    return {name: pd.Series(list(map(attrgetter(name), parsed)), dtype=types[name]) for name in names}
