"""How far a study has come."""

from collections import Counter
from dataclasses import dataclass
from typing import get_args

from mhbench_desktop.domain.counting import counted_answer, is_live
from mhbench_desktop.domain.setup_records import Person
from mhbench_desktop.domain.standing import Stage, standing
from mhbench_desktop.domain.study import Study


@dataclass(frozen=True)
class Workload:
    person: Person
    assigned: int
    returned: int
    """Counted answers that have reached this laptop. Assigned is never shown as done."""


def count_stages(study: Study) -> dict[Stage, int]:
    counts = Counter(standing(study, conversation).stage for conversation in study.conversations)
    return {stage: counts[stage] for stage in get_args(Stage)}


def workloads(study: Study) -> list[Workload]:
    def workload(person: Person) -> Workload:
        live = [task for task in study.tasks_of(person.id) if is_live(study, task)]
        pending = [task for task in live if not counted_answer(study, task)]
        returned = len(live) - len(pending)
        awaited = sum(not study.labelling(task.conversation).retired for task in pending)
        return Workload(person, returned + awaited, returned)

    return [workload(person) for person in study.people.values() if person.role != "coordinator"]
