"""Choose the rows that a comparison may use, and account for every other."""

import re
import shlex
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from unicodedata import normalize

import numpy as np
import pandas as pd
import regex

from jobtitles.analysis.pay.amounts import read_amounts
from jobtitles.analysis.pay.currencies import agree, currency_columns
from jobtitles.analysis.pay.units import Unit
from jobtitles.errors import InputError, did_you_mean
from jobtitles.rows.columns import to_arrow, to_text

# Not a real column: `--where currency_sign=$` looks at the sign that each amount is written with.
SIGN = "currency_sign"
_VALUES_LISTED = 8
_INVISIBLE = regex.compile(r"\p{Default_Ignorable_Code_Point}")


@dataclass(frozen=True)
class Question:
    """What `compare` was asked, with each column under its real name."""

    values: Sequence[str]  # a row has its amount in one of these
    by: str | None
    reference: str | None
    unit: Unit
    wide: bool
    where: Mapping[str, Sequence[str]]
    controls: Sequence[str]
    min_value: float | None
    max_value: float | None
    min_rows: int
    decimal: str | None

    @property
    def value(self) -> str:
        """What to call the amount: `Base Pay or Annual Salary`."""
        return " or ".join(self.values)


@dataclass
class Sieve:
    """Rows on their way through the filters, and how many each filter left out."""

    rows: pd.DataFrame
    left_out: dict[str, int]

    def drop(self, unwanted: pd.Series, reason: str) -> None:
        """`unwanted` may cover rows that are already gone."""
        unwanted = unwanted.reindex(self.rows.index, fill_value=False)
        if count := int(unwanted.sum()):
            self.left_out[reason] = self.left_out.get(reason, 0) + count
            self.rows = self.rows[~unwanted]

    def account(self) -> pd.DataFrame:
        """Each `reason` for which `rows` were left out."""
        return pd.DataFrame(self.left_out.items(), columns=["reason", "rows"])


def select_rows(sieve: Sieve, question: Question) -> pd.Series:
    """Leave only rows that pass the filters and have a job, a group and an amount; return their amounts."""
    for name, wanted in question.where.items():
        if name != SIGN:
            sieve.drop(~_is_among(sieve.rows[name], wanted), f"not where {name}={' or '.join(wanted)}")
    sieve.drop(categories(sieve.rows["job_key"]) == "", "no title")
    if question.by:
        sieve.drop(categories(sieve.rows[question.by]) == "", f"no {question.by}")

    cells = _read_values(sieve.rows, question)
    amounts = cells["amount"]
    sieve.drop(cells["text"] == "", "empty")
    sieve.drop(amounts.isna(), f"not a number ({_examples(cells['text'][amounts.isna()])})")
    sieve.drop(amounts <= 0, "zero or less")
    if question.min_value is not None:
        sieve.drop(amounts < question.min_value, f"below {question.min_value:,.12g}")
    if question.max_value is not None:
        sieve.drop(amounts > question.max_value, f"above {question.max_value:,.12g}")
    _keep_one_currency(sieve, cells["sign"], question)
    return amounts[sieve.rows.index]


def categories(cells: pd.Series) -> pd.Series:
    """A column in which `F`, `f` and `F ` are one category, named as most often written. Largest first.

    So are the ways in which Unicode can write one word, such as `é` as one character or as two.
    """
    cell, written = pd.Series(to_text(to_arrow(cells)).fill_null(""), dtype="str").factorize()
    names = pd.Series([" ".join(normalize("NFC", text).split()) for text in written], dtype="str")
    forms = pd.DataFrame({"name": names, "key": names.map(_category_key), "rows": np.bincount(cell)})
    forms["total"] = forms.groupby("key")["rows"].transform("sum")
    leaders = forms.sort_values(["total", "rows", "name"], ascending=[False, False, True])
    leaders = leaders.drop_duplicates("key")
    codes = pd.Index(leaders["key"]).get_indexer(pd.Index(forms["key"]))[cell]
    column = pd.Categorical.from_codes(codes, pd.Index(leaders["name"]))
    return pd.Series(column, cells.index, name=cells.name)


def find_category(wanted: str, column: pd.Series) -> str:
    """The one of a column's `categories` that the user means."""
    names = column.cat.categories
    found = names[names.map(_category_key) == _category_key(wanted)]
    if found.empty:
        common = names[:_VALUES_LISTED].tolist()
        raise InputError(
            f'No row has "{wanted}" in {column.name}.{did_you_mean(wanted, names[:1000])} '
            f"Its commonest values: {', '.join(name or '(empty)' for name in common)}."
        )
    return str(found[0])


def _category_key(name: str) -> str:
    return " ".join(normalize("NFKC", _INVISIBLE.sub("", name)).casefold().split())


def _read_values(rows: pd.DataFrame, question: Question) -> pd.DataFrame:
    """`read_amounts` of whichever value column each row has filled. Each column has its own decimal mark."""
    cells, *others = (read_amounts(rows[name], question.decimal) for name in question.values)
    for name, other in zip(question.values[1:], others, strict=True):
        if clashes := ((cells["amount"] - other["amount"]).abs() > 0).sum():
            raise InputError(
                f"{clashes:,} rows have an amount in {name}, and another in an earlier --value. Repeat --value "
                "only for one amount that files call by different names, and compare other amounts one at a time."
            )
        is_better = (cells["text"] == "") | other["amount"].notna()
        cells = cells.mask(is_better, other, axis="index")
    return cells


def _is_among(cells: pd.Series, wanted: Sequence[str]) -> pd.Series:
    column = categories(cells)
    return column.isin([find_category(value, column) for value in wanted])


def _examples(texts: pd.Series) -> str:
    """The commonest unreadable cells. Their digits are hidden, for `85,000 + bonus` is somebody's pay."""
    shapes = texts[texts != ""].str.replace(r"\d", "#", regex=True).str.slice(0, 30)
    counts = shapes.value_counts().sort_index().sort_values(ascending=False, kind="stable")
    return ", ".join(f'"{shape}"' for shape in counts.index[:3]) + (", ..." if len(counts) > 3 else "")


def _keep_one_currency(sieve: Sieve, signs: pd.Series, question: Question) -> None:
    signs = signs.rename(SIGN)
    if SIGN in question.where:
        sieve.drop(~_is_among(signs, question.where[SIGN]), "another currency")
    for name in currency_columns(sieve.rows.columns, question.values):
        commonest, *others = categories(sieve.rows[name]).cat.categories.tolist() or [""]
        if re.search(r"\d", commonest):  # a column of amounts, such as "Bonus in local currency"
            continue
        if any(others):
            raise _mixed(f"The column {name}", [commonest, *others], [f"{name}={commonest}"])
        contrary = [sign for sign in signs.unique() if not agree([sign, commonest])]
        sieve.drop(signs.isin(contrary), f"written in another currency than {commonest}")

    used = categories(signs[sieve.rows.index]).cat.categories.tolist()
    if not agree(used):
        commonest = next(filter(None, used))
        filters = [f"{SIGN}={sign}" for sign in used if sign in (commonest, "")]
        raise _mixed(question.value, used, filters)


def _mixed(holder: str, currencies: Sequence[str], filters: Sequence[str]) -> InputError:
    names = ", ".join(filter(None, currencies[:_VALUES_LISTED]))
    return InputError(
        f"{holder} mixes currencies ({names}{', ...' * (len(currencies) > _VALUES_LISTED)}), which cannot be "
        f"compared. Choose one, as with {' '.join(f'--where {shlex.quote(text)}' for text in filters)}"
    )
