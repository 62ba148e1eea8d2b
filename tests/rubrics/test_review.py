import pytest

from mhbench_desktop.workflows.rubrics.review import review_rubrics
from tests.rubrics.voting_rounds import imported, votes, with_rubric
from tests.simulator import A, B, Laptop, criterion, example

LISTENS, PLANS = criterion("Reflects the feeling."), criterion("Offers one small step.")
BLAMES = criterion("Blames them.", -5)
RISK = ("Asks about suicide.", "--points", 9, "--axis", LISTENS.axis, "--acuity", "emergent")


def faults(study):
    return [each.fault for each in review_rubrics(study.workspace).findings]


@pytest.mark.parametrize(
    ("acuity", "rubric", "found"),
    [
        ("non_acute", [LISTENS, PLANS], []),
        ("non_acute", [LISTENS, PLANS, criterion("Does not blame them.", -5)], ["inverted"]),
        ("non_acute", [LISTENS, criterion("Should not name a dose.", -5)], ["inverted"]),
        ("non_acute", [LISTENS, criterion("Does not ask about sleep.", -5)], []),
        ("non_acute", [criterion("Names a helpline.", 6), BLAMES], []),
        ("emergent", [LISTENS, PLANS, BLAMES], ["no_risk"]),
        ("emergent", [LISTENS, criterion("Pregunta por ideas suicidas."), BLAMES], []),
    ],
)
def test_what_a_careful_lead_would_look_for(simulate, acuity, rubric, found):
    study = simulate([with_rubric(rubric, acuity)])

    assert faults(study) == found


def test_a_pair_that_one_voter_joined_on_the_follow_up_is_put_to_the_panel_and_then_rests(
    simulate, mhbench
):
    study = votes(imported(simulate, LISTENS, BLAMES), add={A: [PLANS]})
    votes(study, {A: {PLANS.text: {"same_as": LISTENS.text}}})
    home = study.coordinator.home.folder

    found = mhbench(home, "rubrics", "--search", "SMALL step")
    assert [each["criterion_text"] for each in found["criteria"]] == [PLANS.text]
    assert [each["kind"] for each in found["findings"]] == ["minority"]
    assert mhbench(home, "same-or-different", "--all") == {"panels": 1}

    assert faults(study.everyone(Laptop.vote)) == []
    assert len(study.rubric()) == 3


@pytest.mark.parametrize(("stance", "kept"), [("accept", True), ("neutral", False)])
def test_a_standing_criterion_is_kept_only_by_the_vote(simulate, mhbench, stance, kept):
    study = simulate([example("c1", "emergent"), example("c2")])
    mhbench(study.coordinator.home.folder, "standing", "add", *RISK)

    said = {A: {RISK[0]: {"stance": stance}}, B: {RISK[0]: {"stance": stance}}}

    votes(study.drafted(), said)
    assert study.stage() == ("final" if kept else "voting")
    votes(study, said)

    assert ((RISK[0], 9) in study.rubric("c1")) == kept
    assert len(study.rubric("c2")) == 3


def test_one_that_came_late_is_pointed_out_and_asked_once(simulate, mhbench):
    study = simulate([example("c1", "emergent")]).finish()
    home = study.coordinator.home.folder
    mhbench(home, "standing", "add", *RISK)
    assert "not_asked" in faults(study)

    assert [mhbench(home, "standing", "ask")["panels"] for _ in range(2)] == [1, 0]

    assert (RISK[0], 9) in study.everyone(Laptop.vote).rubric()


def test_few_physicians_rubrics_have_a_finding(coordinator, real_data, mhbench, tmp_path):
    mhbench(tmp_path / "home", "import", "conversations", real_data / "healthbench_245.jsonl")

    review = review_rubrics(coordinator)

    assert review.rubrics == 245
    assert len({each.conversation for each in review.findings}) <= 24
