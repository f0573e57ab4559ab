"""What the rules make of each title, as columns."""

import pandas as pd
import pyarrow as pa

from jobtitles.canonical.parser import Parsed
from jobtitles.rulebook.rule import StepKind
from jobtitles.words.arrays import as_array, each_once
from jobtitles.words.text_columns import as_column

# Before the name of a column from an `extract` rule, so that it cannot clash with one of ours.
EXTRACTED = "extracted:"


def canonical_columns(parsed: Parsed) -> pd.DataFrame:
    """`canonical_texts` by `title_id`."""
    columns = {name: as_column(texts) for name, texts in canonical_texts(parsed).items()}
    return pd.DataFrame(columns).rename_axis("title_id")


def canonical_texts(parsed: Parsed) -> dict[str, pa.Array]:
    """`canonical_title`, `title_tags`, `title_place`, and `extracted:NAME` for each named group."""
    steps, count = parsed.steps, parsed.words.title_count
    tags = steps.of_kind(StepKind.TAG).per_title(lambda step: step.after, count, "\t")
    return {
        "canonical_title": parsed.words.text(),
        # In alphabetical order, so that `Remote, Part Time` and `Part Time, Remote` agree.
        "title_tags": each_once(lambda names: "; ".join(sorted(names.split("\t"))), tags),
        "title_place": steps.of_kind(StepKind.PLACE).per_title(lambda step: step.before, count, "; "),
        **{EXTRACTED + name: as_array(values) for name, values in parsed.extracted.items()},
    }
