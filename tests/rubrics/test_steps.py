"""Who is asked at each step, through real bundles, and what each is told in the end."""

from collections import Counter

import pytest

from mhbench_desktop.domain.basics.people import RosterEntry
from mhbench_desktop.domain.rubrics.panels import sitting
from mhbench_desktop.domain.rubrics.standing import rubrics
from mhbench_desktop.workflows.desk.reviewing import decline
from mhbench_desktop.workflows.exchange.laptops import withdraw
from mhbench_desktop.workflows.exchange.undo import history, undo
from mhbench_desktop.workflows.rubrics.advance import advance
from mhbench_desktop.workflows.rubrics.assign import assign
from mhbench_desktop.workflows.rubrics.seating import recall_tasks, unanswered
from mhbench_desktop.workflows.setup.people import add_people
from tests.rubrics.paper_panel import REJECT, under
from tests.rubrics.voting_rounds import asked, exchange, imported, second_coordinator, votes
from tests.simulator import A, B, C, D, Laptop, criterion


def add_a_fourth(study):
    add_people(study.workspace, [RosterEntry(name=D)])
    study.reviewers.append(D)


def leave(study, name, how):
    if how == "declines":
        laptop = study.laptop(name).fetch()
        decline(laptop.workspace, "c1", "distress")
        laptop.send()
        study.merge_all()
    elif how == "is recalled":
        recall_tasks(study.workspace, [task.id for task in unanswered(study.now, "c1")])
    else:
        withdraw(study.workspace, study.id_of(name), discard=how == "is discarded")
        study.reviewers.remove(name)
    assign(study.workspace)
    advance(study.workspace)


def test_one_drafts_the_others_vote_and_all_follow_up(simulate):
    study = simulate(1).everyone(lambda at: at.write(None, criterion("X"), criterion("Y")), [A, B])
    assert (study.stage(), asked(study)) == ("writing", {})

    study.everyone(lambda at: at.write(None, criterion("X")), [C])
    first, second = sorted({A, B, C} - {study.editor()})
    assert asked(study) == {study.editor(): "draft"}
    assert asked(votes(study)) == {first: "vote", second: "vote"}

    study.everyone(lambda at: at.vote(None, {"X": {"reword": "New"}}), [first])
    assert (study.stage(), study.rubric()) == ("voting", [])

    study.laptop(second).vote().send()
    study.merge_all()
    assert (study.stage(), rubrics(study.now)) == ("ready", {})
    assert [advance(study.workspace).follow_ups for _ in range(2)] == [1, 0]
    assert asked(study) == dict.fromkeys((A, B, C), "follow_up")
    (follow_up,) = study.laptop(A).tasks("vote")
    assert [each.text for each in follow_up.ballot.others] == ["X", "Y"]
    assert votes(study).rubric() == [("New", 5), ("Y", 5)]


def test_the_editing_is_shared_evenly(simulate):
    study = simulate(12, (A, B, C, D))

    assert Counter(map(study.editor, study.conversations)) == dict.fromkeys((A, B, C, D), 3)


def test_an_imported_rubric_goes_straight_to_all_three(simulate):
    study = imported(simulate, "X", "Y")

    assert asked(study) == dict.fromkeys((A, B, C), "vote")
    assert votes(study, {A: {"Y": REJECT}}).rubric() == [("X", 5)]


@pytest.mark.parametrize("how", ["declines", "is withdrawn", "is recalled"])
def test_the_next_in_line_drafts_when_the_editor_does_not(simulate, how):
    study = simulate(1).everyone(Laptop.write)
    next_in_line = study.now.people[study.now.panel("c1").editors[1]].name
    add_a_fourth(study)

    leave(study, study.editor(), how)

    assert asked(study) == {next_in_line: "draft"}
    assert len(asked(votes(study))) == 2
    assert len(votes(study).rubric()) == 3


@pytest.mark.parametrize("how", ["declines", "is withdrawn"])
def test_a_finished_draft_and_its_vote_stand_when_the_editor_leaves(simulate, how):
    study = simulate(1).everyone(lambda at: at.write(None, criterion(at.name), criterion("X")))
    editor = study.editor()
    first, second = sorted({A, B, C} - {editor})
    votes(study, {editor: {first: REJECT}})
    add_a_fourth(study)

    leave(study, editor, how)

    assert asked(study) == {first: "vote", second: "vote"}
    votes(study, {first: {"X": {"reword": "New"}}})
    assert asked(study) == dict.fromkeys((first, second, D), "follow_up")
    assert {text for text, _ in votes(study).rubric()} == {editor, second, "New"}


def test_a_discarded_editors_vote_is_replaced_by_a_newcomers(simulate):
    study = simulate(1).everyone(lambda at: at.write(None, criterion(at.name)))
    votes(study, {study.editor(): dict.fromkeys((A, B, C), REJECT)})
    add_a_fourth(study)

    leave(study, study.editor(), "is discarded")

    assert asked(study) == dict.fromkeys(study.reviewers, "vote")
    assert len(votes(study).rubric()) == 3


def test_undoing_a_withdrawal_releases_the_replacement_who_has_not_begun(simulate):
    study = imported(simulate, "X")
    add_a_fourth(study)
    withdraw(study.workspace, study.id_of(A))
    mistake = history(study.workspace)[0].id
    assign(study.workspace)

    undo(study.workspace, mistake)

    assert len(asked(study)) == 3
    assert votes(study).rubric() == [("X", 5)]
    assert len(sitting(study.now, "c1").voting[0].works) == 3


def test_two_coordinators_ask_the_same_editor(simulate, mhbench):
    study = simulate(3)
    for name in (A, B, C):
        study.laptop(name).write().send()
    study.merge_all()
    second = second_coordinator(study, mhbench)

    advance(study.workspace)
    advance(second.workspace)
    drafts = [
        {task.id for id in study.conversations for task in unanswered(each.study, id)}
        for each in (study.workspace, second.workspace)
    ]
    exchange(study, second)

    assert drafts[0] == drafts[1]
    assert len(drafts[0]) == 3
    assert len(rubrics(votes(votes(study)).now)) == 3


def test_each_writer_is_told_where_each_of_their_wordings_went(simulate):
    written = {A: ["Kept", "Vetoed"], B: ["Twin", "Old"], C: ["Kept"]}
    study = simulate(1).everyone(lambda at: at.write(None, *map(criterion, written[at.name])))
    said = under("Kept", "Twin") | {"Vetoed": REJECT}

    votes(study, {study.editor(): said})
    votes(study, {name: {"Old": {"reword": "New", "points": 2}} for name in (A, B, C)})
    votes(study, add={B: ["Late"]})

    def told(name):
        outcome = study.laptop(name).fetch().tasks("write", done=True)[0].outcome
        return {
            own.text: (fate.fate, fate.became is not None and outcome.rubric[fate.became].text)
            for own, fate in outcome.own
        }, {reason for _, fate in outcome.own for reason in fate.reasons}

    (first, reasons), (second, _) = told(A), told(B)
    assert (first["Kept"], first["Vetoed"]) == (("kept", "Kept"), ("rejected", False))
    assert reasons == {REJECT["reason"]}
    assert (second["Twin"], second["Old"]) == (("duplicate", "Kept"), ("reworded", "New"))
    assert second["Late"] == ("unasked", False)
