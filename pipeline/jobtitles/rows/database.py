"""Connect to SQLite or PostgreSQL through ADBC, and put its failures into words that hold no password."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import Any, Literal
from urllib.parse import quote, unquote

import pyarrow as pa

from jobtitles.config import SQLITE_URL, Config
from jobtitles.errors import InputError

# How long SQLite waits for another program to let go of the file.
_BUSY_MILLISECONDS = 30_000

_HOST = r"(?:\[[^\]@]*\]|[\w.%-]*)(?::\d+)?"
# People paste passwords with `@`, `/` or `#` unescaped. The password is whatever leaves a valid rest.
_POSTGRESQL_URL = re.compile(
    r"postgres(?:ql)?(?:\+\w+)?://(?:(?P<user>[^:/?]*)(?::(?P<password>.*?))?@)??"
    rf"(?P<place>{_HOST}(?:,{_HOST})*(?:/[^@?]*)?)(?:\?(?P<options>\w+=.*))?",
    re.DOTALL,
)
# As an option it may hold `&` too, and so lasts until the next option's name.
_PASSWORD_OPTION = re.compile(r"(?<=password=)(?:(?!&[a-z_]+=).)+", re.DOTALL)


@dataclass(frozen=True)
class Database:
    """A database. `shown` is its URL with no password, for messages and the manifest."""

    kind: Literal["sqlite", "postgresql"]
    shown: str
    _address: str = field(repr=False)
    _passwords: tuple[str, ...] = field(default=(), repr=False)

    @contextmanager
    def transaction(self, failure: str, writes: bool) -> Iterator[Any]:
        """A cursor in one transaction, which commits only if all goes well. `failure` opens any refusal."""
        driver = import_module(f"adbc_driver_{self.kind}.dbapi")
        address = self._address
        if self.kind == "sqlite":
            address += "?mode=rwc" if writes else "?mode=ro"
        try:
            with driver.connect(address) as connection, connection.cursor() as cursor:
                if self.kind == "sqlite":
                    ask(cursor, f"PRAGMA busy_timeout = {_BUSY_MILLISECONDS}")
                elif not writes:
                    cursor.execute("SET TRANSACTION READ ONLY")
                yield cursor
                connection.commit()
        except (driver.Error, pa.ArrowException, OSError) as error:
            # From None, since the driver's own error could show a password in a traceback.
            raise InputError(f"{failure}\n{self.shown} says: {self._plainly(str(error))}") from None

    def _plainly(self, message: str) -> str:
        for password in self._passwords:
            message = message.replace(password, "***")
        # The driver repeats the SQL, which is in part ours.
        return " ".join(re.split(r"\n+(?:LINE \d|Query was|query:)", message)[0].split())


def database_at(url: str) -> Database:
    """The database that a URL names.

    >>> database_at("postgresql://etl:p@ss/word@db:5432/hr?sslmode=require").shown
    'postgresql://etl@db:5432/hr'
    """
    if url.startswith(SQLITE_URL) and url != SQLITE_URL:
        path = Path(url.removeprefix(SQLITE_URL)).absolute()
        return Database("sqlite", f"{SQLITE_URL}{path}", path.as_uri())
    if not (found := _POSTGRESQL_URL.fullmatch(url)):
        raise InputError("--database is not a URL such as postgresql://USER@HOST/NAME or sqlite:///FILE.db.")
    user, password, place, options = (found[part] or "" for part in ("user", "password", "place", "options"))
    login = f"{_escaped(user)}:{_escaped(password)}".removesuffix(":")
    query = _PASSWORD_OPTION.sub(lambda found: _escaped(found[0]), options)
    address = f"postgresql://{login and login + '@'}{place}{query and '?' + query}"
    passwords = filter(None, [password, *_PASSWORD_OPTION.findall(options)])
    forms = tuple(form for text in passwords for form in (_escaped(text), text, unquote(text)))
    return Database("postgresql", f"postgresql://{user and user + '@'}{place}", address, forms)


def database_of(config: Config) -> Database | None:
    """The database that a run reads or writes, once its settings are seen to fit together."""
    if config.query is None and config.write_tables is None:
        return None
    if config.database is None:
        raise InputError("--query and --write-tables need --database URL.")
    database = database_at(config.database)
    is_read_from_a_file = database.kind == "sqlite" and config.query is not None
    if is_read_from_a_file and not Path(path := database.shown.removeprefix(SQLITE_URL)).exists():
        raise InputError(f"{path} does not exist. Check --database: an absolute path makes four slashes.")
    if not find_spec(f"adbc_driver_{database.kind}"):
        raise InputError("This needs ADBC. Install jobtitles with its extra, as jobtitles[database].")
    return database


def ask(cursor: Any, sql: str, *values: str) -> list[tuple[Any, ...]]:
    """The rows of a small query."""
    cursor.execute(sql, values or None)
    return list(cursor.fetchall())


def quoted(name: str) -> str:
    """A name as an SQL identifier, whatever it holds."""
    return '"' + name.replace('"', '""') + '"'


def _escaped(text: str) -> str:
    return quote(unquote(text), safe="")
