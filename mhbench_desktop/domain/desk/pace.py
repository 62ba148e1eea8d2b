"""How long a reviewer has worked, and roughly how long is left."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from mhbench_desktop.domain.core.task_records import BallotStep, Task, TaskType

# Guesses, which give way to the reviewer's own pace. Then only their ratios matter.
_USUAL_MINUTES: dict[TaskType | BallotStep, int] = {
    "write": 30,
    "draft": 30,
    "vote": 15,
    "follow_up": 5,
    "check": 8,
    "rate": 3,
}
# One of three drafts while the other two vote, and a follow-up is usual.
_MINUTES_AFTER_WRITING = (
    _USUAL_MINUTES["draft"] + 2 * _USUAL_MINUTES["vote"]
) / 3 + _USUAL_MINUTES["follow_up"]
_TASKS_FOR_A_PACE = 3


class Hours(NamedTuple):
    worked: float
    left: float
    """With the ballots that their writing will lead to."""


def hours(
    seconds: float, done: Sequence[Task], undone: Sequence[Task], steps: Mapping[str, BallotStep]
) -> Hours:
    """Estimate the hours left. `steps` has the step of each task that has a ballot, by its id."""

    def minutes(tasks: Sequence[Task]) -> int:
        return sum(_USUAL_MINUTES[steps.get(task.id, task.type)] for task in tasks)

    panels = [task for task in (*done, *undone) if task.purpose == "panel"]
    voted_on = {task.conversation for task in panels if task.type == "vote"}
    ballots_to_come = len({task.conversation for task in panels} - voted_on)
    left = minutes(undone) + ballots_to_come * _MINUTES_AFTER_WRITING
    has_a_pace = len(done) >= _TASKS_FOR_A_PACE and seconds >= 60 * len(done)
    pace = seconds / 60 / minutes(done) if has_a_pace else 1
    return Hours(seconds / 3600, left * pace / 60)
