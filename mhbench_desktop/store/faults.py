"""SQLite's failures, in words that say what to do."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from mhbench_desktop.domain.basics.errors import UserError, translatable

_CANNOT_WRITE = translatable(
    "The study could not be saved in {folder}. What was saved before is safe. "
    "Check that the folder is there and can be written to, and try again."
)
_DAMAGED = translatable(
    "The study's file {path} is damaged or was altered. Restore a backup: the damaged "
    "file is kept, and the work that can still be read from it is added."
)
_MISSING = translatable("The study's file {path} is missing. Restore a backup.")
_MESSAGES = {
    sqlite3.SQLITE_FULL: translatable(
        "The disk is full, so this was not saved. What was saved before is safe. "
        "Free some space and try again."
    ),
    sqlite3.SQLITE_BUSY: translatable(
        "Another window or command is busy with this study, so this was not saved. "
        "Try again in a moment."
    ),
    sqlite3.SQLITE_READONLY: _CANNOT_WRITE,
    sqlite3.SQLITE_CANTOPEN: _CANNOT_WRITE,
    sqlite3.SQLITE_IOERR: _CANNOT_WRITE,
}


class DamagedDatabase(UserError):
    def __init__(self, path: Path) -> None:
        super().__init__(_DAMAGED if path.exists() else _MISSING, path=path)
        self.path = path


@contextmanager
def in_plain_words(path: Path) -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
            raise DamagedDatabase(path) from error
        if code in _MESSAGES:
            raise UserError(_MESSAGES[code], folder=path.parent) from error
        raise
