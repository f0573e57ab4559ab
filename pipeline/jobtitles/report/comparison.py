"""The page of `compare --html`: each figure as a dot on a line, with its interval or quartiles."""

import numpy as np
import pandas as pd

from jobtitles.analysis.pay.compare import Comparison
from jobtitles.report import wording
from jobtitles.report.render import render

# Lines in the chart, besides those with a clear gap. The CSV has the rest.
LINES = 300
# The axis holds this share of the intervals whole. At 1, a single wide interval would squeeze all the others.
HELD = 0.8


def render_comparison(found: Comparison) -> str:
    """The page, which holds no figure that `found` does not."""
    lines, left = _lines(found)
    draw = _medians if found.question.wide else _gap_chart if found.question.by else _pay_chart
    return render(
        "comparison",
        wording.heading(found),
        headlines=list(wording.headlines(found)),
        is_wide=found.question.wide,
        chart=draw(lines, found),
        lines_left=left,
        notes=wording.notes(found),
    )


def _lines(found: Comparison) -> tuple[pd.DataFrame, int]:
    """Every clear gap, then the first of the other lines that have a figure; and how many are left out."""
    if found.question.wide:
        others = wording.with_medians(found)
        clear = others.head(0)
    elif found.question.by:
        gaps = found.cells.dropna(subset="gap")
        clear, others = gaps[wording.is_clear(gaps)], gaps[~wording.is_clear(gaps)]
    else:
        clear, others = found.cells.head(0), found.cells.dropna(subset="median")
    return pd.concat([clear, others.head(LINES)]), max(len(others) - LINES, 0)


def _medians(lines: pd.DataFrame, found: Comparison) -> dict[str, object]:
    unit = found.question.unit
    medians = lines.drop(columns=unit.columns)
    amounts = (map(wording.amount, row) for row in medians.to_numpy())
    return {
        "title": f"Median in each {unit.noun}",
        "columns": (unit.noun.capitalize(), *medians.columns),
        "lines": list(zip(wording.unit_names(lines, found), amounts, strict=True)),
    }


def _gap_chart(lines: pd.DataFrame, found: Comparison) -> dict[str, object]:
    reference, unit = found.headline["group"][0], found.question.unit
    spans = lines[["gap_low", "gap", "gap_high"]]
    extent = float(spans.abs().max(axis="columns").quantile(HELD))
    reach = _round_up(max(extent, lines["gap"].abs().max()))
    low = max(-reach, -1)
    references = found.cells[found.cells["group"] == reference].set_index(unit.key)["rows"]
    sizes = zip(lines["group"], lines["rows"], references[lines[unit.key]], strict=True)
    return {
        "title": f"Gap to {reference} in each {unit.noun}",
        "legend": "A dot is a gap, and its line the interval, cut at the chart's edge. "
        "Clear gaps (*) come first. A gap shows where to look: it does not say why pay differs.",
        "columns": (unit.noun.capitalize(), "Gap", "95% interval"),
        "ticks": [
            (f"{tick:+.0%}" if tick else "0", (tick - low) / (reach - low)) for tick in (low, 0, reach)
        ],
        "zero": -low / (reach - low),
        "lines": list(
            zip(
                wording.unit_names(lines, found),
                (f"{group} {rows:,}, {reference} {others:,}" for group, rows, others in sizes),
                ((spans - low) / (reach - low)).clip(0, 1).fillna(0).to_numpy(),
                map(wording.percent, lines["gap"]),
                map(wording.interval, lines["gap_low"], lines["gap_high"]),
                wording.is_clear(lines),
                strict=True,
            )
        ),
    }


def _pay_chart(lines: pd.DataFrame, found: Comparison) -> dict[str, object]:
    unit = found.question.unit
    spans = lines[["lower_quartile", "median", "upper_quartile"]]
    reach = _round_up(spans.max().max())
    return {
        "title": f"Median in each {unit.noun}",
        "legend": "A dot is a median. Where there are enough rows, a line runs between the quartiles.",
        "columns": (unit.noun.capitalize(), "Median", "Middle half"),
        "ticks": [(f"{reach * place:,.10g}", place) for place in (0, 0.5, 1)],
        "zero": 0,
        "lines": [
            (
                label,
                f"{rows:,} rows",
                np.nan_to_num(span, nan=span[1]) / reach,
                wording.amount(span[1]),
                " to ".join(filter(None, map(wording.amount, span[::2]))),
                False,
            )
            for label, rows, span in zip(
                wording.unit_names(lines, found), lines["rows"], spans.to_numpy(), strict=True
            )
        ],
    }


def _round_up(number: float) -> float:
    """The next round number, such as 0.2 for 0.17, and at least 0.01."""
    number = np.fmax(number, 0.01)
    step = 10 ** np.floor(np.log10(number))
    return float(np.ceil(number / step) * step)
