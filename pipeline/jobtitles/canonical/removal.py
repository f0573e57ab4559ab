"""What the passes that take words out of a title share: tags, places, and a title written twice."""

import numpy as np

from jobtitles.canonical.splitting import Splitter
from jobtitles.rulebook.book import Rulebook
from jobtitles.words import kinds
from jobtitles.words.arrays import Flags, Groups
from jobtitles.words.table import Kinds, WordTable


class UsualKinds:
    """What words will be once they are spelt out, for passes that come earlier: `mgr` is a role, `ii` a number."""

    def __init__(self, rulebook: Rulebook, splitter: Splitter) -> None:
        meanings = {short: long[-1] for short, long in rulebook.usual_meanings.items() if long}
        shorts = splitter.vocabulary.add(meanings)
        self._kinds = np.zeros(
            len(splitter.vocabulary) + 1, np.uint32
        )  # the extra entry is for all later words
        self._kinds[shorts] = [splitter.kind_of(word) for word in meanings.values()]

    def of(self, words: WordTable) -> Kinds:
        return words.kind | self._kinds.take(words.word, mode="clip")


def names_work(kind: Kinds) -> Flags:
    """Whether each row could be all that is left of a title. A number or a mere rank could not."""
    is_plain_word: Flags = kind & (kinds.WORD | kinds.NUMBER | kinds.RANK) == kinds.WORD
    return is_plain_word | (kind & kinds.ROLE > 0)


def names_holder(words: WordTable, kind: Kinds) -> Flags:
    """The roles, and in a title that has none the weak roles that end a phrase: `Study Monitor`, `Cashiers`."""
    is_role: Flags = kind & kinds.ROLE > 0
    is_weak = words.has(kinds.WEAK_ROLE)
    if not is_weak.any():
        return is_role
    is_weak &= ~words.precedes(names_work(kind)) & ~words.titles.any(is_role)[words.title_id]
    return is_role | is_weak


def clauses_of(words: WordTable) -> Groups:
    """What stands between two breaks. Unlike a segment, a clause goes on through `of` and `for`."""
    return Groups.opening_at(words.opens_title | words.has(kinds.BREAK))


def is_after_all(groups: Groups, flags: Flags) -> Flags:
    """Whether each row comes after every flagged row of its group."""
    return np.arange(len(flags)) > groups.last(flags)[groups.of_row]


def is_before_all(groups: Groups, flags: Flags) -> Flags:
    """Whether each row comes before every flagged row of its group."""
    return np.arange(len(flags), dtype=np.uint64) < groups.first(flags).view(np.uint64)[groups.of_row]


def with_loose_ends(words: WordTable, clauses: Groups, is_gone: Flags) -> Flags:
    """The rows that go, and the marks and glue that they would leave dangling: the hyphen of `Cook-Tulsa`.

    A pair of brackets goes with all that it held. Any other break stays, to part what stands on either side.
    """
    stays = words.is_word & ~is_gone
    is_outside = is_after_all(clauses, stays) | is_before_all(clauses, stays)
    is_gone = is_gone | is_outside & clauses.any(is_gone)[clauses.of_row]
    is_gone &= ~words.has(kinds.BREAK)

    rows = (~is_gone).nonzero()[0]
    opening, closing = rows[:-1], rows[1:]
    is_emptied = (words.kind[opening] & kinds.OPEN > 0) & (words.kind[closing] & kinds.CLOSE > 0)
    is_emptied &= (closing - opening > 1) & (words.title_id[opening] == words.title_id[closing])
    is_gone[opening[is_emptied]] = is_gone[closing[is_emptied]] = True
    return is_gone
