"""Replace a run's reports in a database, in one transaction.

The tables are emptied and filled, never dropped, so that views, grants and indexes on them survive.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from jobtitles.errors import InputError
from jobtitles.rows.columns import to_arrow, to_text
from jobtitles.rows.database import Database, ask, quoted

# The name of a constraint that always holds. It is the proof that a table is ours, and it outlives a backup.
MARK = "written_by_jobtitles"
# PostgreSQL would cut a longer name short without a word.
_MAX_NAME_BYTES = 63

_SQL_TYPES = {
    pa.bool_(): "BOOLEAN",
    pa.int64(): "BIGINT",
    pa.float64(): "DOUBLE PRECISION",
    pa.string(): "TEXT",
}
# For the table, view or index of a name: whether it has the mark. No row comes back if there is none.
_IS_OURS = {
    "sqlite": "SELECT type = 'table' AND instr(sql, ?2) FROM sqlite_master WHERE name = ?1 COLLATE NOCASE",
    "postgresql": "SELECT EXISTS (SELECT FROM pg_constraint WHERE conrelid = found AND conname = $2) "
    "FROM to_regclass($1) AS found WHERE found IS NOT NULL",
}


@dataclass(frozen=True)
class _Target:
    schema: str | None  # only PostgreSQL has one
    name: str

    @property
    def sql(self) -> str:
        return quoted(self.name) if self.schema is None else f"{quoted(self.schema)}.{quoted(self.name)}"


def write_tables(database: Database, prefix: str, tables: Mapping[str, pd.DataFrame]) -> None:
    """Give the table `prefix + name` the rows of each of `tables`. If any step fails, none is changed."""
    failure = "The folder was published, but the tables could not be written. None is half done. Run again."
    with database.transaction(failure, writes=True) as cursor:
        for name, frame in tables.items():
            target = _target(cursor, database, prefix + name)
            rows = pa.table({str(column): _storable(to_arrow(values)) for column, values in frame.items()})
            _make_room(cursor, database, target, rows.schema)
            cursor.adbc_ingest(target.name, rows, mode="append", db_schema_name=target.schema)


def _target(cursor: Any, database: Database, name: str) -> _Target:
    """In PostgreSQL, `hr.jobs` is the table `jobs` of the schema `hr`."""
    if database.kind == "sqlite":
        return _Target(None, name)
    schema, _, table = name.rpartition(".")
    if len(table.encode()) > _MAX_NAME_BYTES:
        raise InputError(
            f'"{table}" is too long a name for PostgreSQL. Give --write-tables a shorter prefix.'
        )
    return _Target(schema or ask(cursor, "SELECT current_schema()")[0][0] or "public", table)


def _make_room(cursor: Any, database: Database, target: _Target, schema: pa.Schema) -> None:
    """Leave an empty table with at least these columns."""
    columns = {field.name: f"{quoted(field.name)} {_SQL_TYPES[field.type]}" for field in schema}
    known_as = target.name if database.kind == "sqlite" else target.sql
    found = ask(cursor, _IS_OURS[database.kind], known_as, MARK)
    if not found:
        cursor.execute(
            f"CREATE TABLE {target.sql} ({', '.join(columns.values())}, CONSTRAINT {MARK} CHECK (TRUE))"
        )
        return
    if not found[0][0]:
        raise InputError(
            f"{database.shown} already has {target.sql}, which jobtitles did not create. The folder was "
            "published, and no table was touched. Give --write-tables another prefix."
        )
    if database.kind == "postgresql":
        cursor.execute(f"LOCK TABLE {target.sql} IN EXCLUSIVE MODE")  # readers go on, and another run waits
    cursor.execute(f"SELECT * FROM {target.sql} LIMIT 0")
    present = cursor.fetch_arrow_table().column_names
    # A new `extract` rule brings a column. One that is no longer written stays, as nulls: a view may use it.
    for column in (definition for name, definition in columns.items() if name not in present):
        cursor.execute(f"ALTER TABLE {target.sql} ADD COLUMN {column}")
    # Not TRUNCATE, after which a reader that began earlier would see no rows at all.
    cursor.execute(f"DELETE FROM {target.sql}")


def _storable(column: pa.Array) -> pa.Array:
    """The column in one of `_SQL_TYPES`. PostgreSQL's text cannot hold a NUL."""
    if pa.types.is_integer(column.type):
        return column.cast(pa.int64())
    if pa.types.is_floating(column.type):
        return column.cast(pa.float64())
    if pa.types.is_boolean(column.type):
        return column
    return pc.replace_substring(to_text(column).cast(pa.string()), "\0", "\ufffd")
