"""Which column holds the titles, and which the counts: the ones named, or the one with a usual name."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache
from importlib.resources import files
from typing import TypeVar

import pyarrow as pa
import yaml

from jobtitles.errors import InputError
from jobtitles.rows.columns import NoColumnError, find_column, listed, loosely, matching
from jobtitles.rows.counting import as_titles

_Opened = TypeVar("_Opened")

# The rows that show whether a column holds `Mr` and `Ms`.
ROWS_TASTED = 1_000
# A thousand parts of one export would each say the same.
_REFUSALS_SHOWN = 5


@dataclass(frozen=True)
class Sought:
    """The names that the user gave: for the title column, for others that must be there, and for counts."""

    titles: Sequence[str] = ()
    others: Sequence[str] = ()
    count: str | None = None
    # An empty file is refused, unless it is a delta. Then it is taken to have these columns too.
    if_empty: Sequence[str] | None = None

    def title_in(self, header: Sequence[str], where: str) -> int:
        """The position of the title column in a header, or a refusal that lists the columns."""
        names = [cell.strip() for cell in header]
        if self.titles:
            asked = next((name for name in self.titles if matching(name, names)), self.titles[0])
            return names.index(find_column(asked, names, where))
        found = self.usual_titles(names)
        if not found:
            raise NoColumnError(
                f"{where} has no column that is plainly the title. Name it with --column. {listed(names)} "
                'If a file\'s are wrong, give --separator or --header-row; a list needs the first line "title".'
            )
        if len(set(found)) > 1:
            choices = " and ".join(f'"{name}"' for name in found)
            raise InputError(f"{where}: {choices} could each be the title. Choose one with --column.")
        return names.index(find_column(found[0], names, where))

    def count_in(self, names: Sequence[str], where: str) -> str | None:
        """The count column, if one is sought and these columns have it."""
        return find_column(self.count, names, where) if self.count and matching(self.count, names) else None

    def usual_titles(self, names: Sequence[str]) -> list[str]:
        """Those of `names` that title columns usually go by."""
        others = {loosely(name) for name in self.others}
        keys = {name: loosely(name) for name in names if name}
        for usual in (_known("plain") - others, _known("possible") - others):
            if found := [name for name in names if keys.get(name) in usual]:
                return found
        return []

    def named_in(self, cells: Sequence[str]) -> bool:
        """Whether a row holds the title column's name."""
        if self.titles:
            return any(matching(name, cells) for name in self.titles)
        return bool(self.usual_titles(cells))

    def refuse_honorifics(
        self, title_column: str, names: Sequence[str], first_cells: Callable[[], pa.Array], where: str
    ) -> None:
        """Refuse a column such as `Title` that nobody named, if it holds mostly `Mr`, `Ms` and `Dr`."""
        others = [name for name in names if name != title_column]
        if self.titles or not others or loosely(title_column) not in _known("also_for_honorifics"):
            return
        filled = [cell for cell in as_titles(first_cells()[:ROWS_TASTED]).to_pylist() if cell.strip()]
        found = [cell.strip() for cell in filled if loosely(cell) in _known("honorifics")]
        if 2 * len(found) > len(filled):
            raise InputError(
                f'{where}: the column "{title_column}" holds forms of address, such as "{found[0]}". '
                f"Name the column of job titles with --column. {listed(others, 'Its other columns')}"
            )


@dataclass(frozen=True)
class Choice:
    """An input's title column. `refusal` is set if the input has none of the names given, but a usual one."""

    title_column: str
    refusal: str | None = None


def by_name_or_usual(open_with: Callable[[Sought], _Opened], sought: Sought) -> tuple[_Opened, str | None]:
    """An input opened by the names given, or else by a usual name, with the refusal that this put off."""
    try:
        return open_with(sought), None
    except NoColumnError as refusal:
        if not sought.titles:
            raise
        try:
            return open_with(replace(sought, titles=())), str(refusal)
        except NoColumnError:
            raise refusal from None


def check_names_used(titles: Sequence[str], choices: Sequence[Choice]) -> None:
    """Refuse the inputs that fell back on a usual name if a name given fits no input, for it may be a typo."""
    chosen = [choice.title_column for choice in choices]
    refusals = list(dict.fromkeys(choice.refusal for choice in choices if choice.refusal))
    unused = [name for name in titles if not matching(name, chosen)]
    if refusals and unused:
        opening = [f'No input has a column "{unused[0]}".'] if len(choices) > 1 else []
        raise InputError("\n".join([*opening, *refusals[:_REFUSALS_SHOWN]]))


def is_plain_name(name: str) -> bool:
    """Whether a header such as `Job Title` leaves little doubt, unlike `Position`."""
    return loosely(name) in _known("plain")


@cache
def _known(kind: str) -> set[str]:
    names = yaml.load(files("jobtitles.data").joinpath("title-columns.yaml").read_bytes(), yaml.CSafeLoader)
    return {loosely(name) for name in names[kind]}
