"""Find and read rule files, and report all their mistakes at once."""

import hashlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from importlib import resources
from os import PathLike
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from jobtitles.errors import RulesError
from jobtitles.rulebook.book import Rulebook, compile_rules
from jobtitles.rulebook.rule import Rule
from jobtitles.rulebook.sections import read_rules
from jobtitles.rulebook.yaml_file import decode, parse_yaml, read_yaml_bytes

RuleSource = str | PathLike[str] | Mapping[str, Any]
RuleSources = RuleSource | Sequence[RuleSource]

# Enough to fix a file in one go, without burying the first under a thousand echoes of it.
MAX_MISTAKES_SHOWN = 50


class _File(NamedTuple):
    name: str
    content: bytes
    builtin: bool


def load_rules(
    sources: RuleSources = (), builtin: bool = True, edited: Mapping[Path, bytes] | None = None
) -> Rulebook:
    """The built-in rules, then each file, folder or mapping in `sources` layered over them in order.

    Files are read on every call, so an edit always takes effect, but compiled only when they differ.
    `edited` has the content to take instead for some of them, by their resolved paths.
    """
    listed = [sources] if isinstance(sources, str | PathLike | Mapping) else sources
    return _compile(tuple(file for source in listed for file in _files(source, edited or {})), builtin)


def restore_rules(users_files: Iterable[tuple[str, str]], builtin: bool) -> Rulebook:
    """The rulebook whose `users_files` a run has stored, without the files themselves."""
    return _compile(tuple(_File(name, text.encode(), builtin=False) for name, text in users_files), builtin)


def _files(source: RuleSource, edited: Mapping[Path, bytes]) -> Iterator[_File]:
    if isinstance(source, Mapping):
        yield _File("rules", yaml.safe_dump(dict(source), sort_keys=False).encode(), builtin=False)
        return
    path = Path(source)
    paths = sorted(filter(_is_rule_file, path.iterdir())) if path.is_dir() else [path]
    if not paths:
        raise RulesError(f"{path} holds no .yaml file. Name a rule file, or a folder of them.")
    for file in paths:
        content = edited[file.resolve()] if file.resolve() in edited else read_yaml_bytes(file)
        yield _File(str(file), content, builtin=False)


def _is_rule_file(path: Path) -> bool:
    return path.suffix.lower() in (".yaml", ".yml") and not path.name.startswith(".")


@cache
def _builtin_files() -> tuple[_File, ...]:
    files = (file for file in resources.files("jobtitles.rules").iterdir() if file.name.endswith(".yaml"))
    return tuple(sorted(_File(f"built-in {file.name}", file.read_bytes(), builtin=True) for file in files))


class _Read(NamedTuple):
    text: str
    rules: list[Rule]
    mistakes: list[str]


def _read(file: _File) -> _Read:
    mistakes: list[str] = []
    text = decode(file.content, file.name)
    return _Read(text, read_rules(parse_yaml(text, file.name, mistakes), file.builtin, mistakes), mistakes)


# `review` compiles the rules again after each edit, and the built-in ones are most of them.
_read_once = cache(_read)


@lru_cache(maxsize=8)
def _compile(users_files: tuple[_File, ...], builtin: bool) -> Rulebook:
    files = (_builtin_files() if builtin else ()) + users_files
    read = {file: _read_once(file) if file.builtin else _read(file) for file in files}
    rules = [rule for file in files for rule in read[file].rules]
    mistakes = [mistake for file in files for mistake in read[file].mistakes]
    digests = {file.name: hashlib.sha256(file.content).hexdigest() for file in files}
    rulebook = compile_rules(rules, digests, mistakes)
    if unshown := mistakes[MAX_MISTAKES_SHOWN:]:
        raise RulesError(*mistakes[:MAX_MISTAKES_SHOWN], f"... and {len(unshown):,} more.")
    if mistakes:
        raise RulesError(*mistakes)
    return replace(rulebook, users_files=tuple((file.name, read[file].text) for file in users_files))
