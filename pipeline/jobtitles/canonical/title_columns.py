"""What the rules make of each title, as columns."""

import pandas as pd

from jobtitles.canonical.parser import Parsed
from jobtitles.rulebook.rule import StepKind

# Before the name of a column from an `extract` rule, so that it cannot clash with one of ours.
EXTRACTED = "extracted:"


def canonical_columns(parsed: Parsed) -> pd.DataFrame:
    """By `title_id`: `canonical_title`, `title_tags`, `title_place`, and `extracted:NAME` for each named group."""
    columns = {
        "canonical_title": pd.Series(parsed.words.text(), dtype="str"),
        "title_tags": _tag_names(parsed),
        "title_place": _places(parsed),
        **{EXTRACTED + name: pd.Series(values, dtype="str") for name, values in parsed.extracted.items()},
    }
    return pd.DataFrame(columns).rename_axis("title_id")


def _places(parsed: Parsed) -> pd.Series:
    places = parsed.steps.per_title(
        lambda step: step.before if step.kind is StepKind.PLACE else "", parsed.words.title_count, "; "
    )
    return pd.Series(places, dtype="str")


def _tag_names(parsed: Parsed) -> pd.Series:
    """In alphabetical order, so that `Remote, Part Time` and `Part Time, Remote` agree."""
    as_met = parsed.steps.per_title(
        lambda step: step.after if step.kind is StepKind.TAG else "", parsed.words.title_count, "\t"
    ).dictionary_encode()
    names = ["; ".join(sorted(text.split("\t"))) for text in as_met.dictionary.to_pylist()]
    return pd.Series(pd.array(names, dtype="str").take(as_met.indices.to_numpy()))
