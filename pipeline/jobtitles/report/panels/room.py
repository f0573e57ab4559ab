"""Cut tables to a size that a browser opens at once."""

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

# Bytes that the page takes from each table. Together they keep it under 5 MB.
ROOM = {
    "roles": 350_000,
    "jobs": 900_000,
    "titles": 1_500_000,
    "doubts": 250_000,
    "changes": 300_000,
    "saved": 150_000,
}
# What a cell costs beside its text: its digits, or its quotes and comma.
CELL_BYTES = 4


def leading(table: pd.DataFrame, name: str) -> pd.DataFrame:
    """As many of a table's first rows as fit in the room of that name."""
    row_bytes = CELL_BYTES * len(table.columns)
    table = table.head(ROOM[name] // row_bytes)
    sizes = np.full(len(table), row_bytes)
    for _, values in table.items():
        if isinstance(values.dtype, pd.StringDtype):
            sizes += pc.binary_length(pa.array(values)).to_numpy()
    return table.head(int((sizes.cumsum() <= ROOM[name]).sum()))


def in_turns(table: pd.DataFrame, column: str) -> pd.DataFrame:
    """The rows so ordered that a cut keeps the first with each value of a column, and a like share of all."""
    groups = table.groupby(column)[column]
    return table.take(np.argsort(groups.cumcount() / groups.transform("size"), kind="stable"))
