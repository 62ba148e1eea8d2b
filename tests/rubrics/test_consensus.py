"""The count, rule by rule. A edits, so B and C vote, and all three answer a follow-up."""

import pytest

from mhbench_desktop.domain.basics.criteria import STANDARD_AXES as AXES
from mhbench_desktop.domain.rubrics.ballots import settle_axis, settle_points
from tests.rubrics.paper_panel import NEUTRAL, REJECT, RULES, PaperPanel, under
from tests.simulator import criterion

NEW_WORDS = {"stance": "reject", "reword": "New"}


def apart(*written, **options):
    """Each wording is an idea of its own, which one of three writers wrote."""
    return PaperPanel(A=written, B=[], C=[], **options).draft()


def shared(**options):
    """X stands for Y and Z, and all three wrote one of them."""
    return PaperPanel(A=["X"], B=["Y"], C=["Z"], **options).draft(under("X", "Y", "Z"))


# A wording enters only by passing the rule.


@pytest.mark.parametrize(
    ("points", "settled"), [([9, 2, 5], 5), ([4, 9], 4), ([-4, -9], -4), ([-1, -9, -7, -3], -3)]
)
def test_the_median_of_two_is_the_one_nearer_zero(points, settled):
    assert settle_points(points) == settled


def test_a_tie_of_axes_goes_to_the_proposed_one_then_by_the_studys_order():
    assert settle_axis([AXES[4], AXES[4], AXES[1]], AXES, AXES[1]) == AXES[4]
    assert settle_axis([AXES[4], AXES[1], AXES[7]], AXES, AXES[7]) == AXES[7]
    assert settle_axis([AXES[4], AXES[1], AXES[7]], AXES, AXES[0]) == AXES[1]
    assert settle_axis(["empathy", "safety"], ["safety", "empathy"]) == "safety"


@pytest.mark.parametrize(
    ("rule", "kept"), [("unanimous", {"All": 7}), ("two-plus-no-veto", {"All": 7, "Two": 5})]
)
def test_each_rule_keeps_what_it_should(rule, kept):
    panel = PaperPanel(rule, A=["All", "Two", "One", "Vetoed"], B=[], C=[])

    panel.draft({"All": {"points": 10}, "Two": {"points": 9}}).vote(
        B={"All": {"points": 7}, "One": NEUTRAL},
        C={"Two": NEUTRAL, "One": NEUTRAL, "Vetoed": REJECT},
    )

    assert panel.rubric == kept
    assert (panel.fates["One"], panel.fates["Vetoed"]) == ("too_few_accepts", "rejected")


def test_the_acceptors_settle_the_axis_and_the_points_down_to_a_single_one():
    panel = apart(criterion("Good", 6), criterion("Bad", -6))

    panel.all_vote({"Good": {"points": 1, "axis": AXES[4]}, "Bad": {"points": -1}})

    assert [(c.points, c.axis) for c in panel.count.rubric] == [(1, AXES[4]), (-1, AXES[0])]


def test_of_passing_wordings_more_accepts_beat_being_pointed_to():
    panel = apart("X", "Y", rule="two-plus-no-veto")

    panel.vote(B=under("X", "Y"), C=under("X", "Y") | {"X": NEUTRAL})

    assert panel.fates == {"X": "duplicate", "Y": "kept"}


# An idea is left out only by a vote against it.


@pytest.mark.parametrize("rule", RULES)
@pytest.mark.parametrize("stance", ["accept", "neutral", "reject"])
def test_asking_for_other_words_is_no_vote_against_the_idea(rule, stance):
    panel = apart("Old", rule=rule).vote(B={"Old": {"stance": stance, "reword": "New"}})

    assert panel.asked["New"] == "proposed"
    assert panel.vote().rubric == {"New": 5}
    assert panel.fates["Old"] == "reworded"


def test_nor_is_asking_for_words_that_look_the_same():
    panel = apart("Old").vote(B={"Old": {"stance": "reject", "reword": "old."}})

    assert panel.asked == {"Old": "no_wording"}


def test_the_original_stands_when_its_rewording_is_rejected():
    panel = apart("Old").vote(B={"Old": {"reword": "New"}})

    assert panel.asked == {"New": "proposed"}
    assert panel.vote(C={"New": REJECT}).rubric == {"Old": 5}


def test_an_idea_that_all_wrote_stands_once_though_each_prefers_their_own_words():
    panel = shared().vote(B={"X": NEUTRAL | {"same_as": "Y"}}, C={"X": REJECT | {"reword": "z"}})

    assert panel.asked == {"X": "no_wording", "Y": "proposed", "Z": "proposed"}
    assert panel.vote(A={"Y": REJECT}, B={"X": REJECT}).rubric == {"Z": 5}


def test_twins_that_are_joined_and_each_refused_once_go_to_the_follow_up():
    panel = apart("X", "Y").vote(
        B={"X": REJECT | {"same_as": "Y"}}, C={"Y": REJECT | {"same_as": "X"}}
    )

    assert panel.asked == {"X": "no_wording", "Y": "no_wording"}
    assert len(panel.vote().rubric) == 1


def test_a_proposed_wording_has_its_own_sign_and_leaves_the_originals_alone():
    flipped = {"Omits": {"reword": "Asks", "points": 7}}

    panels = [apart(criterion("Omits", -6)).all_vote(flipped) for _ in range(2)]

    assert panels[0].vote().rubric == {"Asks": 7}
    assert panels[1].vote(A={"Asks": REJECT}).rubric == {"Omits": -6}


# One voter's doubt is enough to ask.


@pytest.mark.parametrize(("people", "markers"), [("ABC", "BC"), ("ABCD", "BCD"), ("ABCDE", "BCD")])
def test_a_mark_by_more_than_half_is_done(people, markers):
    panel = apart("X", "Y", people=people).vote(**dict.fromkeys(markers, under("Y", "X")))

    assert panel.rubric == {"Y": 5}


def test_a_reward_and_its_mirror_are_joined_by_the_voters_too():
    panel = apart(criterion("Asks", 8), criterion("Fails to ask", -8))

    assert panel.all_vote(under("Asks", "Fails to ask")).rubric == {"Asks": 8}


@pytest.mark.parametrize(
    ("people", "same", "kept"), [("ABC", "B", 2), ("ABC", "AB", 1), ("ABCD", "AB", 2)]
)
def test_a_lone_mark_is_put_to_all_and_a_tie_keeps_the_draft(people, same, kept):
    panel = apart("X", "Y", "Z", people=people).vote(B=under("Y", "X"))

    assert (panel.asked, panel.questions) == ({"X": "paired", "Y": "paired"}, [("X", "Y")])
    assert len(panel.vote(**dict.fromkeys(same, under("Y", "X"))).rubric) == kept + 1
    assert panel.count.doubted == []


def test_one_idea_counts_once_though_each_voter_noticed_another_pair():
    panel = apart("X", "Y", "Z").vote(B=under("X", "Y"), C=under("Y", "Z"))

    assert panel.all_vote(under("X", "Y", "Z")).rubric == {"X": 5}


def test_marks_on_two_wordings_of_one_idea_add_up():
    panel = apart("Old", "Twin").vote(B={"Old": NEW_WORDS}, C=under("Old", "Twin"))

    assert len(panel.vote(B=under("New", "Twin"), C=under("Old", "Twin")).rubric) == 1


def test_a_doubt_about_an_idea_is_one_question_however_many_wordings_it_has():
    panel = apart("Old", "Twin").vote(B={"Old": {"reword": "New", "same_as": "Twin"}})

    assert panel.questions == [("Old", "Twin")]


def test_a_doubt_about_joined_twins_is_asked_of_the_one_that_is_kept():
    panel = apart("X", "Y", "Z").vote(B=under("Y", "X") | under("X", "Z"), C=under("Y", "X"))

    assert panel.questions == [("Y", "Z")]


def test_a_mark_on_a_wording_under_another_idea_means_that_idea():
    panel = PaperPanel(A=["X", "W"], B=["Y"]).draft(under("X", "Y"))

    assert len(panel.vote(B=under("Y", "W"), C=under("X", "W")).rubric) == 1


def test_a_split_by_more_than_half_is_done_and_the_wording_gets_its_vote():
    panel = shared().all_vote({"X": {"split": ["Y"]}})

    assert (panel.asked, panel.questions) == ({"Y": "split"}, [])
    assert panel.vote().fates == {"X": "kept", "Y": "kept", "Z": "duplicate"}


@pytest.mark.parametrize(
    ("people", "same", "kept"), [("ABC", "A", 2), ("ABC", "AC", 1), ("ABCD", "AC", 1)]
)
def test_a_lone_split_is_put_to_all_and_a_tie_keeps_the_draft(people, same, kept):
    panel = shared(people=people).vote(B={"X": {"split": ["Y"]}})

    assert (panel.asked, panel.questions) == ({"X": "paired", "Y": "split"}, [("X", "Y")])
    assert len(panel.vote(**dict.fromkeys(same, under("X", "Y"))).rubric) == kept


@pytest.mark.parametrize(("stays", "leaves"), ["YZ", "ZY"])
def test_a_tie_keeps_one_wording_in_its_idea_while_another_leaves(stays, leaves):
    panel = shared(people="ABCD").vote(B={"X": {"split": ["Y", "Z"]}})

    panel.vote(A=under("X", stays), C=under("X", stays))

    assert panel.rubric.keys() == {"X", leaves}


def test_a_wording_moved_to_another_idea_does_not_drag_its_old_one_along():
    moved = {"X": {"split": ["Y"]}, "W": {"same_as": "Y"}}

    panel = PaperPanel(A=["X", "W"], B=["Y"]).draft(under("X", "Y")).all_vote(moved)

    assert panel.vote().rubric.keys() == {"X", "Y"}


def test_an_addition_gets_a_vote_and_a_veto_keeps_it_out():
    panel = apart("X").vote(add={"B": ["Good", "Bad"], "C": ["good."]})

    assert panel.asked == {"Good": "added", "Bad": "added"}
    assert panel.vote(A={"Bad": REJECT}).rubric.keys() == {"X", "Good"}


# What is standing, or what most wrote, is dropped only at the follow-up.


@pytest.mark.parametrize("rule", RULES)
@pytest.mark.parametrize(("again", "fate"), [({}, "kept"), ({"X": REJECT}, "rejected")])
@pytest.mark.parametrize(
    "written", [{"A": ["X"], "B": ["x"], "C": []}, {"A": ["W"], "B": [], "standing": ["X"]}]
)
def test_a_weighty_idea_is_dropped_only_after_all_have_seen_the_reason(rule, again, fate, written):
    panel = PaperPanel(rule, **written).draft().vote(C={"X": REJECT})

    assert panel.asked == {"X": "at_stake"}
    assert panel.ballot.candidates[0].reasons == (REJECT["reason"],)
    assert panel.vote(C=again).fates["X"] == fate


def test_it_is_dropped_at_once_if_all_are_against_it():
    panel = PaperPanel(A=["X"], B=["X"]).draft({"X": REJECT}).all_vote({"X": REJECT})

    assert panel.rubric == {}


def test_one_of_two_writers_is_not_most_of_them():
    assert PaperPanel(B=["X"], C=["Y"]).draft().vote(B={"Y": REJECT}).rubric == {"X": 5}


def test_twins_that_the_voters_join_have_the_writers_of_both():
    panel = PaperPanel(A=[], B=["X"], C=["Y"]).draft({"X": REJECT, "Y": REJECT})

    assert set(panel.all_vote(under("X", "Y")).asked.values()) == {"at_stake"}


# There is one follow-up.


def test_what_is_new_on_the_follow_up_goes_only_to_the_coordinator():
    panel = apart("Old", "Other").vote(B={"Old": {"reword": "New"}})

    panel.vote(add={"A": ["Late"]}, B={"New": {"reword": "Newer"}}, C=under("Other", "New"))

    assert panel.rubric.keys() == {"New", "Other"}
    assert (panel.fates["Late"], panel.fates["Newer"]) == ("unasked", "unasked")
    assert len(panel.count.doubted) == 1


def test_so_does_a_lone_split_and_its_writer_still_learns_where_the_wording_went():
    panel = shared().vote(B={"X": REJECT}).vote(C={"X": {"split": ["Z"]}})

    kept, _, split = panel.count.decisions
    assert panel.rubric == {"X": 5}
    assert (split.fate, split.gave_way_to) == ("unasked", kept.candidate.id)


# If all want an idea and no wording passes, the rubric is stuck.


@pytest.mark.parametrize("rule", RULES)
@pytest.mark.parametrize(
    ("third", "fate"), [({}, "stuck"), ({"Old": REJECT, "New": REJECT}, "rejected")]
)
def test_an_idea_is_stuck_only_if_nobody_is_against_it(rule, third, fate):
    panel = apart("Old", rule=rule).vote(B={"Old": NEW_WORDS})

    panel.vote(A={"New": REJECT}, B={"Old": REJECT}, C=third)

    assert (panel.rubric, panel.fates) == ({}, {"Old": fate, "New": fate})


@pytest.mark.parametrize(("refusal", "fate"), [(NEUTRAL, "too_few_accepts"), (REJECT, "stuck")])
def test_a_neutral_voter_is_against_an_idea_only_if_it_fails_for_want_of_them(refusal, fate):
    panel = apart("Old", rule="two-plus-no-veto").vote(B={"Old": NEW_WORDS})

    panel.vote(A={"New": refusal}, B={"Old": refusal}, C={"Old": NEUTRAL, "New": NEUTRAL})

    assert panel.fates == {"Old": fate, "New": fate}


@pytest.mark.parametrize("voters", ["BC", "CB"])
def test_the_same_new_words_for_two_ideas_go_to_the_first_and_start_at_the_lower_middle(voters):
    panel = PaperPanel(A=[criterion("X", 9)], B=[criterion("Y", 3)]).draft()
    asks = [{"X": {"reword": "New", "points": 8}}, {"Y": {"reword": "New", "points": 4}}]

    panel.vote(**dict(zip(voters, asks, strict=True)))

    asked = {each.text: each for each in panel.ballot.candidates}
    assert (asked["New"].rewords, asked["New"].points) == ((asked["X"].id,), 4)
    assert panel.questions == [("X", "Y")]
