"""Save an analyst's decisions as rules."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pandas as pd

from jobtitles.api.run import Result, run_and_publish
from jobtitles.config import Config, make_config
from jobtitles.corrections.draft import Draft
from jobtitles.corrections.job_labels import rename_jobs
from jobtitles.corrections.meanings import save_meanings
from jobtitles.corrections.pairs import save_pairs
from jobtitles.corrections.placings import save_clusters, save_codes
from jobtitles.corrections.reviewed_run import ReviewedRun
from jobtitles.corrections.undoing import undo_rules
from jobtitles.errors import InputError
from jobtitles.report.progress import Progress
from jobtitles.rows.sources import AnyPath
from jobtitles.store.manifest import MANIFEST
from jobtitles.store.review_file import ON_PAIRS, Verb, read_decisions
from jobtitles.store.run_folder import RunFolder, open_run
from jobtitles.store.yaml_edits import Entry

RULE_FILE = "my-rules.yaml"
# In this order: a rule that is undone stands in no other's way, and a new label beats a joined job's.
_STEPS = (
    ((Verb.UNDO,), undo_rules),
    ((Verb.ABBREVIATION,), save_meanings),
    (ON_PAIRS, save_pairs),
    ((Verb.RENAME_JOB,), rename_jobs),
    ((Verb.RENAME_CLUSTER, Verb.MERGE_CLUSTER, Verb.MOVE_ROLE), save_clusters),
    ((Verb.CODE,), save_codes),
)


@dataclass(frozen=True, eq=False)
class Reviewed:
    """What `review` did."""

    into: Path
    added: pd.DataFrame  # `section, rule`: new rules, and those with a new value
    removed: pd.DataFrame  # `section, rule`: those undone, or reversed by the new decisions
    saved: int  # decisions
    already_saved: int
    is_in_use: bool  # whether the rule file is among the `rules` setting
    _config: Config  # with the rule file among its rules

    def run_again(self) -> Result:
        """Repeat the run that was reviewed, with the new rules."""
        inputs = self._config.inputs
        if not inputs or Path("-") in inputs:
            raise InputError(f"The run did not read a file. Run it again yourself, with --rules {self.into}.")
        return run_and_publish(inputs, self._config, False, Progress())


def review(
    file: AnyPath, into: AnyPath | None = None, *, run: AnyPath | None = None, **settings: Any
) -> Reviewed:
    """Add the decisions that the page downloaded, or those typed into a review.csv, to a rule file.

    `run` is the folder that was reviewed. Its settings apply, and its last rule file is the default for `into`.
    If a decision contradicts a rule that it does not replace, nothing is written.
    """
    if run is None and into is None:
        raise InputError("Name the rule file with --into, or the run that was reviewed with --run.")
    path, folder = Path(file).expanduser(), None if run is None else open_run(run)
    config = _settings_of(folder, settings) if folder else make_config(**settings)
    draft = Draft(config, Path(into) if into else _rule_file_of(config))
    reviewed = ReviewedRun(folder or _run_among(path.parent, config.out))

    decisions, saved = read_decisions(path), 0
    for verbs, save in _STEPS:
        if some := [decision for decision in decisions if decision.verb in verbs]:
            saved += save(some, draft, reviewed)
    draft.save()

    added = _listed(entry for edited in draft.files for entry in edited.added())
    removed = _listed(entry for edited in draft.files for entry in edited.removed())
    if draft.target.path.exists():
        config = config.model_copy(update={"rules": draft.sources})
    return Reviewed(draft.target.path, added, removed, saved, len(decisions) - saved, draft.is_in_use, config)


def _settings_of(run: RunFolder, given: dict[str, Any]) -> Config:
    """The settings that repeat a run in its own folder, under those given. Rules add to its rules."""
    own = run.manifest.settings | {"out": run.folder, "previous": None}
    rules = list(make_config(**own).rules)
    for source in make_config(**given).rules:
        if (source := source.absolute() if isinstance(source, Path) else source) not in rules:
            rules.append(source)
    return make_config(**own | given | {"rules": rules})


def _rule_file_of(config: Config) -> Path:
    """The last of the user's rule files, or a new one beside the run's folder."""
    paths = [source for source in config.rules if isinstance(source, Path)]
    last = paths[-1] if paths else config.out.resolve().parent
    return last / RULE_FILE if last.is_dir() else last


def _run_among(*folders: Path) -> RunFolder | None:
    return next((open_run(folder) for folder in folders if (folder / MANIFEST).is_file()), None)


def _listed(entries: Iterable[tuple[str, Entry]]) -> pd.DataFrame:
    cells = [(section, str(entry) if entry.name else " | ".join(entry.value)) for section, entry in entries]
    return pd.DataFrame(cells, columns=["section", "rule"], dtype="str")
