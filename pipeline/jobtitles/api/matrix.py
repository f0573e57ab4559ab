"""The matrix of titles by words, as a DataFrame or in files."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, Literal

import pandas as pd
from pydantic import PositiveInt
from scipy import sparse

from jobtitles.analysis.matrix import Matrix, build_matrix
from jobtitles.analysis.titles import Titles, open_each, text_column
from jobtitles.canonical.examples import load_parser
from jobtitles.config import Names, make_config, valid
from jobtitles.errors import InputError
from jobtitles.rows.columns import distinct_names
from jobtitles.rows.table_files import check_spared, write_table
from jobtitles.similarity.weights import Weight

# About 100 MB of zeros and commas, and as many columns as a spreadsheet shows.
MAX_CSV_CELLS, MAX_CSV_COLUMNS = 50_000_000, 16_384


def matrix(
    source: Titles,
    *,
    weight: Weight = "counts",
    ngrams: int = 1,
    stop_words: str | Sequence[str] = (),
    min_count: int = 1,
    per: Literal["title", "row"] = "title",
    **settings: Any,
) -> pd.DataFrame:
    """A sparse DataFrame of titles by the words of their canonical titles.

    >>> matrix(["Asst Chief", "Fire Chief"]).loc["Asst Chief"].to_dict()
    {'assistant': 1, 'chief': 1, 'fire': 0}
    """
    return find_matrix(source, weight, ngrams, stop_words, min_count, per, settings).to_frame()


def find_matrix(
    source: Titles,
    weight: Weight,
    ngrams: int,
    stop_words: str | Sequence[str],
    min_count: int,
    per: Literal["title", "row"],
    settings: dict[str, Any],
) -> Matrix:
    weight, per = valid("weight", weight, Weight), valid("per", per, Literal["title", "row"])
    ngrams, min_count = valid("ngrams", ngrams, PositiveInt), valid("min_count", min_count, PositiveInt)
    config = make_config(**settings)
    parser = load_parser(config)
    stop_words = valid("stop_words", stop_words, Names)
    stopped = {word for text in parser.canonical_titles(stop_words) for word in text.split()}
    (rows,) = open_each(config, (source, ()))
    titles = rows.count_titles()[["title"]]
    titles["canonical_title"] = pd.Series(parser.parse(titles["title"]).words.text(), dtype="str")
    if per == "row":
        titles = text_column(rows, rows.title_column).to_frame("title").merge(titles, how="left")
    else:
        titles = titles[titles["canonical_title"] != ""]
    return build_matrix(titles, weight, ngrams, stopped, min_count)


def wide_table(found: Matrix) -> pd.DataFrame:
    """A `title` column and a column per word, or a refusal if that would be huge."""
    rows, columns = found.values.shape
    if rows * columns > MAX_CSV_CELLS or columns >= MAX_CSV_COLUMNS:
        raise InputError(
            f"A CSV of {rows:,} rows by {columns:,} words would be huge, and nearly all zeros. "
            "Use --out matrix.npz, which leaves the zeros out, or drop rare words with --min-count."
        )
    _, *words = distinct_names(["title", *found.words])
    table = pd.DataFrame(found.values.toarray(), columns=words, copy=False)
    table.insert(0, "title", found.titles)
    return table


def save_matrix(found: Matrix, path: Path, inputs: Sequence[Path]) -> list[Path]:
    """Write a wide .csv, or an .npz with its labels in two files beside it. Returns the files written."""
    if path.suffix.lower() not in (".csv", ".npz"):
        raise InputError(f"{path} is neither a .csv nor an .npz. Give --out one of those endings.")
    if path.suffix.lower() == ".csv":
        tables = {path: wide_table(found)}
    else:
        tables = {
            path.with_suffix(f".{axis.name}s.csv"): axis.to_frame() for axis in (found.titles, found.words)
        }
    check_spared(tables, inputs)
    for target, table in tables.items():
        write_table(table, target)
    if path not in tables:
        with path.open("wb") as file:
            sparse.save_npz(file, found.values)
    return list(dict.fromkeys([path, *tables]))
