"""A comparison on the terminal: its table, then a short headline, then what both rest on."""

from collections.abc import Iterable, Iterator

from jobtitles.analysis.pay.compare import Comparison
from jobtitles.report import wording
from jobtitles.report.terminal import aligned

# About this many lines of the table are printed, besides those with a clear gap.
LINES = 30
# More columns of medians than this would wrap on any screen.
WIDE_GROUPS = 10
# Up to this many groups have their gaps in sentences. More have a line each, up to HEADLINE_GROUPS.
GROUPS_IN_WORDS = 2
HEADLINE_GROUPS = 8


def comparison_lines(found: Comparison) -> Iterator[str]:
    """What `jobtitles compare` prints."""
    yield from (wording.heading(found), "")
    yield from _wide_table(found) if found.question.wide else _table(found)
    yield from _headline(found)
    yield from ("", *wording.notes(found))


def _table(found: Comparison) -> Iterator[str]:
    """The largest units, and any other with a clear gap."""
    unit, by = found.question.unit, found.question.by
    keys = found.cells[unit.key]
    table = found.cells[keys.isin([*keys.head(LINES), *(keys[wording.is_clear(found.cells)] if by else ())])]

    labels = wording.unit_names(table, found)
    texts = {unit.noun.capitalize(): labels.mask(labels.duplicated(), "")}
    amounts = {"Median": "median", "Q1": "lower_quartile", "Q3": "upper_quartile", "Mean": "mean"}
    figures: dict[str, Iterable[str]] = {"Rows": map("{:,}".format, table["rows"])}
    figures |= {name: map(wording.amount, table[column]) for name, column in amounts.items()}
    if by:
        texts["Group"] = table["group"]
        figures["Gap"] = map(wording.percent, table["gap"])
        figures["95% interval"] = map(wording.interval, table["gap_low"], table["gap_high"])
        figures[""] = ("*" * is_clear for is_clear in wording.is_clear(table))
    rows = zip(*texts.values(), *figures.values(), strict=True)
    yield from aligned([[*texts, *figures], *rows], "<" * len(texts) + ">" * len(figures))
    if left := keys.nunique() - labels.nunique():
        yield f"  ... and {left:,} more: --out FILE writes every {unit.noun}."


def _wide_table(found: Comparison) -> Iterator[str]:
    """The medians of the largest units, in a column for each group."""
    unit, table = found.question.unit, wording.with_medians(found).head(LINES)
    medians = table.drop(columns=unit.columns).iloc[:, :WIDE_GROUPS]
    names = wording.unit_names(table, found)
    rows = [[name, *map(wording.amount, row)] for name, row in zip(names, medians.to_numpy(), strict=True)]
    yield from aligned([[unit.noun.capitalize(), *medians.columns], *rows], "<" + ">" * medians.shape[1])
    if left := len(found.table) - len(table):
        yield f"  ... and {left:,} more: --out FILE writes every {unit.noun}."
    if left := len(found.headline) - medians.shape[1]:
        yield f"  ... and {left:,} more columns: --out FILE writes every group."


def _headline(found: Comparison) -> Iterator[str]:
    """The gaps of the groups to the reference, in ten lines at most."""
    headlines = list(wording.headlines(found))
    if len(headlines) <= GROUPS_IN_WORDS:
        for name, measures in headlines:
            yield from ("", name)
            yield from (f"  {measure:20} {gap:>7}  {basis}" for measure, gap, basis in measures)
        return
    groups = found.headline.dropna(subset="median_gap").head(HEADLINE_GROUPS)
    columns: dict[str, Iterable[str]] = {
        f"Against {found.headline['group'][0]}": groups["group"],
        "Rows": map("{:,}".format, groups["rows"]),
        "Raw gap in medians": map(wording.percent, groups["median_gap"]),
    }
    if groups["within_gap"].notna().any():
        columns["Within the same job"] = (wording.percent(gap) or "unknown" for gap in groups["within_gap"])
        columns["95% interval"] = map(wording.interval, groups["within_gap_low"], groups["within_gap_high"])
        columns["Rests on"] = (f"{share:.0%} of rows" for share in groups["share"])
    yield ""
    yield from aligned([[*columns], *zip(*columns.values(), strict=True)], "<" + ">" * (len(columns) - 1))
    if left := len(headlines) - len(groups):
        yield f"  ... and {left:,} more: --html shows every group."
