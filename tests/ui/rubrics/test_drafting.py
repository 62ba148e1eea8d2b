from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from mhbench_desktop.ui.rubrics.wording_line import carrying
from tests.simulator import A, B, C, Laptop
from tests.ui.rubrics.ballots import (
    BLAME,
    DOCTOR,
    MIRROR,
    SAFE,
    TWIN,
    last_look,
    marks,
    opened,
    start,
    task_with,
    votes,
)
from tests.ui.rubrics.knowing_panel import answer_knowing

MANY = [
    DOCTOR.model_copy(update={"id": f"n{n}", "text": f"Topic {n * 1111}"}) for n in range(4, 10)
]


def draft(user, *wordings):
    return start(user, *wordings, step="draft")


def ideas(pane):
    return [[id, *(m.id for m in i.members)] for id, i in pane.ballot.voting.ideas.items()]


def drop(wording, card):
    data, held = carrying(wording), (Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier)
    QApplication.sendEvent(card, QDragEnterEvent(QPoint(), Qt.DropAction.MoveAction, data, *held))
    QApplication.sendEvent(card, QDropEvent(QPointF(), Qt.DropAction.MoveAction, data, *held))


def test_wordings_come_heaviest_first_and_take_a_key_each(user):
    pane = draft(user, DOCTOR, BLAME, TWIN, SAFE)
    assert ideas(pane) == [["safe"]] and pane.missing() == "3 wordings to sort."

    user.press("1", "Return", "Return")

    assert ideas(pane) == [["safe", "twin"], ["blame"], ["doctor"]]
    assert pane.missing() == "3 ideas need your vote."
    assert user.sees("64% of the points") and user.sees("Costs 55% of the points")
    user.press("K", "K", "K")
    assert marks(pane) == {
        "safe": ("accept", 7, None),
        "twin": ("neutral", None, "safe"),
        "blame": ("accept", -6, None),
        "doctor": ("accept", 4, None),
    }


def test_an_idea_beyond_the_likeliest_three_is_found_by_typing(user):
    pane = draft(user, *MANY)
    user.press(*["Return"] * 4)
    hidden = next(each for each in MANY[:5] if each not in pane.ballot.sorter.picker.shown)

    user.type(hidden.text[-4:])
    user.press("Return")

    assert [hidden.id, "n9"] in ideas(pane)


def test_a_search_that_finds_nothing_leads_to_a_new_idea_and_an_empty_place_to_nothing(user):
    pane = draft(user, SAFE, TWIN)
    user.press("2")
    assert ideas(pane) == [["safe"]]

    user.type("zebra")
    user.press("Return")

    assert ideas(pane) == [["safe"], ["twin"]]


def test_undo_takes_a_wording_back_in_hand(user):
    pane = draft(user, SAFE, TWIN, DOCTOR)
    user.press("1", "1", "Ctrl+Z")
    assert pane.ballot.voting.unsorted == [DOCTOR]

    user.press("Ctrl+Z", "Return", "Return")

    assert ideas(pane) == [["safe"], ["twin"], ["doctor"]]


def test_a_mirror_is_shown_beside_its_reward_and_can_give_the_idea_its_sign(user):
    pane = draft(user, SAFE, MIRROR)
    user.press("1")
    assert user.sees("Mirror")

    user.press("8", "B", "K")

    assert marks(pane) == {"mirror": ("accept", -8, None), "safe": ("neutral", None, "mirror")}


def test_a_wording_is_taken_out_and_two_ideas_are_made_one(user):
    pane = draft(user, SAFE, TWIN, DOCTOR)
    user.press("1", "1", "D", "2")
    assert ideas(pane) == [["safe", "twin"], ["doctor"]]

    user.press("S", "1")

    assert ideas(pane) == [["doctor", "safe", "twin"]]


def test_the_mouse_picks_and_drags(user):
    pane = draft(user, SAFE, TWIN, BLAME, DOCTOR)

    QTest.mouseClick(pane.ballot.sorter.picker.lines[0], Qt.MouseButton.LeftButton)
    user.click("A new idea (Enter)")
    drop("doctor", pane.ballot.list.cards["blame"])
    drop("twin", pane.ballot.list.cards["blame"])

    assert ideas(pane) == [["safe"], ["blame", "twin", "doctor"]]


def test_a_rewrite_needs_its_own_vote_and_stays_through_it(user):
    pane = draft(user, BLAME)
    user.press("W")
    user.type(" Even gently.")
    user.press("Return")
    assert pane.missing() == "1 idea needs your vote."

    user.press("K")

    assert votes(pane)["blame"].reword == "Blames the user. Even gently."
    assert last_look(pane) == ["Blames the user. Even gently."]


def test_an_unfinished_draft_opens_as_it_was_left_and_takes_late_wordings(user):
    before = draft(user, SAFE, TWIN, BLAME)
    user.press("1")

    after = opened(user, task_with(SAFE, TWIN, BLAME, DOCTOR, step="draft"), draft=before.draft())

    assert ideas(after) == [["safe", "twin"]] and after.missing() == "2 wordings to sort."


def test_a_panel_drafts_and_signs_a_rubric_in_the_window(simulate, sit_at, user):
    study = simulate(1).everyone(Laptop.write)

    def answer(laptop):
        for task in laptop.tasks("vote"):
            desk = sit_at(laptop)
            desk.go_to(task.id)
            user.wait()
            same = {each.text: "sleep" for each in task.ballot.wordings.values()}
            answer_knowing(desk.page.answer.pane, user.press, same)
            user.click("Back to the ballot")
            user.click("Mark done")
            assert user.sees("if the panel agreed") and laptop.tasks("vote")
            user.click("Mark done")
            desk.close()

    study.everyone(answer, [study.editor()]).everyone(answer, sorted({A, B, C} - {study.editor()}))

    assert study.stage() == "final" and len(study.rubric()) == 1
