"""How far the study, or one's own work, has come."""

from dataclasses import asdict

from mhbench_desktop.cli.call import Call, Reply, command
from mhbench_desktop.cli.main import main
from mhbench_desktop.domain.basics.tables import Table
from mhbench_desktop.domain.basics.wording import count
from mhbench_desktop.domain.oversight.coverage import coverage
from mhbench_desktop.domain.oversight.forecast import forecast
from mhbench_desktop.domain.oversight.progress import count_stages, people_progress
from mhbench_desktop.reports.next_step import ACTION_NAMES, ACTION_REASONS, pace_in_words
from mhbench_desktop.workflows.core import clock
from mhbench_desktop.workflows.core.workspace import Workspace
from mhbench_desktop.workflows.desk.reviewing import unsent
from mhbench_desktop.workflows.desk.tasks import list_tasks
from mhbench_desktop.workflows.oversight.next_action import agenda
from mhbench_desktop.workflows.publishing.study_tables import TABLES


@command(main)
def overview(call: Call) -> Reply:
    """Show coverage, each person's progress, flags and declines, and what to do next."""
    workspace = call.workspace
    rows = [
        (facet, value, total, final)
        for facet, counts in coverage(workspace.as_coordinator()).items()
        for value, (total, final) in counts.items()
        if counts.keys() != {None}
    ]
    tables = {
        "coverage": Table("Coverage", ("label", "value", "conversations", "final"), rows),
        "people": TABLES["people"](workspace),
        "flags": TABLES["flags"](workspace),
    }
    step, *others = steps = agenda(workspace)
    reason, *also = (ACTION_REASONS[each.action].format(n=f"{each.count:,}") for each in steps)
    pace = forecast(workspace.study, clock.now().astimezone().date())
    ahead = {"next": asdict(step), "also": list(map(asdict, others)), "pace": pace and asdict(pace)}
    said = [f"Next: {ACTION_NAMES[step.action]}. {reason}", *also, pace_in_words(pace)]
    return Reply(
        {name: _objects(table) for name, table in tables.items()} | ahead,
        [*(t for t in tables.values() if t.rows), *filter(None, said)],
    )


def _objects(table: Table) -> list[dict[str, object]]:
    return [dict(zip(table.keys, row, strict=True)) for row in table.rows]


@command(main)
def status(call: Call) -> Reply:
    """Show how far the study, or your own work, has come."""
    workspace = call.workspace
    me = workspace.me
    heading = {"study": workspace.study.settings.name, "name": me.name, "role": me.role}
    reply = _study_status(workspace) if workspace.is_coordinator else _own_status(workspace)
    return Reply({**heading, **reply.data}, [" · ".join(heading.values()), *reply.shown])


def _study_status(workspace: Workspace) -> Reply:
    study = workspace.study
    stages = count_stages(study)
    columns = ("name", "assigned", "returned")
    rows = [(p.person.name, p.assigned, len(p.returned)) for p in people_progress(study)]
    return Reply(
        {
            "conversations": len(study.conversations),
            "stages": stages,
            "people": [dict(zip(columns, row, strict=True)) for row in rows],
        },
        [
            Table("Conversations", ("stage", "count"), [row for row in stages.items() if row[1]]),
            Table("Tasks", columns, rows),
        ],
    )


def _own_status(workspace: Workspace) -> Reply:
    entries, waiting = list_tasks(workspace), unsent(workspace)
    done = sum(entry.answered for entry in entries)
    return Reply(
        {"tasks": len(entries), "done": done, "unsent": waiting},
        [f"{done:,} of {count(len(entries), 'task')} done; {waiting:,} not sent yet."],
    )
