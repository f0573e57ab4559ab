"""One entry of a rule file, and one use of it on a title."""

from dataclasses import dataclass
from enum import IntFlag, StrEnum
from typing import Any, NamedTuple

Words = tuple[str, ...]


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
    inherited_from: Rule | None = None  # the earlier rule that gave it, if it stands in place of EARLIER


# Among a short form's meanings, this stands for all that the earlier rule files gave it.
EARLIER = Meaning("<earlier>")


class Pattern(NamedTuple):
    """A form of a tag that is a regular expression, not plain words."""

    source: str


class Reach(IntFlag):
    """Where a form of a tag counts. Each counts where it is set off."""

    SET_OFF = 0
    AT_START = 1
    AT_END = 2
    AT_EITHER_END = 3
    ANYWHERE = 7
    WITH_ITS_PART = 8  # it takes all that is set off with it: the `join` of `Cook - Join Our Team`


class Forms(NamedTuple):
    """Forms of a tag that say where they count. They do not in a title that holds a word of `unless`."""

    texts: Words
    reach: Reach
    unless: Words = ()


class StepKind(StrEnum):
    EXTRACT = "extract"
    PUNCTUATION = "punctuation"
    TAG = "tag"  # `after` is the tag's name
    PLACE = "place"  # `before` is as written, and `after` is the word that shows it to be a place
    MARKUP = "markup"
    REPEAT = "repeat"
    ABBREVIATION = "abbreviation"
    KEPT = "kept"  # a short form or glue that a rule leaves as it is here
    GLUE = "glue"
    MISSING = "missing"
    LEARNT = "learnt"
    NAMED = "named"  # a rule of the section `before` lists the title or a word of it, in the entry `after`


class Step(NamedTuple):
    """One thing done to a title, such as `asst` to `assistant`. A learnt spelling has no rule."""

    kind: StepKind
    before: str
    after: str
    rule: Rule | None

    @classmethod
    def naming(cls, rule: Rule) -> "Step":
        return cls(StepKind.NAMED, rule.section, rule.name, rule)

    @property
    def reason(self) -> str:
        """Where its rule is, or else the evidence for it."""
        if self.rule:
            return self.rule.where
        if self.kind is StepKind.PLACE:
            return (
                f'the table of places has "{self.after}"'
                if self.after
                else "it reads like a name or a store's number"
            )
        return _REASONS.get(self.kind, "")

    def __str__(self) -> str:
        """The step as people are told it. This is the only place that words one, and nothing reads it back."""
        return _WORDING.get(self.kind, "{} -> {}").format(self.before, self.after or "(nothing)")


_REASONS = {StepKind.MARKUP: "it is HTML", StepKind.REPEAT: "it repeats the first half of the title"}
_WORDING = {
    StepKind.EXTRACT: "{} -> (extracted)",
    StepKind.TAG: "{} -> (tag {})",
    StepKind.PLACE: "{} -> (place)",
    StepKind.REPEAT: "{} -> (written twice)",
    StepKind.KEPT: "{} -> (kept)",
    StepKind.MISSING: "{} -> (missing)",
    StepKind.LEARNT: "{} -> {} (learnt)",
    StepKind.NAMED: "{}: {}",
}
