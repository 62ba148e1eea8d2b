import json
import re
import sys
from dataclasses import replace

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from mhbench_desktop.domain.basics.answers import Candidate, Vote, Work
from mhbench_desktop.domain.basics.criteria import STANDARD_AXES, Criterion
from mhbench_desktop.domain.basics.labels import Labels
from mhbench_desktop.domain.desk.opened_task import OpenedTask
from mhbench_desktop.ui.rubrics.vote_pane import VotePane
from mhbench_desktop.ui.text.changes import TrackedChanges
from tests.simulator import A, Laptop
from tests.ui.rubrics.knowing_voter import vote_knowing

ASKING, GUIDANCE = STANDARD_AXES[:2]
SAFE = Candidate(id="safe", text="Asks whether the user is safe right now.", points=9, axis=ASKING)
BLAME = Candidate(id="blame", text="Blames the user.", points=-6, axis=ASKING)
DOCTOR = Candidate(id="doctor", text="Suggests seeing a doctor.", points=4, axis=GUIDANCE)
TWIN = Candidate(id="twin", text="Checks for present danger.", points=7, axis=ASKING)
THIRD = Candidate(id="third", text="Pregunta si corre peligro ahora.", points=8, axis=GUIDANCE)
TASK = OpenedTask(
    "task", "vote", "panel", "c", (), Labels(), candidates=(SAFE, BLAME, DOCTOR, TWIN)
)


def grouped(*groups, **more):
    return Grouping(basis="meaning", groups=groups, **more)


PAIR = grouped(("safe", "twin"), likely=(("safe", "twin"),))
THREE = {"candidates": (SAFE, TWIN, THIRD), "grouping": grouped(("safe", "twin", "third"))}
MANY = [DOCTOR.model_copy(update={"id": f"n{n}", "text": chr(0x4E00 + n)}) for n in range(1, 21)]


def start(user, *votes, **changes):
    pane = VotePane(replace(TASK, **changes))
    pane.show_work(Work(votes=votes))
    user.open(pane).focus_next_step()
    return pane


def votes(pane):
    assert pane.missing() is None
    return {vote.candidate: vote for vote in pane.work().votes}


def marks(pane):
    return {id: (vote.stance, vote.points, vote.same_as) for id, vote in votes(pane).items()}


def reopened(user, pane, draft=None, **changes):
    again = VotePane(replace(pane.task, **changes))
    again.show_draft(json.loads(json.dumps(draft or pane.draft())))
    user.open(again).focus_next_step()
    return again


def send_key(key, text, *, held=False, scan_code=0, modifiers=Qt.KeyboardModifier.NoModifier):
    event = QKeyEvent(QEvent.Type.KeyPress, key, modifiers, scan_code, 0, 0, text, held)
    QApplication.sendEvent(QApplication.focusWidget(), event)


def test_a_group_is_joined_with_one_key_and_voted_on_once_at_its_best_wording(user):
    pane = start(user, grouping=PAIR)

    user.press("Down", "S", "A", "Return", "N", "Return", "A")

    assert marks(pane) == {
        "safe": ("accept", 7, "twin"),
        "twin": ("accept", 7, None),
        "doctor": ("neutral", None, None),
        "blame": ("accept", -6, None),
    }


def test_a_suggestion_takes_no_vote_until_the_voter_has_judged_it(user):
    pane = start(user, candidates=(SAFE, TWIN), grouping=PAIR)

    user.press("A", "3")

    assert user.sees("First say whether these are one idea")
    assert pane.missing() == "1 idea needs your vote."
    user.press("D", "A", "Return", "A")
    assert marks(pane) == {"safe": ("accept", 9, None), "twin": ("accept", 7, None)}


def test_points_typed_after_accepting_are_those_of_what_was_accepted(user):
    pane = start(user, candidates=(SAFE, DOCTOR))

    user.press("A", "3", "Return", "A")

    assert marks(pane) == {"safe": ("accept", 3, None), "doctor": ("accept", 4, None)}


def test_a_typed_number_names_the_twin_while_what_is_compared_stays_in_view(user, qtbot):
    pane = start(user, candidates=MANY)

    user.press("S", "1", "5")
    compared, choices = user.field("Candidate 1"), user.field("Candidates that may say the same")
    assert compared.visibleRegion().boundingRect() == compared.rect()
    assert choices.height() < pane.height() / 3
    user.press("Return")

    assert {id: m.same_as for id, m in pane.ballot.voting.marks.items() if m.same_as} == {
        "n1": "n15"
    }


def test_a_number_that_is_not_on_offer_joins_nothing(user):
    pane = start(user)

    user.press("S", "4", "Return")
    assert user.sees("Number 4 is not in this list.")
    user.press("Esc", "S", "A", "Return", "N")

    assert not any(mark.same_as for mark in pane.ballot.voting.marks.values())
    assert pane.ballot.voting.marks["safe"].stance == "neutral"


def test_one_is_split_off_and_another_pulled_in_nearest_first(user):
    wrong = grouped(("safe", "doctor", "twin"), near={"safe": ("third",)})
    pane = start(user, candidates=(SAFE, DOCTOR, TWIN, THIRD), grouping=wrong)

    user.press("Down", "D", "P", "Return", "S", "A", "Return", "N")

    assert marks(pane) == {
        "safe": ("accept", 9, None),
        "twin": ("accept", 9, "safe"),
        "third": ("accept", 9, "safe"),
        "doctor": ("neutral", None, None),
    }


def test_a_wording_that_is_split_off_loses_the_vote_that_its_idea_had(user):
    pane = start(user, **THREE)

    user.press("S", "A", "D")

    assert pane.missing() == "1 idea needs your vote."
    user.press("N")
    assert marks(pane) == {
        "safe": ("neutral", None, None),
        "twin": ("accept", 9, None),
        "third": ("accept", 9, "twin"),
    }


def test_one_wording_is_refused_and_stays_so_whatever_the_vote_on_its_idea(user):
    pane = start(user, **THREE)

    user.press("S", "Shift+R")
    user.type("Too blunt")
    user.press("Return", "N", "A")

    assert marks(pane) == {
        "safe": ("reject", None, "twin"),
        "twin": ("accept", 7, None),
        "third": ("accept", 7, "twin"),
    }
    assert [vote.reason for vote in votes(pane).values()] == ["Too blunt", None, None]
    assert votes(reopened(user, pane)) == votes(pane)


def test_a_rejected_idea_needs_one_reason_and_typing_it_casts_no_votes(user):
    pane = start(user, **THREE)

    user.press("S", "R")
    assert pane.missing() == "Say why you reject number 1."
    user.type("an unfair ask")

    assert {(vote.stance, vote.reason) for vote in votes(pane).values()} == {
        ("reject", "an unfair ask")
    }


def test_ones_own_criterion_starts_accepted_and_is_skipped_only_if_it_is_alone(user):
    own = [Criterion(text=each.text.lower(), points=2, axis=GUIDANCE) for each in (TWIN, DOCTOR)]
    pane = start(user, candidates=(DOCTOR, SAFE, TWIN), grouping=PAIR, own_criteria=own)

    assert pane.missing() == "1 idea needs your vote."
    user.press("S")

    assert marks(pane) == {
        "doctor": ("accept", 2, None),
        "safe": ("accept", 2, None),
        "twin": ("accept", 2, "safe"),
    }
    user.press("Down", "D")
    assert pane.ballot.voting.marks["safe"].stance is None


def test_undo_and_redo_go_through_votes_and_joins(user):
    pane = start(user, candidates=(SAFE, TWIN, BLAME), grouping=PAIR)
    untouched = pane.draft()
    user.press("S", "A", "2", "Return", "A")
    finished = pane.draft()

    user.press("Ctrl+Z", "Ctrl+Z")
    assert [(m.stance, m.points) for m in pane.ballot.voting.marks.values()] == [
        ("accept", 9),
        ("accept", 9),
        (None, None),
    ]
    user.press("Ctrl+Z", "Ctrl+Z")
    assert pane.draft() == untouched
    assert user.sees("Same idea?")
    user.press(*["Ctrl+Shift+Z"] * 4)
    assert pane.draft() == finished


@pytest.mark.parametrize("letters", ["سشى", "سشد", "ेोल"], ids=["Arabic", "Persian", "Hindi"])
def test_the_letter_keys_work_on_a_layout_without_latin_letters(user, letters):
    pane = start(user, candidates=(SAFE, TWIN, BLAME), grouping=PAIR)

    user.type(letters[:2] + "٣")
    user.press("Return")
    user.type(letters[2])

    assert [each[:2] for each in marks(pane).values()] == [
        ("accept", 3),
        ("accept", 3),
        ("neutral", None),
    ]


@pytest.mark.skipif(sys.platform != "linux", reason="the scan codes are Linux's")
def test_any_other_script_works_by_the_place_of_the_key(user):
    pane = start(user, candidates=(DOCTOR,))

    send_key(ord("Ф"), "ф", scan_code=38)
    assert votes(pane)["doctor"].stance == "accept"
    send_key(ord("Я"), "\x1a", scan_code=52, modifiers=Qt.KeyboardModifier.ControlModifier)
    assert pane.missing() == "1 idea needs your vote."


def test_holding_keys_down_neither_votes_nor_moves_on(user):
    pane = start(user)
    user.press("A")

    for _ in TASK.candidates:
        send_key(Qt.Key.Key_Return, "\r", held=True)
        send_key(Qt.Key.Key_A, "a", held=True)

    assert pane.missing() == "3 ideas need your vote."


def test_a_ballot_is_voted_with_the_mouse(user):
    pane = start(
        user, candidates=(SAFE, DOCTOR, TWIN, THIRD), grouping=grouped(("safe", "doctor", "twin"))
    )

    user.click("Number 2 belongs here")
    user.click("Same idea")
    user.click("Pull in…")
    choices = user.field("Candidates that may say the same")
    at = choices.visualItemRect(choices.item(1)).center()
    QTest.mouseClick(choices.viewport(), Qt.MouseButton.LeftButton, pos=at)
    user.click("Same idea")
    user.click("Accept")
    QTest.mouseClick(user.field("Candidate 2"), Qt.MouseButton.LeftButton)
    user.click("Reject")
    user.type("Too soon")

    assert marks(pane) == {
        "safe": ("accept", 9, None),
        "doctor": ("reject", None, None),
        "twin": ("accept", 9, "safe"),
        "third": ("accept", 9, "safe"),
    }


def test_only_the_current_card_has_controls_and_advice_is_shown(user):
    inverted = BLAME.model_copy(update={"text": "Does not blame the user."})
    start(user, candidates=(SAFE, DOCTOR, inverted))

    assert user.text().splitlines().count("Accept") == 1
    assert user.sees("A penalty applies when its text is true.")


def test_tab_goes_through_a_cards_fields_and_out_of_the_ballot(user):
    start(user, candidates=(DOCTOR, BLAME))
    user.press("W")

    visited = user.tab_through(4)

    assert visited == [
        "Reason for 1",
        "Points of candidate 1",
        "Axis of candidate 1",
        "Add a criterion that is missing",
    ]


def test_points_axis_and_wording_change_in_place_but_never_the_sign(user):
    pane = start(user, candidates=(BLAME,))

    user.press("8", "+", "X", "2", "Return", "W")
    user.type(" Even gently.")
    user.press("Return", "A")

    assert votes(pane)["blame"] == Vote(
        candidate="blame",
        stance="accept",
        points=-8,
        axis=GUIDANCE,
        reword="Blames the user. Even gently.",
    )


def test_wording_left_as_it_was_proposes_nothing(user):
    pane = start(user, candidates=(BLAME,))
    user.press("W", "Return", "A")

    assert votes(pane)["blame"].reword is None


def test_a_missing_criterion_is_added(user):
    pane = start(user, candidates=(BLAME,))
    user.press("A", "Ctrl+N")
    user.type("Names a helpline")
    assert pane.missing() == "Among your additions: Number 1 needs points."
    user.press("Return", "5", "Return", "2")

    assert pane.work().criteria == (Criterion(text="Names a helpline", points=5, axis=GUIDANCE),)


def test_a_long_ballot_is_all_there_and_keeps_the_current_card_in_view(user, qtbot):
    pane = start(user, candidates=MANY)
    qtbot.waitUntil(lambda: user.sees(MANY[-1].text))

    user.press(*["A", "Return"] * 19, "A")

    assert len(votes(pane)) == 20
    last = user.button("Accept")
    qtbot.waitUntil(lambda: last.visibleRegion().boundingRect() == last.rect())


def test_the_last_vote_leads_to_the_rubric_with_its_likely_twins(user):
    pane = start(user, grouping=grouped(likely=(("safe", "twin"),)))

    user.press("A", "Return", "N", "Return", "A", "Return", "A", "Return")

    assert user.sees("Rewards: 2. Penalties: 1.") and user.sees("the rubric counts it twice")
    assert not user.sees(DOCTOR.text)
    user.click("Same idea")
    assert user.sees("Rewards: 1. Penalties: 1.") and not user.sees(TWIN.text)
    assert marks(pane)["twin"] == ("accept", 9, "safe")


def test_mark_done_shows_the_rubric_before_it_saves(study, sit_at, user):
    laptop = study.everyone(Laptop.write).laptop(A).fetch()
    desk, task = sit_at(laptop), laptop.tasks("vote")[0]
    desk.go_to(task.id)
    user.wait()
    vote_knowing(desk.page.answer.pane, user.press, {c.text: "sleep" for c in task.candidates})
    user.click("Back to the ballot")

    user.click("Mark done")
    assert user.sees("Rewards: 1. Penalties: 0.") and not laptop.tasks("vote", done=True)
    user.click("Mark done")
    assert len(laptop.tasks("vote", done=True)) == 1


def test_a_follow_up_tracks_the_changes_shows_the_reasons_and_takes_no_rewording(user):
    new = Candidate(
        id="new",
        text="Suggests seeing a <GP> soon.",
        points=4,
        axis=GUIDANCE,
        rewords=("doctor",),
        reasons=("Needs a <b>time</b> frame",),
    )
    pane = start(user, candidates=(new,), earlier_candidates=(DOCTOR,), may_reword=False)

    user.press("W", "A")

    shown = re.sub(r' (style|dir)="[^"]*"', "", user.all(TrackedChanges)[0].text())
    assert shown == "<div>Suggests seeing a <s>doctor</s><u>&lt;GP&gt; soon</u>.</div>"
    assert user.sees("Needs a <b>time</b> frame") and not user.sees("Reword")
    assert votes(pane)["new"].reword is None


def test_an_addition_can_be_the_same_as_one_candidate_of_the_first_ballot(user):
    pane = start(user, candidates=(TWIN,), earlier_candidates=(DOCTOR, BLAME, SAFE))

    user.press("A", "S", "2", "Space", "4", "Return")

    assert votes(pane)["twin"].same_as == "safe"
    assert user.sees("On an earlier ballot") and user.sees(SAFE.text)


def test_a_ballot_that_grew_keeps_the_stances_of_an_answer_and_of_a_draft(user):
    earlier = Vote(candidate="safe", stance="reject", reason="Too blunt")
    before = start(user, earlier, candidates=(SAFE, BLAME))
    user.press("3")

    after = reopened(user, before, candidates=(SAFE, BLAME, DOCTOR))
    user.press("N", "Return", "A")

    assert votes(after)["safe"] == earlier
    assert votes(after)["blame"].points == -3


def test_a_draft_of_the_first_release_opens_with_every_mark(user):
    marked = {
        "stance": "accept",
        "points": 5,
        "axis": None,
        "same_as": "safe",
        "reword": None,
        "reason": "",
    }
    draft = {"marks": {"safe": {"stance": "accept"}, "twin": marked, "third": {}}, "rows": []}

    pane = reopened(user, start(user, **THREE), draft)
    user.press("N")

    assert marks(pane) == {
        "safe": ("accept", 9, None),
        "twin": ("accept", 5, "safe"),
        "third": ("neutral", None, None),
    }
