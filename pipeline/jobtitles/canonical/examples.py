"""From a config to a parser whose rules are known to be sound."""

from functools import lru_cache

from jobtitles.canonical.parser import Parser, parser_for
from jobtitles.config import Config
from jobtitles.errors import QualityError
from jobtitles.rulebook.load import load_rules


def load_parser(config: Config) -> Parser:
    """The parser for the config's rules, once their `examples` have passed."""
    parser = parser_for(load_rules(config.rules, config.builtin_rules))
    check_examples(parser)
    return parser


@lru_cache(maxsize=8)
def check_examples(parser: Parser) -> None:
    """Raise every example of the rules that gives another canonical title."""
    examples = parser.rulebook.examples
    failures = [
        f'{rule.where}: "{rule.name}" gives "{found}", not "{rule.value}".'
        for rule, found in zip(
            examples, parser.canonical_titles([rule.name for rule in examples]), strict=True
        )
        if found != " ".join(rule.value.lower().split())
    ]
    if failures:
        raise QualityError(
            "\n".join([*failures, "Fix the rules or the example. `jobtitles explain TITLE` shows each step."])
        )
