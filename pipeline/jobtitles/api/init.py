"""Start a project folder."""

from importlib import resources
from os import PathLike
from pathlib import Path

from jobtitles.errors import InputError

# Each file of a new project, and what it is a copy of in data/.
STARTER_FILES = {
    "config.yaml": "starter-config.yaml",
    "my-rules.yaml": "starter-rules.yaml",
    "sample.csv": "sample.csv",
}


def init(folder: str | PathLike[str] = ".") -> list[Path]:
    """Write a config, a commented rule file and the sample, and return their paths. Overwrites nothing."""
    paths = [Path(folder, name) for name in STARTER_FILES]
    if existing := [str(path) for path in paths if path.exists()]:
        raise InputError(
            f"Nothing was written, to keep {', '.join(existing)}. Name a new folder: jobtitles init DIR"
        )
    Path(folder).mkdir(parents=True, exist_ok=True)
    for path in paths:
        path.write_bytes(resources.files("jobtitles.data").joinpath(STARTER_FILES[path.name]).read_bytes())
    return paths
