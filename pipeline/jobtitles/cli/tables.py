"""A table as a command's result, on standard output."""

import sys
from io import BytesIO
from typing import TYPE_CHECKING

from jobtitles.cli.output import show

if TYPE_CHECKING:
    import pandas as pd


def show_table(table: "pd.DataFrame") -> None:
    """Print CSV: in UTF-8 for a file or a pipe, and with control characters written out for a terminal."""
    from jobtitles.files.tables import write_table

    if sys.stdout.isatty():
        write_table(table, text := BytesIO())
        show(text.getvalue().decode().removesuffix("\n"))
    else:
        write_table(table, sys.stdout.buffer)
