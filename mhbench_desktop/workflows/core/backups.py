"""Backing a study up, and noticing damage."""

import re
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

from mhbench_desktop.formats.files import flush_folder
from mhbench_desktop.store import backups
from mhbench_desktop.store.backups import Backup
from mhbench_desktop.store.faults import DamagedDatabase, in_plain_words
from mhbench_desktop.workflows.core.home import Home
from mhbench_desktop.workflows.core.workspace import Workspace

_STUDY_ID = re.compile("[0-9a-f]{32}")


def list_backups(study_path: Path) -> list[Backup]:
    return backups.backups_of(study_path)


def fullest_backup(study_path: Path) -> Backup | None:
    """By what it holds, since a clock that was reset makes a stale one look the newest."""
    held = {each: found for each in list_backups(study_path) if (found := backups.holdings(each))}
    return max(held, key=lambda each: held[each], default=None)


def back_up(workspace: Workspace) -> Backup:
    return backups.back_up(workspace.db, workspace.path)


def back_up_if_due(workspace: Workspace) -> Backup | None:
    """Due once the study has changed and the last backup is ten minutes old."""
    existing = list_backups(workspace.path)
    now = datetime.now(UTC)
    changed_at = datetime.fromtimestamp(workspace.path.stat().st_mtime, UTC)
    is_covered = any(
        abs(now - backup.at) < backups.INTERVAL or changed_at < backup.at <= now
        for backup in existing
    )
    if is_covered and not backups.holds_removed_records(workspace.db, workspace.path):
        return None
    return back_up(workspace)


def check_soundness(workspace: Workspace, *, thorough: bool = False) -> None:
    """Raises if the file is damaged, or another study's has been put in its place.

    `thorough` also compares each table with its index, which shows a write that a drive lost.
    """
    name = workspace.path.stem
    is_replaced = _STUDY_ID.fullmatch(name) and name != workspace.identity.study
    with in_plain_words(workspace.path):
        if is_replaced or not backups.is_sound(workspace.db):
            raise DamagedDatabase(workspace.path)
        if thorough and workspace.db.execute("PRAGMA integrity_check(1)").fetchall() != [("ok",)]:
            raise DamagedDatabase(workspace.path)


def missing_studies(home: Home) -> list[Path]:
    """Where a study's file should be, for each that is gone and has left a sound backup."""
    paths = (home.path_of(folder.name) for folder in sorted(home.folder.glob("backups/*")))
    return [path for path in paths if not path.exists() and fullest_backup(path)]


def set_aside(home: Home, study_path: Path) -> Path:
    """Keeps a damaged file, out of the way of joining the study again."""
    home.close_path(study_path)
    folder = home.folder / "damaged"
    folder.mkdir(mode=0o700, exist_ok=True)
    kept = folder / f"{study_path.stem}-{datetime.now(UTC):%Y%m%d-%H%M%S-%f}.damaged"
    with suppress(FileNotFoundError):
        Path(f"{study_path}-journal").rename(f"{kept}-journal")
    with suppress(FileNotFoundError):
        study_path.rename(kept)
    flush_folder(folder)
    return kept
