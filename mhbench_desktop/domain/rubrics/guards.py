"""Open tasks that nobody should hold, whatever led to them."""

from mhbench_desktop.domain.core.rubric_records import Writing
from mhbench_desktop.domain.core.study import Study
from mhbench_desktop.domain.core.task_records import Panel, Task, step_id
from mhbench_desktop.domain.exchange.counting import counted_answer, is_live, suits
from mhbench_desktop.domain.rubrics.panels import blind_writers, surplus_tasks


def tasks_to_recall(study: Study) -> list[Task]:
    """Return those beyond their holder's limits, and those that show a blind writer too much."""

    def is_wrong(task: Task) -> bool:
        shows_a_response = task.type in ("check", "rate")
        return not suits(study, task.person, task.conversation) or (
            shows_a_response and task.person in blind_writers(study, task.conversation)
        )

    return [
        task
        for person in study.people
        for task in study.tasks_of(person)
        if not counted_answer(study, task) and is_wrong(task) and is_live(study, task)
    ]


def tasks_beyond_panels(study: Study) -> list[Task]:
    """Return the open tasks that an undo or a second coordinator has added to a full step."""

    def may_be_crowded(panel: Panel) -> bool:
        tasks = [t for t in study.tasks_about(panel.conversation) if t.purpose == "panel"]
        first_ballot = study.tasks_on(step_id(panel.conversation, panel.cycle, 1))
        has_plan = study.ledger.versions(Writing, panel.conversation)
        return (
            len({t.person for t in tasks}) > panel.size or len(first_ballot) > 1 or bool(has_plan)
        )

    panels = filter(
        None, map(study.panel, filter(study.has_conversation, study.ledger.slots(Panel)))
    )
    return [t for p in panels if may_be_crowded(p) for t in surplus_tasks(study, p.conversation)]
