"""Finding, stacking and counting inputs."""

import hashlib
import io
import os
import tempfile
import threading

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from jobtitles.errors import InputError
from jobtitles.rows import blocks
from jobtitles.rows.inputs import open_inputs


def columns(inputs):
    return pa.Table.from_batches(inputs.batches(), inputs.schema).to_pydict()


def test_inputs_stack_though_their_columns_differ(save):
    first = save("a.csv", "Job Title,Base Pay,Pay %\nCook,1,5\n")
    second = save("b.csv", "Pay $;base_pay;Beruf;source_file\n6;2;Nurse;old.csv\n")
    inputs = open_inputs([first, second], ["job title", "Beruf"])
    assert inputs.title_column == "Job Title"
    assert list(columns(inputs).items()) == [
        ("Job Title", ["Cook", "Nurse"]),
        ("Base Pay", ["1", "2"]),
        ("Pay %", ["5", None]),
        ("Pay $", [None, "6"]),
        ("input_source_file", [None, "old.csv"]),
        ("source_file", ["a.csv", "b.csv"]),
    ]
    assert inputs.to_frame(["source_file"])["source_file"].tolist() == ["a.csv", "b.csv"]


def test_a_column_typed_in_one_input_and_text_in_another_becomes_text(save):
    pq.write_table(pa.table({"title": [12], "grade": [7.0], "age": [30]}), "a.parquet")
    found = columns(open_inputs(["a.parquet", save("b.csv", "title,grade\nCook,07\n")]))
    assert (found["title"], found["grade"], found["age"]) == (["12", "Cook"], ["7", "07"], [30, None])


def test_a_plain_name_beats_a_possible_one_and_a_needed_column_is_never_the_title(save):
    path = save("a.csv", "Occupation,JobTitle\nFood,Cook\n")
    assert open_inputs([path]).title_column == "JobTitle"
    assert open_inputs([path], also=["job title"]).title_column == "Occupation"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"paths": ["payrol.csv"]}, 'does not exist. Did you mean "payroll.csv"'),
        ({"paths": ["."]}, "is a folder"),
        ({"paths": ["payroll.csv/x"]}, "cannot be read"),
        ({"columns": ["Titel"]}, 'no column "Titel". Did you mean "Title"\\? Its columns: Name, Title, Pay'),
        ({"also": ["Pya"]}, 'no column "Pya". Did you mean "Pay"'),
    ],
)
def test_a_wrong_path_or_column_is_refused_with_the_nearest(save, arguments, message):
    with pytest.raises(InputError, match=message):
        open_inputs(**{"paths": [save("payroll.csv", "Name,Title,Pay\nAnn,Cook,1\n")], **arguments})


def test_titles_are_counted_over_many_batches(save, monkeypatch):
    monkeypatch.setattr(blocks, "BLOCK_SIZE", 30)
    sizes = []
    counts = open_inputs([save("a.csv", "id,title\n" + "1,b\n2,\n3,a\n4,b\n" * 25)]).count_titles(
        sizes.append
    )
    assert counts.to_dict("list") == {"title": ["", "a", "b"], "rows": [25, 25, 50]}
    assert counts.dtypes.astype(str).tolist() == ["str", "int64"]
    assert sum(sizes) == 100
    assert max(sizes) < 20


def test_a_header_alone_is_a_table_without_rows(save):
    inputs = open_inputs([save("a.csv", "id,title")])
    assert inputs.count_titles().shape == inputs.to_frame().shape == (0, 2)


def test_a_long_answer_passes_and_a_document_is_refused(save):
    assert len(open_inputs([save("a.csv", "title\n" + "é" * 10_000)]).count_titles()) == 1
    with pytest.raises(InputError, match=r"b\.csv: .*row 2 .*10,001 characters"):
        open_inputs([save("b.csv", "title\nCook\n" + "x" * 10_001)]).count_titles()


def test_standard_input_can_be_read_twice_and_its_copy_has_no_name(tmp_path, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(b"Cook\nNurse\n")))
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    inputs = open_inputs(["-"])
    assert columns(inputs) == columns(inputs) == {"title": ["Cook", "Nurse"]}
    assert inputs.digests() == {"-": hashlib.sha256(b"Cook\nNurse\n").hexdigest()}
    assert not list(tmp_path.iterdir())


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_named_pipe_can_be_read_twice(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    threading.Thread(target=pipe.write_text, args=["id,title\n1,Cook\n"], daemon=True).start()
    inputs = open_inputs([pipe])
    assert columns(inputs) == columns(inputs) == {"id": ["1"], "title": ["Cook"]}


def test_an_input_that_changes_between_passes_is_refused(save):
    inputs = open_inputs([save("a.csv", "title\nCook\n")])
    inputs.count_titles()
    save("a.csv", "title\nCook\nCook\n")
    with pytest.raises(InputError, match=r"a\.csv changed while"):
        columns(inputs)
