"""Fit data/spelling-weights.csv on made-up files, and on real ones in which some words are labelled.

    python scripts/fit_spelling.py --onet onet-titles.csv --adverts adverts.parquet --labelled *.csv

Some features depend on the weights, since a twin counts by how probable it is. So each round weighs the files by the
weights so far, and fits new ones. A cell that is empty in the table stays empty: that kind has no use for the feature.
"""

import argparse
from pathlib import Path

import numpy as np
import pandas as pd
from scipy.optimize import minimize
from spelling_examples import PARSER, LabelledFile, MadeUpFile, make_files, make_pairs

from jobtitles.spelling.learn import weigh_spellings
from jobtitles.spelling.model import load_model
from jobtitles.words.arrays import NOWHERE
from jobtitles.words.lexicon import load_lexicon

WEIGHTS = Path(__file__).parent.parent / "data" / "spelling-weights.csv"
# A weight is a part that all kinds share, plus the kind's own. These are the penalties on their squares.
SHARED_PENALTY, OWN_PENALTY = 0.1, 0.3
WITH_TWIN = 3  # a word with a twin counts this many times, since its answer decides whether two titles join


def collect(files: list[MadeUpFile | LabelledFile]) -> pd.DataFrame:
    """The labelled candidates of all files, by the weights that ship. Rivals have the same `doubt`."""
    load_model.cache_clear()
    model, tables = load_model(), []
    blanks = {feature: 0 for piece in model.values() for feature in piece}
    blanks |= {"row": 0, "by_rule": False, "may_stay": True}
    for file in files:
        _, steps = weigh_spellings(file.titles, PARSER.parse(file.titles).words, PARSER, file.lexicon, model)
        for found in (pd.DataFrame(blanks | step) for step in steps if len(step["title"])):
            doubt = found.groupby(["title", "row"]).ngroup() + (len(tables) << 32)
            tables.append(file.label(found.assign(doubt=doubt)))
    return pd.concat((table for table in tables if len(table)), ignore_index=True)


def fit(labelled: pd.DataFrame, table: pd.DataFrame) -> pd.DataFrame:
    """The table of weights under which the right answers are likeliest."""
    labelled = labelled[labelled["may_stay"] | labelled.groupby("doubt")["right"].transform("any")]
    kind, doubt = labelled["kind"].to_numpy(), pd.factorize(labelled["doubt"])[0]
    is_used, is_of_kind = table.notna().to_numpy(), np.eye(len(table.columns))[kind]
    features = labelled[table.index.get_level_values("feature")].to_numpy(float) * is_used.T[kind]
    is_right, by_doubt = labelled["right"].to_numpy(bool), labelled.groupby(doubt)
    stays = ~by_doubt["right"].any().to_numpy()
    may_stay, weight = (by_doubt[name].first().to_numpy(float) for name in ("may_stay", "weight"))
    weight = weight * np.where(by_doubt["twin"].max() != NOWHERE, WITH_TWIN, 1)
    penalties = np.array([SHARED_PENALTY, *[OWN_PENALTY] * len(table.columns)])

    def weights(parts: np.ndarray) -> np.ndarray:
        shared, own = np.hsplit(parts.reshape(len(table), -1), [1])
        return np.asarray(shared + own)

    def loss(parts: np.ndarray) -> tuple[float, np.ndarray]:
        odds = np.exp((features @ weights(parts))[np.arange(len(kind)), kind].clip(-50, 50))
        total, right = np.bincount(doubt, odds) + may_stay, np.bincount(doubt, odds * is_right) + stays
        excess = weight[doubt] * odds * (1 / total[doubt] - is_right / right[doubt])
        slope = features.T @ (excess[:, None] * is_of_kind)
        pull = (penalties * parts.reshape(len(table), -1)).ravel()
        slopes = np.column_stack([slope.sum(axis=1), slope]).ravel()
        return weight @ np.log(total / right) + pull @ parts, slopes + 2 * pull

    start = np.zeros(len(table) * len(penalties))
    best = minimize(loss, start, jac=True, method="L-BFGS-B", options={"maxcor": 50, "ftol": 1e-7})
    print(f"{len(stays):,} words, {(~stays).sum():,} of them short; loss {best.fun / weight.sum():.4f}")
    return pd.DataFrame(weights(best.x), table.index, table.columns).where(is_used)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    for name in ("onet", "adverts"):
        parser.add_argument(f"--{name}", type=Path, required=True)
    parser.add_argument("--labelled", type=Path, nargs="*", default=[], help="a CSV for each real file")
    parser.add_argument("--files", type=int, default=120)
    parser.add_argument("--pairs", type=int, default=300)
    parser.add_argument("--rounds", type=int, default=3)
    given = parser.parse_args()
    onet, adverts = pd.read_csv(given.onet, dtype=str), pd.read_parquet(given.adverts)
    onet["title"] = onet["title"].str.replace(r" \(.*", "", regex=True)
    made_up = make_files(onet, adverts[adverts["title"].str.len() < 60], given.files)
    tables = (pd.read_csv(path, dtype=str, keep_default_na=False, na_values="") for path in given.labelled)
    files = [
        *made_up,
        *make_pairs(onet, given.pairs),
        *(LabelledFile(table, load_lexicon()) for table in tables),
    ]
    for _ in range(given.rounds):
        table = pd.read_csv(WEIGHTS, index_col=["piece", "feature"])
        ((table + fit(collect(files), table)) / 2).round(2).to_csv(WEIGHTS)  # half way, or the rounds swing


if __name__ == "__main__":
    main()
