"""Gaps in log pay between groups, with 95% intervals. A gap of -0.02 is 2% less than the reference."""

from typing import NamedTuple

import numpy as np
import pandas as pd
from scipy import sparse, special

ALPHA = 0.05
# Below this, a spread or an eigenvalue is rounding error. Where a whole job is paid the same, both are.
_NOISE = 1e-9


class _Summaries(NamedTuple):
    """The log pay of some groups."""

    rows: np.ndarray
    mean: np.ndarray
    variance: np.ndarray

    @classmethod
    def of(cls, cells: pd.DataFrame) -> "_Summaries":
        return cls(*(cells[name].to_numpy(float) for name in ("rows", "log_mean", "log_variance")))


def cell_gaps(cells: pd.DataFrame, references: pd.DataFrame) -> pd.DataFrame:
    """`gap, gap_low, gap_high, p_value` for each row of `rows, log_mean, log_variance` against its reference.

    A gap must pass two t-tests, because each fails where the other holds. Welch's allows for unequal spreads,
    but trusts five people who happen to be paid alike. Student's does not, but takes the spreads to be equal.
    Both have Bonferroni's correction, so that all the intervals hold together 95% of the time.
    """
    a, b = _Summaries.of(cells), _Summaries.of(references)
    difference = a.mean - b.mean
    gaps = max(int(np.count_nonzero(~np.isnan(difference))), 1)
    with np.errstate(divide="ignore", invalid="ignore"):  # a group of one row has no spread
        tests = _welchs_test(a, b), _students_test(a, b)
    p_values = [2 * gaps * special.stdtr(freedom, -abs(difference) / error) for error, freedom in tests]
    margins = [special.stdtrit(freedom, 1 - ALPHA / 2 / gaps) * error for error, freedom in tests]
    table = _as_gaps(difference, np.maximum(*margins), cells.index)
    return table.assign(p_value=np.minimum(np.maximum(*p_values), 1))


def _welchs_test(a: _Summaries, b: _Summaries) -> tuple[np.ndarray, np.ndarray]:
    """The standard error of the difference, and its degrees of freedom.

    Those are the smaller group's. Welch's own estimate of them is too high far out in the tail.
    """
    variance = a.variance / a.rows + b.variance / b.rows
    return variance**0.5 + _NOISE, np.minimum(a.rows, b.rows) - 1


def _students_test(a: _Summaries, b: _Summaries) -> tuple[np.ndarray, np.ndarray]:
    """The standard error of the difference if both groups have one spread, and its degrees of freedom."""
    rows = a.rows + b.rows
    within = ((a.rows - 1) * a.variance + (b.rows - 1) * b.variance) / (rows - 2)
    # On a pay scale, chance can put each group wholly on one step. The spread is then that of both together.
    together = (a.mean - b.mean) ** 2 * a.rows * b.rows / rows / (rows - 1)
    variance = np.where(within < _NOISE**2, together, within)
    return (variance * (1 / a.rows + 1 / b.rows)) ** 0.5 + _NOISE, rows - 2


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
    freedom = (len(log_pay) - len(sizes) - rank) or np.nan
    # A row alone in its stratum tells nothing. Counted in HC1's correction, it would only widen the interval.
    residuals *= np.sqrt(sizes[sizes > 1].sum() / freedom)
    margin = np.array([_margin(within(design @ inverse[at]), residuals, freedom) for at in range(len(names))])
    return _as_gaps(np.where(identified, estimates, np.nan)[: len(names)], margin, names)


def _margin(weights: np.ndarray, residuals: np.ndarray, freedom: float) -> float:
    """Half the interval of an estimate that is a weighted sum of the rows.

    The gap of five women among thousands of men rests on five rows, whatever the fit's degrees of freedom. So
    the interval is widened as that of a mean of so many rows would be.
    """
    if not weights.any():
        return np.nan
    rows = max((weights**2).sum() ** 2 / (weights**4).sum(), 2)
    error = np.linalg.norm(weights * residuals) * np.sqrt(rows / (rows - 1))
    return float(special.stdtrit(np.minimum(freedom, rows - 1), 1 - ALPHA / 2) * error)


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


def _as_gaps(difference: np.ndarray, margin: np.ndarray, index: pd.Index) -> pd.DataFrame:
    logs = {"gap": difference, "gap_low": difference - margin, "gap_high": difference + margin}
    with np.errstate(over="ignore"):  # the interval of two rows can be endless
        return pd.DataFrame({name: np.expm1(values) for name, values in logs.items()}, index)
