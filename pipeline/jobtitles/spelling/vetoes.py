"""What no score can outweigh."""

import numpy as np

from jobtitles.rulebook.book import Rulebook
from jobtitles.rulebook.rule import EARLIER, Rule
from jobtitles.spelling.array_table import Columns, numbered, sum_by
from jobtitles.spelling.model import Kind
from jobtitles.words.arrays import NOWHERE, Flags
from jobtitles.words.kinds import NUMBER, RANK, ROLE
from jobtitles.words.table import WordTable

TWO_MORE_TWINS = np.log1p(1.5)  # the feature `twins_elsewhere`, when about two other titles have a twin
CLIPPED = 4  # letters. A longer short form has enough to speak for itself
CROWD = np.log(20)  # the feature `large_file` at 20,000 titles, which seldom are of one employer


def fixed_words(rulebook: Rulebook) -> list[str]:
    """The words that the user's rules speak of, or that a rule switches off, are never respelt."""
    sections = ("abbreviations", "acronyms", "roles", "levels")
    rules = [rule for rule in rulebook.users_rules if rule.section in sections and _holds_everywhere(rule)]
    return [*(rule.name.lower() for rule in rules), *map(" ".join, rulebook.left_alone)]


def _holds_everywhere(rule: Rule) -> bool:
    """A rule that only gives meanings for some contexts says nothing of the others."""
    own = [meaning for meaning in rule.value if meaning != EARLIER] if rule.section == "abbreviations" else []
    return not own or any(not (m.before or m.after) or m.means.lower() == rule.name.lower() for m in own)


def changes_a_level(shorts: np.ndarray, links: Columns) -> Flags:
    """What is listed as one rank never becomes another, as `AST` an associate. Nor is `CLERKI` a slip for `clerk`."""
    is_listed, longs = links["listed"], links["long"]
    is_rank = (links["is_rank"] > 0) & (links["size"] == 1)
    is_listed_rank = np.isin(links["short"], links["short"][is_rank & is_listed])
    drops_a_grade = [a.rstrip("iv") in (b, b.removesuffix("s")) for a, b in zip(shorts, longs, strict=True)]
    return np.asarray(is_listed_rank & is_rank & ~is_listed | np.array(drops_a_grade, bool))


def lacks_support(found: Columns, is_settled: Flags) -> Flags:
    """Whether a reading is one that a single twin cannot prove, and fewer than two other titles have a twin too."""
    kind, size, is_phrase = found["kind"], found["short_size"], found["size"] > 1
    is_crowded, no_twin = found["large_file"] > CROWD, found["twin"] == NOWHERE
    # `Audi` as audio, `corr` as coordinator, and `CAP` as capital.
    is_odd = np.where(kind == Kind.TYPO, ~found["same_ending"], (kind == Kind.DROPPED) & found["is_clipping"])
    is_odd = (is_odd | (found["capitals"] > 0.5) & (found["size"] == 1)) & (size <= CLIPPED)
    # Initials meet a phrase by chance, above all few or known ones: `PLC`, `SME` as a rank, `CS Manager`, `Sr PM`.
    is_unsure = (size == 2) | (size == 3) & (is_crowded | found["is_real"]) | (found["is_rank"] > 0)
    is_weak_twin = (found["twin_of_rare_words"] <= 0) | (sum_by(found["row"], is_phrase & ~no_twin) > 1)
    is_chance = (kind == Kind.ACRONYM) & is_unsure | is_phrase & (no_twin | (size == 2) & is_weak_twin)
    is_unlikely = np.where(found["may_stay"], is_odd | is_chance | is_settled, no_twin & ~found["by_rule"])
    means_anything = is_crowded & is_phrase & (size == 2)  # `PT`, among many employers
    return np.asarray(is_unlikely & (found["twins_elsewhere"] < TWO_MORE_TWINS) | means_anything)


def changes_the_post(words: WordTable, found: Columns) -> Flags:
    """A cut title never takes a rank or a grade from the longer one. Nor does `Electrician` take a `Supervisor`."""
    levels = numbered(words.text(words.has(RANK | NUMBER).nonzero()[0]).to_pandas())
    roles, more = words.titles.total(words.has(ROLE))[[found["title"], found["twin"]]]
    adds_a_role = (roles > 0) & (more > roles) & ~found["stops_inside_word"]
    return np.asarray((levels[found["title"]] != levels[found["twin"]]) | adds_a_role)
