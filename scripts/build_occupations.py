"""Build data/occupation-model.npz and data/occupation-names.csv. docs/architecture.md gives the method.

It reads data/occupation-roles.csv, so run it again once many roles have changed, or one has a SOC code with a
function that no other role has. It also lists the roles on which the table and the official lists disagree.
"""

import argparse
from pathlib import Path

import numpy as np
import pandas as pd
from occupations_examples import Sources, list_codings, list_examples, list_work_words
from occupations_fit import fit

from jobtitles.occupations.coded_roles import CodedRoles, load_coded_roles

DATA = Path(__file__).parents[1] / "data"
REFERENCE = """a folder with onet-titles.csv, onet-occupations.csv, esco-titles.csv, soc-2018.csv and isco-08.csv
(each with code,title), esco-occupations.csv (code,isco), and the BLS's soc-2018-direct-match.xlsx"""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--reference", type=Path, required=True, help=REFERENCE)
    parser.add_argument("--adverts", type=Path, required=True, help="Parquet: title, employer and location")
    parser.add_argument(
        "--disagreements", type=Path, help="a CSV file for the roles that a list codes otherwise"
    )
    paths = parser.parse_args()

    table, sources = load_coded_roles(), Sources.read(paths.reference, paths.adverts)
    compared = compare_with_lists(table, sources)
    print(compared.groupby("list")["agrees"].agg(roles="size", agree="mean").round(2))
    if paths.disagreements:
        compared[~compared["agrees"]].drop(columns="agrees").to_csv(paths.disagreements, index=False)

    read_names(paths.reference).to_csv(DATA / "occupation-names.csv", index=False)
    arrays = fit(list_examples(table, sources), list_codings(table, sources))
    arrays["work_words"] = np.array(" ".join(list_work_words(table, sources)))
    np.savez_compressed(DATA / "occupation-model.npz", **arrays)


def read_names(reference: Path) -> pd.DataFrame:
    """The `code` and `name` of each detailed SOC occupation and each ISCO unit group."""
    soc, isco = (pd.read_csv(reference / name, dtype="str") for name in ("soc-2018.csv", "isco-08.csv"))
    both = pd.concat([soc[~soc["code"].str.endswith("0")], isco[isco["code"].str.len() == len("2142")]])
    return pd.DataFrame({"code": both["code"], "name": both["title"].str.strip()})


def compare_with_lists(table: CodedRoles, sources: Sources) -> pd.DataFrame:
    """A row per role and list that has it as a title: our code, its codes, and whether ours is among them."""
    lists = {"BLS": (sources.bls, "soc"), "O*NET": (sources.onet, "soc"), "ESCO": (sources.esco, "isco")}
    compared = []
    for name, (titles, field) in lists.items():
        theirs = titles.groupby("work")[field].agg(lambda codes: " ".join(sorted(set(codes))))
        roles = table.rows.assign(list=name, ours=table.rows[field], theirs=table.rows["role"].map(theirs))
        compared.append(roles.loc[roles["ours"] != "", ["list", "role", "ours", "theirs"]].dropna())
    rows = pd.concat(compared)
    return rows.assign(
        agrees=[ours in theirs for ours, theirs in zip(rows["ours"], rows["theirs"], strict=True)]
    )


if __name__ == "__main__":
    main()
