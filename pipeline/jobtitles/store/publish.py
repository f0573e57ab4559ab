"""Replace the run in a folder, all or nothing.

The new run is written into `.next/`, and is complete once its manifest is there too. Then the old manifest
is taken away, the files are moved, and the new manifest goes last. Each step can be repeated, so whoever
takes the lock after a crash either throws away an incomplete `.next/` or finishes moving a complete one.
"""

import hashlib
import logging
import os
import shutil
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from jobtitles.errors import InputError
from jobtitles.store.disk import (
    HELD,
    LOCK,
    is_in_use,
    is_refusal,
    lock_folder,
    replace_file,
    sync,
    syncing_meanwhile,
)
from jobtitles.store.manifest import MANIFEST, Manifest, read_manifest

NEXT = ".next"
REVIEW = "review.csv"
# In `.next/`: the proof that we made it, and the manifest of the run that is being replaced.
_MARKER = ".jobtitles"
_REPLACED = ".replaced.json"

_log = logging.getLogger(__name__)


@contextmanager
def hold(folder: Path) -> Iterator["HeldFolder"]:
    """The folder, locked against other runs and put right after any crash. A failure leaves no new folder."""
    if folder.exists() and not folder.is_dir():
        raise InputError(f"{folder} is a file. Name a folder for the output.")
    created = [path for path in (folder, *folder.parents) if not path.exists()]
    folder.mkdir(parents=True, exist_ok=True)
    lock = lock_folder(folder)
    try:
        held = HeldFolder(folder)
        held.recover()
        yield held
    finally:
        with suppress(OSError):
            if created and {path.name for path in folder.iterdir()} <= {LOCK, HELD}:
                for path in folder.iterdir():
                    path.unlink()
                for path in created:
                    path.rmdir()
        lock.release()


@dataclass(frozen=True)
class HeldFolder:
    """An output folder whose lock we hold."""

    path: Path

    @property
    def next(self) -> Path:
        return self.path / NEXT

    def publish(
        self, write: Callable[[Path], Manifest], inputs: Sequence[Path], is_saved: Callable[[Path], bool]
    ) -> None:
        """Publish what `write` puts into an empty folder and lists in its manifest.

        `is_saved` tells whether the rules hold all the decisions of an edited review.csv.
        """
        try:
            self.next.mkdir()
            (self.next / _MARKER).touch()
            with syncing_meanwhile(self.next):
                manifest = write(self.next)
            self._check_room(manifest, inputs)
            for name in manifest.outputs:
                sync(self.next / name)
            self._check_closed()
            replace_file(self.next / MANIFEST, manifest.to_json().encode())
        except BaseException as error:
            self._discard_next()
            if isinstance(error, OSError):
                raise InputError(
                    f"{self.path} cannot be written: {error.strerror or error}. Nothing in it was replaced. "
                    "Check its permissions and free space, and run again."
                ) from error
            raise
        self._move_in(is_saved)

    def recover(self) -> None:
        """Finish or undo what a crash left in `.next/`. With no rules at hand, any edited review is kept."""
        if not os.path.lexists(self.next):
            return
        if not (self.next / _MARKER).exists() and (not self.next.is_dir() or any(self.next.iterdir())):
            raise InputError(f"{self.next} was not written by jobtitles. Move it, or use another folder.")
        if (self.next / MANIFEST).exists():
            self._move_in(is_saved=lambda _: False)
        else:
            self._discard_next()

    def _check_room(self, new: Manifest, inputs: Sequence[Path]) -> None:
        ours = _outputs(self.path / MANIFEST)
        replaced = {self.path.resolve() / name for name in (*ours, *new.outputs, MANIFEST)}
        for path in inputs:
            if path.resolve() in replaced:
                raise InputError(
                    f"{path} is an input, and the run would replace it. Use another output folder."
                )
        in_the_way = [name for name in new.outputs if self._is_foreign(name, ours)]
        folders = {Path(name).parent for name in new.outputs}
        in_the_way += [str(folder) for folder in folders if (self.path / folder).is_file()]
        if in_the_way:
            raise InputError(
                f"{self.path} holds {', '.join(in_the_way)}, which no {MANIFEST} there lists as written by a run. "
                "Nothing was replaced. Move them or use another folder; if the manifest was lost, restore it."
            )

    def _check_closed(self) -> None:
        old = (self.path / name for name in _outputs(self.path / MANIFEST))
        if in_use := [str(path) for path in old if is_in_use(path)]:
            raise InputError(
                f"Another program, such as Excel, has {' and '.join(in_use)} open. Nothing was replaced. "
                "Close it there, and run again."
            )

    def _is_foreign(self, name: str, ours: dict[str, str]) -> bool:
        return os.path.lexists(path := self.path / name) and (name not in ours or path.is_dir())

    def _move_in(self, is_saved: Callable[[Path], bool]) -> None:
        try:
            self._replace_files(is_saved)
        except OSError as error:
            if not is_refusal(error):
                raise
            # It was opened in the instant since `_check_closed`, or after a crash.
            name = Path(error.filename or "").name
            raise InputError(
                f"{self.path / name} cannot be replaced: {error.strerror}. Close it if another program has it "
                f"open, and run again. The rest of the new run waits in {self.next}, and nothing is lost."
            ) from error

    def _replace_files(self, is_saved: Callable[[Path], bool]) -> None:
        new = _outputs(self.next / MANIFEST)
        if (self.path / MANIFEST).exists():
            (self.path / MANIFEST).replace(self.next / _REPLACED)
            sync(self.path)
        old = _outputs(self.next / _REPLACED)
        for name in old.keys() - new.keys():
            self._remove(self.path / name)
        for name in (name for name in new if (self.next / name).exists()):
            target = self.path / name
            is_edited = name == REVIEW and target.is_file() and _digest(target) != old.get(name)
            if self._is_foreign(name, old) or (is_edited and not is_saved(target)):
                self._keep(target)
            target.parent.mkdir(exist_ok=True)
            (self.next / name).replace(target)
        sync(self.path)
        (self.next / MANIFEST).replace(self.path / MANIFEST)
        sync(self.path)
        self._discard_next()

    def _remove(self, path: Path) -> None:
        if path.is_file():
            path.unlink()
        with suppress(OSError):
            path.parent.rmdir()  # only a folder of parts can be empty

    def _keep(self, path: Path) -> None:
        numbered = (path.with_stem(f"{path.stem}-{number}") for number in count(1))
        kept = path.rename(next(other for other in numbered if not os.path.lexists(other)))
        advice = f" To save its decisions: jobtitles review {kept} --into RULES.yaml" * (path.name == REVIEW)
        _log.warning("Kept %s as %s, because it holds work of yours.%s", path, kept, advice)

    def _discard_next(self) -> None:
        # The manifest goes first and the marker last, so that a crash in between is understood.
        (self.next / MANIFEST).unlink(missing_ok=True)
        for path in sorted(self.next.glob("*"), key=lambda path: path.name == _MARKER):
            shutil.rmtree(path) if path.is_dir() else path.unlink()
        with suppress(FileNotFoundError):
            self.next.rmdir()


def _outputs(manifest: Path) -> dict[str, str]:
    return read_manifest(manifest).outputs if manifest.exists() else {}


def _digest(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()
