"""An API key goes only to the server that it was given for."""

import pytest

from mhbench_desktop.domain.basics.errors import UserError
from mhbench_desktop.llm.client import Client
from mhbench_desktop.llm.connection import OPENAI_URL, Connection, connect, save_key
from mhbench_desktop.llm.replies import CallFailed
from mhbench_desktop.llm.requests import Request
from tests.keyrings import FAULTS
from tests.model_server import ModelServer, Raw, error

KEY = "made-up-key-for-one-server"


def ask(connection):
    with Client(connection) as client:
        return client.ask(Request("small", []))


@pytest.mark.parametrize(
    ("named", "called", "is_sent"),
    [
        ("", OPENAI_URL, True),
        ("", "http://localhost:1/v1", False),
        ("http://localhost/v1/", "http://LOCALHOST:80/v1/chat/completions", True),
        ("http://localhost:1/v1", "http://localhost:2/v1", False),
        ("https://localhost:1/v1", "http://localhost:1/v1", False),
        ("http://localhost:1/one", "http://localhost:1/another", False),
        ("no address", "http://localhost:1/v1", False),
    ],
)
def test_the_environments_key_is_for_the_environments_server(monkeypatch, named, called, is_sent):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    monkeypatch.setenv("OPENAI_BASE_URL", named)
    assert connect(called).api_key == (KEY if is_sent else "")


def test_another_server_gets_nothing_of_the_environment_and_its_refusal_says_why(
    server, monkeypatch
):
    for name in ("API_KEY", "ADMIN_KEY", "ORG_ID", "PROJECT_ID"):
        monkeypatch.setenv(f"OPENAI_{name}", KEY)
    server.answer = lambda body: error(401, "invalid_api_key")
    with pytest.raises(UserError, match="OPENAI_API_KEY was not sent"):
        ask(connect(server.url))
    assert [KEY in str(headers) for _, headers in server.heard] == [False]


def test_a_redirect_is_followed_only_on_the_same_server(server):
    def redirect(to):
        return Raw(307, "", {"Location": f"{to.url}/chat/completions"})

    connection = Connection(f"{server.url}?api-version=1", KEY)
    server.answer_in_turn(redirect(server))
    assert ask(connection).text == "I hear you."
    with ModelServer() as other:
        server.answer = lambda body: redirect(other)
        with pytest.raises(CallFailed) as failed:
            ask(connection)
    assert other.heard == [] and "redirects" in failed.value.failure.reason


@pytest.mark.parametrize("state", FAULTS)
def test_a_failing_keyring_is_named_and_nothing_is_claimed(vault, server, state):
    save_key(server.url, KEY)
    vault.become(state)
    with pytest.raises(UserError, match=f"{FAULTS[state]}.*not saved.*OPENAI_API_KEY"):
        save_key(server.url, "another key")
    with pytest.raises(UserError, match="may still be there"):
        save_key(server.url, "")
    assert ask(connect(server.url)).text == "I hear you."
    if state != "forgetful":
        server.answer = lambda body: error(401, "invalid_api_key")
        with pytest.raises(UserError, match=f"{FAULTS[state]}.*OPENAI_API_KEY"):
            ask(connect(server.url))


@pytest.mark.parametrize("then", ["", "a newer key"])
def test_a_key_that_an_earlier_release_saved_is_read_and_replaced(vault, server, then):
    vault.entries["MHBench Desktop", server.url] = KEY
    assert connect(server.url).api_key == KEY
    save_key(server.url, then)
    assert connect(server.url).api_key == then and KEY not in vault.entries.values()
