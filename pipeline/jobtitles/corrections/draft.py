"""The rule files while decisions are worked into them. Nothing is written until all of them hold together."""

from pathlib import Path

from jobtitles.canonical.examples import check_examples
from jobtitles.canonical.parser import Parser, parser_for
from jobtitles.config import Config
from jobtitles.jobs.decisions import Decisions
from jobtitles.rulebook.book import Rulebook
from jobtitles.rulebook.load import load_rules
from jobtitles.store.rule_file import RuleFile


class Draft:
    """The rules of a config, and the `target` file that takes new ones. If they lack it, it comes last."""

    def __init__(self, config: Config, target: Path) -> None:
        self._builtin = config.builtin_rules
        self.target = RuleFile(target)
        self._files = {target.resolve(): self.target}
        in_use = load_rules(config.rules, self._builtin).digests
        self.is_in_use = target.resolve() in {Path(name).resolve() for name in in_use}
        self.sources = config.rules if self.is_in_use else (*config.rules, target)

    @property
    def files(self) -> list[RuleFile]:
        """Those that may have been edited."""
        return list(self._files.values())

    def file(self, name: str) -> RuleFile:
        """One of the rule files, to edit."""
        path = Path(name).resolve()
        if path not in self._files:
            self._files[path] = RuleFile(Path(name))
        return self._files[path]

    def rulebook(self) -> Rulebook:
        """The rules as they are edited so far."""
        edited = {path: file.content() for path, file in self._files.items()}
        return load_rules(self.sources, self._builtin, edited)

    def parser(self) -> Parser:
        return parser_for(self.rulebook())

    def readings(self, titles: list[str]) -> dict[str, str]:
        """For each title, a text that it shares with all the spellings that it stands for in a rule."""
        parser = self.parser()
        rules = Decisions(parser.with_decisions(parser.rulebook.same, different=[], labels=[]))
        rules.read(titles)
        return {title: rules.scope(title) for title in titles}

    def save(self) -> None:
        """Write the files, unless the next run would refuse them."""
        parser = self.parser()
        check_examples(parser)
        Decisions(parser)
        for file in self.files:
            file.save()
