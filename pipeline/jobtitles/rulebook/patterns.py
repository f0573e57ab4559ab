"""Regular expressions that users write, with limits on the time they may take."""

from math import prod

import regex

from jobtitles.errors import RulesError

MAX_LENGTH = 2_000
# `regex` writes out each {n} while compiling, which no timeout covers; nested ones multiply.
MAX_REPEATS = 100_000
# For one title. A sound pattern takes microseconds, and one that backtracks takes for ever.
TIMEOUT_SECONDS = 1.0


def check_pattern(source: str, where: str) -> regex.Pattern[str]:
    """The pattern, compiled to ignore case, or a RulesError that starts with `where`."""
    if len(source) > MAX_LENGTH:
        raise RulesError(f"{where}: the regex is over the limit of {MAX_LENGTH:,} characters. Split it.")
    if prod(max(int(count), 1) for count in regex.findall(r"\{\s*(\d+)", source)) > MAX_REPEATS:
        raise RulesError(
            f"{where}: the regex's {{n}} counts multiply to over {MAX_REPEATS:,}. Use + instead."
        )
    try:
        return regex.compile(source, regex.IGNORECASE)
    except (regex.error, RecursionError, ValueError) as error:
        raise RulesError(
            f"{where}: the regex does not compile: {error}. Put \\ before a bracket or symbol meant as text."
        ) from None


def too_slow(where: str, title: str) -> RulesError:
    """The error for a pattern that ran out of time."""
    return RulesError(
        f'{where}: the regex took over {TIMEOUT_SECONDS:g} s on "{title[:60]}". '
        "Simplify it: a repeat inside a repeat, such as (a+)+, is the usual cause."
    )
