import os
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path, PureWindowsPath

import pytest

from mhbench_desktop.domain.basics.errors import UserError
from mhbench_desktop.domain.core.setup_records import Axis
from mhbench_desktop.store import migrations
from mhbench_desktop.store.backups import Backup, surplus
from mhbench_desktop.store.connections import uri_of
from mhbench_desktop.store.faults import DamagedDatabase
from mhbench_desktop.workflows.core.backups import (
    back_up,
    back_up_if_due,
    check_soundness,
    list_backups,
)
from mhbench_desktop.workflows.core.cloud import cloud_service
from mhbench_desktop.workflows.core.home import Home
from mhbench_desktop.workflows.desk.reviewing import draft, save_draft
from mhbench_desktop.workflows.setup.start import change_settings
from tests.simulator import A, criterion, restore


@pytest.mark.skipif(os.name == "nt", reason="Windows protects the whole profile instead")
def test_the_study_and_its_backups_are_for_their_owner_alone(study):
    paths = study.workspace.path, back_up(study.workspace).path

    assert [path.stat().st_mode & 0o777 for path in paths] == [0o600, 0o600]


def test_a_failed_inner_step_is_undone_and_the_outer_one_kept(study):
    workspace = study.workspace
    with workspace.transaction():
        workspace.add(Axis(id="kept"))
        with pytest.raises(ZeroDivisionError), workspace.transaction():
            workspace.add(Axis(id="undone"))
            _ = 1 / 0
        workspace.add(Axis(id="later"))

    with closing(Home(study.coordinator.home.folder)) as other:
        assert study.now.axes[10:] == other.open().study.axes[10:] == ("kept", "later")


def test_another_thread_sees_work_only_once_it_is_committed(study):
    with ThreadPoolExecutor(1) as window:
        with study.workspace.transaction():
            study.workspace.add(Axis(id="new"))
            assert "new" not in window.submit(lambda: study.now.axes).result()
        assert "new" in window.submit(lambda: study.now.axes).result()


def test_commands_beside_an_open_window_lose_nothing(study):
    def add_axes(prefix):
        with closing(Home(study.coordinator.home.folder)) as home:
            for n in range(15):
                home.open().save(Axis(id=f"{prefix}{n}"))

    with ThreadPoolExecutor(3) as commands:
        list(commands.map(add_axes, "abc"))

    assert len(study.now.axes) == 10 + 45


def test_a_full_disk_is_said_and_saves_nothing(study):
    laptop = study.laptop(A)
    laptop.workspace.db.execute("PRAGMA max_page_count = 1")

    with pytest.raises(UserError, match="disk is full"):
        laptop.write("c1", criterion("Long " * 10_000))

    assert laptop.tasks(done=True) == []
    laptop.workspace.db.execute("PRAGMA max_page_count = 100000")
    assert len(laptop.write("c1").tasks(done=True)) == 1


def test_a_read_only_study_is_said(study):
    laptop = study.laptop(A)
    laptop.workspace.db.execute("PRAGMA query_only = ON")

    with pytest.raises(UserError, match="could not be saved"):
        laptop.write()


def test_a_newer_database_is_refused_untouched(study, mhbench):
    study.workspace.db.execute("INSERT INTO _sqlite_migrations (name) VALUES ('from_the_future')")
    before = study.workspace.path.read_bytes()

    assert "update the app" in mhbench(study.coordinator.home.folder, "status", status=1)["error"]
    assert study.workspace.path.read_bytes() == before


def test_a_migration_is_backed_up_first_and_a_failed_one_leaves_nothing(study, monkeypatch):
    def add_table(db):
        db.create_table("later", {"id": int})

    def fail(db):
        raise ZeroDivisionError

    home, path, steps = study.coordinator.home, study.workspace.path, migrations.STEPS
    home.close()
    before = path.read_bytes()
    monkeypatch.setattr(migrations, "STEPS", [*steps, add_table, fail])
    with pytest.raises(ZeroDivisionError):
        home.open_path(path)
    assert (path.read_bytes(), len(list_backups(path))) == (before, 1)

    monkeypatch.setattr(migrations, "STEPS", [*steps, add_table])
    assert home.open().db.execute("SELECT count(*) FROM later").fetchone() == (0,)


def test_a_backup_is_due_at_first_and_then_not_for_a_while(study):
    assert back_up_if_due(study.workspace)
    study.workspace.add(Axis(id="new"))
    assert back_up_if_due(study.workspace) is None


def test_backups_thin_out_and_still_reach_far_back():
    start, kept = datetime(2027, 1, 1, tzinfo=UTC), []
    for hour in range(24 * 120):
        kept.insert(0, Backup(Path(str(hour)), start + timedelta(hours=hour), 0))
        kept = [backup for backup in kept if backup not in surplus(kept[:], kept[0])]

    ages = [(kept[0].at - backup.at) / timedelta(days=1) for backup in kept]
    assert len(ages) <= 16
    for low, high in [(0.01, 0.2), (0.2, 2), (2, 20), (20, 120)]:
        assert any(low < age <= high for age in ages)


def test_restoring_is_seen_by_an_open_window_and_can_itself_be_undone(study):
    home, path, before = study.coordinator.home, study.workspace.path, back_up(study.workspace)
    study.workspace.add(Axis(id="mistake"))
    with closing(Home(home.folder)) as window:
        assert "mistake" in window.open().study.axes

        restore(home, path, before)

        assert "mistake" not in window.open().study.axes
    assert "mistake" in restore(home, path, list_backups(path)[0]).study.axes


def test_restoring_costs_no_answer_and_no_draft(study):
    laptop = study.laptop(A)
    empty = back_up(laptop.workspace)
    save_draft(laptop.write().workspace, "a task", "half a thought")

    restore(laptop.home, laptop.workspace.path, empty)

    assert len(laptop.tasks(done=True)) == 2
    assert draft(laptop.workspace, "a task") == "half a thought"


def test_a_changed_setting_leaves_a_reviewers_backups_alone(study):
    laptop = study.laptop(A)
    backup = back_up(laptop.workspace)
    change_settings(study.workspace, support="Call the duty line.")

    assert list_backups(laptop.fetch().workspace.path) == [backup]


def test_damage_is_noticed_and_work_since_the_backup_is_salvaged(study):
    laptop = study.laptop(A)
    path, backup = laptop.workspace.path, back_up(laptop.workspace)
    laptop.write("c1")
    save_draft(laptop.workspace, "a task", ["half a thought"])
    laptop.home.close()
    path.write_bytes(path.read_bytes().replace(b"since c2", b"sincE c2"))
    with pytest.raises(DamagedDatabase):
        check_soundness(laptop.workspace)

    check_soundness(restore(laptop.home, path, backup))

    assert len(laptop.tasks(done=True)) == 1
    assert draft(laptop.workspace, "a task") == ["half a thought"]
    assert b"sincE c2" in next((laptop.home.folder / "damaged").iterdir()).read_bytes()


@pytest.mark.parametrize("remains", [b"", b"Not a database. " * 500])
def test_a_destroyed_file_is_restored_by_command(study, mhbench, remains):
    home, path = study.coordinator.home, study.workspace.path
    mhbench(home.folder, "status")
    home.close()
    path.write_bytes(remains)

    assert "damaged" in mhbench(home.folder, "status", status=1)["error"]
    mhbench(home.folder, "restore")

    assert mhbench(home.folder, "status")["conversations"] == 2


def test_a_damaged_study_never_displaces_a_good_backup(study):
    good = back_up(study.workspace)
    with closing(sqlite3.connect(study.workspace.path)) as db, db:
        db.execute("UPDATE records SET data = x'00' WHERE kind = 'task'")

    with pytest.raises(DamagedDatabase):
        back_up(study.workspace)

    assert list(good.path.parent.iterdir()) == [good.path]


@pytest.mark.parametrize(
    ("folder", "service"),
    [
        ("OneDrive - General Hospital/mhbench", "OneDrive"),
        ("Dropbox (Personal)/work/mhbench", "Dropbox"),
        ("Library/CloudStorage/GoogleDrive-a/mhbench", "Google Drive"),
        ("Box/mhbench", "Box"),
        ("pCloud Drive/mhbench", "pCloud"),
        ("Sandbox/mhbench", None),
        ("synced/mhbench", "Syncthing"),
        ("AppData/Local/mhbench", None),
    ],
)
def test_a_data_folder_inside_a_synced_one_is_noticed(tmp_path, folder, service):
    (tmp_path / "synced" / ".stfolder").mkdir(parents=True)

    assert cloud_service(tmp_path / folder) == service


def test_a_file_on_a_windows_share_is_named_as_sqlite_wants():
    share, disk = PureWindowsPath(r"\\server\home\a b.sqlite"), PureWindowsPath(r"C:\a.sqlite")

    assert uri_of(share, "rw") == "file:////server/home/a%20b.sqlite?mode=rw"
    assert uri_of(disk, "ro") == "file:///C:/a.sqlite?mode=ro"
