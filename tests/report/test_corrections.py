"""Corrections made on the page, followed through its own command to the next run's result."""

import pandas as pd

# One of these would run in a spreadsheet.
FORMULA = '=Cook, "Night";=1'
STAFF = {
    "Senior Accountant": 9,
    "Sr Accountant": 2,
    "Bookkeeper": 4,
    "Registered Nurse": 6,
    "Plumber": 5,
    "Librarian": 3,
    "Cook": 2,
    FORMULA: 2,
}


def test_jobs_are_joined_parted_and_renamed_and_each_can_be_undone(analyst):
    analyst.run(STAFF)
    analyst.open("job", "Cook")
    analyst.press("Join job: Cook")
    analyst.answer("Join", pick="night")  # of two equals, the label that the dialog offers
    analyst.open("job", "Bookkeeper")
    analyst.press("Join job: Bookkeeper")
    analyst.answer("Join", pick="Librarian", text="Keeper of Books")
    analyst.open("job", "Senior Accountant")
    analyst.press("Take out: Sr Accountant")
    analyst.open("job", "Plumber")
    analyst.press("Rename job: Plumber")
    analyst.answer("Rename", text="Cook")
    assert analyst.page.get_by_role("dialog").is_visible()  # another job has that label
    analyst.answer("Rename", text="Pipes: all")

    titles = analyst.go_on()
    assert titles.loc[["Cook", FORMULA], "job_label"].tolist() == ["Cook"] * 2
    assert titles.loc[["Bookkeeper", "Librarian"], "job_label"].tolist() == ["Keeper of Books"] * 2
    assert titles.loc["Plumber", "job_label"] == "Pipes: all"
    assert titles.loc["Sr Accountant", "job_key"] != titles.loc["Senior Accountant", "job_key"]
    assert analyst.page.locator("#unsaved .decision").count() == 0
    assert "No job gained or lost a row" in analyst.page.locator("#changes").inner_text()

    for undo in analyst.page.locator("#saved").get_by_role("button", name="Undo").all():
        undo.click()
    titles = analyst.go_on()
    assert titles.loc["Plumber", "job_label"] == "Plumber"
    assert titles["job_key"].nunique() == len(STAFF) - 1
    assert analyst.page.locator("#unsaved .decision, #saved").count() == 0


def test_clusters_are_renamed_and_merged_and_roles_moved_and_coded(analyst):
    analyst.run({"Registered Nurse": 6, "Nurse Practitioner": 2, "Plumber": 5, "Librarian": 3, "Cook": 2})
    analyst.open("cluster", "Registered Nurse")
    analyst.press("Rename cluster: Registered Nurse")
    analyst.answer("Rename", text="Care")
    analyst.open("cluster", "Cook")
    analyst.press("Merge cluster: Cook")
    analyst.answer("Merge", pick="Registered Nurse")
    analyst.open("role", "Librarian")
    analyst.press("Move role: Librarian")
    analyst.answer("Move", pick="Plumber")
    analyst.press("Correct code: Librarian")
    analyst.answer("Correct", pick="archivists", option="arts")

    titles = analyst.go_on()
    assert titles["cluster_label"].to_dict() == {
        **dict.fromkeys(["Registered Nurse", "Nurse Practitioner", "Cook"], "Care"),
        **dict.fromkeys(["Plumber", "Librarian"], "Plumber"),
    }
    assert titles.loc["Librarian", ["title_soc", "title_function"]].tolist() == ["25-4011", "arts"]

    analyst.open("role", "Cook")
    analyst.press("Move role: Cook")
    analyst.answer("Move", pick="Plumber")
    assert analyst.go_on().loc[["Cook", "Registered Nurse"], "cluster_label"].tolist() == ["Plumber", "Care"]


def test_rivals_are_one_choice(analyst):
    analyst.run({"Professor": 5, "Producer": 4, "Pro": 1})
    options = analyst.page.locator("#doubts .option")
    for rival in ("Producer", "Professor"):
        options.filter(has=analyst.page.get_by_text(rival, exact=True)).get_by_role("button").click()
    assert analyst.page.locator("#doubts [aria-pressed=true]").count() == 1
    assert analyst.go_on()["job_label"].to_dict() == {
        "Professor": "Professor",
        "Producer": "Producer",
        "Pro": "Professor",
    }
    assert "No pair of titles is in doubt" in analyst.page.locator("#review").inner_text()


def test_an_abbreviation_changes_just_the_rows_that_it_says(analyst):
    others = {"Admin Assistant": 20, "Administrative Assistant": 9, "Network Admin": 7}
    analyst.run(
        others
        | {
            "Admin Manager": 3,
            "Sr Admin Manager": 1,
            "Administration Manager": 2,
            "Administrative Manager": 2,
        }
    )
    suggestion = analyst.page.get_by_role("group", name="admin before “manager”")
    assert "Reaches 4 rows in 2 titles" in suggestion.inner_text()
    assert "Elsewhere it is read as “administrative” or “administrator”" in suggestion.inner_text()
    suggestion.get_by_role("button", name="Other").click()
    analyst.answer("Accept", text="administration")
    titles = analyst.go_on()
    changed = pd.read_parquet(analyst.folder / "changes.parquet")
    respelt = changed[changed["old_canonical_title"] != changed["new_canonical_title"]]
    assert sorted(respelt["title"]) == ["Admin Manager", "Sr Admin Manager"]
    assert not changed["title"].isin(others).any()
    assert titles.loc["Admin Manager", "job_key"] == titles.loc["Administration Manager", "job_key"]


def test_decisions_outlast_a_closed_tab_but_belong_to_their_run(analyst):
    analyst.run(STAFF)
    analyst.open("job", "Senior Accountant")
    analyst.press("Take out: Sr Accountant")
    address, context = analyst.page.url, analyst.page.context
    analyst.page.close()
    analyst.page = context.new_page()
    analyst.page.goto(address)
    assert "Take “Sr Accountant” out" in analyst.page.locator("#unsaved").inner_text()

    analyst.run({"Senior Accountant": 2, "Sr Accountant": 1})
    assert analyst.page.locator("#unsaved .decision").count() == 0
    analyst.run(STAFF)
    analyst.page.locator("#unsaved").get_by_role("button", name="Undo").click()
    analyst.page.reload()
    assert analyst.page.locator("#unsaved .decision").count() == 0
