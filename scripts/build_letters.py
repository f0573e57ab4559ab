"""Rebuild data/letters.npz: which letters people leave out of a word, and which follow each other in one.

python scripts/build_letters.py --onet onet-titles.csv
"""

import argparse
import re
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import pandas as pd
from rapidfuzz.distance import LCSseq

from jobtitles.rulebook.load import load_rules
from jobtitles.spelling.known import listed_meanings
from jobtitles.spelling.letters import as_letters, choices
from jobtitles.words.lexicon import load_lexicon

DATA = Path(__file__).parent.parent / "data"
CHOICES = (8, 3, 2, 4, 4)  # letters kept, letters dropped, the sound before, the sound here, and the choice
SMOOTHING = 3  # each row of a table starts with this many uses, shared as in the rows like it


def onet_pairs(path: Path) -> Iterator[tuple[str, str]]:
    """The one word that a short title writes otherwise: `Kennel Technician (Kennel Tech)` gives tech, technician."""
    titles = pd.read_csv(path, dtype=str).dropna(subset="short_title")
    for title, short_title in zip(titles["title"], titles["short_title"], strict=True):
        short, long = (
            set(re.findall("[a-z]+", t.lower())) for t in (short_title, title.replace(short_title, "", 1))
        )
        if len(short - long) == len(long - short) == 1:
            yield min(short - long), min(long - short)


def is_shortening(short: str, long: str) -> bool:
    is_plain = re.fullmatch("[a-z]{2,}", short) and re.fullmatch("[a-z]+", long) and short[0] == long[0]
    return bool(is_plain) and LCSseq.similarity(short, long) == len(short) < len(long) - (len(long) > 5)


def chances(shape: tuple[int, ...], cells: tuple[np.ndarray, ...]) -> np.ndarray:
    """The log of each outcome's share, on the last axis. A thin row leans on the sum over the first axis."""
    counts = np.zeros(shape)
    np.add.at(counts, cells, 1)
    broader = counts.sum(axis=0) + 0.1
    counts += SMOOTHING * broader / broader.sum(axis=-1, keepdims=True)
    return np.log(counts / counts.sum(axis=-1, keepdims=True)).astype(np.float32)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--onet", type=Path, required=True)
    listed = {(short, long) for short, longs in listed_meanings(load_rules()).items() for long in longs}
    pairs = [pair for pair in listed | set(onet_pairs(parser.parse_args().onet)) if is_shortening(*pair)]
    shorts, longs = (as_letters(side) for side in zip(*pairs, strict=True))
    cells = np.hstack([cell for _, cell in choices(shorts, longs, np.arange(len(pairs)))])
    tables = {"choices": chances(CHOICES, tuple(cells))}
    words = load_lexicon().words.to_pandas().query("titles > 0")["word"]
    padded = np.pad(as_letters(words[words.str.fullmatch("[a-z]{4,24}")].tolist()), ((0, 0), (2, 0)))
    triples = padded[:, :-2], padded[:, 1:-1], padded[:, 2:]
    tables["triples"] = chances(
        (27, 27, 27), tuple(axis[(triples[1] > 0) | (triples[2] > 0)] for axis in triples)
    )
    np.savez_compressed(DATA / "letters.npz", **tables)
    print(f"letters: {len(pairs):,} short forms")


if __name__ == "__main__":
    main()
