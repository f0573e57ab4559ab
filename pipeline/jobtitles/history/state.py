"""All that a run hands to the next: every title met and every key issued, whether still in use or not."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from jobtitles.words.index import Integers

NOWHERE = -1

_TEXT = pa.large_string()
# `rows` are those of the last run that held it, and `present` says whether that is the latest run.
_SEEN = {"rows": pa.int64(), "present": pa.bool_()}
_KEYED = {
    **_SEEN,
    **dict.fromkeys(("key", "name", "label", "retired_into"), _TEXT),
    "is_label_given": pa.bool_(),
}
_TITLE_TEXTS = ("title", "canonical_title", "wording", "rules", "edition", "job_key")
COLUMNS = {
    "titles": _SEEN | dict.fromkeys(_TITLE_TEXTS, _TEXT),
    "jobs": _KEYED | {"work": _TEXT, "cluster_key": _TEXT},
    "clusters": _KEYED | {"edition": _TEXT},
}


@dataclass(frozen=True, eq=False)
class State:
    """The three kinds of row in state.parquet, the `present` ones first. docs/outputs.md describes their columns."""

    titles: pd.DataFrame
    jobs: pd.DataFrame
    clusters: pd.DataFrame

    @classmethod
    def from_table(cls, table: pa.Table) -> "State":
        """The state that `to_table` was given."""
        parts = {
            kind: table.select(list(COLUMNS[kind])).filter(pc.equal(table["kind"], kind)) for kind in COLUMNS
        }
        return cls(**{kind: part.to_pandas() for kind, part in parts.items()})

    @cached_property
    def labels(self) -> pd.DataFrame:
        """The titles of its own run, in their order, with the keys and labels that they had in it."""
        present = self.titles["present"].sum()
        titles = self.titles[["title", "rows", "canonical_title", "job_key", "rules"]][:present]
        job = positions(titles["job_key"], self.jobs["key"])
        cluster_keys = pick(self.jobs["cluster_key"], job)
        return titles.assign(
            job_label=pick(self.jobs["label"], job),
            cluster_key=cluster_keys,
            cluster_label=pick(self.clusters["label"], positions(cluster_keys, self.clusters["key"])),
        )

    def to_table(self) -> pa.Table:
        """The three stacked, with a `kind` column. A column that a kind lacks is null."""
        parts = []
        for kind in COLUMNS:
            part = pa.Table.from_pandas(getattr(self, kind), pa.schema(COLUMNS[kind]), preserve_index=False)
            parts.append(part.add_column(0, "kind", pa.repeat(kind, len(part))))
        return pa.concat_tables(parts, promote_options="default").replace_schema_metadata()


# What a first run starts from.
NO_HISTORY = State(**{kind: pa.schema(types).empty_table().to_pandas() for kind, types in COLUMNS.items()})


def positions(texts: pd.Series, among: pd.Series) -> Integers:
    """Where each text first stands in `among`, or NOWHERE."""
    if texts.empty or among.empty:
        return np.full(len(texts), NOWHERE)
    found = pc.index_in(pa.array(texts, _TEXT), pa.array(among, _TEXT))
    return np.asarray(found.fill_null(NOWHERE), np.int64)


def pick(column: pd.Series, at: Integers) -> pd.Series:
    """The values at these positions, numbered from 0. NOWHERE gives empty text, 0 or False."""
    blank = "" if column.dtype == "str" else column.dtype.type(0)
    return pd.Series(column.array.take(at, allow_fill=True, fill_value=blank), dtype=column.dtype)


def marked(at: Integers, length: int) -> np.ndarray:
    """For each position up to `length`, whether it is among `at`."""
    return np.bincount(at[at != NOWHERE], minlength=length) > 0
