"""The examples from which the occupation model learns, and the codings among which it chooses.

An example is a job's `work` with a `source`, a `weight`, and those of the codes that its source knows.
O*NET lists some titles under several codes and says nothing of which is usual. The table's roles have one
code each, and the adverts show how often each is met.
"""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd
import pyarrow as pa

from jobtitles.canonical.parser import parser_for
from jobtitles.grammar.parts import read_grammar_and_roles
from jobtitles.occupations.code_model import meanings_of
from jobtitles.occupations.coded_roles import CodedRoles
from jobtitles.occupations.job_codes import words_of_jobs
from jobtitles.rulebook.load import load_rules
from jobtitles.rulebook.official_codes import CODES
from jobtitles.words.arrays import NOWHERE

# What an example of each source counts. More for the official lists favours rare trades over office titles.
WEIGHTS = {
    "soc": {
        "table": 4,
        "headless": 1,
        "adverts": 0.6,
        "bls": 1.5,
        "onet": 0.4,
        "near soc": 0.4,
        "no job": 0.5,
    },
    "isco": {"table": 2, "headless": 0.5, "esco": 2, "near isco": 1, "no job": 0.5},
}
# A role's adverts together count as the root of their number, and at most this many are used.
ADVERTS_PER_ROLE = 25
# So many short adverts take the code of the nearest listed titles, if the nearest has this cosine.
NEIGHBOURED, SHORT, NEAR = 70_000, 4, 0.6
# So many of the nearest titles vote, and a vote falls by a factor of e for each this much of cosine.
VOTERS, VOTE_WIDTH = 50, 0.05
# For a SOC code, a role of the table has this many votes, since it knows which code is the usual one.
TABLE_VOTES = 6
# For an ISCO group, a title of ESCO has this many, since the table leans to American usage.
ESCO_VOTES = 2
# So many places, and as many employers, stand for text that is no job.
NO_JOBS = 3000
# Without such a head a role is still read as its work: `Accounts Payable`, `Housekeeping`.
IDLE_HEADS = ["specialist", "associate", "worker", "representative", "technician", "aide", "attendant"]
BLS_HEADER_ROW = 7


@dataclass(frozen=True)
class Sources:
    """The titles of each source, as jobs: with a `role`, `work` and `level`, and any code that it gives."""

    onet: pd.DataFrame
    bls: pd.DataFrame
    esco: pd.DataFrame
    adverts: pd.DataFrame
    names: pd.DataFrame  # of places and employers

    @classmethod
    def read(cls, reference: Path, adverts_file: Path) -> "Sources":
        def listed(name: str) -> pd.DataFrame:
            return pd.read_csv(reference / f"{name}.csv", dtype="str", keep_default_na=False)

        onet = pd.concat([listed("onet-titles"), listed("onet-occupations")], ignore_index=True)
        bls = pd.read_excel(
            reference / "soc-2018-direct-match.xlsx", header=BLS_HEADER_ROW, engine="calamine"
        )
        bls = bls.dropna(subset="2018 SOC Direct Match Title")
        esco, groups = listed("esco-titles"), listed("esco-occupations").set_index("code")["isco"]
        adverts = pd.read_parquet(adverts_file).set_axis(["title", "employer", "location"], axis=1)
        names = [adverts[name].dropna().drop_duplicates() for name in ("location", "employer")]
        return cls(
            onet=_jobs(onet["title"].str.replace(r" \(.*", "", regex=True), soc=onet["code"].str[:7]),
            bls=_jobs(bls["2018 SOC Direct Match Title"], soc=bls["2018 SOC Code"]),
            esco=_jobs(esco["title"], isco=esco["code"].map(groups)),
            adverts=_jobs(adverts["title"].drop_duplicates())
            .drop_duplicates("work")
            .sample(frac=1, random_state=0),
            names=_jobs(pd.concat([texts.sample(NO_JOBS, random_state=0) for texts in names])),
        )


def read_jobs(titles: pd.Series) -> pd.DataFrame:
    """Each title as the coder reads a job, by the built-in rules alone."""
    parser = parser_for(load_rules((), True))
    parts = read_grammar_and_roles(parser.parse(titles.tolist()).words, parser.rulebook)
    return pa.table(words_of_jobs(parts, parser.rulebook)._asdict()).to_pandas()


def _jobs(titles: pd.Series, **codes: pd.Series) -> pd.DataFrame:
    jobs = read_jobs(titles).assign(**{name: column.array for name, column in codes.items()})
    return jobs[jobs["work"] != ""].dropna()


def list_codings(table: CodedRoles, sources: Sources) -> dict[str, pd.DataFrame]:
    """What each regression chooses among. A SOC code that the table lacks takes its neighbours' function."""
    labelled = table.rows[["soc", "function"]]
    lacking = sources.bls.loc[~sources.bls["soc"].isin(labelled["soc"]), ["soc"]].drop_duplicates()
    functions = [table.usual_for(soc)["function"] for soc in lacking["soc"]]
    codings = {
        "soc": pd.concat([labelled, lacking.assign(function=functions)]),
        "isco": pd.concat([table.rows[["isco"]], sources.esco[["isco"]]]),
    }
    return {
        scheme: rows.drop_duplicates().sort_values(list(rows.columns), ignore_index=True)
        for scheme, rows in codings.items()
    }


def list_work_words(table: CodedRoles, sources: Sources) -> list[str]:
    """The words that are a listed title, or end several, or stand in several of the table's roles."""
    titles = pd.concat([sources.onet, sources.bls, sources.esco])["work"].drop_duplicates().str.split()
    roles = table.rows["role"][table.rows["soc"] != ""].str.split()
    recurring = [words[words.duplicated()] for words in (titles.str[-1], roles.explode())]
    return sorted(set(pd.concat([titles[titles.str.len() == 1].str[0], *recurring]).str.removesuffix("s")))


def list_examples(table: CodedRoles, sources: Sources) -> dict[str, pd.DataFrame]:
    """The examples of each regression."""
    roles = table.rows.assign(work=table.rows["role"])
    fields = roles["role"].str.extract(rf"(.+) (?:{'|'.join(IDLE_HEADS)})$")[0].dropna()
    heads = roles["role"].str.split().str[-1]
    has_head = sources.names["work"].str.split().explode().isin(heads).groupby(level=0).any()
    by_role, coded = _labelled_by_role(sources.adverts, table), roles[roles["soc"] != ""]
    soc_voters = pd.concat([coded.assign(votes=TABLE_VOTES), sources.bls, sources.onet])
    parts = {
        "table": roles,
        "headless": coded.assign(work=fields[~fields.isin(roles["role"])]).dropna(),
        "adverts": _thinned(by_role),
        "near soc": _labelled_by_neighbours(sources.adverts.drop(by_role.index), soc_voters, "soc"),
        "near isco": _labelled_by_neighbours(
            sources.adverts, pd.concat([sources.esco.assign(votes=ESCO_VOTES), coded]), "isco"
        ),
        "bls": sources.bls,
        "onet": sources.onet,
        "esco": sources.esco,
        "no job": sources.names[~has_head].assign(**dict.fromkeys(CODES, "")),
    }
    return {
        scheme: pd.concat(
            parts[source].assign(source=source, weight=weight * parts[source].get("share", 1))
            for source, weight in weights.items()
        ).reset_index(drop=True)
        for scheme, weights in WEIGHTS.items()
    }


def _labelled_by_role(adverts: pd.DataFrame, table: CodedRoles) -> pd.DataFrame:
    """The adverts whose role tells their codes. They show it among the other words of real titles."""
    rows, _ = table.find(adverts)
    tells = (rows != NOWHERE) & table.is_specific[rows]
    return adverts.assign(row=rows)[tells].join(table.rows[CODES], on="row")


def _thinned(labelled: pd.DataFrame) -> pd.DataFrame:
    """A few adverts of each role, with the `share` of an example that each counts."""
    counts = labelled.groupby("row")["row"].transform("size")
    shares = np.sqrt(counts) / counts.clip(upper=ADVERTS_PER_ROLE)
    return labelled.assign(share=shares).groupby("row").head(ADVERTS_PER_ROLE)


def _labelled_by_neighbours(adverts: pd.DataFrame, listed: pd.DataFrame, field: str) -> pd.DataFrame:
    """Adverts with the code of their nearest listed titles. The lists make rare trades seem as usual as any."""
    adverts = adverts[adverts["work"].str.count(" ") < SHORT].head(NEIGHBOURED)
    (numbers, codes), voters = listed[field].factorize(), meanings_of(listed["work"])
    votes = listed.reindex(columns=["votes"]).fillna(1)["votes"].to_numpy()
    winners = []
    for vectors in np.array_split(meanings_of(adverts["work"]), len(adverts) // 1000 + 1):
        cosines = vectors @ voters.T
        nearest = np.argpartition(cosines, -VOTERS)[:, -VOTERS:]
        cosines, tally = np.take_along_axis(cosines, nearest, axis=1), np.zeros((len(vectors), len(codes)))
        cast = votes[nearest] * np.exp(cosines / VOTE_WIDTH)
        np.add.at(tally, (np.arange(len(vectors))[:, None], numbers[nearest]), cast)
        winners.append(np.where(cosines.max(axis=1) >= NEAR, tally.argmax(axis=1), NOWHERE))
    won = np.concatenate(winners)
    return adverts.assign(**{field: codes[won]})[won != NOWHERE]
