"""Columns of text as pandas holds them. The passes work on Arrow's, whose calls cost a tenth as much."""

import numpy as np
import pandas as pd
import pyarrow as pa

_STR = pd.StringDtype(na_value=np.nan)


def as_column(texts: pa.Array) -> pd.api.extensions.ExtensionArray:
    """The same texts, not copied, to put in a DataFrame."""
    return pd.array(texts, dtype=_STR)


def as_series(texts: pa.Array, index: pd.Index | None = None) -> pd.Series:
    return pd.Series(as_column(texts), index, copy=False)
