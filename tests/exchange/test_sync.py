import errno
import os
import shutil

import pytest

from mhbench_desktop.domain.oversight.progress import progress_of
from mhbench_desktop.workflows.exchange.erase import erase
from mhbench_desktop.workflows.exchange.exchange_folder import SYNCED_AT, set_exchange_folder
from mhbench_desktop.workflows.exchange.laptops import new_code
from mhbench_desktop.workflows.exchange.sync import sync
from mhbench_desktop.workflows.rubrics.advance import advance
from mhbench_desktop.workflows.setup.curation import retire
from tests.simulator import A, B, C, Laptop, criterion


@pytest.fixture
def folder(study, tmp_path):
    shared = tmp_path / "shared"
    shared.mkdir()
    for laptop in (study.coordinator, *map(study.laptop, (A, B, C))):
        set_exchange_folder(laptop.workspace, shared)
    return shared


def returned(study):
    return len(progress_of(study.now, study.id_of(A)).returned)


def sent_by(laptop):
    (sent,) = sync(laptop.workspace).sent
    return sent.path


def test_a_whole_study_runs_through_the_folder_and_leaves_one_nameless_file_each(study, folder):
    for act, senders in ((Laptop.write, 3), (Laptop.vote, 2), (Laptop.vote, 3)):
        sync(study.workspace)
        for laptop in map(study.laptop, (A, B, C)):
            assert sync(laptop.workspace).refused == []
            act(laptop)
            sync(laptop.workspace)
        assert len(sync(study.workspace).received) == senders
        advance(study.workspace)

    assert study.stage() == "final"
    names = [path.name.lower() for path in folder.iterdir()]
    assert len(names) == 6 and not any("clinician" in name for name in names)


def test_nothing_is_written_when_nothing_is_new_and_email_works_beside_it(study, folder):
    laptop = study.laptop(A)
    sync(laptop.workspace)
    assert sync(laptop.workspace).sent == []

    laptop.write("c1").send()
    study.merge_all()

    assert sent_by(laptop).parent == folder
    assert (sync(study.workspace).received, returned(study)) == ([], 1)


def test_a_restored_backup_deletes_no_finished_work(study, folder):
    laptop = study.laptop(A)
    sync(laptop.workspace)
    backup = laptop.back_up()
    only_copy = sent_by(laptop.write("c1"))

    sync(laptop.restore(backup).workspace)
    sync(laptop.write("c2").workspace)

    assert only_copy.exists()
    sync(study.workspace)
    assert returned(study) == 2


def test_an_older_bundle_stays_if_the_new_one_lacks_its_work(study, folder):
    laptop = study.laptop(A)
    older = sent_by(laptop.write("c1"))
    database = laptop.workspace.database
    database.remove(
        {record.id for record in database.ledger() if record.kind == "answer"}, from_backups=False
    )

    assert sent_by(laptop) != older and older.exists()


def test_bundles_with_replaced_erased_or_retired_content_are_cleared(study, folder):
    laptop = study.laptop(A)
    sync(laptop.write("c1").workspace)
    sync(laptop.write("c1", criterion("As with Patient Q."), again=True).workspace)
    sync(study.workspace)
    before = set(folder.iterdir())

    erase(study.workspace, "Patient Q")
    retire(study.workspace, "c2")
    sync(study.workspace)
    sync(laptop.workspace)

    assert len(before) == 4 and before.isdisjoint(folder.iterdir())


@pytest.mark.parametrize("copied", [0, 0.5])
def test_a_half_copied_file_is_waited_for(study, folder, copied):
    path = sent_by(study.laptop(A).write())
    whole = path.read_bytes()
    path.write_bytes(whole[: int(len(whole) * copied)])

    synced = sync(study.workspace)
    assert (synced.waiting, synced.refused) == ([path], [])

    path.write_bytes(whole)
    assert (sync(study.workspace).waiting, returned(study)) == ([], 2)


def test_conflict_copies_count_once_and_others_files_are_ignored(simulate, study, folder):
    path = sent_by(study.laptop(A).write())
    shutil.copy(path, folder / f"{path.stem} (conflicted copy).mhbundle")
    path.rename(folder / "renamed.mhbundle")
    strangers = simulate().laptop(A).write().send()
    strangers = strangers.rename(folder / strangers.name)
    (folder / "notes.txt").write_text("Not ours.")

    synced = sync(study.workspace)

    assert (len(synced.received), synced.refused, synced.waiting) == (1, [], [])
    assert returned(study) == 2 and strangers.exists()


def test_a_folder_that_vanishes_is_said_and_not_made_again(study, folder):
    laptop = study.laptop(A).write()
    folder.rmdir()

    assert "can't be reached" in str(sync(laptop.workspace).problem)
    assert not folder.exists() and synced_at(laptop.workspace) is None

    folder.mkdir()
    assert sent_by(laptop).exists() and synced_at(laptop.workspace)


def test_a_bundle_that_was_taken_from_the_folder_is_written_again(study, folder):
    sent_by(study.laptop(A)).unlink()

    assert sent_by(study.laptop(A)).exists()


def test_a_full_stick_is_said_and_keeps_the_older_bundle(study, folder, monkeypatch):
    def full(handle):
        raise OSError(errno.ENOSPC, "No space")

    older = sent_by(study.laptop(A).write("c1"))
    monkeypatch.setattr(os, "fsync", full)

    assert "disk is full" in str(sync(study.laptop(A).write("c2").workspace).problem)
    assert list(folder.iterdir()) == [older]


def test_a_new_code_is_asked_for_until_it_is_entered(study, folder):
    laptop = study.laptop(A)
    sync(study.workspace)
    code = new_code(study.workspace, laptop.id)
    sync(study.workspace)

    laptop.merge(sync(laptop.workspace).needs_code, code=code)

    assert sync(laptop.workspace).needs_code is None


def synced_at(workspace):
    return workspace.recall(SYNCED_AT)
