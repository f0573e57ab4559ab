"""Counting, labelling, dropping and masking rows."""

import pandas as pd
import pyarrow as pa
import pytest

from jobtitles.config import Privacy
from jobtitles.errors import InputError
from jobtitles.rows.counting import count_titles
from jobtitles.rows.frames import Frame
from jobtitles.rows.labelling import label_batches
from jobtitles.rows.masking import check_privacy

LABELS = pd.DataFrame({"title": ["", "Cook", "Nurse"], "job_key": ["", "j-c", "j-n"]})


def by_batches(frame, privacy):
    table = pa.Table.from_pandas(frame, preserve_index=False)
    return label_batches(
        table.to_batches(2), table.schema, Frame(frame, "title"), LABELS, privacy
    ).read_pandas()


def by_frame(frame, privacy):
    return Frame(frame, "title").labelled(LABELS, privacy)


both_ways = pytest.mark.parametrize("label", [by_batches, by_frame])


@pytest.mark.parametrize(
    ("titles", "counts"),
    [
        (pd.Series(["b", None, "", "a", "b"]), {"": 2, "a": 1, "b": 2}),
        (pd.Series(["b", None], dtype=pd.CategoricalDtype(["b", "unused"])), {"": 1, "b": 1}),
        (pd.Series([7, "7", "a", float("nan"), pd.NA], dtype=object), {"": 2, "7": 2, "a": 1}),
        (pd.Series([7.0, None]), {"": 1, "7": 1}),
        (pd.Series([None, None]), {"": 2}),
        (pd.Series([]), {}),
    ],
)
def test_a_series_of_any_type_is_counted_as_text(titles, counts):
    assert count_titles(titles).to_numpy().tolist() == [list(pair) for pair in counts.items()]


@both_ways
def test_every_row_gets_its_titles_labels_in_order(label):
    rows = label(pd.DataFrame({"title": ["Nurse", None, "Cook"] * 5}), Privacy())
    assert rows["job_key"].tolist() == ["j-n", "", "j-c"] * 5


@both_ways
def test_a_column_named_like_ours_is_kept_and_the_source_comes_last(label):
    frame = pd.DataFrame({"source_file": ["a"], "job_key": ["b"], "input_job_key": ["c"], "title": ["Cook"]})
    assert list(label(frame, Privacy()).iloc[0].items()) == [
        ("input_job_key_2", "b"),
        ("input_job_key", "c"),
        ("title", "Cook"),
        ("job_key", "j-c"),
        ("source_file", "a"),
    ]


def test_a_frame_keeps_its_index_names_and_types_and_is_left_unchanged():
    columns = {0: pd.Categorical(["Nurse", "Cook"]), 1: pd.array([1, None], "Int8"), "x": [{}, 3]}
    frame = pd.DataFrame(columns, index=pd.Index(["r", "r"], name="id"))
    before = frame.copy()
    rows = Frame(frame, "0").labelled(LABELS, Privacy())
    pd.testing.assert_frame_equal(rows, before.assign(job_key=["j-n", "j-c"]))
    rows.iloc[0, 1] = 9
    pd.testing.assert_frame_equal(frame, before)


@both_ways
def test_a_title_that_was_not_counted_is_refused(label):
    with pytest.raises(InputError, match="changed"):
        label(pd.DataFrame({"title": ["Pilot"]}), Privacy())


@both_ways
def test_dropped_columns_go_and_masked_values_become_their_hmac(label, monkeypatch):
    # RFC 4231, test case 2.
    monkeypatch.setenv("JOBTITLES_SECRET", "Jefe")
    value, pseudonym = "what do ya want for nothing?", "p-5bdcc146bf60754e6a04"
    frame = pd.DataFrame({"Full Name": [value, "", value, None], "SSN": "1", "title": "Cook"})
    rows = label(frame, Privacy(drop=("ssn",), mask=("full_name",)))
    assert list(rows.columns) == ["Full Name", "title", "job_key"]
    assert rows["Full Name"].fillna("").tolist() == [pseudonym, "", pseudonym, ""]


def test_a_number_and_its_text_get_one_pseudonym(monkeypatch):
    monkeypatch.setenv("JOBTITLES_SECRET", "secret")
    rows = by_frame(
        pd.DataFrame({"a": [7], "b": [7.0], "c": ["7"], "title": "Cook"}), Privacy(mask=tuple("abc"))
    )
    assert rows["a"][0] == rows["b"][0] == rows["c"][0] != "7"


@pytest.mark.parametrize(
    ("privacy", "message"),
    [
        (Privacy(mask=("Name",)), "JOBTITLES_SECRET"),
        (Privacy(drop=("Nmae",)), 'Did you mean "Name"'),
        (Privacy(drop=("title",)), "holds the titles"),
        (Privacy(mask=("Title",)), "holds the titles"),
        (Privacy(drop=("n",)), "holds the counts"),
    ],
)
def test_privacy_that_cannot_be_kept_is_refused(monkeypatch, privacy, message):
    monkeypatch.setenv("JOBTITLES_SECRET", "")
    with pytest.raises(InputError, match=message):
        check_privacy(privacy, Frame(pd.DataFrame(columns=["Name", "Title", "N"]), "Title", "N"))
