"""Rebuild data/places.parquet. data/README.md names the sources, and docs/architecture.md the method.

    python scripts/build_places.py --adverts adverts.parquet --titles onet-titles.csv esco-titles.csv \
        --descriptions onet-occupations.csv esco-occupations.csv --dictionaries american-english british-english

Nobody labels a place. An advert has a location, so a word of its title that is in one of its employer's
locations is most likely a place. A model learns to foresee that from what *other* employers do with the word,
and so can judge a word in a title that comes with no location. name_weights.py adds each word's weight in a name.
"""

import argparse
from bisect import bisect
from pathlib import Path

import numpy as np
import pandas as pd
import yaml
from name_weights import facts_of, fit_weights, is_common, weigh_words
from places_evidence import LARGE, advert_uses, count_phrases, gazetteer, gazetteer_facts, phrases_in
from sklearn.ensemble import HistGradientBoostingClassifier

from jobtitles.canonical.place_words import WEIGHT_STEPS
from jobtitles.canonical.stems import without_accents
from jobtitles.rulebook.load import load_rules
from jobtitles.words.arrays import Flags

DATA = Path(__file__).parent.parent / "data"
WEIGHTS = DATA / "name-weights.yaml"
HEADING = """\
# What adds to the score of a part of a title as the name of an employer or a site. scripts/build_places.py fits
# these, and sums those of words into places.parquet. Only the weights of parts are read in a run.
"""
HABITS = ["in_a_location", "in_own_name", "aside", "alone", "before_role", "inside_role", "last"]
USES_PER_WORD = 12  # at most about this many are fitted on, so that common words do not drown the rest

# The share of a true place is about 0.6, not 1, since many adverts name another location or none.
NAME_SHARE, HINT_SHARE, PART_SHARE = 0.3, 0.2, 0.1
NAME_LETTERS = 6  # a shorter word may be anyone's short form. A location allows one less, and many two
WELL_KNOWN = 5  # employers
TOWN, LARGE_TOWN, CITY = 2_000, 50_000, 100_000  # people


def gather(
    uses: pd.DataFrame, locations: pd.Series, places: pd.DataFrame, options: argparse.Namespace
) -> pd.DataFrame:
    """All that is known of each phrase."""
    titles = pd.concat(pd.read_csv(path)["title"] for path in options.titles)
    prose = pd.concat(pd.read_csv(path)["description"].dropna() for path in options.descriptions)
    counts = {
        "locations": locations,
        "in_references": count_phrases(titles),
        "in_prose": count_phrases(prose),
    }
    known = pd.concat([uses.groupby("phrase").sum(), gazetteer_facts(places), pd.DataFrame(counts)], axis=1)
    known = known.fillna(0).sort_index()
    entries = [without_accents(entry) for path in options.dictionaries for entry in path.read_text().split()]
    return known.assign(
        letters=known.index.str.len(),
        is_ordinary=known.index.isin([entry for entry in entries if entry.islower()]),
        is_proper=known.index.isin([entry.lower() for entry in entries if entry.istitle()]),
    )


def features(known: pd.DataFrame) -> pd.DataFrame:
    employers = known["employers"]
    return known.assign(
        **{habit: known[habit] / (employers + 0.5) for habit in HABITS},
        in_own_location=(known["in_own_location"] + 0.02) / (known["located"] + 1),
        locations_to_titles=(known["locations"] + 0.3) / (employers + 0.3),
        references_to_locations=(known["in_references"] + known["in_prose"] + 0.1) / (known["locations"] + 1),
    )


def fit_shares(words: pd.DataFrame, uses: pd.DataFrame) -> pd.Series:
    """For each word, how often it is in the locations or the name of a new employer that has it in a title."""
    uses = uses[uses.index.isin(words.index) & (uses["located"] > 0)]
    uses = uses[
        np.random.default_rng(0).random(len(uses)) < USES_PER_WORD / words["employers"][uses.index].to_numpy()
    ]
    by_others = words.loc[uses.index].copy()
    by_others[uses.columns] = (by_others[uses.columns].to_numpy() - uses.to_numpy()).round(6)
    by_others["locations"] -= uses["in_a_location"].to_numpy()
    model = HistGradientBoostingClassifier(
        max_iter=150, min_samples_leaf=60, early_stopping=False, random_state=0
    )
    model.fit(features(by_others), (uses["in_a_location"] + uses["in_own_name"]) > 0)
    return pd.Series(model.predict_proba(features(words))[:, 1], words.index)


def kinds_of_words(words: pd.DataFrame) -> pd.Series:
    """The first kind that fits each word. canonical/place_words.py says what each kind may do."""
    share, rules = words["share"], load_rules()
    is_work = (words["employers"] >= WELL_KNOWN) | (words["in_references"] > 1)
    is_well_known = words["locations"] >= WELL_KNOWN
    # What one employer alone writes may be its own name, and the table is no list of employers.
    is_shared = (words["locations"] > 1) | (words["employers"] > 2)
    is_listed = (words["english_population"] > 0) | (words["population"] >= LARGE_TOWN)
    is_country = words["english_population"] == LARGE + 1  # or a state. Few adverts are for Haiti
    is_city = (words["population"] >= CITY) & is_well_known

    is_role = words.index.isin(rules.roles) | words.index.str.removesuffix("s").isin(rules.roles)
    is_taken = is_role | (words["in_references"] > 1)
    is_taken |= words.index.isin([form[0] for form in rules.abbreviations if len(form) == 1])
    is_cut_word = _begins_one_of(words.index, words.index[is_work & (share < PART_SHARE)])
    is_misspelt_role = _consonants(words.index).isin(_consonants(pd.Index(rules.roles)))  # Sargent
    is_taken |= (is_cut_word | is_misspelt_role) & ~is_well_known

    is_long = words["letters"] + (words["locations"] > 0) + is_well_known >= NAME_LETTERS
    is_place = is_long & ~is_taken & ((share >= HINT_SHARE) & (is_shared | is_listed))
    is_distinct, is_unheard_of = ~words["is_ordinary"], words["in_references"] == 0
    is_sure = is_place & is_well_known & (share >= NAME_SHARE)
    is_in_locations = is_shared & ~is_role & (2 * words["locations"] >= words["employers"])
    fits = {
        "name": is_sure & (is_distinct & is_unheard_of | is_city & (is_distinct | is_unheard_of)),
        "rare name": is_place & is_distinct & is_listed,
        "likely": is_place & (is_distinct | (words["english_population"] >= TOWN) & (share >= NAME_SHARE))
        | is_country & is_distinct & is_unheard_of,
        "hint": is_in_locations & (share >= HINT_SHARE) & (words["letters"] > 2),
        "part": is_in_locations & (share >= PART_SHARE) & (words["letters"] > 3),
        "work": is_work,
    }
    return pd.Series(np.select(list(fits.values()), list(fits), ""), words.index)


def _consonants(words: pd.Index) -> pd.Index:
    """What a word shares with most of its misspellings and short forms."""
    return words.str.replace("[aeiouy]", "", regex=True)


def _begins_one_of(words: pd.Index, longer: pd.Index) -> Flags:
    """Payrolls cut their words, and `Commer` is then no town."""
    listed = [*sorted(longer), ""]
    return np.array([listed[bisect(listed, word, hi=len(longer))].startswith(word) for word in words])


def kinds_of_pairs(pairs: pd.DataFrame, kind_of_word: pd.Series) -> pd.Series:
    """The pairs that are a place although their words are not both names: `little rock`."""
    kinds, both = kind_of_word.replace("rare name", "name"), pairs.index.str.split()
    first, second = kinds.reindex(both.str[0]).to_numpy(), kinds.reindex(both.str[1]).to_numpy()
    has_work, has_name = (first == "work") | (second == "work"), (first == "name") | (second == "name")
    says_more = ((first != "name") | (second != "name")) & (pairs["in_references"] + pairs["in_prose"] == 0)
    # Where titles have the pair, their locations must bear it out.
    is_borne_out = (pairs["employers"] <= 2) | (pairs["share"] >= HINT_SHARE)
    is_listed = (pairs["english_population"] > 0) | (pairs["population"] >= CITY)
    is_located = (pairs["locations"] > 1) & (pairs["in_own_location"] > 0.5) & (pairs["share"] >= NAME_SHARE)
    fits = {
        "name": is_listed & ((pairs["locations"] > 1) | ~has_work & (pairs["population"] >= TOWN)),
        "likely": is_listed & (~has_work | (pairs["locations"] > 0)) | is_located & ~has_name,
    }
    return pd.Series(np.select(list(fits.values()), list(fits), ""), pairs.index).where(
        says_more & is_borne_out, ""
    )


def towns_with_states(places: pd.DataFrame, words: pd.DataFrame) -> pd.DataFrame:
    """`reading pa`, for the towns whose last word is not enough. `Talent OR` and `Advance IN` read as English."""
    towns = places[(places["state"] != "") & (places["population"] >= TOWN)].reset_index(drop=True)
    found = phrases_in(towns["name"]).query("last").join(towns, on="text")
    found = found.join(words[["kind", "locations"]], on="phrase")
    is_clear = (found["kind"] != "work") | (found["locations"] > 1) & ~found["state"].isin(["in", "or"])
    found = found[~found["kind"].isin(["name", "rare name"]) & is_clear]
    return pd.DataFrame({"kind": "likely"}, (found["phrase"] + " " + found["state"]).unique())


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--adverts", type=Path, required=True, help="with title, employer and location")
    for option in ("--titles", "--descriptions", "--dictionaries"):
        parser.add_argument(option, type=Path, nargs="+", required=True)
    parser.add_argument(
        "--labelled", type=Path, help="CSV, with title, part and is_name, to refit name-weights.yaml on"
    )
    options = parser.parse_args()

    adverts, places = pd.read_parquet(options.adverts), gazetteer()
    uses, locations = advert_uses(adverts)
    table, words = list_phrases(gather(uses, locations, places, options), uses, places)
    facts = facts_of(words, adverts["employer"]).reindex(table.index, fill_value=0)
    if options.labelled:
        write_table(table.assign(weight=0, last_weight=0))  # the fit reads titles by the new table
        weights = fit_weights(pd.read_csv(options.labelled, keep_default_na=False), facts)
        WEIGHTS.write_text(HEADING + yaml.safe_dump(weights, sort_keys=False))
    weighed = weigh_words(facts, yaml.safe_load(WEIGHTS.read_text()))
    write_table(table.join((weighed * WEIGHT_STEPS).round().astype("int8")))
    print(table.groupby([table.index.str.contains(" "), "kind"]).size())


def list_phrases(
    known: pd.DataFrame, uses: pd.DataFrame, places: pd.DataFrame
) -> tuple[pd.DataFrame, pd.DataFrame]:
    """The `kind` of each word and pair that ships, in order, and all that is known of those words."""
    is_pair = known.index.str.contains(" ")
    words, pairs = known[~is_pair], known[is_pair]
    words = words.assign(share=fit_shares(words, uses))
    words = words.assign(kind=kinds_of_words(words))
    pairs = pairs.assign(share=pairs["in_a_location"] / (pairs["employers"] + 1))
    pairs = pairs.assign(kind=kinds_of_pairs(pairs, words["kind"])).query("kind != ''")
    pairs = pd.concat([towns_with_states(places, words), pairs[["kind"]]])
    pairs = pairs[~pairs.index.duplicated()]

    words = words.assign(in_a_pair=words.index.isin(pairs.index.str.split().to_series().explode()))
    words = words[(words["kind"] != "") | words["in_a_pair"] | is_common(words)]
    words = words.replace({"kind": {"": "other"}})
    table = pd.concat([words[["kind", "in_a_pair"]], pairs[["kind"]].assign(in_a_pair=False)])
    return table.sort_index(), words


def write_table(table: pd.DataFrame) -> None:
    table.rename_axis("phrase").reset_index().to_parquet(
        DATA / "places.parquet", compression="zstd", index=False
    )


if __name__ == "__main__":
    main()
