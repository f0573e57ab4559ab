"""The manual is true: its examples run, its tables show real results, and its links lead somewhere."""

import os
import re
import shlex
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest

import jobtitles
from jobtitles.cli.main import COMMANDS, invoke
from jobtitles.config import Config
from jobtitles.rulebook.sections import SECTIONS

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
COLUMN_OF_HEADING = {
    "Job": "job_label",
    "Role": "title_role",
    "Seniority": "title_seniority",
    "Function": "title_function",
    "SOC code": "title_soc",
    "Place": "title_place",
    "Tags": "title_tags",
}


def blocks(page, *languages):
    return re.findall(rf"^```({'|'.join(languages)})\n(.*?)^```", page.read_text(), re.MULTILINE | re.DOTALL)


def tables_of_titles(page):
    """Each table whose first heading is `Title`, as a list of rows."""
    for table in re.findall(r"^\| Title \|.*\n(?:\|.*\n)+", page.read_text(), re.MULTILINE):
        headings, _, *rows = [
            [cell.strip(" `") for cell in line.split("|")[1:-1]] for line in table.splitlines()
        ]
        yield [dict(zip(headings, row, strict=True)) for row in rows]


def anchors(page):
    headings = re.findall(r"^#+ (.+)", page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def leads_somewhere(link, page):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchor in anchors(target))


def run_line(line):
    """A `jobtitles` command runs in this process, which saves two seconds' start-up, unless it needs a pipe."""
    words = shlex.split(line, comments=True)
    with pytest.MonkeyPatch.context() as patch, ExitStack() as files:
        while words and re.match(r"[A-Z_]+=", words[0]):
            patch.setenv(*words.pop(0).split("=", 1))
        if words[:1] != ["jobtitles"] or {"|", "<", "&&"} & set(words):
            return subprocess.run(line, shell=True).returncode
        if ">" in words:
            *words, _, name = words
            patch.setattr(sys, "stdout", files.enter_context(Path(name).open("w", encoding="utf-8")))
        return invoke(words[1:])


@pytest.mark.parametrize(
    "page", [page for page in PAGES if blocks(page, "sh", "python")], ids=lambda p: p.name
)
def test_the_examples_of_a_page_run(page, tmp_path, monkeypatch):
    """In order, in a folder made by `jobtitles init`."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)
    jobtitles.init()
    names = {}
    for language, code in blocks(page, "sh", "python"):
        if language == "python":
            exec(code, names)
        else:
            for line in code.replace("\\\n", " ").splitlines():
                assert run_line(line) == 0, line


def test_the_rule_files_in_the_manual_are_valid_and_pass_their_examples(tmp_path):
    examples = 0
    for _, rules in blocks(ROOT / "docs/rules.md", "yaml"):
        (tmp_path / "rules.yaml").write_text(rules)
        examples += jobtitles.check(rules=tmp_path / "rules.yaml").examples
    assert examples == 2


@pytest.mark.parametrize(("name", "count"), [("README.md", 1), ("docs/titles.md", 2)])
def test_a_table_of_titles_shows_what_a_run_on_them_gives(name, count):
    tables = list(tables_of_titles(ROOT / name))
    assert len(tables) == count
    for table in tables:
        found = jobtitles.run([row["Title"] for row in table]).rows
        found = found.rename(columns={"title": "Title"} | {v: k for k, v in COLUMN_OF_HEADING.items()})
        assert found[list(table[0])].to_dict("records") == table


@pytest.mark.parametrize(
    ("page", "names"),
    [
        ("docs/commands.md", [*(command.name for command in COMMANDS), *Config.model_fields]),
        ("docs/rules.md", [section for section in SECTIONS if not section.startswith("place_words.")]),
        ("data/README.md", [path.name for path in ROOT.glob("data/[a-z]*.*")]),
    ],
    ids=["commands and settings", "rule keys", "data files"],
)
def test_a_reference_page_leaves_nothing_out(page, names):
    text = (ROOT / page).read_text()
    assert [name for name in names if not re.search(rf"`{re.escape(name)}[` ]", text)] == []


@pytest.mark.parametrize(
    "page",
    [*PAGES, ROOT / "data/README.md", ROOT / "CHANGELOG.md"],
    ids=lambda page: str(page.relative_to(ROOT)),
)
def test_every_link_leads_somewhere(page):
    links = re.findall(r"\]\((?!https?:)([^)]+)\)", page.read_text())
    assert [link for link in links if not leads_somewhere(link, page)] == []


def test_every_page_that_the_code_names_exists():
    sources = [
        *ROOT.glob("pipeline/**/*.py"),
        *ROOT.glob("scripts/*.py"),
        *ROOT.glob("rules/*.yaml"),
        *ROOT.glob("data/*.yaml"),
    ]
    named = {page for source in sources for page in re.findall(r"docs/\w+\.md", source.read_text())}
    assert named
    assert [page for page in named if not (ROOT / page).exists()] == []
