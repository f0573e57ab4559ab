"""Reading the pages."""

from pathlib import Path

import pandas as pd

from jobtitles.cli.main import invoke

MARKUP = "</script><b>x"
LONG = "Telecommunications Equipment Installation Technician"


def listed(page):
    return page.locator("#tree > div > .list > details > summary bdi").all_inner_texts()


def test_search_ranks_by_the_match_and_ignores_punctuation(analyst):
    larger = {f"{field} Sales Manager": 9 for field in ("Regional", "Retail", "Wholesale")}
    analyst.run(larger | {"Sales Manager": 1, "Sr. Café-Cook": 1, "Presales Engineer": 20})
    search = analyst.page.get_by_role("searchbox")
    search.fill("sales, MANAGER")
    assert listed(analyst.page)[0] == "Sales Manager"
    assert analyst.page.locator("#tree .line > bdi").all_inner_texts() == ["Sales Manager"]
    search.fill("coo caf sr")
    assert analyst.page.locator("#tree .line > bdi").all_inner_texts() == ["Sr. Café-Cook"]
    search.fill("sales eng")
    assert listed(analyst.page) == []


def test_the_tree_opens_by_keyboard_and_each_spelling_has_its_own_reason(analyst):
    spellings = ["Sr Tax Manager", "SENIOR TAX MANAGER", "Senior Manager of Tax", "Senior Tax Managers"]
    analyst.run({"Senior Tax Manager": 9} | dict.fromkeys(spellings, 1))
    analyst.page.get_by_role("searchbox").focus()
    analyst.page.keyboard.press("Tab")
    analyst.page.keyboard.press("Enter")
    lines = analyst.page.locator("#tree .line")
    lines.first.wait_for()
    reasons = dict(text.split("\n", 1) for text in lines.all_inner_texts())
    expected = ["sr → senior built-in", "only case", "in an order that means the same", "singular and plural"]
    assert [why for title, why in zip(spellings, expected, strict=True) if why not in reasons[title]] == []


def test_a_learnt_spelling_shows_its_own_twin(analyst):
    fields = ["Warehouse", "Laundry", "Kitchen"]
    analyst.run(
        {f"{field} {word}": rows for field in fields for word, rows in (("Supervisor", 2), ("Suprvsor", 1))}
    )
    for field in fields:
        reason = analyst.open("job", f"{field} Supervisor").locator(".line").last.inner_text()
        assert "suprvsor → supervisor" in reason
        assert f'"{field} Supervisor"' in reason


def test_the_charts_lead_into_the_tree(analyst):
    analyst.run({"Registered Nurse": 5, "Senior Registered Nurse": 3, "Senior Accountant": 2})
    analyst.press("health, senior: 3")
    assert listed(analyst.page) == ["Senior Registered Nurse"]
    analyst.press("Registered Nurse", ".bars")
    jobs = analyst.page.locator("#tree .job > summary bdi").all_inner_texts()
    assert jobs == ["Registered Nurse", "Senior Registered Nurse"]


def test_names_stay_whole_and_markup_stays_text_on_a_phone(analyst):
    analyst.page.set_viewport_size({"width": 360, "height": 700})
    analyst.run({LONG: 2, MARKUP: 1})
    analyst.page.get_by_role("searchbox").fill("script")
    assert analyst.page.locator("#tree .line > bdi").all_inner_texts() == [MARKUP]
    assert analyst.page.locator("#tree b").count() == 0
    analyst.open("job", LONG)
    cut = "names => names.filter(name => name.scrollWidth > name.clientWidth).length"
    assert analyst.page.locator("th, summary bdi").evaluate_all(cut) == 0
    assert analyst.page.evaluate("document.documentElement.scrollWidth") == 360


def test_changes_name_both_runs_and_tell_new_jobs_from_new_spellings(analyst):
    analyst.run({"Senior Accountant": 5, "Plumber": 2, "Cook": 1})
    analyst.run({"Senior Accountant": 5, "Sr Accountant": 3, "Welder": 1, "Cook": 1})
    changes = analyst.page.locator("#changes")
    today = pd.Timestamp.now("UTC")
    assert changes.inner_text().count(f"{today.year} on in.csv") == 2
    headcounts = [text.split("\n") for text in changes.locator("#headcounts .line").all_inner_texts()]
    assert headcounts == [
        ["Senior Accountant", "5 → 8", "+3 rows"],
        ["Plumber", "2 → 0", "−2 rows"],
        ["Welder", "0 → 1", "+1 row"],
    ]
    for kind, title in (("New spellings", "Sr Accountant"), ("new jobs", "Welder")):
        fold = changes.locator("details", has_text=kind)
        fold.locator("summary").click()
        assert fold.locator(".line > bdi").inner_text() == title


def test_a_gap_is_drawn_on_the_side_of_zero_that_it_falls(analyst):
    pay = pd.DataFrame({"Title": "Cook", "Sex": [*"MMMMMMFFFFF"], "Pay": [*range(100, 106), *range(80, 85)]})
    pay.to_csv("pay.csv", index=False)
    assert invoke(["run", "pay.csv", "--out", "pay"]) == 0
    assert invoke(["compare", "pay", "--value", "Pay", "--by", "Sex", "--html", "gaps.html"]) == 0
    page = analyst.page
    page.goto(Path("gaps.html").resolve().as_uri())
    line, dot, zero = (page.locator(f".plot {part}").bounding_box() for part in ("i", "b", ":text-is('0')"))
    assert line["x"] < dot["x"] + dot["width"] / 2 < line["x"] + line["width"] < zero["x"]
