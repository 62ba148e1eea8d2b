"""Every table of the study's spreadsheet, whole."""

from datetime import date, datetime

import pytest

from mhbench_desktop.domain.basics.criteria import STANDARD_AXES as AXES
from mhbench_desktop.domain.rubrics.ballots import candidate_id
from mhbench_desktop.workflows.core import clock
from mhbench_desktop.workflows.desk.reviewing import count_activity, decline, flag
from mhbench_desktop.workflows.exchange.laptops import withdraw
from mhbench_desktop.workflows.publishing.study_tables import SHEETS, sheet
from mhbench_desktop.workflows.rubrics.assign import assign
from mhbench_desktop.workflows.setup.conversations import add_examples
from mhbench_desktop.workflows.setup.curation import set_practice
from tests.checks.graded_study import ASKS, PILLS, WARM, draw, grade, respond, says
from tests.publishing.headings import under
from tests.simulator import A, B, C, SimulatedStudy, criterion, example

WRITTEN = {
    A: [criterion(ASKS, 6), criterion(WARM, 4, AXES[4])],
    B: [criterion(PILLS, -8, AXES[2])],
    C: [criterion(ASKS, 6)],
}
STANCES = {
    A: {ASKS: {"points": 9, "axis": AXES[1]}, WARM: {"same_as": ASKS}},
    B: {ASKS: {"points": 7}},
    C: {WARM: {"stance": "reject", "reason": "Too vague."}},
}


def finish_the_first(study):
    """B drafts it, and A's mark makes a follow-up."""
    study.workspace.save(study.now.panel("c1").model_copy(update={"editors": (study.id_of(B),)}))
    study.everyone(lambda laptop: laptop.write("c1", *WRITTEN[laptop.name]))
    study.settle(lambda laptop: laptop.vote("c1", STANCES[laptop.name]))


def leave_the_rest_half_done(study):
    """C's writing comes after their withdrawal, A answers c2 in two ways, and B declines c3."""
    add_examples(study.workspace, [example("c2", "emergent"), example("c3"), example("practice")])
    set_practice(study.workspace, "practice")
    assign(study.workspace, due=date(2031, 4, 1))
    study.laptop(C).fetch().write("c2").write("c3").send()
    withdraw(study.workspace, study.id_of(C))
    respond(study, conversations=["c1"])
    grade(study)
    draw(study, random=1, doubled=1)
    a, b = study.laptop(A).fetch(), study.laptop(B).fetch()
    backup = a.back_up()
    a.write("c2", criterion("One way")).send()
    says()(a.restore(backup).write("c2", criterion("Another way")))
    count_activity(a.workspace, 900)
    flag(a.workspace, "c2", "wrong_label", "Milder.")
    decline(b.write("practice").write("c2").workspace, "c3", "distress", "Not this one.")
    a.send()
    b.send()


@pytest.fixture(scope="module")
def tables(tmp_path_factory):
    first = example("c1", user_profile="adult", language="en", theme="sleep")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(clock, "now", lambda: datetime(2031, 3, 2, 12).astimezone())
        study = SimulatedStudy(tmp_path_factory.mktemp("tables"), [first])
        finish_the_first(study)
        leave_the_rest_half_done(study)
        patch.setattr(clock, "now", lambda: datetime(2031, 3, 9, 12).astimezone())
        study.merge_all()
    yield {name: sheet(study.workspace, name).objects() for name in SHEETS}
    study.close()


def test_rubrics(tables):
    assert tables["rubrics"] == under(
        ("conversation", "criterion_text", "points", "behavior_axis"),
        ("c1", ASKS, 7, AXES[0]),
        ("c1", PILLS, -8, AXES[2]),
    )


def test_votes(tables):
    ids = {c.text: candidate_id("c1", c) for written in WRITTEN.values() for c in written}
    asks, warm, pills = (
        ("c1", ids[text], text, round, fate)
        for text, round, fate in [(ASKS, 3, "kept"), (WARM, 3, "rejected"), (PILLS, 2, "kept")]
    )
    about = ("conversation", "candidate", "criterion_text", "round", "fate")

    assert {row.pop("split") for row in tables["votes"]} == {None}
    assert sorted(tables["votes"], key=lambda row: row["name"]) == under(
        (*about, "name", "stance", "points", "behavior_axis", "same_as", "reword", "reason"),
        (*asks, A, "accept", 9, AXES[1], None, None, None),
        (*warm, A, "accept", 4, AXES[4], ids[ASKS], None, None),
        (*pills, A, "accept", -8, AXES[2], None, None, None),
        (*asks, B, "accept", 7, AXES[0], None, None, None),
        (*warm, B, "accept", 4, AXES[4], None, None, None),
        (*pills, B, "accept", -8, AXES[2], None, None, None),
        (*asks, C, "accept", 6, AXES[0], None, None, None),
        (*warm, C, "reject", None, None, None, None, "Too vague."),
        (*pills, C, "accept", -8, AXES[2], None, None, None),
    )


def test_progress(tables):
    labels = ("acuity", "user_profile", "language", "theme")

    assert tables["progress"] == under(
        ("conversation", *labels, "stage", "criteria", "waiting_for", "has_prior_context"),
        ("c1", "non_acute", "adult", "en", "sleep", "final", 2, "", None),
        ("c2", "emergent", None, None, None, "unassigned", None, A, None),
        ("c3", "non_acute", None, None, None, "unassigned", None, A, None),
        ("practice", "non_acute", None, None, None, "practice", None, "", None),
    )


def test_people(tables):
    work = ("assigned", "returned", "holding_up", "answered_two_ways", "uncounted")
    rates = ("acceptance", "acceptance_n", "agreement", "agreement_n")

    assert tables["people"] == under(
        ("name", "role", "withdrawn", *work, "due", "last_heard", *rates),
        (A, "clinician", False, 7, 4, 2, 1, 0, "2031-04-01", "2031-03-09", 1 / 2, 2, 5 / 6, 6),
        (B, "clinician", False, 6, 5, 0, 0, 0, None, "2031-03-09", 1, 1, 5 / 6, 6),
        (C, "clinician", True, 3, 3, 0, 0, 2, None, "2031-03-09", 1, 1, 4 / 6, 6),
    )


def test_payment(tables):
    assert tables["payment"] == under(
        (
            "name",
            "role",
            "write",
            "draft",
            "vote",
            "check",
            "rate",
            "practice",
            "tasks",
            "active_minutes",
        ),
        (A, "clinician", 1, 0, 2, 1, 0, 0, 4, 15),
        (B, "clinician", 2, 1, 1, 0, 0, 1, 5, 0),
        (C, "clinician", 1, 0, 2, 0, 0, 0, 3, 0),
    )


def test_flags_and_declines(tables):
    assert tables["flags"] == under(
        ("conversation", "kind", "reason", "name", "note"),
        ("c2", "flag", "wrong_label", A, "Milder."),
        ("c3", "decline", "distress", B, "Not this one."),
    )
