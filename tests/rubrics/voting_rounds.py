"""Rounds of a simulated study, in the words of the consensus tests."""

from mhbench_desktop.domain.basics.conversations import ExampleCriterion
from mhbench_desktop.domain.basics.criteria import copy_as
from mhbench_desktop.domain.rubrics.standing import decisions
from mhbench_desktop.workflows.rubrics.advance import advance
from tests.rubrics.paper_panel import criteria
from tests.simulator import example


def with_rubric(rubric, acuity="non_acute"):
    return example("c1", acuity, [copy_as(ExampleCriterion, each) for each in criteria(rubric)])


def imported(simulate, *rubric, **options):
    """A study whose one rubric is open to the vote of all three."""
    study = simulate([with_rubric(rubric)], use="vote", **options)
    advance(study.workspace)
    return study


def votes(study, said=None, add=None):
    """One exchange. `said` and `add` are by clinician."""
    return study.everyone(
        lambda at: at.vote(None, (said or {}).get(at.name), criteria((add or {}).get(at.name, ())))
    )


def fates(study):
    return {each.candidate.text: each.fate for each in decisions(study.now, "c1")}


def ids(study, *texts):
    known = {each.candidate.text: each.candidate.id for each in decisions(study.now, "c1")}
    return [known[text] for text in texts]


def asked(study, conversation="c1"):
    """By name, the step of each open vote task, as the laptops get them."""
    return {
        name: task.ballot.step
        for name in study.reviewers
        if not study.now.is_withdrawn(study.id_of(name))
        for task in study.laptop(name).fetch().tasks("vote", conversation)
    }


def second_coordinator(study, mhbench):
    mhbench(study.coordinator.home.folder, "person", "Second", "--role", "coordinator")
    return study.laptop("Second")


def exchange(study, second):
    study.coordinator.fetch(second)
    second.fetch()
