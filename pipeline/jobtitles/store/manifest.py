"""manifest.json: what a run was given and what it wrote. A folder that has one holds a whole run."""

import json
from pathlib import Path, PurePath
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, ConfigDict

from jobtitles.errors import InputError

MANIFEST = "manifest.json"
# Raise it when an older release would misread a folder, and go on reading the earlier formats.
FORMAT_VERSION = 2


def _inside_the_folder(name: str) -> str:
    # A later run deletes these files.
    if PurePath(name).anchor or ".." in PurePath(name).parts:
        raise ValueError(f"{name} is outside the folder")
    return name


class Manifest(BaseModel):
    """docs/outputs.md describes the fields. Every hash is a SHA-256."""

    model_config = ConfigDict(frozen=True, defer_build=True)

    format_version: int
    product_version: str
    created: str
    settings: dict[str, Any]  # keywords for the API, with absolute paths
    title_column: str
    inputs: dict[str, str]
    encodings: dict[str, str] = {}  # of the inputs that are text
    rules: dict[str, str]
    previous_state: str | None
    outputs: dict[Annotated[str, AfterValidator(_inside_the_folder)], str]
    counts: dict[str, int]
    changes: dict[str, dict[str, int]]
    seconds: dict[str, float]

    def to_json(self) -> str:
        return json.dumps(self.model_dump(), indent=2, default=str) + "\n"


def read_manifest(path: Path) -> Manifest:
    """The manifest at a path, unless it is damaged, another program's or of a newer format."""
    try:
        content = json.loads(path.read_bytes())
        if content["format_version"] > FORMAT_VERSION:
            raise InputError(
                f"{path} has format {content['format_version']}, which is newer than the format "
                f"{FORMAT_VERSION} that this release reads. Upgrade jobtitles, or use another folder."
            )
        return Manifest.model_validate(content)
    except (ValueError, KeyError, TypeError) as error:
        raise InputError(
            f"{path} is damaged, or was not written by jobtitles. Restore it from a backup, or use another folder."
        ) from error
