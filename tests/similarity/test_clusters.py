import itertools

import numpy as np
import pandas as pd
import pytest

import jobtitles
from jobtitles.similarity import centres
from jobtitles.similarity.cluster_labels import describe_clusters
from jobtitles.similarity.clusters import cluster_jobs, lay_out_roles
from jobtitles.similarity.vectors import embed

FIELDS = "fire police library water payroll software sales tax museum dental airport forest hotel zorblax"
NOUNS = "manager clerk engineer inspector assistant analyst technician officer trainer driver"
ROLES = [" ".join(words) for words in itertools.product(FIELDS.split(), NOUNS.split())]


def jobs_of(roles, **columns):
    jobs = pd.DataFrame({"role": pd.Series(roles, dtype="str")})
    usual = {"work": jobs["role"], "title_role": jobs["role"].str.title(), "rows": 1}
    return jobs.assign(**usual | {"previous_centre": "", "pinned": ""} | columns)


def cluster(jobs, least=0.6, seeds=()):
    seeds = pd.Index(list(seeds), dtype="str")
    labels = pd.Series(seeds.str.title(), seeds)
    return cluster_jobs(jobs, labels, least, lay_out_roles(jobs["role"], labels, embed))


def run(rows_by_title, **settings):
    titles = [title for title, rows in rows_by_title.items() for _ in range(rows)]
    return jobtitles.run(pd.DataFrame({"title": titles}), **settings)


def clusters_of(titles, **settings):
    rows = run(dict.fromkeys(titles, 1), **settings).rows
    return {frozenset(group) for _, group in rows.groupby("cluster_key")["title"]}


def labels_of(result):
    return dict(zip(result.titles["title"], result.titles["cluster_label"], strict=True))


@pytest.fixture(params=["exact", "in blocks"])
def many(request, monkeypatch):
    """Jobs with uneven rows. The second time, the limits are so low that they take a huge input's path."""
    if request.param == "in blocks":
        for name, limit in {"CANDIDATES": 12, "BLOCK": 5, "EXACT_SEARCH": 400, "BATCH": 100}.items():
            monkeypatch.setattr(centres, name, limit)
    return jobs_of(ROLES, rows=np.random.default_rng(0).integers(1, 4, len(ROLES)))


def test_similar_work_shares_a_cluster_at_any_level():
    kinds = [
        {"Asst Fire Chief", "Deputy Fire Chief", "Fire Chief"},
        {"Librarian 1", "Librarian 3", "Reference Librarian"},
        {"Asoc Eng-Civil", "Sr Civil Engineer", "Jr Engineer-Civil"},
        {"Attorney", "Lawyer"},
        {"Chief Accountant"},
        {"Beekeeper"},
        {"Водитель"},
        {"Бухгалтер"},
    ]
    assert clusters_of(sorted(set().union(*kinds))) == set(map(frozenset, kinds))


def test_other_occupations_of_one_field_are_apart():
    titles = [
        *("Crossing Guard", "Security Guard", "Pool Guard", "Librarian", "Library Assistant"),
        *("Payroll Clerk", "Payroll Manager", "Compliance Specialist", "Compliance Director"),
        *("Team Member", "Team Lead", "Security Director", "Director of Software Security"),
        *("Birth Doula", "Nurse Midwife", "Physician Assistant", "Medical Assistant"),
    ]
    assert len(clusters_of(titles)) == len(titles)
    assert len(clusters_of(["Pool Guard", "Lifeguard", "Library Page", "Library Assistant"])) == 2


def test_a_department_never_decides_the_cluster():
    kinds = [
        {"Exec Sec (Parks & Recreation)", "Executive Secretary"},
        {"Recreation Leader"},
        {"Optometrist"},
    ]
    assert clusters_of(sorted(set().union(*kinds))) == set(map(frozenset, kinds))
    found = clusters_of(["Office Coordinator III - Ophthalmology", "Office Coordinator", "Optometrist"])
    assert frozenset({"Optometrist"}) in found


def test_grades_share_a_cluster_even_at_the_finest_setting():
    found = clusters_of(["Fire Fighter 1", "Fire Fighter 2", "Fire Captain"], cluster_similarity=1)
    assert found == {frozenset({"Fire Fighter 1", "Fire Fighter 2"}), frozenset({"Fire Captain"})}


def test_a_higher_setting_gives_more_clusters():
    coarse, usual, fine = (cluster(jobs_of(ROLES), least)["centre"].nunique() for least in (0.3, 0.6, 0.9))
    assert coarse < usual < fine


@pytest.mark.parametrize("least", [0.3, 0.6, 0.9])
def test_every_role_is_near_its_centre_so_nothing_chains(many, least):
    found = cluster(many, least)
    cosines = (embed(found["role"]) * embed(found["centre"])).sum(axis=1)
    assert found["similarity"].to_numpy() == pytest.approx(cosines, abs=0.002)
    assert found["similarity"].min() >= least
    assert set(found["centre"]) == set(found["role"][found["role"] == found["centre"]])


def test_row_order_and_doubling_change_nothing(many):
    shuffled = many.sample(frac=1, random_state=1).assign(rows=lambda jobs: 2 * jobs["rows"])
    first, second = cluster(many), cluster(shuffled)
    assert second.sort_index()[["centre", "similarity"]].equals(first[["centre", "similarity"]])
    assert (
        describe_clusters(second).drop(columns="rows").equals(describe_clusters(first).drop(columns="rows"))
    )


def test_a_result_fed_back_in_stays_as_it_is(many):
    first = cluster(many)
    again = cluster(many.assign(previous_centre=first["centre"]), seeds=first["centre"].unique())
    assert again[["centre", "similarity"]].equals(first[["centre", "similarity"]])


def test_new_jobs_move_no_old_one(many):
    old = cluster(many[::2])["centre"]
    found = cluster(many.assign(previous_centre=old).fillna(""), seeds=old.unique())
    assert found["centre"][::2].equals(old)
    assert found["centre"][1::2].isin(old).mean() > 0.3
    assert found["similarity"].min() >= 0.6


def test_a_role_keeps_a_centre_that_fits_and_leaves_one_that_does_not():
    jobs = jobs_of(["lawyer", "librarian", "beekeeper"], previous_centre=["attorney", "attorney", ""])
    found = cluster(jobs, seeds=["attorney", "lawyer", "library assistant"])
    assert found["centre"].tolist() == ["attorney", "library assistant", "beekeeper"]


def test_jobs_of_one_role_follow_the_past_of_most_of_their_rows():
    jobs = jobs_of(["lawyer"] * 3, previous_centre=["attorney", "legal counsel", ""], rows=[1, 2, 9])
    assert set(cluster(jobs, 0.5, ["attorney", "legal counsel"])["centre"]) == {"legal counsel"}


def test_a_cluster_is_named_for_its_common_role_and_summed_up():
    result = run({"Lawyer": 1, "Attorney I": 4, "Attorney II, Tax Appeals": 2, "Beekeeper": 1})
    assert result.clusters[["cluster_label", "rows", "jobs"]].to_numpy().tolist()[1] == ["Beekeeper", 1, 1]
    first = result.clusters.iloc[0]
    assert first[["cluster_label", "rows", "jobs"]].tolist() == ["Attorney", 7, 3]
    assert first["top_words"] == "attorney, appeals, tax, lawyer"
    assert first["min_similarity"] == result.jobs["similarity"].min() < 1


@pytest.mark.parametrize("seeds", [[], ["lawyer"]])
def test_no_jobs_give_no_clusters(seeds):
    assert describe_clusters(cluster(jobs_of([]), seeds=seeds)).empty


STAFF = {"Attorney": 3, "Lawyer": 1, "Welder I": 4, "Welder II": 4, "Beekeeper": 1}


@pytest.mark.parametrize(
    "rule",
    [
        {"Attorney": ["Welder II"]},
        {"attorney": ["Senior Welder"]},  # a title that the data lacks
        {"Attorney": ["Attorney", "Welder"]},
        {"Lawyer": ["Welder"]},  # a role in that cluster
    ],
)
def test_a_rule_adds_a_whole_role_to_the_cluster_that_its_label_names(rule):
    expected = dict.fromkeys(STAFF, "Attorney") | {"Beekeeper": "Beekeeper"}
    assert labels_of(run(STAFF, rules={"clusters": rule})) == expected


def test_any_other_label_makes_a_cluster_of_just_the_roles_named():
    assert labels_of(run(STAFF, rules={"clusters": {"Ours": ["Welder I", "Attorney"]}})) == {
        **dict.fromkeys(["Welder I", "Welder II", "Attorney"], "Ours"),
        "Lawyer": "Lawyer",
        "Beekeeper": "Beekeeper",
    }


def test_a_role_listed_under_its_own_name_leaves_its_cluster():
    labels = labels_of(run(STAFF, rules={"clusters": {"Lawyer": ["Lawyer"]}}))
    assert (labels["Lawyer"], labels["Attorney"]) == ("Lawyer", "Attorney")


def test_jobs_of_one_role_that_rules_send_to_two_clusters_become_two_roles():
    titles = run(STAFF, rules={"clusters": {"Shop": ["Welder I"], "Field": ["Welder II"]}}).titles
    found = titles.set_index("title").loc[["Welder I", "Welder II"], ["title_role", "cluster_label"]]
    assert found.to_numpy().tolist() == [["Welder 1", "Shop"], ["Welder 2", "Field"]]


def test_jobs_of_the_same_words_that_a_rule_parts_each_go_to_their_cluster():
    clerks = ["Clerk - Boston", "Clerk - Chicago"]
    rules = {"different": [clerks], "clusters": {"East": clerks[:1], "West": clerks[1:]}}
    assert run(dict.fromkeys(clerks, 1), rules=rules).rows["cluster_label"].tolist() == ["East", "West"]


def test_every_job_may_be_pinned():
    found = cluster(jobs_of(["lawyer"], pinned="Law"), seeds=["attorney"])
    assert found[["centre", "similarity"]].to_numpy().tolist() == [["=Law", 1.0]]
