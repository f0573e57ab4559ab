"""The stages, in order. Each is a function of DataFrames, and a schema checks what it returns.

What the next stage does not wait for is done `meanwhile`, on another thread.
"""

from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

import pandas as pd

from jobtitles.canonical.examples import load_parser
from jobtitles.canonical.parser import Parsed, Parser
from jobtitles.canonical.steps import Steps
from jobtitles.canonical.title_columns import canonical_columns
from jobtitles.config import Config
from jobtitles.grammar.parts import Grammar, read_parts, read_roles
from jobtitles.grammar.role_table import load_role_table
from jobtitles.history.causes import rules_of_titles
from jobtitles.history.changes import list_changes
from jobtitles.history.deltas import rows_in_the_data, unsettled_titles
from jobtitles.history.forgetting import without_absent_titles, without_unused_names
from jobtitles.history.grounds import as_learnt, list_grounds
from jobtitles.history.keys import cluster_seeds, key_clusters, key_jobs, with_previous_centres
from jobtitles.history.recall import (
    edition,
    edition_of_rules,
    recall_titles,
    titles_concerned,
    trace_edits,
    with_remembered,
)
from jobtitles.history.remembering import remember
from jobtitles.history.state import State
from jobtitles.jobs.decide import add_decisions, apply_decisions, confine_to_places, with_named_titles
from jobtitles.jobs.decisions import Decisions
from jobtitles.jobs.group import group_titles
from jobtitles.jobs.job_roles import settle_roles
from jobtitles.jobs.labels import label_jobs, sum_jobs
from jobtitles.jobs.reports import add_learnt, list_doubts, list_spellings, upheld
from jobtitles.occupations.coder import load_coder
from jobtitles.occupations.job_codes import code_jobs, with_overrules
from jobtitles.occupations.overrules import add_overrules
from jobtitles.occupations.role_vectors import codes_fingerprint, role_vectors
from jobtitles.report.progress import Progress
from jobtitles.report.tables import Tables, label_titles, main_reports
from jobtitles.report.word_counts import count_words
from jobtitles.rows.counting import count_titles
from jobtitles.schemas import CODE_COLUMNS, checked
from jobtitles.similarity.cluster_labels import describe_clusters
from jobtitles.similarity.clusters import cluster_jobs, lay_out_roles
from jobtitles.similarity.vectors import fingerprint, load_vectors
from jobtitles.spelling.learn import Learnt, learn_spellings
from jobtitles.words.arrays import NOWHERE
from jobtitles.words.lexicon import load_compounds, load_lexicon
from jobtitles.words.threads import meanwhile


@dataclass(frozen=True)
class Found:
    """The jobs of some titles, which owe nothing to the results of earlier runs."""

    # A row for each title, missing ones too, by `title_id`. One that only the state or a rule has, has 0 rows.
    titles: pd.DataFrame
    parsed: Parsed  # their words by the rules alone
    findings: pd.DataFrame  # what learning made of those words
    learnt: Learnt  # all that it learnt, before the analyst's decisions had their say
    steps: Steps  # all that the rules, learning and decisions did
    decisions: Decisions

    @property
    def counted(self) -> pd.DataFrame:
        """The titles that have rows."""
        return self.titles[self.titles["rows"] > 0]


class _ByRules(NamedTuple):
    """Some titles with their canonical columns, and the words and decisions that the rules give them."""

    titles: pd.DataFrame
    parsed: Parsed
    decisions: Decisions


def find_jobs(
    counted: pd.DataFrame,
    parser: Parser,
    learn: bool,
    progress: Progress,
    grounds: dict[str, pd.DataFrame] | None = None,
) -> Found:
    """From each distinct `title` and its `rows` to its job.

    With the `grounds` of a run that had these titles and rules, they are respelt as they were there.
    """
    return _learn_and_group(_apply_rules(counted, parser, progress), learn, progress, grounds)


def _apply_rules(counted: pd.DataFrame, parser: Parser, progress: Progress) -> _ByRules:
    decisions = Decisions(parser)
    titles = with_named_titles(counted, decisions)
    with progress.stage("canonical titles") as counts:
        parsed = parser.parse(titles["title"])
        titles = checked("canonical titles", titles.join(canonical_columns(parsed)))
        counts.update(titles=len(titles), words=len(parsed.words.word_rows))
    return _ByRules(titles, parsed, decisions)


def _learn_and_group(
    by_rules: _ByRules, learn: bool, progress: Progress, grounds: dict[str, pd.DataFrame] | None = None
) -> Found:
    (titles, parsed, decisions), parser = by_rules, by_rules.decisions.parser
    with progress.stage("spellings") as counts:
        if grounds:
            learnt = as_learnt(titles["title"], parsed.words, grounds)
        else:
            learnt = learn_spellings(titles["title"], parsed.words, parser, learn)
        words, findings = learnt.words, learnt.findings
        counts.update(learnt=int(findings["learnt"].sum()))
    with progress.stage("jobs") as counts:
        grammar = Grammar.of(words)
        roles = meanwhile(read_roles, grammar, parser.rulebook)
        titles = checked("respelt titles", titles.join(read_parts(grammar)))
        titles = checked("grouped titles", group_titles(titles, parser.rulebook, learn))
        titles = confine_to_places(titles, decisions)
        titles = titles.assign(job_by_words=titles["job"]).join(roles.result())
        titles = checked("decided titles", apply_decisions(titles, decisions, parsed.words))
        # Each title's `job` is now final. The rest describes it.
        titles = checked("titles with roles", settle_roles(titles, parser.rulebook))
        titles = with_overrules(titles, parser)
        findings, steps = upheld(findings, titles), parsed.steps.copy()
        add_learnt(steps, findings)
        add_decisions(steps, titles, decisions)
        add_overrules(steps, titles, parser.rulebook.occupations)
        counts.update(titles=int((titles["job"] != "").sum()))
    return Found(titles, parsed, findings, learnt, steps, decisions)


def with_jobs(config: Config, *tables: pd.DataFrame) -> list[pd.DataFrame]:
    """The tables without their missing titles, and with what is known of each other `title`.

    That is its `canonical_title`, `spelling`, `job`, `title_number` and `job_number`. Spellings are learnt
    from all the tables together, so that `Sprv` in one can be the `Supervisor` of another.
    """
    counted = count_titles(pd.concat([table["title"] for table in tables]))
    found = find_jobs(counted, load_parser(config), config.learn, Progress()).titles
    found = found[found["job"] != ""]
    known = found[["title", "canonical_title", "spelling", "job", "job_number"]].assign(
        title_number=found.index
    )
    return [table.merge(known, on="title") for table in tables]


@dataclass(frozen=True)
class _Keyed:
    """Some titles with their jobs and clusters, all keyed."""

    titles: pd.DataFrame
    labels: pd.DataFrame  # by `title_id`: `title, rows`, and the columns that its rows are given
    jobs: pd.DataFrame
    clusters: pd.DataFrame
    past: State  # the earlier titles, and the earlier jobs and clusters that none of these continues

    def state(self, is_partial: bool) -> State:
        return remember(self.titles, self.labels, self.jobs, self.clusters, self.past, is_partial)


def load_models() -> None:
    """Read the shipped tables that the stages need, so that none has to wait for its own."""
    for load in (load_lexicon, load_role_table, load_compounds, load_coder, load_vectors):
        load()


def run_stages(
    counted: pd.DataFrame, parser: Parser, config: Config, previous: State, progress: Progress
) -> tuple[Tables, State, Found]:
    """From each distinct `title` and its `rows` to every report, the state for the next run, and what was found."""
    if config.forget_absent:
        previous = without_absent_titles(previous, counted)
    by_rules = _apply_rules(with_remembered(counted, previous), parser, progress)
    word_reports = meanwhile(count_words, by_rules.titles, by_rules.parsed.words)
    found = _learn_and_group(by_rules, config.learn, progress)
    with progress.stage("earlier runs") as counts:
        titles = found.titles.assign(edition=edition_of_rules(parser.rulebook, config.learn))
        titles = recall_titles(titles, previous)
        counts.update({"remembered titles": len(previous.titles)})
        in_the_data = titles["rows"]
        settled = previous
        if config.partial:
            in_the_data = pd.Series(rows_in_the_data(titles, previous), titles.index)
            settled = _settle_absent_titles(found, titles, in_the_data, config, previous)
            titles = titles if settled is previous else recall_titles(titles, settled)
    learning_reports = meanwhile(_learning_reports, found, in_the_data)
    grounds = meanwhile(list_grounds, found.titles, found.parsed.words, found.learnt, parser.rulebook)
    keyed = _key_titles(found, titles, config, settled, progress)
    with progress.stage("reports") as counts:
        job_reports = meanwhile(main_reports, keyed.labels, found.steps, keyed.jobs, keyed.clusters)
        state = keyed.state(config.partial)
        state = without_unused_names(state) if config.forget_absent else state
        changes = list_changes(previous, state)
        state = replace(state, grounds=grounds.result())
        reports = job_reports.result() | word_reports.result() | learning_reports.result()
        tables = Tables(**reports, changes=changes)
        tables.validate()
        counts.update(
            {
                "titles in the state": len(state.titles),
                "changes": len(changes),
                "doubtful pairs": len(tables.review),
            }
        )
    return tables, state, found


def _key_titles(
    found: Found, titles: pd.DataFrame, config: Config, previous: State, progress: Progress
) -> _Keyed:
    """From the recalled titles to the jobs and clusters of those that have rows."""
    rulebook, clustering = found.decisions.parser.rulebook, _clustering(config)
    with progress.stage("job keys") as counts:
        titles = titles_concerned(titles)
        jobs, seeds = sum_jobs(titles[titles["is_member"]], found.titles), cluster_seeds(previous, clustering)
        space = meanwhile(lay_out_roles, jobs["role"], seeds, partial(role_vectors, rulebook=rulebook))
        coded = meanwhile(code_jobs, jobs, rulebook)
        titles = titles.assign(rules=rules_of_titles(titles.index, found.parsed, found.steps, rulebook))
        titles = checked("recalled titles", trace_edits(titles, previous))
        jobs = checked("jobs found", label_jobs(jobs, rulebook))
        jobs, past_jobs = key_jobs(jobs, titles, previous, config.partial)
        jobs = with_previous_centres(checked("keyed jobs", jobs), previous, clustering)
        counts.update({"jobs": len(jobs), "new keys": int((jobs["was"] == NOWHERE).sum())})
    with progress.stage("clusters") as counts:
        jobs = checked("clustered jobs", cluster_jobs(jobs, seeds, config.cluster_similarity, space.result()))
        clusters = describe_clusters(jobs)
        counts.update(clusters=len(clusters))
    with progress.stage("occupations") as counts:
        jobs = jobs.join(checked("coded jobs", coded.result())[list(CODE_COLUMNS)])
        counts.update({"jobs with a code": int((jobs["title_soc"] != "").sum())})
    with progress.stage("cluster keys") as counts:
        clusters, past_clusters = key_clusters(clusters, jobs, previous, clustering, config.partial)
        keys = checked("keyed clusters", clusters)[["centre", "cluster_key", "cluster_label"]]
        jobs = jobs.drop(columns="cluster_label").merge(keys, "left", "centre")
        titles = titles[titles["rows"] > 0]
        labels = label_titles(titles, jobs)
        counts.update(clusters=len(clusters))
    return _Keyed(titles, labels, jobs, clusters, State(previous.titles, past_jobs, past_clusters))


def _settle_absent_titles(
    found: Found, titles: pd.DataFrame, in_the_data: pd.Series, config: Config, previous: State
) -> State:
    """The state once the jobs that a delta or an edit has unsettled are keyed anew, with their absent titles."""
    rows = in_the_data.where(unsettled_titles(titles, previous, _clustering(config)), 0)
    if not (rows > titles["rows"]).any():
        return previous
    return _key_titles(found, titles.assign(rows=rows), config, previous, Progress()).state(config.partial)


def _clustering(config: Config) -> str:
    return edition("roles and codes", config.cluster_similarity, fingerprint(), codes_fingerprint())


def _learning_reports(found: Found, in_the_data: pd.Series) -> dict[str, pd.DataFrame]:
    """What learning leaves for the analyst, which needs no keys or clusters."""
    spellings = list_spellings(found.titles, found.learnt.words, found.findings, found.steps)
    # A delta leaves the analyst the doubts of all the data.
    doubted = found.titles.assign(rows=in_the_data.reindex(found.titles.index, fill_value=0))
    review = list_doubts(doubted, found.findings, found.decisions)
    return {"spellings": spellings, "review": review}
