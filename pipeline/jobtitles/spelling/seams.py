"""Words written without their spaces: `SrBudgetAnlyst`, `Clerk2`, `PROJECTMGR`."""

import re

import numpy as np
import pandas as pd
import pyarrow.compute as pc

from jobtitles.rulebook.book import Rulebook
from jobtitles.spelling.array_table import Columns
from jobtitles.spelling.evidence import SMALL_FILE
from jobtitles.spelling.known import describe_longs, describe_words, listed_meanings
from jobtitles.spelling.model import Kind, Model, probabilities, score
from jobtitles.words.arrays import NOWHERE, flagged
from jobtitles.words.lexicon import Lexicon
from jobtitles.words.table import WordTable

_SEAMED = r"^[A-Za-z]{0,30}([a-z][A-Z]|[A-Z]{2}[a-z]{2}|[A-Za-z]{3}[0-9])[A-Za-z0-9]{0,40}$"
_PART = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])|[0-9]+")
_STRAY = re.compile(r"\b([a-hj-uw-z]\b|[iv] |0\b|\d{3})")  # no word and no grade: `iPhone`, `Auth0`, `ENG206`


def weigh_seams(words: WordTable, rulebook: Rulebook, lexicon: Lexicon, model: Model) -> Columns:
    """A candidate to split each word that has a role, a rank or a short form in it, as `PowerShell` has not."""
    splits = _splits(words, rulebook, lexicon)
    shorts, longs = np.array([[*splits], [*splits.values()]], object)
    whole, parts = describe_words([*splits], rulebook, lexicon), describe_longs(longs, rulebook, lexicon)
    has_post = parts["is_role"] + parts["is_rank"] > 0
    links = Columns(short=shorts, long=longs, whole_is_real=lexicon.knows(splits), names_a_post=has_post)
    links = links.where((has_post | (parts["looks_short"] > 0)) & ~whole["is_fixed"] & ~whole["is_acronym"])
    link = pd.Index(links["short"]).get_indexer(words.vocabulary.texts)[words.word]
    rows = (link != NOWHERE).nonzero()[0]
    large = np.log1p(words.title_count / SMALL_FILE)
    found = links.where(link[rows]).filled(kind=Kind.FUSED, twin=NOWHERE, its_kind=1, large_file=large)
    found["probability"] = probabilities(score(found, found, *model.values()), np.arange(len(rows)))
    return Columns(found, title=words.title_id[rows], row=rows)


def _splits(words: WordTable, rulebook: Rulebook, lexicon: Lexicon) -> dict[str, str]:
    """Words apart at their capitals and digits, and then wherever an unknown one is two or three known ones."""
    posts, meanings = {*rulebook.roles, *map(" ".join, rulebook.levels)}, listed_meanings(rulebook)
    shorts = [short for short, *more in rulebook.abbreviations if not more and short in meanings]
    posts |= {short for short in shorts if len(short) > 3 or posts >= {*meanings[short]}}  # `mgmt`, `mgr`
    known = {*lexicon.common, *posts, *rulebook.glue, *(short for short in meanings if len(short) > 3)}

    def apart(text: str, most: int) -> str:
        cuts = (cut for cut in range(len(text) - 2, 1, -1) if most > 1 and text[:cut] in known)
        found = (f"{text[:cut]} {rest}" for cut in cuts if (rest := apart(text[cut:], most - 1)))
        return text if text in known else next(found, "")

    endings = "|".join(sorted(post for post in posts if post.isalpha() and len(post) > 2))
    forms = words.forms.array.filter(flagged(words.written, len(words.forms)))
    is_fused = pc.or_(*(pc.match_substring_regex(forms, each) for each in (_SEAMED, f"(?i).({endings})$")))
    seamed = [" ".join(_PART.findall(form)).lower() for form in forms.filter(is_fused).to_pylist()]
    parts = np.array(" ".join(seamed).split(), object)
    unknown = {part: apart(part, 3) for part in parts[~lexicon.is_real[lexicon.find(parts)]]}
    longs = (" ".join(unknown.get(part) or part for part in text.split()) for text in seamed)
    return {long.replace(" ", ""): long for long in sorted(longs) if " " in long and not _STRAY.search(long)}
