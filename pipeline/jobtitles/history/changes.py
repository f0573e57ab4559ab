"""What differs between two runs, title by title."""

from functools import cache

import numpy as np
import pandas as pd

from jobtitles.history.causes import edits_between
from jobtitles.history.state import NOWHERE, State, marked, pick, positions
from jobtitles.schemas import CHANGE_KINDS, COMPARED_COLUMNS


def list_changes(old: State, new: State) -> pd.DataFrame:
    """A row for each title that differs, by kind of change and then most rows first.

    A first run differs from nothing.
    """
    earlier, later = _labelled(old), _labelled(new if len(old.titles) else old)
    was = positions(later["title"], earlier["title"])
    gone = np.flatnonzero(~marked(was, len(earlier)))
    old_at, new_at = np.r_[was, gone], np.r_[np.arange(len(later)), np.full(len(gone), NOWHERE)]

    differs = (old_at == NOWHERE) | (new_at == NOWHERE)
    for name in (*COMPARED_COLUMNS, "rules"):
        differs[: len(later)] |= later[name] != pick(earlier[name], was)
    old_at, new_at = old_at[differs], new_at[differs]
    a, b = (
        pd.DataFrame({name: pick(column, at) for name, column in table.items()})
        for table, at in ((earlier, old_at), (later, new_at))
    )

    is_new, is_gone = old_at == NOWHERE, new_at == NOWHERE
    edits = map(
        cache(edits_between), a["rules"].mask(is_gone, "").tolist(), b["rules"].mask(is_new, "").tolist()
    )
    rules = pd.Series(list(edits), dtype="str")
    has_new_job = a["job_key"] != b["job_key"]
    old_job_remains = positions(a["job_key"], later["job_key"]) != NOWHERE
    new_job_existed = positions(b["job_key"], earlier["job_key"]) != NOWHERE
    is_regrouped = has_new_job & (a["job_key"] != "") & (b["job_key"] != "")
    kinds = {
        "new": is_new,
        "gone": is_gone,
        "merged": is_regrouped & new_job_existed & ~old_job_remains,
        "split": is_regrouped & old_job_remains & ~new_job_existed,
        "moved": has_new_job | (a["cluster_key"] != b["cluster_key"]),
        "respelt": (a["canonical_title"] != b["canonical_title"])
        | (a["job_label"] != b["job_label"])
        | ((a["cluster_label"] != b["cluster_label"]) & (rules != "")),
    }
    kind = np.select(list(kinds.values()), [CHANGE_KINDS.index(name) for name in kinds], NOWHERE)
    changes = pd.DataFrame(
        {
            "title": b["title"].mask(is_gone, a["title"]),
            "rows": b["rows"].mask(is_gone, a["rows"]),
            "change": pick(pd.Series(CHANGE_KINDS, dtype="str"), kind),
            **{
                f"{when}_{name}": side[name]
                for name in COMPARED_COLUMNS
                for when, side in (("old", a), ("new", b))
            },
            "rule": _shared(rules, b["job_key"], a["job_key"]).mask(is_new | is_gone, ""),
        }
    )
    order = np.lexsort((-changes["rows"], kind))
    return changes.take(order[kind[order] != NOWHERE]).reset_index(drop=True)


def count_changes(changes: pd.DataFrame) -> dict[str, dict[str, int]]:
    """The `titles` and `rows` of each kind of change."""
    rows = {kind: changes.loc[changes["change"] == kind, "rows"] for kind in CHANGE_KINDS}
    return {kind: {"titles": len(rows[kind]), "rows": int(rows[kind].sum())} for kind in CHANGE_KINDS}


def _labelled(state: State) -> pd.DataFrame:
    """The titles of a state's own run, with the labels that they had in it."""
    titles = state.titles[state.titles["present"]].reset_index(drop=True)
    job = positions(titles["job_key"], state.jobs["key"])
    cluster_keys = pick(state.jobs["cluster_key"], job)
    return titles[["title", "rows", "canonical_title", "job_key", "rules"]].assign(
        job_label=pick(state.jobs["label"], job),
        cluster_key=cluster_keys,
        cluster_label=pick(state.clusters["label"], positions(cluster_keys, state.clusters["key"])),
    )


def _shared(rules: pd.Series, *job_keys: pd.Series) -> pd.Series:
    """A title that no edit touched changed because one touched another title of its job."""
    own = rules[rules != ""]
    for keys in job_keys:
        rules = rules.mask((rules == "") & (keys != ""), pick(own, positions(keys, keys[own.index])))
    return rules
