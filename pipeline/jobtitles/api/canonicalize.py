"""The rules alone, on one title or a column of them."""

from typing import TYPE_CHECKING, overload

from jobtitles.canonical.parser import parser_for
from jobtitles.errors import InputError
from jobtitles.rulebook.load import RuleSources, load_rules

if TYPE_CHECKING:
    import pandas as pd


@overload
def canonicalize(titles: str, *, rules: RuleSources = (), builtin_rules: bool = True) -> str: ...
@overload
def canonicalize(
    titles: "pd.Series", *, rules: RuleSources = (), builtin_rules: bool = True
) -> "pd.Series": ...
def canonicalize(
    titles: "str | pd.Series", *, rules: RuleSources = (), builtin_rules: bool = True
) -> "str | pd.Series":
    """The canonical title, or a Series of them on the same index. A missing title gives empty text.

    >>> canonicalize("Sr Acct II")
    'senior accountant 2'
    """
    parse = parser_for(load_rules(rules, builtin_rules)).parse
    if isinstance(titles, str):
        return parse(titles).canonical

    import pandas as pd  # one title needs no pandas

    if not isinstance(titles, pd.Series):
        raise InputError(f"canonicalize takes text or a pandas Series, not {type(titles).__name__}.")
    positions, distinct = titles.astype("str").fillna("").factorize()
    canonical = pd.Series([parse(str(title)).canonical for title in distinct.tolist()], dtype="str")
    return pd.Series(canonical.array.take(positions), index=titles.index, name=titles.name)
