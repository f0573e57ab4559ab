"""Every command beside its Python twin, small and large."""

import shlex
from collections.abc import Iterator

import pandas as pd

from benchmarks.inputs import TITLE, Inputs
from benchmarks.targets import RULE_EDIT, Row
from benchmarks.timing import ours, side_by_side, time_once, twin
from jobtitles.report.console import counted

HEADER = ("Work", "Size", "Command", "Python twin")
# The codes of a reference list, such as ESCO's occupations, and the pairs that an analyst decides at a sitting.
CODES, DECISIONS = 3000, 50

# What a row is called, the size that matters to it, the command, and its twin.
WORK = [
    ("run", "{rows}", "run rows.csv --out out/a", "run('rows.csv', out='out/b')"),
    ("run, from and to a DataFrame", "{rows}", None, "run(__import__('pandas').read_csv('rows.csv')).rows"),
    ("check", "{rows}", "check rows.csv", "check('rows.csv')"),
    ("profile", "{rows}", "profile rows.csv", "profile('rows.csv')"),
    ("matrix", "{rows}", "matrix rows.csv --out out/counts.npz", "matrix('rows.csv')"),
    ("similar", "{rows}", "similar Lawyer --among rows.csv", "similar(['Lawyer'], among='rows.csv')"),
    ("explain --run", "{rows}", "explain Sprv Supervisor --run old", "explain('Sprv', 'Supervisor', 'old')"),
    ("diff", "{rows}", "diff old new", "diff('old', 'new')"),
    ("compare", "{rows}", "compare old --value Pay --by Gender", "compare('old', 'Pay', 'Gender')"),
    ("review", "{decided}", "review decided.csv --into out/a.yaml", "review('decided.csv', 'out/b.yaml')"),
    (
        "match",
        "{asked} to {known}",
        "match asked.csv --to known.csv --code Code --top 10",
        "match('asked.csv', 'known.csv', 'Code', top=10)",
    ),
    (
        "classify",
        "{asked} from {known}",
        "classify asked.csv --train known.csv --label Family",
        "classify('asked.csv', train='known.csv', label='Family')",
    ),
    ("init", "", "init out/a", "init('out/b')"),
]


def time_commands(inputs: Inputs) -> Iterator[Row]:
    small = inputs.payroll[TITLE], inputs.scaled(500), inputs.scaled(1000)
    large = inputs.titles(200_000)["title"], inputs.scaled(15_000), inputs.scaled(33_000)
    done = set()
    for titles, asked, known in small, large:
        sizes = _prepare(inputs, titles, asked, known)
        for name, size, command, call in WORK:
            if (work := (name, size.format(**sizes))) not in done:
                done.add(work)
                commands = [ours(*shlex.split(command))] if command else []
                *first, second = side_by_side(inputs.folder, *commands, twin(call))
                yield *work, str(*first), str(second)


def _prepare(inputs: Inputs, titles: pd.Series, asked: int, known: int) -> dict[str, str]:
    """Write the files and runs that `WORK` names, and return their sizes in words."""
    inputs.write("rows.csv", inputs.with_columns(titles))
    inputs.write("asked.csv", queries := inputs.pool.tail(asked))
    reference = inputs.pool.head(known)
    families = reference["title"].str.extract(r"([A-Za-z])[a-z]*\W*$", expand=False).str.upper()
    inputs.write("known.csv", reference.assign(Code=reference.index % CODES, Family=families))

    (inputs.folder / "edit.yaml").write_text(RULE_EDIT)
    time_once(inputs.folder, ours("run", "rows.csv", "--out", "old", "--fresh"))
    time_once(
        inputs.folder, ours("run", "rows.csv", "--out", "new", "--previous", "old", "--rules", "edit.yaml")
    )
    decided = pd.read_csv(inputs.folder / "old" / "review.csv", nrows=DECISIONS, keep_default_na=False)
    decided.assign(decision="no").to_csv(inputs.folder / "decided.csv", index=False)
    return {
        "rows": f"{len(titles):,} rows, {titles.nunique():,} titles",
        "asked": f"{len(queries):,} titles",
        "known": f"{len(reference):,}",
        "decided": counted(len(decided), "decision"),
    }
