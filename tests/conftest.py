import gc
import shutil
from functools import cache

import pytest

import jobtitles


def pytest_collection_finish():
    """The libraries' million objects are here to stay. Not searching them for cycles saves a twentieth of the time."""
    gc.freeze()
    gc.set_threshold(100_000)


@pytest.fixture(scope="session")
def earlier_run(tmp_path_factory):
    """Puts into `out` a first run on a CSV with this text. Each is made once and copied, since a run is slow."""

    @cache
    def made(content):
        folder = tmp_path_factory.mktemp("earlier")
        (folder / "earlier.csv").write_text(content, "utf-8")
        jobtitles.run(folder / "earlier.csv", out=folder / "out")
        return folder / "out"

    return lambda content: shutil.copytree(made(content), "out")
