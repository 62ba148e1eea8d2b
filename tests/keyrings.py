"""Keyrings that work, and that fail in each way. No test reaches the computer's own."""

import os
import threading

import keyring
import pytest
from keyring.backend import KeyringBackend
from keyring.backends import fail

from mhbench_desktop import system_keyring

# For the programs that tests start, and for fixtures that outlive a test.
os.environ["PYTHON_KEYRING_BACKEND"] = "keyring.backends.fail.Keyring"

FAULTS = {
    "locked": "is locked",
    "slow": "did not answer",
    "forgetful": "does not work",
    "foreign": "does not work",
}


class StandIn(KeyringBackend):
    priority = 0

    def __init__(self, monkeypatch):
        self.entries, self.calls, self.state = {}, 0, "working"
        self.test_ended = threading.Event()
        self._monkeypatch = monkeypatch

    def become(self, state):
        self.state = state
        backend = fail.Keyring() if state == "absent" else self
        self._monkeypatch.setattr(keyring.core, "_keyring_backend", backend)
        self._monkeypatch.setattr(
            system_keyring, "SECONDS_TO_WAIT", 0.01 if state == "slow" else 60
        )

    def get_password(self, service, username):
        self._answer()
        return self.entries.get((service, username))

    def set_password(self, service, username, password):
        self._answer()
        if self.state != "forgetful":
            self.entries[service, username] = password

    def delete_password(self, service, username):
        self._answer()
        if self.state != "forgetful":
            del self.entries[service, username]

    def _answer(self):
        self.calls += 1
        if self.state == "slow":
            self.test_ended.wait()
        if self.state == "locked":
            raise keyring.errors.KeyringLocked
        if self.state == "foreign":
            raise LookupError(1312, "CredRead")


@pytest.fixture
def vault(monkeypatch):
    """A keyring that works until it is told to `become` otherwise. Other tests have none."""
    backend = StandIn(monkeypatch)
    backend.become("working")
    yield backend
    backend.test_ended.set()
