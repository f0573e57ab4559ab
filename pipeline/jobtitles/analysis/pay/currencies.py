"""The currencies that ship in data/: their codes, their signs, and the columns that name them."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import cache
from importlib import resources
from typing import Any

import yaml


def meanings(mark: str) -> set[str]:
    """The codes that a code or sign may stand for: `kr` gives DKK, NOK and SEK. Other text gives none."""
    codes = {
        code
        for code, signs in _known()["signs"].items()
        if mark.casefold() in (form.casefold() for form in (code, *signs))
    }
    is_sign = len(mark) == 1 and unicodedata.category(mark) == "Sc"
    return codes or ({mark} if is_sign else set())


def agree(marks: Iterable[str]) -> bool:
    """Whether codes and signs may all mean one currency, as `$` and `CAD` may. Other text says nothing."""
    known = [codes for mark in marks if (codes := meanings(mark))]
    return not known or bool(set.intersection(*known))


def currency_columns(columns: Iterable[str], values: Sequence[str]) -> list[str]:
    """The columns that may give the currency of the `values`. A value such as `Pay in USD` needs none."""
    codes = {code.casefold() for code in _known()["signs"]}
    if all(_words(value) & codes for value in values):
        return []
    return [name for name in columns if name not in values and _words(name) & set(_known()["columns"])]


def _words(name: str) -> set[str]:
    return set(re.findall(r"[^\W\d_]+", re.sub("(?<=[a-z])(?=[A-Z])", " ", name).casefold()))


@cache
def _known() -> Any:
    return yaml.safe_load(resources.files("jobtitles.data").joinpath("currencies.yaml").read_text("utf-8"))
