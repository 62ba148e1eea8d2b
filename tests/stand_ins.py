"""Stand-ins for the model's server and the system's keyring."""

import threading

import keyring
import pytest
from keyring.backend import KeyringBackend

from mhbench_desktop.domain.basics.tables import Column
from mhbench_desktop.llm import client
from tests.model_server import ModelServer


class MemoryKeyring(KeyringBackend):
    priority = 0

    def __init__(self):
        self.keys = {}

    def get_password(self, service, username):
        return self.keys.get((service, username))

    def set_password(self, service, username, password):
        self.keys[service, username] = password

    def delete_password(self, service, username):
        del self.keys[service, username]


@pytest.fixture(autouse=True)
def no_real_keys(monkeypatch):
    monkeypatch.delenv("OPENAI_API_KEY", raising=False)
    monkeypatch.delenv("OPENAI_BASE_URL", raising=False)
    monkeypatch.setattr(keyring.core, "_keyring_backend", MemoryKeyring())


@pytest.fixture
def server(monkeypatch):
    monkeypatch.setattr(client, "FIRST_WAIT", 0)
    # Loading a bundle of certificates would take most of a test's time, and none uses TLS.
    monkeypatch.delenv("SSL_CERT_FILE", raising=False)
    with ModelServer() as running:
        yield running


@pytest.fixture
def gate():
    """Holds a server's answers back until the test ends."""
    event = threading.Event()
    yield event
    event.set()


def columns(*titles):
    return [Column(title, title) for title in titles]
