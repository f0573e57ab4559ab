"""Move the roles that `clusters` rules name. It comes after the clusters are formed, so it moves no others."""

import pandas as pd

# What the `centre` of an analyst's own cluster begins with. No role does.
PINNED = "="


def pin_roles(roles: pd.DataFrame, earlier_labels: pd.Series) -> pd.DataFrame:
    """The roles, of which the `pinned` ones have the `centre` and `cluster_label` that their rule's label means.

    That is the cluster with this label, or else the one that holds the role of this name, whatever the capitals.
    Any other label makes a cluster of just the roles named. `earlier_labels` are those that centres keep.
    """
    is_pinned = roles["pinned"] != ""
    if not is_pinned.any():
        return roles
    wanted, names = roles["pinned"].str.lower(), roles["title_role"].str.lower()
    labels = roles["centre"].map(earlier_labels).astype("str").fillna(roles["cluster_label"]).str.lower()
    meanings = pd.concat(
        [
            roles.set_axis(labels).sort_values("rows", ascending=False, kind="stable"),
            roles.set_axis(names)[~is_pinned.to_numpy()],
        ]
    )
    meanings = meanings[~meanings.index.duplicated()]

    centres = wanted.map(meanings["centre"]).astype("str").fillna(PINNED + roles["pinned"])
    found = wanted.map(meanings["cluster_label"]).astype("str").fillna(roles["pinned"])
    return roles.assign(
        centre=roles["centre"].mask(is_pinned, centres),
        cluster_label=roles["cluster_label"].mask(is_pinned, found),
    )
