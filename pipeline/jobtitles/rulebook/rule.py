"""One entry of a rule file, and one use of it on a title."""

from dataclasses import dataclass
from typing import Any, NamedTuple

Words = tuple[str, ...]

# How a step says that a rule left words as they are.
KEPT = "(kept)"


@dataclass(frozen=True, eq=False, slots=True)
class Rule:
    """An entry such as `asst: assistant` in the section `abbreviations`.

    A `value` of None switches the entry off; with no `name` either, the whole section.
    """

    section: str
    name: str
    value: Any
    file: str
    line: int
    builtin: bool

    @property
    def where(self) -> str:
        return f"{self.file}:{self.line}"


class Meaning(NamedTuple):
    """What a short form stands for when the next word is in `before` and the previous one in `after`."""

    means: str
    before: Words = ()
    after: Words = ()


class Pattern(NamedTuple):
    """A form of a tag that is a regular expression, not plain words."""

    source: str


class Step(NamedTuple):
    """One change to a title, such as `asst -> assistant`. A learnt spelling has no rule."""

    change: str
    rule: Rule | None
