"""Which task comes next, and what a reviewer has put off or already seen."""

from collections.abc import Sequence
from datetime import date

from mhbench_desktop.domain.basics.labels import Labels
from mhbench_desktop.domain.basics.values import content_id
from mhbench_desktop.store.settings import Setting
from mhbench_desktop.workflows.core.workspace import Workspace
from mhbench_desktop.workflows.desk.tasks import TaskEntry

OPEN_TASK = Setting("desk/open_task", str, is_shown=False)
_PUT_OFF = Setting("desk/later", list[str], is_shown=False)
_INSTRUCTIONS_READ = Setting("desk/instructed", str, is_shown=False)
_OUTCOMES_SEEN = Setting("desk/outcomes", frozenset[str], is_shown=False)
_NO_BREAKS = Setting("desk/no_breaks", str, is_shown=False)


def is_open(entry: TaskEntry) -> bool:
    return entry.state in ("to_do", "draft")


def most_pressing(entries: Sequence[TaskEntry], later: Sequence[str] = ()) -> TaskEntry | None:
    """A choice between answers, practice, ballots, work begun, and then whatever is due first.

    Ballots hold colleagues up. The conversations in `later` come after all others, in that order.
    """
    return min(
        filter(is_open, entries),
        key=lambda entry: (
            later.index(entry.task.conversation) if entry.task.conversation in later else -1,
            not entry.conflict,
            entry.task.purpose != "practice",
            entry.task.type != "vote",
            entry.state != "draft",
            entry.task.due or date.max,
        ),
        default=None,
    )


def lighter_than(entries: Sequence[TaskEntry], labels: Labels) -> list[TaskEntry]:
    """The lightest of the open ones, if they are lighter."""
    weights = [(entry.labels.severity, entry) for entry in filter(is_open, entries)]
    least = min((weight for weight, _ in weights), default=0)
    return [entry for weight, entry in weights if weight == least < labels.severity]


def put_off(workspace: Workspace) -> list[str]:
    return workspace.recall(_PUT_OFF) or []


def save_place(workspace: Workspace, open_task: str | None, later: Sequence[str]) -> None:
    """Remember the task that is open, and the conversations that were put off."""
    with workspace.transaction():
        workspace.remember(OPEN_TASK, open_task)
        workspace.remember(_PUT_OFF, list(later))


def unread_instructions(workspace: Workspace) -> str:
    text = workspace.study.settings.instructions.strip()
    return "" if not text or workspace.recall(_INSTRUCTIONS_READ) == content_id(text) else text


def note_instructions_read(workspace: Workspace, text: str) -> None:
    workspace.remember(_INSTRUCTIONS_READ, content_id(text))


def unseen_outcomes(workspace: Workspace, entries: Sequence[TaskEntry]) -> list[TaskEntry]:
    """One task for each conversation."""
    seen = _seen(workspace)
    final = (e for e in reversed(entries) if e.is_final and e.task.conversation not in seen)
    return list({entry.task.conversation: entry for entry in final}.values())[::-1]


def note_outcome_seen(workspace: Workspace, conversation: str) -> None:
    with workspace.transaction():
        workspace.remember(_OUTCOMES_SEEN, _seen(workspace) | {conversation})


def _seen(workspace: Workspace) -> frozenset[str]:
    return workspace.recall(_OUTCOMES_SEEN) or frozenset()


def wants_breaks(workspace: Workspace) -> bool:
    return workspace.recall(_NO_BREAKS) is None


def set_breaks(workspace: Workspace, wanted: bool) -> None:
    workspace.remember(_NO_BREAKS, None if wanted else "yes")
