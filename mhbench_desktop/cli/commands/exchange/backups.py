"""Listing and restoring backups."""

from dataclasses import asdict
from pathlib import Path

import click

from mhbench_desktop.cli.call import Call, Reply, command
from mhbench_desktop.cli.main import main
from mhbench_desktop.domain.basics.errors import UserError
from mhbench_desktop.domain.basics.tables import Column, Table, moment
from mhbench_desktop.store.backups import Backup
from mhbench_desktop.store.faults import DamagedDatabase
from mhbench_desktop.workflows.core import backups
from mhbench_desktop.workflows.exchange.deliveries import on_earlier_releases
from mhbench_desktop.workflows.exchange.restore import go_back
from mhbench_desktop.workflows.exchange.restore_account import account_of

_COLUMNS: list[Column[Backup]] = [
    Column("name", "Name", lambda backup: backup.path.stem),
    Column("at", "Made", lambda backup: backup.at.isoformat(), moment),
]


@command(main, "backups")
@click.option("--now", is_flag=True, help="Make one first.")
def list_backups(call: Call, now: bool) -> Reply:
    """List the study's automatic backups, newest first."""
    if now:
        backups.back_up(call.workspace)
    found = backups.list_backups(_study_path(call))
    table = Table.of("Backups", _COLUMNS, found)
    return Reply({"backups": table.objects()}, [table])


@command(main)
@click.argument("name", required=False)
def restore(call: Call, name: str | None) -> Reply:
    """Undo the actions since a backup, or replace a damaged or missing file by one.

    Without NAME, the backup is the one that holds the most.
    """
    path = _study_path(call)
    named = (each for each in backups.list_backups(path) if each.path.stem == name)
    backup = next(named, None) if name else backups.fullest_backup(path)
    if backup is None:
        raise UserError("There is no such backup. `mhbench backups` lists them.")
    done = go_back(call.home, path, backup)
    # So that a recovery file is brought up to date.
    call.workspace = call.home.open_path(path)
    needing_update = [person.name for person in on_earlier_releases(call.workspace)]
    return Reply(
        {"restored": backup.path.stem, **asdict(done), "needing_update": needing_update},
        [f"Restored {backup.path.stem}.", *account_of(done)],
    )


def _study_path(call: Call) -> Path:
    try:
        return call.open_study().path
    except DamagedDatabase as damaged:
        return damaged.path
