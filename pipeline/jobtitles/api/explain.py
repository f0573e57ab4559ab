"""Why a title came out as it did, told by the very code that a run uses."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from os import PathLike
from pathlib import Path
from typing import Any

import pandas as pd

from jobtitles.analysis.two_titles import likeness
from jobtitles.canonical.examples import load_parser
from jobtitles.config import make_config
from jobtitles.history.state import State
from jobtitles.jobs.decisions import Decisions
from jobtitles.occupations.reasons import explain_codes
from jobtitles.report.progress import Progress
from jobtitles.report.role_reasons import cluster_reason, level_reason, role_reason, seniority_reason
from jobtitles.rows.counting import count_titles
from jobtitles.rulebook.book import Rulebook
from jobtitles.stages import Found, find_jobs, load_models
from jobtitles.store.revisit import find_jobs_beside
from jobtitles.words.threads import alongside

# Of a run's state. They are half of it, and `explain` works them out again for its few titles.
_UNUSED_COLUMNS = (
    *("wording", "rules", "work", "most_rows", "retired_into", "title_level", "title_tags", "title_place"),
    *("title_seniority", "title_function", "title_soc", "title_isco"),
)


@dataclass(frozen=True, eq=False)
class Explanation:
    """Print it for the whole story."""

    titles: pd.DataFrame  # `title, canonical_title, spelling, title_level, title_tags, title_place`
    steps: pd.DataFrame  # `title, change, reason`: a rule's place, or the evidence for a learnt spelling
    same_job: bool | None = None  # for two titles
    verdict: str = ""
    similarity: float | None = None  # by meaning
    # `title, part, value, reason`: its level, role, seniority and codes, and with a run its cluster
    parts: pd.DataFrame = field(kw_only=True)

    def __str__(self) -> str:
        lines = []
        for title in self.titles.to_dict("records"):
            steps = self.steps[self.steps["title"] == title["title"]]
            is_respelt = title["spelling"] != title["canonical_title"]
            facts = {
                "canonical title": title["canonical_title"] or "(missing)",
                "with learnt spellings": title["spelling"] if is_respelt else "",
                "tags": title["title_tags"],
                "place": title["title_place"],
            }
            rows = list(zip(steps["change"], steps["reason"], strict=True))
            rows += [(f"{name}:", fact) for name, fact in facts.items() if fact]
            parts = self.parts.loc[self.parts["title"] == title["title"], ["part", "value", "reason"]]
            for part, value, reason in parts.to_numpy():
                rows += [(f"{part}:", value), ("", f"({reason})")]
            width = max(len(left) for left, _ in rows)
            lines += [title["title"], *(f"  {left:{width}}  {right}" for left, right in rows), ""]
        return "\n".join([*lines, self.verdict]).rstrip()


def explain(
    title: str, other: str | None = None, run: str | PathLike[str] | None = None, **settings: Any
) -> Explanation:
    """Each step that changes a title; for two, also why they are one job or not.

    With `run`, a run folder, spellings are learnt from its titles too, as they were in that run, and
    a title is told why its role is in its cluster there.
    """
    asked = pd.Series([title] if other is None else [title, other], dtype="str").fillna("")
    state = None
    if run is not None:
        from jobtitles.store.run_folder import read_whole_run  # slow to import, and of no use without a run

        # A large state takes long to read, and most runs have no rules but those that are given here.
        with alongside(load_models), alongside(lambda: load_parser(make_config(**settings))):
            folder, state = read_whole_run(Path(run), without=_UNUSED_COLUMNS)
        settings = _as_in(folder.manifest.settings, settings)
    config = make_config(**settings)
    with alongside(load_models):
        parser = load_parser(config)
    counted = count_titles(asked)
    if state is None:
        found = find_jobs(counted, parser, config.learn, Progress())
    else:
        found = find_jobs_beside(counted["title"], state, parser, config.learn)
    titles = found.titles.reset_index().set_index("title").loc[asked.tolist()].reset_index()
    titles = titles.rename(columns={"level": "title_level"})
    title_ids = dict(zip(titles["title"], titles["title_id"], strict=True))
    steps = [(title, *step) for title, title_id in title_ids.items() for step in _steps(title_id, found)]
    parts = [
        (title["title"], *part)
        for _, title in titles[titles["job"] != ""].drop_duplicates("title").iterrows()
        for part in _parts(title, found, state)
    ]
    return Explanation(
        titles[["title", "canonical_title", "spelling", "title_level", "title_tags", "title_place"]],
        pd.DataFrame(steps, columns=["title", "change", "reason"], dtype="str"),
        *(() if other is None else _compare(titles.iloc[0], titles.iloc[1], found.decisions)),
        parts=pd.DataFrame(parts, columns=["title", "part", "value", "reason"], dtype="str"),
    )


def _as_in(run: dict[str, Any], given: dict[str, Any]) -> dict[str, Any]:
    """The settings of a run, under those given. Rules that are given add to the run's."""
    extra = [
        rule
        for rule in make_config(**given).rules
        if not isinstance(rule, Path) or str(rule.absolute()) not in run["rules"]
    ]
    inherited = {name: run[name] for name in ("builtin_rules", "learn")}
    return inherited | given | {"rules": [*run["rules"], *extra]}


def _steps(title_id: int, found: Found) -> list[tuple[str, str]]:
    by_rule = [(str(step), step.reason) for step in found.parsed.steps.of_title(title_id)]
    is_its_own = found.findings["title"] == title_id
    findings = found.findings.loc[is_its_own, ["short", "long", "learnt", "evidence"]]
    return by_rule + [
        (f"{short} -> {long or '(nothing)'}", f"learnt: {evidence}")
        if learnt
        else (f"{short} stays", evidence)
        for short, long, learnt, evidence in findings.itertuples(index=False)
    ]


def _parts(title: pd.Series, found: Found, run: State | None) -> Iterator[tuple[str, str, str]]:
    book, fullest = found.decisions.parser.rulebook, found.titles.iloc[title["fullest"]]
    is_borrowed = fullest["title"] != title["title"]
    source = f'as for "{fullest["title"]}" of the same job: ' if is_borrowed else ""
    if level := title["title_level"]:
        yield "level", level, level_reason(level, book)
    yield "role", title["title_role"], source + role_reason(title["role"], book)
    rung = title["title_seniority"]
    yield "seniority", rung, source + seniority_reason(rung, fullest["rung_entry"], book)
    yield from explain_codes(found.titles.iloc[[title["fullest"]]], book)
    if run is not None:
        yield "cluster", *_cluster(title, run, book)


def _cluster(title: pd.Series, run: State, book: Rulebook) -> tuple[str, str]:
    """The label of the cluster that holds the title's role in a run, and why it does."""
    has_role = run.titles["present"] & (run.titles["title_role"] == title["title_role"])
    if (run.titles["title_role"] == "").all():
        return "not known", "the run stored no roles; run into its folder once with this release"
    if not has_role.any():
        return "none", "the run has no job of this role"
    job = run.jobs[run.jobs["key"] == run.titles["job_key"][has_role].iloc[0]].iloc[0]
    cluster = run.clusters[run.clusters["key"] == job["cluster_key"]].iloc[0]
    return cluster["label"], cluster_reason(title, cluster["name"], f"{job['similarity']:g}", book)


def _compare(a: pd.Series, b: pd.Series, decisions: Decisions) -> tuple[bool, str, float | None]:
    same = bool(a["job"]) and a["job"] == b["job"]
    rules = decisions.rules_between(a["decided"], b["decided"])
    words_a, words_b = a["work"].split(), b["work"].split()
    only_a = " ".join(word for word in words_a if word not in words_b)
    only_b = " ".join(word for word in words_b if word not in words_a)
    if not a["job"] or not b["job"]:
        reason = "a missing title has no job"
    elif rules:
        reason = f"the rule at {', '.join(rule.where for rule in rules)} says so"
    elif same and (only_a or only_b):
        reason = "the same level and the same words, but for plurals, accents or spaces"
    elif same:
        reason = "the same level and the same words"
    elif only_a or only_b:
        reason = f"their words differ ({_quoted(only_a)} against {_quoted(only_b)})"
    elif a["title_level"] != b["title_level"]:
        reason = f"their levels differ ({_quoted(a['title_level'])} against {_quoted(b['title_level'])})"
    else:
        reason = "their words are in an order that may mean other work"
    verdict = f"{'One job' if same else 'Two jobs'}: {reason}."
    if not a["job"] or not b["job"]:
        return same, verdict, None
    alike = likeness(a["spelling"], b["spelling"])
    return same, f"{verdict}\n{alike}", alike.cosine


def _quoted(words: str) -> str:
    return f'"{words}"' if words else "none"
