"""Gaps in log pay between groups, with 95% intervals. A gap of -0.02 is 2% less than the reference."""

import numpy as np
import pandas as pd
from scipy import sparse, special

ALPHA = 0.05
# Below this, a spread or an eigenvalue is rounding error. Where a whole job is paid the same, both are.
_NOISE = 1e-9


def cell_gaps(cells: pd.DataFrame, references: pd.DataFrame) -> pd.DataFrame:
    """`gap, gap_low, gap_high, p_value` for each row of `rows, log_mean, log_variance` against its reference.

    These are Welch's t-tests with Bonferroni's correction, so all the intervals hold together 95% of the time.
    """
    difference = cells["log_mean"] - references["log_mean"]
    own, other = ((side["log_variance"] + _NOISE**2) / side["rows"] for side in (cells, references))
    freedom = (own + other) ** 2 / (own**2 / (cells["rows"] - 1) + other**2 / (references["rows"] - 1))
    error, tests = (own + other) ** 0.5, max(difference.count(), 1)
    p_values = 2 * tests * special.stdtr(freedom, -difference.abs() / error)
    margin = special.stdtrit(freedom, 1 - ALPHA / 2 / tests) * error
    return _as_gaps(difference, margin).assign(p_value=p_values.clip(upper=1))


def fitted_gaps(
    log_pay: np.ndarray, groups: pd.Series, strata: np.ndarray, controls: list[pd.Series]
) -> pd.DataFrame:
    """`gap, gap_low, gap_high` of each category of `groups` but the first, within strata numbered from 0.

    This is least squares with a fixed effect per stratum and HC1 errors. The fixed effects are swept out by
    subtracting means, so no matrix of rows is dense. A gap that the data cannot identify is NaN.
    """
    design = sparse.hstack([_regressors(column) for column in (groups, *controls)], format="csr")
    sizes = np.bincount(strata)

    def within(values: np.ndarray) -> np.ndarray:
        return np.asarray(values - (np.bincount(strata, values) / sizes)[strata])

    sums = sparse.diags_array(sizes**-0.5) @ (_one_hot(strata, len(sizes)).T @ design)
    inverse, rank, identified = _invert((design.T @ design).toarray(), (sums.T @ sums).toarray())
    estimates = inverse @ (design.T @ within(log_pay))
    residuals = within(log_pay - design @ estimates)

    names = groups.cat.categories[1:]
    spread = [np.linalg.norm(within(design @ inverse[at]) * residuals) for at in range(len(names))]
    freedom = (len(log_pay) - len(sizes) - rank) or np.nan
    # A row alone in its stratum tells nothing. Counted in HC1's correction, it would only widen the interval.
    errors = np.array(spread) * np.sqrt(sizes[sizes > 1].sum() / freedom)
    margin = special.stdtrit(freedom, 1 - ALPHA / 2) * errors
    return _as_gaps(pd.Series(np.where(identified, estimates, np.nan)[: len(names)], names), margin)


def _regressors(column: pd.Series) -> sparse.csr_array:
    """A column of numbers as itself, and one of categories as an indicator for each but the first."""
    if isinstance(column.dtype, pd.CategoricalDtype):
        return _one_hot(column.cat.codes.to_numpy(), len(column.cat.categories))[:, 1:]
    numbers = np.column_stack([(column - column.mean()).fillna(0), column.isna()])
    return sparse.csr_array(numbers.astype(float))


def _one_hot(codes: np.ndarray, width: int) -> sparse.csr_array:
    return sparse.csr_array((np.ones(len(codes)), codes, np.arange(len(codes) + 1)), (len(codes), width))


def _invert(total: np.ndarray, between: np.ndarray) -> tuple[np.ndarray, int, np.ndarray]:
    """A generalised inverse of the within-strata products, their rank, and which regressors they identify."""
    scale = np.sqrt(np.diag(total)).clip(_NOISE)
    values, vectors = np.linalg.eigh((total - between) / np.outer(scale, scale))
    kept = values > _NOISE
    basis = vectors[:, kept] / scale[:, None]
    return basis / values[kept] @ basis.T, int(kept.sum()), (vectors[:, ~kept] ** 2).sum(axis=1) < _NOISE


def _as_gaps(difference: pd.Series, margin: pd.Series | np.ndarray) -> pd.DataFrame:
    logs = pd.DataFrame({"gap": difference, "gap_low": difference - margin, "gap_high": difference + margin})
    return logs.apply(np.expm1)
