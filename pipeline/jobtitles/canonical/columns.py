"""Parsed titles as Arrow columns. It imports no pandas, so that a worker process starts quickly."""

from collections.abc import Sequence

import pyarrow as pa

from jobtitles.canonical.parser import Parsed, Parser

# The parts of a parsed title that later stages work on.
PARTS = ("level", "work", "order", "wording", "work_wording", "segments")
# Before the name of a column from an `extract` rule, so that it cannot clash with a part.
EXTRACTED = "extracted:"
# Titles held as Python objects at once. Few enough for their memory to be used again while it is in cache.
BATCH = 2_000


def parse_all(titles: Sequence[str], parser: Parser) -> pa.Table:
    """A row per title."""
    batches = (titles[start : start + BATCH] for start in range(0, max(len(titles), 1), BATCH))
    return pa.concat_tables(as_table(list(map(parser.parse, batch)), parser) for batch in batches)


def as_table(parsed: Sequence[Parsed], parser: Parser) -> pa.Table:
    """The columns `canonical_title`, `title_tags` and `rules_applied`, the parts, and the extracts."""
    values = zip(*parsed, strict=True) if parsed else [()] * len(Parsed._fields)
    fields = dict(zip(Parsed._fields, values, strict=True))
    changes = ["; ".join({change: None for change, _ in steps}) if steps else "" for steps in fields["steps"]]
    columns = {"canonical_title": fields["canonical"], "title_tags": fields["tags"], "rules_applied": changes}
    columns |= {name: fields[name] for name in PARTS}
    for at, name in enumerate(parser.columns):
        columns[EXTRACTED + name] = [extracted[at] for extracted in fields["extracted"]]
    types = ((name, pa.int64() if name == "segments" else pa.large_string()) for name in columns)
    return pa.table(columns, pa.schema(types))
