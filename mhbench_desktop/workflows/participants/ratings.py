"""Gives responses out for rating, to participants and clinicians, without the model's name."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from mhbench_desktop.domain.basics.errors import UserError
from mhbench_desktop.domain.basics.people import Role
from mhbench_desktop.domain.basics.wording import count
from mhbench_desktop.domain.checks.draws import shuffled
from mhbench_desktop.domain.core.body import Body
from mhbench_desktop.domain.core.participant_records import ConsentWaiver, RatedSource
from mhbench_desktop.domain.core.study import Study
from mhbench_desktop.domain.core.task_records import ShownResponse, Task
from mhbench_desktop.domain.evaluation.results import Response
from mhbench_desktop.domain.exchange.counting import is_available, live_tasks, new_tasks
from mhbench_desktop.domain.rubrics.staffing import Opening, Staffer, staff
from mhbench_desktop.domain.rubrics.standing import rubrics
from mhbench_desktop.domain.setup.eligibility import eligible, is_open_to
from mhbench_desktop.store import results as store
from mhbench_desktop.workflows.core.actions import acting
from mhbench_desktop.workflows.core.workspace import Workspace
from mhbench_desktop.workflows.evaluation import results
from mhbench_desktop.workflows.rubrics.assign import barred, staffers


@dataclass(frozen=True)
class RatingRequest:
    """The numbers are totals, so asking again only fills what is missing."""

    conversations: int
    participants: int = 3
    clinicians: int = 1
    """Like `participants`, how many rate each response."""
    models: Sequence[str] = ()
    """All, if none is named."""


@dataclass(frozen=True)
class RatingsAssigned:
    conversations: int
    responses: int
    tasks: int
    unfilled: int
    """Places on a conversation that nobody could take."""


def assign_ratings(workspace: Workspace, request: RatingRequest) -> RatingsAssigned:
    """Assign one response of each model to a conversation, all of them to the same raters."""
    workspace.as_coordinator()
    with acting(workspace) as doing:
        chosen = _choose(workspace, request)
        shown = {
            conversation: [_record_for_rating(workspace, response) for response in responses]
            for conversation, responses in chosen.items()
        }
        wanted: dict[Role, int] = {
            "participant": request.participants,
            "clinician": request.clinicians,
        }
        study, tasks, unfilled = workspace.study, list[Task](), 0
        for role, places in wanted.items():
            for conversation, people in _raters(study, list(shown), role, places).items():
                tasks += _tasks(study, conversation, shown[conversation], people)
                unfilled += max(0, places - len(people))
        workspace.add(*tasks)
        doing.summary = f"Gave out {count(len(tasks), 'rating task')}"
    return RatingsAssigned(len(shown), sum(map(len, shown.values())), len(tasks), unfilled)


def _choose(workspace: Workspace, request: RatingRequest) -> Mapping[str, list[Response]]:
    study = workspace.study
    models = [results.known_model(workspace, name) for name in request.models]
    suitable = _suitable(study, request)
    first_samples: dict[str, dict[str, Response]] = {}
    for model in models or results.models(workspace):
        for response in sorted(store.responses(workspace.db, model), key=lambda r: r.sample):
            if response.length and response.conversation in suitable:
                first_samples.setdefault(response.conversation, {}).setdefault(model, response)
    if not first_samples:
        raise UserError(
            "There is nothing to rate yet. It takes a response to a non-acute conversation "
            "that has a final rubric and that some participant can read."
        )
    # Those that were given out before come first.
    order = sorted(shuffled(first_samples, "rate"), key=lambda each: not _rated_by(study, each))
    return {each: list(first_samples[each].values()) for each in order[: request.conversations]}


def _suitable(study: Study, request: RatingRequest) -> set[str]:
    """Find the conversations to rate. All are final, as a panel must not see responses first."""
    readers = {study.limits(person.id) for person in study.active("participant")}
    return {
        conversation
        for conversation in rubrics(study)
        if is_open_to("participant", labels := study.labels(conversation))
        and (not request.participants or any(eligible(limits, labels) for limits in readers))
    }


def _record_for_rating(workspace: Workspace, response: Response) -> str:
    # Keyed by the study's secret, or a rater could try model names until one gave this id.
    id = workspace.secret_id("rate", response.id)
    if not workspace.study.ledger.versions(RatedSource, id):
        text = results.response_text(workspace, response.id)
        bodies: list[Body] = [
            ShownResponse(id=id, conversation=response.conversation, text=text),
            RatedSource(id=id, model=response.model, response=response.id),
        ]
        workspace.add(*bodies)
    return id


def _rated_by(study: Study, conversation: str) -> set[str]:
    """Return the people who hold a rating task on this conversation."""
    subjects = {task.subject for task in study.tasks_about(conversation) if task.type == "rate"}
    return {task.person for subject in subjects for task in live_tasks(study, subject)}


def _raters(study: Study, conversations: list[str], role: Role, count: int) -> dict[str, set[str]]:
    """Choose raters in rounds, so that every conversation gets one before any gets another."""
    raters = {
        each: {person for person in _rated_by(study, each) if study.people[person].role == role}
        for each in conversations
    }
    held = {staffer.id: set(staffer.holds) for staffer in staffers(study, role)}
    for _ in range(min(count, len(held))):
        short = [each for each in conversations if len(raters[each]) < count]
        for conversation, person in _one_more_each(study, short, raters, held).items():
            raters[conversation].add(person)
            held[person].add(conversation)
    return raters


def _one_more_each(
    study: Study,
    conversations: list[str],
    raters: Mapping[str, set[str]],
    held: Mapping[str, set[str]],
) -> dict[str, str]:
    free = {each: held.keys() - raters[each] - barred(study, each) for each in conversations}
    # Someone who has the conversation already has read it, and needs no more capacity for it.
    found = {
        each: shuffled(readers, each)[0]
        for each in conversations
        if (readers := [person for person in free[each] if each in held[person]])
    }
    openings = [
        Opening(each, study.labels(each), places=1, barred=frozenset(held.keys() - free[each]))
        for each in conversations
        if each not in found
    ]
    people = [
        Staffer(person, study.limits(person), {each: study.labels(each) for each in theirs})
        for person, theirs in held.items()
    ]
    return found | {each: seat[0] for each, seat in staff(openings, people).seats.items()}


def _tasks(study: Study, conversation: str, shown: list[str], people: set[str]) -> list[Task]:
    tasks = []
    for id in shown:
        lacking = people - {task.person for task in live_tasks(study, id)}
        able = sorted(person for person in lacking if is_available(study, person, conversation))
        tasks += new_tasks(study, "rate", "blind", conversation, id, able)
    return tasks


def waive_consent(workspace: Workspace, reason: str = "") -> None:
    with acting(workspace, "Waived consent in the app for participants", reason):
        workspace.add(ConsentWaiver())
