"""What tasks and their states are called."""

from datetime import date

from PySide6.QtCore import QDate, QLocale

from mhbench_desktop.domain.desk.task_kinds import kind_of
from mhbench_desktop.ui.language import tr
from mhbench_desktop.ui.theme import Tone
from mhbench_desktop.workflows.core import clock
from mhbench_desktop.workflows.desk.tasks import State, TaskEntry

STATE_TONES: dict[State, Tone] = {
    "to_do": "accent",
    "draft": "warning",
    "done": "good",
    "sent": "neutral",
    "received": "neutral",
}


def state_names() -> dict[State, str]:
    return {
        "to_do": tr("To do"),
        "draft": tr("Draft"),
        "done": tr("Done"),
        "sent": tr("Sent"),
        "received": tr("Received"),
    }


def task_name(entry: TaskEntry) -> str:
    steps = {"draft": tr("Draft a rubric"), "follow_up": tr("Settle a rubric")}
    return steps.get(entry.step or "") or tr(kind_of(entry.task).instruction)


def day_name(day: date) -> str:
    return QLocale().toString(QDate(day.year, day.month, day.day), "d MMM yyyy")


def due_name(due: date) -> str:
    if due < clock.now().astimezone().date():
        return tr("Was due {day}", day=day_name(due))
    return tr("Due {day}", day=day_name(due))


def state_of(entry: TaskEntry) -> tuple[str, Tone]:
    if entry.is_final and entry.state != "draft":
        return tr("Final"), "good"
    return state_names()[entry.state], STATE_TONES[entry.state]
