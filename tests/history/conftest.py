import pandas as pd
import pytest

import jobtitles


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def month():
    """Run into `out` on titles with these rows, and return the result."""

    def run(rows_by_title, **settings):
        titles = pd.Series([title for title, rows in rows_by_title.items() for _ in range(rows)], dtype="str")
        return jobtitles.run(titles, **{"out": "out", **settings})

    return run


@pytest.fixture
def payroll(tmp_path):
    """Write payroll.csv with these titles."""

    def write(*titles):
        pd.DataFrame({"Name": [f"Person {n}" for n in range(len(titles))], "Title": titles}).to_csv(
            tmp_path / "payroll.csv", index=False
        )

    return write
