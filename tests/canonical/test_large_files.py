"""A large file is read on two threads, which must change nothing."""

import pandas as pd

import jobtitles
from jobtitles.canonical.parser import WORDS_WORTH_A_THREAD

# With the number of its opening after it, each is a distinct title of six words and marks at least.
TITLES = ["Asst Cook (Remote) - Req", "Sr Nurse - Tulsa, OK - Req", "Tax Mgr (Part Time) - Denver, CO - Req"]


def test_each_title_of_a_large_file_is_read_as_it_is_alone():
    openings = range(100_000, 100_000 + WORDS_WORTH_A_THREAD // 6 // len(TITLES))
    columns = ["canonical_title", "title_tags", "title_place", "rules_applied"]
    large = jobtitles.run([f"{title} {number}" for title in TITLES for number in openings]).titles
    small = jobtitles.run([f"{title} {openings[-1]}" for title in TITLES]).titles

    assert small["canonical_title"].tolist() == ["assistant cook", "senior nurse", "tax manager"]
    assert small["title_place"].tolist() == ["", "Tulsa, OK", "Denver, CO"]
    assert large["canonical_title"].value_counts().tolist() == [len(openings)] * len(TITLES)
    pd.testing.assert_frame_equal(
        large.set_index("title").loc[small["title"], columns], small.set_index("title")[columns]
    )
