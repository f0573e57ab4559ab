"""Which of today's jobs or clusters continues which earlier one, and new keys for the rest.

Both are groups: jobs of titles, and clusters of jobs. An earlier key goes to the group that holds most of
its members' rows, or failing that to its namesake, the group that stands for the very same words. A member
weighs the most rows that it has ever had, so that one small run cannot tip a merge.
"""

from dataclasses import dataclass

import numpy as np
import pandas as pd
import pyarrow as pa

from jobtitles.history.state import marked, pick, positions
from jobtitles.jobs.labels import numbered
from jobtitles.words.arrays import NOWHERE, Integers
from jobtitles.words.lexicon import hash_words

# Ten hex digits. Among 200,000 jobs, one run in fifty has a collision, which costs one key a second hash.
KEY_BYTES = 5


@dataclass(frozen=True, eq=False)
class Succession:
    """Each array has an entry for each of today's groups."""

    keys: pd.Series
    sources: Integers  # the earlier group that it continues, or NOWHERE
    was_split: np.ndarray  # whether some of that group's members went elsewhere
    past: pd.DataFrame  # the earlier groups that none continues: resting, or `retired_into` another


def hand_down(prefix: str, names: pd.Series, earlier: pd.DataFrame, members: pd.DataFrame) -> Succession:
    """Keys for the groups with these names, given the `earlier` jobs or clusters of a state.

    `members` gives the position of each one's `old` and `new` group, and its weight in `rows`. One whose
    group is away today has NOWHERE for `new`, and holds the key for the old name.
    """
    if earlier.empty:
        none = np.full(len(names), NOWHERE)
        return Succession(_new_keys(prefix, names, earlier["key"]), none, none != NOWHERE, earlier)
    members = members[members["old"] != NOWHERE]
    claims = _ranked_claims(names, earlier, members)
    # A smaller part that stands for other words never gets the key, even if the largest has no use for it.
    is_best = ~claims["old"].duplicated()
    won = _settle(claims[is_best | claims["is_namesake"]])
    won = won[won["new"] < len(names)]
    sources = np.full(len(names), NOWHERE)
    sources[won["new"]] = won["old"]

    keys = pick(earlier["key"], sources)
    is_new = sources == NOWHERE
    keys[is_new] = _new_keys(prefix, names[is_new], earlier["key"]).array

    best = claims[is_best & (claims["new"] < len(names))]
    heirs = np.full(len(earlier), NOWHERE)
    heirs[best["old"]] = best["new"]
    left = ~marked(sources, len(earlier))
    past, heirs = earlier[left].reset_index(drop=True), heirs[left]
    retired_into = past["retired_into"].mask(heirs != NOWHERE, pick(keys, heirs))
    past = past.assign(retired_into=retired_into)

    parts = pd.Series(np.bincount(claims.loc[claims["rows"] > 0, "old"], minlength=len(earlier)))
    return Succession(keys, sources, pick(parts > 1, sources).to_numpy(), past)


def keep_labels(
    found: pd.Series,
    is_given: pd.Series,
    is_stale: pd.Series,
    earlier: pd.DataFrame,
    line: Succession,
    partial: bool,
) -> pd.Series:
    """A unique label for each group: the analyst's, or else its earlier one unless stale, or else as found.

    The labels `found` are unique. In a `partial` run, those of the groups that are away are taken too.
    """
    if earlier.empty:
        return found
    kept = pick(earlier["label"], line.sources)
    is_kept = (kept != "") & ~(is_given | is_stale | pick(earlier["is_label_given"], line.sources))
    labels = found.mask(is_kept, kept)
    precedence = np.select(
        [is_given, is_kept & pick(earlier["present"], line.sources), is_kept], [0, 1, 2], 3
    )
    ranked = labels.take(np.argsort(precedence, kind="stable"))
    away = line.past["label"][line.past["present"] & (line.past["retired_into"] == "") & partial]
    return (
        numbered(pd.concat([away, ranked], ignore_index=True))[len(away) :]
        .set_axis(ranked.index)
        .sort_index()
    )


def _ranked_claims(names: pd.Series, earlier: pd.DataFrame, members: pd.DataFrame) -> pd.DataFrame:
    """Each `new` group that might take an `old` key, strongest first. Past the last name, `new` is a place
    where the key can wait for members that are away."""
    everyone = np.arange(len(earlier))
    namesakes = positions(earlier["name"], names)
    homes = np.where(namesakes == NOWHERE, len(names) + everyone, namesakes)
    members = members.assign(new=np.where(members["new"] == NOWHERE, homes[members["old"]], members["new"]))
    by_name = pd.DataFrame({"old": everyone, "new": namesakes, "rows": 0})[namesakes != NOWHERE]
    claims = pd.concat([members, by_name]).groupby(["old", "new"], as_index=False, sort=False).sum()
    old, new, rows = (claims[name].to_numpy() for name in ("old", "new", "rows"))
    is_retired = (earlier["retired_into"] != "").to_numpy()[old]
    claims = claims.take(np.lexsort((new, old, namesakes[old] != new, -rows, is_retired)))
    return claims.assign(is_namesake=namesakes[claims["old"]] == claims["new"])


def _settle(claims: pd.DataFrame) -> pd.DataFrame:
    """The claims that win when they are granted in order, and no key or group is paired twice."""
    won = [claims[:0]]
    while not claims.empty:
        won.append(first := claims[~claims["old"].duplicated() & ~claims["new"].duplicated()])
        claims = claims[~claims["old"].isin(first["old"]) & ~claims["new"].isin(first["new"])]
    return pd.concat(won)


def _new_keys(prefix: str, names: pd.Series, issued: pd.Series) -> pd.Series:
    """A hash of each name, hashed again for as long as it is a key that something else has ever had."""
    keys = prefix + _hashed(names)
    while (taken := keys.duplicated() | (positions(keys, issued) != NOWHERE)).any():
        keys[taken] = prefix + _hashed(keys[taken] + names[taken])
    return keys


def _hashed(texts: pd.Series) -> pd.Series:
    digests = hash_words(texts.tolist()).astype(">u8").view(np.uint8).reshape(-1, 8)[:, :KEY_BYTES]
    digits = np.frombuffer(digests.tobytes().hex().encode(), f"S{2 * KEY_BYTES}")
    return pd.Series(pd.array(pa.array(digits).cast(pa.large_string()), dtype="str"), index=texts.index)
