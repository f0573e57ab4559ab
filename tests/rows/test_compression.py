"""A compressed input reads as what it holds."""

import bz2
import gzip
import io
import lzma
import zipfile

import pandas as pd
import pyarrow as pa
import pytest

from jobtitles.errors import InputError
from jobtitles.rows.inputs import open_inputs

FRAME = pd.DataFrame({"id": ["007", "8"], "title": ["Café Manager", "Chief, Fire"]})


def zipped(content, name="export/pay.csv", others=("export/", "__MACOSX/export/._pay.csv")):
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(name, content)
        for other in others:
            archive.writestr(other, b"")
    return file.getvalue()


PACKERS = {
    "gz": gzip.compress,
    "bz2": bz2.compress,
    "xz": lzma.compress,
    "zst": lambda content: pa.compress(content, "zstd", asbytes=True),
    "zip": zipped,
}
every_packer = pytest.mark.parametrize("pack", PACKERS.values(), ids=PACKERS)


@every_packer
def test_any_format_is_read_inside_any_compression_whatever_its_name(save, pack):
    FRAME.to_excel(workbook := io.BytesIO(), index=False)
    lines = FRAME.to_json(orient="records", lines=True).encode()
    for content in (
        FRAME.to_csv(index=False).encode("cp1252"),
        FRAME.to_parquet(),
        workbook.getvalue(),
        lines,
    ):
        assert open_inputs([save("in.dat", pack(content))]).to_frame().equals(FRAME)


@every_packer
def test_a_cut_off_file_is_refused(save, pack):
    content = pack(b"id,title\n" + b"".join(b"%d,Cook\n" % number for number in range(50_000)))
    with pytest.raises(InputError, match=r"in\.dat is a .*damaged"):
        open_inputs([save("in.dat", content[:-20])]).count_titles()


def test_a_list_is_known_by_the_name_inside(save):
    for path in (save("a.txt.xz", lzma.compress(b"Cook\n")), save("a.zip", zipped(b"Cook\n", "a.txt"))):
        assert open_inputs([path]).to_frame()["title"].tolist() == ["Cook"]


def test_a_zip_of_several_files_is_refused_with_their_names(save):
    with pytest.raises(InputError, match=r"holds 2 files \(a\.csv, b\.csv\)"):
        open_inputs([save("in.zip", zipped(b"title\nCook\n", "a.csv", ["b.csv"]))])
