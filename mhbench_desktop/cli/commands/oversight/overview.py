"""How far the study, or one's own work, has come."""

from dataclasses import asdict

from mhbench_desktop.cli.call import Call, Reply, command
from mhbench_desktop.cli.main import main
from mhbench_desktop.domain.basics.wording import count
from mhbench_desktop.domain.oversight.coverage import labels_in_use
from mhbench_desktop.domain.oversight.forecast import forecast
from mhbench_desktop.domain.oversight.progress import count_stages
from mhbench_desktop.reports.next_step import ACTION_NAMES, pace_in_words, reason_for
from mhbench_desktop.reports.people_tables import people_table
from mhbench_desktop.reports.study_tables import coverage_table, stages_table
from mhbench_desktop.workflows.core import clock
from mhbench_desktop.workflows.core.workspace import Workspace
from mhbench_desktop.workflows.desk.reviewing import unsent
from mhbench_desktop.workflows.desk.tasks import list_tasks
from mhbench_desktop.workflows.oversight.next_action import agenda
from mhbench_desktop.workflows.publishing.study_tables import sheet
from mhbench_desktop.workflows.setup.people import people_rows


@command(main)
def overview(call: Call) -> Reply:
    """Show coverage, each person's progress, flags and declines, and what to do next."""
    workspace = call.workspace
    study = workspace.as_coordinator()
    covered = coverage_table(study, labels_in_use(study))
    people, flags = sheet(workspace, "people"), sheet(workspace, "flags")
    tables = {"coverage": covered.without("name"), "people": people, "flags": flags}
    step, *others = steps = agenda(workspace)
    reason, *also = (reason_for(each.action, each.count) for each in steps)
    pace = forecast(study, clock.now().astimezone().date())
    ahead = {"next": asdict(step), "also": list(map(asdict, others)), "pace": pace and asdict(pace)}
    said = [f"Next: {ACTION_NAMES[step.action]}. {reason}", *also, pace_in_words(pace)]
    return Reply(
        {name: table.objects() for name, table in tables.items()} | ahead,
        [*(t for t in (covered.without("value"), people, flags) if t.rows), *filter(None, said)],
    )


@command(main)
def status(call: Call) -> Reply:
    """Show how far the study, or your own work, has come."""
    workspace = call.workspace
    me = workspace.me
    heading = {"study": workspace.study.settings.name, "name": me.name, "role": me.role}
    reply = _study_status(workspace) if workspace.is_coordinator else _own_status(workspace)
    return Reply({**heading, **reply.data}, [" · ".join(heading.values()), *reply.shown])


def _study_status(workspace: Workspace) -> Reply:
    study, stages = workspace.study, count_stages(workspace.study)
    people = people_table(people_rows(workspace), "name", "assigned", "returned", title="Tasks")
    return Reply(
        {"conversations": len(study.conversations), "stages": stages, "people": people.objects()},
        [stages_table(stages).without("reason"), people],
    )


def _own_status(workspace: Workspace) -> Reply:
    entries, waiting = list_tasks(workspace), unsent(workspace)
    done = sum(entry.answered for entry in entries)
    return Reply(
        {"tasks": len(entries), "done": done, "unsent": waiting},
        [f"{done:,} of {count(len(entries), 'task')} done; {waiting:,} not sent yet."],
    )
