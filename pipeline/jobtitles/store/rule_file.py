"""A rule file whose entries can be changed as plain lists and dicts, and saved with all else as it was."""

from codecs import BOM_UTF8
from collections.abc import Iterator
from copy import deepcopy
from pathlib import Path
from typing import Any

import yaml

from jobtitles.errors import RulesError
from jobtitles.rulebook.yaml_file import Node, decode, parse_yaml, read_yaml_bytes
from jobtitles.store.disk import replace_file
from jobtitles.store.yaml_edits import Entry, edit_section


class RuleFile:
    """The file at a path, which need not exist.

    `file.listed("same").append(["Clerk", "Typist"])` and `file.named("labels")["Clerk"] = "Clk"` are edits.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self._content = read_yaml_bytes(path) if path.exists() else b""
        self._text = decode(self._content, str(path))
        mistakes: list[str] = []
        self._saved = _sections(parse_yaml(self._text, str(path), mistakes))
        if mistakes:
            raise RulesError(*mistakes)
        self.sections = deepcopy(self._saved)

    def listed(self, section: str) -> list[Any]:
        """The entries of a section such as `same`."""
        if not isinstance(entries := self.sections.setdefault(section, []), list):
            raise self._refusal()
        return entries

    def named(self, section: str) -> dict[str, Any]:
        """The entries of a section such as `clusters`."""
        if not isinstance(entries := self.sections.setdefault(section, {}), dict):
            raise self._refusal()
        return entries

    def title_lists(self, section: str) -> list[list[str]]:
        """The entries of `same` or `different` that list titles, and so switch nothing off."""
        return [
            entry.value for entry in _entries(self.sections.get(section, [])) if isinstance(entry.value, list)
        ]

    def title_lists_by_name(self, section: str) -> list[tuple[str, list[str]]]:
        """Likewise the entries of `clusters` or `labels`, where one title needs no brackets."""
        entries = _entries(self.sections.get(section, []))
        return [
            (name, [value] if isinstance(value, str) else value) for name, value in entries if name and value
        ]

    def added(self) -> list[tuple[str, Entry]]:
        """The section of each entry that is new, or has a new value."""
        return list(_only_in(self.sections, self._saved))

    def removed(self) -> list[tuple[str, Entry]]:
        """The section of each entry that is gone."""
        return [
            (section, entry)
            for section, entry in _only_in(self._saved, self.sections)
            if entry.name is None or entry.name not in self.sections[section]
        ]

    def content(self) -> bytes:
        """The edited file, once it is seen to read back as intended."""
        added, removed = self.added(), self.removed()
        if not (added or removed):
            return self._content
        text = self._text.replace("\r\n", "\n")
        text += "\n" if text and not text.endswith("\n") else ""
        try:
            for section in self.sections:
                new, gone = ([entry for at, entry in some if at == section] for some in (added, removed))
                text = edit_section(text, section, new, gone)
        except yaml.YAMLError:
            raise self._refusal() from None
        read_back = _sections(parse_yaml(text, "", mistakes := list[str]()))
        if mistakes or any(_only_in(read_back, self.sections)) or any(_only_in(self.sections, read_back)):
            raise self._refusal()
        text = text.replace("\n", "\r\n") if "\r\n" in self._text else text
        return text.encode("utf-8-sig" if self._content.startswith(BOM_UTF8) else "utf-8")

    def save(self) -> None:
        """Write it in one step, if it was edited."""
        if (content := self.content()) != self._content:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            replace_file(self.path, content)

    def _refusal(self) -> RulesError:
        return RulesError(
            f"{self.path} is written in a way that cannot be edited safely, so it was left as it is. "
            "Save the decisions --into a new file, and add that to your rules."
        )


def _sections(document: Node) -> dict[str, Any]:
    """A document as plain data, without the keys that have nothing under them."""
    sections = document.value if isinstance(document.value, dict) else {}
    return {name: _plain(node) for name, node in sections.items() if node.value != ""}


def _plain(node: Node) -> Any:
    if isinstance(node.value, dict):
        return {name: _plain(child) for name, child in node.value.items()}
    return list(map(_plain, node.value)) if isinstance(node.value, list) else node.value


def _only_in(sections: dict[str, Any], others: dict[str, Any]) -> Iterator[tuple[str, Entry]]:
    for section, value in sections.items():
        known = set(map(repr, _entries(others.get(section, []))))
        yield from ((section, entry) for entry in _entries(value) if repr(entry) not in known)


def _entries(section: Any) -> list[Entry]:
    if isinstance(section, dict):
        return [Entry(name, value) for name, value in section.items()]
    return [Entry(None, value) for value in (section if isinstance(section, list) else [section])]
