"""The stages, in order. Each is a function of DataFrames, and a schema checks what it returns."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

import pandas as pd

from jobtitles.canonical.examples import load_parser
from jobtitles.canonical.parser import Parser
from jobtitles.canonical.stage import canonicalize_titles
from jobtitles.config import Config
from jobtitles.history.changes import list_changes
from jobtitles.history.keys import key_clusters, key_jobs, remember, seed_clusters
from jobtitles.history.recall import edition, recall_titles
from jobtitles.history.state import State
from jobtitles.jobs.decide import apply_decisions, with_named_titles
from jobtitles.jobs.decisions import Decisions
from jobtitles.jobs.findings import upheld
from jobtitles.jobs.group import group_titles
from jobtitles.jobs.labels import describe_jobs
from jobtitles.jobs.learn import learn_spellings
from jobtitles.jobs.reports import list_doubts, list_spellings, steps_taken
from jobtitles.report.progress import Progress
from jobtitles.report.tables import Tables, assemble
from jobtitles.rows.counting import count_titles
from jobtitles.schemas import checked
from jobtitles.similarity.cluster_labels import describe_clusters
from jobtitles.similarity.clusters import cluster_jobs
from jobtitles.similarity.counts import count_words
from jobtitles.similarity.vectors import fingerprint


@dataclass(frozen=True)
class Found:
    """The jobs of some titles, which owe nothing to earlier runs."""

    parsed: pd.DataFrame  # every distinct title, by the rules alone
    titles: pd.DataFrame  # those not missing, with `spelling` and `job`; 0 rows if only a rule names it
    findings: pd.DataFrame  # what learning made of their words
    decisions: Decisions


def find_jobs(counted: pd.DataFrame, parser: Parser, learn: bool, progress: Progress) -> Found:
    """From each distinct `title` and its `rows` to its job."""
    decisions = Decisions(parser)
    with progress.stage("canonical titles"):
        parsed = checked("canonical titles", canonicalize_titles(counted, parser))
    with progress.stage("jobs"):
        titles, findings = learn_spellings(with_named_titles(parsed, decisions), parser, learn)
        titles = checked("respelt titles", titles)
        titles = checked("grouped titles", group_titles(titles, parser.rulebook, learn))
        titles = checked("decided titles", apply_decisions(titles, decisions))
    return Found(parsed, titles, upheld(findings, titles), decisions)


def with_jobs(config: Config, *tables: pd.DataFrame) -> list[pd.DataFrame]:
    """The tables without their missing titles, and with what is known of each other `title`.

    That is its `canonical_title`, `spelling`, `job`, `title_number` and `job_number`. Spellings are learnt
    from all the tables together, so that `Sprv` in one can be the `Supervisor` of another.
    """
    counted = count_titles(pd.concat([table["title"] for table in tables]))
    found = find_jobs(counted, load_parser(config), config.learn, Progress()).titles
    known = found[["title", "canonical_title", "spelling", "job"]].assign(
        title_number=found.index, job_number=found["job"].factorize()[0]
    )
    return [table.merge(known, on="title") for table in tables]


def run_stages(
    found: Found, parser: Parser, config: Config, previous: State, progress: Progress
) -> tuple[Tables, State]:
    """From the jobs found to every report, and the state for the next run."""
    with progress.stage("job keys"):
        titles = recall_titles(found.parsed, found.titles, found.decisions, config.learn, previous)
        jobs = checked("jobs found", describe_jobs(found.titles[found.titles["rows"] > 0], parser.rulebook))
        jobs, past_jobs = key_jobs(jobs, checked("recalled titles", titles), parser, previous)
    with progress.stage("clusters"), ThreadPoolExecutor(1) as thread:
        aside = thread.submit(_word_reports, found, parser)
        clustering = edition(config.cluster_similarity, fingerprint())
        jobs, seeds = seed_clusters(checked("keyed jobs", jobs), previous, clustering)
        jobs = checked("clustered jobs", cluster_jobs(jobs, seeds, config.cluster_similarity))
    with progress.stage("cluster keys"):
        clusters, past_clusters = key_clusters(describe_clusters(jobs), jobs, previous, clustering)
        jobs = jobs.merge(checked("keyed clusters", clusters)[["centre", "cluster_key"]], "left", "centre")
        state = remember(titles, jobs, clusters, State(previous.titles, past_jobs, past_clusters))
    with progress.stage("reports"):
        reports = aside.result() | {"changes": list_changes(previous, state)}
        steps = steps_taken(found.titles, found.findings, found.decisions)
        return assemble(found.parsed, titles["level"], steps, state.labels, jobs, clusters, **reports), state


def _word_reports(found: Found, parser: Parser) -> dict[str, pd.DataFrame]:
    """The reports that need no keys or clusters, so that another thread can make them meanwhile."""
    counts, words = count_words(found.parsed)
    spellings = list_spellings(found.titles, found.findings, parser)
    review = list_doubts(found.titles, found.findings, found.decisions)
    return {"counts": counts, "words": words, "spellings": spellings, "review": review}
