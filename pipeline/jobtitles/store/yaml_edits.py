"""Add, change and remove entries in the text of a YAML file, and leave every other character as it is.

A YAML library would write the whole file anew. Here it only says where things stand.
"""

import re
import sys
from collections.abc import Sequence
from typing import Any, NamedTuple

import yaml

_GAP = r"(?:\s|#[^\n]*\n)*"


class Entry(NamedTuple):
    """One entry of a section. Those of a list have no name."""

    name: str | None
    value: Any

    def __str__(self) -> str:
        return one_line(self.value) if self.name is None else f"{one_line(self.name)}: {one_line(self.value)}"


def one_line(value: Any) -> str:
    """A value as YAML that may stand anywhere.

    >>> one_line(["Clerk, Senior", "no", "Cook"])
    "['Clerk, Senior', 'no', Cook]"
    """
    text = yaml.safe_dump(
        [value], default_flow_style=True, allow_unicode=True, sort_keys=False, width=sys.maxsize
    )
    return text.strip()[1:-1]


def edit_section(text: str, section: str, added: Sequence[Entry], removed: Sequence[Entry]) -> str:
    """The text with these entries out of a section, and those in it. One with a name replaces its namesake."""
    if not (added or removed):
        return text
    new = {entry.name or str(entry): entry for entry in added}
    gone = {entry.name or str(entry) for entry in removed}
    _, node = _find(text, section)
    for name, first, value in reversed(_entries(node)):
        if name in new and _is_on_one_line(first, value):
            text = text[: first.start_mark.index] + str(new.pop(name)) + text[_end(value) :]
        elif name in new or name in gone:
            text = _remove(text, first.start_mark.index, _end(value), _is_in_brackets(node))
    return _add(text, section, list(new.values())) if new else text


def _find(text: str, section: str) -> tuple[yaml.Node | None, yaml.Node | None]:
    """The document, and the value of one of its keys."""
    root = yaml.compose(text, yaml.SafeLoader)
    pairs = root.value if isinstance(root, yaml.MappingNode) else []
    return root, next((value for key, value in pairs if key.value == section), None)


def _entries(section: yaml.Node | None) -> list[tuple[str, yaml.Node, yaml.Node]]:
    """What each entry goes by, which in a list is its text; the node that opens it; and its value."""
    if isinstance(section, yaml.MappingNode):
        return [(key.value, key, value) for key, value in section.value]
    lists = section.value if isinstance(section, yaml.SequenceNode) else []
    return [
        (one_line([title.value for title in entry.value]), entry, entry)
        for entry in lists
        if isinstance(entry, yaml.SequenceNode) and all(isinstance(t, yaml.ScalarNode) for t in entry.value)
    ]


def _add(text: str, section: str, entries: list[Entry]) -> str:
    root, node = _find(text, section)
    margin = " " * root.start_mark.column if isinstance(root, yaml.MappingNode) else ""
    is_list = entries[0].name is None
    if node and _is_in_brackets(node):
        return _add_in_brackets(text, node, [f"\n{margin}  {entry}" for entry in entries])
    if root and _is_in_brackets(root):
        opening, closing = "[]" if is_list else "{}"
        return _add_in_brackets(
            text, root, [f"\n  {section}: {opening}{', '.join(map(str, entries))}{closing}"]
        )
    if node is None:
        text += f"\n{margin}{section}:\n" if text else f"{section}:\n"
        at, margin = len(text), margin + "  "
    elif isinstance(node, yaml.CollectionNode):
        first_line = text[text.rfind("\n", 0, node.start_mark.index) + 1 :]
        at, margin = _line_end(text, _end(node)), re.findall(" *", first_line)[0]
    else:
        at, margin = _line_end(text, _end(node)), margin + "  "
    return text[:at] + "".join(f"{margin}{'- ' * is_list}{entry}\n" for entry in entries) + text[at:]


def _add_in_brackets(text: str, node: yaml.Node, entries: list[str]) -> str:
    close = _end(node) - 1
    text = text[:close] + ",".join(entries) + text[close:]
    if not node.value:
        return text
    last = _end(_last_value(node))
    return text if re.match(f"{_GAP},", text[last:close]) else f"{text[:last]},{text[last:]}"


def _remove(text: str, start: int, end: int, is_in_brackets: bool) -> str:
    if is_in_brackets:
        return text[:start] + re.sub(f"^({_GAP}),", r"\1", text[end:])
    # As a comment, it keeps any remark beside it.
    start, end = text.rfind("\n", 0, start) + 1, _line_end(text, end)
    return text[:start] + re.sub(r"(?m)^( *)(?=\S)", r"\1# ", text[start:end]) + text[end:]


def _is_in_brackets(node: yaml.Node | None) -> bool:
    return isinstance(node, yaml.CollectionNode) and bool(node.flow_style)


def _is_on_one_line(first: yaml.Node, last: yaml.Node) -> bool:
    return bool(first.start_mark.line == last.end_mark.line)


def _last_value(node: yaml.Node) -> yaml.Node:
    last: yaml.Node = node.value[-1][1] if isinstance(node, yaml.MappingNode) else node.value[-1]
    return last


def _end(node: yaml.Node) -> int:
    """Where its text ends. The library counts the comments after a block as part of it."""
    if isinstance(node, yaml.CollectionNode) and not node.flow_style:
        return _end(_last_value(node))
    return int(node.end_mark.index)


def _line_end(text: str, at: int) -> int:
    return text.index("\n", at - 1) + 1
