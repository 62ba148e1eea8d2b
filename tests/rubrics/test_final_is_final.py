"""Nothing changes a closed step's answers or a final rubric, unless the history shows it."""

import pytest

from mhbench_desktop.domain.basics.answers import Work
from mhbench_desktop.domain.basics.errors import UserError
from mhbench_desktop.domain.core.study import Study
from mhbench_desktop.domain.core.task_records import Counted
from mhbench_desktop.domain.rubrics.panels import sitting
from mhbench_desktop.domain.rubrics.review import findings_in
from mhbench_desktop.domain.rubrics.standing import rubrics
from mhbench_desktop.workflows.desk.reviewing import submit
from mhbench_desktop.workflows.exchange.laptops import withdraw
from mhbench_desktop.workflows.exchange.undo import history
from mhbench_desktop.workflows.publishing.releasing import Choices, release
from mhbench_desktop.workflows.rubrics.advance import advance
from tests.rubrics.paper_panel import NEUTRAL, REJECT, under
from tests.rubrics.voting_rounds import exchange, imported, second_coordinator, votes
from tests.simulator import A, B, C, Laptop, criterion


def faults(study):
    return [each.fault for each in findings_in(study, "c1")]


def test_a_vote_can_be_changed_until_the_ballot_is_complete(simulate):
    study = imported(simulate, "X", "Y").everyone(lambda at: at.vote(None, {"Y": REJECT}), [A])

    study.everyone(lambda at: at.vote(again=True), [A]).everyone(Laptop.vote, [B, C])

    assert (study.rubric(), faults(study.now)) == ([("X", 5), ("Y", 5)], [])


def test_recording_the_counted_answers_changes_no_sitting(simulate):
    study = imported(simulate, "X", "Y").everyone(Laptop.vote, [A, B])

    study.laptop(A).vote(None, {"Y": REJECT}, again=True).send()
    study.laptop(C).fetch().vote().send()
    study.merge_all()

    assert study.now.ledger.slots(Counted)
    assert sitting(study.now, "c1") == sitting(Study(study.now.id, study.now.ledger), "c1")


def test_one_changed_afterwards_is_kept_uncounted_and_shown(simulate, mhbench):
    study = votes(imported(simulate, "X", "Y"), {A: {"Y": REJECT}})

    study.laptop(A).vote(again=True).send()
    study.merge_all()

    assert (study.rubric(), faults(study.now)) == ([("X", 5)], ["changed_vote"])
    (line,) = mhbench(study.coordinator.home.folder, "consensus", "c1")["uncounted"]
    assert f"{A}: keeps “Y”" in line
    assert study.laptop(A).fetch().tasks("vote", done=True)[0].is_locked


def test_a_proposal_stays_on_the_follow_up_when_its_proposer_changes_their_vote(simulate):
    study = votes(imported(simulate, "Old"), {A: {"Old": {"reword": "New"}}})

    study.laptop(A).vote(again=True).send()
    study.merge_all()

    assert votes(study).rubric() == [("New", 5)]


def test_a_draft_changed_after_its_vote_opened_changes_nothing(simulate):
    study = simulate(1).drafted(lambda at: at.write(None, criterion("X"), criterion("Y")))

    study.laptop(study.editor()).vote(None, under("X", "Y"), again=True).send()
    study.merge_all()

    assert votes(study).rubric() == [("X", 5), ("Y", 5)]


def test_writing_that_is_in_the_draft_cannot_be_overwritten(simulate):
    study = simulate(1).everyone(lambda at: at.write(None, criterion("Blind")))
    knows, unaware, _ = sorted((A, B, C), key=lambda name: name == study.editor())
    (task,) = study.laptop(knows).fetch().tasks("write", done=True)

    with pytest.raises(UserError):
        submit(study.laptop(knows).workspace, task.id, Work(criteria=[criterion("Copied")]))
    study.laptop(unaware).write(None, criterion("Later"), again=True).send()
    study.merge_all()

    works = sitting(study.now, "c1").writing.works.values()
    assert [each.text for work in works for each in work.criteria] == ["Blind"] * 3
    (vote,) = votes(study).laptop(unaware).fetch().tasks("vote")
    assert [each.text for each in vote.ballot.late] == ["Later"]
    assert votes(study).rubric() == [("Blind", 5)]


def test_a_rule_that_changes_a_final_rubric_has_to_be_confirmed(simulate, mhbench):
    study = votes(imported(simulate, "X", "Calls the police."), {C: {"Calls the police.": NEUTRAL}})
    change = study.coordinator.home.folder, "settings", "--rule", "two-plus-no-veto"

    assert "Calls the police." in str(mhbench(*change, status=1))
    assert study.rubric() == [("X", 5)]

    mhbench(*change, "--yes")
    assert len(study.rubric()) == 2
    assert "rule" in history(study.workspace)[0].summary


@pytest.mark.parametrize(("discard", "stage"), [(False, "final"), (True, "unassigned")])
def test_a_departure_reopens_it_only_if_the_answer_is_discarded(simulate, discard, stage):
    study = votes(imported(simulate, "X"))

    withdraw(study.workspace, study.id_of(A), discard)

    assert study.stage() == stage


@pytest.mark.parametrize("is_other_released", [False, True])
def test_of_two_coordinators_counts_a_released_one_stands_and_else_the_lower_id(
    simulate, mhbench, is_other_released
):
    study = imported(simulate, "X", "Y").everyone(Laptop.vote, [B, C])
    laptop, first, second = study.laptop(A), study.coordinator, second_coordinator(study, mhbench)
    first.merge(laptop.vote(None, {"Y": REJECT}).send())
    second.merge(laptop.vote(again=True).send())
    ballot = study.now.ballots("c1")[0].id
    winner, other = sorted(
        (first, second), key=lambda at: at.workspace.study.ledger.current(Counted, ballot)[0].id
    )
    if is_other_released:
        winner, other = other, winner
        terms = "cc-by-4.0", Choices(third_party=True)
        release(winner.workspace, "1.0", study.new_folder("release"), *terms)
    rubric = rubrics(winner.workspace.study)
    assert rubrics(other.workspace.study) != rubric

    exchange(study, second)

    for each in (study.now, second.workspace.study):
        assert (rubrics(each), faults(each)) == (rubric, ["changed_vote"])


def test_of_two_coordinators_votes_on_different_drafts_one_stands(simulate, mhbench):
    study = simulate(1).everyone(lambda at: at.write(None, criterion("X"), criterion("Y")))
    editor, second = study.laptop(study.editor()).fetch(), second_coordinator(study, mhbench)
    study.coordinator.merge(editor.vote().send())
    second.merge(editor.vote(None, under("X", "Y"), again=True).send())
    advance(study.workspace)
    advance(second.workspace)

    exchange(study, second)
    votes(study)
    exchange(study, second)

    assert rubrics(study.now) == rubrics(second.workspace.study)
    assert faults(study.now) == ["changed_vote"]
    assert len(study.rubric()) == len(study.now.ballots("c1")[1].candidates)
