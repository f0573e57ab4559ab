"""The capitals of a label: `HVAC TECHNICIAN OF the YEAR` as `HVAC Technician of the Year`."""

from dataclasses import replace

import pandas as pd
import regex

from jobtitles.canonical.stems import without_all_accents
from jobtitles.grammar.role_words import role_words
from jobtitles.rulebook.book import Rulebook
from jobtitles.words.index import WordIndex
from jobtitles.words.lexicon import load_lexicon

_WORD = regex.compile(r"([\p{L}\p{N}][\p{L}\p{M}\p{N}'’]*)")
# An unknown word in capitals is taken for an acronym up to this length, and for shouting beyond it.
ACRONYM_LENGTH = 4
# Without its capitals to go by, an unknown word is taken for an acronym if it is this short or has no vowel.
_LOOKS_LIKE_ACRONYM = regex.compile(r"[a-z]{2,3}|[b-df-hj-np-tv-xz]{4,5}")


def capitalize(wordings: pd.Series, rulebook: Rulebook, knows_case: bool = True) -> pd.Series:
    """The wordings as labels. `knows_case` says that they still have the capitals that they were typed with."""
    index = WordIndex.of(wordings)
    # Between its words, a chunk such as `(Nights/Weekends)` has marks. So words are at the odd positions.
    parts = {chunk: _WORD.split(chunk, concurrent=False) for chunk in index.vocabulary if not chunk.isalpha()}
    written = list(
        {*filter(str.isalpha, index.vocabulary), *(word for p in parts.values() for word in p[1::2])}
    )
    entries = load_lexicon().look_up(without_all_accents([word.lower() for word in written]))
    by_rule = {rule.name.lower(): rule.name for rule in rulebook.acronyms.values()}
    by_rule |= {word: word for word in rulebook.glue}
    by_rule |= {word.lower().replace("'", ""): word for word in role_words().possessives}
    small = {*rulebook.glue, *role_words().prepositions} - {"a"}  # not the letter of `Class A`
    style = _as_typed if knows_case else _from_lower_case
    shown = {
        word: by_rule.get(word.lower()) or (usual if word.isascii() else "") or style(word, real)
        for word, real, usual in zip(
            written, entries["real"].tolist(), entries["shown"].tolist(), strict=True
        )
    }
    shown |= {word: word for word in small & shown.keys() if word not in by_rule}
    chunks = [
        shown.get(chunk) or by_rule.get(chunk.lower()) or "".join([shown.get(p, p) for p in parts[chunk]])
        for chunk in index.vocabulary
    ]
    # A small word has a capital only where it opens a label, so first words get a second entry.
    opening = [chunk[:1].upper() + chunk[1:] if chunk in small else chunk for chunk in chunks]
    ids = index.ids.copy()
    ids[index.starts[:-1][index.lengths > 0]] += len(chunks)
    return replace(index, ids=ids).rewrite(chunks + opening)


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
