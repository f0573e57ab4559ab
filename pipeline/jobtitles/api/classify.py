"""Learn the user's own categories."""

from dataclasses import replace
from typing import Any

from jobtitles.analysis.classifiers import Model
from jobtitles.analysis.classify import Classified, Interval, classify_titles
from jobtitles.analysis.titles import Titles, open_each, read_labelled
from jobtitles.config import make_config, valid
from jobtitles.rows.sources import Source
from jobtitles.stages import with_jobs


def classify(
    source: Titles = (),
    *,
    train: Source,
    label: str,
    model: Model = "ridge",
    interval: Interval = "wilson",
    **settings: Any,
) -> Classified:
    """Learn the column `label` of `train`, measure the accuracy, and label each distinct title of `source`.

    Rows without a title or a label teach nothing. A missing title in `source` gets an empty label.
    """
    model, interval = valid("model", model, Model), valid("interval", interval, Interval)
    config = make_config(**settings)
    rows, taught = open_each(config, (source, ()), (train, [label]))
    titles = rows.count_titles()[["title"]]
    labelled, new = with_jobs(config, read_labelled(taught, label), titles)
    result = classify_titles(labelled, new, model, interval)
    return replace(result, labels=titles.merge(result.labels, how="left").fillna({"label": ""}))
