"""Some nouns name the holder in one title and the work in another: `Board Member`, `Member Services Clerk`."""

from jobtitles.grammar.role_words import role_words
from jobtitles.words import kinds
from jobtitles.words.arrays import NOWHERE
from jobtitles.words.table import WordTable


def with_weak_roles_settled(words: WordTable) -> WordTable:
    """The table in which a weak role is a ROLE only where no better noun names the holder.

    One that is listed under `roles` too gives way where it opens a phrase: `Volunteer Services - Clerk`. The
    others count where they close a phrase of a title that names no other holder: `Direct Support Professional`.
    """
    is_weak, is_role = words.has(kinds.WEAK_ROLE), words.has(kinds.ROLE)
    is_work = words.is_word & ~words.has(kinds.SMALL_NUMBER | kinds.RANK | kinds.GLUE)
    goes_on = words.precedes(is_work | words.has(kinds.LISTING_GLUE | kinds.SLASH | kinds.RANK))
    opens_phrase = is_weak & is_role & goes_on & ~words.follows(is_work)
    gives_way = opens_phrase & words.titles.any(is_role & ~opens_phrase)[words.title_id]

    has_holder = words.titles.any(is_role & ~gives_way & (~words.has(kinds.RANK) | words.follows(is_work)))
    first_role, segment = words.titles.first(is_role & ~gives_way)[words.title_id], words.segments.of_row
    is_outdone = has_holder[words.title_id] | (first_role != NOWHERE) & (segment[first_role] < segment)
    # With no role at all, one will do though more follows: `Science Teachers Downtown`, `Internship in Sales`.
    # But not in `International Student Services`.
    is_vague, is_preposition = words.is_among(role_words().vague), words.is_among(role_words().prepositions)
    will_do = words.follows(is_work) & ~words.precedes(is_vague) | words.precedes(is_preposition)
    closes_phrase = ~words.precedes(is_work) | (first_role == NOWHERE) & will_do
    counts = is_weak & ~is_role & closes_phrase & ~is_outdone
    settled = words.with_kind(gives_way.nonzero()[0], remove=kinds.ROLE)
    return settled.with_kind(counts.nonzero()[0], add=kinds.ROLE)
