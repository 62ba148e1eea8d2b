"""The recovery file and what lies beside it, and what a restore says was lost."""

import shutil

import pytest

from mhbench_desktop.bundles.encryption import AGE_HEADER
from mhbench_desktop.domain.basics.errors import UserError
from mhbench_desktop.domain.evaluation.results import Completion
from mhbench_desktop.domain.publishing.releases import releases
from mhbench_desktop.store import results
from mhbench_desktop.workflows.core.backups import back_up
from mhbench_desktop.workflows.core.private_files import read_private
from mhbench_desktop.workflows.evaluation.result_files import export_results
from mhbench_desktop.workflows.exchange import recovery
from mhbench_desktop.workflows.exchange.recovery import (
    recovery_state,
    refresh_recovery,
    write_recovery,
)
from mhbench_desktop.workflows.exchange.restore import go_back
from mhbench_desktop.workflows.exchange.restore_account import account_of
from mhbench_desktop.workflows.publishing.releasing import Choices, release
from tests.simulator import A


@pytest.fixture
def stick(tmp_path):
    (tmp_path / "stick").mkdir()
    return tmp_path / "stick"


def respond(study, sample=0, text="Try a walk."):
    with study.workspace.transaction():
        results.add_responses(study.workspace.db, [Completion("m", "c1", sample, text)])
    return study.workspace


def held(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir()}


def all_encrypted(folder):
    return all(data.startswith(AGE_HEADER) for data in held(folder).values())


def test_results_that_come_later_are_encrypted_and_no_copies_pile_up(study, stick):
    write_recovery(study.workspace, stick / "r.mhbundle", keep_fresh=True)
    for sample in range(3):
        assert refresh_recovery(respond(study, sample))
        write_recovery(study.workspace, stick / "r-drawer.mhbundle")

    assert all_encrypted(stick)
    assert len(held(stick)) == 4
    assert recovery_state(study.workspace).is_fresh


@pytest.mark.parametrize("keep_fresh", [True, False])
def test_what_an_earlier_release_left_plain_is_encrypted_unasked(study, stick, keep_fresh):
    workspace = respond(study)
    write_recovery(workspace, stick / "r.mhbundle", keep_fresh)
    last = workspace.recall(recovery._LAST_WRITTEN)
    workspace.remember(recovery._LAST_WRITTEN, last.model_copy(update={"encrypted": False}))
    export_results(workspace, stick / "r-m.results.jsonl", "m")
    (stick / "r-gone.results.jsonl.before-1").write_text("The only copy")
    plain = {data for data in held(stick).values() if not data.startswith(AGE_HEADER)}

    assert refresh_recovery(workspace)

    assert all_encrypted(stick)
    assert plain == {read_private(workspace, file) for file in stick.glob("*.kept-1.age")}
    assert not refresh_recovery(workspace)


def test_another_studys_recovery_file_is_kept_with_its_results(simulate, study, stick):
    other = respond(simulate(), text="Theirs")
    write_recovery(other, stick / "r.mhbundle", keep_fresh=True)
    theirs = held(stick)

    write_recovery(respond(study), stick / "r.mhbundle")

    both = held(stick)
    assert {name: both[f"r.kept-1{name[1:]}"] for name in theirs} == theirs
    assert not recovery_state(other).is_fresh
    with other.transaction():
        results.add_responses(other.db, [Completion("m", "c2", 0, "More")])
    with pytest.raises(UserError, match="another study"):
        refresh_recovery(other)
    assert held(stick) == both


def test_a_reviewers_bundle_is_kept_and_not_merged(study, stick):
    sent = shutil.copy(study.laptop(A).write().send(), stick / "r.mhbundle")
    work, before = held(stick)["r.mhbundle"], study.now

    write_recovery(study.workspace, sent)

    assert (held(stick)["r.kept-1.mhbundle"], study.now) == (work, before)


def test_a_fresh_file_that_was_replaced_or_lost_is_written_again(study, stick):
    file, beside = write_recovery(respond(study), stick / "r.mhbundle", keep_fresh=True)
    beside.unlink()
    assert refresh_recovery(study.workspace) and beside.exists()

    file.write_text("Notes")
    assert not recovery_state(study.workspace).is_fresh
    assert refresh_recovery(respond(study, 1))
    assert held(stick)["r.kept-1.mhbundle"] == b"Notes"
    assert recovery_state(study.workspace).is_fresh


@pytest.mark.parametrize(
    "mishap", ["emptied", "cut", "a byte short", "zeroed", "missing", "another's", "older"]
)
def test_a_restore_does_not_claim_what_the_file_cannot_show(study, simulate, mhbench, mishap):
    laptop = study.laptop(A)
    path = laptop.workspace.path
    older = path.read_bytes()
    back_up(laptop.write("c1").workspace)
    backed_up = {record.id for record in laptop.workspace.study.ledger}
    laptop.write("c2").home.close()
    data = path.read_bytes()
    path.unlink()
    if mishap == "another's":
        shutil.copy(simulate().laptop(A).write().workspace.path, path)
    elif mishap != "missing":
        cut = {"emptied": 0, "cut": len(data) // 2, "a byte short": -1}.get(mishap)
        path.write_bytes({"zeroed": bytes(len(data)), "older": older}.get(mishap, data[:cut]))

    done = mhbench(laptop.home.folder, "restore")

    now = laptop.workspace.study
    assert backed_up <= {record.id for record in now.ledger}
    assert {record.content.study for record in now.ledger} == {study.now.id}
    assert done["lost_records"] is None or len(laptop.tasks(done=True)) == 2


def test_a_restore_says_so_when_all_was_saved_and_when_it_cannot_tell(study):
    laptop = study.laptop(A)
    backup, path = back_up(laptop.workspace), laptop.workspace.path
    laptop.write()
    (page,) = laptop.workspace.db.execute(
        "SELECT rootpage FROM sqlite_master WHERE name = 'activity'"
    ).fetchone()
    laptop.home.close()
    data = path.read_bytes()

    for damaged, words in [
        (data[: (page - 1) * 4096] + bytes(4096) + data[page * 4096 :], "Every answer"),
        (b"", "may be missing"),
    ]:
        path.write_bytes(damaged)
        assert words in account_of(go_back(laptop.home, path, backup))[1]
        laptop.home.close()


def test_a_restore_counts_the_answers_on_a_page_that_the_drive_did_not_write(study):
    laptop = study.laptop(A)
    backup, path = back_up(laptop.workspace), laptop.workspace.path
    older = path.read_bytes()
    answer = list(laptop.write("c1").workspace.study.ledger)[-1]
    laptop.home.close()
    data = bytearray(path.read_bytes())
    at = data.index(answer.data) // 4096 * 4096
    data[at : at + 4096] = older[at : at + 4096].ljust(4096, b"\0")
    path.write_bytes(data)

    done = go_back(laptop.home, path, backup)

    assert answer.id not in laptop.workspace.study.ledger
    assert done.is_replaced and done.lost_records != 0


def test_a_restore_leaves_a_frozen_version(study, tmp_path):
    backup = back_up(study.finish().workspace)
    frozen = release(study.workspace, "1.0", tmp_path / "package", "MIT", Choices()).release

    go_back(study.coordinator.home, study.workspace.path, backup)

    assert list(releases(study.now)) == [frozen]


def test_a_save_is_synced_with_its_folder(study):
    extra, on = (3,), (1,)
    assert study.workspace.db.execute("PRAGMA synchronous").fetchone() == extra
    assert study.workspace.db.execute("PRAGMA fullfsync").fetchone() == on
