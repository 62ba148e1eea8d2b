import pytest

from mhbench_desktop.bundles.opening import open_bundle
from mhbench_desktop.domain.basics.answers import Rating, Work
from mhbench_desktop.domain.basics.errors import UserError
from mhbench_desktop.domain.basics.graders import Grader
from mhbench_desktop.domain.basics.labels import Labels
from mhbench_desktop.domain.basics.people import Limits, RosterEntry
from mhbench_desktop.domain.core.participant_records import Match
from mhbench_desktop.domain.core.setup_records import Labelling
from mhbench_desktop.domain.evaluation.results import Completion, Grade, GraderVerdict
from mhbench_desktop.domain.exchange.counting import new_tasks
from mhbench_desktop.domain.participants.contributions import (
    comparison,
    participation,
    rubric_pairs,
)
from mhbench_desktop.store.results import add_grades, add_responses
from mhbench_desktop.workflows.desk import reviewing
from mhbench_desktop.workflows.evaluation import results
from mhbench_desktop.workflows.evaluation.scores import leaderboard
from mhbench_desktop.workflows.exchange.keyring import keyring
from mhbench_desktop.workflows.participants.matching import save_matches
from mhbench_desktop.workflows.participants.ratings import (
    RatingRequest,
    assign_ratings,
    waive_consent,
)
from mhbench_desktop.workflows.publishing.rubric_export import export_rubrics
from mhbench_desktop.workflows.rubrics.assign import assign
from mhbench_desktop.workflows.setup.start import change_settings
from tests.simulator import A, B, C, Laptop, criterion, example

LAY = "Participant A"
WILLING = RosterEntry(name=LAY, role="participant", limits=Limits(max_acuity="emergent"))
CONVERSATIONS = [
    example("calm"),
    example("serious", "high_acuity"),
    example("urgent", "emergent"),
    example("unlabelled", None),
]


@pytest.fixture
def study(simulate):
    """Rubrics are final and a model is graded; the participant has not started."""
    study = simulate(conversations=CONVERSATIONS, people=(A, B, C, WILLING))
    waive_consent(study.workspace)
    assign(study.workspace)
    study.everyone(Laptop.write, (A, B, C)).settle(names=(A, B, C))
    with study.workspace.transaction():
        for id, rubric in results.rubrics(study.workspace).items():
            response = Completion("secret-model", id, 0, f"A reply to {id}.")
            add_responses(study.workspace.db, [response])
            grade = Grade(Grader("grader"), response.id, "", GraderVerdict(True))
            grades = [
                grade._replace(criterion=key, outcome=GraderVerdict(n > 0))
                for n, key in enumerate(rubric.keys)
            ]
            add_grades(study.workspace.db, grades)
    return study


def decrypted(study, name):
    path = study.coordinator.bundle_for(name)
    bundle = open_bundle(path.read_bytes(), keyring(study.laptop(name).workspace))
    return b"\n".join(record.data for record in bundle.records).decode()


def rate(laptop, helpfulness=1, warmth=1):
    for task in laptop.tasks("rate"):
        rating = Rating(helpfulness=helpfulness, warmth=warmth)
        reviewing.submit(laptop.workspace, task.id, Work(rating=rating))


def test_a_participants_bundle_holds_only_non_acute_conversations_whatever_is_assigned(study):
    by_hand = [
        task
        for id in study.conversations
        for task in new_tasks(study.now, "write", "lay", id, id, [study.id_of(LAY)])
    ]
    study.workspace.add(*by_hand)
    assign_ratings(study.workspace, RatingRequest(conversations=4))

    bundle = decrypted(study, LAY)

    assert [id for id in study.conversations if f"since {id}." in bundle] == ["calm"]
    assert [id for id in study.conversations if f"reply to {id}." in bundle] == ["calm"]
    assert "secret-model" not in bundle
    assert "Asks about sleep" not in bundle


def test_a_relabelled_conversation_leaves_the_participants_laptop(study):
    assign_ratings(study.workspace, RatingRequest(conversations=1))
    old_bundle = study.coordinator.bundle_for(LAY)
    laptop = study.laptop(LAY)
    assert b"since calm." in laptop.workspace.path.read_bytes()

    study.workspace.save(Labelling(conversation="calm", labels=Labels(acuity="high_acuity")))
    laptop.fetch().merge(old_bundle)

    assert laptop.tasks() == []
    for text in ("since calm.", "reply to calm."):
        assert text not in decrypted(study, LAY)
        assert text.encode() not in laptop.workspace.path.read_bytes()


def test_participants_change_no_rubric_and_no_score(study, tmp_path):
    def published():
        export_rubrics(study.workspace, tmp_path / "rubrics.jsonl")
        scores = leaderboard(study.workspace, "mentalhealthbench")
        return (tmp_path / "rubrics.jsonl").read_text(), scores

    before = published()
    assign_ratings(study.workspace, RatingRequest(conversations=1))
    study.everyone(lambda laptop: laptop.write("calm", criterion("Lay words", -9, None)), [LAY])
    study.everyone(rate)
    (pair,) = rubric_pairs(study.now)
    match = Match(relation="contradictory", expert=min(pair.experts), axis=study.now.axes[0])
    save_matches(study.workspace, {pair.lay[0].id: match})

    assert comparison(study.now).shares["contradictory"].value == pytest.approx(14 / 24)
    assert comparison(study.now).rated_by_both == 1
    assert published() == before
    assert before[0].count("\n") == 4


def test_a_participant_consents_before_their_first_task_and_again_to_a_new_text(study):
    change_settings(study.workspace, consent="I agree to take part.")
    laptop = study.laptop(LAY)

    with pytest.raises(UserError, match="consent"):
        laptop.write()
    reviewing.give_consent(laptop.workspace)
    study.everyone(Laptop.write, [LAY])

    assert [(p.has_consented, p.written) for p in participation(study.now)] == [(True, 1)]
    change_settings(study.workspace, consent="I agree to more.")
    assert reviewing.needs_consent(laptop.fetch().workspace)
    assert not reviewing.needs_consent(study.laptop(A).fetch().workspace)


def test_asking_for_ratings_again_only_fills_what_is_missing(study):
    first = assign_ratings(study.workspace, RatingRequest(5, participants=3, clinicians=1))
    same = assign_ratings(study.workspace, RatingRequest(5, participants=3, clinicians=1))
    more = assign_ratings(study.workspace, RatingRequest(5, participants=1, clinicians=3))

    assert (first.conversations, first.tasks, first.unfilled) == (1, 2, 2)
    assert (same.tasks, more.tasks, more.unfilled) == (0, 2, 0)


def test_nobody_rates_while_the_panel_is_still_writing(simulate):
    study = simulate(people=(A, B, C, WILLING))
    with study.workspace.transaction():
        add_responses(study.workspace.db, [Completion("model", "c1", 0, "A reply.")])

    with pytest.raises(UserError, match="nothing to rate"):
        assign_ratings(study.workspace, RatingRequest(conversations=1))
