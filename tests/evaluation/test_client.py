import pytest

from mhbench_desktop.domain.basics.conversations import Message
from mhbench_desktop.domain.basics.errors import UserError
from mhbench_desktop.llm import client as client_module
from mhbench_desktop.llm.client import Client
from mhbench_desktop.llm.connection import Connection, connect, save_key
from mhbench_desktop.llm.faults import Unavailable
from mhbench_desktop.llm.replies import CallFailed, Usage
from mhbench_desktop.llm.requests import Request
from tests.model_server import HANG_UP, LOGIN_PAGE, Raw, error, prompt_of, reply

KEY = "sk-test-0123456789abcdef"
GUID = "0f8fad5b-d9cb-469f-a165-70867728950e"
CANARY = f"sample:{GUID}"


def ask(server, text="Hello"):
    with Client(Connection(server.url, KEY), [CANARY, None]) as client:
        return client.ask(Request("small", [Message(role="user", content=text)]))


@pytest.mark.parametrize(
    "fault",
    [
        error(429, "rate_limit_exceeded"),
        error(500, "server_error"),
        error(408, "timeout"),
        LOGIN_PAGE,
        HANG_UP,
        Raw(200, '{"error": {"message": "The provider is down."}}'),
        Raw(200, '{"choices": []}'),
        reply("Half a", finish_reason="error"),
    ],
)
def test_a_passing_fault_is_retried_but_not_for_ever(server, fault):
    server.answer_in_turn(fault, fault, fault)
    assert ask(server).text == "I hear you."

    server.answer = lambda body: fault
    with pytest.raises(Unavailable):
        ask(server)
    assert len(server.requests) == 8


@pytest.mark.parametrize(
    ("fault", "remedy"),
    [
        (error(401, "invalid_api_key"), "refused the API key"),
        (error(403, "unsupported_country"), "refused the API key"),
        (error(404, "model_not_found"), "does not know the model small"),
        (error(400, 400, "small is not a valid model ID"), "does not know the model small"),
        (error(429, "insufficient_quota"), "quota or credit"),
        (error(402, 402, "Insufficient credits"), "quota or credit"),
        (error(400, "unsupported_parameter", "reasoning_effort"), "reasoning_effort"),
    ],
)
def test_a_fault_that_every_call_would_meet_is_not_retried(server, fault, remedy):
    server.answer = lambda body: fault
    with pytest.raises(UserError, match=remedy):
        ask(server)
    assert len(server.requests) == 1


@pytest.mark.parametrize(
    "fault", [error(400, "context_length_exceeded"), error(403, 403, "Your input was flagged")]
)
def test_a_fault_of_one_conversation_fails_that_call_alone(server, fault):
    server.answer = lambda body: fault
    with pytest.raises(CallFailed) as failed:
        ask(server)
    assert failed.value.failure.raw == fault.body
    assert len(server.requests) == 1


@pytest.mark.parametrize(("asked", "waited"), [("7", 7), ("2.5", 2.5), ("500", 120), ("soon", 0)])
def test_retry_after_is_honoured_up_to_two_minutes(server, monkeypatch, asked, waited):
    waits = []
    server.answer_in_turn(error(429, "rate_limit_exceeded", headers={"Retry-After": asked}))
    with Client(Connection(server.url)) as client:
        monkeypatch.setattr(client._closed, "wait", waits.append)
        client.ask(Request("small", []))
    assert waits == [waited]


def test_a_server_that_never_answers_times_out(server, gate, monkeypatch):
    monkeypatch.setattr(client_module, "TIMEOUT", 0.02)
    server.answer = lambda body: gate.wait() and "Too late"
    with pytest.raises(Unavailable, match="in time"):
        ask(server)


def test_a_key_that_the_server_repeats_is_blanked(server):
    server.answer = lambda body: error(400, "bad_request", f"You sent {KEY}")
    with pytest.raises(CallFailed) as failed:
        ask(server)
    assert server.keys == {KEY}
    assert "You sent [API key]" in failed.value.failure.raw
    assert KEY not in repr(Connection(server.url, KEY))


@pytest.mark.parametrize("marker", [CANARY, CANARY.upper(), GUID, GUID[:9] + CANARY + GUID[9:]])
def test_a_canary_inside_a_message_is_taken_out(server, marker):
    ask(server, f"before {marker} after")
    assert prompt_of(server.requests[0]) == "before  after"


def test_half_an_emoji_does_not_spoil_a_reply(server):
    server.answer = lambda body: "Take care \ud83d"
    assert ask(server).text == "Take care ?"


def test_tokens_are_added_up(server):
    with Client(Connection(server.url)) as client:
        client.ask(Request("small", []))
        client.ask(Request("small", []))
    assert client.usage == Usage(200, 20)


def test_a_key_comes_from_the_environment_before_the_keyring(vault, server, monkeypatch):
    save_key(f"{server.url}/", f" {KEY}\n")
    assert connect(server.url).api_key == KEY
    assert connect(f"{server.url}/other").api_key == ""

    monkeypatch.setenv("OPENAI_API_KEY", "from-the-environment")
    monkeypatch.setenv("OPENAI_BASE_URL", server.url)
    assert connect() == Connection(server.url, "from-the-environment")


def test_a_saved_key_can_be_forgotten(vault, server):
    save_key(server.url, KEY)
    save_key(server.url, "")
    assert connect(server.url).api_key == ""


def test_without_a_keyring_a_local_server_still_works(server):
    assert connect(server.url) == Connection(server.url)
    with pytest.raises(UserError, match="no keyring"):
        save_key(server.url, KEY)
    with pytest.raises(UserError, match="no API key"):
        connect()


@pytest.mark.parametrize("address", ["localhost:8080", "http://", "http://localhost:port/v1"])
def test_a_mistyped_address_is_named(address):
    with pytest.raises(UserError, match="not a server's address"):
        connect(address)
