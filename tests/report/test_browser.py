"""The pages in a real browser. Without one these skip, unless JOBTITLES_NEEDS_BROWSER is set."""

import csv
import os
import shutil
from pathlib import Path

import pandas as pd
import pytest

from jobtitles.cli.main import invoke

MARKUP = "</script><b>x"
# The same words in another order are a doubtful pair. One of the two would run in a spreadsheet.
PAIR = {'=Manager "Assistant"', "Assistant Manager"}
TITLES = [*["Sr Accountant"] * 3, "Senior Accountant", "Accountant", "Plumber", MARKUP, *sorted(PAIR)]


@pytest.fixture(scope="module")
def browser():
    give_up = pytest.fail if os.environ.get("JOBTITLES_NEEDS_BROWSER") else pytest.skip
    program = next(filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None)
    if program is None:
        give_up("the page is not tested in a browser: Chromium is not on PATH")
    try:
        from playwright.sync_api import sync_playwright
    except ImportError:
        give_up("the page is not tested in a browser: Playwright is not installed")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture
def page(browser, tmp_path, monkeypatch):
    """The report of a run on TITLES. Any error in the page, or request for another file, fails the test."""
    monkeypatch.chdir(tmp_path)
    pd.DataFrame({"Title": TITLES, "Pay": 1}).to_csv("in.csv", index=False)
    assert invoke(["run", "in.csv"]) == 0
    faults = []
    with browser.new_context(offline=True) as context:
        page = context.new_page()
        page.set_default_timeout(10_000)
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda message: faults.append(message.text))
        page.on("request", lambda request: request.url.endswith(".html") or faults.append(request.url))
        page.goto(Path("out/report.html").resolve().as_uri())
        yield page
    assert not faults


def test_search_and_open_a_cluster_by_keyboard(page):
    page.get_by_role("searchbox").fill("sr ACCOUNT")
    assert page.locator("#tree summary bdi").all_inner_texts() == ["Accountant", "Senior Accountant"]
    assert page.locator("#tree .title > bdi").all_inner_texts() == ["Sr Accountant", "Senior Accountant"]
    assert "sr → senior built-in abbreviations" in page.locator("#tree .title").first.inner_text()

    page.get_by_role("searchbox").fill("")
    assert page.locator(".job").count() == 0
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    page.locator(".job").first.wait_for()
    assert page.locator(".job summary bdi").all_inner_texts() == ["Senior Accountant", "Accountant"]


def test_markup_in_a_title_shows_as_text_even_on_a_phone(page):
    page.set_viewport_size({"width": 360, "height": 700})
    page.get_by_role("searchbox").fill("script")
    assert page.locator("#tree .title > bdi").all_inner_texts() == [MARKUP]
    assert page.locator("#tree b").count() == 0
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_a_decision_made_on_the_page_holds_in_the_next_run(page):
    def jobs_of_pair():
        rows = pd.read_csv("out/rows.csv")
        return rows["job_key"][rows["Title"].str.contains("Manager")].nunique()

    assert jobs_of_pair() == 2
    page.get_by_role("button", name="Different").click()
    page.get_by_role("button", name="Same").click()
    with page.expect_download() as download:
        page.get_by_role("button", name="Download decisions").click()
    download.value.save_as("decisions.csv")

    ours, theirs = (
        list(csv.DictReader(Path(name).read_text("utf-8-sig").splitlines()))
        for name in ("out/review.csv", "decisions.csv")
    )
    assert theirs == [ours[0] | {"decision": "yes"}]
    assert '\'=Manager "Assistant"' in theirs[0].values()

    assert invoke(["review", "decisions.csv", "--into", "rules.yaml"]) == 0
    assert invoke(["run", "in.csv", "--rules", "rules.yaml"]) == 0
    assert jobs_of_pair() == 1
    page.reload()
    assert "No pair of titles is in doubt" in page.locator("#review").inner_text()
    page.locator("#changes summary", has_text="merged").click()
    assert "rules.yaml" in page.locator("#changes .title").inner_text()


def test_a_gap_is_drawn_on_the_side_of_zero_that_it_falls(page):
    pay = pd.DataFrame({"Title": "Cook", "Sex": [*"MMMMMMFFFFF"], "Pay": [*range(100, 106), *range(80, 85)]})
    pay.to_csv("pay.csv", index=False)
    assert invoke(["run", "pay.csv", "--out", "pay"]) == 0
    assert invoke(["compare", "pay", "--value", "Pay", "--by", "Sex", "--html", "gaps.html"]) == 0
    page.goto(Path("gaps.html").resolve().as_uri())
    line, dot, zero = (page.locator(f".plot {part}").bounding_box() for part in ("i", "b", ":text-is('0')"))
    assert line["x"] < dot["x"] + dot["width"] / 2 < line["x"] + line["width"] < zero["x"]
