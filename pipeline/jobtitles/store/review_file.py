"""Read an analyst's decisions: those typed into review.csv, or those that the page downloads."""

from dataclasses import dataclass, replace
from enum import StrEnum
from pathlib import Path

from jobtitles.errors import InputError
from jobtitles.rows.columns import find_column
from jobtitles.rows.table_files import read_table


class Verb(StrEnum):
    """What the `decision` column may say. docs/review.md has the columns that each one reads."""

    YES = "yes"
    NO = "no"
    JOIN = "join"
    TAKE_OUT = "take out"
    RENAME_JOB = "rename job"
    MOVE_ROLE = "move role"
    RENAME_CLUSTER = "rename cluster"
    MERGE_CLUSTER = "merge cluster"
    CODE = "code"
    ABBREVIATION = "abbreviation"
    UNDO = "undo"


ON_PAIRS = (Verb.YES, Verb.NO, Verb.JOIN, Verb.TAKE_OUT)
_VERBS = {verb.value: verb for verb in Verb} | {
    "y": Verb.YES,
    "same": Verb.YES,
    "n": Verb.NO,
    "different": Verb.NO,
}
_NEEDED = ("title_a", "title_b", "decision")


@dataclass(frozen=True)
class Side:
    """One title of a pair, with the label and rows of its job as far as they are known."""

    title: str
    label: str = ""
    rows: int = 0


@dataclass(frozen=True)
class Decision:
    """One row of the file: on a pair of titles, or giving a `subject`, such as a role, its `value`."""

    verb: Verb
    file: str
    line: int
    a: Side
    b: Side
    is_joined: bool  # whether the pair is one job now
    subject: str
    value: str
    function: str
    after: str
    before: str

    @property
    def where(self) -> str:
        return f"{self.file}:{self.line}"

    @property
    def joins(self) -> bool:
        return self.verb in (Verb.YES, Verb.JOIN)

    @property
    def by_size(self) -> tuple[Side, Side]:
        """The larger side, then the smaller. Of equals, `b` is the one that is spelt out."""
        return (self.a, self.b) if self.a.rows > self.b.rows else (self.b, self.a)


def read_decisions(path: Path) -> list[Decision]:
    """The rows that hold a decision.

    A yes also says no to the rival that a title is joined with now: `Pro` leaves `Producer` for `Professor`.
    """
    table = read_table(path).astype("str").fillna("")
    table = table.rename(
        columns={find_column(name, list(table.columns), str(path)): name for name in _NEEDED}
    )
    decisions, undecided, mistakes = [], [], []
    for line, record in enumerate(table.to_dict("records"), 2):
        cells = {str(name): " ".join(cell.split()) for name, cell in record.items()}
        word = cells["decision"]
        decision = _decision(_VERBS.get(word.lower(), Verb.NO), cells, str(path), line)
        needed = ("title_a", "title_b") if decision.verb in ON_PAIRS else ("subject", "value")
        if not word:
            undecided.append(decision)
        elif word.lower() not in _VERBS:
            mistakes.append(
                f'{decision.where}: "{word}" is no decision. Write yes (one job), no, or nothing.'
            )
        elif not all(map(cells.get, needed)):
            mistakes.append(f'{decision.where}: "{word}" needs both {" and ".join(needed)}. Fill them in.')
        else:
            decisions.append(decision)
    if mistakes:
        raise InputError("\n".join(mistakes))
    leaving = {one.a.title: one.line for one in decisions if one.verb is Verb.YES and not one.is_joined}
    left = [one for one in undecided if one.is_joined and one.a.title in leaving]
    return decisions + [replace(one, line=leaving[one.a.title]) for one in left]


def _decision(verb: Verb, cells: dict[str, str], file: str, line: int) -> Decision:
    def side(letter: str) -> Side:
        rows = cells.get(f"rows_{letter}", "")
        return Side(
            cells[f"title_{letter}"], cells.get(f"label_{letter}", ""), int(rows) if rows.isdecimal() else 0
        )

    texts = (cells.get(name, "") for name in ("subject", "value", "function", "after", "before"))
    return Decision(verb, file, line, side("a"), side("b"), cells.get("joined") == "yes", *texts)
