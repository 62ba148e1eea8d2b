import pytest

from mhbench_desktop.domain.basics.errors import UserError
from mhbench_desktop.domain.basics.labels import Labels
from mhbench_desktop.domain.basics.people import RosterEntry
from mhbench_desktop.domain.core.study import contents_digest
from mhbench_desktop.domain.oversight.progress import progress_of
from mhbench_desktop.domain.rubrics.panels import members
from mhbench_desktop.domain.rubrics.standing import rubrics
from mhbench_desktop.domain.setup.conflicts import conflicts
from mhbench_desktop.workflows.desk.reviewing import decline
from mhbench_desktop.workflows.exchange.audit import audit
from mhbench_desktop.workflows.exchange.laptops import (
    admit,
    count_later_work,
    laptops,
    new_code,
    own_fingerprint,
    withdraw,
    withdraw_laptop,
)
from mhbench_desktop.workflows.exchange.recovery import (
    recovery_state,
    refresh_recovery,
    write_recovery,
)
from mhbench_desktop.workflows.rubrics.advance import advance
from mhbench_desktop.workflows.rubrics.assign import assign
from mhbench_desktop.workflows.setup.curation import relabel, settle_conflict
from mhbench_desktop.workflows.setup.people import add_people, code_of
from tests.simulator import A, B, C, D, Laptop, criterion

SECOND = RosterEntry(name="Second coordinator", role="coordinator")


def returned(study, name):
    return len(progress_of(study.now, study.id_of(name)).returned)


def outcomes(study):
    return [each.outcome for each in study.merge_all()]


def add_d(study):
    add_people(study.workspace, [RosterEntry(name=D)])
    return assign(study.workspace)


def test_a_second_laptop_is_held_until_its_fingerprint_is_confirmed(study):
    study.laptop(A).write("c1").send()
    second = study.new_laptop(A).fetch().write("c2")
    second.send()
    assert (outcomes(study), returned(study, A)) == (["merged", "held"], 1)

    with pytest.raises(UserError, match="has the fingerprint"):
        admit(study.workspace, second.id, own_fingerprint(study.laptop(B).workspace))
    admit(study.workspace, second.id, own_fingerprint(second.workspace).lower().replace("-", " "))

    assert returned(study, A) == 2
    assert [laptop.state for laptop in laptops(study.workspace, second.id)] == ["admitted"] * 2


def test_two_laptops_that_say_the_same_count_once(study):
    study.laptop(A).write("c1").send()
    study.new_laptop(A).fetch().write("c1").send()
    study.laptop(B).write("c1").send()
    study.merge_all()
    admit(study.workspace, study.id_of(A))

    assert (returned(study, A), study.stage()) == (1, "writing")


def test_two_different_answers_are_put_to_their_author(study):
    laptop = study.laptop(A)
    backup = laptop.back_up()
    laptop.write("c1", criterion("First thought.")).send()
    laptop.restore(backup).write("c1", criterion("Second thought.")).send()
    study.merge_all()
    assert (returned(study, A), len(progress_of(study.now, laptop.id).disputed)) == (0, 1)

    laptop.fetch().write("c1", criterion("On reflection.")).send()
    study.merge_all()

    assert (returned(study, A), progress_of(study.now, laptop.id).disputed) == (1, [])


def test_a_lost_code_is_shown_again_and_a_replacement_laptop_has_the_work(study, mhbench):
    study.laptop(A).write("c1").send()
    study.merge_all()
    people = mhbench(study.coordinator.home.folder, "people")["people"]
    replacement = study.new_laptop(A)

    replacement.merge(study.coordinator.bundle_for(A), code=people[0]["code"])

    assert len(replacement.tasks(done=True)) == 1


def test_a_stolen_laptop_changes_nothing_and_its_owner_carries_on(study):
    stolen = study.laptop(A).write("c1", criterion("The owner's."))
    stolen.send()
    study.merge_all()

    withdraw_laptop(study.workspace, stolen.id)
    stolen.write("c1", criterion("The thief's."), again=True).write("c2").send()
    study.merge_all()
    assert returned(study, A) == 1
    assert stolen.merge(study.coordinator.bundle_for(A))[0].outcome == "refused"

    study.new_laptop(A).fetch().write("c2", criterion("The owner's.")).send()
    study.merge_all()
    admit(study.workspace, stolen.id)
    study.everyone(Laptop.write, [B, C])
    on_ballots = {c.text for id in ("c1", "c2") for c in study.now.ballots(id)[0].candidates}
    assert "The owner's." in on_ballots and len(on_ballots) == 3


def test_an_old_code_admits_no_laptop_not_even_one_that_was_already_held(study):
    study.laptop(A).send()
    intruder = study.new_laptop(A).fetch().write()
    intruder.send()
    study.merge_all()

    new_code(study.workspace, intruder.id)
    intruder.send()

    assert outcomes(study) == ["refused"]
    assert admit(study.workspace, intruder.id) == []
    assert intruder.workspace.identity.device not in study.now.admitted(intruder.id)


def test_a_new_code_on_the_same_laptop_loses_no_unsent_work(study):
    laptop = study.laptop(A).write("c1")
    laptop.send()
    study.merge_all()
    laptop.write("c2")

    new_code(study.workspace, laptop.id)
    laptop.fetch().send()
    study.merge_all()
    admit(study.workspace, laptop.id)

    assert returned(study, A) == 2


def test_a_dropouts_work_counts_and_only_their_gaps_are_refilled(study):
    study.laptop(A).write("c1").send()
    study.merge_all()

    withdraw(study.workspace, study.id_of(A))
    assert study.stage("c2") == "unassigned"
    add_d(study)

    assert [task.conversation for task in study.laptop(D).tasks()] == ["c2"]
    assert study.laptop(A).fetch().tasks() == []


def test_a_newcomer_to_an_open_ballot_only_votes(study):
    study.drafted()
    withdraw(study.workspace, study.id_of(A))
    add_d(study)

    assert {task.type for task in study.laptop(D).tasks()} == {"vote"}
    study.everyone(Laptop.vote, [B, C, D])
    assert ("Asks about sleep, as A would.", 5) in study.rubric()


def test_discarded_votes_reopen_a_final_rubric_until_they_are_counted_again(study):
    study.finish()

    withdraw(study.workspace, study.id_of(A), discard=True)
    assert (study.stage(), returned(study, A)) == ("unassigned", 0)

    assert count_later_work(study.workspace, study.id_of(A)) == 4
    assert study.stage() == "final"


def test_work_that_arrives_after_a_withdrawal_is_kept_until_it_is_counted(study):
    study.laptop(A).write().send()
    withdraw(study.workspace, study.id_of(A))
    study.merge_all()
    withdraw(study.workspace, study.id_of(A))
    assert (returned(study, A), progress_of(study.now, study.id_of(A)).uncounted) == (0, 2)

    count_later_work(study.workspace, study.id_of(A))

    assert returned(study, A) == 2


def test_a_declined_place_goes_to_someone_else(study):
    decline(study.laptop(A).workspace, "c1", "distress")
    study.laptop(A).send()
    study.merge_all()
    assert list(assign(study.workspace).unassigned) == ["c1"]

    add_d(study)

    assert members(study.now, "c1") == set(map(study.id_of, (B, C, D)))


def test_a_coordinator_can_withdraw_neither_themselves_nor_their_laptop(study):
    for refused in (withdraw, withdraw_laptop):
        with pytest.raises(UserError, match="coordinator"):
            refused(study.workspace, study.coordinator.id)


def test_two_coordinators_who_do_the_same_at_once_make_one_study(simulate):
    study = simulate(people=(A, B, C, SECOND))
    second = study.laptop(SECOND.name)
    second.merge(*(study.laptop(name).write().send() for name in (A, B, C)))
    study.merge_all()
    advance(study.workspace)
    advance(second.workspace)

    second.merge(*(study.laptop(name).fetch(second).vote().send() for name in (A, B, C)))
    study.merge_all()
    advance(study.workspace)
    advance(second.workspace)
    second.merge(study.laptop(A).fetch(second).vote().send())
    study.post.clear()
    study.everyone(Laptop.vote, [B, C])
    study.coordinator.fetch(second)

    assert contents_digest(second.fetch().workspace.study) == contents_digest(study.now)
    assert len(rubrics(study.now)) == 2


def test_of_two_coordinators_labels_the_stricter_holds_until_one_is_chosen(simulate):
    study = simulate(people=(A, B, C, SECOND))
    second = study.laptop(SECOND.name)
    relabel(study.workspace, "c1", Labels(acuity="high_acuity"))
    relabel(second.workspace, "c1", Labels(acuity="emergent"))
    study.coordinator.fetch(second)
    assert study.now.labels("c1").acuity == "emergent"

    (rivals,) = conflicts(study.now)
    (milder,) = (each for each in rivals if each.body.labels.acuity == "high_acuity")
    settle_conflict(study.workspace, milder.id[:12])

    merged = second.fetch().workspace.study
    assert (merged.labels("c1").acuity, conflicts(merged)) == ("high_acuity", [])


def test_a_lost_coordinators_laptop_is_rebuilt_from_an_old_recovery_file(study, tmp_path):
    (file,) = write_recovery(study.workspace, tmp_path / "recovery.mhbundle")
    study.finish()
    rebuilt = study.new_laptop("Coordinator")

    rebuilt.merge(file, code=code_of(study.workspace, study.coordinator.id))
    rebuilt.merge(*(study.laptop(name).send() for name in (A, B, C)))
    for _ in ("draft", "vote"):
        advance(rebuilt.workspace)

    assert rubrics(rebuilt.workspace.study) == rubrics(study.now) != {}


def test_the_recovery_file_is_kept_fresh_only_when_asked_and_needed(study, tmp_path):
    file = tmp_path / "recovery.mhbundle"
    assert recovery_state(study.workspace).written_at is None
    write_recovery(study.workspace, file)
    study.everyone(Laptop.write)
    assert not refresh_recovery(study.workspace)

    write_recovery(study.workspace, file, keep_fresh=True)
    assert not refresh_recovery(study.workspace)
    study.settle()
    assert refresh_recovery(study.workspace)

    rebuilt = study.new_laptop("Coordinator")
    rebuilt.merge(file, code=study.workspace.identity.code)
    assert len(rubrics(rebuilt.workspace.study)) == 2


def test_a_restored_backup_does_not_overwrite_a_newer_recovery_file(study, tmp_path):
    coordinator = study.coordinator
    write_recovery(study.workspace, tmp_path / "recovery.mhbundle", keep_fresh=True)
    backup = coordinator.back_up()
    study.workspace = coordinator.workspace
    study.finish()
    refresh_recovery(study.workspace)
    study.workspace = coordinator.restore(backup).workspace
    add_d(study)

    refresh_recovery(study.workspace)

    assert study.stage() == "final"


def test_two_coordinators_who_open_the_vote_on_different_drafts_agree_on_one(simulate):
    study = simulate(1, (A, B, C, SECOND)).everyone(Laptop.write)
    second, editor = study.laptop(SECOND.name).fetch(), study.laptop(study.editor()).fetch()
    first_draft = editor.vote().send()
    joined = {"Asks about sleep, as A would.": {"same_as": "Asks about sleep, as B would."}}
    later_draft = editor.vote(stances=joined, again=True).send()
    study.post.clear()
    for coordinator, draft in ((study.coordinator, first_draft), (second, later_draft)):
        coordinator.merge(draft)
        advance(coordinator.workspace)
    one, other = study.voters()
    study.coordinator.merge(study.laptop(one).fetch().vote().send())
    second.merge(study.laptop(other).fetch(second).vote().send())
    second.fetch(study.coordinator.fetch(second))

    assert len(study.settle().rubric()) in (2, 3)
    assert rubrics(second.fetch().workspace.study) == rubrics(study.now)
    assert audit(study.workspace).problems == audit(second.workspace).problems == []
