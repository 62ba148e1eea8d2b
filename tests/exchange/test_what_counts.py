"""Which tasks stand, which answers count, and which proofs are kept."""

import json
from base64 import b64encode
from datetime import date

import pytest

from mhbench_desktop.domain.basics.answers import Work
from mhbench_desktop.domain.basics.errors import UserError
from mhbench_desktop.domain.basics.labels import Labels
from mhbench_desktop.domain.basics.people import Limits, RosterEntry
from mhbench_desktop.domain.core.records import make_record
from mhbench_desktop.domain.core.study import contents_digest
from mhbench_desktop.domain.core.task_records import Recall
from mhbench_desktop.domain.exchange.counting import (
    counted_answer,
    counted_work,
    desk_tasks,
    is_disputed,
    is_live,
    late_answers,
    live_tasks,
    may_read,
    new_tasks,
    suits,
)
from mhbench_desktop.domain.exchange.lost_laptops import (
    counting_all,
    overdue_withdrawals,
    withdrawal_if_lost,
)
from mhbench_desktop.domain.exchange.manifests import spare_manifests
from mhbench_desktop.workflows.setup.curation import retire
from mhbench_desktop.workflows.setup.people import add_people
from tests.exchange.samples import answer, body, check_task, keep, task_of, withdraw_device
from tests.simulator import A, B, C, D, criterion, example


def with_work(study, record, *texts):
    work = Work(criteria=[criterion(text) for text in texts])
    return make_record(study.now.id, record.body.model_copy(update={"work": work}))


def test_two_laptops_answers_count_only_while_they_say_the_same(study):
    task, first = task_of(study, A), with_work(study, answer(study), "One.", "Two.")
    second = with_work(study, answer(study, device="second"), "Two.", "One.")
    keep(study, first, second)
    assert counted_answer(study.now, task).id == min(first.id, second.id)

    keep(study, third := answer(study, "Three.", device="third"))
    assert is_disputed(study.now, task) and counted_work(study.now, task) is None

    keep(study, chosen := answer(study, "Four.", after=[first, second, third]))
    assert counted_work(study.now, task) == chosen.body.work


def test_one_differing_answer_is_enough_for_a_dispute(study):
    keep(study, answer(study, "One."), answer(study, "Two.", device="second"))

    assert counted_answer(study.now, task_of(study, A)) is None


def test_no_answer_counts_that_is_anothers_or_not_whole_or_to_an_unknown_task(study):
    others = [answer(study, by=name, task=task_of(study, B).id) for name in (A, C)]
    keep(study, *others, with_work(study, answer(study)))

    for task in (task_of(study, A), task_of(study, B), check_task(study.id_of(A))):
        assert counted_answer(study.now, task) is None


def test_a_stolen_laptop_neither_replaces_an_answer_nor_declines_a_task(study):
    own, person = answer(study), study.id_of(A)
    keep(study, own, answer(study, "Stolen.", device="lost", after=[own]))
    declining = {"author": person, "conversation": "c2", "reason": "language"}
    study.workspace.add(body("decline", device="lost", **declining))
    assert not is_live(study.now, task_of(study, A, "c2"))

    withdraw_device(study, "lost")

    assert counted_answer(study.now, task_of(study, A)).id == own.id
    assert is_live(study.now, task_of(study, A, "c2"))


def test_someone_who_left_keeps_only_the_places_that_they_answered_and_reads_nothing(study):
    person = study.id_of(A)
    keep(study, answer(study))
    study.workspace.add(counting_all(study.now, person, None))

    seats = [len(live_tasks(study.now, task_of(study, A, id).subject)) for id in ("c1", "c2")]
    assert seats == [3, 2]
    assert desk_tasks(study.now, person) == []
    assert [each.name for each in study.now.active("clinician")] == [B, C]


def test_a_task_is_on_the_desk_only_with_all_that_it_is_about(study):
    person, writing = study.id_of(A), task_of(study, A)
    elsewhere = writing.model_dump() | {"conversation": "c9", "subject": "c9"}
    retire(study.workspace, "c2")
    study.workspace.add(check_task(person), body("task", **elsewhere))

    assert desk_tasks(study.now, person) == [writing]
    assert not may_read(study.now, person, "c2")


def test_a_task_goes_only_to_those_whose_role_and_limits_allow_it(simulate):
    lay = RosterEntry(name="Participant", role="participant")
    careful = RosterEntry(name=D, limits=Limits(max_acuity="non_acute"))
    study = simulate([example("c1", "emergent"), example("c2")], (A, B, C, careful, lay))
    people, due = [study.id_of(name) for name in (A, D, lay.name)], date(2030, 1, 1)

    (task,) = new_tasks(study.now, "write", "practice", "c1", "c1", people, due)

    assert (task.person, task.round, task.due) == (people[0], 1, due)
    assert [may_read(study.now, each, "c1") for each in people] == [True, True, False]
    assert all(suits(study.now, each, "c2") for each in people)


def given_again(study, name):
    task = task_of(study, name)
    return new_tasks(study.now, "write", "panel", "c1", task.subject, [task.person])[0]


def test_each_recall_raises_the_round_of_that_person_alone(simulate):
    study = simulate(1)
    task, rounds = task_of(study, B), []
    for _ in range(3):
        study.workspace.add(Recall(task=task.id))
        study.workspace.add(task := given_again(study, B))
        rounds.append(task.round)

    assert rounds == [2, 3, 4]
    assert [given_again(study, name).round for name in (A, B, C)] == [1, 4, 1]


def test_a_late_answer_is_the_last_whole_undisputed_one_unless_it_was_done_afresh(simulate):
    study = simulate(1)
    person, task = study.id_of(A), task_of(study, A)

    def late_after(*works):
        nonlocal task
        for number, texts in enumerate(works):
            keep(study, with_work(study, answer(study, task=task.id, device=str(number)), *texts))
        study.workspace.add(Recall(task=task.id))
        study.workspace.add(task := given_again(study, A))
        return [each.round for each in late_answers(study.now, person)]

    assert late_after() == late_after([]) == late_after(["One."], ["Two."]) == []
    assert [late_after(["One."]) for _ in range(3)] == [[4], [5], [6]]
    keep(study, answer(study, task=task.id))
    assert late_answers(study.now, person) == []


def test_two_coordinators_withdrawals_unite_unless_one_discards(study):
    work = [answer(study, text) for text in ("One.", "Two.", "Three.")]
    withdraw_device(study, "first", work[0])
    withdraw_device(study, "first", work[1])
    assert list(map(study.now.counts, work)) == [True, True, False]

    study.workspace.add(body("withdrawal", person=study.id_of(A), device="first", discard=True))

    assert not any(map(study.now.counts, work))
    assert study.now.counts(answer(study, device="second"))


def manifest(study, device, *records, issue=1):
    said = {"device": device, "issue": issue, "records": [each.id for each in records]}
    envelope = json.dumps({"payload": b64encode(json.dumps(said).encode()).decode()})
    return study.workspace.add(body("manifest", person=study.id_of(A), envelope=envelope))[0].id


def test_a_laptop_is_withdrawn_once_if_it_held_a_code_that_was_lost(study):
    person, own = study.id_of(A), answer(study)
    keep(study, own, answer(study, device="second"))
    study.workspace.add(body("admission", person=person, device="first"))
    study.workspace.add(body("lost_laptops", person=person, issue=2))
    manifest(study, "first", own)
    keeping = body("withdrawal", person=person, device="first", counted=[own.id])

    found = [withdrawal_if_lost(study.now, person, "first", issue) for issue in (1, 2, 3)]
    assert found == [[keeping], [keeping], []]
    assert withdrawal_if_lost(study.now, person, "second", 1) == []
    assert list(overdue_withdrawals(study.now)) == [keeping]

    study.workspace.add(body("lost_laptops", person=person, issue=1, discard=True))
    discarding = body("withdrawal", person=person, device="first", discard=True)
    assert list(overdue_withdrawals(study.now)) == [discarding]
    study.workspace.add(keeping)
    assert list(overdue_withdrawals(study.now)) == []


def test_a_manifest_is_spare_once_another_from_that_laptop_proves_all_that_it_does(study):
    first, other = answer(study, "First."), answer(study, "Other.")
    keep(study, first, second := answer(study, "Second.", after=[first]))
    earliest = manifest(study, "middle", first)
    assert spare_manifests(study.now) == set()
    later = manifest(study, "middle", second)
    assert spare_manifests(study.now) == {earliest}

    manifest(study, "middle", other)
    manifest(study, "first", first)
    manifest(study, "second", first)
    twin = manifest(study, "middle", first, second)

    assert spare_manifests(study.now) == {earliest, max(later, twin)}


def test_of_two_coordinators_edits_the_stricter_label_and_the_later_panel_hold(study):
    for acuity in ("emergent", "high_acuity"):
        study.workspace.add(body("labelling", conversation="c1", labels=Labels(acuity=acuity)))
    for cycle, size in ((1, 6), (2, 3), (2, 4)):
        study.workspace.add(body("panel", conversation="c1", cycle=cycle, size=size))

    assert study.now.labels("c1").acuity == "emergent"
    assert (study.now.panel("c1").cycle, study.now.panel("c1").size) == (2, 4)


def test_of_other_edits_made_at_once_every_laptop_takes_the_lowest_id(study):
    turns = [{"role": "user", "content": "Another text."}]
    study.workspace.add(
        body("settings", name="Other"), body("conversation", id="c1", messages=turns)
    )

    def lowest(kind, slot):
        rivals = [r for r in study.now.ledger if (r.kind, r.slot) == (kind, slot)]
        return min(rivals, key=lambda record: record.id).body

    assert study.now.settings == lowest("settings", "")
    assert study.now.messages("c1") == lowest("conversation", "c1").messages


def test_people_are_in_order_of_name_and_conversations_in_order_of_import(simulate):
    study = simulate([example(id) for id in "bca"], ("zed", "Amy", "bob"))
    before = contents_digest(study.now)
    add_people(study.workspace, [RosterEntry(name="Bea")])

    assert [p.name for p in study.now.people.values()] == [
        "Amy",
        "Bea",
        "bob",
        "Coordinator",
        "zed",
    ]
    assert list(study.now.conversations) == ["b", "c", "a"]
    assert study.now.person_named(" BOB").name == "bob" and contents_digest(study.now) != before
    for unknown in (study.now.person_named, study.now.known):
        with pytest.raises(UserError, match="Ben"):
            unknown("Ben")
