"""Rows from a query. It is read once, into a spool, so that both passes see the very same rows."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

import pyarrow as pa

from jobtitles.rows.columns import distinct_names
from jobtitles.rows.database import Database, ask
from jobtitles.rows.grid import BATCH_ROWS, Grid
from jobtitles.rows.inputs import Inputs, choose_columns, stack_inputs
from jobtitles.rows.sought import Sought
from jobtitles.rows.spool import Spool
from jobtitles.rows.streams import Stream

_NAME = "The query"
# PostgreSQL's driver sends batches of about this size. More saves no time, and costs memory.
_BATCH_BYTES = 1 << 21
# Comments and quoted text, in which a semicolon ends nothing, or else any one visible character.
_TOKEN = re.compile(r"""(?P<comment>--[^\n]*|/\*.*?\*/)|'[^']*'|"[^"]*"|\$\$.*?\$\$|\S""", re.DOTALL)

# PostgreSQL's types that are not asked for as `::text`. Left alone, the driver would give money in cents, and
# an enum or an address as raw bytes.
_POSTGRESQL_CASTS = {
    **dict.fromkeys(["boolean", "smallint", "integer", "bigint", "real", "double precision"], ""),
    **dict.fromkeys(["date", "timestamp without time zone", "timestamp with time zone"], ""),
    "money": "::numeric::text",
}
# SQLite's kinds of value, narrowest first: a value of that kind, and how any cell is read as one.
_SQLITE_KINDS = {
    "null": ("''", "{}"),
    "integer": ("0", "{}"),
    "real": ("0.5", "{}"),
    "text": ("''", "CAST({} AS TEXT)"),
    "blob": ("''", "iif(typeof({0}) = 'blob', hex({0}), CAST({0} AS TEXT))"),
}


def open_query(database: Database, query: str, sought: Sought) -> Inputs:
    """The rows of a SELECT, with the types that the database gives them."""
    spool = Spool()
    failure = "The query failed, and nothing was written. Check --database and --query."
    with database.transaction(failure, writes=False) as cursor:
        read = _from_sqlite if database.kind == "sqlite" else _from_postgresql
        header, types, batches = read(cursor, _enclosed(query))
        schema = pa.schema(zip(distinct_names(header), types, strict=True))
        with pa.ipc.new_stream(spool.file, schema) as writer:
            for batch in batches:
                writer.write_batch(pa.record_batch(batch.columns, schema=schema))

    def spooled(columns: Sequence[str]) -> Iterator[pa.RecordBatch]:
        with spool.open() as file:
            yield from (batch.select(columns) for batch in pa.ipc.open_stream(file))

    opened = choose_columns(Stream(_NAME, spool), lambda _: Grid(header, schema, spooled), sought)
    return replace(stack_inputs([_NAME], [opened]), paths=())


def _enclosed(query: str) -> str:
    r"""The query in brackets, up to any closing semicolon. The line break ends a comment on its last line.

    >>> _enclosed("SELECT title FROM staff; -- nightly")
    '(SELECT title FROM staff\n)'
    """
    tokens = [token for token in _TOKEN.finditer(query) if not token["comment"]]
    while tokens and tokens[-1][0] == ";":
        query = query[: tokens.pop().start()]
    return f"({query}\n)"


_Result = tuple[list[str], list[pa.DataType], Iterator[pa.RecordBatch]]


def _from_postgresql(cursor: Any, query: str) -> _Result:
    header = cursor.adbc_execute_schema(f"SELECT * FROM {query} AS given").names
    aliases = _aliases(len(header))
    given = f"{query} AS given({', '.join(aliases)})"
    # A row of nulls has the query's types, and does not run it.
    types = ", ".join(f"pg_typeof({alias})::text" for alias in aliases)
    (found,) = ask(cursor, f"SELECT {types} FROM (SELECT) AS one LEFT JOIN {given} ON false")
    cells = ", ".join(
        alias + _POSTGRESQL_CASTS.get(kind, "::text") for alias, kind in zip(aliases, found, strict=True)
    )
    cursor.adbc_statement.set_options(**{"adbc.postgresql.batch_size_hint_bytes": str(_BATCH_BYTES)})
    cursor.execute(f"SELECT {cells} FROM {given}")
    reader = cursor.fetch_record_batch()
    return header, reader.schema.types, iter(reader)


def _from_sqlite(cursor: Any, query: str) -> _Result:
    """A column of SQLite may mix types, and the driver goes by the first rows, failing at a later surprise.

    So each column's widest kind of value is looked up, and a made-up first row shows it to the driver.
    """
    cursor.execute(f"SELECT * FROM {query} LIMIT 0")
    header = cursor.fetch_arrow_table().column_names
    aliases = _aliases(len(header))
    given = f"WITH jobtitles_given({', '.join(aliases)}) AS {query}"
    ranks = " ".join(f"WHEN '{kind}' THEN {rank}" for rank, kind in enumerate(_SQLITE_KINDS))
    widest = ", ".join(f"max(CASE typeof({alias}) {ranks} END)" for alias in aliases)
    (found,) = ask(cursor, f"{given} SELECT {widest} FROM jobtitles_given")
    kinds = [list(_SQLITE_KINDS.values())[rank or 0] for rank in found]

    first_row = ", ".join(value for value, _ in kinds)
    cells = ", ".join(cast.format(alias) for alias, (_, cast) in zip(aliases, kinds, strict=True))
    cursor.adbc_statement.set_options(**{"adbc.sqlite.query.batch_rows": str(BATCH_ROWS)})
    cursor.execute(f"{given} SELECT {first_row} UNION ALL SELECT {cells} FROM jobtitles_given")
    reader = cursor.fetch_record_batch()
    batches = (batch if number else batch[1:] for number, batch in enumerate(reader))
    return header, reader.schema.types, batches


def _aliases(columns: int) -> list[str]:
    """Names of our own for the query's columns, whose own may be repeated or hold anything."""
    return [f"c{number}" for number in range(columns)]
