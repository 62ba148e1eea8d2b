"""Removing what is left of a study's plain secrets from its file and from every copy of it."""

import re
import sqlite3
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from mhbench_desktop.store import backups
from mhbench_desktop.store.connections import uri_of
from mhbench_desktop.store.faults import DamagedDatabase, in_plain_words

_PLAIN_SECRET = re.compile(
    rb'(?<="code":")[0-9A-Z]{4}(-[0-9A-Z]{4}){5}|(?<=_secret":")[0-9a-f]{64}'
)


def scrub(
    db: sqlite3.Connection, path: Path, owner: str, seal: Callable[[sqlite3.Connection], None]
) -> None:
    """Call `seal` on each backup, and rebuild every file, since unused space can keep old rows.

    A damaged file that does not hold the text `owner` is someone else's, and is left alone.
    """
    for backup in backups.backups_of(path):
        try:
            with (
                in_plain_words(backup.path),
                closing(sqlite3.connect(uri_of(backup.path.absolute(), "rw"), uri=True)) as copy,
            ):
                with copy:
                    seal(copy)
                copy.execute("VACUUM")
        except (DamagedDatabase, sqlite3.DatabaseError, ValueError):
            _blank(backup.path, owner)
    for damaged in (path.parent.parent / "damaged").glob(f"{path.stem}-*"):
        _blank(damaged, owner)
    backups.clear_partials(path.parent)
    backups.clear_partials(backups.folder_of(path))
    with in_plain_words(path):
        db.execute("VACUUM")


def _blank(damaged: Path, owner: str) -> None:
    """Overwrite the secrets in place, so that all else can still be salvaged."""
    with damaged.open("r+b") as file:
        data = file.read()
        if owner.encode() not in data:
            return
        for found in _PLAIN_SECRET.finditer(data):
            file.seek(found.start())
            # A quote too, so that what is left can't be read as an identity.
            file.write(b'"'.ljust(len(found[0])))
