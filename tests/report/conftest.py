"""The pages in a real browser. Without one these tests skip, unless JOBTITLES_NEEDS_BROWSER is set."""

import os
import shlex
import shutil
from pathlib import Path

import pandas as pd
import pytest

from jobtitles.cli.main import invoke


@pytest.fixture(scope="package")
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


class Analyst:
    """Someone with a payroll, a browser and a terminal."""

    folder = Path("Jo's run")

    def __init__(self, page):
        self.page = page

    def run(self, rows_by_title):
        titles = [title for title, rows in rows_by_title.items() for _ in range(rows)]
        pd.DataFrame({"Title": titles, "Pay": 1}).to_csv("in.csv", index=False)
        assert invoke(["run", "in.csv", "--out", str(self.folder)]) == 0
        self.page.goto((self.folder / "report.html").resolve().as_uri())

    def press(self, name, within="body"):
        self.page.locator(within).get_by_role("button", name=name, exact=True).click()

    def open(self, kind, label):
        """Search for a cluster, role or job, and open it."""
        self.page.get_by_role("searchbox").fill(label)
        node = self.page.locator(f"#tree > div > .list > .{kind}").first
        if node.get_attribute("open") is None:
            node.locator("summary").first.click()
        return node

    def answer(self, verb, pick=None, **fields):
        """Fill in the open dialog."""
        dialog = self.page.get_by_role("dialog")
        if pick:
            dialog.get_by_role("searchbox").fill(pick)
            dialog.get_by_role("radio").first.check()
        if "text" in fields:
            dialog.get_by_role("textbox").fill(fields["text"])
        if "option" in fields:
            dialog.get_by_role("combobox").select_option(fields["option"])
        self.press(verb, "dialog")

    def go_on(self):
        """Download the decisions, run the page's command, reload, and return the new titles table."""
        with self.page.expect_download() as download:
            self.press("Download decisions")
        download.value.save_as(Path("Downloads", download.value.suggested_filename))
        assert invoke(shlex.split(self.page.locator("#command").inner_text())[1:]) == 0
        self.page.reload()
        return pd.read_parquet(self.folder / "titles.parquet").set_index("title")


@pytest.fixture
def analyst(browser, tmp_path, monkeypatch):
    """Any error in a page, or request for another file, fails the test."""
    monkeypatch.chdir(tmp_path)
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    Path("config.yaml").write_text("format: parquet")
    faults = []
    with browser.new_context(offline=True) as context:
        context.set_default_timeout(10_000)
        context.on("weberror", lambda error: faults.append(error.error))
        context.on("console", lambda message: faults.append(message.text))
        context.on("request", lambda request: request.url.endswith(".html") or faults.append(request.url))
        yield Analyst(context.new_page())
    assert not faults
