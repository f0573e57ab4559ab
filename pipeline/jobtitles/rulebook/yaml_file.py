"""YAML as people mean it: every value is text, knows its line, and is defined once.

A standard loader would turn `no` into False and `010` into 8, and let a repeated key win silently.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

import yaml

from jobtitles.errors import InputError, RulesError, did_you_mean
from jobtitles.words import decoding

# Limits, far above any file written by hand or by `review`, that keep a refusal quick.
MAX_BYTES = 5_000_000
MAX_VALUES = 500_000  # counted with aliases written out
MAX_DEPTH = 20


@dataclass(frozen=True, slots=True)
class Node:
    """A value and its place, such as `my-rules.yaml:14`. `null` is None; a blank is empty text."""

    value: "str | list[Node] | dict[str, Node] | None"
    file: str
    line: int

    @property
    def where(self) -> str:
        return f"{self.file}:{self.line}"


def read_yaml_bytes(path: Path) -> bytes:
    """The content of a rule or config file, or a RulesError that says why it cannot be had."""
    try:
        with path.open("rb") as file:
            content = file.read(MAX_BYTES + 1)
    except OSError as error:
        hint = did_you_mean(str(path), map(str, path.parent.glob("*.y*ml")))
        raise RulesError(f"{path}: {error.strerror}.{hint or ' Check the path.'}") from None
    if len(content) > MAX_BYTES:
        raise RulesError(f"{path} is over the limit of {MAX_BYTES:,} bytes. Split it into several files.")
    return content


def decode(content: bytes, file: str) -> str:
    """The text of a rule or config file, in whatever encoding it was saved."""
    try:
        return decoding.decode(content, file, "Save the file as UTF-8.")
    except InputError as error:
        raise RulesError(str(error)) from None


def parse_yaml(content: str, file: str, mistakes: list[str]) -> Node:
    """The document in `content`. What is wrong with it is added to `mistakes`."""
    builder = _Builder(yaml.parse(content, Loader=yaml.CSafeLoader), file, mistakes)
    try:
        documents = [builder.build(next(builder.events)) for _ in builder.documents()]
        if len(documents) > 1:
            mistakes.append(f'{documents[1].where}: a file holds one document. Remove the "---" above.')
        return documents[0] if documents else Node("", file, 1)
    except yaml.MarkedYAMLError as error:
        mark = error.context_mark if "flow" in str(error.context) else error.problem_mark
        mistakes.append(
            f"{file}:{mark.line + 1 if mark else 1}: this is not valid YAML ({error.problem}). "
            "Indent with spaces, close brackets, and quote text that holds : # & * or a leading symbol."
        )
    except yaml.YAMLError:
        mistakes.append(f"{file} is not text. Save it as plain text, in UTF-8.")
    except RulesError as error:
        mistakes.append(str(error))
    return Node("", file, 1)


@dataclass
class _Builder:
    """Builds nodes from the parser's events, so that limits apply before anything has grown."""

    events: Iterator[yaml.Event]
    file: str
    mistakes: list[str]
    values: int = 0
    anchors: dict[str, tuple[Node, int]] = field(default_factory=dict)

    def documents(self) -> Iterator[yaml.Event]:
        return (event for event in self.events if isinstance(event, yaml.DocumentStartEvent))

    def build(self, event: yaml.Event, depth: int = 0) -> Node:
        assert isinstance(event, yaml.NodeEvent)
        line, before = event.start_mark.line + 1 if event.start_mark else 1, self.values
        if depth > MAX_DEPTH or self.values > MAX_VALUES:
            raise RulesError(
                f"{self.file}:{line}: over the limit of {MAX_VALUES:,} values (aliases written out) "
                f"or {MAX_DEPTH} levels of nesting. Use fewer aliases, or split the file."
            )
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise RulesError(
                    f'{self.file}:{line}: "*{event.anchor}" names no anchor. Quote it if it is text.'
                )
            node, size = self.anchors[event.anchor]
            self.values += size
            return node
        self.values += 1
        if isinstance(event, yaml.ScalarEvent):
            is_null = not event.style and event.value in ("null", "Null", "NULL", "~")
            node = Node(None if is_null else event.value, self.file, line)
        elif isinstance(event, yaml.SequenceStartEvent):
            node = Node(list(self._children(depth)), self.file, line)
        else:
            node = Node(self._mapping(depth), self.file, line)
        if event.anchor:
            self.anchors[event.anchor] = node, self.values - before
        return node

    def _children(self, depth: int) -> Iterator[Node]:
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            yield self.build(event, depth + 1)

    def _mapping(self, depth: int) -> dict[str, Node]:
        mapping: dict[str, Node] = {}
        children = self._children(depth)
        for key, child in zip(children, children, strict=True):
            name = "null" if key.value is None else key.value
            if not isinstance(name, str):
                self.mistakes.append(f"{key.where}: a key must be text. Put it in quotes.")
            elif name in mapping:
                self.mistakes.append(defined_twice(name, key.where, mapping[name].line))
            else:
                mapping[name] = Node(child.value, key.file, key.line)
        return mapping


def defined_twice(name: str, where: str, first_line: int) -> str:
    return f'{where}: "{name}" is defined twice (first on line {first_line}). Remove one.'
