"""The lists of data/role-words.yaml, on which the role table was built."""

from functools import cache
from importlib.resources import files
from typing import NamedTuple

import yaml


class RoleWords(NamedTuple):
    """The file says what each is for."""

    scope: list[str]
    vague: list[str]
    whole_roles: list[str]
    services: list[str]
    ranks_of_services: list[str]
    with_helpers: list[str]
    no_role: str
    no_work: list[str]
    no_work_at_the_end: list[str]
    groups: list[str]
    heads_of_groups: list[str]
    alternatives: list[str]
    prepositions: list[str]
    opens_a_noun: dict[str, str]
    same_nouns: dict[str, str]
    named_with_of: list[str]
    possessives: list[str]
    announce_a_grade: list[str]
    plural_endings: dict[str, str]
    not_plurals: list[str]


@cache
def role_words() -> RoleWords:
    text = (files("jobtitles.data") / "role-words.yaml").read_text(encoding="utf-8")
    return RoleWords(**yaml.load(text, yaml.CSafeLoader))
