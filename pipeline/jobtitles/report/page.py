"""report.html: what a run found, cut to a size that a browser opens at once."""

from collections.abc import Sequence
from pathlib import PurePath
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
import yaml

from jobtitles.history.state import positions
from jobtitles.report.render import render
from jobtitles.report.tables import Tables
from jobtitles.rows.columns import to_arrow, to_text
from jobtitles.rows.formulas import escape

BARS = 12
SUGGESTIONS = 30
CHANGES = 200  # of each kind
# Bytes of text that the page takes from each table. Together they keep it well under 5 MB.
ROOM = {"jobs": 650_000, "titles": 1_900_000, "spellings": 250_000, "review": 150_000, "changes": 300_000}
# What a row costs beside its text: its numbers, quotes and commas.
ROW_BYTES = 25


def render_report(tables: Tables, inputs: Sequence[str], table_format: str = "csv") -> str:
    """The page of a run on the named inputs. It is made from the reports alone, so it holds only titles."""
    names = ", ".join(PurePath(name).name for name in inputs)
    tree = _tree(tables)
    sizes = {
        "clusters": len(tables.clusters),
        "jobs": len(tables.jobs),
        "titles": tables.jobs["titles"].sum(),
    }
    review = _leading(tables.review.drop(columns="decision"), ROOM["review"])
    changes = tables.changes.groupby("change", sort=False)
    data = {
        **tree,
        "spellings": _reasons(tables.spellings),
        "review": review,
        "cells": _as_cells(review),
        "kinds": changes["rows"].agg(titles="size", rows="sum").reset_index(),
        "changes": _leading(_in_turns(changes.head(CHANGES), "change"), ROOM["changes"]),
    }
    return render(
        "report.html",
        f"Job titles in {names}" if names else "Job titles",
        script="report.js",
        table_format=table_format,
        totals=tables.totals(),
        charts=[
            ("Largest jobs", _bars(tables.jobs, "job_label")),
            ("Commonest words", _bars(tables.words[~tables.words["word"].str.isdigit()], "word")),
        ],
        left={name: left for name, size in sizes.items() if (left := size - len(tree[name]))},
        pairs=len(tables.review),
        pairs_left=len(tables.review) - len(review),
        suggestions=_suggestions(tables.spellings),
        has_changes=not tables.changes.empty,
        data={name: _columns(table) for name, table in data.items()},
    )


def _bars(table: pd.DataFrame, label: str) -> list[tuple[str, str, str]]:
    """The label, rows and length of each bar."""
    labels, rows = table[label].head(BARS).tolist(), table["rows"].head(BARS).tolist()
    return [(text, f"{count:,}", f"{count / rows[0]:.1%}") for text, count in zip(labels, rows, strict=True)]


def _tree(tables: Tables) -> dict[str, pd.DataFrame]:
    """The largest jobs, with their clusters and titles. `parent` is a position in the table above."""
    jobs = _leading(tables.jobs[["job_label", "rows", "titles"]], ROOM["jobs"])
    keys = tables.jobs.head(len(jobs))
    clusters = tables.clusters[positions(tables.clusters["cluster_key"], keys["cluster_key"]) >= 0]
    jobs = jobs.assign(parent=positions(keys["cluster_key"], clusters["cluster_key"]))

    parents = positions(tables.titles["job_key"], keys["job_key"])
    titles = tables.titles[["title", "canonical_title", "rows", "rules_applied"]].assign(parent=parents)
    return {
        "clusters": clusters[["cluster_label", "rows", "jobs"]],
        "jobs": jobs,
        "titles": _leading(_in_turns(titles[parents >= 0], "parent"), ROOM["titles"]),
    }


def _reasons(spellings: pd.DataFrame) -> pd.DataFrame:
    applied = spellings["status"].isin(["rule", "learnt"])
    return _leading(spellings.loc[applied, ["short", "long", "status", "evidence"]], ROOM["spellings"])


def _as_cells(table: pd.DataFrame) -> pd.DataFrame:
    """The table as the text of a CSV download, which no spreadsheet will run."""
    cells = {name: escape(to_text(to_arrow(values))).to_pandas() for name, values in table.items()}
    return pd.DataFrame(cells)


def _suggestions(spellings: pd.DataFrame) -> str:
    """A rule file of the suggested abbreviations, with the unknown ones as comments to fill in."""
    lines = []
    for status, prefix in (("suggested", "  "), ("unknown", "  # ")):
        forms = spellings[spellings["status"] == status].head(2 * SUGGESTIONS).drop_duplicates("short")
        shown = forms[["short", "long", "rows", "example"]].head(SUGGESTIONS)
        for short, long, rows, example in shown.to_numpy():
            rule = yaml.safe_dump({short: long}, allow_unicode=True, width=1_000).strip().removesuffix(" ''")
            seen = "".join(letter if letter.isprintable() else " " for letter in example[:60])
            lines.append(f"{prefix + rule:32}  # {rows:,} row{'s' * (rows != 1)}: {seen}")
    return "\n".join(["abbreviations:", *lines]) if lines else ""


def _in_turns(table: pd.DataFrame, column: str) -> pd.DataFrame:
    """The rows so ordered that a cut keeps the first with each value of a column, and a like share of all."""
    groups = table.groupby(column)[column]
    return table.take(np.argsort(groups.cumcount() / groups.transform("size"), kind="stable"))


def _leading(table: pd.DataFrame, room: int) -> pd.DataFrame:
    """As many of a table's first rows as fit in so many bytes."""
    table = table.head(room // ROW_BYTES)
    sizes = np.full(len(table), ROW_BYTES)
    for _, values in table.items():
        if isinstance(values.dtype, pd.StringDtype):
            sizes += pc.binary_length(pa.array(values)).to_numpy()
    return table.head(int((sizes.cumsum() <= room).sum()))


def _columns(table: pd.DataFrame) -> dict[str, list[Any]]:
    return {str(name): pa.array(values).to_pylist() for name, values in table.items()}
