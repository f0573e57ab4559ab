"""The codes and functions that a job can have, and the check of those that an `occupations` rule gives."""

import csv
from functools import cache
from importlib.resources import files

from jobtitles.errors import did_you_mean

FUNCTIONS = (
    *("administration", "arts", "customer-service", "data", "education", "engineering", "facilities"),
    *("finance", "health", "hospitality", "human-resources", "it", "legal", "management", "manufacturing"),
    *("marketing", "product", "public-safety", "sales", "science", "social-services", "software"),
    *("supply-chain", "trades"),
)
CODES = ["soc", "isco", "function"]

_WANTED = {
    "soc": "a detailed SOC 2018 code, such as 33-9092",
    "isco": "an ISCO-08 unit group, such as 5419",
}


@cache
def code_names() -> dict[str, str]:
    """The official name of each SOC code and ISCO group.

    >>> code_names()["17-2051"], code_names()["2142"]
    ('Civil Engineers', 'Civil engineers')
    """
    with (files("jobtitles.data") / "occupation-names.csv").open("r", encoding="utf-8") as file:
        return {row["code"]: row["name"] for row in csv.DictReader(file)}


def mistake_in(field: str, value: str) -> str:
    """What is wrong with a value for one of `CODES`, or nothing."""
    if field == "function":
        hint = f"{did_you_mean(value, FUNCTIONS)} The functions are {', '.join(FUNCTIONS)}."
        return "" if value in FUNCTIONS else f'"{value}" is not a function.{hint}'
    is_known = value in code_names() and ("-" in value) == (field == "soc")
    return "" if is_known else f'"{value}" is no {field} code. Write {_WANTED[field]}.'
