"""Build data/vectors.npz. data/README.md names the sources, and docs/architecture.md the method.

Needs the `vectors` extra. The teacher takes most of the time, and `--cache` keeps its work.
"""

import argparse
import hashlib
from pathlib import Path

import numpy as np
import pandas as pd
import torch
from vectors_student import fit
from vectors_teacher import make_targets

import jobtitles

# An advert title counts by the root of its rows, up to this many: one chain's vacancies must not rule.
MOST_ROWS = 25
# Beyond this many words it counts for less and less, because the rest is rarely about the work.
USUAL_WORDS = 3
# What a reference title counts. Higher favours rare trades, and lower today's office titles.
REFERENCE_WEIGHT = 2.0
# Longer advert titles are mostly places, shifts and pay, and are slow to teach.
LONGEST_ADVERT = 70
# The shortest and commonest advert titles are used. More adds rare words, and time.
ADVERTS = 270_000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for source, more in (("onet", ""), ("esco", ",isco")):
        parser.add_argument(f"--{source}-titles", type=Path, required=True, help="CSV: code,title")
        parser.add_argument(
            f"--{source}-occupations", type=Path, required=True, help=f"CSV: code,title,description{more}"
        )
    parser.add_argument("--adverts", type=Path, required=True, help="CSV: title,rows")
    parser.add_argument("--cache", type=Path, required=True, help="a folder for the teacher's vectors")
    parser.add_argument("--out", type=Path, default=Path(__file__).parents[1] / "data" / "vectors.npz")
    paths = parser.parse_args()

    occupations = read_occupations(paths.onet_occupations, paths.esco_occupations)
    reference = read_reference([paths.onet_titles, paths.esco_titles], occupations)
    adverts = in_english(read_adverts(paths.adverts), reference)
    examples, targets = make_targets(occupations, reference, adverts, paths.cache)
    save(fit(examples, targets), paths.out)


def read(path: Path) -> pd.DataFrame:
    return pd.read_csv(path, dtype="str", keep_default_na=False)


def plain(texts: pd.Series) -> pd.Series:
    return texts.str.lower().str.split().str.join(" ")


def read_occupations(onet: Path, esco: Path) -> pd.DataFrame:
    """A row per occupation: `code`, `title`, `description`, and its SOC or ISCO `group`."""
    occupations = pd.concat([read(onet), read(esco)]).drop_duplicates("code", ignore_index=True)
    return occupations.assign(
        description=plain(occupations["title"] + ". " + occupations["description"]),
        group=pd.factorize(occupations["isco"].fillna(occupations["code"].str[:6]))[0],
    )


def read_reference(paths: list[Path], occupations: pd.DataFrame) -> pd.DataFrame:
    """A row per title of an occupation, with the position of that `occupation`."""
    titles = pd.concat([*map(read, paths), occupations], join="inner", ignore_index=True)
    titles["occupation"] = pd.Index(occupations["code"]).get_indexer(titles["code"])
    titles = titles.assign(plain=plain(titles["title"]), weight=REFERENCE_WEIGHT).drop_duplicates(
        ["code", "plain"]
    )
    return with_canonical(titles[titles["occupation"] >= 0])


def read_adverts(path: Path) -> pd.DataFrame:
    """A row per advert title that is worth teaching."""
    adverts = read(path).astype({"rows": int})
    adverts = adverts.groupby(plain(adverts["title"]).rename("plain"), sort=False).agg(
        title=("title", "first"), rows=("rows", "sum")
    )
    adverts = adverts.reset_index()
    length = adverts["plain"].str.len()
    cost = (length - 10 * np.log2(adverts["rows"]))[length.between(3, LONGEST_ADVERT)]
    adverts = adverts.loc[cost.sort_values(kind="stable").index[:ADVERTS]]
    adverts = with_canonical(adverts)
    brevity = (USUAL_WORDS / (adverts["canonical"].str.count(" ") + 1)).clip(upper=1) ** 2
    return adverts.assign(weight=np.sqrt(adverts["rows"].clip(upper=MOST_ROWS)) * brevity)


def in_english(adverts: pd.DataFrame, reference: pd.DataFrame) -> pd.DataFrame:
    """The adverts that take half their words or more from the reference titles.

    To the teacher all foreign titles are much alike, so their words are better left unknown.
    """
    familiar = adverts["canonical"].str.split().explode().isin(reference["canonical"].str.split().explode())
    return adverts[familiar.groupby(level=0).mean() >= 0.5].reset_index(drop=True)


def with_canonical(titles: pd.DataFrame) -> pd.DataFrame:
    """The titles with their `canonical` form, less those in scripts that the teacher cannot tell apart."""
    titles = titles.assign(canonical=jobtitles.canonicalize(titles["title"]))
    return titles[titles["canonical"].str.fullmatch("[ -~]+")].reset_index(drop=True)


def save(tables: dict[str, tuple[pd.Index, torch.Tensor]], path: Path) -> None:
    """Write each table's keys, and its vectors as bytes with a scale per row."""
    arrays = {}
    for kind, (keys, vectors) in tables.items():
        scales = vectors.abs().amax(dim=1).clamp(min=1e-9) / 127
        arrays[f"{kind}_keys"] = keys.to_numpy() if kind == "pair" else as_bytes(" ".join(keys))
        arrays[f"{kind}_values"] = (vectors / scales[:, None]).round().to(torch.int8).numpy()
        arrays[f"{kind}_scales"] = scales.numpy()
    digest = hashlib.sha256(b"".join(array.tobytes() for array in arrays.values()))
    # Not compressed: that would save a twentieth of the size, and slow every run's start.
    np.savez(path, fingerprint=as_bytes(digest.hexdigest()[:16]), **arrays)


def as_bytes(text: str) -> np.ndarray:
    return np.frombuffer(text.encode(), np.uint8)


if __name__ == "__main__":
    main()
