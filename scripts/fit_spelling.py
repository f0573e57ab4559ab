"""Fit data/spelling-weights.yaml on made-up files, in which it is known what every short form stands for.

    python scripts/fit_spelling.py --onet onet-titles.csv --adverts adverts.parquet

Some features depend on the weights, since a twin counts by how probable it is. So each round weighs the files by the
weights so far, and fits new ones.
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from random import Random

import numpy as np
import pandas as pd
import pyarrow as pa
import yaml
from build_word_list import count_pairs, neighbours
from made_up_files import Written, payroll, short_forms_of, typed
from scipy.optimize import minimize

from jobtitles.canonical.parser import Parser
from jobtitles.canonical.stems import stems
from jobtitles.rulebook.load import load_rules
from jobtitles.spelling.array_table import Columns
from jobtitles.spelling.known import describe_words, listed_meanings
from jobtitles.spelling.learn import weigh_spellings
from jobtitles.spelling.model import Kind, Model, load_model
from jobtitles.words.lexicon import Lexicon, load_lexicon

WEIGHTS = Path(__file__).parent.parent / "data" / "spelling-weights.yaml"
HEADER = "# What each feature of a candidate adds to its score. scripts/fit_spelling.py writes this file.\n"
PENALTY = 1.0  # on the square of each weight
RARE = 4  # half of the real words in fewer reference titles are hidden, to stand for names that no list has
FEATURES = [name for piece in load_model().values() for name in piece]
PARSER = Parser(load_rules())
LISTED = listed_meanings(PARSER.rulebook)


@dataclass(frozen=True)
class Example:
    """A made-up file, and the word list as it would be had it never seen the file's sources."""

    titles: list[Written]
    lexicon: Lexicon


def make_examples(onet: pd.DataFrame, adverts: pd.DataFrame, count: int) -> Iterator[Example]:
    """Payrolls from a few fields of O*NET or from one employer's adverts, and typed files from all adverts."""
    chance, forms = Random(0), short_forms_of(LISTED)
    fields = list(onet.groupby(onet["code"].str[:4])["title"].agg(list))
    employers = [
        titles for titles in adverts.groupby("employer")["title"].agg(set).map(sorted) if len(titles) > 60
    ]
    every_advert = sorted(set(adverts["title"]))
    for number in range(count):
        if number % 10 == 0:
            sources = chance.sample(every_advert, chance.choice([2_000, 10_000, 30_000]))
        elif number % 10 < 5:
            sources = chance.sample(every_advert, chance.choice([1, 1, 2, 5, 20]))
        else:
            groups = chance.sample(fields if number % 2 else employers, chance.choice([3, 6, 15]))
            sources = [title for group in groups for title in chance.sample(group, min(len(group), 120))]
        is_typed = number % 10 < 3
        titles = (
            typed(sources, forms, chance)
            if is_typed
            else payroll(sources, chance.sample(every_advert, 60), forms, chance)
        )
        if number % 20 == 5:  # a payroll among other files
            sources, others = (
                sources + (more := chance.sample(every_advert, 3_000)),
                typed(more, forms, chance),
            )
            titles += others
        if titles:
            yield Example(list({each.title: each for each in titles}.values()), _without(sources, chance))


def _without(sources: list[str], chance: Random) -> Lexicon:
    lexicon = load_lexicon()
    uses = Counter(word for title in set(PARSER.canonical_titles(sources)) for word in title.split())
    words, pairs = lexicon.words.to_pandas(), lexicon.side_by_side.to_pandas()
    here = pd.Series(uses, dtype=int).reindex(words["word"], fill_value=0).to_numpy()
    words["titles"] = (words["titles"] - here).clip(0)
    is_hidden = (
        (here > 0)
        & (words["titles"] < RARE)
        & (np.random.default_rng(chance.randrange(2**32)).random(len(here)) < 0.5)
    )
    own = count_pairs(neighbours(sources, lexicon)).reindex(
        pd.MultiIndex.from_frame(pairs[["first", "second"]]), fill_value=0
    )
    times = pairs["titles"] - own.to_numpy()
    side_by_side = lexicon.side_by_side.set_column(2, "titles", pa.array(times)).filter(pa.array(times > 1))
    return Lexicon(pa.Table.from_pandas(words[~is_hidden], lexicon.words.schema), side_by_side)


def label(example: Example, candidates: Columns) -> pd.DataFrame:
    """The candidates whose answer is known, with each one's `doubt` and whether it is `right`."""
    blanks = dict.fromkeys([*FEATURES, "row", "by_rule"], 0) | {"may_stay": True}
    found = pd.DataFrame(blanks | candidates)
    short, kind = found["short"], found["kind"]
    written, twins = ([example.titles[number] for number in found[side]] for side in ("title", "twin"))
    meant = pd.Series(
        [each.meanings.get(text, "") for each, text in zip(written, short, strict=True)], dtype="str"
    )
    is_whole = [
        a.source == b.source or a.uncut.startswith(b.title.lower())
        for a, b in zip(written, twins, strict=True)
    ]
    is_one_job = (found["twin"] >= 0) & np.array(
        [a.source == b.source for a, b in zip(written, twins, strict=True)]
    )
    is_made_up = (meant != "") | (kind == Kind.WIDTH)
    is_right = (
        (_stemmed(meant) == _stemmed(found["long"]))
        | is_one_job & is_made_up
        | (kind == Kind.ECHO)
        | (kind == Kind.FUSED) & is_made_up
        | (kind == Kind.WIDTH) & np.array(is_whole)
        | (found["by_rule"] > 0) & ~is_made_up
    )
    doubt = found.groupby(["title", "row"]).ngroup()
    # Only the units that end a made-up title are acronyms whose meaning is known to be no phrase of the file.
    is_unit = [
        each.uncut != "" and each.source.endswith(text.upper())
        for each, text in zip(written, short, strict=True)
    ]
    is_unsure = (_may_be_short(found) | is_one_job).groupby(doubt).transform("any") | (
        kind == Kind.ACRONYM
    ) & ~np.array(is_unit)
    return found.assign(doubt=doubt, right=is_right)[is_made_up | ~is_unsure]


def _may_be_short(found: pd.DataFrame) -> pd.Series:
    """The sources have short forms and slips of their own. Those are no examples of words to leave as they are."""
    short, kind, size, has_twin = found["short"], found["kind"], found["short"].str.len(), found["twin"] >= 0
    is_real = describe_words(short.tolist(), PARSER.rulebook, load_lexicon())["is_real"]
    return found["may_stay"] & (
        (kind == Kind.LISTED) & (~is_real | (size == 2) & has_twin)
        | ~is_real & has_twin & (size > 4)
        | ~is_real & kind.isin([Kind.TYPO, Kind.VOWEL, Kind.MISTYPED, Kind.ENDING]) & (size > 7)
        | (found["whole_is_real"] == 0) & (kind == Kind.FUSED)
    )


def _stemmed(texts: pd.Series) -> pd.Series:
    distinct = texts.unique().tolist()
    spelt = [text.split() for text in PARSER.canonical_titles(distinct)]
    words = sorted({word for text in spelt for word in text})
    stem = dict(zip(words, stems(words, PARSER.rulebook, load_lexicon()), strict=True))
    return texts.map(dict(zip(distinct, (" ".join(map(stem.get, text)) for text in spelt), strict=True)))


def collect(examples: list[Example], model: Model) -> pd.DataFrame:
    """The labelled candidates of all files."""
    tables = []
    for example in examples:
        titles = pd.Series([each.title for each in example.titles], dtype="str")
        _, steps = weigh_spellings(titles, PARSER.parse(titles).words, PARSER, example.lexicon, model)
        tables += [
            label(example, found).assign(weight=_weight(example)) for found in steps if len(found["title"])
        ]
    every = pd.concat(tables, keys=range(len(tables)))
    return every.assign(doubt=every.groupby([every.index.get_level_values(0), "doubt"]).ngroup())


def _weight(example: Example) -> float:
    """A small file counts for more than its few titles, or the model would know nothing of small files."""
    return float(np.clip(300 / len(example.titles), 1, 8))


def fit(labelled: pd.DataFrame, model: Model) -> Model:
    """The weights under which the right answers are likeliest."""
    start = {name: weight for piece in model.values() for name, weight in piece.items()}
    labelled = labelled[(labelled["may_stay"] > 0) | labelled.groupby("doubt")["right"].transform("any")]
    features, doubt = labelled[list(start)].to_numpy(float), pd.factorize(labelled["doubt"])[0]
    is_right, by_doubt = labelled["right"].to_numpy(bool), labelled.groupby(doubt)
    stays, may_stay, weight = (
        ~by_doubt["right"].any().to_numpy(),
        by_doubt["may_stay"].first().to_numpy(float),
        by_doubt["weight"].first().to_numpy(),
    )

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        odds = np.exp((features @ weights).clip(-50, 50))
        total, right = np.bincount(doubt, odds) + may_stay, np.bincount(doubt, odds * is_right) + stays
        slope = features.T @ (weight[doubt] * odds * (1 / total[doubt] - is_right / right[doubt]))
        return weight @ np.log(total / right) + PENALTY * weights @ weights, slope + 2 * PENALTY * weights

    best = minimize(loss, list(start.values()), jac=True, method="L-BFGS-B", options={"maxcor": 50})
    print(f"{len(stays):,} words, {(~stays).sum():,} of them short; loss {best.fun / weight.sum():.4f}")
    fitted = dict(zip(start, best.x.round(2).tolist(), strict=True))
    return {piece: {name: fitted[name] for name in names} for piece, names in model.items()}


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    for name in ("onet", "adverts"):
        parser.add_argument(f"--{name}", type=Path, required=True)
    parser.add_argument("--files", type=int, default=240)
    parser.add_argument("--rounds", type=int, default=2)
    given = parser.parse_args()
    onet, adverts = pd.read_csv(given.onet, dtype=str), pd.read_parquet(given.adverts)
    onet["title"] = onet["title"].str.replace(r" \(.*", "", regex=True)
    examples, model = (
        list(make_examples(onet, adverts[adverts["title"].str.len() < 60], given.files)),
        load_model(),
    )
    for _ in range(given.rounds):
        model = fit(collect(examples, model), model)
        WEIGHTS.write_text(HEADER + yaml.safe_dump(model, sort_keys=False))


if __name__ == "__main__":
    main()
