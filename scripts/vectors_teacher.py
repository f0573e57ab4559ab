"""The vector that each title should have: a sentence transformer's, drawn towards its occupation's."""

from pathlib import Path

import numpy as np
import pandas as pd
import torch
import yaml
from torch.nn.functional import embedding_bag, normalize

from jobtitles.similarity.vectors import DIMENSIONS

TEACHER = "sentence-transformers/all-mpnet-base-v2"
# Pulls on a title's own vector, which weighs 1. Stronger ones favour the kind of work over the wording.
OWN_OCCUPATION = 0.9  # for a reference title
NEAR_TITLES = 0.8  # for an advert: the occupations of the reference titles most like it
NEAR_OCCUPATIONS = 0.5  # for both
# How far an occupation is drawn to its SOC or ISCO group. Higher makes broader clusters.
GROUP = 1.0
# A title's nearest neighbours share their pull by a softmax. Hotter spreads it over more of them.
NEAREST, TEMPERATURE = 16, 0.045
# An advert counts by how near its nearest occupation is. Under the least, it is rarely a title at all.
LEAST_FIT, USUAL_FIT = 0.33, 0.6
# 0 leaves the broad differences, such as office or factory, in charge; 0.5 makes every axis equal.
WHITENING = 0.22
# The share taken off the main axes of the general roles. More favours the field over the role.
ROLE_DAMPING, ROLE_AXES = 0.35, 10


def make_targets(
    occupations: pd.DataFrame, reference: pd.DataFrame, adverts: pd.DataFrame, cache: Path
) -> tuple[pd.DataFrame, torch.Tensor]:
    """The examples to learn from (`canonical`, `weight`), and a unit vector for each."""
    known, described, advertised = teach(
        [reference["plain"], occupations["description"], adverts["plain"]], cache
    )
    usual = known.mean(dim=0)
    known, advertised = normalize(known - usual), normalize(advertised.sub_(usual))

    occupation, group = torch.tensor(reference["occupation"].array), torch.tensor(occupations["group"].array)
    meanings = normalize(mean_directions(known, occupation) + normalize(described - described.mean(dim=0)))
    pulls = normalize(meanings + GROUP * mean_directions(meanings, group)[group])
    small = reduce(torch.cat([known, advertised]))  # makes the search among titles six times as quick
    title_pull, _ = nearest_pull(small[len(known) :], small[: len(known)], pulls[occupation])
    occupation_pull, fit = nearest_pull(advertised, meanings, pulls)
    advertised.add_(title_pull, alpha=NEAR_TITLES).add_(occupation_pull, alpha=NEAR_OCCUPATIONS)
    known += OWN_OCCUPATION * pulls[occupation] + NEAR_OCCUPATIONS * nearest_pull(known, meanings, pulls)[0]

    kept = fit >= LEAST_FIT
    adverts = adverts.assign(weight=adverts["weight"] * (fit.numpy() / USUAL_FIT) ** 2)
    examples = pd.concat([reference, adverts[kept.numpy()]], join="inner", ignore_index=True)
    targets = reduce(normalize(torch.cat([known, advertised[kept]])))
    return examples, damp_roles(targets, examples["canonical"])


def teach(columns: list[pd.Series], cache: Path) -> list[torch.Tensor]:
    """The teacher's vectors for each column of texts. Only texts that the cache lacks are encoded."""
    cache.mkdir(parents=True, exist_ok=True)
    cached = {text for path in cache.glob("*.txt") for text in path.read_text("utf-8").split("\n")}
    if missing := sorted(set(pd.concat(columns)) - cached):
        path = cache / f"{len(cached)}.txt"
        np.save(path.with_suffix(".npy"), encode(missing))
        path.write_text("\n".join(missing), "utf-8")
    paths = sorted(cache.glob("*.txt"))
    texts = pd.Index([text for path in paths for text in path.read_text("utf-8").split("\n")])
    vectors = np.concatenate([np.load(path.with_suffix(".npy")) for path in paths])
    return [torch.from_numpy(vectors[texts.get_indexer(column)]).float() for column in columns]


def encode(texts: list[str]) -> np.ndarray:
    from sentence_transformers import SentenceTransformer  # slow to import, and a full cache needs none

    model = SentenceTransformer(TEACHER, model_kwargs={"dtype": torch.bfloat16})
    lengths = np.array([len(tokens) for tokens in model.tokenizer(texts)["input_ids"]])
    vectors = np.zeros((len(texts), model.encode("").size), np.float16)
    for length in np.unique(lengths).tolist():  # batches of one length need no padding
        batch = np.flatnonzero(lengths == length)
        vectors[batch] = model.encode([texts[at] for at in batch], batch_size=max(8, 1024 // length))
    return vectors


def mean_directions(vectors: torch.Tensor, groups: torch.Tensor) -> torch.Tensor:
    return normalize(torch.zeros(int(groups.max()) + 1, vectors.shape[1]).index_add_(0, groups, vectors))


def nearest_pull(
    titles: torch.Tensor, neighbours: torch.Tensor, pulls: torch.Tensor
) -> tuple[torch.Tensor, torch.Tensor]:
    """Per title, a blend of the pulls of its nearest neighbours, and its cosine to the very nearest."""
    columns = neighbours.bfloat16().T.contiguous()
    cosines, nearest = torch.empty(len(titles), NEAREST), torch.empty(len(titles), NEAREST, dtype=torch.long)
    for batch in torch.arange(len(titles)).split(64):
        found = (titles[batch].bfloat16() @ columns).topk(NEAREST)
        cosines[batch], nearest[batch] = found.values.float(), found.indices
    shares = (cosines / TEMPERATURE).softmax(dim=1)
    return embedding_bag(nearest, pulls, per_sample_weights=shares, mode="sum"), cosines[:, 0]


def reduce(vectors: torch.Tensor) -> torch.Tensor:
    """Unit vectors along the principal axes, partly whitened."""
    vectors -= vectors.mean(dim=0)
    variances, axes = torch.linalg.eigh(vectors.T @ vectors)
    return normalize(vectors @ (axes[:, -DIMENSIONS:] * variances[-DIMENSIONS:] ** -WHITENING))


def damp_roles(targets: torch.Tensor, titles: pd.Series) -> torch.Tensor:
    """The targets, shortened along the axes in which titles such as `manager` and `analyst` lie."""
    roles = yaml.safe_load(Path(__file__).with_name("general-roles.yaml").read_text("utf-8"))
    bare = titles[titles.isin(roles)]
    directions = mean_directions(targets[bare.index.tolist()], torch.tensor(pd.factorize(bare)[0]))
    axes = torch.linalg.svd(directions).Vh[:ROLE_AXES]
    return normalize(targets - ROLE_DAMPING * targets @ axes.T @ axes)
