"""Tables on standard output: as CSV for a program, or in columns for the eye."""

import sys
from collections.abc import Sequence
from io import BytesIO
from typing import TYPE_CHECKING

from jobtitles.report.console import harmless, show

if TYPE_CHECKING:
    import pandas as pd

# A longer cell would push the figures beside it off the screen.
CELL_WIDTH = 44


def show_table(table: "pd.DataFrame") -> None:
    """Print CSV: in UTF-8 for a file or a pipe, and with control characters written out for a terminal."""
    from jobtitles.rows.table_files import write_table

    if sys.stdout.isatty():
        write_table(table, text := BytesIO())
        show(text.getvalue().decode().removesuffix("\n"))
    else:
        write_table(table, sys.stdout.buffer)


def aligned(rows: Sequence[Sequence[str]], sides: str) -> list[str]:
    """The rows as indented lines, each column to the left (`<`) or right (`>`) as `sides` says."""
    cells = [[one_line(cell) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    line = "".join(f"  {{:{side}{width}}}" for side, width in zip(sides, widths, strict=True))
    return [line.format(*row).rstrip() for row in cells]


def one_line(text: str) -> str:
    """Any text, as one short line."""
    line = harmless(" ".join(text.split()))
    return line if len(line) <= CELL_WIDTH else line[: CELL_WIDTH - 3] + "..."
