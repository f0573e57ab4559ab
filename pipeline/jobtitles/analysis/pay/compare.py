"""Pay per job or cluster, and the gaps between groups, with nothing shown of a small group."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from jobtitles.analysis.pay.amounts import read_amounts
from jobtitles.analysis.pay.gaps import cell_gaps, fitted_gaps
from jobtitles.analysis.pay.selection import Question, Sieve, categories, find_category, select_rows
from jobtitles.errors import InputError
from jobtitles.rows.columns import SOURCE_FILE

# Among fewer rows than this, a quartile comes close to naming the lowest or highest paid.
MIN_ROWS_FOR_QUARTILES = 20
# More groups than this are names or ids, picked by mistake.
MAX_GROUPS = 100
# A control of numbers with more values than this is one slope. With fewer, each value has its own effect.
MAX_NUMBERS_AS_CATEGORIES = 50
# The fit takes time as the cube of a control's categories: about a second at this many.
MAX_CATEGORIES = 2_000
PART_TIME = "part-time"
DECIMALS = 6


@dataclass(frozen=True, eq=False)
class Comparison:
    """What `compare` found. docs/compare.md describes the columns."""

    question: Question
    table: pd.DataFrame  # a row per job or cluster and group, largest first
    headline: pd.DataFrame  # a row per group, the reference first; empty without `by`
    left_out: pd.DataFrame  # `reason, rows`
    controls: tuple[str, ...]
    rows: int  # those used


def compare_rows(sieve: Sieve, question: Question) -> Comparison:
    """Answer the question from labelled rows."""
    amounts = select_rows(sieve, question)
    if amounts.empty:
        reasons = "; ".join(f"{count:,} {reason}" for reason, count in sieve.left_out.items())
        raise InputError(f"No row is left to compare ({reasons or 'the run has none'}). Check the options.")
    keys = sieve.rows[f"{question.per}_key"]
    pay = pd.DataFrame(
        {
            "amount": amounts,
            "log": np.log(amounts),
            "job": sieve.rows["job_key"].factorize()[0],
            "unit": keys.factorize()[0],
            "group": _groups(sieve.rows[question.by], question.reference) if question.by else "",
        }
    )
    table = _describe_cells(pay, sieve.rows, question)
    headline, controls = pd.DataFrame(), {}
    if question.by:
        sieve.drop(_exposed(pay, question.min_rows), "too few to hide in the totals")
        controls = _controls(sieve.rows, question)
        headline = _headline(pay.loc[sieve.rows.index], list(controls.values()), question.min_rows)
    left_out = pd.DataFrame(sieve.left_out.items(), columns=["reason", "rows"])
    return Comparison(question, _rounded(table), _rounded(headline), left_out, (*controls,), len(sieve.rows))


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


def _describe_cells(pay: pd.DataFrame, rows: pd.DataFrame, question: Question) -> pd.DataFrame:
    """The figures of each job or cluster and group. No total across groups is given, to subtract from."""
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

    key, label = f"{question.per}_key", f"{question.per}_label"
    names = rows.loc[~pay["unit"].duplicated(), [key, label]].take(cells["unit"].to_numpy())
    totals = cells.groupby("unit")["rows"].transform("sum")
    cells = names.set_axis(cells.index).join(cells).assign(total=totals)
    cells = cells.sort_values(["total", label, "group"], ascending=[False, True, True], ignore_index=True)
    working = ["unit", "total", "log_mean", "log_variance", *([] if question.by else ["group"])]
    return cells.astype({"group": "str"}).drop(columns=working)


def _exposed(pay: pd.DataFrame, min_rows: int) -> pd.Series:
    """The rows whose hidden pay could be found by taking the figures shown from those of the headline.

    A group's hidden rows must be many enough to cover each other. That goes separately for those in jobs
    that it shares with another group, for they alone enter the gap within jobs.
    """
    hidden = pay.groupby(["unit", "group"])["log"].transform("size") < min_rows
    exposed = pd.Series(False, pay.index)
    while True:
        kept = pay[~exposed]
        is_shared = kept.groupby("job")["group"].transform("nunique") > 1
        few = kept.assign(shared=is_shared)[hidden[~exposed]].groupby(["group", "shared"])["log"]
        newly = (few.transform("size") < min_rows).reindex(pay.index, fill_value=False)
        if not newly.any():
            return exposed
        exposed |= newly


def _controls(rows: pd.DataFrame, question: Question) -> dict[str, pd.Series]:
    """The controls that vary, each under the name by which it is reported."""
    controls = {}
    if "title_tags" in rows and question.by != "title_tags":
        tagged = categories(rows["title_tags"]).str.contains(f"(?:^|; ){PART_TIME}(?:;|$)")
        controls["part-time tags"] = tagged.astype("category")
    by_default = [SOURCE_FILE] if SOURCE_FILE in rows and question.by != SOURCE_FILE else []
    for name in (*by_default, *question.controls):
        column = categories(rows[name])
        values = len(column.cat.categories)
        if values > MAX_NUMBERS_AS_CATEGORIES:
            cells = read_amounts(rows[name], question.decimal or ".")
            if (cells["amount"].notna() | (cells["text"] == "")).all():
                name, column = f"{name} (as a number)", cells["amount"]
            elif values > MAX_CATEGORIES:
                raise InputError(
                    f"{name} has {values:,} values, and a control takes {MAX_CATEGORIES:,}. "
                    "Use a coarser column, or one that holds only numbers."
                )
        controls[name] = column
    return {name: column for name, column in controls.items() if column.nunique(dropna=False) > 1}


def _headline(pay: pd.DataFrame, controls: list[pd.Series], min_rows: int) -> pd.DataFrame:
    """Each group's raw gap to the reference, beside its gap within the same job."""
    groups = pay.groupby("group", observed=False)["amount"]
    sizes = groups.size()
    medians = groups.median().where(sizes >= min_rows)
    logs, jobs = pay["log"].to_numpy(), pay["job"].factorize()[0]
    raw = fitted_gaps(logs, pay["group"], np.zeros_like(jobs), [])
    within = fitted_gaps(logs, pay["group"], jobs, controls)

    staff = pay.groupby(["job", "group"], observed=False).size().unstack().reindex(columns=sizes.index)
    reference = staff.iloc[:, 0]
    own, beside = staff[reference > 0].sum(), (staff > 0).mul(reference, axis="index").sum()
    shared = pd.DataFrame({"shared_jobs": (staff[reference > 0] > 0).sum(), "shared_rows": own + beside})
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
