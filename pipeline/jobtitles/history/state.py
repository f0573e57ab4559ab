"""All that a run hands to the next: every title met and every key issued, whether still in use or not."""

import json
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from jobtitles.schemas import ADDED_COLUMNS
from jobtitles.words.arrays import NOWHERE, TEXT, Flags, Integers, flagged

# The columns of rows.csv that a title has through its `job_key`, and those that the state keeps with the title.
BY_KEY = ("job_label", "cluster_key", "cluster_label")
OWN_COLUMNS = tuple(name for name in ADDED_COLUMNS if name not in BY_KEY)
_BLANKS = {"str": "", "category": None, "bool": False}

# `present` says whether the data has it now. `rows` are those of the last run that held it, and `most_rows`
# the most that it has had in any run: its weight when keys are handed down.
_SEEN = {"rows": pa.int64(), "most_rows": pa.int64(), "present": pa.bool_(), "edition": TEXT}
_KEYED = (
    _SEEN | dict.fromkeys(("key", "name", "label", "retired_into"), TEXT) | {"is_label_given": pa.bool_()}
)
COLUMNS = {
    "titles": _SEEN | dict.fromkeys(("title", "wording", "rules", *OWN_COLUMNS), TEXT),
    "jobs": _KEYED | {"work": TEXT, "cluster_key": TEXT, "similarity": pa.float64()},
    "clusters": _KEYED,
}

# In the file's metadata: the columns that each kind of row has.
COLUMNS_OF_KINDS = b"jobtitles.columns"


@dataclass(frozen=True, eq=False)
class State:
    """The kinds of row in state.parquet. docs/outputs.md describes their columns.

    Titles also have a column `extracted:NAME` for each named group of an `extract` rule.
    """

    titles: pd.DataFrame
    jobs: pd.DataFrame
    clusters: pd.DataFrame
    grounds: dict[str, pd.DataFrame] = field(default_factory=dict)  # see grounds.py. No later run reads them

    @classmethod
    def from_table(cls, table: pa.Table) -> "State":
        """The state that `to_table` was given."""
        columns_of = json.loads(table.schema.metadata[COLUMNS_OF_KINDS])
        kinds = {kind: _rows_of_kind(table, kind, columns) for kind, columns in columns_of.items()}
        return cls(**{kind: kinds.pop(kind) for kind in COLUMNS}, grounds=kinds)

    def to_table(self) -> pa.Table:
        """All kinds stacked, with a `kind` column. A column that a kind lacks is null."""
        kinds = {kind: getattr(self, kind) for kind in COLUMNS} | self.grounds
        # Every row has these two, so that readers get them as plain flags and whole numbers.
        filling = {"present": False, "rows": 0}
        parts = [
            pa.table(
                {"kind": pa.repeat(kind, len(rows))}
                | {name: pa.array(column) for name, column in rows.items()}
                | {name: pa.repeat(value, len(rows)) for name, value in filling.items() if name not in rows}
            )
            for kind, rows in kinds.items()
        ]
        columns_of = json.dumps({kind: list(rows.columns) for kind, rows in kinds.items()})
        return _stacked(parts).replace_schema_metadata({COLUMNS_OF_KINDS: columns_of})

    @cached_property
    def job_of_title(self) -> Integers:
        """Each title's position in `jobs`, which is NOWHERE for a missing title."""
        return positions(self.titles["job_key"], self.jobs["key"])

    @cached_property
    def cluster_of_job(self) -> Integers:
        """Each job's position in `clusters`."""
        return positions(self.jobs["cluster_key"], self.clusters["key"])

    def labelled(self, at: Integers) -> pd.DataFrame:
        """The titles at these positions, with the labels and cluster of their `job_key`. NOWHERE is a blank row."""
        job = follow(self.job_of_title, at)
        by_key = {
            "job_label": pick(self.jobs["label"], job),
            "cluster_key": pick(self.jobs["cluster_key"], job),
            "cluster_label": pick(self.clusters["label"], follow(self.cluster_of_job, job)),
        }
        return pd.DataFrame({name: pick(column, at) for name, column in self.titles.items()} | by_key)


# What a first run starts from.
NO_HISTORY = State(**{kind: pa.schema(types).empty_table().to_pandas() for kind, types in COLUMNS.items()})


def _stacked(parts: list[pa.Table]) -> pa.Table:
    """Arrow could fill in the lacking columns itself, but would give each its own memory: half of the table's."""
    schema = pa.unify_schemas([part.schema for part in parts])
    nulls = {kind: pa.nulls(max(map(len, parts)), kind) for kind in set(schema.types)}

    def column(part: pa.Table, of: pa.Field) -> pa.Array:
        return part[of.name] if of.name in part.column_names else nulls[of.type][: len(part)]

    return pa.concat_tables(pa.table([column(part, of) for of in schema], schema=schema) for part in parts)


def _rows_of_kind(table: pa.Table, kind: str, columns: list[str]) -> pd.DataFrame:
    """Some columns of the rows of one kind, which stand together."""
    at = np.flatnonzero(pc.equal(table["kind"], kind).to_numpy())
    rows: pd.DataFrame = (
        table.select([name for name in columns if name in table.column_names])
        .slice(at[0] if len(at) else 0, len(at))
        .to_pandas()
    )
    return rows


def positions(texts: pd.Series, among: pd.Series) -> Integers:
    """Where each text first stands in `among`, or NOWHERE.

    >>> positions(pd.Series(["b", "z"]), pd.Series(["a", "b"]))
    array([ 1, -1])
    """
    if texts.empty or among.empty:
        return np.full(len(texts), NOWHERE)
    found = pc.index_in(pa.array(texts, TEXT), pa.array(among, TEXT))
    return np.asarray(found.fill_null(NOWHERE), np.int64)


def follow(links: Integers, at: Integers) -> Integers:
    """`links[at]`, where NOWHERE leads NOWHERE."""
    return np.append(links, NOWHERE)[at]


def pick(column: pd.Series, at: Integers) -> pd.Series:
    """The values at these positions, numbered from 0. NOWHERE gives empty text, no category, 0 or False."""
    blank = _BLANKS.get(column.dtype.name, 0)
    return pd.Series(column.array.take(at, allow_fill=True, fill_value=blank), dtype=column.dtype)


def marked(at: Integers, length: int) -> Flags:
    """For each position up to `length`, whether it is among `at`."""
    return flagged(at[at != NOWHERE], length)


def shares_a_group(groups: Integers, is_flagged: Flags) -> Flags:
    """Whether each row is in the group of a flagged row. NOWHERE is no group."""
    return marked(groups[is_flagged], groups.max(initial=0) + 2)[groups]
