"""Rows from a database, and reports into it.

Every test runs on SQLite. With JOBTITLES_TEST_POSTGRES set to a server's URL, they also run there, each in a
schema of its own.
"""

import json
import os
import socket
import sqlite3
import uuid
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import pandas as pd
import pytest
from adbc_driver_postgresql import dbapi as postgresql

import jobtitles
from jobtitles.cli.main import invoke
from jobtitles.config import make_config
from jobtitles.errors import InputError
from jobtitles.rows.database import database_at
from jobtitles.rows.sources import open_rows_of_run

SERVER = os.environ.get("JOBTITLES_TEST_POSTGRES")
HOSTILE = "Cook'); DROP TABLE staff; --"
STAFF = "SELECT * FROM staff ORDER BY id DESC; "
on_postgresql = pytest.mark.parametrize("db", ["postgresql"], indirect=True)
on_sqlite = pytest.mark.parametrize("db", ["sqlite"], indirect=True)


@dataclass
class Db:
    kind: str
    url: str
    connection: Any

    def __call__(self, sql):
        cursor = self.connection.cursor()
        cursor.execute(sql)
        rows = cursor.fetchall() if cursor.description else None
        cursor.close()
        return rows

    def run(self, *flags, query=STAFF):
        return invoke(["run", "--database", self.url, "--query", query, *flags])

    def reports(self, prefix="jt_"):
        return {name: sorted(self(f"SELECT * FROM {prefix}{name}"), key=repr) for name in REPORTS}


REPORTS = ["titles", "jobs", "roles", "clusters"]


@pytest.fixture(params=["sqlite", "postgresql"])
def db(request, save):
    schema = f"test_{uuid.uuid4().hex}"
    if request.param == "sqlite":
        db = Db("sqlite", "sqlite:///h r#1.db", sqlite3.connect("h r#1.db", isolation_level=None))
    elif SERVER:
        url = f"{SERVER}?options=-csearch_path%3D{schema}"
        db = Db("postgresql", url, postgresql.connect(url, autocommit=True))
        db(f"CREATE SCHEMA {schema}")
    else:
        pytest.skip("JOBTITLES_TEST_POSTGRES names no server")
    db('CREATE TABLE staff (id INTEGER, "Job Title" TEXT, badge TEXT)')
    hostile = HOSTILE.replace("'", "''")
    db("INSERT INTO staff VALUES (1, 'Sr Cook', '007'), (2, NULL, ''), (3, 'Senior Cook', NULL)")
    db(f"INSERT INTO staff VALUES (4, '{hostile}', 'é')")
    yield db
    if db.kind == "postgresql":
        db(f"DROP SCHEMA {schema} CASCADE")
    db.connection.close()


def test_a_query_gives_its_rows_in_order_with_their_types_as_of_one_moment(db):
    result = jobtitles.run(database=db.url, query=STAFF)
    db("DELETE FROM staff")
    rows = result.rows.astype(object).where(result.rows.notna(), None)
    assert rows[["id", "Job Title", "badge"]].to_numpy().tolist() == [
        [4, HOSTILE, "é"],
        [3, "Senior Cook", None],
        [2, None, ""],
        [1, "Sr Cook", "007"],
    ]
    assert rows["canonical_title"].tolist()[1:] == ["senior cook", None, "senior cook"]


def test_a_group_by_query_gives_the_reports_of_the_rows(db):
    db("INSERT INTO staff SELECT * FROM staff WHERE id < 3")
    grouped = 'SELECT "Job Title", sum(1.0) AS n FROM staff GROUP BY 1 -- distinct titles only'
    counted = jobtitles.run(database=db.url, query=grouped, count_column="n")
    pd.testing.assert_frame_equal(counted.titles, jobtitles.run(database=db.url, query=STAFF).titles)


def test_tables_are_replaced_under_their_views_and_a_missing_title_is_no_job(db):
    assert db.run("--write-tables", "jt_") == 0
    db("CREATE VIEW jobs_known AS SELECT count(DISTINCT job_key), sum(jt_titles.rows) > 4 FROM jt_titles")
    assert db("SELECT * FROM jobs_known") == [(2, False)]
    assert (HOSTILE,) in db("SELECT title FROM jt_titles")

    db("INSERT INTO staff VALUES (5, 'Nurse, Ward 7', '')")
    Path("ward.yaml").write_text("extract:\n  - 'Ward (?P<ward>\\d+)'\n")
    assert db.run("--write-tables", "jt_", "--rules", "ward.yaml") == 0
    assert db("SELECT * FROM jobs_known") == [(3, True)]
    assert ("7",) in db("SELECT ward FROM jt_titles")
    for name, rows in db.reports().items():
        assert len(rows) == len(pd.read_csv(f"out/{name}.csv"))


def test_a_prefix_stays_a_name_and_any_title_can_be_stored(db):
    jobtitles.run(["Cook\0"], database=db.url, write_tables="x\"; DROP TABLE staff; --'%s?", out="out")
    assert db("""SELECT title FROM "x""; DROP TABLE staff; --'%s?titles" """) == [("Cook\ufffd",)]
    assert len(db("SELECT * FROM staff")) == 4


def test_a_table_of_the_users_is_never_touched(db, capsys):
    db("CREATE TABLE jt_clusters AS SELECT 'mine' AS owner")
    assert db.run("--write-tables", "jt_") == 2
    assert "jobtitles did not create" in capsys.readouterr().err
    assert db("SELECT * FROM jt_clusters") == [("mine",)]
    db("CREATE TABLE jt_titles (a TEXT)")  # fails if the run left one behind


def test_a_write_that_fails_half_way_changes_nothing_and_a_rerun_repairs_it(db, capsys):
    """On PostgreSQL the connection is lost while the last table is filled."""
    assert db.run("--write-tables", "jt_") == 0
    before = db.reports()
    db("INSERT INTO staff VALUES (5, 'Nurse', '')")
    if db.kind == "sqlite":
        db("CREATE TRIGGER trap BEFORE INSERT ON jt_clusters BEGIN SELECT RAISE(ABORT, 'disk full'); END")
    else:
        cut = "BEGIN PERFORM pg_terminate_backend(pg_backend_pid()); PERFORM pg_sleep(5); END"
        db(f"CREATE FUNCTION cut() RETURNS trigger LANGUAGE plpgsql AS '{cut}'")
        db("CREATE TRIGGER trap BEFORE INSERT ON jt_clusters FOR EACH ROW EXECUTE FUNCTION cut()")
    assert db.run("--write-tables", "jt_") == 2
    assert "could not be written" in capsys.readouterr().err
    assert db.reports() == before
    assert "Nurse" in Path("out/titles.csv").read_text()

    db("DROP TRIGGER trap" if db.kind == "sqlite" else "DROP TRIGGER trap ON jt_clusters")
    assert db.run("--write-tables", "jt_") == 0
    assert ("Nurse",) in db("SELECT job_label FROM jt_jobs")


@on_postgresql
def test_a_reader_that_began_before_the_write_goes_on_seeing_the_old_tables(db):
    assert db.run("--write-tables", "jt_") == 0
    before = db.reports()
    db("INSERT INTO staff VALUES (5, 'Nurse', '')")
    db("BEGIN ISOLATION LEVEL REPEATABLE READ")
    db("SELECT * FROM jt_titles")
    assert db.run("--write-tables", "jt_") == 0
    assert db.reports() == before
    db("COMMIT")
    assert db.reports() != before


@on_postgresql
def test_a_connection_lost_in_mid_read_publishes_nothing(db):
    cut = "CASE WHEN n = 200000 THEN pg_terminate_backend(pg_backend_pid()) END"
    assert db.run(query=f"SELECT 'Cook' AS title, {cut} FROM generate_series(1, 300000) AS n") == 2
    assert not Path("out").exists()


@on_postgresql
def test_types_that_arrow_lacks_come_as_the_servers_text(db):
    db("CREATE TYPE post AS ENUM ('Cook')")
    cells = "'Cook'::post title, 3.2::money a, 1.50::numeric a, '1 day'::interval b, '10.0.0.0/8'::cidr c"
    assert db.run("--format", "parquet", query=f"SELECT {cells}") == 0
    assert pd.read_parquet("out/rows.parquet").iloc[0, :5].tolist() == [
        "Cook",
        "3.20",
        "1.50",
        "1 day",
        "10.0.0.0/8",
    ]


@on_sqlite
def test_a_column_may_change_its_type_far_down(db):
    numbers = "WITH RECURSIVE up(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM up WHERE n < 40000)"
    cells = (
        "iif(n < 40000, NULL, 'Cook') title, iif(n < 40000, n, 0.123456789) pay, iif(n < 40000, n, 'n/a') id"
    )
    rows = jobtitles.run(database=db.url, query=f"{numbers} SELECT {cells} FROM up").rows
    assert rows[["pay", "id"]].iloc[[0, -1]].to_numpy().tolist() == [[1, "1"], [0.123456789, "n/a"]]
    assert (len(rows), rows["title"].iloc[-1]) == (40_000, "Cook")


@pytest.mark.parametrize(
    "query", ["SELECT * FROM nowhere", "DELETE FROM staff RETURNING *", "SELECT 1 AS id"]
)
def test_a_bad_query_exits_2_and_changes_nothing(db, query):
    assert db.run(query=query) == 2
    assert len(db("SELECT * FROM staff")) == 4


@on_postgresql
def test_no_password_is_in_a_message_or_a_file(db, capsys):
    password = urlsplit(SERVER).password
    assert db.run("--write-tables", "jt_", "--verbose") == 0
    assert db.run("--json") == 0
    assert db.run(query="SELECT nothing") == 2
    assert invoke(["run", db.url]) == 2
    assert (
        invoke(["run", "--database", db.url.replace(password, f"{password}%zz@x/y"), "--query", STAFF]) == 2
    )
    said = "".join(capsys.readouterr())
    assert "password authentication failed" in said
    assert password not in said
    assert not [path for path in Path("out").iterdir() if password.encode() in path.read_bytes()]


@pytest.mark.parametrize(
    "url",
    [
        "postgresql://etl:hunter2@db/hr",
        "postgres://etl:hun@ter2/#?@db/hr",
        "postgresql+psycopg://etl:hunter2@db/hr?application_name=me@home",
        "postgresql://etl@db/hr?password=hun@ter2",
    ],
)
def test_a_url_is_shown_without_its_password_however_that_is_written(url):
    assert database_at(url).shown == "postgresql://etl@db/hr"
    assert "ter2" not in repr(database_at(url))


@on_sqlite
def test_the_config_has_the_keys_with_paths_beside_it_and_an_input_beats_its_query(db, save):
    settings = {"database": "sqlite:///../h r#1.db", "query": STAFF, "write_tables": "jt_"}
    config = save("job/config.yaml", json.dumps(settings))
    assert invoke(["run", "--config", config]) == 0
    assert len(db("SELECT * FROM jt_jobs")) == 2
    assert invoke(["run", save("in.csv", "title\nNurse\n"), "--config", config]) == 0
    assert db("SELECT job_label FROM jt_jobs") == [("Nurse",)]


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"query": "SELECT 1"}, "need --database"),
        ({"database": "sqlite:///a.db"}, "needs --query"),
        ({"database": "mysql://etl:hunter2@db/hr", "query": "SELECT 1"}, "^--database is not a URL such as"),
        (
            {"database": "sqlite:///a.db", "query": "SELECT 1", "source": ["Cook"]},
            "Both an input and --query",
        ),
        ({"database": "sqlite:///a.db", "query": "SELECT 1"}, r"a\.db does not exist"),
    ],
)
def test_settings_that_cannot_work_are_refused_and_create_no_database(save, settings, message):
    with pytest.raises(InputError, match=message):
        jobtitles.run(**settings)
    assert not Path("a.db").exists()


@pytest.mark.parametrize("end", ["; -- the night's load", ";\n/* done; */\n", ";\n;", " -- no semicolon"])
def test_a_query_may_end_as_in_a_file_of_sql(db, end):
    rows = open_rows_of_run((), make_config(database=db.url, query=f"SELECT 'Cook; --' AS title{end}"))
    assert rows.count_titles()["title"].tolist() == ["Cook; --"]


def test_no_part_of_a_password_with_an_ampersand_is_in_a_message():
    with socket.socket() as unanswered:
        unanswered.bind(("127.0.0.1", 0))
        url = f"postgresql://127.0.0.1:{unanswered.getsockname()[1]}/hr?password=hun&ter2&connect_timeout=2"
        with pytest.raises(InputError, match="connection to server") as refusal:
            jobtitles.run(database=url, query=STAFF)
    assert "ter2" not in str(refusal.value)


@on_sqlite
def test_a_trial_run_leaves_the_tables_of_the_config_alone(db, capsys):
    Path("config.yaml").write_text("write_tables: jt_\n")
    Path("idea.yaml").write_text("missing: [senior cook]\n")
    assert db.run() == 0
    live = db.reports()
    trial = ["--rules", "idea.yaml", "--previous", "out", "--out", "trial"]
    assert db.run(*trial) == 0
    assert db.reports() == live
    assert "no tables are written" in capsys.readouterr().err
    assert db.run(*trial, "--write-tables", "jt_") == 0
    assert db.reports() != live
