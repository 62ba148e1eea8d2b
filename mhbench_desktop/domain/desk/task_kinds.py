"""Every kind of task. mypy refuses a `TaskType` that has none, and a kind that lacks a rule."""

from functools import cache
from typing import assert_never

from mhbench_desktop.domain.basics.answers import Work
from mhbench_desktop.domain.core.study import Study
from mhbench_desktop.domain.core.task_records import Purpose, Task, TaskType
from mhbench_desktop.domain.desk.check_task import CheckTask
from mhbench_desktop.domain.desk.papers import ballot_of
from mhbench_desktop.domain.desk.rate_task import RateTask
from mhbench_desktop.domain.desk.task_kind import TaskKind
from mhbench_desktop.domain.desk.validation import InvalidAnswer
from mhbench_desktop.domain.desk.vote_task import VoteTask
from mhbench_desktop.domain.desk.write_task import LayWriteTask, PracticeTask, WriteTask


def kind_of(task: Task) -> TaskKind:
    return _kind(task.type, task.purpose)


@cache
def _kind(type: TaskType, purpose: Purpose) -> TaskKind:
    match type:
        case "write" if purpose == "practice":
            return PracticeTask()
        case "write":
            return LayWriteTask() if purpose == "lay" else WriteTask()
        case "vote":
            return VoteTask()
        case "check":
            return CheckTask()
        case "rate":
            return RateTask()
    assert_never(type)


def checked(study: Study, task: Task, work: Work) -> Work:
    """The work in its one standard form, in the window and by command alike."""
    kind = kind_of(task)
    for part, content in work:
        if content and part not in kind.parts:
            raise InvalidAnswer(part, "A {type} task takes no {part}.", type=task.type, part=part)
    return kind.standard_form(study, task, work)


def work_of(study: Study, task: Task) -> str:
    """Return a task's type, or "draft" for an editor's, which is more work than a vote."""
    ballot = ballot_of(study, task)
    return "draft" if ballot and ballot.step == "draft" else task.type
