"""What differs between two runs, title by title."""

from functools import cache, partial

import numpy as np
import pandas as pd

from jobtitles.history.causes import edits_between, with_place
from jobtitles.history.state import NO_HISTORY, State, follow, marked, pick, positions
from jobtitles.schemas import CHANGE_KINDS, COMPARED_COLUMNS, DESCRIBING_COLUMNS, SCHEMAS
from jobtitles.words.arrays import NOWHERE, Integers, as_array
from jobtitles.words.text_columns import as_column


def list_changes(old: State, new: State, *, with_folders: bool = True) -> pd.DataFrame:
    """A row for each title that differs, by kind of change and then most rows first.

    A title that returns after an absence is not new: it is compared with what it was when last seen.
    A first run differs from nothing.
    """
    if old is NO_HISTORY:
        return _no_changes()
    a, b = (state.labelled(at) for state, at in zip((old, new), _differing(old, new), strict=True))
    is_new, is_gone = a["rows"] == 0, b["rows"] == 0
    rules = (
        with_place(side["rules"], side["title_place"]).mask(is_new | is_gone, "").tolist() for side in (a, b)
    )
    edits = pd.Series(
        list(map(cache(partial(edits_between, with_folders=with_folders)), *rules)), dtype="str"
    )

    differs = {name: a[name] != b[name] for name in COMPARED_COLUMNS}
    is_regrouped = differs["job_key"] & (a["job_key"] != "") & (b["job_key"] != "")
    old_job_remains = pick(new.jobs["present"], positions(a["job_key"], new.jobs["key"]))
    new_job_existed = pick(old.jobs["retired_into"] == "", positions(b["job_key"], old.jobs["key"]))
    is_cluster_renamed = differs["cluster_label"] & (edits != "")
    # A folder of format 1 has no roles or codes to differ from.
    is_described_anew = np.any([a[name] != b[name] for name in DESCRIBING_COLUMNS], axis=0) & (
        a["title_role"] != ""
    )
    is_respelt = differs["canonical_title"] | differs["job_label"] | is_cluster_renamed
    kinds = {
        "new": is_new,
        "gone": is_gone,
        "merged": is_regrouped & new_job_existed & ~old_job_remains,
        "split": is_regrouped & old_job_remains & ~new_job_existed,
        "moved": differs["job_key"] | differs["cluster_key"] | is_described_anew & ~is_respelt,
        "respelt": is_respelt,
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
            **{f"{when}_{name}": sides[when][name] for name in DESCRIBING_COLUMNS for when in sides},
        }
    )
    order = np.lexsort((-changes["rows"], kind))
    return changes.take(order[kind[order] != NOWHERE]).reset_index(drop=True)


def _no_changes() -> pd.DataFrame:
    no_text = as_column(as_array([]))
    return pd.DataFrame({**dict.fromkeys(SCHEMAS["changes"].columns, no_text), "rows": np.zeros(0, np.int64)})


def count_changes(changes: pd.DataFrame) -> dict[str, dict[str, int]]:
    """The `titles` and `rows` of each kind of change."""
    rows = changes["rows"].groupby(changes["change"])
    titles, sums = rows.size(), rows.sum()
    return {
        kind: {"titles": int(titles.get(kind, 0)), "rows": int(sums.get(kind, 0))} for kind in CHANGE_KINDS
    }


def _differing(old: State, new: State) -> tuple[Integers, Integers]:
    """Where each state has the titles that differ in any way, or NOWHERE if they are new or gone."""
    now = np.flatnonzero(new.titles["present"])
    was = positions(new.titles["title"], old.titles["title"])[now]
    jobs = follow(old.job_of_title, was), new.job_of_title[now]

    def differ(kind: str, at: tuple[Integers, Integers], *columns: str) -> list[pd.Series]:
        before, after = getattr(old, kind), getattr(new, kind)
        return [pick(before[name], at[0]) != pick(after[name], at[1]) for name in columns]

    differences = differ("titles", (was, now), "canonical_title", "job_key", "rules", *DESCRIBING_COLUMNS)
    differences += differ("jobs", jobs, "label", "cluster_key")
    differs = (was == NOWHERE) | np.any(differences, axis=0)
    gone = np.flatnonzero(old.titles["present"] & ~marked(was, len(old.titles)))
    return np.r_[was[differs], gone], np.r_[now[differs], np.full(len(gone), NOWHERE)]


def _shared(rules: pd.Series, *job_keys: pd.Series) -> pd.Series:
    """A title that no edit touched changed because one touched another title of its job."""
    own = rules[rules != ""]
    for keys in job_keys:
        rules = rules.mask((rules == "") & (keys != ""), pick(own, positions(keys, keys[own.index])))
    return rules
