"""What the passes did to each title, as data."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

import numpy as np
import pyarrow as pa

from jobtitles.rulebook.rule import Step, StepKind
from jobtitles.words.arrays import NOWHERE, TEXT, Integers, join_texts, pair

if TYPE_CHECKING:
    import pandas as pd


@dataclass(eq=False)
class Steps:
    """A table with a row for each step taken on a title, to which each pass adds its own.

    Many titles share a step, such as `sr` to `senior`, so a row holds the step's number.
    """

    _batches: list[tuple[Integers, Integers, Sequence[Step]]] = field(default_factory=list)

    def add(self, title_ids: Integers, numbers: Integers, steps: Sequence[Step]) -> None:
        """Record that `steps[numbers[n]]` was taken on `title_ids[n]`."""
        if len(title_ids):
            self._batches.append((title_ids, numbers, steps))

    def extend(self, others: "Steps") -> None:
        self._batches += others._batches

    def forget(self, title_ids: Integers) -> None:
        """Take out all that was done to these titles so far."""
        self._batches = [
            (ids[stays], numbers[stays], steps)
            for ids, numbers, steps in self._batches
            for stays in [~np.isin(ids, title_ids)]
        ]

    def copy(self) -> "Steps":
        return Steps(self._batches.copy())

    def of_title(self, title_id: int) -> list[Step]:
        """The steps taken on one title, in order."""
        return [steps[number] for ids, numbers, steps in self._batches for number in numbers[ids == title_id]]

    def of_titles(self, title_ids: Integers) -> "Steps":
        """The steps taken on these titles, whose ids become their positions among them."""
        position = np.full(title_ids.max(initial=NOWHERE) + 2, NOWHERE)  # the last stands for all later ids
        position[title_ids] = np.arange(len(title_ids))
        return Steps(
            [
                (at[at != NOWHERE], numbers[at != NOWHERE], steps)
                for ids, numbers, steps in self._batches
                for at in [position.take(ids, mode="clip")]
            ]
        )

    def of_kind(self, kind: StepKind) -> "Steps":
        found = Steps()
        for ids, numbers, steps in self._compacted():
            if any(is_wanted := [step.kind is kind for step in steps]):
                rows = np.array(is_wanted)[numbers]
                found.add(ids[rows], numbers[rows], steps)
        return found

    def taken_on(self, title_ids: Integers) -> set[Step]:
        """Every step that was taken on any of these titles."""
        return {
            steps[number]
            for ids, numbers, steps in self._batches
            for number in np.unique(numbers[np.isin(ids, title_ids)]).tolist()
        }

    def to_rows(self) -> tuple[Integers, Integers, list[Step]]:
        """Each row's title and the number of its step, in the order of the titles; and those steps."""
        numbering: dict[Step, int] = {}
        title_ids, numbers = self._numbered(lambda step: numbering.setdefault(step, len(numbering)))
        return title_ids, numbers, list(numbering)

    def to_frame(self, kind: StepKind) -> "pd.DataFrame":
        """The steps of one kind: `title_id, before, after` and the rule's place, `where`. Each title's are in order."""
        import pandas as pd  # `canonicalize` needs none

        title_ids, numbers, distinct = self.of_kind(kind).to_rows()
        cells = [(step.before, step.after, step.rule.where if step.rule else "") for step in distinct]
        steps = pd.DataFrame(cells, columns=["before", "after", "where"], dtype="str")
        return steps.take(numbers).reset_index(drop=True).assign(title_id=title_ids)

    def per_title(self, describe: Callable[[Step], str], title_count: int, separator: str) -> pa.Array:
        """For each title below `title_count`, what `describe` says of its steps: each text once, in order."""
        if not self._batches:
            return pa.repeat(pa.scalar("", TEXT), title_count)
        numbering: dict[str, int] = {}
        title_ids, numbers = self._numbered(
            lambda step: numbering.setdefault(text, len(numbering)) if (text := describe(step)) else NOWHERE
        )
        said = np.sort(np.unique(pair(title_ids, numbers), return_index=True)[1])
        said = said[title_ids[said] < title_count]
        texts = pa.array(list(numbering), TEXT).take(numbers[said])
        return join_texts(texts, title_ids[said], title_count, separator)

    def _numbered(self, number: Callable[[Step], int]) -> tuple[Integers, Integers]:
        """Each row's title and the `number` of its step, unless that is NOWHERE, in the order of the titles."""
        title_ids, numbers = [np.zeros(0, np.int64)], [np.zeros(0, np.int64)]
        for ids, positions, steps in self._compacted():
            numbered = np.array([number(step) for step in steps], np.int64)[positions]
            title_ids.append(ids[numbered != NOWHERE])
            numbers.append(numbered[numbered != NOWHERE])
        order = np.concatenate(title_ids).argsort(kind="stable")
        return np.concatenate(title_ids)[order], np.concatenate(numbers)[order]

    def _compacted(self) -> Iterator[tuple[Integers, Integers, list[Step]]]:
        """The batches without the steps that were never taken."""
        for ids, numbers, steps in self._batches:
            is_taken = np.bincount(numbers) > 0
            yield ids, (is_taken.cumsum() - 1)[numbers], [steps[at] for at in is_taken.nonzero()[0].tolist()]
