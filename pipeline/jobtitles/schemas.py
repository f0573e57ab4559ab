"""What each stage returns and each report holds, as pandera schemas. They check meaning as well as types."""

from collections.abc import Callable
from typing import Any

import numpy as np
import pandas as pd
from pandera.pandas import Check, Column, DataFrameSchema

from jobtitles.rulebook.ladder import RUNGS
from jobtitles.rulebook.official_codes import FUNCTIONS

ADDED_COLUMNS = (
    *("canonical_title", "job_key", "job_label", "title_level", "title_tags"),
    *("cluster_key", "cluster_label", "title_role", "title_seniority"),
    *("title_function", "title_soc", "title_isco", "title_place"),
)
COMPARED_COLUMNS = ("canonical_title", "job_key", "job_label", "cluster_key", "cluster_label")
DESCRIBING_COLUMNS = ("title_role", "title_seniority", "title_function", "title_soc", "title_isco")
CHANGE_KINDS = ("new", "gone", "respelt", "moved", "merged", "split")
SENIORITY = pd.CategoricalDtype(list(RUNGS), ordered=True)


def holds(name: str, test: Callable[[Any], "pd.Series | bool"]) -> Check:
    """A check on a table or a column. It excuses no nulls, which saves pandera a look at every cell."""
    return Check(test, name=name, ignore_na=False)


def text(*checks: Check, unique: bool = False) -> Column:
    return Column(checks=[IS_TEXT, *checks], unique=unique)


def count(least: int = 1) -> Column:
    return Column("int64", Check.ge(least, ignore_na=False))


def key(prefix: str, unique: bool = False) -> Column:
    return text(Check.str_startswith(prefix), unique=unique)


def determines(first: str, second: str) -> Check:
    """Rows that agree on one column agree on the other."""

    def test(frame: pd.DataFrame) -> bool:
        groups, values = frame[first].factorize()[0], frame[second].factorize()[0]
        return bool((values == values[np.unique(groups, return_index=True)[1]][groups]).all())

    return holds(f"one {second} for each {first}", test)


def empty_only_if_missing(column: str) -> Check:
    return holds(
        f"only a missing title has no {column}", lambda t: (t["canonical_title"] == "") == (t[column] == "")
    )


# Declaring the type `str` would make pandera look at every cell; the column's dtype says as much.
IS_TEXT = holds("is text", lambda column: isinstance(column.dtype, pd.StringDtype))
FILLED = holds("is not empty", lambda column: column != "")
# The same goes for the type `category`.
FILLED_CATEGORIES = holds("has no empty category", lambda column: bool((column.cat.categories != "").all()))
# Only a missing title is on no rung.
RUNG = Column(SENIORITY, nullable=True)
COSINE = Column(float, Check.in_range(-1, 1))
CODE_COLUMNS = {
    "title_function": text(Check.isin(["", *FUNCTIONS])),
    "title_soc": text(),
    "title_isco": text(),
    "soc_title": text(),
    "soc_confidence": Column(float, Check.in_range(0, 1), nullable=True),
}

# The stages, in order.

CANONICAL_TITLES = DataFrameSchema(
    {
        "title": text(unique=True),
        "rows": count(0),
        "canonical_title": text(),
        "title_tags": text(),
        "title_place": text(),
    },
    holds("a missing title has no tags", lambda t: (t["canonical_title"] != "") | (t["title_tags"] == "")),
    name="canonical titles",
)
RESPELT_TITLES = DataFrameSchema(
    {name: text() for name in ("spelling", "level", "work", "order", "wording")},
    [empty_only_if_missing("spelling"), empty_only_if_missing("work")],
    name="respelt titles",
)
GROUPED_TITLES = DataFrameSchema({"job": text()}, empty_only_if_missing("job"), name="grouped titles")
RECALLED_TITLES = DataFrameSchema(
    {"job": text(), "rules": text(), "edition": text(FILLED), "was": count(-1)},
    empty_only_if_missing("job"),
    name="recalled titles",
)
DECIDED_TITLES = DataFrameSchema(
    {"job": text(), "decided": text(), "given_label": text(), "pinned": text()},
    empty_only_if_missing("job"),
    name="decided titles",
)
TITLES_WITH_ROLES = DataFrameSchema(
    {"title_role": text(), "title_seniority": RUNG},
    empty_only_if_missing("title_role"),
    name="titles with roles",
)
JOBS_FOUND = DataFrameSchema(
    {
        "job": text(FILLED),
        "job_number": Column("int64", Check.ge(0), unique=True),
        "job_label": text(FILLED),
        "rows": count(),
        "titles": count(),
        "work": text(FILLED),
        "role": text(FILLED),
        "pinned": text(),
    },
    name="jobs found",
)
KEYED_JOBS = DataFrameSchema(
    {"job_key": key("j-"), "job_label": text(FILLED), "was": count(-1)},
    holds("no two jobs continue the same one", lambda jobs: (jobs["was"] < 0) | ~jobs["was"].duplicated()),
    name="keyed jobs",
)
CODED_JOBS = DataFrameSchema(
    CODE_COLUMNS,
    [
        holds("a code has a name", lambda jobs: (jobs["title_soc"] == "") == (jobs["soc_title"] == "")),
        holds(
            "a code has a confidence", lambda jobs: (jobs["title_soc"] == "") == jobs["soc_confidence"].isna()
        ),
    ],
    name="coded jobs",
)
CLUSTERED_JOBS = DataFrameSchema({"centre": text(FILLED), "similarity": COSINE}, name="clustered jobs")
KEYED_CLUSTERS = DataFrameSchema(
    {"centre": text(FILLED, unique=True), "cluster_key": key("c-")}, name="keyed clusters"
)

# The state, which holds the past too.

STATE_TITLES = DataFrameSchema({"title": text(unique=True), "rows": count()}, name="titles of the state")
STATE_JOBS, STATE_CLUSTERS = (
    DataFrameSchema(
        {"key": key(prefix, unique=True), "name": text(), "label": text(), "rows": count()},
        [
            holds(
                "a key in use is not retired", lambda keys: ~keys["present"] | (keys["retired_into"] == "")
            ),
            holds("a key in use has a label", lambda keys: ~keys["present"] | (keys["label"] != "")),
        ],
        name=f"{kind} of the state",
    )
    for kind, prefix in (("jobs", "j-"), ("clusters", "c-"))
)

# The reports.

TITLES = DataFrameSchema(
    {
        "title": text(unique=True),
        "rows": count(),
        **{name: RUNG if name == "title_seniority" else text() for name in (*ADDED_COLUMNS, "rules_applied")},
    },
    [
        holds(
            "every title has a job, unless missing",
            lambda t: (t["canonical_title"] == "") == (t["job_key"] == ""),
        ),
        holds("every job has a cluster", lambda t: (t["job_key"] == "") == (t["cluster_key"] == "")),
        determines("job_key", "cluster_key"),
    ],
    name="titles",
    ordered=True,
)
JOBS = DataFrameSchema(
    {
        "job_key": key("j-", unique=True),
        "job_label": text(FILLED, unique=True),
        "rows": count(),
        "titles": count(),
        "cluster_key": key("c-"),
        "similarity": COSINE,
        "title_role": text(FILLED),
        "title_seniority": RUNG,
        **CODE_COLUMNS,
    },
    [
        holds("every title has a row", lambda jobs: jobs["titles"] <= jobs["rows"]),
        determines("title_role", "cluster_key"),
    ],
    name="jobs",
    strict=True,
    ordered=True,
)
# A role in two clusters would have two rows.
ROLES = DataFrameSchema(
    {
        "title_role": text(FILLED, unique=True),
        "rows": count(),
        "jobs": count(),
        "cluster_key": key("c-"),
        "title_function": text(),
        "title_soc": text(),
    },
    holds("every job has a row", lambda roles: roles["jobs"] <= roles["rows"]),
    name="roles",
    strict=True,
    ordered=True,
)
CLUSTERS = DataFrameSchema(
    {
        "cluster_key": key("c-", unique=True),
        "cluster_label": text(FILLED, unique=True),
        "rows": count(),
        "jobs": count(),
        "min_similarity": COSINE,
        "top_words": text(),
    },
    holds("every job has a row", lambda clusters: clusters["jobs"] <= clusters["rows"]),
    name="clusters",
    strict=True,
    ordered=True,
)
WORDS = DataFrameSchema(
    {
        "word": text(FILLED, unique=True),
        "rows": count(),
        "titles": count(),
        "idf": Column(float, Check.ge(1)),
    },
    holds("every title has a row", lambda words: words["titles"] <= words["rows"]),
    name="words",
    strict=True,
)
COUNTS = DataFrameSchema(
    {"canonical_title": Column(checks=FILLED_CATEGORIES), "word": text(FILLED), "count": count()},
    holds(
        "a title's words are in order, once each",
        lambda c: (c["canonical_title"] != c["canonical_title"].shift()) | (c["word"] > c["word"].shift()),
    ),
    name="counts",
    strict=True,
)
SPELLINGS = DataFrameSchema(
    {
        "short": text(FILLED),
        "long": text(),
        "status": text(Check.isin(["rule", "learnt", "suggested", "unknown"])),
        "rows": count(),
        "example": text(FILLED),
        "evidence": text(),
        "probability": Column(float, Check.in_range(0, 1), nullable=True),
    },
    holds("only an unknown form has no long one", lambda s: (s["status"] == "unknown") == (s["long"] == "")),
    unique=["short", "long", "status"],
    name="spellings",
    strict=True,
)
REVIEW = DataFrameSchema(
    {
        "title_a": text(FILLED),
        "title_b": text(FILLED),
        "rows_a": count(),
        "rows_b": count(),
        "joined": text(Check.isin(["yes", "no"])),
        "reason": text(FILLED),
        "decision": text(Check.eq("")),
    },
    holds("a pair is two titles", lambda pairs: pairs["title_a"] != pairs["title_b"]),
    unique=["title_a", "title_b"],
    name="review",
    strict=True,
)
CHANGES = DataFrameSchema(
    {
        "title": text(unique=True),
        "rows": count(),
        "change": text(Check.isin(CHANGE_KINDS)),
        **{f"{when}_{name}": text() for name in COMPARED_COLUMNS for when in ("old", "new")},
        "rule": text(),
        **{f"{when}_{name}": text() for name in DESCRIBING_COLUMNS for when in ("old", "new")},
    },
    [
        holds("a new title had no job", lambda c: (c["change"] != "new") | (c["old_job_key"] == "")),
        holds("a gone title has no job", lambda c: (c["change"] != "gone") | (c["new_job_key"] == "")),
    ],
    name="changes",
    strict=True,
    ordered=True,
)
TOTALS = DataFrameSchema(
    {"found": count(0), "expected": count(0)},
    holds("the reports add up", lambda totals: totals["found"] == totals["expected"]),
    name="totals",
)

SCHEMAS = {
    str(schema.name): schema for schema in list(globals().values()) if isinstance(schema, DataFrameSchema)
}


def checked(name: str, table: pd.DataFrame) -> pd.DataFrame:
    """The table, once the schema of that name has passed it."""
    return SCHEMAS[name].validate(table, inplace=True)
