"""The stages, in order. Each is a function of DataFrames, and a schema checks what it returns."""

from dataclasses import dataclass

import pandas as pd

from jobtitles.canonical.parser import Parser
from jobtitles.canonical.stage import canonicalize_titles
from jobtitles.config import Config
from jobtitles.history.keys import key_clusters, key_jobs
from jobtitles.jobs.decisions import Decisions
from jobtitles.jobs.group import group_titles
from jobtitles.jobs.labels import describe_jobs
from jobtitles.jobs.learn import learn_spellings
from jobtitles.jobs.reports import list_doubts, list_spellings
from jobtitles.progress import Progress
from jobtitles.schemas import checked
from jobtitles.similarity.cluster_labels import describe_clusters
from jobtitles.similarity.clusters import cluster_jobs
from jobtitles.similarity.counts import count_words
from jobtitles.tables import Tables, assemble


@dataclass(frozen=True)
class Found:
    """The jobs of some titles, which owe nothing to earlier runs."""

    parsed: pd.DataFrame  # every distinct title, by the rules alone
    titles: (
        pd.DataFrame
    )  # those not missing, with `spelling` and `job`; one that only a rule names has no rows
    findings: pd.DataFrame  # what learning made of their words


def find_jobs(counted: pd.DataFrame, parser: Parser, learn: bool, progress: Progress) -> Found:
    """From each distinct `title` and its `rows` to its job."""
    decisions = Decisions(parser)
    with progress.stage("canonical titles"):
        parsed = checked("canonical titles", canonicalize_titles(counted, parser))
    with progress.stage("jobs"):
        titles, findings = learn_spellings(decisions.with_named_titles(parsed), parser, learn)
        titles = checked("respelt titles", titles)
        titles = checked("grouped titles", decisions.apply(group_titles(titles, parser.rulebook, learn)))
    return Found(parsed, titles, findings)


def run_stages(counted: pd.DataFrame, parser: Parser, config: Config, progress: Progress) -> Tables:
    """From each distinct `title` and its `rows` to every report."""
    found = find_jobs(counted, parser, config.learn, progress)
    titles = found.titles[found.titles["rows"] > 0]
    with progress.stage("labels"):
        jobs = key_jobs(checked("jobs found", describe_jobs(titles, parser.rulebook)))
    with progress.stage("counts matrix"):
        counts, words = count_words(found.parsed)
    with progress.stage("clusters"):
        jobs = checked("clustered jobs", cluster_jobs(jobs, [], config.cluster_similarity))
        clusters = key_clusters(describe_clusters(jobs))
    with progress.stage("reports"):
        spellings = list_spellings(found.titles, found.findings, parser)
        review = list_doubts(found.titles, found.findings, Decisions(parser))
        return assemble(found.parsed, titles, jobs, clusters, counts, words, spellings, review)
