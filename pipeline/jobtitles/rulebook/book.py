"""The rules in force: files layered in order, with every entry keyed by its plain words."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from graphlib import CycleError, TopologicalSorter
from typing import TypeVar

from jobtitles.rulebook.ladder import Entry, read_ladder
from jobtitles.rulebook.punctuation import Punctuation, symbol_key
from jobtitles.rulebook.rule import EARLIER, Rule, Words
from jobtitles.rulebook.sections import PLACE_WORDS
from jobtitles.rulebook.yaml_file import defined_twice

Key = TypeVar("Key", bound=Hashable)


@dataclass(frozen=True, eq=False)
class Rulebook:
    """A field per section of the rule language. docs/rules.md says what each does."""

    punctuation: Punctuation
    missing: dict[Words, Rule]
    glue: dict[str, Rule]
    keep_in: dict[Words, Rule]
    splits: dict[str, Rule]
    lists: dict[str, Rule]
    abbreviations: dict[Words, Rule]
    usual_meanings: dict[str, Words]  # what a one-word short form means where no context fits
    left_alone: dict[Words, Rule]
    levels: dict[Words, Rule]
    levels_after_role: dict[str, Rule]
    not_levels: dict[Words, Rule]
    roles: dict[str, Rule]
    role_phrases: dict[Words, Rule]
    weak_roles: dict[str, Rule]
    seniority: dict[Entry, Rule]
    acronyms: dict[Words, Rule]
    plurals: dict[str, Rule]
    tags: dict[str, Rule]
    tag_fillers: dict[str, Rule]
    not_tags: dict[Words, Rule]
    places: dict[Words, Rule]
    not_places: dict[Words, Rule]
    place_words: dict[str, dict[Words, Rule]]  # by the name of each list
    extract: list[Rule]
    same: list[Rule]
    different: list[Rule]
    labels: list[Rule]
    clusters: list[Rule]
    occupations: list[Rule]
    examples: list[Rule]
    users_rules: list[Rule]
    digests: dict[str, str]  # SHA-256 of each file, by name
    users_files: tuple[tuple[str, str], ...] = ()  # the name and text of each, in order, for a run to store

    @property
    def describing(self) -> list[Rule]:
        """The user's rules that change how a word is read without changing it, so that no step names them."""
        sections = (
            "levels",
            "not_",
            "roles",
            "weak_roles",
            "acronyms",
            "punctuation.keep",
            "glue.splits",
            "glue.lists",
        )
        return [rule for rule in self.users_rules if rule.section.startswith(sections)]

    @cached_property
    def plural_roles(self) -> dict[str, str]:
        """The role noun that each plural stands for: `teachers` and `foremen`."""
        plurals = {
            role.removesuffix(rule.value) + ending: role
            for ending, rule in self.plurals.items()
            for role in (*self.roles, *self.weak_roles)
            if role.endswith(rule.value)
        }
        return {plural: role for plural, role in plurals.items() if plural not in self.roles}

    @property
    def users_words(self) -> dict[Words, Rule]:
        """The short forms, roles and levels that the user has defined, which we do not take for anything else."""
        rules = (rule for rule in self.users_rules if rule.section in ("abbreviations", "roles", "levels"))
        return {
            self.punctuation.words(rule.name): rule for rule in rules if self.punctuation.words(rule.name)
        }

    @property
    def phrases(self) -> list[Words]:
        """The runs of words that change what kind of word each of them is."""
        phrases = (*self.keep_in, *self.levels, *self.not_levels, *self.role_phrases)
        return [words for words in phrases if len(words) > 1]


def compile_rules(rules: Sequence[Rule], digests: dict[str, str], mistakes: list[str]) -> Rulebook:
    """Layer the rules, later over earlier. Entries that cannot work are described in `mistakes`."""
    layers = _Layers(rules, mistakes)
    punctuation = Punctuation(
        layers.in_force("punctuation.keep", _symbol), layers.in_force("punctuation.replace", _symbol)
    )
    words = punctuation.words

    def word(text: str) -> str:
        return found[0] if len(found := words(text)) == 1 else ""

    short_forms = layers.latest("abbreviations", words)
    abbreviations = _without_cycles(
        {form: rule for form, rule in short_forms.items() if rule.value}, words, mistakes
    )
    glue = layers.in_force("glue.drop", word)

    usual_meanings = {
        form[0]: words(meaning.means)
        for form, rule in abbreviations.items()
        for meaning in reversed(rule.value)  # so that the first one stands
        if len(form) == 1 and not meaning.before and not meaning.after
    }

    def spelt(text: str) -> Words:
        """The words as they stand in a title once its short forms have their usual meanings."""
        return tuple(long for short in words(text) for long in usual_meanings.get(short, [short]))

    roles = layers.in_force("roles", spelt)
    mistakes += _bad_contexts(abbreviations.values(), words, glue)
    examples = list(layers.in_force("examples", str).values())
    if not all(rule.builtin for rule in rules):  # the user's may rightly change what a built-in example gives
        examples = [rule for rule in examples if not rule.builtin]
    users_rules = [rule for rule in rules if not rule.builtin and rule.value is not None]
    return Rulebook(
        punctuation=punctuation,
        missing=layers.in_force("missing", lambda text: words(text) or (text,)),
        glue=glue,
        keep_in=layers.in_force("glue.keep_in", spelt),
        splits=layers.in_force("glue.splits", word),
        lists=layers.in_force("glue.lists", word),
        abbreviations=abbreviations,
        usual_meanings=usual_meanings,
        left_alone={form: rule for form, rule in short_forms.items() if not rule.value},
        levels=layers.in_force("levels", spelt),
        levels_after_role=layers.in_force("levels_after_role", word),
        not_levels=layers.in_force("not_levels", spelt),
        roles={role[0]: rule for role, rule in roles.items() if len(role) == 1},
        role_phrases={role: rule for role, rule in roles.items() if len(role) > 1},
        weak_roles=layers.in_force("weak_roles", word),
        seniority=read_ladder(rules, spelt, mistakes),
        acronyms=layers.in_force("acronyms", words),
        plurals=layers.in_force("plurals", word),
        tags=layers.in_force("tags", str),
        tag_fillers=layers.in_force("tag_fillers", str.lower),
        not_tags=layers.in_force("not_tags", words),
        places=layers.in_force("places", words),
        not_places=layers.in_force("not_places", words),
        place_words={name: layers.in_force(f"place_words.{name}", words) for name in PLACE_WORDS},
        extract=list(layers.in_force("extract", str).values()),
        same=list(layers.in_force("same", str).values()),
        different=list(layers.in_force("different", str).values()),
        labels=list(layers.in_force("labels", str).values()),
        clusters=list(layers.in_force("clusters", str).values()),
        occupations=list(layers.in_force("occupations", words).values()),
        examples=examples,
        users_rules=users_rules,
        digests=digests,
    )


def _bad_contexts(rules: Iterable[Rule], words: Callable[[str], Words], glue: dict[str, Rule]) -> list[str]:
    """Of the user's contexts, those that could never fit."""
    return [
        f'{rule.where}: "{entry}" cannot be a context. Write one word that is not glue, or a class such as <role>.'
        for rule in rules
        if not rule.builtin
        for meaning in rule.value
        if not meaning.inherited_from
        for entry in meaning.before + meaning.after
        if not entry.startswith("<") and (len(found := words(entry)) != 1 or found[0] in glue)
    ]


def _symbol(text: str) -> str:
    key = symbol_key(text)
    return key if key.split() == [key] else ""


@dataclass(frozen=True)
class _Layers:
    rules: Sequence[Rule]
    mistakes: list[str]

    @cached_property
    def _by_section(self) -> dict[str, list[Rule]]:
        sections = defaultdict(list)
        for rule in self.rules:
            sections[rule.section].append(rule)
        return sections

    def in_force(self, section: str, key: Callable[[str], Key]) -> dict[Key, Rule]:
        return {name: rule for name, rule in self.latest(section, key).items() if rule.value is not None}

    def latest(self, section: str, key: Callable[[str], Key]) -> dict[Key, Rule]:
        """The last word on each entry of a section, those switched off included."""
        entries: dict[Key, Rule] = {}
        for rule in self._by_section[section]:
            if not rule.name and rule.value is None:
                entries.clear()
            elif not (name := key(rule.name)):
                wanted = "text without spaces" if key is _symbol else "a word"
                self.mistakes.append(f'{rule.where}: "{rule.name}" cannot be in {section}. Write {wanted}.')
            else:
                entries[name] = self._over(entries.pop(name, None), rule)
        return entries

    def _over(self, earlier: Rule | None, rule: Rule) -> Rule:
        if rule.section == "abbreviations" and rule.value and EARLIER in rule.value:
            rule = _with_earlier_meanings(rule, earlier)
        if earlier is None or earlier.value is None or rule.value is None:
            return rule
        if rule.section in ("tags", "clusters"):  # these list members, so a later file adds to them
            return Rule(
                rule.section, rule.name, earlier.value + rule.value, rule.file, rule.line, rule.builtin
            )
        if rule.section == "abbreviations" and earlier.file == rule.file and earlier.value != rule.value:
            self.mistakes.append(defined_twice(rule.name, rule.where, earlier.line))
        return rule


def _with_earlier_meanings(rule: Rule, earlier: Rule | None) -> Rule:
    """The rule with the meanings of the earlier one in place of `<earlier>`."""
    meanings = earlier.value if earlier and earlier.value else ()
    inherited = [meaning._replace(inherited_from=meaning.inherited_from or earlier) for meaning in meanings]
    spliced = (one for meaning in rule.value for one in (inherited if meaning == EARLIER else [meaning]))
    return replace(rule, value=tuple(spliced))


def _without_cycles(
    abbreviations: dict[Words, Rule], words: Callable[[str], Words], mistakes: list[str]
) -> dict[Words, Rule]:
    """Drop the rules that would never finish. A built-in rule gives way; the user's own are a mistake."""
    longest = max(map(len, abbreviations), default=0)
    leads_to = {
        form: {
            run
            for meaning in rule.value
            if (long := words(meaning.means)) != form
            for run in _runs(long, longest)
            if run in abbreviations
        }
        for form, rule in abbreviations.items()
    }
    while cycle := _find_cycle(leads_to):
        rules = [abbreviations[form] for form in cycle[:-1]]
        giving_way = [form for form in cycle if abbreviations[form].builtin]
        if not giving_way or all(rule.builtin for rule in rules):
            path = " -> ".join(f"{rule.name} ({rule.where})" for rule in rules)
            mistakes.append(
                f"{rules[0].where}: these abbreviations form a cycle: {path} -> {rules[0].name}. "
                "A long form may not lead back to its short form: remove one."
            )
        for form in giving_way or cycle:
            leads_to.pop(form, None)
    return {form: abbreviations[form] for form in leads_to}


def _runs(words: Words, longest: int) -> Iterable[Words]:
    return (
        words[start : start + size]
        for size in range(1, longest + 1)
        for start in range(len(words) - size + 1)
    )


def _find_cycle(leads_to: dict[Words, set[Words]]) -> list[Words]:
    try:
        TopologicalSorter({form: sorted(others) for form, others in leads_to.items() if others}).prepare()
    except CycleError as error:
        return list(reversed(error.args[1]))
    return []
