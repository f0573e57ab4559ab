"""The page of `compare --html`: each figure as a dot on a line, with its interval or quartiles."""

import numpy as np
import pandas as pd

from jobtitles.analysis.pay.compare import Comparison
from jobtitles.report import wording
from jobtitles.report.render import render

# Lines in the chart. The CSV has the rest.
LINES = 300
# The axis holds this share of the intervals whole. At 1, a single wide interval would squeeze all the others.
HELD = 0.8


def render_comparison(found: Comparison) -> str:
    """The page, which holds no figure that `found` does not."""
    question, table = found.question, found.table
    lines = table.dropna(subset="gap" if question.by else "median")
    chart = (_gap_chart if question.by else _pay_chart)(lines.head(LINES), found)
    return render(
        "comparison.html",
        wording.heading(found),
        headlines=list(wording.headlines(found)),
        chart=chart,
        lines_left=max(len(lines) - LINES, 0),
        notes=wording.notes(found),
    )


def _gap_chart(lines: pd.DataFrame, found: Comparison) -> dict[str, object]:
    reference, per = found.headline["group"][0], found.question.per
    spans = lines[["gap_low", "gap", "gap_high"]]
    extent = float(spans.abs().max(axis="columns").quantile(HELD))
    reach = _round_up(max(extent, lines["gap"].abs().max()))
    low = max(-reach, -1)
    references = found.table[found.table["group"] == reference].set_index(f"{per}_key")["rows"]
    sizes = zip(lines["group"], lines["rows"], references[lines[f"{per}_key"]], strict=True)
    return {
        "title": f"Gap to {reference} in each {per}",
        "legend": "A dot is a gap, and its line the interval, cut at the chart's edge. "
        "A gap shows where to look: it does not say why pay differs.",
        "columns": (per.capitalize(), "Gap", "95% interval"),
        "ticks": [
            (f"{tick:+.0%}" if tick else "0", (tick - low) / (reach - low)) for tick in (low, 0, reach)
        ],
        "zero": -low / (reach - low),
        "lines": list(
            zip(
                lines[f"{per}_label"],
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
    per = found.question.per
    spans = lines[["lower_quartile", "median", "upper_quartile"]]
    reach = _round_up(spans.max().max())
    return {
        "title": f"Median in each {per}",
        "legend": "A dot is a median. Where there are enough rows, a line runs between the quartiles.",
        "columns": (per.capitalize(), "Median", "Middle half"),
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
            for label, rows, span in zip(lines[f"{per}_label"], lines["rows"], spans.to_numpy(), strict=True)
        ],
    }


def _round_up(number: float) -> float:
    """The next round number, such as 0.2 for 0.17, and at least 0.01."""
    number = np.fmax(number, 0.01)
    step = 10 ** np.floor(np.log10(number))
    return float(np.ceil(number / step) * step)
