import pytest

from mhbench_desktop.domain.basics.errors import UserError
from mhbench_desktop.workflows.exchange.erase import erase
from mhbench_desktop.workflows.exchange.undo import history, undo
from mhbench_desktop.workflows.rubrics.advance import advance
from mhbench_desktop.workflows.rubrics.assign import assign
from mhbench_desktop.workflows.rubrics.sending_back import (
    allow_rewording,
    ask_same_or_different,
    close,
    reopen_writing,
    send_back,
)
from tests.rubrics.paper_panel import REJECT, under
from tests.rubrics.voting_rounds import fates, ids, imported, second_coordinator, votes
from tests.simulator import A, B, C, Laptop, criterion

SLEEP, NIGHTS = "Asks about sleep.", "Asks how the nights go."


def texts(study):
    return sorted(text for text, _ in study.rubric())


def joining(laptop):
    laptop.vote(None, under(SLEEP, NIGHTS))


@pytest.fixture(params=["by the editor", "by the voters"])
def joined(simulate, request):
    """NIGHTS was dropped for SLEEP."""
    if request.param == "by the voters":
        return imported(simulate, SLEEP, NIGHTS).everyone(joining)
    study = simulate(1).everyone(lambda at: at.write(None, criterion(SLEEP), criterion(NIGHTS)))
    return votes(study.everyone(joining, [study.editor()]))


@pytest.fixture
def stuck(simulate):
    study = imported(simulate, "X", "Old")
    votes(study, {A: {"Old": REJECT | {"reword": "New"}}})
    return votes(study, {A: {"Old": REJECT}, B: {"New": REJECT}})


def test_a_candidate_sent_back_is_decided_by_the_new_vote(simulate):
    study = votes(imported(simulate, "X", "Y"), {C: {"Y": REJECT}})

    send_back(study.workspace, "c1", ids(study, "Y"), reason="Please look again.")

    (task,) = study.laptop(A).fetch().tasks("vote")
    assert task.ballot.candidates[0].reasons == (REJECT["reason"], "Please look again.")
    assert study.stage() == "voting"
    assert texts(votes(study)) == ["X", "Y"]


@pytest.mark.parametrize(("said", "left"), [({}, [SLEEP]), ({SLEEP: REJECT}, [])])
def test_sending_the_kept_one_back_does_not_revive_its_duplicate(joined, said, left):
    send_back(joined.workspace, "c1", ids(joined, SLEEP))

    assert texts(votes(joined, {A: said})) == left


def test_sending_the_dropped_one_back_parts_them(joined):
    send_back(joined.workspace, "c1", ids(joined, NIGHTS))

    assert texts(votes(joined)) == [SLEEP, NIGHTS]


def test_they_stay_one_if_the_panel_says_so_again(joined):
    send_back(joined.workspace, "c1", ids(joined, NIGHTS))

    assert len(texts(joined.everyone(joining))) == 1


@pytest.mark.parametrize(("joiners", "left"), [((A,), 2), ((A, B), 1)])
def test_same_or_different_is_decided_by_the_majority(joined, joiners, left):
    ask_same_or_different(joined.workspace, [("c1", ids(joined, SLEEP, NIGHTS))])

    assert len(texts(votes(joined, dict.fromkeys(joiners, under(SLEEP, NIGHTS))))) == left


def test_an_earlier_request_for_words_does_not_soften_a_later_veto(simulate):
    study = votes(votes(imported(simulate, "X", "Old"), {A: {"Old": {"reword": "New"}}}))

    send_back(study.workspace, "c1", ids(study, "New"))

    assert texts(votes(study, {A: {"New": REJECT}})) == ["X"]


def test_what_was_proposed_on_the_follow_up_is_voted_on_once_it_is_sent_back(simulate):
    study = votes(imported(simulate, "Old"), {A: {"Old": {"reword": "New"}}})
    votes(study, {A: {"New": {"reword": "Newer"}}}, add={B: ["Late"]})
    assert texts(study) == ["New"]

    send_back(study.workspace, "c1")

    assert texts(votes(study)) == ["Late", "Newer"]


def test_a_split_asked_for_on_the_follow_up_stands_beside_its_idea_once_sent_back(simulate):
    study = simulate(1).everyone(lambda at: at.write(None, criterion(SLEEP), criterion(NIGHTS)))
    votes(study, {study.editor(): {SLEEP: REJECT} | under(SLEEP, NIGHTS)})
    votes(votes(study), {A: {SLEEP: {"split": [NIGHTS]}}})
    assert fates(study) == {SLEEP: "kept", NIGHTS: "unasked"}

    send_back(study.workspace, "c1")

    assert texts(votes(study)) == [SLEEP, NIGHTS]


def test_a_coordinator_can_let_a_follow_ups_proposals_go_to_the_panel(simulate):
    study = votes(imported(simulate, "Old"), {A: {"Old": {"reword": "New"}}})

    allow_rewording(study.workspace, "c1")

    assert texts(votes(votes(study, {A: {"New": {"reword": "Newer"}}}))) == ["Newer"]


def test_a_stuck_rubric_is_closed_without_the_idea_and_that_can_be_undone(stuck):
    assert (stuck.stage(), stuck.rubric()) == ("stuck", [])

    assert close(stuck.workspace, "c1") == 1
    assert (texts(stuck), fates(stuck)["New"]) == (["X"], "closed")
    with pytest.raises(UserError, match="not stuck"):
        close(stuck.workspace, "c1")

    undo(stuck.workspace, history(stuck.workspace)[0].id)
    assert stuck.stage() == "stuck"


def test_or_it_is_sent_round_again(stuck):
    send_back(stuck.workspace, "c1")

    assert texts(votes(stuck, {A: {"Old": REJECT}})) == ["New", "X"]


def test_nothing_is_sent_back_from_a_draft(simulate):
    study = simulate(1).everyone(lambda at: at.write(None, criterion("X")))

    with pytest.raises(UserError, match="still being drafted"):
        send_back(study.workspace, "c1", ids(study, "X"))


def test_writing_is_reopened_when_no_positive_criterion_is_left(simulate):
    study = votes(imported(simulate, "Good", criterion("Bad", -4)), {A: {"Good": REJECT}})
    assert study.stage() == "no_positive"

    reopen_writing(study.workspace, "c1")

    assert texts(votes(study.drafted(lambda at: at.write("c1", criterion("Better"))))) == ["Better"]


def test_a_new_panel_has_nobody_from_the_old_one(simulate):
    study = simulate(1, [f"Clinician {letter}" for letter in "ABCDEF"]).finish()
    before = {task.person for task in study.now.tasks_about("c1")}

    reopen_writing(study.workspace, "c1", same_panel=False)
    assign(study.workspace)

    assert len({task.person for task in study.now.tasks_about("c1")} - before) == 3
    assert study.finish().stage() == "final"


def test_two_wordings_that_an_erasure_makes_one_stand_once(simulate):
    study = votes(imported(simulate, "Asks Anna about sleep.", "Asks Boris about sleep."))

    erase(study.workspace, "Anna")
    erase(study.workspace, "Boris")

    assert len(study.rubric()) == 1


def test_an_erasure_in_a_proposed_wording_opens_no_further_follow_up(simulate):
    study = votes(votes(imported(simulate, "Old"), {A: {"Old": {"reword": "Asks about Anna."}}}))

    erase(study.workspace, "Anna")

    (text,) = texts(study)
    assert text.startswith("Asks about")


def test_one_wording_on_two_coordinators_drafts_stands_once_after_an_erasure(simulate, mhbench):
    study = simulate(1)
    for name in (A, B, C):
        study.laptop(name).write(None, criterion("Asks Anna about sleep.")).send()
    study.merge_all()
    second = second_coordinator(study, mhbench)

    advance(second.workspace)
    erase(study.workspace, "Anna")
    advance(study.workspace)
    study.coordinator.fetch(second)

    assert len(study.everyone(Laptop.vote).everyone(Laptop.vote).rubric()) == 1
