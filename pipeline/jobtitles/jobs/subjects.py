"""A subject that follows its role after a small word, as in `Lecturer in Physics`."""

from functools import cache
from importlib import resources

import pandas as pd
import yaml


@cache
def _patterns() -> tuple[str, str]:
    text = (resources.files("jobtitles.data") / "subjects.yaml").read_text("utf-8")
    found = yaml.load(text, yaml.CBaseLoader)
    return "|".join(found["opened_by"]), "|".join(found["except"])


def orders_without_opener(titles: pd.DataFrame) -> pd.Series:
    """For the titles with such a subject, the `order` that a comma would give: `physics lecturer`.

    `In House Counsel` has none, since the small word comes first.
    """
    openers, exceptions = _patterns()
    titles = titles.loc[titles["order"].str.match(f"(?:{openers}) "), ["order", "spelling"]]
    # The order puts a subject before its role, so it differs from the title as spelt.
    has_moved = pd.Series([order not in spelt for order, spelt in titles.to_numpy()], titles.index, bool)
    orders = titles["order"][has_moved & ~titles["order"].str.match(f"(?:{exceptions}) ")]
    return orders.str.replace(r"^\S+ ", "", regex=True)
