import pytest

from mhbench_desktop.workflows.exchange.exchange_folder import set_exchange_folder
from mhbench_desktop.workflows.setup.people import code_of
from tests.exchange.test_secrets import holding, protected
from tests.simulator import A, B


@pytest.mark.parametrize("answer", ["I have the code", "Later"])
def test_the_secret_leaves_the_file_once_the_coordinator_has_the_code(
    user, start, study, vault, answer
):
    code, secret = code_of(study.workspace, study.coordinator.id), study.workspace.study_secret()
    user.will_answer(answer)
    start(study.coordinator.home)
    user.menu("Sync now")
    assert code in user.told[-1]
    assert bool(holding(study.coordinator.home.folder, secret)) == (answer == "Later")


@pytest.mark.parametrize("state", ["working", "locked"])
def test_a_clinician_unlocks_after_a_wrong_code(user, start, study, vault, tmp_path, state):
    def typing(code):
        return lambda: (user.fill("Your code", code), user.click("Unlock"))

    laptop, folder = study.laptop(A).write(), tmp_path / "exchange"
    folder.mkdir()
    set_exchange_folder(laptop.workspace, folder)
    code = protected(laptop)
    vault.entries.clear()
    vault.become(state)
    user.will_answer(typing(code_of(study.workspace, study.id_of(B))))
    user.will_answer(typing(code))
    start(laptop.home)
    user.menu("Sync now")
    assert "not your code" in user.told[-1]

    user.menu("Sync now")
    assert study.coordinator.merge(folder)[0].new["answer"] == 2
    assert holding(laptop.home.folder, code) == []
    assert len(vault.entries) == (state == "working")


def test_a_keyring_that_was_unlocked_meanwhile_needs_no_code(user, start, study, vault):
    file = study.laptop(A).write().send()
    protected(study.coordinator)
    vault.become("locked")
    shell = start(study.coordinator.home)
    user.will_answer(lambda: (vault.become("working"), user.click("Unlock")))
    shell.bundles_given.emit([file])
    user.wait()
    assert "keyring is locked" in user.told[-1]
    assert user.sees("The study is unlocked")
