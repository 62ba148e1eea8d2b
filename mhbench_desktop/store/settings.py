"""A laptop's own settings and bookkeeping, under typed keys. None of it is ever sent."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cache, wraps
from pathlib import Path
from sqlite3 import Connection
from typing import Any, Concatenate, Generic, Literal, ParamSpec, TypeVar, cast

from pydantic import TypeAdapter

T = TypeVar("T")
Arguments = ParamSpec("Arguments")
Tables = Literal["results", "tray", "settings"]
_Write = Callable[Concatenate[Connection, Arguments], T]
_STORED_AS_TEXT = (str, Path, datetime)


@dataclass(frozen=True)
class Setting(Generic[T]):
    """One key of the table `local`. A text, path or time is stored bare, and the rest as JSON."""

    key: str
    type: type[T]
    is_shown: bool
    """Whether a screen shows it, and so is read again when it changes."""

    def of(self, subject: str) -> "Setting[T]":
        """Return this setting for one person, model or server."""
        return replace(self, key=f"{self.key}/{subject}")

    def get(self, db: Connection) -> T | None:
        stored = self._stored(db)
        return None if stored is None else self.parse(stored)

    def parse(self, stored: str) -> T:
        if self.type is str:
            return cast(T, stored)
        adapter: TypeAdapter[T] = _adapter(cast(Any, self.type))
        if self.type in _STORED_AS_TEXT:
            return adapter.validate_python(stored)
        return adapter.validate_json(stored)

    def put(self, db: Connection, value: T | None) -> None:
        """Store the value, or forget it if it is None. The caller holds the transaction."""
        if value is None or self.type in _STORED_AS_TEXT:
            text = None if value is None else str(value)
        else:
            text = _adapter(cast(Any, self.type)).dump_json(value, exclude_defaults=True).decode()
        if text == self._stored(db):
            return
        if text is None:
            db.execute("DELETE FROM local WHERE key = ?", [self.key])
        else:
            db.execute("INSERT OR REPLACE INTO local VALUES (?, ?)", [self.key, text])
        if self.is_shown:
            note_change(db, "settings")

    def _stored(self, db: Connection) -> str | None:
        row = db.execute("SELECT value FROM local WHERE key = ?", [self.key]).fetchone()
        return row[0] if row else None


@cache
def _adapter(kind: Any) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


EPOCH = Setting("epoch", str, is_shown=False)
"""Changes whenever records are removed."""
_REMOVALS = Setting("removals", int, is_shown=False)
_REVISION = Setting("revision", str, is_shown=False)


def removals(db: Connection) -> int:
    """Return how often text has been removed that the backups must not keep either."""
    return _REMOVALS.get(db) or 0


def count_removal(db: Connection) -> None:
    _REMOVALS.put(db, removals(db) + 1)


def revision(db: Connection, tables: Tables) -> str | None:
    """Return a mark that differs once these tables have changed, in whichever process."""
    return _REVISION.of(tables).get(db)


def note_change(db: Connection, tables: Tables) -> None:
    # Random and not a count, which a restored backup would run through again.
    _REVISION.of(tables).put(db, secrets.token_hex(8))


def changes(tables: Tables) -> Callable[[_Write[Arguments, T]], _Write[Arguments, T]]:
    """Decorate a function that writes to these tables, so that it notes any change it makes."""

    def decorate(write: _Write[Arguments, T]) -> _Write[Arguments, T]:
        @wraps(write)
        def marking(db: Connection, *arguments: Arguments.args, **options: Arguments.kwargs) -> T:
            before = db.total_changes
            result = write(db, *arguments, **options)
            if db.total_changes != before:
                note_change(db, tables)
            return result

        return cast("_Write[Arguments, T]", marking)

    return decorate
