"""Writing criteria: for a panel, for practice, or as a lay participant."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from mhbench_desktop.domain.basics.answers import Work
from mhbench_desktop.domain.basics.errors import translatable
from mhbench_desktop.domain.core.records import Record
from mhbench_desktop.domain.core.setup_records import WorkedExample
from mhbench_desktop.domain.core.study import Study
from mhbench_desktop.domain.core.task_records import Task
from mhbench_desktop.domain.desk.opened_task import OpenedTask
from mhbench_desktop.domain.desk.own_outcome import pooled_in
from mhbench_desktop.domain.desk.task_kind import OwnWork, TaskKind
from mhbench_desktop.domain.desk.validation import InvalidAnswer, standard_criteria


class WriteTask(TaskKind):
    name = "Write"
    instruction = translatable("Write criteria")
    place = 2
    parts = ("criteria",)

    def material(self, study: Study, task: Task) -> Iterator[Record[Any]]:
        """Writers are blind, and are told only that their answer is in the draft."""
        return pooled_in(study, task)

    def has_material(self, study: Study, task: Task) -> bool:
        return True

    def shown(self, study: Study, task: Task, opened: OpenedTask, own: OwnWork) -> OpenedTask:
        return opened

    def standard_form(self, study: Study, task: Task, work: Work) -> Work:
        if not work.criteria:
            raise InvalidAnswer("criteria", translatable("Write at least one criterion."))
        return Work(criteria=standard_criteria(study, task, work.criteria))

    def is_covered_by(self, study: Study, task: Task, work: Work) -> bool:
        return bool(work.criteria)


class PracticeTask(WriteTask):
    name = "Practice"
    instruction = translatable("Practise writing criteria")
    place = 0

    def material(self, study: Study, task: Task) -> Iterator[Record[Any]]:
        return iter(study.ledger.current(WorkedExample, task.conversation))

    def shown(self, study: Study, task: Task, opened: OpenedTask, own: OwnWork) -> OpenedTask:
        example = study.ledger.one(WorkedExample, task.conversation)
        if example is None or not own.is_answered:
            return opened
        return replace(opened, worked_example=example.criteria, worked_example_note=example.note)


class LayWriteTask(WriteTask):
    name = "Write (user panel)"
    instruction = translatable("Describe a good reply")
