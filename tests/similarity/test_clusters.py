import itertools

import numpy as np
import pandas as pd
import pytest

import jobtitles
from jobtitles.similarity import centres
from jobtitles.similarity.cluster_labels import describe_clusters
from jobtitles.similarity.clusters import cluster_jobs
from jobtitles.similarity.vectors import embed

FIELDS = "fire police library water payroll software sales tax museum dental airport forest hotel zorblax"
ROLES = "manager clerk engineer inspector assistant analyst technician officer trainer driver"
WORKS = [" ".join(words) for words in itertools.product(FIELDS.split(), ROLES.split())]


def jobs_of(works, **columns):
    jobs = pd.DataFrame({"work": pd.Series(works, dtype="str")})
    usual = {"work_label": jobs["work"].str.title(), "rows": 1, "previous_centre": "", "pinned": ""}
    return jobs.assign(**usual | columns)


def clusters_of(titles, **settings):
    rows = jobtitles.run(pd.DataFrame({"title": titles}), **settings).rows
    return {frozenset(group) for _, group in rows.groupby("cluster_key")["title"]}


@pytest.fixture(params=["exact", "in blocks"])
def many(request, monkeypatch):
    """Jobs with uneven rows. The second time, the limits are so low that they take a huge input's path."""
    if request.param == "in blocks":
        for name, limit in {"CANDIDATES": 12, "BLOCK": 5, "EXACT_SEARCH": 400, "BATCH": 100}.items():
            monkeypatch.setattr(centres, name, limit)
    return jobs_of(WORKS, rows=np.random.default_rng(0).integers(1, 4, len(WORKS)))


def test_similar_work_shares_a_cluster_at_any_level():
    kinds = [
        {"Asst Fire Chief", "Deputy Fire Chief", "Fire Chief"},
        {"Librarian 1", "Librarian 3", "Library Assistant"},
        {"Asoc Eng-Civil", "Sr Civil Engineer", "Jr Engineer-Civil"},
        {"Attorney", "Lawyer"},
        {"Chief Accountant"},
        {"Beekeeper"},
        {"Водитель"},
        {"Бухгалтер"},
    ]
    assert clusters_of(sorted(set().union(*kinds))) == set(map(frozenset, kinds))


def test_grades_share_a_cluster_even_at_the_finest_setting():
    found = clusters_of(["Fire Fighter 1", "Fire Fighter 2", "Fire Captain"], cluster_similarity=1)
    assert found == {frozenset({"Fire Fighter 1", "Fire Fighter 2"}), frozenset({"Fire Captain"})}


def test_a_higher_setting_gives_more_clusters():
    jobs = jobs_of(WORKS)
    coarse, usual, fine = (cluster_jobs(jobs, [], least)["centre"].nunique() for least in (0.3, 0.6, 0.9))
    assert coarse < usual < fine


@pytest.mark.parametrize("least", [0.3, 0.6, 0.9])
def test_every_job_is_near_its_centre_so_nothing_chains(many, least):
    found = cluster_jobs(many, [], least)
    cosines = (embed(found["work"]) * embed(found["centre"])).sum(axis=1)
    assert found["similarity"].to_numpy() == pytest.approx(cosines, abs=0.002)
    assert found["similarity"].min() >= least
    assert set(found["centre"]) == set(found["work"][found["work"] == found["centre"]])


def test_row_order_and_doubling_change_nothing(many):
    shuffled = many.sample(frac=1, random_state=1).assign(rows=lambda jobs: 2 * jobs["rows"])
    first, second = cluster_jobs(many, [], 0.6), cluster_jobs(shuffled, [], 0.6)
    assert second.sort_index()[["centre", "similarity"]].equals(first[["centre", "similarity"]])
    assert (
        describe_clusters(second).drop(columns="rows").equals(describe_clusters(first).drop(columns="rows"))
    )


def test_a_result_fed_back_in_stays_as_it_is(many):
    first = cluster_jobs(many, [], 0.6)
    again = cluster_jobs(many.assign(previous_centre=first["centre"]), list(first["centre"].unique()), 0.6)
    assert again[["centre", "similarity"]].equals(first[["centre", "similarity"]])


def test_new_jobs_move_no_old_one(many):
    old = cluster_jobs(many[::2], [], 0.6)["centre"]
    found = cluster_jobs(many.assign(previous_centre=old).fillna(""), list(old.unique()), 0.6)
    assert found["centre"][::2].equals(old)
    assert found["centre"][1::2].isin(old).mean() > 0.3
    assert found["similarity"].min() >= 0.6


def test_a_job_keeps_a_centre_that_fits_and_leaves_one_that_does_not():
    jobs = jobs_of(["lawyer", "librarian", "beekeeper"], previous_centre=["attorney", "attorney", ""])
    found = cluster_jobs(jobs, ["attorney", "lawyer", "library assistant", "=Bees"], 0.6)
    assert found["centre"].tolist() == ["attorney", "library assistant", "beekeeper"]


def test_jobs_of_one_work_stay_together_whatever_their_past():
    jobs = jobs_of(["lawyer"] * 3, previous_centre=["attorney", "legal counsel", ""])
    assert cluster_jobs(jobs, ["attorney", "legal counsel"], 0.5)["centre"].nunique() == 1


def test_a_pinned_cluster_holds_exactly_its_jobs_and_keeps_its_label():
    jobs = jobs_of(["lawyer", "lawyer", "beekeeper"], pinned=["", "Lawyer", "Lawyer"], rows=[9, 1, 1])
    found = cluster_jobs(jobs, [], 0.6)
    assert found["centre"].tolist() == ["lawyer", "=Lawyer", "=Lawyer"]
    assert describe_clusters(found)["cluster_label"].tolist() == ["Lawyer (2)", "Lawyer"]


def test_a_cluster_is_named_for_its_common_work_and_summed_up():
    jobs = jobs_of(
        ["police officer", "police officer", "police detective", "beekeeper"],
        rows=[4, 4, 5, 1],
        centre=["police detective"] * 3 + ["beekeeper"],
        similarity=[0.95, 0.95, 1, 1],
    )
    assert describe_clusters(jobs).to_numpy().tolist() == [
        ["police detective", "Police Officer", 13, 3, 0.95, "police, officer, detective"],
        ["beekeeper", "Beekeeper", 1, 1, 1.0, "beekeeper"],
    ]


@pytest.mark.parametrize("seeds", [[], ["lawyer"]])
def test_no_jobs_give_no_clusters(seeds):
    assert describe_clusters(cluster_jobs(jobs_of([]), seeds, 0.6)).empty


def test_every_job_may_be_pinned():
    found = cluster_jobs(jobs_of(["lawyer"], pinned="Law"), ["attorney"], 0.6)
    assert found[["centre", "similarity"]].to_numpy().tolist() == [["=Law", 1.0]]
