"""See the mess before cleaning it."""

from typing import Any

from jobtitles.analysis.profile import Profile, profile_titles
from jobtitles.canonical.examples import load_parser
from jobtitles.config import make_config
from jobtitles.rows.sources import Source, open_rows


def profile(source: Source, pattern: str | None = None, **settings: Any) -> Profile:
    """Count the titles, their words and each kind of mess; with `pattern`, a regex, also its matches."""
    config = make_config(**settings)
    return profile_titles(open_rows(source, config).count_titles(), load_parser(config), pattern)
