"""A mail password goes only to the servers that it was given for."""

import pytest

from mhbench_desktop.domain.basics.errors import UserError
from mhbench_desktop.mail.account import PASSWORD_VARIABLE, account_at, password_of, save_password
from mhbench_desktop.workflows.exchange.mail.account import (
    forget_mail_account,
    mail_account,
    set_mail_account,
    signed_in,
)
from tests.keyrings import FAULTS
from tests.mail.servers import ADDRESS, HOST, PASSWORD, free_port


@pytest.mark.parametrize("variable", ["", PASSWORD])
def test_a_changed_server_needs_the_password_again(study, with_account, monkeypatch, variable):
    monkeypatch.setenv(PASSWORD_VARIABLE, variable)
    before = mail_account(with_account(study).workspace)
    other = account_at(ADDRESS, f"{HOST}:{free_port()}", str(before.imap))
    with pytest.raises(UserError, match="was not sent to another server"):
        set_mail_account(study.workspace, other, "")
    assert mail_account(study.workspace) == before


def test_an_account_with_its_own_password_never_gets_the_variables(
    study, with_account, monkeypatch
):
    monkeypatch.setenv(PASSWORD_VARIABLE, "that of another study's account")
    assert signed_in(with_account(study).workspace)[1] == PASSWORD


@pytest.mark.parametrize("state", [*FAULTS, "absent"])
def test_with_a_failing_keyring_the_variable_is_the_way_on(vault, monkeypatch, state):
    account = account_at(ADDRESS, HOST, HOST)
    vault.become(state)
    with pytest.raises(UserError, match=f"{FAULTS.get(state, 'no keyring')}.*{PASSWORD_VARIABLE}"):
        save_password(account, PASSWORD)
    with pytest.raises(UserError, match=PASSWORD_VARIABLE):
        password_of(account)
    monkeypatch.setenv(PASSWORD_VARIABLE, PASSWORD)
    assert password_of(account) == PASSWORD


def test_a_password_that_could_not_be_forgotten_is_owned_up_to(study, with_account, vault):
    with_account(study)
    vault.become("locked")
    with pytest.raises(UserError, match="may still be saved"):
        forget_mail_account(study.workspace)
    assert mail_account(study.workspace) is None
