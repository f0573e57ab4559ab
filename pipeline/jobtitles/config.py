"""The settings and their defaults: one model serves `config.yaml`, the flags and the API's keywords."""

from collections.abc import Iterator, Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar, cast

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, TypeAdapter, ValidationError

from jobtitles.errors import InputError, RulesError, did_you_mean
from jobtitles.rulebook.load import load_rules
from jobtitles.rulebook.yaml_file import Node, decode, parse_yaml, read_yaml_bytes

Value = TypeVar("Value")

PATH_SETTINGS = ("inputs", "out", "previous", "rules")
SQLITE_URL = "sqlite:///"  # the path follows, so an absolute one makes a fourth slash


def _as_many(value: object) -> object:
    return [value] if isinstance(value, str | PathLike | Mapping) else value


def _as_names(value: object) -> object:
    return [str(value)] if isinstance(value, str | int) else value  # a DataFrame's columns may be numbers


def _from_percent(value: object) -> object:
    return float(value[:-1]) / 100 if isinstance(value, str) and value.endswith("%") else value


Names = Annotated[tuple[str, ...], BeforeValidator(_as_names)]
Share = Annotated[float, BeforeValidator(_from_percent), Field(ge=0, le=1)]


class _Settings(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


class Reading(_Settings):
    """What settles an ambiguous input. Each is found from the file when left out."""

    sheet: str | None = None
    encoding: str | None = None
    separator: str | None = None
    header_row: Annotated[int, Field(ge=1)] | None = None


class Privacy(_Settings):
    """Input columns that are left out of the rows, or replaced by pseudonyms."""

    drop: Names = ()
    mask: Names = ()


class Gates(_Settings):
    """Limits that a run must meet to be published. A share is written `0.05` or `5%`."""

    min_rows: Annotated[int, Field(ge=0)] | None = None
    max_missing: Share | None = None
    max_new_titles: Share | None = None
    max_rows_changing_job: Share | None = None


class Config(Reading, Privacy):
    """Every setting. docs/commands.md describes them."""

    inputs: Annotated[tuple[Path, ...], BeforeValidator(_as_many)] = ()
    column: Names = ()
    count_column: str | None = None
    out: Path = Path("out")
    format: Literal["csv", "parquet"] = "csv"
    previous: Path | None = None
    partial: bool = False
    forget_absent: bool = False
    scheduler: str | None = None
    database: Annotated[str | None, Field(repr=False)] = None  # it may hold a password
    query: str | None = None
    write_tables: str | None = None
    rules: Annotated[tuple[Path | dict[str, Any], ...], BeforeValidator(_as_many)] = ()
    builtin_rules: bool = True
    learn: bool = True
    cluster_similarity: Annotated[float, Field(gt=0, le=1)] = 0.6
    gates: Gates = Gates()


def make_config(**settings: object) -> Config:
    """The config for these keywords, where None stands for the default."""
    try:
        return Config.model_validate({name: value for name, value in settings.items() if value is not None})
    except ValidationError as error:
        raise InputError("\n".join(message for _, message in _mistakes(error))) from None


def valid(name: str, value: Value, kind: Any) -> Value:
    """An argument as the type `kind`, or a refusal that says what is allowed."""
    try:
        return cast(Value, TypeAdapter(kind).validate_python(value))
    except ValidationError as error:
        raise InputError(f"{name} cannot be {value!r}. {error.errors()[0]['msg']}.") from None


def read_config(path: Path) -> dict[str, Any]:
    """The settings that a config file gives, checked. Its paths, the default `out` too, are relative to it."""
    mistakes: list[str] = []
    root = parse_yaml(decode(read_yaml_bytes(path), str(path)), str(path), mistakes)
    if root.value and not isinstance(root.value, dict):
        raise RulesError(f'{root.where}: write one setting a line, such as "column: Job Title".')
    try:
        settings = Config.model_validate(_plain(root) or {}).model_dump(exclude_unset=True)
    except ValidationError as error:
        mistakes += [f"{_find(root, keys).where}: {message}" for keys, message in _mistakes(error)]
    if mistakes:
        raise RulesError(*mistakes, *_rule_mistakes(path, root))
    settings.setdefault("out", Config().out)  # a scheduler's working directory may not outlive the run
    if settings.get("database", "").startswith(SQLITE_URL):
        settings["database"] = (
            f"{SQLITE_URL}{_beside(path, Path(settings['database'].removeprefix(SQLITE_URL)))}"
        )
    return settings | {name: _beside(path, settings[name]) for name in PATH_SETTINGS if name in settings}


def _beside(config: Path, value: object) -> object:
    if isinstance(value, tuple):
        return tuple(_beside(config, item) for item in value)
    return config.parent / value.expanduser() if isinstance(value, Path) else value


def _plain(node: Node, is_setting: bool = True) -> object:
    """The node as plain data. A blank or null setting is left out, but a null inside a list of rules stays."""
    if isinstance(node.value, dict):
        given = {
            key: child for key, child in node.value.items() if child.value not in ("", None) or not is_setting
        }
        return {key: _plain(child, is_setting and key != "rules") for key, child in given.items()}
    return [_plain(child, False) for child in node.value] if isinstance(node.value, list) else node.value


def _rule_mistakes(config: Path, root: Node) -> list[str]:
    """What is wrong with the rule files that a faulty config names, so that one message has it all."""
    named = _plain(_find(root, ["rules"]))
    names = named if isinstance(named, list) else [named]
    try:
        load_rules([config.parent / name for name in names if isinstance(name, str) and name])
    except RulesError as error:
        return [str(error)]
    return []


def _find(node: Node, keys: Sequence[str]) -> Node:
    for key in keys:
        if isinstance(node.value, dict):
            node = node.value.get(key, node)
    return node


def _mistakes(error: ValidationError) -> Iterator[tuple[list[str], str]]:
    for problem in error.errors():
        keys = [str(key) for key in problem["loc"]]
        model, name = (Gates, keys[1]) if keys[0] == "gates" and keys[1:] else (Config, keys[0])
        if problem["type"] == "extra_forbidden":
            allowed = sorted(model.model_fields)
            yield (
                keys,
                f'"{name}" is not a setting.{did_you_mean(name, allowed)} Allowed: {", ".join(allowed)}.',
            )
        else:
            given = "that" if name == "database" else repr(problem["input"])
            yield keys, f"{name} cannot be {given}. {problem['msg']}."
