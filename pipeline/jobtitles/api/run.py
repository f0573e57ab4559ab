"""The main job, and its result."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from functools import cached_property
from pathlib import Path
from typing import Any

import pandas as pd
import pyarrow as pa

from jobtitles.api.setup import load_parser
from jobtitles.api.sources import AnyPath, Frame, Rows, Source, open_rows
from jobtitles.config import Config, make_config
from jobtitles.files.tables import write_table
from jobtitles.progress import Progress
from jobtitles.rows import label_batches, label_frame
from jobtitles.rulebook.load import RuleSources
from jobtitles.stages import run_stages
from jobtitles.tables import Tables


@dataclass(frozen=True, eq=False, repr=False)
class Result(Tables):
    """The reports of a run, and its labelled `rows`."""

    _source: Rows
    _config: Config

    @cached_property
    def rows(self) -> pd.DataFrame:
        """Every input row with its labels. Files are read again for this, on first use."""
        rows = self._labelled_rows()
        return rows if isinstance(rows, pd.DataFrame) else rows.read_all().to_pandas()

    def save(self, folder: AnyPath) -> None:
        """Write every report into a folder."""
        Path(folder).mkdir(parents=True, exist_ok=True)
        write_table(self._labelled_rows(), Path(folder, f"rows.{self._config.format}"))
        for field in fields(Tables):
            write_table(getattr(self, field.name), Path(folder, f"{field.name}.{self._config.format}"))

    def _labelled_rows(self) -> pd.DataFrame | pa.RecordBatchReader:
        source, labels = self._source, self.titles.drop(columns=["rows", "rules_applied"])
        if isinstance(source, Frame):
            return label_frame(source.frame, source.title_column, labels, self._config)
        return label_batches(source.batches(), source.schema, source.title_column, labels, self._config)


def run(source: Source, column: str | Sequence[str] = (), rules: RuleSources = (), **settings: Any) -> Result:
    """Find the canonical title, job and cluster of every row. `settings` are those of config.yaml."""
    return run_config(source, make_config(column=column, rules=rules, **settings), Progress())


def run_config(source: Source, config: Config, progress: Progress) -> Result:
    parser = load_parser(config)
    rows = open_rows(source, config)
    with progress.stage("count titles"):
        counted = rows.count_titles(progress.advance)
    return Result(**vars(run_stages(counted, parser, config, progress)), _source=rows, _config=config)
