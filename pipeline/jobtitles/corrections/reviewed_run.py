"""What the run that was reviewed says of the titles, jobs and clusters that decisions name."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd

from jobtitles.history.state import NO_HISTORY
from jobtitles.store.review_file import Side
from jobtitles.store.run_folder import RunFolder


@dataclass(frozen=True)
class ReviewedRun:
    """Without a `folder`, it knows nothing."""

    folder: RunFolder | None

    def completed(self, side: Side) -> Side:
        """The side with the label and rows of its job, unless it came with them."""
        if side.label or not (label := self.job_of(side.title)):
            return side
        return Side(side.title, label, self._rows_of_jobs[label])

    def job_of(self, title: str) -> str:
        """The label of a title's job, or nothing. A job's own label stands for it too."""
        return self._jobs.get(title, title if title in self._rows_of_jobs else "")

    def role_of(self, title: str) -> str:
        """The role of a title. Any other text may be a role itself, and is given back."""
        return self._roles.get(title, title)

    def has_role(self, label: str) -> bool:
        return label in self._roles.values()

    def roles_in(self, cluster: str) -> list[str]:
        """The roles of the cluster with this label, largest first."""
        members = self._titles[self._titles["cluster_label"] == cluster]
        rows = members.groupby("title_role")["rows"].sum()
        return rows.sort_values(ascending=False, kind="stable").index.tolist()

    @cached_property
    def _titles(self) -> pd.DataFrame:
        state = self.folder.state() if self.folder else NO_HISTORY
        titles = state.labelled(np.flatnonzero(state.titles["present"]))
        # Decisions are read with single spaces.
        return titles.assign(title=[" ".join(title.split()) for title in titles["title"].tolist()])

    @cached_property
    def _jobs(self) -> dict[str, str]:
        return dict(zip(self._titles["title"].tolist(), self._titles["job_label"].tolist(), strict=True))

    @cached_property
    def _roles(self) -> dict[str, str]:
        return dict(zip(self._titles["title"].tolist(), self._titles["title_role"].tolist(), strict=True))

    @cached_property
    def _rows_of_jobs(self) -> dict[str, int]:
        rows = self._titles.groupby("job_label")["rows"].sum()
        return dict(zip(rows.index.tolist(), rows.tolist(), strict=True))
