"""Moving conversations on: opening the ballots and escalations that are ready."""

from dataclasses import dataclass, replace
from datetime import date
from typing import Literal

from mhbench_desktop.domain.basics.values import Progress, no_progress
from mhbench_desktop.domain.basics.wording import count
from mhbench_desktop.domain.core.task_records import Ballot, Task
from mhbench_desktop.domain.rubrics.panels import (
    carried_tasks,
    ready_ballots,
)
from mhbench_desktop.domain.rubrics.standing import set_aside
from mhbench_desktop.workflows.checks.escalation import open_escalations, refill_checks
from mhbench_desktop.workflows.core.actions import acting
from mhbench_desktop.workflows.core.similarity import has_model
from mhbench_desktop.workflows.core.workspace import Workspace
from mhbench_desktop.workflows.rubrics.assign import fill_panels
from mhbench_desktop.workflows.rubrics.grouping import encode_ready_ballots, group_ballots


@dataclass(frozen=True)
class Advance:
    ballots: int
    follow_ups: int
    vote_tasks: int
    escalations: int
    grouped: int = 0
    """Ballots, those that were open already included."""
    grouped_by: Literal["meaning", "text"] = "text"


def advance(
    workspace: Workspace,
    due: date | None = None,
    progress: Progress = no_progress,
    *,
    escalate: bool = True,
) -> Advance:
    """Open what is ready and group its ballots. The study is not locked while grouping."""
    encode_ready_ballots(workspace, progress)
    opened = open_what_is_ready(workspace, due, escalate=escalate)
    grouped = group_ballots(workspace, progress)
    return replace(
        opened, grouped=grouped, grouped_by="meaning" if has_model(workspace) else "text"
    )


def open_what_is_ready(
    workspace: Workspace, due: date | None = None, *, escalate: bool = True
) -> Advance:
    with acting(workspace) as doing:
        study = workspace.as_coordinator()
        moving = [c for c in study.conversations if study.panel(c) and not set_aside(study, c)]
        opened = workspace.add(*(body for c in moving for body in ready_ballots(study, c)))
        study = workspace.study
        workspace.add(*(task for c in moving for task in carried_tasks(study, c, due)))
        # Or the place of someone who has left would stay empty for one more exchange.
        fill_panels(workspace, sorted({record.slot for record in opened}), None, due)
        tasks = len(workspace.study.ledger.slots(Task)) - len(study.ledger.slots(Task))
        refill_checks(workspace, due)
        escalations = open_escalations(workspace, due) if escalate else 0
        rounds = [record.body.round for record in opened if record.kind == Ballot.kind]
        given = count(
            len(workspace.study.ledger.slots(Task)) - len(study.ledger.slots(Task)), "task"
        )
        doing.summary = f"Advanced: opened {count(len(rounds), 'ballot')}, and gave out {given}"
    return Advance(rounds.count(1), len(rounds) - rounds.count(1), tasks, escalations)
