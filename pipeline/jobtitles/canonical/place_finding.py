"""Which words of a title are a place. Each function here knows one way in which titles give one.

A wrong removal merges two jobs unseen, so a word goes only on evidence. One that nothing is known of, as most of
a payroll's short forms are, stays, unless it is spelt like a name and stands with a place.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from jobtitles.canonical import place_words as said
from jobtitles.canonical.place_names import SPELT_LIKE_A_NAME, opens_a_part, roles_in
from jobtitles.canonical.place_words import Evidence
from jobtitles.canonical.removal import is_after_all, is_before_all
from jobtitles.words import kinds
from jobtitles.words.arrays import Flags, Groups, Integers, flagged
from jobtitles.words.table import Kinds, WordTable

_NAMES = said.NAME | said.LISTED
_PLACES_WHEN_SET_OFF = _NAMES | said.LIKELY | said.AT_END | said.STATE
_PARTS = _PLACES_WHEN_SET_OFF | said.HINT | said.PART | said.SITE | said.BEFORE_A_PLACE
_HINTS = said.HINT | said.BEFORE_A_PLACE
# A title with none of these, and no long number, has no place.
SIGNS = _PLACES_WHEN_SET_OFF | _HINTS | said.SITE | said.COMPANY | said.NUMBERED | said.EMPLOYER_AFTER

STORE_DIGITS = 3  # `Cook #112` is at a store, and `Cook #2` has a grade
SITE_WORDS = 3  # `Animal Hospital` is a kind of place, and with one more word it is most often a name
LEADING_WORDS = 3  # based in Greater Boston


@dataclass(frozen=True, eq=False)
class Candidates:
    """The titles that hold some sign of a place, and what is known of their rows."""

    words: WordTable
    evidence: Evidence
    clauses: Groups
    is_role: Flags
    is_part: Flags  # it may stand in a place's name. So may marks, glue and numbers that are no grade
    may_be_a_name: Flags  # nothing is known of it, but it is spelt like one
    digits: Integers  # how many a number has; 0 for any other row

    @classmethod
    def of(cls, words: WordTable, evidence: Evidence, kind: Kinds) -> "Candidates":
        is_role = roles_in(words, evidence, kind)
        clauses = Groups.opening_at(opens_a_part(words, is_role))

        unknown = (words.is_word & (evidence.kind & ~said.IN_A_PAIR == 0)).nonzero()[0]
        texts = [words.vocabulary.texts[word] for word in words.word[unknown].tolist()]
        digits, may_be_a_name = np.zeros(len(words), np.int64), np.zeros(len(words), bool)
        digits[unknown] = [len(text) * text.isdecimal() for text in texts]
        may_be_a_name[unknown] = [bool(SPELT_LIKE_A_NAME.match(text)) for text in texts]
        is_part = evidence.has(_PARTS) & ~is_role | (digits > 1) | ~words.is_word
        leads_a_word = ~words.follows(words.is_word) & words.precedes(words.is_word)
        is_part |= (
            evidence.has(said.AFTER_A_PLACE) & ~leads_a_word
        )  # `NY & CT`, but not the scans of `CT Tulsa`
        return cls(words, evidence, clauses, is_role, is_part, may_be_a_name & (kind == words.kind), digits)

    @cached_property
    def has_role(self) -> Flags:
        """Whether each row's title has one."""
        return self.in_title_with(self.is_role)

    @cached_property
    def is_sure_site(self) -> Flags:
        """A `hospital` is a site, but a `center` or an `area` may be a field of work."""
        return self.has(said.SITE) & ~self.has(said.LISTED_PART)

    def has(self, bits: int) -> Flags:
        return self.evidence.has(bits)

    def in_clause_with(self, flags: Flags) -> Flags:
        return self.clauses.any(flags)[self.clauses.of_row]

    def in_title_with(self, flags: Flags) -> Flags:
        return self.words.titles.any(flags)[self.words.title_id]

    def after_word(self, flags: Flags) -> Flags:
        """Whether the word before each word is flagged, whatever marks or glue stand between."""
        return self._beside(flags, self.words.word_rows[1:], self.words.word_rows[:-1], self.words.title_id)

    def before_word(self, flags: Flags) -> Flags:
        """Whether the word after each word is flagged, and in the same clause."""
        return self._beside(flags, self.words.word_rows[:-1], self.words.word_rows[1:], self.clauses.of_row)

    def _beside(self, flags: Flags, these: Integers, those: Integers, group: Integers) -> Flags:
        return flagged(these[flags[those] & (group[these] == group[those])], len(flags))


def find_places(titles: Candidates, reads_like_a_name: Flags) -> Flags:
    """Whether each word is part of a place. What it says of a mark or of glue means nothing.

    In `Engineer, Bridges - Tulsa, OK`, `Tulsa` is a name and `OK` is set off after it. `Bridges` is neither.
    """
    is_name = _names(titles) | _store_numbers(titles)
    is_place = is_name | _set_off(titles, is_name) | _at_the_start(titles) | _at_the_end(titles, is_name)
    is_place |= _sites(titles, is_name) | _employers(titles) | reads_like_a_name
    if not is_place.any():
        return is_place
    is_place |= _towns_before_states(titles, is_place)
    is_place |= _states(titles, is_place) | _states_before_work(titles, is_place)
    is_work = titles.has(said.KIND_OF_SITE) & titles.in_title_with(titles.has(said.ROLE_BY_SITE))
    return _with_leading_words(titles, is_place & ~is_work)


def _names(titles: Candidates) -> Flags:
    """A well-known name wherever it stands, but for the `New Jersey` of `New Jersey Licensed Therapist`."""
    is_bound = titles.before_word(titles.has(said.WORK_AFTER))
    if not is_bound.any():
        return titles.has(_NAMES)
    runs = Groups.opening_at(titles.words.opens_title | titles.words.has(kinds.BREAK) | ~titles.is_part)
    is_free = ~runs.any(is_bound & titles.is_part)[runs.of_row]
    return titles.has(_NAMES) & (is_free | titles.has(said.BY_THE_USER))


def _store_numbers(titles: Candidates) -> Flags:
    """`Store 78`, `#112`, `(448)` and `26-019`. The number of `Clerk 1404` may be its class, and stays."""
    words, digits = titles.words, titles.digits
    if not (digits > 1).any():
        return digits > 1
    is_numbered = titles.has(said.NUMBERED) & titles.before_word(digits > 1)
    has_sign = words.follows(words.shown == words.forms.find(["#"]))
    is_long = digits >= STORE_DIGITS
    is_set_off = titles.in_clause_with(is_long) & ~titles.in_clause_with(words.is_word & (digits == 0))
    return is_numbered | titles.after_word(is_numbered) | has_sign & is_long | is_set_off & words.is_word


def _set_off(titles: Candidates, is_name: Flags) -> Flags:
    """A clause of nothing but places and their parts: `TX`, `Western Region`, `Cedar Ridge`."""
    clauses = titles.clauses
    is_state = titles.has(said.AFTER_A_PLACE) & ~titles.has(said.PART)  # `Northern VA`, but not `Main OR`
    has_support = clauses.total(titles.has(_HINTS | said.SITE) | is_state) > 1
    has_place = clauses.any(is_name | titles.has(_PLACES_WHEN_SET_OFF))
    has_place |= clauses.any(titles.has(_HINTS)) & has_support
    may_be_the_role = clauses.any(titles.words.opens_title & ~titles.has_role) & ~clauses.any(is_name)
    return (has_place & ~may_be_the_role & ~clauses.any(~titles.is_part & ~is_name))[clauses.of_row]


def _at_the_start(titles: Candidates) -> Flags:
    """The `UK` of `UK Sales Manager`, but not of `UK Tax Manager`."""
    is_bound = titles.has(said.WORK_AFTER) | titles.is_role  # a `US Tech` works with ultrasound
    is_first = titles.has(said.AT_START) & titles.words.opens_title & titles.has_role
    return is_first & titles.words.precedes(titles.words.is_word & ~is_bound)


def _at_the_end(titles: Candidates, is_name: Flags) -> Flags:
    """From a place to the end of its clause, where only its parts follow: `Cook Tulsa Metro Area`."""
    is_first = is_name | titles.has(said.RARE_NAME) & titles.has_role  # else it may be a role that we lack
    is_first |= titles.has(said.STATE) & titles.after_word(titles.is_role)
    is_first |= titles.has(said.AT_END) & ~titles.words.follows(titles.digits == 1)  # not the ward `4 West`
    is_at_end = is_after_all(titles.clauses, ~titles.is_part & ~is_name)
    return ~is_before_all(titles.clauses, is_first & is_at_end)


def _sites(titles: Candidates, is_name: Flags) -> Flags:
    """A whole clause beside the role's, when some of its words are not known as places."""
    within = titles.in_clause_with
    is_aside = ~within(titles.is_role | titles.has(said.WORK_AFTER))
    # A role that we lack would come first, but it would not end as `Fabrikam Hotel` does.
    ends_as_site = within(titles.is_sure_site & ~titles.before_word(titles.words.is_word))
    is_aside &= titles.has_role | ~within(titles.words.opens_title) | ends_as_site
    if not (is_aside & ~titles.is_part).any():
        return np.zeros(len(is_aside), bool)
    is_site = _named_by_its_end(titles, is_name) | _named_by_a_town(titles, is_name) & titles.has_role
    return is_site & is_aside & ~within(titles.has(said.NEVER) & titles.has(said.BY_THE_USER))


def _named_by_its_end(titles: Candidates, is_name: Flags) -> Flags:
    """The clauses that end as the name of a site or a company does."""
    words, within = titles.words, titles.in_clause_with
    is_last = is_after_all(titles.clauses, words.is_word & ~is_name & ~titles.has(said.SITE | said.COMPANY))
    has_name = within(is_name | titles.has(said.LIKELY))
    has_rare_word = within(titles.may_be_a_name | titles.has(said.HINT) & ~titles.has(said.SITE))
    is_long = titles.clauses.total(words.is_word)[titles.clauses.of_row] >= SITE_WORDS
    is_long &= ~within(words.has(kinds.GLUE | kinds.SLASH))

    is_site = has_name & within(is_last & titles.has(said.SITE))  # Tulsa Support Center
    is_site |= (has_rare_word | is_long) & within(is_last & titles.is_sure_site)  # Fabrikam Mall
    return is_site | within(is_last & titles.has(said.COMPANY) & words.follows(words.is_word))


def _named_by_a_town(titles: Candidates, is_name: Flags) -> Flags:
    """The clauses that a town's name makes a site. A sales region does not: `Arrays APAC` is a product line."""
    words, within = titles.words, titles.in_clause_with
    is_town = is_name & ~titles.has(said.LISTED) | titles.has(said.LIKELY)
    is_town |= titles.has(said.HINT) & titles.after_word(titles.may_be_a_name)  # Fabrikam Bay
    has_work = within(~titles.is_part & ~is_name & ~titles.may_be_a_name)
    opens_with_town = within(titles.has(said.NAME) & ~words.follows(words.is_word))

    is_site = within(is_town) & ~has_work  # Contoso Tulsa
    is_site |= opens_with_town & within(titles.is_sure_site)  # Tulsa University College of Arts
    return is_site | within(titles.has(said.NAME) & words.follows(titles.has(said.EMPLOYER_BEFORE)))


def _employers(titles: Candidates) -> Flags:
    """The `at Contoso` of `Barista at Contoso`."""
    opens = titles.has(said.EMPLOYER_AFTER)
    if not opens.any():
        return opens
    opens &= ~is_before_all(titles.words.titles, titles.is_role)
    opens &= is_after_all(titles.clauses, titles.is_role) & titles.before_word(titles.words.is_word)
    opens &= ~titles.in_clause_with(titles.has(said.NEVER) & titles.has(said.BY_THE_USER))
    return ~is_before_all(titles.clauses, opens)


def _towns_before_states(titles: Candidates, is_place: Flags) -> Flags:
    """A town that we lack, by the state after it: `Cook - Zyxville, TX`."""
    is_town = titles.may_be_a_name & _before_comma_and(titles.words, is_place & titles.has(said.STATE))
    if not is_town.any():
        return is_town
    has_other = titles.in_clause_with(~titles.is_part & ~titles.may_be_a_name)
    return titles.in_clause_with(is_town) & ~has_other & titles.has_role


def _states(titles: Candidates, is_place: Flags) -> Flags:
    """The `OR` of `Cook - Portland, OR`, with any postcode, and of `Cook (OR, Portland)`."""
    words, is_state = titles.words, titles.has(said.AFTER_A_PLACE)
    if not is_state.any():
        return is_state
    comes_first = (words.opens_title | words.follows(words.has(kinds.OPEN))) & titles.has_role
    is_state &= titles.after_word(is_place) | comes_first & _before_comma_and(words, is_place)
    may_follow = is_place | titles.has(said.AFTER_A_PLACE) | (titles.digits >= STORE_DIGITS)
    is_other = titles.words.is_word & ~may_follow
    return titles.in_clause_with(is_state) & ~titles.in_clause_with(is_other)


def _states_before_work(titles: Candidates, is_place: Flags) -> Flags:
    """The `OK` of `Nurse Tulsa, OK Urgent Care`."""
    words = titles.words
    follows_town = words.follows(words.has(kinds.COMMA) & words.follows(is_place))
    return titles.has(said.STATE) & follows_town & ~titles.before_word(titles.has(said.WORK_AFTER))


def _before_comma_and(words: WordTable, flags: Flags) -> Flags:
    """Whether a comma, and not a dash, stands between each row and a flagged one."""
    is_comma = words.kind & (kinds.COMMA | kinds.TIGHT) == kinds.COMMA | kinds.TIGHT
    return words.precedes(is_comma & words.precedes(flags))


def _with_leading_words(titles: Candidates, is_place: Flags) -> Flags:
    """The places with the words that lead up to them: `based in Greater Boston`."""
    leads = titles.has(said.BEFORE_A_PLACE | said.AT_END | said.STATE | said.LEADS_TO_A_PLACE)
    for _ in range(LEADING_WORDS):
        more = leads & ~is_place & titles.before_word(is_place)
        if not more.any():
            break
        is_place = is_place | more
    return is_place
