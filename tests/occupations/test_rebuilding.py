"""What follows when the shipped data is built anew."""

import importlib
import shutil
from pathlib import Path

import pandas as pd

import jobtitles
from jobtitles.occupations import role_vectors

ROOT = Path(__file__).parents[2]
CODE_FILES = ("occupation-model.npz", "occupation-roles.csv")


def test_clusters_are_of_another_edition_once_the_codes_change(tmp_path, monkeypatch):
    def edition():
        jobtitles.run(["Cook"], out=tmp_path / "out")
        return pd.read_parquet(tmp_path / "out/state.parquet").query("kind == 'clusters'")["edition"].item()

    shipped = edition()
    for name in CODE_FILES:
        shutil.copy(ROOT / "data" / name, tmp_path)
    monkeypatch.setattr(role_vectors, "files", lambda _: tmp_path)
    assert edition() == shipped
    editions = {shipped}
    for name in CODE_FILES:
        (tmp_path / name).write_bytes((tmp_path / name).read_bytes() + b"\n")
        editions.add(edition())
    assert len(editions) == 1 + len(CODE_FILES)


def test_the_role_table_is_built_without_labelled_titles_and_keeps_its_weights(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(ROOT / "scripts")
    script = importlib.import_module("build_role_table")
    monkeypatch.setattr(script, "DATA", tmp_path)
    titles = pd.DataFrame({"title": "Pastry Cook", "employer": ["a", "b", "c"]})
    titles.to_parquet("in.parquet")
    titles.to_csv("in.csv")
    Path("role-weights.yaml").write_text("as shipped")
    monkeypatch.setattr("sys.argv", ["", "--adverts=in.parquet", "--payrolls=in.csv", "--lists=in.csv"])
    script.main()
    assert "pastry cook" in pd.read_parquet("roles.parquet")["name"].tolist()
    assert Path("role-weights.yaml").read_text() == "as shipped"
