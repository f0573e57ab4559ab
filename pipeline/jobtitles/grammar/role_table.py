"""The shipped counts of how employers and the reference lists name their roles. data/README.md describes them."""

from dataclasses import dataclass
from functools import cache, cached_property
from importlib.resources import files

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq
import yaml

from jobtitles.grammar.phrase_keys import Hashes
from jobtitles.words.arrays import NOWHERE, TEXT, Integers, as_array


class Counts:
    """A table of counts by `key`."""

    def __init__(self, table: pa.Table) -> None:
        self.table = table
        self._keys = pd.Index(table["key"].to_numpy())
        self.column, self.logarithms = cache(self._column), cache(lambda name: np.log1p(self.column(name)))

    def find(self, keys: Hashes) -> Integers:
        """The row of each key, or NOWHERE."""
        return np.asarray(self._keys.get_indexer(pd.Index(keys, copy=False)))

    def _column(self, name: str) -> np.ndarray:
        """A count by row, and a 0 after the last, which is what NOWHERE picks."""
        return np.append(self.table[name].to_numpy(), 0).astype(np.float32)


@dataclass(frozen=True, eq=False)
class RoleTable:
    roles: Counts  # `name, employers, lists`, and for a noun `alone, headed`
    phrases: Counts  # `uses, ends, qualifies`
    weights: dict[str, float]  # of each piece of evidence

    @cached_property
    def names(self) -> pa.Array:
        """The name of each of the `roles`."""
        return self.roles.table["name"].cast(TEXT).combine_chunks()


@cache
def load_role_table() -> RoleTable:
    data = files("jobtitles.data")
    roles, phrases = (
        Counts(pq.ParquetFile(pa.py_buffer((data / name).read_bytes())).read(use_threads=False))
        for name in ("roles.parquet", "role-phrases.parquet")
    )
    return RoleTable(roles, phrases, yaml.load((data / "role-weights.yaml").read_bytes(), yaml.CSafeLoader))


def employers_using(roles: pd.Series) -> np.ndarray:
    """For each role's name, how many employers advertise it, or 0 if it is rare."""
    table = load_role_table().roles
    # Hashing the names asked for, not the whole table, is what keeps a small file quick.
    asked = pc.index_in(load_role_table().names, as_array(roles)).fill_null(NOWHERE).to_numpy()
    counts = np.zeros(len(roles) + 1, np.float32)
    counts[asked] = np.maximum(table.column("employers"), table.column("alone"))[:-1]
    return counts[:-1]
