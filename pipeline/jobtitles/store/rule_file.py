"""Add and remove `same` and `different` rules in the text of a rule file, and leave all else as it is.

A YAML library would write the whole file anew. Here it only says where things stand.
"""

import re
import sys
from codecs import BOM_UTF8
from collections.abc import Sequence
from pathlib import Path

import yaml

from jobtitles.errors import RulesError
from jobtitles.rulebook.rule import Rule, Words
from jobtitles.rulebook.sections import read_rules
from jobtitles.rulebook.yaml_file import decode, parse_yaml
from jobtitles.store.disk import replace_file

_GAP = r"(?:\s|#[^\n]*\n)*"


def edit_rule_file(path: Path, added: Sequence[Rule], removed: Sequence[Rule]) -> None:
    """Write the edited file in one step, once it is seen to read back as intended. It need not exist."""
    content = path.read_bytes() if path.exists() else b""
    text = decode(content, str(path))
    try:
        edited = _edited(text, added, removed)
    except yaml.YAMLError:
        edited = text
    intended = (_entries(text) - set(map(_entry, removed))) | set(map(_entry, added))
    if _entries(edited) != intended:
        raise RulesError(
            f"{path} is written in a way that cannot be edited safely, so it was left as it is. "
            "Save the decisions --into a new file, and add that to your rules."
        )
    path.parent.mkdir(parents=True, exist_ok=True)
    replace_file(path, edited.encode("utf-8-sig" if content.startswith(BOM_UTF8) else "utf-8"))


def _entries(text: str) -> set[object]:
    """What a file says, and what is wrong with it."""
    mistakes: list[str] = []
    rules = read_rules(parse_yaml(text, "", mistakes), False, mistakes)
    return {*map(_entry, rules), *mistakes}


def _entry(rule: Rule) -> object:
    return rule.section, rule.name, rule.value


def _edited(original: str, added: Sequence[Rule], removed: Sequence[Rule]) -> str:
    text = original.replace("\r\n", "\n")
    text += "\n" if text and not text.endswith("\n") else ""
    for section in ("same", "different"):
        if unwanted := [rule.value for rule in removed if rule.section == section]:
            text = _remove(text, section, unwanted)
        if entries := [_flow_list(rule.value) for rule in added if rule.section == section]:
            text = _add(text, section, entries)
    return text.replace("\n", "\r\n") if "\r\n" in original else text


def _flow_list(titles: Words) -> str:
    line = yaml.safe_dump(list(titles), default_flow_style=True, allow_unicode=True, width=sys.maxsize)
    return line.strip()


def _find(text: str, section: str) -> tuple[yaml.Node | None, yaml.Node | None]:
    """The document, and the value of one of its keys."""
    root = yaml.compose(text, yaml.SafeLoader)
    pairs = root.value if isinstance(root, yaml.MappingNode) else []
    return root, next((value for key, value in pairs if key.value == section), None)


def _add(text: str, section: str, entries: list[str]) -> str:
    root, listed = _find(text, section)
    margin = " " * root.start_mark.column if isinstance(root, yaml.MappingNode) else ""
    if isinstance(listed, yaml.SequenceNode) and listed.flow_style:
        return _add_in_brackets(text, listed, [f"\n{margin}  {entry}" for entry in entries])
    if isinstance(root, yaml.MappingNode) and root.flow_style:
        return _add_in_brackets(text, root, [f"\n  {section}: [{', '.join(entries)}]"])
    if listed is None:
        text += f"\n{margin}{section}:\n" if text else f"{section}:\n"
        at, margin = len(text), margin + "  "
    elif isinstance(listed, yaml.SequenceNode):
        at = _line_end(text, _end(listed))
        margin = re.findall(r"(?m)^( *)-\s", text[text.rfind("\n", 0, listed.start_mark.index) + 1 :])[0]
    else:
        at, margin = _line_end(text, _end(listed)), margin + "  "
    return text[:at] + "".join(f"{margin}- {entry}\n" for entry in entries) + text[at:]


def _add_in_brackets(text: str, node: yaml.Node, entries: list[str]) -> str:
    close = _end(node) - 1
    text = text[:close] + ",".join(entries) + text[close:]
    if not node.value:
        return text
    last = _end(node.value[-1][1] if isinstance(node, yaml.MappingNode) else node.value[-1])
    return text if re.match(f"{_GAP},", text[last:close]) else f"{text[:last]},{text[last:]}"


def _remove(text: str, section: str, unwanted: list[Words]) -> str:
    _, listed = _find(text, section)
    if not isinstance(listed, yaml.SequenceNode):
        return text
    for entry in reversed(listed.value):
        if isinstance(entry, yaml.SequenceNode) and tuple(title.value for title in entry.value) in unwanted:
            start, end = entry.start_mark.index, _end(entry)
            if listed.flow_style:
                text = text[:start] + re.sub(f"^({_GAP}),", r"\1", text[end:])
            else:
                # As a comment, it keeps any remark beside it.
                start, end = text.rfind("\n", 0, start) + 1, _line_end(text, end)
                text = text[:start] + re.sub(r"(?m)^( *)(?=\S)", r"\1# ", text[start:end]) + text[end:]
    return text


def _end(node: yaml.Node) -> int:
    """Where its text ends. The library counts the comments after a block list as part of it."""
    if isinstance(node, yaml.SequenceNode) and not node.flow_style:
        return _end(node.value[-1])
    return int(node.end_mark.index)


def _line_end(text: str, at: int) -> int:
    return text.index("\n", at - 1) + 1
