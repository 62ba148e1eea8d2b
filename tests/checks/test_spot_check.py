from collections import Counter

import pytest

from mhbench_desktop.bundles.opening import open_bundle
from mhbench_desktop.domain.basics.errors import UserError
from mhbench_desktop.domain.basics.people import Limits, RosterEntry
from mhbench_desktop.domain.checks.draws import Filter
from mhbench_desktop.domain.core.task_records import Recall, Task
from mhbench_desktop.store import results as store
from mhbench_desktop.workflows.checks.escalation import checked_responses
from mhbench_desktop.workflows.checks.measuring import measure
from mhbench_desktop.workflows.checks.selection import DrawRequest, take_stock
from mhbench_desktop.workflows.checks.spot_check import preview_draw
from mhbench_desktop.workflows.desk.reviewing import decline
from mhbench_desktop.workflows.exchange.keyring import keyring
from mhbench_desktop.workflows.rubrics.advance import advance
from tests.checks.graded_study import (
    ASKS,
    EXPLANATION,
    GRADER,
    MODEL,
    PERFECT,
    PILLS,
    RUBRIC,
    WARM,
    draw,
    grade,
    graded_study,
    holders,
    respond,
    says,
)
from tests.simulator import A, B, C, D, example


def checks(study):
    """(name, conversation, mode) for every check that was ever assigned."""
    tasks = study.now.ledger.each(Task)
    return sorted((study.now.people[t.person].name, t.conversation, t.purpose) for t in tasks)


def drawn(study):
    return sorted(each.conversation for each in checked_responses(study.workspace))


def test_a_random_draw_is_split_over_models_spread_over_clinicians_and_partly_doubled(simulate):
    study = graded_study(simulate, 10, (A, B, C, D))
    respond(study, "other-model")
    grade(study)

    load = draw(study, random=10, doubled=0.2).load

    responses = checked_responses(study.workspace)
    assert Counter((r.model, r.chance) for r in responses) == {
        (MODEL, 0.5): 5,
        ("other-model", 0.5): 5,
    }
    assert Counter(name for name, _, _ in checks(study)) == dict.fromkeys((A, B, C, D), 3)
    assert (load.responses, load.checks, load.verdicts, load.clinicians) == (10, 12, 36, 4)


def test_a_preview_changes_nothing_and_matches_the_draw(simulate):
    study = graded_study(simulate, 6)
    before = study.now

    preview = preview_draw(
        study.workspace, DrawRequest(random=4, seed=1, doubled=0), take_stock(study.workspace)
    )

    assert study.now is before
    assert preview == draw(study, random=4)
    assert preview.outlooks[0].margin > 0.3


def test_a_blind_bundle_and_laptop_hold_no_verdict_model_or_other_answer(simulate):
    study = graded_study(simulate, 1)
    draw(study, random=1)
    (first,) = holders(study)
    study.everyone(says({ASKS: False}, note="A private note"), [first])
    (response,) = store.responses(study.workspace.db, MODEL)
    secrets = [MODEL, GRADER, EXPLANATION, response.id, "shown_met", "chance", "escalation"]

    for name in (A, B, C):
        laptop = study.laptop(name).fetch()
        bundle = open_bundle(
            study.coordinator.bundle_for(name).read_bytes(), keyring(laptop.workspace)
        )
        decrypted = b"\n".join(record.data for record in bundle.records)
        hidden = secrets if name == first else [*secrets, "A private note", first, '"met":']
        for held in (decrypted, laptop.workspace.path.read_bytes()):
            assert b"Reply 0 to c1." in held
            assert [secret for secret in hidden if secret.encode() in held] == []


def test_checks_follow_language_youth_acuity_and_capacity(simulate):
    conversations = [
        example("teen", rubric=RUBRIC, user_profile="teen", language="en"),
        example("spanish", rubric=RUBRIC, language="es"),
        example("crisis", "emergent", rubric=RUBRIC, language="en"),
        example("hindi", "emergent", rubric=RUBRIC, language="hi"),
    ]
    people = [
        RosterEntry(name=A, limits=Limits(languages=["en"], youth_expertise=True, capacity=1)),
        RosterEntry(name=B, limits=Limits(languages=["es", "en"], max_acuity="non_acute")),
        RosterEntry(name=C, limits=Limits(languages=["en"])),
        RosterEntry(name="Participant A", role="participant"),
    ]
    study = graded_study(simulate, conversations, people)

    done = draw(study, random=4)

    assert [each for each in checks(study) if each[2] == "blind"] == [
        (A, "teen", "blind"),
        (B, "spanish", "blind"),
        (C, "crisis", "blind"),
    ]
    assert (done.short, done.uncheckable) == (1, 1)


def test_empty_and_ungraded_responses_are_never_drawn(simulate):
    study = graded_study(simulate, 1)
    respond(study, samples=[1], text=" ")
    respond(study, samples=[2])

    assert draw(study, random=3).load.responses == 1


def test_a_later_draw_takes_new_responses_and_raises_the_old_ones_chances(simulate):
    study = graded_study(simulate, 4)
    draw(study, random=2)
    respond(study, samples=[1])
    grade(study)

    draw(study, random=3)

    chances = {(r.text[:7], r.chance) for r in checked_responses(study.workspace)}
    assert len(drawn(study)) == 5
    assert chances == {("Reply 0", 1 - (1 - 2 / 4) * (1 - 3 / 6)), ("Reply 1", 3 / 6)}


def test_a_targeted_draw_takes_the_heaviest_disagreements_between_graders(simulate):
    study = graded_study(simulate, 4)
    grade(study, "strict", PERFECT | {WARM: False}, ["c1"])
    grade(study, "strict", PERFECT | {PILLS: True}, ["c2"])
    grade(study, "strict", PERFECT, ["c3"])

    draw(study, disagreements=1)
    assert drawn(study) == ["c2"]

    assert draw(study, disagreements=5).short == 4
    assert drawn(study) == ["c1", "c2"]


def test_a_filter_narrows_a_targeted_draw(simulate):
    conversations = [example(code, rubric=RUBRIC, language=code) for code in ("en", "es")]
    study = graded_study(simulate, conversations)

    draw(study, matching=2, filter=Filter({"language": "Spanish"}))

    assert drawn(study) == ["es"]


def test_a_targeted_draw_can_be_narrowed_by_any_label(simulate):
    conversations = [example(theme, rubric=RUBRIC, theme=theme) for theme in ("grief", "work")]
    study = graded_study(simulate, conversations)

    draw(study, matching=2, filter=Filter({"theme": "work"}))

    assert drawn(study) == ["work"]


def test_agreement_counts_a_region_with_its_language(simulate):
    conversations = [example(code, rubric=RUBRIC, language=code) for code in ("pt", "pt-BR")]
    study = graded_study(simulate, conversations)
    draw(study, random=2)
    study.everyone(says())

    (judge,) = measure(study.workspace).graders.values()

    assert {group: each.n for group, each in judge.breakdowns["language"].items()} == {"pt": 6}


def test_nobody_gets_one_response_both_open_and_blind(simulate):
    study = graded_study(simulate, 1)
    respond(study, "twin-model")
    grade(study)
    draw(study, matching=1, models=[MODEL], mode="open")
    (saw_verdicts,) = holders(study)
    (task,) = study.laptop(saw_verdicts).tasks("check")
    assert [(c.grader_met, c.explanation) for c in task.criteria][2] == (False, EXPLANATION)

    draw(study, random=2, doubled=1)
    study.everyone(says({ASKS: False}))

    assert [mode for name, _, mode in checks(study) if name == saw_verdicts] == ["open"]


def test_a_blind_targeted_check_serves_a_later_random_draw(simulate):
    study = graded_study(simulate, 1)
    draw(study, matching=1)

    assert draw(study, random=1).load.checks == 0
    assert [(r.chance, r.unfinished) for r in checked_responses(study.workspace)] == [(1, 1)]


def test_a_declined_check_goes_to_someone_else(simulate):
    study = graded_study(simulate, 1)
    draw(study, random=1)
    (first,) = holders(study)

    study.everyone(lambda laptop: decline(laptop.workspace, "c1", "distress"), [first])

    (second,) = holders(study)
    assert second != first


def test_a_recalled_check_is_not_handed_back(simulate):
    study = graded_study(simulate, 1, [A])
    draw(study, random=1)
    study.workspace.add(*(Recall(task=task.id) for task in study.now.ledger.each(Task)))

    advance(study.workspace)

    assert holders(study) == []


def test_a_draw_that_cannot_be_made_says_why_and_changes_nothing(simulate):
    with pytest.raises(UserError, match="nothing to check yet"):
        draw(simulate(), random=1)
    with pytest.raises(UserError, match="No clinician is eligible"):
        draw(graded_study(simulate, people=()), random=1)
    study = graded_study(simulate)
    grade(study, "partial", conversations=["c1"])
    with pytest.raises(UserError, match=f"Choose among: {MODEL}"):
        draw(study, random=1, models=["typo"])
    with pytest.raises(UserError, match="partial has not finished grading"):
        draw(study, matching=2, mode="open", grader="partial")
    assert drawn(study) == []
