import random
from pathlib import Path

import pandas as pd

import jobtitles
from jobtitles.history import succession

SPLIT = {"different": [["Sr Accountant", "Senior Accountant"]]}
MERGE = {"same": [["Payroll Clerk", "Wages Clerk"]]}


def of(result, column="job_key"):
    return dict(zip(result.titles["title"], result.titles[column], strict=True))


def changes(result):
    return dict(zip(result.changes["title"], result.changes["change"], strict=True))


def retirements(kind):
    state = pd.read_parquet("out/state.parquet").query("kind == @kind and retired_into != ''")
    return dict(zip(state["key"], state["retired_into"], strict=True))


def test_a_job_keeps_its_key_and_label_though_all_its_titles_are_replaced(month):
    first = month({"Director, Operations": 2, "Librarian": 1})
    second = month({"Operations Director": 9, "Librarian": 1})
    for column in ("job_key", "job_label", "cluster_key", "cluster_label"):
        assert of(second, column)["Operations Director"] == of(first, column)["Director, Operations"]
    assert changes(second) == {"Operations Director": "new", "Director, Operations": "gone"}
    assert second.changes["rows"].tolist() == [9, 2]


def test_a_new_job_joins_an_existing_cluster_however_large_it_is(month):
    first = month({"Police Officer": 1})
    second = month({"Police Officer": 1, "Police Patrol Officer": 50})
    assert second.clusters[["cluster_key", "cluster_label"]].equals(
        first.clusters[["cluster_key", "cluster_label"]]
    )


def test_the_larger_part_of_a_split_keeps_the_key(month):
    for larger, smaller in (("Sr Accountant", "Senior Accountant"), ("Senior Accountant", "Sr Accountant")):
        first = month({larger: 5, smaller: 2}, fresh=True)
        second = month({larger: 5, smaller: 2}, rules=SPLIT)
        assert of(second)[larger] == of(first)[larger] != of(second)[smaller]
        assert changes(second)[smaller] == "split"


def test_a_merge_retires_the_smaller_key_and_undoing_it_brings_that_back(month):
    titles = {"Payroll Clerk": 2, "Wages Clerk": 5}
    first, merged = month(titles), month(titles, rules=MERGE)
    assert set(of(merged).values()) == {of(first)["Wages Clerk"]}
    assert retirements("jobs") == {of(first)["Payroll Clerk"]: of(first)["Wages Clerk"]}
    assert merged.jobs["job_label"].tolist() == ["Payroll Clerk"]
    assert changes(merged) == {"Wages Clerk": "respelt", "Payroll Clerk": "merged"}

    undone = month(titles)
    assert undone.titles.drop(columns="cluster_label").equals(first.titles.drop(columns="cluster_label"))
    assert retirements("jobs") == {}


def test_a_title_that_was_absent_gets_its_keys_back(month):
    # The respelling gives it keys that a run without history would not.
    month({"Wtp Operator": 1, "Librarian": 1})
    rules = {"abbreviations": {"wtp": "water treatment plant"}}
    before = month({"Wtp Operator": 1, "Librarian": 1}, rules=rules)
    month({"Librarian": 1}, rules=rules)
    back = month({"Wtp Operator": 1, "Librarian": 1}, rules=rules)
    assert back.titles.equals(before.titles)
    assert of(back) != of(month({"Wtp Operator": 1, "Librarian": 1}, rules=rules, fresh=True))


def test_a_rule_cannot_carry_off_the_key_of_an_absent_job(month):
    first = month({"Physician Assistant": 9, "PA": 1}, rules={"abbreviations": {"pa": "physician assistant"}})
    rules = {"abbreviations": {"pa": "patent attorney"}}
    second = month({"PA": 1}, rules=rules)
    third = month({"Physician Assistant": 9, "PA": 1}, rules=rules)
    for column in ("job_key", "cluster_key"):
        assert of(second, column)["PA"] == of(third, column)["PA"] != of(first, column)["PA"]
        assert of(third, column)["Physician Assistant"] == of(first, column)["Physician Assistant"]


def test_an_abbreviation_with_a_new_meaning_leaves_its_keys_with_the_old_one(month):
    first = month({"PA": 9}, rules={"abbreviations": {"pa": "physician assistant"}})
    rules = {"abbreviations": {"pa": "patent attorney"}}
    second = month({"PA": 9}, rules=rules)
    third = month({"Physician Assistant": 1, "PA": 9}, rules=rules)
    assert changes(second) == {"PA": "moved"}
    for column in ("job_key", "cluster_key"):
        assert of(second, column)["PA"] == of(third, column)["PA"] != of(first, column)["PA"]
        assert of(third, column)["Physician Assistant"] == of(first, column)["PA"]


def test_a_key_is_never_issued_twice_even_for_the_words_that_founded_it(month):
    first = month({"Zq Analyst": 1})
    month({"Zq Analyst": 1, "Budget Analyst": 5}, rules={"abbreviations": {"zq": "budget"}})
    result = month({"Zq Analyst": 1, "Budget Analyst": 5})
    assert of(result)["Budget Analyst"] == of(first)["Zq Analyst"] != of(result)["Zq Analyst"]
    assert changes(result)["Zq Analyst"] == "split"


def test_colliding_hashes_still_give_each_job_its_own_lasting_key(month, monkeypatch):
    monkeypatch.setattr(succession, "KEY_BYTES", 1)
    first = month({f"Clerk {grade}": 1 for grade in range(1, 40)})
    second = month({f"Clerk {grade}": 1 for grade in range(1, 80)})
    assert second.jobs["job_key"].nunique() == 79
    assert of(first).items() <= of(second).items()


def test_an_abbreviation_changes_only_the_titles_that_hold_it_and_is_named(month):
    titles = {"Zq Analyst": 1, "Budget Analyst": 3, "Zq Clerk": 1, "Librarian": 2}
    first = month(titles)
    Path("rules.yaml").write_text("# ours\nabbreviations:\n  zq: budget\n")
    second = month(titles, rules="rules.yaml")
    assert changes(second).keys() == {"Zq Analyst", "Zq Clerk"}
    assert changes(second)["Zq Analyst"] == "merged"
    assert set(second.changes["rule"]) == {"rules.yaml:3: zq -> budget"}
    assert of(second)["Zq Clerk"] == of(first)["Zq Clerk"]
    assert of(second, "job_label")["Zq Clerk"] == "Budget Clerk"

    assert set(month(titles).changes["rule"]) == {"no longer rules.yaml:3: zq -> budget"}


def test_an_unrelated_edit_leaves_a_kept_label_alone(month):
    month({"Director, Operations": 1})
    result = month(
        {"Director, Operations": 1, "Operations Director": 5}, rules={"abbreviations": {"zq": "budget"}}
    )
    assert result.jobs["job_label"].tolist() == ["Director, Operations"]


def test_rules_that_change_no_word_take_effect_too(month):
    month({"Wtp Operator": 1, "Ace Welder": 1, "Welder Ace": 1})
    result = month(
        {"Wtp Operator": 1, "Ace Welder": 1, "Welder Ace": 1}, rules={"acronyms": ["WTP"], "levels": ["ace"]}
    )
    assert (
        of(result, "job_label")["Wtp Operator"]
        == of(result, "cluster_label")["Wtp Operator"]
        == "WTP Operator"
    )
    assert of(result, "title_level")["Ace Welder"] == "ace"
    assert "acronyms: WTP" in result.changes.set_index("title").loc["Wtp Operator", "rule"]


def test_another_cluster_setting_gives_the_clusters_of_a_fresh_run(month):
    titles = dict.fromkeys(
        ["Police Officer", "Police Sergeant", "Fire Captain", "Fire Chief", "Librarian"], 1
    )
    month(titles)
    for similarity in (0.99, 0.2):
        kept, fresh = (
            month(titles, cluster_similarity=similarity),
            month(titles, cluster_similarity=similarity, out=None),
        )
        assert (
            kept.titles["cluster_key"].factorize()[0].tolist()
            == fresh.titles["cluster_key"].factorize()[0].tolist()
        )
    assert retirements("clusters")


def test_a_pin_takes_effect_and_so_does_its_removal(month):
    titles = {"Police Officer": 5, "Police Officer II": 3, "Librarian": 1}
    first = month(titles)
    pinned = month(titles, rules={"clusters": {"Night Staff": ["Librarian", "Police Officer II"]}})
    assert (
        of(pinned, "cluster_label")["Police Officer II"]
        == of(pinned, "cluster_label")["Librarian"]
        == "Night Staff"
    )
    assert changes(pinned)["Librarian"] == "moved"
    named = pinned.changes[pinned.changes["title"] != "Police Officer"]
    assert named["rule"].str.endswith("clusters: Night Staff").all()
    assert of(month(titles), "cluster_label") == of(first, "cluster_label")


def test_a_rule_adds_to_the_cluster_that_keeps_its_label_though_that_role_is_gone(month):
    first = month({"Attorney": 5, "Lawyer": 1})
    second = month({"Lawyer": 1, "Welder": 1}, rules={"clusters": {"Attorney": ["Welder"]}})
    assert set(of(second, "cluster_key").values()) == {of(first, "cluster_key")["Attorney"]}
    assert second.clusters["cluster_label"].tolist() == ["Attorney"]


def test_through_random_months_changes_lists_exactly_the_titles_whose_keys_differ(month):
    chance = random.Random(0)
    pool = [
        f"{level}{work}"
        for level in ("", "Sr ", "Senior ")
        for work in (
            "Accountant",
            "Payroll Clerk",
            "Wages Clerk",
            "Zq Analyst",
            "Budget Analyst",
            "Fire Chief",
        )
    ]
    rule_sets = [
        (),
        SPLIT,
        MERGE,
        {"abbreviations": {"zq": "budget"}},
        {"clusters": {"Ours": ["Fire Chief"]}},
    ]
    before = month(dict.fromkeys(pool, 1))
    last_job = of(before)
    for _ in range(3):
        titles = {title: chance.randint(1, 4) for title in chance.sample(pool, 12)}
        after = month(titles, rules=(rules := chance.choice(rule_sets)))
        old, new = (
            {title: (of(run)[title], of(run, "cluster_key")[title]) for title in of(run)}
            for run in (before, after)
        )
        differing = {title for title in old.keys() | new.keys() if old.get(title) != new.get(title)}
        listed = {title for title, change in changes(after).items() if change != "respelt"}
        returning = new.keys() - old.keys()
        assert listed - returning == differing - returning
        assert {title for title in returning if new[title][0] != last_job[title]} <= listed
        assert "new" not in changes(after).values()
        last_job |= of(after)

        before = month(titles, rules=rules)
        assert before.changes.empty
        assert all(
            getattr(before, name).equals(getattr(after, name)) for name in ("titles", "jobs", "clusters")
        )


def test_runs_without_titles_hand_the_keys_on(month):
    first = month({"Librarian": 1, "n/a": 1})
    assert changes(month({}, previous="out", out="empty")) == {"Librarian": "gone", "n/a": "gone"}
    assert month({"Librarian": 1, "n/a": 1}, out="empty").titles.equals(first.titles)


def test_titles_after_an_empty_first_run_are_new(month):
    month({})
    assert changes(month({"Librarian": 1})) == {"Librarian": "new"}


def test_save_builds_on_the_run_in_the_folder_unless_fresh(month):
    month({"Zq Clerk": 1})
    kept = month({"Zq Clerk": 1}, rules={"abbreviations": {"zq": "budget"}})
    alone = jobtitles.run(pd.Series(["Budget Clerk"]))
    assert of(alone)["Budget Clerk"] != of(kept)["Zq Clerk"]

    saved = alone.save("out")
    assert (
        saved.rows["job_key"].tolist()
        == pd.read_csv("out/rows.csv")["job_key"].tolist()
        == [of(kept)["Zq Clerk"]]
    )
    assert alone.save("out", fresh=True) is alone
    assert pd.read_csv("out/rows.csv")["job_key"].tolist() == [of(alone)["Budget Clerk"]]


def test_a_rule_that_only_changes_a_code_is_listed_as_a_change(tmp_path):
    jobtitles.run(["Pool Guard", "Cook"], out=tmp_path)
    rules = {"occupations": {"Cook": {"soc": "35-2012"}}}
    changes = jobtitles.run(["Pool Guard", "Cook"], rules=rules, out=tmp_path).changes
    assert changes[["title", "change", "new_title_soc"]].to_numpy().tolist() == [["Cook", "moved", "35-2012"]]
