"""report.html: what a run found, cut to a size that a browser opens at once."""

from collections.abc import Sequence
from pathlib import PurePath
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
import yaml

from jobtitles.files.formulas import escape
from jobtitles.report.render import render
from jobtitles.tables import Tables

BARS = 12
SUGGESTIONS = 30
# Bytes of text that the page takes from each table. Together they keep it well under 5 MB.
ROOM = {"jobs": 650_000, "titles": 1_900_000, "spellings": 250_000, "review": 150_000, "changes": 150_000}
# What a row costs beside its text: its numbers, quotes and commas.
ROW_BYTES = 25


def render_report(tables: Tables, inputs: Sequence[str]) -> str:
    """The page of a run on the named inputs. It is made from the reports alone, so it holds only titles."""
    names = ", ".join(PurePath(name).name for name in inputs)
    rows = int(tables.titles["rows"].sum())
    totals = {
        "rows": rows,
        "missing": rows - int(tables.jobs["rows"].sum()),
        "titles": int(tables.jobs["titles"].sum()),
        "jobs": len(tables.jobs),
        "clusters": len(tables.clusters),
        "review": len(tables.review),
    }
    return render(
        "report.html",
        f"Job titles in {names}" if names else "Job titles",
        script="report.js",
        totals=totals,
        charts=[
            ("Largest jobs", _bars(tables.jobs, "job_label")),
            ("Commonest words", _bars(tables.words, "word")),
        ],
        suggestions=_suggestions(tables.spellings),
        data={
            "totals": totals,
            **_tree(tables),
            "spellings": _columns(_reasons(tables.spellings)),
            "review": _review(tables.review),
            "changes": {},
        },
    )


def _bars(table: pd.DataFrame, label: str) -> list[tuple[str, str, str]]:
    """The label, rows and length of each bar."""
    labels, rows = table[label].head(BARS).tolist(), table["rows"].head(BARS).tolist()
    return [(text, f"{count:,}", f"{count / rows[0]:.1%}") for text, count in zip(labels, rows, strict=True)]


def _tree(tables: Tables) -> dict[str, dict[str, list[Any]]]:
    """The largest jobs, with their clusters and titles. `parent` is a position in the table above."""
    jobs = _leading(tables.jobs[["job_label", "rows", "titles"]], ROOM["jobs"])
    keys = tables.jobs.head(len(jobs))
    clusters = tables.clusters[_positions(tables.clusters["cluster_key"], keys["cluster_key"]) >= 0]
    jobs = jobs.assign(parent=_positions(keys["cluster_key"], clusters["cluster_key"]))

    parents = _positions(tables.titles["job_key"], keys["job_key"])
    titles = tables.titles[["title", "canonical_title", "rows", "rules_applied"]].assign(parent=parents)
    titles = titles[parents >= 0]
    # Every job gets its commonest title before any job gets a second.
    titles = titles.take(np.argsort(titles.groupby("parent").cumcount().to_numpy(), kind="stable"))
    return {
        "clusters": _columns(clusters[["cluster_label", "rows", "jobs"]]),
        "jobs": _columns(jobs),
        "titles": _columns(_leading(titles, ROOM["titles"])),
    }


def _reasons(spellings: pd.DataFrame) -> pd.DataFrame:
    applied = spellings["status"].isin(["rule", "learnt"])
    return _leading(spellings.loc[applied, ["short", "long", "status", "evidence"]], ROOM["spellings"])


def _review(review: pd.DataFrame) -> dict[str, list[Any]]:
    """The first pairs. `cells` are a pair's row of the download, but for its decision."""
    pairs = _leading(review.drop(columns="decision"), ROOM["review"])
    cells = (escape(pa.array(map(str, values), pa.string())).to_pylist() for _, values in pairs.items())
    return _columns(pairs) | {"cells": list(zip(*cells, strict=True))}


def _suggestions(spellings: pd.DataFrame) -> str:
    """A rule file of the suggested abbreviations, with the unknown ones as comments to fill in."""
    lines = []
    for status, prefix in (("suggested", "  "), ("unknown", "  # ")):
        forms = spellings[spellings["status"] == status].head(2 * SUGGESTIONS).drop_duplicates("short")
        for short, long, rows, example in forms[["short", "long", "rows", "example"]].to_numpy()[
            :SUGGESTIONS
        ]:
            rule = yaml.safe_dump({short: long}, allow_unicode=True, width=1_000).strip().removesuffix(" ''")
            seen = "".join(letter if letter.isprintable() else " " for letter in example[:60])
            lines.append(f"{prefix + rule:32}  # {rows:,} row{'s' * (rows != 1)}: {seen}")
    return "\n".join(["abbreviations:", *lines]) if lines else ""


def _leading(table: pd.DataFrame, room: int) -> pd.DataFrame:
    """As many of a table's first rows as fit in so many bytes."""
    table = table.head(room // ROW_BYTES)
    sizes = np.full(len(table), ROW_BYTES)
    for _, values in table.items():
        if isinstance(values.dtype, pd.StringDtype):
            sizes += pc.binary_length(pa.array(values)).to_numpy()
    return table.head(int((sizes.cumsum() <= room).sum()))


def _positions(keys: pd.Series, among: pd.Series) -> np.ndarray:
    return np.asarray(pc.index_in(pa.array(keys), pa.array(among)).fill_null(-1))


def _columns(table: pd.DataFrame) -> dict[str, list[Any]]:
    return {str(name): pa.array(values).to_pylist() for name, values in table.items()}
