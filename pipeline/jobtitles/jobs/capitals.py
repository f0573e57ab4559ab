"""The capitals of a label: `HVAC TECHNICIAN OF the YEAR` as `HVAC Technician of the Year`."""

from dataclasses import replace
from functools import lru_cache

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import regex

from jobtitles.canonical.stems import without_all_accents
from jobtitles.grammar.role_words import role_words
from jobtitles.rulebook.book import Rulebook
from jobtitles.words.arrays import TEXT, Integers, Texts
from jobtitles.words.index import WordIndex
from jobtitles.words.lexicon import load_lexicon

_WORD = regex.compile(r"([\p{L}\p{N}][\p{L}\p{M}\p{N}'’]*)")
# An unknown word in capitals is taken for an acronym up to this length, and for shouting beyond it.
ACRONYM_LENGTH = 4
# Without its capitals to go by, an unknown word is taken for an acronym if it is this short or has no vowel.
_LOOKS_LIKE_ACRONYM = regex.compile(r"[a-z]{2,3}|[b-df-hj-np-tv-xz]{4,5}")


def capitalize(wordings: Texts, rulebook: Rulebook, knows_case: bool = True) -> pa.Array:
    """The wordings as labels. `knows_case` says that they still have the capitals that they were typed with."""
    index, (by_rule, small) = WordIndex.of(wordings), _listed_words(rulebook)
    # Between its words, a chunk such as `(Nights/Weekends)` has marks. So words are at the odd positions.
    parts = {chunk: _WORD.split(chunk, concurrent=False) for chunk in index.vocabulary if not chunk.isalpha()}
    written = list(
        {*filter(str.isalpha, index.vocabulary), *(word for p in parts.values() for word in p[1::2])}
    )
    lexicon, lower = load_lexicon(), list(map(str.lower, written))
    at, style = lexicon.find(without_all_accents(lower)), _as_typed if knows_case else _from_lower_case
    entries = zip(written, lower, lexicon.is_real[at].tolist(), lexicon.shown(at), strict=True)
    shown = {
        word: by_rule.get(plain) or (usual if word.isascii() else "") or style(word, is_real)
        for word, plain, is_real, usual in entries
    }
    shown |= {word: word for word in small & shown.keys() if word not in by_rule}
    chunks = [
        shown.get(chunk)
        or by_rule.get(chunk.lower())
        or "".join([shown.get(part, part) for part in parts[chunk]])
        for chunk in index.vocabulary
    ]
    # A small word has a capital only where it opens a label, so first words get a second entry.
    opening = [chunk[:1].upper() + chunk[1:] if chunk in small else chunk for chunk in chunks]
    ids = index.ids.copy()
    ids[index.starts[:-1][index.lengths > 0]] += len(chunks)
    if knows_case:
        ids[_closing_codes(index, rulebook)] += 2 * len(chunks)
    return replace(index, ids=ids).rewrite(chunks + opening + index.vocabulary)


def _closing_codes(index: WordIndex, rulebook: Rulebook) -> Integers:
    """The last words that keep the capitals they were typed with: the state or the ward of `Nurse - OR`."""
    codes = [phrase[0].upper() for phrase in rulebook.place_words["after_a_place"]]
    chunks, last = pa.array(index.vocabulary, TEXT), index.starts[1:][index.lengths > 1] - 1
    is_code, is_bracketed, joins = (
        np.asarray(pc.is_in(chunks, pa.array(listed, TEXT)))[index.ids[last]]
        for listed in (
            codes,
            [f"({code})" for code in codes],
            [word.upper() for word in role_words().alternatives],
        )
    )
    is_set_off = np.asarray(pc.match_substring_regex(chunks, "[-,]$"))[index.ids[last - 1]]
    return np.asarray(last[is_bracketed | is_code & (is_set_off | joins)])


@lru_cache(maxsize=8)
def _listed_words(rulebook: Rulebook) -> tuple[dict[str, str], set[str]]:
    """How the rules write some words, by their lower case; and the small words."""
    by_rule = {rule.name.lower(): rule.name for rule in rulebook.acronyms.values()}
    by_rule |= {word: word for word in rulebook.glue}
    by_rule |= {word.lower().replace("'", ""): word for word in role_words().possessives}
    return by_rule, {*rulebook.glue, *role_words().prepositions} - {"a"}  # not the letter of `Class A`


def _as_typed(word: str, is_real: bool) -> str:
    """A real word has one capital, however it was typed: `BIcycle`. `McKesson` and `HDPE` keep theirs."""
    if word.islower():
        return word.capitalize()
    if not word.isalpha() and (not word[0].isalpha() or any(map(str.isdigit, word))):
        return word
    if word.isupper():
        return word.capitalize() if is_real or len(word) > ACRONYM_LENGTH or not word.isascii() else word
    is_slip = is_real and (word[:2].isupper() or word[0].islower()) and len(word) > ACRONYM_LENGTH
    return word.capitalize() if is_slip else word


def _from_lower_case(word: str, is_real: bool) -> str:
    return word.upper() if not is_real and _LOOKS_LIKE_ACRONYM.fullmatch(word) else word.capitalize()
