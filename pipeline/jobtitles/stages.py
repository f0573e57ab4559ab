"""The stages, in order. Each is a function of DataFrames, and a schema checks what it returns."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

import pandas as pd

from jobtitles.canonical.examples import load_parser
from jobtitles.canonical.parser import Parsed, Parser
from jobtitles.canonical.steps import Steps
from jobtitles.canonical.title_columns import canonical_columns
from jobtitles.config import Config
from jobtitles.grammar.parts import read_grammar
from jobtitles.history.causes import rules_of_titles
from jobtitles.history.changes import list_changes
from jobtitles.history.keys import key_clusters, key_jobs, remember, seed_clusters
from jobtitles.history.recall import edition, recall_titles
from jobtitles.history.state import State
from jobtitles.jobs.decide import add_decisions, apply_decisions, with_named_titles
from jobtitles.jobs.decisions import Decisions
from jobtitles.jobs.findings import upheld
from jobtitles.jobs.group import group_titles
from jobtitles.jobs.labels import describe_jobs
from jobtitles.jobs.learn import learn_spellings
from jobtitles.jobs.reports import add_learnt, list_doubts, list_spellings
from jobtitles.report.progress import Progress
from jobtitles.report.tables import Tables, assemble
from jobtitles.report.word_counts import count_words
from jobtitles.rows.counting import count_titles
from jobtitles.schemas import checked
from jobtitles.similarity.cluster_labels import describe_clusters
from jobtitles.similarity.clusters import cluster_jobs
from jobtitles.similarity.vectors import fingerprint


@dataclass(frozen=True)
class Found:
    """The jobs of some titles, which owe nothing to earlier runs."""

    # A row for each title, missing ones too, by `title_id`. Those that only a rule names are last, with 0 rows.
    titles: pd.DataFrame
    parsed: Parsed  # their words by the rules alone
    findings: pd.DataFrame  # what learning made of those words
    steps: Steps  # all that the rules, learning and decisions did
    decisions: Decisions

    @property
    def counted(self) -> pd.DataFrame:
        """The titles that have rows."""
        return self.titles[self.titles["rows"] > 0]


def find_jobs(counted: pd.DataFrame, parser: Parser, learn: bool, progress: Progress) -> Found:
    """From each distinct `title` and its `rows` to its job."""
    decisions = Decisions(parser)
    titles = with_named_titles(counted, decisions)
    with progress.stage("canonical titles"):
        parsed = parser.parse(titles["title"])
        titles = checked("canonical titles", titles.join(canonical_columns(parsed)))
    with progress.stage("spellings"):
        words, findings = learn_spellings(titles, parsed, parser, learn)
    with progress.stage("jobs"):
        titles = checked("respelt titles", titles.join(read_grammar(words)))
        titles = checked("grouped titles", group_titles(titles, parser.rulebook, learn))
        titles = checked("decided titles", apply_decisions(titles, decisions, parsed.words))
        findings, steps = upheld(findings, titles), parsed.steps.copy()
        add_learnt(steps, findings)
        add_decisions(steps, titles, decisions)
    return Found(titles, parsed, findings, steps, decisions)


def with_jobs(config: Config, *tables: pd.DataFrame) -> list[pd.DataFrame]:
    """The tables without their missing titles, and with what is known of each other `title`.

    That is its `canonical_title`, `spelling`, `job`, `title_number` and `job_number`. Spellings are learnt
    from all the tables together, so that `Sprv` in one can be the `Supervisor` of another.
    """
    counted = count_titles(pd.concat([table["title"] for table in tables]))
    found = find_jobs(counted, load_parser(config), config.learn, Progress()).titles
    found = found[found["job"] != ""]
    known = found[["title", "canonical_title", "spelling", "job"]].assign(
        title_number=found.index, job_number=found["job"].factorize()[0]
    )
    return [table.merge(known, on="title") for table in tables]


def run_stages(
    found: Found, parser: Parser, config: Config, previous: State, progress: Progress
) -> tuple[Tables, State]:
    """From the jobs found to every report, and the state for the next run."""
    with progress.stage("job keys"):
        titles = found.counted.assign(rules=rules_of_titles(found.parsed, found.steps, parser.rulebook))
        titles = recall_titles(titles, parser.rulebook, config.learn, previous)
        jobs = checked("jobs found", describe_jobs(titles[titles["job"] != ""], parser.rulebook))
        jobs, past_jobs = key_jobs(jobs, checked("recalled titles", titles), parser, previous)
    with progress.stage("clusters"), ThreadPoolExecutor(1) as thread:
        aside = thread.submit(_word_reports, found)
        clustering = edition(config.cluster_similarity, fingerprint())
        jobs, seeds = seed_clusters(checked("keyed jobs", jobs), previous, clustering)
        jobs = checked("clustered jobs", cluster_jobs(jobs, seeds, config.cluster_similarity))
    with progress.stage("cluster keys"):
        clusters, past_clusters = key_clusters(describe_clusters(jobs), jobs, previous, clustering)
        jobs = jobs.merge(checked("keyed clusters", clusters)[["centre", "cluster_key"]], "left", "centre")
        state = remember(titles, jobs, clusters, State(previous.titles, past_jobs, past_clusters))
    with progress.stage("reports"):
        reports = aside.result() | {"changes": list_changes(previous, state)}
        return assemble(titles, found.steps, state.labels, jobs, clusters, **reports), state


def _word_reports(found: Found) -> dict[str, pd.DataFrame]:
    """The reports that need no keys or clusters, so that another thread can make them meanwhile."""
    counts, words = count_words(found.counted, found.parsed.words)
    spellings = list_spellings(found.titles, found.findings, found.steps)
    review = list_doubts(found.titles, found.findings, found.decisions)
    return {"counts": counts, "words": words, "spellings": spellings, "review": review}
