"""What learning concludes about a word of a title, and why."""

from collections.abc import Sequence
from typing import NamedTuple

import pandas as pd

NO_TWIN = -1


class Finding(NamedTuple):
    """`short`, in the title numbered `title`, stands for `long`: certainly if `learnt`, else perhaps.

    A twin is another title of the file that the spelling would make this one equal.
    """

    title: int
    short: str
    long: str = ""
    learnt: bool = False
    evidence: str = ""
    twin: int = NO_TWIN
    doubtful: bool = True  # worth a look in the review queue


def tabulate(findings: Sequence[Finding]) -> pd.DataFrame:
    return pd.DataFrame(findings, columns=list(Finding._fields)).astype(Finding.__annotations__)


def upheld(findings: pd.DataFrame, titles: pd.DataFrame) -> pd.DataFrame:
    """The findings, with those of a title that a decision put back to its canonical title no longer `learnt`."""
    is_respelt = (titles["spelling"] != titles["canonical_title"]).to_numpy()
    return findings.assign(learnt=findings["learnt"] & is_respelt[findings["title"]])
