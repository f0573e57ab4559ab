"""Read the decisions that an analyst typed into review.csv."""

from pathlib import Path

from jobtitles.errors import InputError
from jobtitles.rows.table_files import read_table
from jobtitles.rulebook.rule import Rule

SECTION_OF = {
    **dict.fromkeys(("yes", "y", "same"), "same"),
    **dict.fromkeys(("no", "n", "different"), "different"),
}


def read_decisions(path: Path) -> list[Rule]:
    """A `same` or `different` rule for each row that has a decision, placed at that row of the file."""
    table = read_table(path, ["title_a", "title_b", "decision"]).fillna("")
    rules, mistakes = [], []
    for row, cells in enumerate(table.itertuples(index=False), 2):
        a, b, decision = (" ".join(cell.split()) for cell in cells)
        if section := SECTION_OF.get(decision.lower()):
            # The first title of a `same` rule is its label, and `title_b` is the fuller or commoner one.
            titles = (b, a) if section == "same" else (a, b)
            rules.append(Rule(section, " | ".join(titles), titles, str(path), row, builtin=False))
        elif decision:
            mistakes.append(
                f'{path}:{row}: "{decision}" is no decision. Write yes (one job), no, or nothing.'
            )
    if mistakes:
        raise InputError("\n".join(mistakes))
    return rules
