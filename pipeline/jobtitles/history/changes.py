"""What differs between two runs, title by title."""

from functools import cache

import numpy as np
import pandas as pd

from jobtitles.history.causes import edits_between
from jobtitles.history.state import NO_HISTORY, NOWHERE, State, marked, pick, positions
from jobtitles.schemas import CHANGE_KINDS, COMPARED_COLUMNS


def list_changes(old: State, new: State) -> pd.DataFrame:
    """A row for each title that differs, by kind of change and then most rows first.

    A first run differs from nothing.
    """
    a, b = _side_by_side(old.labels, old.labels if old is NO_HISTORY else new.labels)
    is_new, is_gone = a["rows"] == 0, b["rows"] == 0
    rules = (side["rules"].mask(is_new | is_gone, "").tolist() for side in (a, b))
    edits = pd.Series(list(map(cache(edits_between), *rules)), dtype="str")

    differs = {name: a[name] != b[name] for name in COMPARED_COLUMNS}
    is_regrouped = differs["job_key"] & (a["job_key"] != "") & (b["job_key"] != "")
    old_job_remains = _is_job_of(new, a["job_key"])
    new_job_existed = _is_job_of(old, b["job_key"])
    is_cluster_renamed = differs["cluster_label"] & (edits != "")
    kinds = {
        "new": is_new,
        "gone": is_gone,
        "merged": is_regrouped & new_job_existed & ~old_job_remains,
        "split": is_regrouped & old_job_remains & ~new_job_existed,
        "moved": differs["job_key"] | differs["cluster_key"],
        "respelt": differs["canonical_title"] | differs["job_label"] | is_cluster_renamed,
    }
    kind = np.select(list(kinds.values()), [CHANGE_KINDS.index(name) for name in kinds], NOWHERE)
    sides = {"old": a, "new": b}
    changes = pd.DataFrame(
        {
            "title": b["title"].mask(is_gone, a["title"]),
            "rows": b["rows"].mask(is_gone, a["rows"]),
            "change": pick(pd.Series(CHANGE_KINDS, dtype="str"), kind),
            **{f"{when}_{name}": sides[when][name] for name in COMPARED_COLUMNS for when in sides},
            "rule": _shared(edits, b["job_key"], a["job_key"]).mask(is_new | is_gone, ""),
        }
    )
    order = np.lexsort((-changes["rows"], kind))
    return changes.take(order[kind[order] != NOWHERE]).reset_index(drop=True)


def count_changes(changes: pd.DataFrame) -> dict[str, dict[str, int]]:
    """The `titles` and `rows` of each kind of change."""
    rows = {kind: changes.loc[changes["change"] == kind, "rows"] for kind in CHANGE_KINDS}
    return {kind: {"titles": len(rows[kind]), "rows": int(rows[kind].sum())} for kind in CHANGE_KINDS}


def _side_by_side(old: pd.DataFrame, new: pd.DataFrame) -> tuple[pd.DataFrame, pd.DataFrame]:
    """The titles that differ in any way, as each run has them. Where a run lacks one, its row is blank."""
    was = positions(new["title"], old["title"])
    differs = np.any(
        [was == NOWHERE, *(new[name] != pick(old[name], was) for name in (*COMPARED_COLUMNS, "rules"))],
        axis=0,
    )
    gone = np.flatnonzero(~marked(was, len(old)))
    old_at, new_at = np.r_[was[differs], gone], np.r_[np.flatnonzero(differs), np.full(len(gone), NOWHERE)]
    return (
        pd.DataFrame({name: pick(column, old_at) for name, column in old.items()}),
        pd.DataFrame({name: pick(column, new_at) for name, column in new.items()}),
    )


def _is_job_of(state: State, keys: pd.Series) -> pd.Series:
    return pick(state.jobs["present"], positions(keys, state.jobs["key"]))


def _shared(rules: pd.Series, *job_keys: pd.Series) -> pd.Series:
    """A title that no edit touched changed because one touched another title of its job."""
    own = rules[rules != ""]
    for keys in job_keys:
        rules = rules.mask((rules == "") & (keys != ""), pick(own, positions(keys, keys[own.index])))
    return rules
