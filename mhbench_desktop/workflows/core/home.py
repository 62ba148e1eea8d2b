"""The data folder, which holds one file for each study."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import platformdirs

from mhbench_desktop.domain.basics.errors import UserError, translatable
from mhbench_desktop.domain.basics.people import name_key
from mhbench_desktop.store.backups import new_partial
from mhbench_desktop.store.database import Database
from mhbench_desktop.workflows.core.identity import IDENTITY, Identity
from mhbench_desktop.workflows.core.workspace import Workspace


class NoStudy(UserError):
    def __init__(self) -> None:
        super().__init__(
            "There is no study here yet. Start one with `mhbench init NAME`, "
            "or join one with `mhbench merge FILE --code CODE`."
        )


class Home:
    """Hands out one workspace per study, so that all who use it share what it has read."""

    def __init__(self, folder: Path | None = None) -> None:
        self.folder = folder or _default_folder()
        self._open: dict[Path, Workspace] = {}

    def paths(self) -> list[Path]:
        return sorted((self.folder / "studies").glob("*.sqlite"))

    def path_of(self, study: str) -> Path:
        return self.folder / "studies" / f"{study}.sqlite"

    def open_path(self, path: Path) -> Workspace:
        if path not in self._open:
            database = Database(path)
            try:
                self._open[path] = Workspace(database)
            except UserError:
                database.close()
                raise
        return self._open[path]

    def workspaces(self) -> list[Workspace]:
        """Those that open: one damaged study does not lock the others."""
        for path in self.paths():
            with suppress(UserError):
                self.open_path(path)
        return [self._open[path] for path in self.paths() if path in self._open]

    def opened(self) -> list[Workspace]:
        return list(self._open.values())

    def open(self, name: str | None = None) -> Workspace:
        """By the study's name or id, which is needed only when there are several."""
        if not self.paths():
            raise NoStudy
        named = [w.path for w in self.workspaces() if name and _is_called(w, name)]
        found = [self.open_path(path) for path in named or self.paths()]
        if len(found) > 1 or (name and not named):
            studies = ", ".join(f"{w.study.settings.name} ({w.study.id})" for w in found)
            raise UserError("Say which study with --study. Here: {studies}.", studies=studies)
        return found[0]

    @contextmanager
    def creating(self, identity: Identity, *, rehearsal: bool = False) -> Iterator[Workspace]:
        """A study appears only once it is whole. A rehearsal's never does."""
        final = self.path_of(identity.study)
        try:
            partial = new_partial(final.parent)
        except OSError as error:
            raise UserError(
                translatable("The data folder {folder} can't be written to ({reason})."),
                folder=self.folder,
                reason=error.strerror,
            ) from error
        try:
            database = Database(partial)
            try:
                with database.transaction():
                    IDENTITY.put(database.db, identity)
                    yield Workspace(database)
            finally:
                database.close()
            if not rehearsal:
                partial.rename(final)
        finally:
            partial.unlink(missing_ok=True)

    def close_path(self, path: Path) -> None:
        if path in self._open:
            self._open.pop(path).close()

    def close(self) -> None:
        for path in list(self._open):
            self.close_path(path)


def _default_folder() -> Path:
    chosen = os.environ.get("MHBENCH_HOME")
    return Path(chosen) if chosen else platformdirs.user_data_path("mhbench", appauthor=False)


def _is_called(workspace: Workspace, name: str) -> bool:
    return name_key(name) in (workspace.study.id, name_key(workspace.study.settings.name))
