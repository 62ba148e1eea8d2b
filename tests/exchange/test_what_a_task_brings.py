"""A task brings the ballots that it needs and no others, and only a whole answer counts."""

from mhbench_desktop.domain.basics.answers import Work
from mhbench_desktop.domain.core.task_records import Recall
from mhbench_desktop.domain.exchange.counting import counted_answer, new_tasks
from mhbench_desktop.domain.rubrics.ballots import pool
from mhbench_desktop.workflows.rubrics.sending_back import reopen_writing
from tests.checks.graded_study import draw, graded_study, says
from tests.simulator import A, B, Laptop, criterion


def ballots_held(study, name):
    held = study.laptop(name).fetch().workspace.study.ballots("c1")
    return sorted((ballot.cycle, ballot.round) for ballot in held)


def recall(study, name, subject):
    tasks = [task for task in study.now.tasks_on(subject) if task.person == study.id_of(name)]
    study.workspace.add(*(Recall(task=task.id) for task in tasks))


def test_a_voter_holds_the_earlier_ballots_of_their_cycle_and_no_later_one(simulate):
    study = simulate(1).drafted()
    study.everyone(lambda laptop: laptop.vote(add=[criterion("Added")]))
    _, vote, follow_up = study.now.ballots("c1")
    one, other = study.voters()

    recall(study, one, vote.id)
    recall(study, other, follow_up.id)

    assert ballots_held(study, one) == [(1, 1), (1, 2), (1, 3)]
    assert ballots_held(study, other) == [(1, 1), (1, 2)]


def test_a_voter_gets_no_ballot_from_before_the_writing_was_reopened(simulate):
    study = simulate(1).finish()
    old = study.now.ballots("c1")
    reopen_writing(study.workspace, "c1")
    for ballot in old:
        recall(study, A, ballot.id)

    study.drafted()

    assert ballots_held(study, A) == [(2, 1), (2, 2)]


def test_a_vote_stops_counting_when_its_ballot_gains_a_candidate(simulate):
    study = simulate(1).finish()
    late = pool("c1", [criterion("From another coordinator's ballot")], study.now.axes)

    study.workspace.add(study.now.ballots("c1")[-1].model_copy(update={"candidates": tuple(late)}))

    assert (study.stage(), study.rubric()) == ("voting", [])
    assert len(study.everyone(Laptop.vote).rubric()) == 4


def test_a_check_that_skips_a_criterion_does_not_count(simulate):
    study = graded_study(simulate, 1, [A])
    draw(study, random=1)
    laptop = study.laptop(A)
    says()(laptop)
    (task,) = laptop.workspace.study.tasks_of(laptop.id)
    whole = counted_answer(laptop.workspace.study, task).body

    laptop.workspace.save(whole.model_copy(update={"work": Work(verdicts=whole.work.verdicts[1:])}))

    assert counted_answer(laptop.workspace.study, task) is None


def test_each_recall_raises_the_round_for_that_person_alone(study):
    subject = study.now.tasks_about("c1")[0].subject
    people = [study.id_of(A), study.id_of(B)]

    for expected in ([2, 1], [3, 1]):
        recall(study, A, subject)
        again = new_tasks(study.now, "write", "panel", "c1", subject, people)
        study.workspace.add(again[0])

        assert [task.round for task in again] == expected
