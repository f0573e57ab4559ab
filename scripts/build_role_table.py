"""Rebuild data/roles.parquet, role-phrases.parquet and role-weights.yaml. docs/architecture.md gives the command.

The titles are read by the package's own passes and built-in rules. An advert counts once for each employer, so
that one employer's thousand adverts make no role common.
"""

import argparse
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
import yaml
from role_weights import fit_weights

from jobtitles.canonical.examples import load_parser
from jobtitles.config import Config
from jobtitles.grammar.holders import Holders
from jobtitles.grammar.parts import Grammar
from jobtitles.grammar.qualifiers import Qualifiers, find_qualifiers
from jobtitles.grammar.role_table import Counts, RoleTable
from jobtitles.grammar.roles import written_names
from jobtitles.words import kinds
from jobtitles.words.arrays import NOWHERE, Groups

DATA = Path(__file__).parent.parent / "data"
# What fewer employers or payrolls than this use is theirs alone, and is not shipped.
RECURRING = 2


@dataclass(frozen=True)
class Reading:
    """The titles of one source, as facts with a `source` column: the employer, payroll or list entry."""

    roles: pd.DataFrame  # `key, name, qualifier, is_whole`, where all of a run qualifies the noun
    nouns: pd.DataFrame  # `key, name, is_alone`
    phrases: pd.DataFrame  # `key, ends`: every word and pair of words, and whether it stands next to the noun


def read_holders(titles: pd.Series) -> Holders:
    parser = load_parser(Config())
    return Grammar.of(parser.parse(titles).words).holders(parser.rulebook)


def read(titles: pd.DataFrame) -> Reading:
    """From `title` and `source`."""
    titles = titles.dropna().drop_duplicates()
    title_ids, distinct = titles["title"].factorize()
    sources = pd.DataFrame({"title_id": title_ids, "source": titles["source"].factorize()[0]})
    holders = read_holders(distinct.to_series())
    found = find_qualifiers(holders)
    runs, count = found.runs, len(distinct)

    run_counts = Groups(runs.title_id, count).total(runs.opens)
    has_noun = np.append(holders.words.has(kinds.ROLE), False)[holders.stop - 1]
    chosen = _main_runs(found, count)
    has_run = chosen != NOWHERE
    roles = {
        "key": found.role_key[chosen],
        "name": written_names(holders, found, chosen).to_pandas(),
        "qualifier": found.key[chosen],
        "is_whole": run_counts == 1,
    }
    names = written_names(holders, found, np.full(count, NOWHERE)).to_pandas()
    nouns = {"key": found.nouns, "name": names, "is_alone": run_counts == 0}
    ends = (runs.is_before_noun & runs.closes)[found.last]
    phrases = pd.DataFrame({"key": found.key, "ends": ends}, found.title_id)[found.last - found.first < 2]
    tables = pd.DataFrame(roles)[has_run], pd.DataFrame(nouns)[has_noun | nouns["is_alone"]], phrases
    return Reading(*(sources.join(table, "title_id", "inner") for table in tables))


def _main_runs(found: Qualifiers, count: int) -> np.ndarray:
    """For each title, the qualifier that is all of the run before its noun, or else all of its first run."""
    runs = found.runs
    whole = ((runs.is_main & runs.opens)[found.first] & runs.closes[found.last]).nonzero()[0]
    chosen = np.full(count, NOWHERE)
    chosen[found.title_id[whole]] = whole
    return chosen


def sources_by(facts: pd.DataFrame, column: str = "key", least: int = 1) -> pd.Series:
    counts = facts.groupby(column)["source"].nunique()
    return counts[counts >= least]


def count_roles(adverts: Reading, payrolls: Reading, lists: list[Reading]) -> pd.DataFrame:
    listed = [sources_by(some.roles[some.roles["is_whole"]]) for some in lists]
    listed.append(sources_by(payrolls.roles, least=RECURRING))
    headed = sources_by(adverts.nouns, least=RECURRING)
    counts = {
        "employers": sources_by(adverts.roles, least=RECURRING),
        "lists": pd.concat(listed).groupby("key").size(),
        "headed": headed,
        "alone": sources_by(adverts.nouns[adverts.nouns["is_alone"]]).reindex(headed.index),
    }
    table = pd.DataFrame(counts).fillna(0).astype("int32")

    # A role goes by the name that most sources give it: `firefighter`, not `fire fighters`.
    facts = [table for some in (adverts, payrolls, *lists) for table in (some.roles, some.nouns)]
    votes = pd.concat(some[["key", "name", "source"]].drop_duplicates() for some in facts)
    votes = votes.groupby(["key", "name"], as_index=False).size()
    votes["length"] = votes["name"].str.len()
    names = votes.sort_values(["size", "length", "name"], ascending=[False, True, True]).drop_duplicates(
        "key"
    )
    return names[["key", "name"]].join(table, "key", "inner").sort_values("name")


def count_phrases(adverts: Reading, lists: list[Reading]) -> pd.DataFrame:
    qualified = pd.concat(some.roles[some.roles["is_whole"]] for some in lists).groupby("qualifier")["key"]
    advertised = sources_by(adverts.roles, "qualifier", RECURRING + 1).rename_axis("key")
    counts = {
        "uses": sources_by(adverts.phrases, least=RECURRING + 1),
        "ends": sources_by(adverts.phrases[adverts.phrases["ends"]], least=RECURRING + 1),
        "qualifies": qualified.nunique().rename_axis("key").add(advertised.clip(upper=1), fill_value=0),
    }
    return pd.DataFrame(counts).fillna(0).astype("int32").sort_index().reset_index()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name, text in {
        "--adverts": "Parquet, with title and employer",
        "--payrolls": "CSV, with title and employer",
    }.items():
        parser.add_argument(name, type=Path, required=True, help=text)
    parser.add_argument("--lists", type=Path, nargs="+", required=True, help="CSVs with title: O*NET, ESCO")
    parser.add_argument(
        "--labelled",
        type=Path,
        help="CSV, with title and role, to refit the weights on. Without it they stay",
    )
    given = parser.parse_args()

    def by_employer(table: pd.DataFrame) -> Reading:
        return read(table[["title", "employer"]].rename(columns={"employer": "source"}))

    def of_list(path: Path) -> Reading:
        titles = pd.read_csv(path, dtype=str)["title"].str.replace(r"\s*\(.*", "", regex=True)
        return read(pd.DataFrame({"title": titles, "source": titles}))

    adverts, payrolls = by_employer(pd.read_parquet(given.adverts)), by_employer(pd.read_csv(given.payrolls))
    lists = [of_list(path) for path in given.lists]
    tables = {"roles": count_roles(adverts, payrolls, lists), "role-phrases": count_phrases(adverts, lists)}
    written = []
    for name, frame in tables.items():
        written.append(pa.Table.from_pandas(frame, preserve_index=False).replace_schema_metadata())
        counts = [column for column in frame.columns if column not in ("key", "name")]
        pq.write_table(written[-1], DATA / f"{name}.parquet", compression="zstd", use_dictionary=counts)
        print(f"{name}.parquet: {len(frame):,} rows")

    if given.labelled:
        write_weights(given.labelled, RoleTable(*map(Counts, written), weights={}))
    else:
        print("role-weights.yaml: kept, since --labelled was not given")


def write_weights(labelled: Path, table: RoleTable) -> None:
    weights = fit_weights(pd.read_csv(labelled, keep_default_na=False), read_holders, table)
    heading = (
        "# What each piece of evidence adds to the score of a role. scripts/build_role_table.py fits them.\n"
    )
    (DATA / "role-weights.yaml").write_text(heading + yaml.safe_dump(weights, sort_keys=False))


if __name__ == "__main__":
    main()
