"""The rules alone, on one title or a column of them."""

from functools import lru_cache
from typing import TYPE_CHECKING, overload

from jobtitles.canonical.parser import Parser, parser_for
from jobtitles.errors import InputError
from jobtitles.rulebook.load import RuleSources, load_rules

if TYPE_CHECKING:
    import pandas as pd

# People call `canonicalize` in `Series.map`, which asks for each title many times.
TITLES_REMEMBERED = 2**16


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
    parser = parser_for(load_rules(rules, builtin_rules))
    if isinstance(titles, str):
        return _canonical_title(titles, parser)

    import pandas as pd

    if not isinstance(titles, pd.Series):
        kind = f"{type(titles).__module__.partition('.')[0]}.{type(titles).__name__}"
        raise InputError(f"canonicalize takes text or a pandas Series, not {kind.removeprefix('builtins.')}.")
    positions, distinct = titles.astype("str").fillna("").factorize()
    canonical = pd.Series(parser.parse(pd.Series(distinct)).words.text(), dtype="str")
    return pd.Series(canonical.array.take(positions), index=titles.index, name=titles.name)


@lru_cache(TITLES_REMEMBERED)
def _canonical_title(title: str, parser: Parser) -> str:
    return parser.canonical_titles([title.encode(errors="replace").decode()])[
        0
    ]  # Arrow takes no lone surrogate
