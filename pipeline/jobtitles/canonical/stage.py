"""The stage that maps the parser over the distinct titles."""

from collections.abc import Sequence

import pandas as pd
import pyarrow as pa

from jobtitles.canonical.parser import Parsed, Parser

# The parts of a parsed title that later stages work on.
PARTS = ("level", "work", "order", "wording", "work_wording", "segments")
# Before the name of a column from an `extract` rule, so that it cannot clash with a part.
EXTRACTED = "extracted:"
# Titles held as Python objects at once. Few enough for their memory to be used again while it is in cache.
BATCH = 2_000


def canonicalize_titles(counted: pd.DataFrame, parser: Parser) -> pd.DataFrame:
    """`counted` with each title's parts beside it, and an `extracted:NAME` column for each named group."""
    titles = counted["title"].tolist()
    batches = (titles[start : start + BATCH] for start in range(0, max(len(titles), 1), BATCH))
    parts = pa.concat_tables(as_table(list(map(parser.parse, batch)), parser) for batch in batches)
    return pd.concat([counted.reset_index(drop=True), parts.combine_chunks().to_pandas()], axis="columns")


def as_table(parsed: Sequence[Parsed], parser: Parser) -> pa.Table:
    """Parsed titles as columns: `canonical_title`, `title_tags`, `rules_applied`, the parts and the extracts."""
    fields = dict(
        zip(Parsed._fields, zip(*parsed, strict=True) if parsed else [()] * len(Parsed._fields), strict=True)
    )
    changes = ["; ".join({change: None for change, _ in steps}) if steps else "" for steps in fields["steps"]]
    columns = {
        "canonical_title": fields["canonical"],
        "title_tags": fields["tags"],
        "rules_applied": changes,
        **{name: fields[name] for name in PARTS},
        **{
            EXTRACTED + name: [values[at] for values in fields["extracted"]]
            for at, name in enumerate(parser.columns)
        },
    }
    return pa.table(
        columns,
        pa.schema((name, pa.int64() if name == "segments" else pa.large_string()) for name in columns),
    )
