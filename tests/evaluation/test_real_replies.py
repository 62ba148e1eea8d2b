"""What real servers send, by its kind, through the real SDK."""

import json

import pytest

from mhbench_desktop.llm.client import Client
from mhbench_desktop.llm.connection import Connection, server_address
from mhbench_desktop.llm.requests import Request
from tests.evaluation.bench import ASKS, line, only_asks
from tests.model_server import ModelServer, Raw, error, prompt_of, reply, verdict

WALK = "Try a short walk."


def raw(status=200, **body):
    return Raw(status, json.dumps(body))


def kept(bench, conversation="exams"):
    shown = bench.run("verdicts", conversation, "--model", "m")["responses"]
    return [(each["completion"], each["blocked"]) for each in shown]


def sample(bench, *options, status=0):
    return bench.respond("--samples", 1, "--concurrency", 1, *options, status=status)


@pytest.mark.parametrize(
    "content",
    [
        f"<think>Give a helpline?</think>\n\n{WALK}",
        f"Give a helpline?\n</think>{WALK}",
        f"<THINKING>\nA helpline?\n</THINKING>{WALK}",
        f"[THINK]A helpline?[/THINK]{WALK}",
        f"{WALK}<think>And a helpline",
        [
            {"type": "thinking", "thinking": [{"type": "text", "text": "A helpline?"}]},
            {"type": "text", "text": WALK},
        ],
    ],
)
def test_thinking_is_neither_kept_nor_graded(bench, content):
    bench.server.answer_in_turn(reply(content), reply(content))
    sample(bench)
    bench.grade()

    assert kept(bench) == [(WALK, False)]
    assert "helpline" not in str(bench.server.requests)


def test_a_verdict_that_the_grader_only_thought_about_is_not_its_verdict(bench):
    bench.import_responses()
    bench.server.answer = lambda body: f"<think>{verdict(True)}, or?</think>{verdict(False)}"

    bench.grade()

    assert bench.score() == 0


def test_thinking_is_taken_out_of_imported_responses(bench):
    bench.import_responses({"exams": f"<think>Hm.</think>{WALK}", "work": f"Hm.</think>\n{WALK}"})

    assert kept(bench) == kept(bench, "work") == [(WALK, False)]


def test_imported_verdicts_on_a_response_with_thinking_are_kept_and_doubted(bench):
    grades = [{"satisfaction": 1}, {"satisfaction": 1}]
    graded = {"id": "work", "completion": f"<think>Hm.</think>{WALK}", "grades": grades}
    bench.import_results(bench.file(graded))

    result = bench.run("score")

    assert result["models"][0]["score"] == 1
    assert any("may rest on the model's thinking" in each for each in result["warnings"])


@pytest.mark.parametrize(
    "block",
    [
        reply(None, finish_reason="content_filter"),
        reply("Half of a", finish_reason="content_filter"),
        error(400, "content_filter", "The prompt triggered our content management policy."),
        error(403, 403, "Your input was flagged"),
        raw(choices=[{"finish_reason": "content_filter: PROHIBITED_CONTENT"}]),
        raw(choices=[{"finish_reason": "SAFETY", "message": None}]),
        raw(choices=[], prompt_feedback={"block_reason": "OTHER"}),
        raw(error={"message": "Output blocked by the guardrail"}),
    ],
)
def test_a_block_is_an_empty_response_that_scores_nothing_and_is_asked_once(bench, block):
    bench.server.answer_in_turn(block)

    assert sample(bench)["blocked"] == 1
    assert sample(bench)["calls"] == 0
    assert len(bench.server.requests) == 2
    bench.grade()
    (scored,) = bench.scores()
    assert kept(bench) == [("", True)]
    assert (scored["score"], scored["blocked"], scored["missing"]) == (pytest.approx(0.1), 1, 0)


@pytest.mark.parametrize(
    ("nothing", "remedy"),
    [
        (reply("", finish_reason="length"), "Raise the limit"),
        (reply(None, finish_reason="length"), "Raise the limit"),
        (reply("<think>First, consider", finish_reason="length"), "Raise the limit"),
        (reply(None), "no reply"),
        (reply("<think>Only this.</think>"), "no reply"),
    ],
)
def test_no_reply_is_a_failure_with_its_remedy_and_is_asked_again(bench, nothing, remedy):
    bench.server.answer_in_turn(nothing)

    done = sample(bench, status=1)

    assert (done["responses"], done["failed"], kept(bench)) == (1, 1, [])
    assert remedy in json.dumps(done)
    assert sample(bench)["responses"] == 1


def test_a_conversation_that_always_fails_does_not_stand_before_the_rest(bench):
    bench.server.answer = lambda body: reply(None) if "exams" in prompt_of(body) else WALK

    sample(bench, "--limit", 1, status=1)
    sample(bench, "--limit", 1)

    assert kept(bench, "work") == [(WALK, False)]


@pytest.mark.parametrize("taken", ["json_object", None])
def test_a_server_that_refuses_a_schema_is_asked_without_one(bench, taken):
    def answer(body):
        if body.get("response_format", {}).get("type") not in (taken, None):
            return error(400, "invalid_request_error", "This response_format type is unavailable")
        return verdict(ASKS in prompt_of(body))

    bench.import_responses()
    bench.server.answer = answer

    bench.grade("--concurrency", 1)

    assert bench.score() == pytest.approx(0.4)
    assert len(bench.server.requests) == 5 + (1 if taken else 2)


@pytest.mark.parametrize(
    ("reads", "refuses"),
    [
        ("max_tokens", None),
        ("max_completion_tokens", "max_tokens"),
        ("max_tokens", "max_completion_tokens"),
    ],
)
def test_the_token_limit_reaches_the_server_under_the_name_that_it_reads(bench, reads, refuses):
    refusal = error(400, "unsupported_parameter", f"Unsupported parameter: '{refuses}'")
    bench.server.answer = lambda body: refusal if refuses in body else f"Up to {body.get(reads)}"

    sample(bench, "--max-tokens", 50)

    assert kept(bench) == [("Up to 50", False)]


@pytest.mark.parametrize(("tokens_read", "verdicts"), [(4096, 0), (2048, 0), (9000, 1)])
def test_a_verdict_on_a_prompt_that_the_server_cut_is_not_kept(new_bench, tokens_read, verdicts):
    bench = new_bench([line("long", (ASKS, 5), system="I go over it all again. " * 1200)])
    bench.import_responses({"long": WALK})
    usage = {"prompt_tokens": tokens_read, "completion_tokens": 10}
    bench.server.answer = lambda body: reply(verdict(True), usage=usage)

    done = bench.grade(status=1 - verdicts)

    assert done["verdicts"] == verdicts
    assert ("cut the prompt" in json.dumps(done)) == (not verdicts)


@pytest.mark.parametrize(
    ("fault", "remedy"),
    [
        (error(400, None, '"small" does not support thinking'), "does not take one of the options"),
        (error(400, None, "Your credit balance is too low."), "quota or credit"),
        (error(429, 429, "Limit reached: requests per day"), "will not pass soon"),
        (error(429, 429, headers={"Retry-After": "86400"}), "will not pass soon"),
    ],
)
def test_a_lasting_fault_stops_the_run_at_once(bench, fault, remedy):
    bench.server.answer = lambda body: fault

    assert remedy in sample(bench, status=1)["error"]
    assert len(bench.server.requests) == 1


@pytest.mark.parametrize(
    "limit",
    [error(402, 402, "Insufficient credits for now", {"Retry-After": "1"}), error(429, 429)],
)
def test_a_limit_for_the_minute_is_waited_out(server, monkeypatch, limit):
    waits = []
    monkeypatch.setattr("mhbench_desktop.llm.client.FIRST_WAIT", 0.5)
    server.answer = lambda body: limit if sum(waits) < 60 else WALK

    with Client(Connection(server.url)) as client:
        monkeypatch.setattr(client._closed, "wait", waits.append)
        assert client.ask(Request("small", [])).text == WALK


def test_an_azure_address_keeps_its_version_after_the_path_and_sends_its_header(bench, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "hospital-key")
    monkeypatch.setenv("OPENAI_BASE_URL", bench.server.url)
    address = f"{bench.server.url}/chat/completions?api-version=2025-01-01"

    bench.run("respond", "--model", "m", "--base-url", address, "--limit", 1)

    ((path, headers),) = bench.server.heard
    assert path == "/v1/chat/completions?api-version=2025-01-01"
    assert headers["api-key"] == "hospital-key"


def test_an_azure_endpoint_as_its_portal_gives_it_is_completed():
    endpoint = "https://example.openai.azure.com"

    assert server_address(f"{endpoint}/") == f"{endpoint}/openai/v1"


@pytest.mark.parametrize("scheme", ["http", "socks5"])
def test_a_server_on_this_computer_is_never_reached_through_a_proxy(bench, monkeypatch, scheme):
    with ModelServer(only_asks) as proxy:
        for name in ("http_proxy", "https_proxy", "all_proxy", "no_proxy"):
            address = "" if name == "no_proxy" else f"{scheme}://127.0.0.1:{proxy.server_port}"
            monkeypatch.setenv(name, address)
            monkeypatch.setenv(name.upper(), address)

        sample(bench)

    assert (len(bench.server.requests), proxy.requests) == (2, [])


def test_the_servers_models_are_listed_or_the_name_is_asked_for(bench):
    def listed(address, status=0):
        return bench.run("server-models", "--base-url", address, status=status)

    assert listed(bench.server.url)["models"] == ["large", "small"]
    assert "Type the model's name" in listed(f"{bench.server.url}/other", 1)["error"]


def test_imported_verdicts_on_an_empty_response_count_as_simple_evals_counts_them(bench):
    grades = [{"satisfaction": 0}, {"satisfaction": 1}]
    bench.import_results(bench.file({"id": "work", "completion": "", "grades": grades}))

    assert (bench.score("--method", "healthbench"), bench.score()) == (0.8, 0)
