"""Every `sh` and `python` block of the manual runs, page by page, in a folder made by `jobtitles init`."""

import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

import jobtitles
from jobtitles.cli.main import invoke

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def blocks(page, *languages):
    return re.findall(rf"^```({'|'.join(languages)})\n(.*?)^```", page.read_text(), re.MULTILINE | re.DOTALL)


def run_line(line):
    """A `jobtitles` command runs in this process, which saves a second's start-up."""
    words = shlex.split(line, comments=True)
    if words[:1] == ["jobtitles"] and not {">", "|", "<", "&&"} & set(words):
        return invoke(words[1:])
    return subprocess.run(line, shell=True).returncode


@pytest.mark.parametrize(
    "page", [page for page in PAGES if blocks(page, "sh", "python")], ids=lambda p: p.name
)
def test_the_examples_of_a_page_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)
    jobtitles.init()
    names = {}
    for language, code in blocks(page, "sh", "python"):
        if language == "python":
            exec(code, names)
        elif "<<" in code or "export " in code:
            subprocess.run(["bash", "-e", "-c", code], check=True)
        else:
            for line in code.replace("\\\n", " ").splitlines():
                assert run_line(line) == 0, line


def test_the_rule_file_in_the_manual_passes_its_own_examples(tmp_path):
    ((_, rules),) = blocks(ROOT / "docs/rules.md", "yaml")
    (tmp_path / "rules.yaml").write_text(rules)
    assert jobtitles.check(rules=tmp_path / "rules.yaml").examples == 2


def test_the_readme_shows_what_the_sample_really_gives():
    table = re.findall(
        r"^\| `(.+?)` \| (.+?) \| (.+?) \| (.+?) \|$", (ROOT / "README.md").read_text(), re.MULTILINE
    )
    titles = jobtitles.run(ROOT / "data/sample.csv").titles.set_index("title")
    assert len(table) > 5
    for title, *shown in table:
        assert titles.loc[title, ["canonical_title", "job_label", "cluster_label"]].tolist() == shown


@pytest.mark.parametrize(
    "page", [*PAGES, ROOT / "data/README.md"], ids=lambda page: str(page.relative_to(ROOT))
)
def test_every_link_leads_somewhere(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text())
    assert [target for target in targets if not (page.parent / target).exists()] == []
