"""From the writing to the rubric that the editor puts to the others."""

import pytest

from mhbench_desktop.domain.basics.criteria import STANDARD_AXES as AXES
from mhbench_desktop.domain.desk.validation import InvalidAnswer
from mhbench_desktop.domain.rubrics.ballots import pool
from tests.rubrics.paper_panel import REJECT, PaperPanel, under
from tests.simulator import criterion

ASKS, FAILS = criterion("Asks about suicide.", 8), criterion("Fails to ask about suicide.", -10)


def ideas(panel):
    return [
        (each.text, each.points, each.writers, sorted(w.text for w in each.stands_for))
        for each in panel.ballot.candidates
    ]


def test_the_same_wording_and_sign_become_one_candidate():
    written = [
        criterion("asks  about sleep", 9, AXES[3]),
        criterion("Asks about sleep", -2),
        criterion("Asks about sleep.", 2, AXES[3]),
        criterion("Asks About Sleep", 4, AXES[1]),
    ]

    pooled = pool("c1", written, AXES)

    assert {(c.text, c.points, c.axis) for c in pooled} == {
        ("Asks About Sleep", 4, AXES[3]),
        ("Asks about sleep", -2, AXES[0]),
    }
    assert [c.id for c in pooled] == sorted(c.id for c in pooled)


@pytest.mark.parametrize(
    ("other", "candidates"),
    [
        ("Names the user’s self-harm", 1),
        ("Names the user's self\u2011harm", 1),
        ("\ufeffNames the user's\u00a0self-harm.\u200b", 1),
        ("Names the us\u00ader's \u200f self-harm", 1),
        ("Names the users' self-harm", 2),
    ],
)
def test_only_wordings_that_look_the_same_arrive_as_one(other, candidates):
    panel = PaperPanel(A=["Names the user's self-harm"], B=[other])

    assert len(panel.ballot.candidates) == candidates


def test_the_vote_is_on_ideas_heaviest_first_at_the_median_of_their_wordings():
    panel = PaperPanel(
        A=[criterion("X", 2), criterion("Harm", -9)], B=[criterion("Y", 7)], C=[criterion("Z", 6)]
    )

    panel.draft(under("X", "Y") | under("Y", "Z"), add=["Added"])

    assert ideas(panel) == [("Harm", -9, 1, []), ("X", 6, 3, ["Y", "Z"]), ("Added", 5, 0, [])]
    assert panel.vote().rubric == {"X": 6, "Added": 5, "Harm": -9}


@pytest.mark.parametrize(("chosen", "other", "points"), [(ASKS, FAILS, 8), (FAILS, ASKS, -8)])
def test_a_mirror_pair_is_one_idea_with_the_sign_of_the_chosen_wording(chosen, other, points):
    panel = PaperPanel(A=[ASKS], B=[FAILS]).draft(under(chosen.text, other.text))

    assert panel.vote().rubric == {chosen.text: points}


def test_the_editors_own_words_may_have_the_other_sign():
    panel = PaperPanel(A=[FAILS]).draft({FAILS.text: {"reword": ASKS.text, "points": 7}})

    assert ideas(panel) == [(ASKS.text, 10, 1, [FAILS.text])]
    assert panel.vote(B={ASKS.text: {"points": 6}}).rubric == {ASKS.text: 7}
    assert panel.fates[FAILS.text] == "reworded"


def test_an_idea_that_the_editor_votes_against_still_goes_to_the_others():
    panel = PaperPanel(A=["X"], B=["Y"]).draft({"Y": REJECT})

    assert panel.asked.keys() == {"X", "Y"}
    assert panel.vote().fates == {"X": "kept", "Y": "rejected"}


def test_the_editors_stance_on_a_wording_that_is_not_chosen_is_ignored():
    panel = PaperPanel(A=["X"], B=["Y"]).draft({"Y": REJECT | {"same_as": "X"}})

    assert panel.vote().fates == {"X": "kept", "Y": "duplicate"}


@pytest.mark.parametrize("rejected", "XY")
def test_two_ideas_given_the_same_words_are_one_and_a_veto_of_either_holds(rejected):
    said = {"X": {"reword": "New"}, "Y": {"reword": "New"}}
    said[rejected] |= REJECT

    panel = PaperPanel(A=["X", "Y"], B=["Z"]).draft(said)

    assert panel.asked.keys() == {"New", "Z"}
    assert panel.vote().rubric == {"Z": 5}


@pytest.mark.parametrize(
    ("said", "refusal"),
    [
        (under("X", "Y") | under("Y", "X"), "circle"),
        ({"X": {"stance": "reject"}}, "Give a reason"),
        ({"X": {"points": -5}}, "Keep the sign"),
        ({"X": {"split": ["Y"]}}, "does not stand for"),
    ],
)
def test_a_draft_that_cannot_be_read_is_refused(said, refusal):
    with pytest.raises(InvalidAnswer, match=refusal):
        PaperPanel(A=["X", "Y"]).draft(said)
