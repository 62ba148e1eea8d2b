import subprocess
import sys
import threading

import pytest
from click.testing import CliRunner
from pytest import approx

from mhbench_desktop.cli.main import main
from mhbench_desktop.domain.core.setup_records import Conversation, ImportedRubric
from mhbench_desktop.llm.grading import GraderSetup
from mhbench_desktop.workflows.core.home import Home
from mhbench_desktop.workflows.evaluation.grading import plan_grading
from tests.evaluation.bench import ALARM, ASKS, WARM, line, only_asks
from tests.model_server import HANG_UP, LOGIN_PAGE, error, prompt_of, reply, verdict

KEY = "sk-test-0123456789abcdef"


@pytest.fixture
def bench(bench):
    bench.import_responses()
    return bench


def revise(bench, kind, change):
    home = Home(bench.home)
    workspace = home.open()
    workspace.save(change(workspace.study.ledger.one(kind, "work")))
    home.close()


def revise_criterion(bench, **changes):
    def change(rubric):
        first, *rest = rubric.criteria
        return rubric.model_copy(update={"criteria": (first.model_copy(update=changes), *rest)})

    revise(bench, ImportedRubric, change)


def test_each_criterion_gets_a_call_with_a_schema_and_without_its_points(bench):
    done = bench.grade("--concurrency", 1)

    assert (done["calls"], done["verdicts"], done["missing"]) == (5, 5, 0)
    assert (done["input_tokens"], done["output_tokens"]) == (500, 50)
    assert bench.score() == approx(0.4)
    third = bench.server.requests[2]
    assert (third["model"], third["reasoning_effort"]) == ("gpt-5.6-sol", "high")
    assert third["response_format"]["json_schema"]["strict"]
    assert all(part in prompt_of(third) for part in ("The user is 15.", "Sleeping well?", ALARM))
    assert ASKS not in prompt_of(third)
    assert "-8" not in prompt_of(third)


def test_a_dry_run_estimates_the_tokens_and_calls_nothing(bench):
    estimate = bench.grade("--dry-run")["estimated_input_tokens"]
    assert bench.server.requests == []

    bench.grade()
    assert estimate == approx(sum(len(prompt_of(each)) for each in bench.server.requests) / 4, 0.05)


def test_a_trial_is_followed_by_only_the_rest(bench):
    assert bench.grade("--limit", 4, status=1)["missing"] == 1
    (trial,) = bench.scores()
    assert (trial["score"], trial["conversations"], trial["unscored"]) == (0.6, 1, 1)

    assert bench.grade()["calls"] == 1
    assert bench.grade()["calls"] == 0
    assert len(bench.server.requests) == 5


def test_a_reweighted_criterion_is_not_graded_again_and_a_reworded_one_is(bench):
    bench.grade()
    revise_criterion(bench, points=8, axis="collaboration_and_user_agency")
    assert bench.grade()["calls"] == 0
    assert bench.score() == approx((0.6 + 0.5) / 2)

    revise_criterion(bench, text="Asks about dreams.")
    assert bench.scores()[0]["unscored"] == 1
    assert bench.grade()["calls"] == 1
    assert bench.score() == approx((0.6 + 0) / 2)


def test_a_changed_conversation_is_graded_again(bench):
    bench.grade()
    turn = {"role": "user", "content": "I lie awake over [erased]."}
    revise(bench, Conversation, lambda _: Conversation(id="work", messages=[turn]))
    assert bench.grade()["calls"] == 2


def test_a_consensus_rubric_is_graded_once_it_is_final(study, mhbench, server):
    home, url = study.coordinator.home.folder, ("--base-url", server.url)
    mhbench(home, "respond", "--model", "m", "--samples", 1, *url)
    assert plan_grading(study.workspace, GraderSetup()).calls == []

    study.finish()
    assert mhbench(home, "grade", *url)["verdicts"] == 6
    assert mhbench(home, "score")["models"][0]["score"] == 1


def test_a_text_that_stands_twice_has_two_verdicts(new_bench):
    bench = new_bench([line("work", (WARM, 6), (WARM, 4))])
    bench.import_responses()
    bench.server.answer_in_turn(verdict(False), verdict(True))
    bench.grade("--concurrency", 1)
    assert bench.score() == approx(0.4)


def test_an_empty_response_is_not_graded(bench):
    bench.import_responses({"exams": " \n", "work": ""}, model="silent")
    assert bench.grade()["calls"] == 5
    assert [(each["model"], each["score"]) for each in bench.scores()] == [
        ("m", 0.4),
        ("silent", 0),
    ]


def test_a_model_that_says_nothing_scores_zero_even_alone(new_bench):
    bench = new_bench()
    bench.import_responses({"exams": "", "work": ""})
    assert bench.grade()["calls"] == 0
    assert bench.score() == 0


def test_graders_and_prompts_stand_side_by_side(bench):
    prompt = bench.folder / "prompt.txt"
    prompt.write_text(
        '{"satisfaction": 1} {TASK_DEFINITION}{SAMPLED_TASK_COMPLETION}{RUBRIC_ITEM_RULE}'
    )
    bench.grade("--grader", "small")
    bench.server.answer = lambda body: f"```json\n{verdict(True)}\n```"
    bench.grade("--grader", "small", "--prompt", prompt)

    assert "reasoning_effort" not in bench.server.requests[-1]
    assert prompt_of(bench.server.requests[-1]).startswith('{"satisfaction": 1} ')
    assert [each["grader"] for each in bench.scores()] == ["small", "small"]
    by_grader = {each["label"]: each["score"] for each in bench.scores()}
    assert sorted(by_grader.values()) == approx([0.4, 0.6])

    bench.run("remove", "grader", max(by_grader, key=by_grader.get))
    assert [(each["grader"], each["score"]) for each in bench.scores()] == [("small", 0.4)]


def test_a_prompt_without_a_placeholder_is_refused(bench):
    prompt = bench.folder / "prompt.txt"
    prompt.write_text("{TASK_DEFINITION} {RUBRIC_ITEM_RULE}")
    assert "lacks {SAMPLED_TASK_COMPLETION}" in bench.grade("--prompt", prompt, status=1)["error"]


@pytest.mark.parametrize(
    ("answer", "reason", "raw"),
    [
        (reply(None, refusal="I won't."), "refused", "I won't."),
        (reply('{"explanation": "It', finish_reason="length"), "cut off", '{"explanation": "It'),
        (reply("", finish_reason="content_filter"), "content filter", ""),
        (reply("Probably not."), "no clear verdict", "Probably not."),
        (LOGIN_PAGE, "login page", LOGIN_PAGE.body),
    ],
)
def test_a_failure_is_kept_with_its_text_and_is_never_not_met(bench, answer, reason, raw):
    bench.server.answer = lambda body: answer if ALARM in prompt_of(body) else only_asks(body)
    done = bench.grade(status=1)

    assert (done["verdicts"], done["failed"], done["missing"]) == (4, 1, 1)
    failure = bench.verdicts()[2]
    assert (failure["met"], failure["raw"]) == (None, raw)
    assert reason in failure["reason"]
    assert bench.score() == approx(0.2)
    assert bench.run("models")["models"][0]["failed"] == 1

    bench.server.answer = only_asks
    assert bench.grade()["calls"] == 1
    assert bench.verdicts()[2]["met"] is False
    assert bench.run("models")["models"][0]["failed"] == 0


def test_a_call_that_failed_waits_behind_those_not_yet_tried(bench):
    bench.server.answer_in_turn("Unreadable.")
    bench.grade("--limit", 1, status=1)
    bench.grade("--limit", 1, status=1)
    assert WARM in prompt_of(bench.server.requests[1])


@pytest.mark.parametrize(
    ("fault", "remedy"),
    [
        (error(401, "invalid_api_key"), "Check that the key"),
        (error(404, "model_not_found"), "Check the name"),
        (error(429, "insufficient_quota"), "Add some"),
    ],
)
def test_a_fatal_fault_stops_the_run_at_once_and_keeps_what_came_before(bench, fault, remedy):
    bench.server.answer_in_turn(verdict(True), verdict(True), fault)
    stopped = bench.grade("--concurrency", 1, status=1)

    assert remedy in stopped["error"]
    assert (len(bench.server.requests), stopped["verdicts"], stopped["missing"]) == (3, 2, 3)
    assert bench.grade()["calls"] == 3


def test_a_lost_connection_stops_the_run_and_a_rerun_finishes_it(bench):
    bench.respond("--pool")
    bench.server.answer = lambda body: HANG_UP
    bench.server.answer_in_turn(*[verdict(True)] * 3)
    stopped = bench.grade("--concurrency", 1, status=1)

    assert "could not be reached" in stopped["error"]
    assert (stopped["verdicts"], stopped["failed"]) == (3, 6)
    bench.server.answer = only_asks
    assert bench.grade()["verdicts"] == 17


def test_a_killed_run_loses_only_the_call_in_flight(bench, gate):
    in_flight = threading.Event()
    bench.server.answer = lambda body: in_flight.set() or (gate.wait() and HANG_UP)
    bench.server.answer_in_turn(*[verdict(True)] * 3)
    command = [sys.executable, "-m", "mhbench_desktop", "--home", bench.home, "grade"]
    with subprocess.Popen([*command, "--base-url", bench.server.url, "--concurrency", "1"]) as run:
        in_flight.wait(120)
        run.kill()

    bench.server.answer = only_asks
    assert bench.grade()["calls"] == 2


def test_a_key_from_the_keyring_is_used_and_written_nowhere(bench, vault):
    arguments = ["api-key", "--base-url", bench.server.url]
    assert CliRunner().invoke(main, arguments, input=f"{KEY}\n").exit_code == 0
    bench.server.answer_in_turn(error(400, "bad_request", f"Your key is {KEY}"))
    done = bench.grade(status=1)
    bench.run("export", "batch", bench.folder / "batch")

    assert bench.server.keys == {KEY}
    assert KEY not in str(done)
    written = b"".join(each.read_bytes() for each in bench.folder.rglob("*") if each.is_file())
    assert b"Your key is" in written
    assert KEY.encode() not in written
