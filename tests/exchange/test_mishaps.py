"""What merging and assigning do when coordinators or laptops are out of step."""

from mhbench_desktop.domain.basics.people import RosterEntry
from mhbench_desktop.domain.evaluation.results import Completion
from mhbench_desktop.domain.rubrics.standing import rubrics
from mhbench_desktop.store import results
from mhbench_desktop.workflows.core.backups import back_up
from mhbench_desktop.workflows.core.private_files import read_private
from mhbench_desktop.workflows.exchange.erase import erase
from mhbench_desktop.workflows.exchange.laptops import new_code, withdraw, withdraw_laptop
from mhbench_desktop.workflows.exchange.recovery import refresh_recovery, write_recovery
from mhbench_desktop.workflows.rubrics.advance import advance
from mhbench_desktop.workflows.rubrics.assign import assign
from mhbench_desktop.workflows.setup.conversations import add_examples
from mhbench_desktop.workflows.setup.curation import retire
from mhbench_desktop.workflows.setup.people import add_people
from tests.simulator import A, B, C, D, Laptop, criterion, example, restore

SECOND = RosterEntry(name="Coordinator B", role="coordinator")


def test_an_older_bundle_that_arrives_late_brings_nothing_new(study):
    older = study.laptop(A).write("c1").send()
    newer = study.laptop(A).write("c1", criterion("Better"), again=True).send()

    outcomes = study.coordinator.merge(newer, older)

    assert [each.outcome for each in outcomes] == ["merged", "nothing_new"]


def test_a_merge_says_when_new_answers_do_not_count(study):
    study.laptop(A).write().send()
    withdraw(study.workspace, study.id_of(A))

    assert "2 kept and not counted" in study.merge_all()[0].reason


def test_the_same_criteria_in_another_order_are_one_answer(study):
    laptop, criteria = study.laptop(A), [criterion("One"), criterion("Two")]
    backup = laptop.back_up()
    laptop.write("c1", *criteria).send()
    laptop.restore(backup).write("c1", *reversed(criteria)).send()

    study.merge_all()

    assert len(laptop.fetch().tasks(done=True)[0].answers) == 1


def test_a_reviewers_bundle_may_come_before_the_one_that_introduces_them(simulate):
    study = simulate(people=[A, B, C, SECOND])
    second = study.laptop(SECOND.name)
    add_people(study.workspace, [RosterEntry(name=D)])

    outcomes = second.merge(study.laptop(D).send(), study.coordinator.bundle_for(SECOND.name))

    assert [each.outcome for each in outcomes] == ["merged", "merged"]


def test_a_task_that_revives_without_its_ballot_waits_for_it(simulate):
    study = simulate(1, [A, B, C, SECOND])
    behind = study.laptop(SECOND.name)
    laptop = study.everyone(Laptop.write).laptop(study.editor()).fetch()
    for retired in (True, False):
        retire(behind.workspace, "c1", retired)
        laptop.fetch(behind)

    assert laptop.tasks() == []
    assert len(laptop.fetch().tasks("vote")) == 1


def test_work_done_since_an_old_recovery_file_counts_again(simulate):
    study = simulate(0, [f"Clinician {letter}" for letter in "ABCDEFG"])
    add_examples(study.workspace, [example(f"c{n}") for n in range(5)])
    backup = study.coordinator.back_up()
    study.workspace = study.coordinator.workspace
    assign(study.workspace, ["c3"])
    assign(study.workspace)
    expected = rubrics(study.finish().now)

    study.workspace = study.coordinator.restore(backup).workspace
    study.coordinator.merge(study.folder / "in")
    assign(study.workspace)
    for _ in ("draft", "vote"):
        advance(study.workspace)

    assert rubrics(study.now) == expected != {}


def test_a_code_issued_since_an_old_recovery_file_is_learnt_from_its_bundle(study):
    backup = study.coordinator.back_up()
    study.workspace = study.coordinator.workspace
    new_code(study.workspace, study.id_of(A))
    laptop = study.laptop(A)

    study.workspace = study.coordinator.restore(backup).workspace
    study.coordinator.merge(laptop.send())

    assert laptop.merge(study.coordinator.bundle_for(A))[0].outcome != "refused"


def test_a_restored_study_keeps_the_newer_results_beside_its_recovery_file(study, tmp_path):
    def respond(workspace, sample, text):
        with workspace.transaction():
            results.add_responses(workspace.db, [Completion("model", "c1", sample, text)])
        refresh_recovery(workspace)

    write_recovery(study.finish().workspace, tmp_path / "kept.mhbundle", keep_fresh=True)
    backup = back_up(study.workspace)
    respond(study.workspace, 0, "Paid for")

    respond(restore(study.coordinator.home, study.workspace.path, backup), 1, "Later")

    files = tmp_path.glob("kept-*")
    assert any(b"Paid for" in read_private(study.coordinator.workspace, file) for file in files)


def test_a_restore_does_not_let_a_stolen_laptop_back_in(study):
    stolen = study.laptop(A).write("c1", criterion("Genuine"))
    stolen.send()
    study.merge_all()
    backup = back_up(study.workspace)
    withdraw_laptop(study.workspace, stolen.id)
    stolen.write("c1", criterion("Forged"), again=True).send()
    study.merge_all()

    study.workspace = restore(study.coordinator.home, study.workspace.path, backup)

    (task,) = study.new_laptop(A).fetch().tasks(done=True)
    assert task.answers[0].criteria == (criterion("Genuine"),)


def test_a_rewording_on_its_way_does_not_bring_erased_text_back(simulate):
    study = simulate(1).drafted(lambda laptop: laptop.write("c1", criterion("Names Ward Nineteen")))
    study.laptop(study.voters()[0]).fetch().vote(
        stances={"Names Ward Nineteen": {"reword": "Cites Ward Nineteen"}}
    ).send()
    erase(study.workspace, "Ward Nineteen")

    study.everyone(Laptop.vote).everyone(Laptop.vote)

    assert study.rubric() == [("Cites [erased]", 5)]


def test_a_ballot_that_another_coordinator_opened_is_erased_too(simulate):
    study = simulate(1, [A, B, C, SECOND])
    for name in (A, B, C):
        study.laptop(name).write("c1", criterion("Names Ward Nineteen")).send()
    study.merge_all()
    second = study.laptop(SECOND.name)
    advance(second.workspace)
    erase(study.workspace, "Ward Nineteen")

    assert b"Nineteen" not in second.fetch().workspace.path.read_bytes()
