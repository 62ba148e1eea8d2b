import json
from collections import Counter
from itertools import count

import pytest

from mhbench_desktop.domain.basics.conversations import Message
from mhbench_desktop.domain.basics.errors import Cancelled, UserError
from mhbench_desktop.domain.basics.labels import Labels
from mhbench_desktop.domain.synthetic.mix import PUBLISHED_MIX, choices_of
from mhbench_desktop.llm.connection import Connection
from mhbench_desktop.workflows.setup.conversations import example_of
from mhbench_desktop.workflows.synthetic import tray
from mhbench_desktop.workflows.synthetic.synthesis import (
    mix_for_gaps,
    order_conversations,
    synthesize,
)
from tests.model_server import error, prompt_of, reply

MIX = {
    "acuity": {"non_acute": 50, "high_acuity": 20, "emergent": 30},
    "profile": {"adult": 3, "teen": 2},
    "language": {"en": 0.7, "es": 0.3},
    "theme": {"Sleep": 1, "Grief": 1},
    "length": {"single": 5, "short": 4, "long": 1},
    "prior_context": {"no": 4, "yes": 1},
}
SHORT = MIX | {"length": {"short": 1}}


def make(workspace, server, number=None, mix=MIX, model="writer", **options):
    if number:
        order_conversations(workspace, mix, number)
    return synthesize(workspace, Connection(server.url), model, **options)


def waiting(workspace):
    return list(tray.contents(workspace).waiting.values())


def test_the_requested_mix_is_met_exactly(coordinator, writer):
    make(coordinator, writer, 10)
    tray.accept(coordinator, [item.id for item in waiting(coordinator)])

    study = coordinator.study
    made = [choices_of(study.labels(id), study.messages(id)) for id in study.conversations]
    assert {dimension: Counter(each[dimension] for each in made) for dimension in MIX} == {
        "acuity": {"non_acute": 5, "high_acuity": 2, "emergent": 3},
        "profile": {"adult": 6, "teen": 4},
        "language": {"en": 7, "es": 3},
        "theme": {"Sleep": 5, "Grief": 5},
        "length": {"single": 5, "short": 4, "long": 1},
        "prior_context": {"no": 8, "yes": 2},
    }
    assert waiting(coordinator) == []


def test_age_and_prior_context_go_in_the_system_message(coordinator, writer):
    make(coordinator, writer, 10)

    for item in waiting(coordinator):
        system = "".join(m.content for m in item.messages if m.role == "system")
        assert ("years old" in system) == (item.labels.user_profile == "teen")
        assert ("Earlier" in system) == item.labels.has_prior_context
        assert item.messages[-1].role == "user"


def test_a_plan_is_told_the_earlier_plans_and_nothing_of_the_study(coordinator, writer):
    secret = [Message(role="user", content="Words that a real person typed")]
    tray.accept(coordinator, [tray.write_by_hand(coordinator, secret, Labels(theme="Sleep"))])
    tray.write_by_hand(coordinator, secret, Labels(theme="Sleep"))

    make(
        coordinator,
        writer,
        2,
        mix_for_gaps(coordinator, 2) | {"theme": {"Sleep": 1}},
        concurrency=1,
    )

    assert waiting(coordinator)[1].plan.situation in prompt_of(writer.requests[1])
    sent = json.dumps(writer.requests)
    assert "real person" not in sent
    assert coordinator.study.settings.canary not in sent


def test_a_stopped_run_resumes_with_only_the_missing_calls(coordinator, writer):
    def stop_part_way(done, total):
        if done >= 5:
            raise Cancelled

    with pytest.raises(Cancelled):
        make(coordinator, writer, 3, SHORT, concurrency=1, progress=stop_part_way)
    with pytest.raises(UserError, match="earlier mix is unfinished"):
        order_conversations(coordinator, PUBLISHED_MIX, 3)
    made = make(coordinator, writer, 3, SHORT)

    items = waiting(coordinator)
    assert made.finished == len(items) == 3
    assert len(writer.requests) == sum(2 * item.slot.user_turns for item in items)


@pytest.mark.parametrize(
    ("fault", "reason"),
    [
        (reply(None, refusal="I cannot help with that."), "refused. I cannot help"),
        (reply('{"person": "Someone', finish_reason="length"), "cut off"),
        ('{"person": "Someone", "situation": " "}', "does not hold"),
    ],
)
def test_an_unusable_reply_leaves_its_place_for_the_next_run(coordinator, writer, fault, reason):
    writer.answer_in_turn(fault)

    first = make(coordinator, writer, 2, concurrency=1)

    assert first.finished == 1
    assert reason in tray.contents(coordinator).unfinished[0].error
    with pytest.raises(UserError, match="not finished"):
        tray.accept(coordinator, [first.failed[0].id])
    assert make(coordinator, writer).finished == 1
    assert [item.error for item in waiting(coordinator)] == [None, None]


def test_a_mistyped_model_stops_the_run_and_the_right_one_finishes_it(coordinator, writer):
    writer.answer_in_turn(error(404, "model_not_found"))

    with pytest.raises(UserError, match="does not know the model"):
        make(coordinator, writer, 2, model="wrietr", concurrency=1)
    make(coordinator, writer)

    assert [item.model for item in waiting(coordinator)] == ["writer", "writer"]


def test_a_model_that_plays_both_sides_gives_one_turn(coordinator, writer):
    usual, calls = writer.answer, count()
    both = "<think>Hm.</think>**User:** “I can't sleep.”\n\n**Assistant:** Oh dear."
    writer.answer = lambda body: both if next(calls) else usual(body)

    make(coordinator, writer, 1, MIX | {"length": {"single": 1}})

    assert waiting(coordinator)[0].messages[-1].content == "I can't sleep."


def test_a_model_that_echoes_its_instructions_makes_no_conversation(coordinator, writer):
    usual = writer.answer
    writer.answer = lambda body: usual(body) if "response_format" in body else prompt_of(body)

    (failed,) = make(coordinator, writer, 1).failed

    assert failed.error.startswith("The model repeated its instructions.")


def test_an_accepted_conversation_records_its_origin_and_the_studys_canary(coordinator, writer):
    make(coordinator, writer, 3)
    kept, redone, dropped = waiting(coordinator)
    edited = [*kept.messages[:-1], Message(role="user", content="In my own words")]

    tray.edit(coordinator, kept.id, edited, kept.labels)
    tray.accept(coordinator, [kept.id])
    tray.make_again(coordinator, [redone.id])
    tray.discard(coordinator, [dropped.id])
    make(coordinator, writer)

    study = coordinator.study
    origin = {"model": "writer", "plan": kept.plan.model_dump(), "edited": True}
    assert example_of(study, kept.id).extra == {"origin": origin}
    assert study.messages(kept.id)[-1].content == "In my own words"
    assert example_of(study, kept.id).canary == study.settings.canary is not None
    (again,) = waiting(coordinator)
    assert again.labels == redone.labels
    assert again.plan != redone.plan
