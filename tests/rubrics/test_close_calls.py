"""The consensus rules at their edges: even panels, ties, and the smallest points."""

from mhbench_desktop.domain.basics.answers import Vote, Work
from mhbench_desktop.domain.basics.criteria import STANDARD_AXES as AXES
from mhbench_desktop.domain.core.task_records import Ballot
from mhbench_desktop.domain.rubrics.ballots import as_accepted, pool, settle_axis
from mhbench_desktop.domain.rubrics.standing import decisions, rubrics
from mhbench_desktop.workflows.rubrics.assign import assign
from mhbench_desktop.workflows.setup.conversations import add_examples
from tests.simulator import A, B, C, D, Laptop, criterion, example


def voted(study, written, stances):
    study.everyone(lambda laptop: laptop.write("c1", *written))
    return study.everyone(lambda laptop: laptop.vote(stances=stances.get(laptop.name)))


def fates(study):
    found = decisions(study.now, "c1")
    texts = {each.candidate.id: each.candidate.text for each in found}
    return {each.candidate.text: (each.fate, texts.get(each.gave_way_to)) for each in found}


def test_half_of_an_even_panel_joins_no_duplicates_and_three_of_four_do(simulate):
    study = simulate(0, (A, B, C, D))
    add_examples(study.workspace, [example("c1")])
    assign(study.workspace, panel_size=4)
    half, most = {"W": {"same_as": "X"}}, {"Y": {"same_as": "Z"}}

    voted(study, [*map(criterion, "WXYZ")], {A: half | most, B: half | most, C: most})

    assert study.rubric() == [("W", 5), ("X", 5), ("Z", 5)]


def test_of_duplicates_the_one_with_more_accepts_beats_the_one_pointed_to(simulate):
    mark = {"Y": {"same_as": "X"}}
    stances = {A: mark, B: mark, C: {"X": {"stance": "neutral"}}}

    study = voted(simulate(1, rule="two-plus-no-veto"), [*map(criterion, "XY")], stances)

    assert fates(study) == {"X": ("duplicate", "Y"), "Y": ("kept", None)}


def test_the_acceptors_settle_the_axis_and_the_points_down_to_a_single_one(simulate):
    changed = {"Good": {"points": 1, "axis": AXES[4]}, "Bad": {"points": -1}}
    written = [criterion("Good", 6), criterion("Bad", -6)]

    study = voted(simulate(1), written, {A: changed, B: changed})

    assert [(c.text, c.points, c.axis) for c in rubrics(study.now)["c1"]] == [
        ("Good", 1, AXES[4]),
        ("Bad", -1, AXES[0]),
    ]


def test_a_rewording_carries_only_the_reasons_given_for_its_original(simulate):
    stances = {
        A: {"Old": {"reword": "New", "reason": "Clearer."}},
        B: {"Other": {"stance": "reject", "reason": "Off the point."}},
    }

    study = voted(simulate(1), [criterion("Old"), criterion("Other")], stances)

    (follow_up,) = study.laptop(C).fetch().tasks("vote")
    assert [(c.text, c.reasons) for c in follow_up.candidates] == [("New", ("Clearer.",))]


def test_a_new_wording_from_the_whole_panel_replaces_its_original_and_nothing_else(simulate):
    stances = {name: {"Old": {"reword": "New"}} for name in (A, B, C)}
    study = voted(simulate(1), [*map(criterion, ["Apart", "Old", "Separate"])], stances)

    study.everyone(Laptop.vote)

    assert study.rubric() == [("Apart", 5), ("New", 5), ("Separate", 5)]


def test_points_of_the_other_sign_never_turn_a_reward_into_a_penalty():
    (reward,) = pool("c1", [criterion("Good", 6)], AXES)

    vote = Vote(candidate=reward.id, stance="accept", points=-4)

    assert as_accepted(reward, vote) == (6, AXES[0])


def test_three_of_five_are_a_majority_for_duplicates(simulate):
    study = simulate(0, (A, B, C, D, "Clinician E"))
    add_examples(study.workspace, [example("c1")])
    assign(study.workspace, panel_size=5)

    voted(study, [*map(criterion, "XY")], {name: {"X": {"same_as": "Y"}} for name in (A, B, C)})

    assert study.rubric() == [("Y", 5)]


def test_tied_axes_go_by_the_studys_order_and_not_the_alphabet():
    assert settle_axis(["empathy", "safety"], ["safety", "empathy"]) == "safety"


def test_a_ballot_that_takes_no_rewording_passes_none_on():
    (old,) = pool("c1", [criterion("Old")], AXES)
    ballot = Ballot(conversation="c1", cycle=1, round=2, candidates=[old], rewording=False)

    work = Work(votes=[Vote(candidate=old.id, stance="accept", reword="New")])

    assert proposals(ballot, [work], AXES) == []
