"""Tables for the terminal."""

from collections.abc import Sequence

from jobtitles.cli.output import harmless

# A longer cell would push the figures beside it off the screen.
CELL_WIDTH = 44


def one_line(text: str) -> str:
    """Any text, as one short line."""
    line = harmless(" ".join(text.split()))
    return line if len(line) <= CELL_WIDTH else line[: CELL_WIDTH - 3] + "..."


def aligned(rows: Sequence[Sequence[str]], sides: str) -> list[str]:
    """The rows as indented lines, each column to the left (`<`) or right (`>`) as `sides` says."""
    cells = [[one_line(cell) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    return [
        "".join(
            f"  {cell:{side}{width}}" for cell, side, width in zip(row, sides, widths, strict=True)
        ).rstrip()
        for row in cells
    ]
