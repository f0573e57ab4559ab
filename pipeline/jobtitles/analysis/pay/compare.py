"""Pay per job, role or other unit, and the gaps between groups, with nothing shown of a small group."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from jobtitles.analysis.pay.controls import choose_controls
from jobtitles.analysis.pay.gaps import cell_gaps, fitted_gaps
from jobtitles.analysis.pay.selection import Question, Sieve, categories, find_category, select_rows
from jobtitles.errors import InputError
from jobtitles.rows.columns import unused_name
from jobtitles.rulebook.ladder import RUNGS

# Among fewer rows than this, a quartile comes close to naming the lowest or highest paid.
MIN_ROWS_FOR_QUARTILES = 20
# More groups than this are names or ids, picked by mistake.
MAX_GROUPS = 100
DECIMALS = 6
SENIORITY = "title_seniority"


@dataclass(frozen=True, eq=False)
class Comparison:
    """What `compare` found. docs/analysis.md describes the columns."""

    question: Question
    cells: pd.DataFrame  # a row per unit and group, largest first
    headline: pd.DataFrame  # a row per group, the reference first; empty without `by`
    left_out: pd.DataFrame  # `reason, rows`
    rows: int  # those used
    controls: tuple[str, ...] = ()
    waived_controls: tuple[str, ...] = ()

    @property
    def table(self) -> pd.DataFrame:
        """The `cells`, or with `wide` a row per unit and a column of medians per group."""
        if not self.question.wide:
            return self.cells
        unit = self.question.unit
        units = self.cells[unit.columns].drop_duplicates(unit.key, ignore_index=True)
        groups = self.headline["group"]
        if self.question.by == SENIORITY:
            groups = groups.sort_values(key=_up_the_ladder)
        medians = self.cells.pivot(index=unit.key, columns="group", values="median")
        medians = medians.reindex(index=units[unit.key], columns=groups)
        names = [unused_name(group, unit.columns) for group in medians.columns]
        return units.join(pd.DataFrame(medians.to_numpy(), columns=names))


def compare_rows(sieve: Sieve, question: Question) -> Comparison:
    """Answer the question from labelled rows."""
    amounts = select_rows(sieve, question)
    if amounts.empty:
        reasons = "; ".join(f"{count:,} {reason}" for reason, count in sieve.left_out.items())
        raise InputError(f"No row is left to compare ({reasons or 'the run has none'}). Check the options.")
    names = sieve.rows[question.unit.columns].astype("str").fillna("")
    pay = pd.DataFrame(
        {
            "amount": amounts,
            "log": np.log(amounts),
            "job": sieve.rows["job_key"].factorize()[0],
            "unit": names[question.unit.key].factorize()[0],
            "group": _groups(sieve.rows[question.by], question.reference) if question.by else "",
        }
    )
    cells = _rounded(_describe_cells(pay, names, question))
    if not question.by:
        return Comparison(question, cells, pd.DataFrame(), sieve.account(), len(pay))

    controls = choose_controls(sieve.rows, pay["group"], question)
    pay["stratum"] = controls.strata(pay["job"])
    sieve.drop(_exposed(pay, question.min_rows), "too few to hide in the totals")
    pay = pay.loc[sieve.rows.index]
    headline = _rounded(_headline(pay, controls.regressors(pay.index), question.min_rows))
    return Comparison(
        question, cells, headline, sieve.account(), len(pay), (*controls.columns,), controls.waived
    )


def _groups(cells: pd.Series, reference: str | None) -> pd.Series:
    """Each row's group. The first category is the reference: the one named, or else the largest."""
    groups = categories(cells)
    names = groups.cat.categories.tolist()
    if len(names) == 1:
        raise InputError(f'Every row left has "{names[0]}" in {cells.name}. Give --by a column that varies.')
    if len(names) > MAX_GROUPS:
        raise InputError(
            f"{cells.name} has {len(names):,} values, and --by takes {MAX_GROUPS}. Narrow it with --where."
        )
    first = names[0] if reference is None else find_category(reference, groups)
    return groups.cat.reorder_categories(sorted(names, key=lambda name: name != first))


def _describe_cells(pay: pd.DataFrame, names: pd.DataFrame, question: Question) -> pd.DataFrame:
    """The figures of each unit and group. No total across groups is given, to subtract from."""
    by_cell = pay.groupby(["unit", "group"])
    amounts, logs, sizes = by_cell["amount"], by_cell["log"], by_cell.size()
    quartiles = {"lower_quartile": amounts.quantile(0.25), "upper_quartile": amounts.quantile(0.75)}
    figures = {name: values[sizes >= MIN_ROWS_FOR_QUARTILES] for name, values in quartiles.items()}
    figures = {"median": amounts.median(), **figures, "mean": amounts.mean()}
    cells = pd.DataFrame(figures | {"log_mean": logs.mean(), "log_variance": logs.var()}, sizes.index)
    cells = cells.where(sizes >= question.min_rows, axis="index")
    cells.insert(0, "rows", sizes)
    cells = cells.reset_index()

    if question.by:
        is_reference = cells["group"].cat.codes == 0
        others = cells[~is_reference]
        references = cells[is_reference].set_index("unit").reindex(others["unit"]).set_axis(others.index)
        cells = cells.join(cell_gaps(others, references))

    label = question.unit.label
    names = names[~pay["unit"].duplicated()].take(cells["unit"].to_numpy())
    totals = cells.groupby("unit")["rows"].transform("sum")
    cells = names.set_axis(cells.index).join(cells).assign(total=totals)
    cells = cells.sort_values(["total", label, "group"], ascending=[False, True, True], ignore_index=True)
    if label == SENIORITY:
        cells = cells.sort_values(label, key=_up_the_ladder, kind="stable", ignore_index=True)
    working = ["unit", "total", "log_mean", "log_variance", *([] if question.by else ["group"])]
    return cells.astype({"group": "str"}).drop(columns=working)


def _up_the_ladder(rungs: pd.Series) -> pd.Series:
    return rungs.map({rung: height for height, rung in enumerate(RUNGS)})


def _exposed(pay: pd.DataFrame, min_rows: int) -> pd.Series:
    """The rows whose hidden pay could be found by taking the figures shown from those of the headline.

    A group's hidden rows must be many enough to cover each other. That goes separately for those in jobs
    that it shares with another group, for they alone enter the gap within jobs.
    """
    hidden = pay.groupby(["unit", "group"])["log"].transform("size") < min_rows
    exposed = pd.Series(False, pay.index)
    while True:
        kept = pay[~exposed]
        is_shared = kept.groupby("stratum")["group"].transform("nunique") > 1
        few = kept.assign(shared=is_shared)[hidden[~exposed]].groupby(["group", "shared"])["log"]
        newly = (few.transform("size") < min_rows).reindex(pay.index, fill_value=False)
        if not newly.any():
            return exposed
        exposed |= newly


def _headline(pay: pd.DataFrame, controls: list[pd.Series], min_rows: int) -> pd.DataFrame:
    """Each group's raw gap to the reference, beside its gap within the same job."""
    groups = pay.groupby("group", observed=False)["amount"]
    sizes = groups.size()
    medians = groups.median().where(sizes >= min_rows)
    logs, strata = pay["log"].to_numpy(), pay["stratum"].factorize()[0]
    raw = fitted_gaps(logs, pay["group"], np.zeros_like(strata), [])
    within = fitted_gaps(logs, pay["group"], strata, controls)

    staff = pay.groupby(["stratum", "group"], observed=False).size().unstack().reindex(columns=sizes.index)
    reference = staff.iloc[:, 0]
    own, beside = staff[reference > 0].sum(), (staff > 0).mul(reference, axis="index").sum()
    beside_reference = pay[pay["stratum"].isin(reference.index[reference > 0])]
    shared_jobs = beside_reference.groupby("group", observed=False)["job"].nunique()
    shared = pd.DataFrame({"shared_jobs": shared_jobs, "shared_rows": own + beside})
    headline = pd.concat(
        [
            pd.DataFrame({"rows": sizes, "median": medians}),
            (medians / medians.iloc[0] - 1).iloc[1:].rename("median_gap"),
            raw.add_prefix("raw_"),
            within.add_prefix("within_").where((own >= min_rows) & (beside >= min_rows), axis="index"),
            shared.iloc[1:].astype("Int64"),
            ((own + beside) / (sizes + sizes.iloc[0])).iloc[1:].rename("share"),
        ],
        axis="columns",
    )
    return headline.set_axis(sizes.index.astype("str")).reset_index(names="group")


def _rounded(table: pd.DataFrame) -> pd.DataFrame:
    """Without the last digits, which depend on the order of the rows. Adding zero turns -0 into 0."""
    return table.assign(**{str(n): v.round(DECIMALS) + 0.0 for n, v in table.select_dtypes(float).items()})
