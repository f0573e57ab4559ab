"""What each section of a rule file may hold: from a YAML document to its rules, and every mistake in it."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from jobtitles.errors import RulesError, did_you_mean
from jobtitles.rulebook.official_codes import CODES, mistake_in
from jobtitles.rulebook.patterns import check_pattern
from jobtitles.rulebook.rule import Forms, Meaning, Pattern, Reach, Rule, Words
from jobtitles.rulebook.yaml_file import Node

CONTEXT_CLASSES = ("<role>", "<level>", "<number>", "<start>", "<end>", "<later role>")
NUMBER_SHAPES = ("<n>", "<id>", "<year>", "<money>")
REACHES = {name.lower(): reach for name, reach in Reach.__members__.items()}
PLACE_WORDS = (
    *("at_end", "states", "after_a_place", "leading_to_a_place", "before_a_place", "parts", "sites"),
    *(
        "companies",
        "numbered",
        "employers_after",
        "employers_before",
        "at_start",
        "organisations",
        "kinds_of_site",
        "roles_by_site",
        "work_after",
    ),
)


def _text(node: Node) -> str:
    if not isinstance(node.value, str):
        raise RulesError(f"{node.where}: expected text. Put it in quotes if it holds a colon or brackets.")
    return node.value


def _items(node: Node) -> list[Node]:
    return node.value if isinstance(node.value, list) else [node]


def _texts(node: Node) -> Words:
    return tuple(_text(item) for item in _items(node))


def _fields(node: Node, required: str, *optional: str) -> dict[str, Node]:
    allowed = (required, *optional)
    fields = node.value if isinstance(node.value, dict) else {}
    if unknown := [_unknown_key(key, fields[key], allowed) for key in fields if key not in allowed]:
        raise RulesError(*unknown)
    if required not in fields:
        raise RulesError(f"{node.where}: expected text, or {{{required}: ...}}.")
    return fields


def _meaning(node: Node) -> Meaning:
    if node.value == "":
        raise RulesError(f"{node.where}: write what it stands for, or null to leave it alone.")
    if isinstance(node.value, str):
        return Meaning(node.value)
    fields = _fields(node, "means", "before", "after")
    before, after = (_texts(fields[side]) if side in fields else () for side in ("before", "after"))
    for word in before + after:
        if word.startswith("<") and word not in CONTEXT_CLASSES:
            raise RulesError(f"{node.where}: {word} is no class. Allowed: {', '.join(CONTEXT_CLASSES)}.")
    return Meaning(_text(fields["means"]), before, after)


def _each(read: Callable[[Node], object], node: Node) -> tuple[object, ...]:
    """Every item of a list, or the mistakes in all of them."""
    values, mistakes = [], []
    for item in _items(node):
        try:
            values.append(read(item))
        except RulesError as error:
            mistakes.append(str(error))
    if mistakes:
        raise RulesError(*mistakes)
    return tuple(values)


def _tag_form(node: Node) -> str | Pattern | Forms:
    if isinstance(node.value, str):
        return node.value
    keys = node.value if isinstance(node.value, dict) else {}
    if reach := next((key for key in keys if key in REACHES), None):
        return _forms(_fields(node, reach, "unless"), reach)
    source = _pattern(_fields(node, "pattern", *REACHES)["pattern"])
    check_pattern(f"(?:{source})", node.where)  # as it will stand, between the edges of words
    return Pattern(source)


def _forms(fields: dict[str, Node], reach: str) -> Forms:
    texts = _texts(fields[reach])
    for shape in re.findall(r"<\w*>?", " ".join(texts)):
        if shape not in NUMBER_SHAPES:
            allowed = ", ".join(NUMBER_SHAPES)
            raise RulesError(f"{fields[reach].where}: {shape} is no shape of a number. Allowed: {allowed}.")
    return Forms(texts, REACHES[reach], _texts(fields["unless"]) if "unless" in fields else ())


def _pattern(node: Node) -> str:
    check_pattern(_text(node), node.where)
    return _text(node)


def _titles(node: Node) -> Words:
    if len(_items(node)) < 2:
        raise RulesError(
            f"{node.where}: list two titles or more, such as - [Accountant II, Senior Accountant]."
        )
    return _texts(node)


def _one_title(node: Node) -> Words:
    if not isinstance(node.value, str) or not node.value:
        raise RulesError(
            f"{node.where}: after the label, write one title of its job, as in Accounts Payable: A/P."
        )
    return (node.value,)


def _codes(node: Node) -> dict[str, str]:
    """The codes that an `occupations` rule gives. `null` stands for no code."""
    if not isinstance(node.value, dict) or not node.value:
        raise RulesError(f"{node.where}: write its codes, such as {{soc: 33-9092, function: public-safety}}.")
    codes, mistakes = {}, []
    for field, child in node.value.items():
        if field not in CODES:
            mistakes.append(_unknown_key(field, child, tuple(CODES)))
        elif child.value is not None and (mistake := mistake_in(field, _text(child))):
            mistakes.append(f"{child.where}: {mistake}")
        else:
            codes[field] = "" if child.value is None else _text(child)
    if mistakes:
        raise RulesError(*mistakes)
    return codes


# A section is a list of entries, or a mapping from names to values; the function reads one of them.
LISTS: dict[str, Callable[[Node], str | Words]] = {
    "missing": _text,
    "punctuation.keep": _text,
    "glue.drop": _text,
    "glue.keep_in": _text,
    "glue.splits": _text,
    "glue.lists": _text,
    "levels": _text,
    "levels_after_role": _text,
    "not_levels": _text,
    "roles": _text,
    "weak_roles": _text,
    "acronyms": _text,
    "tag_fillers": _text,
    "not_tags": _text,
    "places": _text,
    "not_places": _text,
    **{f"place_words.{name}": _text for name in PLACE_WORDS},
    "extract": _pattern,
    "same": _titles,
    "different": _titles,
}
MAPPINGS: dict[str, Callable[[Node], object]] = {
    "punctuation.replace": _text,
    "abbreviations": partial(_each, _meaning),
    "plurals": _text,
    "tags": partial(_each, _tag_form),
    "labels": _one_title,
    "seniority": _texts,
    "clusters": _texts,
    "occupations": _codes,
    "examples": _text,
}
SECTIONS = (*LISTS, *MAPPINGS)


def read_rules(document: Node, builtin: bool, mistakes: list[str]) -> list[Rule]:
    """The well-formed rules of one file, in order. The others are described in `mistakes`."""
    return list(_Reader(builtin, mistakes).group(document, prefix=""))


@dataclass(frozen=True)
class _Reader:
    builtin: bool
    mistakes: list[str]

    def group(self, node: Node, prefix: str) -> Iterator[Rule]:
        """The whole file, or a key such as `glue` that holds sections."""
        inside = [section for section in SECTIONS if section.startswith(prefix)]
        allowed = tuple(sorted({section.removeprefix(prefix).split(".")[0] for section in inside}))
        if node.value is None:
            yield from (self._rule(section, "", None, node) for section in inside)
        elif isinstance(node.value, dict):
            for key, child in node.value.items():
                if key not in allowed:
                    self.mistakes.append(_unknown_key(key, child, allowed))
                elif prefix + key in SECTIONS:
                    yield from self._section(prefix + key, child)
                else:
                    yield from self.group(child, f"{key}.")
        elif node.value:
            self.mistakes.append(f"{node.where}: expected keys here. Allowed: {', '.join(allowed)}.")

    def _section(self, section: str, node: Node) -> Iterator[Rule]:
        if node.value is None:
            yield self._rule(section, "", None, node)
        elif node.value:
            for entry in _items(node):
                pairs = entry.value.items() if isinstance(entry.value, dict) else [("", entry)]
                for name, child in pairs:
                    try:
                        yield self._entry(section, name, child)
                    except RulesError as error:
                        self.mistakes.append(str(error))

    def _entry(self, section: str, name: str, node: Node) -> Rule:
        if name and node.value is None:
            return self._rule(section, name, None, node)
        if section in MAPPINGS:
            if not name:
                raise RulesError(f'{node.where}: under {section}, write one "name: value" a line.')
            return self._rule(section, name, MAPPINGS[section](node), node)
        if name:
            raise RulesError(f'{node.where}: {section} is a list. Quote the entry, or write "{name}: null".')
        # In a list, `null` can only be the word: `missing: [none, null]`.
        value = LISTS[section](Node("null", node.file, node.line) if node.value is None else node)
        return self._rule(section, value if isinstance(value, str) else " | ".join(value), value, node)

    def _rule(self, section: str, name: str, value: object, node: Node) -> Rule:
        return Rule(section, name, value, node.file, node.line, self.builtin)


def _unknown_key(key: str, node: Node, allowed: Words) -> str:
    return (
        f'{node.where}: "{key}" is not a key here.{did_you_mean(key, allowed)} Allowed: {", ".join(allowed)}.'
    )
