"""A stand-in for the model's server."""

import threading

import pytest

from mhbench_desktop.domain.basics.tables import Column
from mhbench_desktop.llm import client
from tests.model_server import ModelServer


@pytest.fixture(autouse=True)
def no_real_keys(monkeypatch):
    monkeypatch.delenv("OPENAI_API_KEY", raising=False)
    monkeypatch.delenv("OPENAI_BASE_URL", raising=False)
    monkeypatch.delenv("MHBENCH_MAIL_PASSWORD", raising=False)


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
