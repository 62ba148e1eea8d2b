"""The order of a reviewer's tasks."""

from collections.abc import Iterable

from mhbench_desktop.domain.basics.labels import ACUITIES, Labels
from mhbench_desktop.domain.core.study import Study
from mhbench_desktop.domain.core.task_records import Task
from mhbench_desktop.domain.desk.task_kinds import kind_of


def is_heavy(labels: Labels) -> bool:
    """Say whether the conversation may be distressing, as one of unknown acuity may."""
    return labels.severity > 0


def in_listed_order(study: Study, tasks: Iterable[Task]) -> list[Task]:
    """Sort by kind. Within a kind, spread each acuity evenly, and begin with the lightest."""
    runs: dict[tuple[int, int], list[Task]] = {}
    for task in sorted(tasks, key=lambda task: (task.conversation, task.id)):
        weight = study.labels(task.conversation).severity
        runs.setdefault((kind_of(task).place, weight), []).append(task)
    placed = [
        ((place, (at + weight / len(ACUITIES)) / len(run), weight), task)
        for (place, weight), run in runs.items()
        for at, task in enumerate(run)
    ]
    return [task for _, task in sorted(placed, key=lambda each: each[0])]
